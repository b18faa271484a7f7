//go:build unix && stack

package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestStreamsPassUnbufferedThroughNginx(t *testing.T) {
	t.Parallel()
	server := serve(t, nil, "--database-url", storetest.EmptyURL(t))
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	server.Check(errors.Join(err, listener.Close()))
	dir := storetest.TempDir(t)
	config := filepath.Join(dir, "nginx.conf")
	server.Check(os.WriteFile(config, fmt.Appendf(nil, `
		daemon off; pid nginx.pid; error_log error.log; events {}
		http {
			access_log access.log;
			client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
			server { listen %s; location / { proxy_pass %s; } }
		}`, listener.Addr(), server.URL), 0o600))
	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", config, "-e", "stderr")
	nginx.Cancel = func() error { return nginx.Process.Signal(os.Interrupt) }
	server.Check(nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() })
	proxy := server.At("http://" + listener.Addr().String())
	proxy.Eventually("nginx answers", func() bool { _, err := proxy.Try(http.MethodGet, "/healthz", nil); return err == nil })

	me := proxy.Guest()
	g := me.Create(nil)
	stream := proxy.Stream(apitest.Read[oapi.StreamTicket](me.Post("/v1/stream-tickets", apitest.JSON{"game_id": g.ID})).URL + "&after=2")
	for range 3 {
		g = apitest.Step(g, me)
		if e := apitest.Next[oapi.Event](stream, "Event"); e.Version != g.Version {
			t.Errorf("got event %d after move %d", e.Version, g.Version)
		}
	}
	// nginx logs a request only when it ends.
	server.Check(stream.Body.Close())
	accessLog := func() string { return read(t, filepath.Join(dir, "access.log")) }
	proxy.Eventually("the stream is in the access log", func() bool { return strings.Contains(accessLog(), "/stream?ticket=") })
	if strings.Contains(accessLog(), me.Token) {
		t.Errorf("the access log has the token: %s", accessLog())
	}
}
