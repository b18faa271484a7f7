package migrations

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	sums, err := os.ReadFile("released.sha256")
	if err != nil || len(sums) == 0 {
		t.Fatalf("no checksums: %v", err)
	}
	for line := range strings.Lines(string(sums)) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		if sql, err := Files.ReadFile(name); err != nil || fmt.Sprintf("%x", sha256.Sum256(sql)) != sum {
			t.Errorf("%s was released, and databases have run it: undo the change, and add a new migration", name)
		}
	}
}
