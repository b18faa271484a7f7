package store

import (
	"io/fs"
	"path"
	"regexp"
)

var createdTable = regexp.MustCompile(`(?im)^\s*create (?:unlogged )?table (?:/\*.*\*/)?(\w+)`)

// Tables names those that the migrations up to these versions create, apart from the tables of versions. A later step may have dropped some.
func (v Versions) Tables() (names []string) {
	for _, set := range migrationSets {
		steps := set.steps()
		for _, step := range steps[:min(len(steps), v[set.table])] {
			sql, _ := fs.ReadFile(set.files, step) // it is embedded
			for _, match := range createdTable.FindAllSubmatch(sql, -1) {
				names = append(names, string(match[1]))
			}
		}
	}
	return names
}

// steps lists the set's files in order.
func (set migrationSet) steps() []string {
	steps, _ := fs.Glob(set.files, path.Join(set.dir, "*.up.sql")) // fails only for a bad pattern
	return steps
}
