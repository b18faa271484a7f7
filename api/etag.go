package api

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"valyum/api/optional"
)

func etagOf(content []byte) string { return fmt.Sprintf(`"%.16x"`, sha256.Sum256(content)) }

// matchesETag reads an If-None-Match header. It may be a list, and a proxy that compresses marks the tag as weak.
func matchesETag(header *string, etag string) bool {
	known := optional.Value(header)
	return known == "*" || strings.Contains(known, etag)
}
