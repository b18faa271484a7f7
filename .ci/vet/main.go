// Vet runs the analyzers of go vet on source alone. For another platform, go vet would first compile every dependency.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"
	"golang.org/x/tools/go/analysis/suite/vet"
)

func main() { multichecker.Main(vet.Suite...) }
