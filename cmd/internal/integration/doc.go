// Package integration has the tests of the whole service: over HTTP, in one process, on a real PostgreSQL.
package integration
