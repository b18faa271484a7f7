//go:build linux && stack

package main

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/spreadsheet"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

// recipe returns a file of docs/recipes, with some texts replaced by others.
func recipe(t *testing.T, name string, replacements ...string) []byte {
	return []byte(strings.NewReplacer(replacements...).Replace(read(t, root+"/docs/recipes/"+name)))
}

// behindProxy is a server, as the recipes start it, and what a proxy needs to stand in front of it.
type behindProxy struct {
	*process
	dir, certFile, keyFile string
	port                   int
	roots                  *x509.CertPool
}

func serveBehindProxy(t *testing.T) behindProxy {
	b := behindProxy{dir: storetest.TempDir(t), port: freePort(t), roots: x509.NewCertPool()}
	certificate, key := selfSigned(t, 1, time.Hour, b.roots)
	b.certFile, b.keyFile = write(t, filepath.Join(b.dir, "fullchain.pem"), certificate), write(t, filepath.Join(b.dir, "privkey.pem"), key)
	b.process = serve(t, nil, "--database-url", storetest.URL(t), "--rate-limit", "on", "--trusted-proxies", "127.0.0.1")
	return b
}

// check runs a proxy, and returns the ticket of a stream that went through it.
func (b behindProxy) check(t *testing.T, proxy *exec.Cmd) (ticket string) {
	proxy.Cancel = func() error { return proxy.Process.Signal(os.Interrupt) }
	proxy.Stderr = t.Output()
	b.Check(proxy.Start())
	t.Cleanup(func() { _ = proxy.Wait() })
	front := b.At(fmt.Sprint("https://", testDomain, ":", b.port))
	front.HTTP = browserTrusting(b.roots)
	front.Eventually("the proxy answers", func() bool { _, err := front.Try(http.MethodGet, "/healthz", nil); return err == nil })

	me := front.Guest()
	g := me.Create(nil)
	pass := apitest.Read[oapi.StreamTicket](me.Post("/v1/stream-tickets", apitest.JSON{"game_id": g.ID}))
	stream := front.Stream(pass.URL + "&after=2")
	for range 3 {
		g = apitest.Step(g, me)
		if e := apitest.Next[oapi.Event](stream, "Event"); e.Version != g.Version || stream.ProtoMajor != 2 {
			t.Errorf("got event %d after move %d, over %s", e.Version, g.Version, stream.Proto)
		}
	}
	b.Check(stream.Body.Close())

	league := apitest.Read[oapi.League](me.Post("/v1/leagues", apitest.JSON{"name": "Club", "ruleset": "valyum"}))
	largest := "name,notes\n" + strings.Repeat("x", spreadsheet.MaxBytes-100)
	if answer := me.Post("/v1/leagues/"+league.ID+"/imports", largest); answer.Problem().Read == nil {
		t.Errorf("the largest file was not read: %s", answer)
	}

	for i := range 11 {
		want := map[bool]string{true: "invalid_credentials", false: "rate_limited"}[i < 10]
		front.Post("/v1/sessions", apitest.JSON{"username": "ann", "password": "a wrong guess"}, "X-Forwarded-For", fmt.Sprint("192.0.2.", i)).Refused(want)
	}
	return pass.Ticket
}

func TestTheRecipeForNginx(t *testing.T) {
	t.Parallel()
	b, httpPort := serveBehindProxy(t), freePort(t)
	write(t, filepath.Join(b.dir, "valyum.conf"), recipe(t, "nginx.conf",
		"/etc/letsencrypt/live/dice.example.org", b.dir, "/var/log/nginx", b.dir, "dice.example.org", testDomain, "http://127.0.0.1:8080", b.URL,
		"listen 80", "listen "+loopback(httpPort), "listen 443", "listen "+loopback(b.port), "listen [::]", "# "))
	config := write(t, filepath.Join(b.dir, "nginx.conf"), []byte(`
		daemon off; pid nginx.pid; error_log stderr; events {}
		http {
			client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
			access_log off; include valyum.conf;
		}`))
	ticket := b.check(t, exec.CommandContext(t.Context(), "nginx", "-p", b.dir, "-c", config, "-e", "stderr"))

	plain := b.At(fmt.Sprint("http://", testDomain, ":", httpPort))
	plain.HTTP = browserTrusting(nil)
	if to := plain.Get("/docs").Header.Get("Location"); to != "https://"+testDomain+"/docs" {
		t.Errorf("plain HTTP leads to %q", to)
	}
	if log := read(t, filepath.Join(b.dir, "valyum.log")); !strings.Contains(log, "GET 200") || strings.Contains(log, ticket) {
		t.Errorf("the access log is %s", log)
	}
}

