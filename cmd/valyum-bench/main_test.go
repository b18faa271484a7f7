//go:build stack

package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestEveryPartRunsAndChecksItself(t *testing.T) {
	t.Parallel()
	var report strings.Builder
	small := settings{
		Parts:       slices.Sorted(maps.Keys(parts)),
		Rounds:      1,
		Seconds:     1,
		Players:     1000,
		Games:       1000,
		Streams:     20,
		Results:     1000,
		population:  200,
		PostgresBin: os.Getenv("VALYUM_POSTGRES_BIN"),
	}
	if err := run(t.Context(), small, &report, t.Output()); err != nil || strings.Count(report.String(), "×") != 22 {
		t.Errorf("%v\n%s", err, &report)
	}
}

func TestABuildIsComparedWithAnother(t *testing.T) {
	t.Parallel()
	other := filepath.Join(t.TempDir(), "valyum")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", other, "valyum/cmd/valyum").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	var report strings.Builder
	small := settings{
		Parts: []string{"moves", "streams"}, Against: other,
		Rounds: 1, Seconds: 1, Streams: 20, population: 200, PostgresBin: os.Getenv("VALYUM_POSTGRES_BIN"),
	}
	if err := run(t.Context(), small, &report, t.Output()); err != nil || strings.Count(report.String(), "×") != 3 ||
		strings.Count(report.String(), "p99 to a stream") != 2 {
		t.Errorf("%v\n%s", err, &report)
	}
}
