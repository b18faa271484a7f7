//go:build unix

package main

import (
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"valyum/cmd/internal/apitest"
	"valyum/store/localpg"
	"valyum/store/storetest"
)

// sendPartial sends the start of a request.
func (p *process) sendPartial(text string) net.Conn {
	conn, err := (&net.Dialer{}).DialContext(p.Context(), "tcp", strings.TrimPrefix(p.URL, "http://"))
	p.Check(err)
	p.Check(conn.SetDeadline(time.Now().Add(90 * time.Second)))
	_, err = io.WriteString(conn, text)
	p.Check(err)
	return conn
}

func TestShutdownFinishesRequestsAndEndsStreams(t *testing.T) {
	t.Parallel()
	server := serve(t, nil, "--database-url", storetest.URL(t))
	stream := server.Guest().Stream("/v1/me/stream")
	inFlight := server.sendPartial("POST /v1/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n")
	defer inFlight.Close()
	_, err := inFlight.Read(make([]byte, 1)) // the request has reached its handler
	server.Check(err)
	server.Check(server.cmd.Process.Signal(syscall.SIGTERM))
	for open := true; open; {
		_, open = stream.Read()
	}
	_, _ = io.WriteString(inFlight, "{}")
	if answer, err := io.ReadAll(inFlight); err != nil || !strings.Contains(string(answer), "201 Created") {
		t.Errorf("the request in flight got %q, %v", answer, err)
	}
	server.Check(server.cmd.Wait())
}

func TestASlowClientIsDropped(t *testing.T) {
	t.Parallel()
	server := serve(t, nil, "--database-url", storetest.URL(t))
	slow := server.sendPartial("GET /healthz HTTP/1.1\r\n")
	defer slow.Close()
	_, err := io.ReadAll(slow)
	server.Check(err)
}

func TestTheManagedPostgreSQLComesBackAfterSIGKILL(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	server := serve(t, nil, "--data-dir", dir)
	me := server.Guest()
	g := apitest.Step(me.Create(nil), me)
	pid := func() int {
		text, _ := os.ReadFile(filepath.Join(dir, "postgres", "postmaster.pid"))
		n, _ := strconv.Atoi(strings.Split(string(text), "\n")[0])
		return n
	}
	killed := pid()
	if killed == 0 {
		t.Fatal("PostgreSQL has no pid file")
	}
	server.Check(syscall.Kill(killed, syscall.SIGKILL))
	server.Eventually("it is back", func() bool {
		return pid() != 0 && pid() != killed && me.Get(apitest.Path(g, "")).Status == http.StatusOK
	})
	apitest.Step(g, me)
}

// A commit whose client gave up waiting for the standby is visible on the primary alone, and a failover would lose it.
func TestARepeatIsNotAcknowledgedBeforeTheStandbyHasIt(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	server := serve(t, nil, "--data-dir", dir)
	me := server.Guest()
	g := me.Create(nil)
	roll := func() *apitest.Response {
		return me.Post(apitest.Path(g, "/rolls"), apitest.JSON{"version": g.Version}, "Idempotency-Key", "k")
	}
	roll().OK()
	url, err := localpg.RunningURL(dir, managedDatabase)
	server.Check(err)
	db := storetest.Connect(t, url)
	await := func(standby string) {
		_, err := db.Exec(t.Context(), "alter system set synchronous_standby_names = '"+standby+"'")
		server.Check(err)
		_, err = db.Exec(t.Context(), "select pg_reload_conf()")
		server.Check(err)
	}
	waits := func(query string) (yes bool) {
		server.Check(db.QueryRow(t.Context(),
			`select exists (select from pg_stat_activity where wait_event = 'SyncRep' and query like $1)`, query).Scan(&yes))
		return yes
	}
	await("absent")
	server.Eventually("the heartbeat waits for the standby", func() bool { return waits("%") })
	server.Eventually("the server is not ready", func() bool { return server.Get("/readyz").Code() == "unavailable" })
	answered := make(chan *apitest.Response)
	go func() { answered <- roll() }()
	server.Eventually("the repeat waits too", func() bool { return waits("%request_key%") })
	await("")
	if answer := <-answered; !answer.Replayed() {
		t.Error(answer)
	}
}
