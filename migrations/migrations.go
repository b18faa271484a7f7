// Package migrations holds the steps that build the database schema. They only go forward.
package migrations

import "embed"

// Files are the steps, named as golang-migrate expects.
//
//go:embed *.sql
var Files embed.FS
