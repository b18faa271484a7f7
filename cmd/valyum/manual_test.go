//go:build unix

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

const root = "../.."

// manual returns the text of each page by its path, the README first.
func manual(t *testing.T) (paths []string, texts map[string]string) {
	guides, _ := filepath.Glob(root + "/docs/*.md")
	paths, texts = append([]string{root + "/README.md"}, guides...), map[string]string{}
	for _, path := range paths {
		texts[path] = read(t, path)
	}
	return paths, texts
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	_, texts := manual(t)
	for path, text := range texts {
		for _, link := range matches(`\]\(([^):]+)\)`, text) {
			file, anchor, _ := strings.Cut(link, "#")
			target := filepath.Join(filepath.Dir(path), cmp.Or(file, filepath.Base(path)))
			headings := strings.ToLower(strings.ReplaceAll(texts[target], " ", "-"))
			if _, err := os.Stat(target); err != nil || anchor != "" && !strings.Contains(headings, "#-"+anchor+"\n") {
				t.Errorf("%s links to %s", path, link)
			}
		}
	}
}

func TestTheManualHasEverySettingAndAdminCommand(t *testing.T) {
	page, moderation := read(t, root+"/docs/operations.md"), read(t, root+"/docs/moderation.md")
	var flags []string
	for _, command := range kong.Must(&commands{}).Model.Leaves(true) {
		if command.Name == "serve" {
			for _, flag := range command.Flags {
				if !flag.Hidden {
					flags = append(flags, flag.Name)
				}
			}
		}
		if command.Parent.Name == "admin" && !strings.Contains(moderation, "`"+command.Name) {
			t.Errorf("valyum admin %s is missing", command.Name)
		}
	}
	if listed := slices.Sorted(slices.Values(matches("(?m)^\\| `--([\\w-]+)`", page))); !slices.Equal(listed, slices.Sorted(slices.Values(flags))) {
		t.Errorf("the page lists %v, but the flags are %v", listed, flags)
	}
}
