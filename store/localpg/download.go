package localpg

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	downloadTimeout = 20 * time.Minute
	progressStep    = 1 << 20
)

// releases are the builds whose checksums the download library pins, by major version. 0 is for new data.
var releases = map[int]embedded.PostgresVersion{0: embedded.V18, 15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// download returns the bin folder of a PostgreSQL that it has fetched, now or before.
func download(ctx context.Context, config Config, major int) (string, error) {
	release, ok := releases[major]
	if !ok {
		return "", fmt.Errorf("no build of version %d is known", major)
	}
	provider := config.provider
	if provider == nil {
		client := &http.Client{Timeout: downloadTimeout, Transport: progressTransport{config.progress()}}
		provider = embedded.DownloadProvider{CacheDir: config.DownloadDir, BaseURL: config.Mirror, Client: client}
	}
	installed, err := provider.Acquire(ctx, embedded.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	defer func() { _ = installed.Release() }()
	// The library keeps its folders private, but under root another user runs the programs.
	for _, dir := range []string{config.DownloadDir, filepath.Dir(installed.Dir)} {
		if err := os.Chmod(dir, 0o755); err != nil {
			return "", err
		}
	}
	return filepath.Join(installed.Dir, "bin"), nil
}

type progressTransport struct{ out io.Writer }

func (t progressTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Response == nil { // not a redirect
		fmt.Fprintf(t.out, "Downloading PostgreSQL from %s\n", request.URL.Redacted())
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusOK {
		response.Body = &progressReader{ReadCloser: response.Body, out: t.out, size: response.ContentLength}
	}
	return response, err
}

type progressReader struct {
	io.ReadCloser
	out        io.Writer
	size, done int64
}

func (r *progressReader) Read(p []byte) (int, error) {
	n, err := r.ReadCloser.Read(p)
	before := r.done / progressStep
	r.done += int64(n)
	if r.done/progressStep > before {
		if r.size > 0 {
			fmt.Fprintf(r.out, "  %d of %d MiB\n", r.done/progressStep, r.size/progressStep)
		} else {
			fmt.Fprintf(r.out, "  %d MiB\n", r.done/progressStep)
		}
	}
	return n, err
}