func TestTheRecipeForCaddy(t *testing.T) {
	t.Parallel()
	b := serveBehindProxy(t)
	site := recipe(t, "Caddyfile", "127.0.0.1:8080", strings.TrimPrefix(b.URL, "http://"),
		"dice.example.org {", fmt.Sprintf("%s:%d {\nbind 127.0.0.1\ntls %s %s", testDomain, b.port, b.certFile, b.keyFile))
	config := write(t, filepath.Join(b.dir, "Caddyfile"), append([]byte("{\nadmin off\nauto_https off\n}\n"), site...))
	caddy := exec.CommandContext(t.Context(), "caddy", "run", "--config", config)
	caddy.Env = []string{"HOME=" + b.dir}
	b.check(t, caddy)
}

func TestSystemdAcceptsTheUnitAndItsCommandServes(t *testing.T) {
	t.Parallel()
	if !inOwnNamespaces(t) { // where it is an ordinary user who may take ports 80 and 443, as under the unit
		return
	}
	dir, pebble := storetest.TempDir(t), startAuthority(t, 80, 443, 3600)
	unit := recipe(t, "valyum.service", "/usr/local/bin/valyum", binary, "/var/lib", dir)
	if complaints := shell(t, `systemd-analyze verify "$1"`, write(t, filepath.Join(dir, "valyum.service"), unit)); complaints != "" {
		t.Error(complaints)
	}
	setting := func(name string) []string { return strings.Fields(matches("(?m)^"+name+"=(.*)", string(unit))[0]) }
	env := slices.Concat(setting("Environment"), pebble.env, []string{"VALYUM_DOMAIN=" + testDomain, "VALYUM_ACME_URL=" + pebble.url})
	server := startServer(t, command(t, env, setting("ExecStart")[1:]...))
	server.HTTP = browserTrusting(pebble.roots)
	server.Guest()
	if to := server.At("http://" + testDomain).Get("/docs").Header.Get("Location"); to != "https://"+testDomain+"/docs" {
		t.Errorf("plain HTTP leads to %q", to)
	}
	server.Eventually("there is a backup", func() bool {
		backups, _ := filepath.Glob(filepath.Join(dir, "valyum-backups", "*.zip"))
		return len(backups) > 0
	})
	server.Check(server.signal(t, syscall.SIGTERM))
}

func TestComposePassesOnTheSettingsAndKeepsTheBackups(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "docker-compose.yml"), []byte(read(t, root+"/docker-compose.yml")))
	write(t, filepath.Join(dir, ".env"), []byte("POSTGRES_PASSWORD=unused\nVALYUM_REGISTRATION=invitation\n"))
	var config struct {
		Services map[string]struct {
			Environment map[string]string
			Volumes     []struct{ Target string }
		}
	}
	const compose = `cd "$1"; if docker compose version >/dev/null 2>&1; then set docker compose; else set docker-compose; fi; "$@" config --format json`
	if err := json.Unmarshal([]byte(shell(t, compose, dir)), &config); err != nil {
		t.Fatal(err)
	}
	service := config.Services["valyum"]
	if service.Environment["VALYUM_REGISTRATION"] != "invitation" || service.Environment["VALYUM_BACKUP_DIR"] != service.Volumes[0].Target {
		t.Errorf("%+v", service)
	}
}
