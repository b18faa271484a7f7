package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"valyum/store"
)

// release is set by the release command. Any other build is known by its commit.
var release string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("valyum %s, schema %d, %s %s/%s\n", version(),
		store.LatestVersions().Schema(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return cmp.Or(release, "(unreleased)")
}
