package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// oldestMajor is the oldest PostgreSQL that the schema is tested on.
const oldestMajor = 15

var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/usr/libexec/postgresql*",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

// findBinaries returns a folder with the programs of one major version, or of the newest if major is 0.
func findBinaries(ctx context.Context, config Config, major int) (string, error) {
	if config.BinDir != "" {
		return checkBinDir(ctx, config.BinDir, major)
	}
	best, bestMajor := "", 0
	for _, dir := range candidates(config.Search) {
		if found, err := majorOf(ctx, dir); err == nil && isSuitable(found, major) && found > bestMajor {
			best, bestMajor = dir, found
		}
	}
	if best != "" {
		return filepath.Abs(best)
	}
	dir, err := download(ctx, config, major)
	if err == nil {
		dir, err = checkBinDir(ctx, dir, major)
	}
	if err != nil {
		return "", fmt.Errorf("%s is not installed, and downloading it failed: %w\n%s", describe(major), err, installAdvice(major))
	}
	return dir, nil
}

func checkBinDir(ctx context.Context, dir string, major int) (string, error) {
	found, err := majorOf(ctx, dir)
	if err != nil {
		return "", fmt.Errorf("%s does not hold a working postgres and initdb: %w", dir, err)
	}
	if !isSuitable(found, major) {
		return "", fmt.Errorf("%s holds PostgreSQL %d, but the data needs %s", dir, found, describe(major))
	}
	return filepath.Abs(dir)
}

func isSuitable(found, wanted int) bool {
	return found == wanted || wanted == 0 && found >= oldestMajor
}

func describe(major int) string {
	if major == 0 {
		return fmt.Sprintf("PostgreSQL %d or newer", oldestMajor)
	}
	return fmt.Sprintf("PostgreSQL %d", major)
}

func installAdvice(major int) string {
	debian, brew := "postgresql", "postgresql@18"
	if major != 0 {
		debian, brew = fmt.Sprint("postgresql-", major), fmt.Sprint("postgresql@", major)
	}
	return fmt.Sprintf(`Install it, then run this again:
  Debian, Ubuntu:  sudo apt-get install %s
  Fedora:          sudo dnf install postgresql-server
  macOS:           brew install %s
Or name its bin folder with --postgres-bin, or an existing server with --database-url`, debian, brew)
}

func candidates(patterns []string) []string {
	var dirs []string
	if patterns == nil {
		// PATH comes last: among equal versions the system's copy is the one that every user may run.
		patterns = slices.Concat(usualPlaces, filepath.SplitList(os.Getenv("PATH")))
	}
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern)
		dirs = append(dirs, matches...)
	}
	return dirs
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

func majorOf(ctx context.Context, dir string) (int, error) {
	if _, err := os.Stat(filepath.Join(dir, "initdb")); err != nil {
		return 0, err
	}
	postgres, err := filepath.Abs(filepath.Join(dir, "postgres"))
	if err != nil {
		return 0, err
	}
	out, err := exec.CommandContext(ctx, postgres, "--version").CombinedOutput()
	match := versionLine.FindSubmatch(out)
	if match == nil {
		return 0, errors.Join(err, fmt.Errorf("postgres --version said %q", out))
	}
	return strconv.Atoi(string(match[1]))
}
