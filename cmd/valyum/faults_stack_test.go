//go:build linux && faults

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	toxiproxy "github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"

	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

const front = "127.0.77.10"

// rig is docs/stack with toxiproxy before the front and between the replicas and the database.
type rig struct {
	*apitest.Client
	t             *testing.T
	dir, password string
	web           wires
	database      wires
	replicas      [2]*process
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, dir: filepath.Join(storetest.TempDir(t), "stack"), Client: apitest.NewClient(t, "http://"+front+":18080")}
	stack := exec.CommandContext(t.Context(), "../../docs/stack/up.sh", r.dir)
	stack.Env, stack.Stderr = append(os.Environ(), "REPLICAS=0"), t.Output()
	stack.Cancel = func() error { return stack.Process.Signal(syscall.SIGTERM) }
	stack.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	stdout, err := stack.StdoutPipe()
	r.Check(err)
	r.Check(stack.Start())
	t.Cleanup(func() {
		_ = stack.Wait()
		for n := 1; n <= 3 && t.Failed(); n++ {
			log, _ := os.ReadFile(filepath.Join(r.dir, fmt.Sprintf("patroni%d.log", n)))
			t.Logf("the end of node %d's log:\n%s", n, log[max(0, len(log)-4000):])
		}
	})
	for lines := bufio.NewScanner(stdout); !strings.HasPrefix(lines.Text(), "The stack is up"); {
		if !lines.Scan() {
			t.Fatal("the stack did not start")
		}
	}
	r.password = r.firstLine("password")
	r.web, r.database = r.wire(8080), r.wire(6432, 5432)
	for i := range r.replicas {
		r.startReplica(i)
	}
	r.awaitHealth()
	r.Eventually("the front answers", func() bool { return r.fetch(r.URL+"/readyz", &struct{}{}) })
	return r
}

func (r *rig) databaseURL(port int) string {
	return fmt.Sprintf("postgres://valyum:%s@%s:%d/valyum?sslmode=disable", r.password, front, port)
}

func (r *rig) startReplica(i int) {
	r.replicas[i] = serve(r.t, nil, "--listen", fmt.Sprintf("127.0.77.%d:8080", i+1), "--log-level", "warn",
		"--database-url", r.databaseURL(16432), "--direct-database-url", r.databaseURL(15432))
	replica := r.replicas[i]
	r.t.Cleanup(func() {
		_ = replica.cmd.Wait()
		for line := range strings.Lines(replica.stderr.String()) {
			if strings.Contains(line, "status=500") {
				r.t.Error(line)
			}
		}
	})
}

func (r *rig) firstLine(file string) string {
	text, err := os.ReadFile(filepath.Join(r.dir, file))
	r.Check(err)
	line, _, _ := strings.Cut(string(text), "\n")
	return line
}

func (r *rig) kill(pidFile string) {
	pid, err := strconv.Atoi(r.firstLine(pidFile))
	r.Check(err)
	r.Check(syscall.Kill(pid, syscall.SIGKILL))
}

// fetch reports whether an address answered with JSON. The stack's own refusals are not in the contract.
func (r *rig) fetch(url string, into any) bool {
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, url, http.NoBody)
	r.Check(err)
	answer, err := impatient.Do(request)
	if err != nil {
		return false
	}
	defer answer.Body.Close()
	return answer.StatusCode == http.StatusOK && json.NewDecoder(answer.Body).Decode(into) == nil
}

// primary returns the number of the primary's node.
func (r *rig) primary() (node string) {
	r.Eventually("there is a primary", func() bool { node = r.nodes()["leader"]; return node != "" })
	return node
}

// nodes asks Patroni for the numbers of the running nodes, by role.
func (r *rig) nodes() map[string]string {
	roles := map[string]string{}
	for n := 1; n <= 3 && len(roles) == 0; n++ {
		var cluster struct {
			Members []struct{ Name, Role, State string }
		}
		r.fetch(fmt.Sprintf("http://127.0.77.%d:8008/cluster", n), &cluster)
		for _, m := range cluster.Members {
			if m.State == "running" || m.State == "streaming" {
				roles[m.Role] = strings.TrimPrefix(m.Name, "node")
			}
		}
	}
	return roles
}

func (r *rig) awaitHealth() {
	r.Eventually("there are a primary and a synchronous standby", func() bool {
		time.Sleep(250 * time.Millisecond)
		nodes := r.nodes()
		return nodes["leader"] != "" && nodes["sync_standby"] != ""
	})
	r.awaitReadiness(http.StatusOK)
}

func (r *rig) awaitReadiness(status int) {
	for _, replica := range r.replicas {
		r.Eventually(fmt.Sprint("/readyz gives ", status), func() bool { return replica.Get("/readyz").Status == status })
	}
}

// wires are proxies that fail together.
type wires []*toxiproxy.Proxy

// wire leads from 10,000 above each port to that port.
func (r *rig) wire(ports ...int) (w wires) {
	server := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	for _, port := range ports {
		proxy := toxiproxy.NewProxy(server, strconv.Itoa(port), fmt.Sprint(front, ":", 10000+port), fmt.Sprint(front, ":", port))
		r.Check(proxy.Start())
		r.t.Cleanup(proxy.Stop)
		w = append(w, proxy)
	}
	return w
}

func (r *rig) cut(w wires) (mend func()) {
	for _, proxy := range w {
		proxy.Stop()
	}
	return func() {
		for _, proxy := range w {
			r.Check(proxy.Start())
		}
	}
}

// swallow drops all that goes "upstream" or "downstream", and leaves the connections open.
func (r *rig) swallow(w wires, direction string) (mend func()) {
	for _, proxy := range w {
		_, err := proxy.Toxics.AddToxicJson(strings.NewReader(`{"name": "swallow", "type": "timeout", "stream": "` + direction + `", "attributes": {"timeout": 0}}`))
		r.Check(err)
	}
	return func() {
		for _, proxy := range w {
			r.Check(proxy.Toxics.RemoveToxic(r.t.Context(), "swallow"))
		}
	}
}
