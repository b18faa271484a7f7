// Package web serves the browser client: plain modules, with no build step.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// contentSecurityPolicy lets a page load only this server's files, and forbids turning strings into markup or code.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types worker"

// mediaTypes is used instead of the system's table, which differs from one machine to another.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

// Routes returns a handler for each of the client's paths.
func Routes() (map[string]http.HandlerFunc, error) {
	routes := map[string]http.HandlerFunc{}
	err := fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := static.ReadFile(name)
		routes[strings.TrimSuffix(strings.TrimPrefix(name, "static"), "index.html")] = serve(mediaTypes[path.Ext(name)], content)
		return err
	})
	return routes, err
}

func serve(mediaType string, content []byte) http.HandlerFunc {
	etag := fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(content))
	gzipped := sync.OnceValue(func() []byte {
		var out bytes.Buffer
		zipper := gzip.NewWriter(&out)
		_, _ = zipper.Write(content) // writing to a buffer cannot fail
		_ = zipper.Close()
		return out.Bytes()
	})
	return func(w http.ResponseWriter, r *http.Request) {
		body, header := content, w.Header()
		header.Set("Content-Type", mediaType)
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", etag)
		header.Add("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			body = gzipped()
			header.Set("Content-Encoding", "gzip")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}
