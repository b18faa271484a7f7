//go:build unix && stack

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"valyum/store/storetest"
)

// testedElsewhere has the commands that this test leaves out, each with the command in .ci/run that stands for it.
var testedElsewhere = map[string]string{
	"go test ./...":        "go test ./...",
	"go test -tags faults": "go test -tags faults",
	"docs/stack/up.sh":     "go test -tags faults",
	"./cmd/valyum-bench":   "go test -tags stack ./cmd/valyum-bench", // which runs it small
	"docker compose up":    "go test -tags stack -skip",
	".ci/release":          ".ci/try-archive",
	"npm start":            ".ci/try-archive",
	"go run ./ogen":        ".ci/try-archive",
}

// The README's first command goes on serving, and the others run in one shell beside it, as a reader's would.
const beforeCommands = `
	set -euxo pipefail
	curl() { command curl --fail-with-body "$@"; }
	go() { (cd "$CLONE" && command go "$@"); }
	ln -s "$CLONE/docs" docs
`

func TestTheManualsCommandsWork(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	data := "VALYUM_DATA_DIR=" + filepath.Join(dir, "data")
	clone, _ := filepath.Abs(root)
	paths, texts := manual(t)
	var blocks []string
	for _, path := range paths {
		blocks = append(blocks, matches("(?s)```sh\n(.*?)```", texts[path])...)
	}
	if blocks[0] != "go run ./cmd/valyum serve\n" {
		t.Fatalf("the README begins with %s", blocks[0])
	}
	server := serve(t, []string{data})

	script := beforeCommands
	for _, block := range blocks[1:] {
		if standIn := standInFor(block); standIn == "" {
			script += block
		} else if !strings.Contains(read(t, root+"/.ci/run"), standIn) {
			t.Errorf("nothing runs %s", block)
		}
	}
	shell := exec.CommandContext(t.Context(), "bash", "-c", strings.ReplaceAll(script, "http://127.0.0.1:8080", server.URL))
	var said, trace bytes.Buffer
	shell.Dir, shell.Stdout, shell.Stderr = dir, &said, &trace
	shell.Env = append(os.Environ(), data, "CLONE="+clone, "GOBIN="+dir,
		"PATH="+dir+":"+os.Getenv("PATH"), "VALYUM_POSTGRES_BIN="+storetest.BinDir())
	if err := shell.Run(); err != nil || regexp.MustCompile(`(?m)^null$`).Match(said.Bytes()) {
		t.Errorf("%v\n%s\n%s", err, &said, trace.Bytes()[max(0, trace.Len()-2000):])
	}
}

func standInFor(block string) string {
	for command, standIn := range testedElsewhere {
		if strings.Contains(block, command) {
			return standIn
		}
	}
	return ""
}
