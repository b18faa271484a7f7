package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"valyum/store"
)

// release is set by the release command. Any other build has the version that Go derives from git.
var release string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("valyum %s, schema %d, %s %s/%s\n", version(), store.Newest().Own(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		return build.Main.Version
	}
	return release
}
