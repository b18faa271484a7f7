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
	"slices"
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

// stack is docs/stack, with toxiproxy in front of it and between the replicas and the database.
type stack struct {
	*apitest.Client
	t             *testing.T
	machines      machines
	dir, password string
	web           proxies
	database      proxies
	replicas      [2]*process
}

func newStack(t *testing.T) *stack {
	s := &stack{t: t, dir: filepath.Join(storetest.TempDir(t), "stack"), Client: apitest.NewClient(t, "http://"+front+":18080")}
	s.machines = newMachines(t)
	script := exec.CommandContext(t.Context(), "../../docs/stack/up.sh", s.dir)
	script.Env, script.Stderr = append(os.Environ(), "REPLICAS=0", "ON_NODE="+s.machines.onNode()), t.Output()
	script.Cancel = func() error { return script.Process.Signal(syscall.SIGTERM) }
	script.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	stdout, err := script.StdoutPipe()
	s.Check(err)
	s.Check(script.Start())
	t.Cleanup(func() {
		_ = script.Wait()
		for n := 1; n <= 3 && t.Failed(); n++ {
			log, _ := os.ReadFile(filepath.Join(s.dir, fmt.Sprintf("patroni%d.log", n)))
			t.Logf("the end of node %d's log:\n%s", n, log[max(0, len(log)-4000):])
		}
	})
	for lines := bufio.NewScanner(stdout); !strings.HasPrefix(lines.Text(), "The stack is up"); {
		if !lines.Scan() {
			t.Fatal("the stack did not start")
		}
	}
	s.password = s.firstLine(filepath.Join(s.dir, "password"))
	s.web, s.database = s.newProxies(8080), s.newProxies(6432, 5432)
	for i := range s.replicas {
		s.startReplica(i)
	}
	s.awaitHealth()
	s.Eventually("the front answers", func() bool { return s.fetch(s.URL+"/readyz", &struct{}{}) })
	return s
}

func (s *stack) databaseURL(port int) string {
	return fmt.Sprintf("postgres://valyum:%s@%s:%d/valyum?sslmode=disable", s.password, front, port)
}

func (s *stack) startReplica(i int) {
	node := strconv.Itoa(i + 1)
	s.replicas[i] = startServer(s.t, exec.CommandContext(s.t.Context(), s.machines.onNode(), node, binary, "serve",
		"--listen", "127.0.77."+node+":8080", "--rate-limit", "off", "--log-level", "warn",
		"--database-url", s.databaseURL(16432), "--direct-database-url", s.databaseURL(15432)))
	replica := s.replicas[i]
	s.t.Cleanup(func() {
		_ = replica.cmd.Wait()
		for line := range strings.Lines(replica.stderr.String()) {
			if strings.Contains(line, "status=500") {
				s.t.Error(line)
			}
		}
	})
}

func (s *stack) firstLine(path string) string {
	text, err := os.ReadFile(path)
	s.Check(err)
	line, _, _ := strings.Cut(string(text), "\n")
	return line
}

func (s *stack) kill(pidFile string) {
	pid, err := strconv.Atoi(s.firstLine(pidFile))
	s.Check(err)
	s.Check(syscall.Kill(pid, syscall.SIGKILL))
}

func (s *stack) killPostgreSQL(node string) {
	s.kill(filepath.Join(s.machines.disk(node), "postgres", "postmaster.pid"))
}

func (s *stack) awaitFailover(from string) {
	s.Eventually("a standby is promoted, and the other follows it", func() bool {
		time.Sleep(250 * time.Millisecond)
		nodes := s.nodes(from)
		return !slices.ContainsFunc([]string{nodes["leader"], nodes["sync_standby"]}, func(node string) bool { return node == "" || node == from })
	})
}

// fetch reports whether an address answered with JSON. The stack's own refusals are not in the contract.
func (s *stack) fetch(url string, into any) bool {
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, url, http.NoBody)
	s.Check(err)
	answer, err := shortTimeoutClient.Do(request)
	if err != nil {
		return false
	}
	defer answer.Body.Close()
	return answer.StatusCode == http.StatusOK && json.NewDecoder(answer.Body).Decode(into) == nil
}

// primary returns the number of the primary's node.
func (s *stack) primary() (node string) {
	s.Eventually("there is a primary", func() bool { node = s.nodes()["leader"]; return node != "" })
	return node
}

// nodes asks Patroni for the numbers of the running nodes, by role. It does not ask those that are cut off.
func (s *stack) nodes(cutOff ...string) map[string]string {
	roles := map[string]string{}
	for n := 1; n <= 3 && len(roles) == 0; n++ {
		if slices.Contains(cutOff, strconv.Itoa(n)) {
			continue
		}
		var cluster struct {
			Members []struct{ Name, Role, State string }
		}
		s.fetch(fmt.Sprintf("http://127.0.77.%d:8008/cluster", n), &cluster)
		for _, m := range cluster.Members {
			if m.State == "running" || m.State == "streaming" {
				roles[m.Role] = strings.TrimPrefix(m.Name, "node")
			}
		}
	}
	return roles
}

func (s *stack) awaitHealth() {
	s.Eventually("two standbys are streaming, one of them synchronously", func() bool {
		time.Sleep(250 * time.Millisecond)
		nodes := s.nodes()
		var primary struct{ Replication []struct{ State string } }
		return nodes["sync_standby"] != "" && nodes["leader"] != "" &&
			s.fetch("http://127.0.77."+nodes["leader"]+":8008/patroni", &primary) && fmt.Sprint(primary.Replication) == "[{streaming} {streaming}]"
	})
	s.awaitReadiness(http.StatusOK)
}

func (s *stack) awaitReadiness(status int) {
	for _, replica := range s.replicas {
		s.Eventually(fmt.Sprint("/readyz gives ", status), func() bool { return replica.Get("/readyz").Status == status })
	}
}

// proxies are proxies that fail together.
type proxies []*toxiproxy.Proxy

// newProxies listens on each port plus 10,000, and forwards to that port.
func (s *stack) newProxies(ports ...int) (list proxies) {
	server := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	for _, port := range ports {
		proxy := toxiproxy.NewProxy(server, strconv.Itoa(port), fmt.Sprint(front, ":", 10000+port), fmt.Sprint(front, ":", port))
		s.Check(proxy.Start())
		s.t.Cleanup(proxy.Stop)
		list = append(list, proxy)
	}
	return list
}

func (s *stack) cut(list proxies) (restore func()) {
	for _, proxy := range list {
		proxy.Stop()
	}
	return func() {
		for _, proxy := range list {
			s.Check(proxy.Start())
		}
	}
}

// dropTraffic drops all that goes "upstream" or "downstream", and leaves the connections open.
func (s *stack) dropTraffic(list proxies, direction string) (restore func()) {
	for _, proxy := range list {
		_, err := proxy.Toxics.AddToxicJson(strings.NewReader(`{"name": "swallow", "type": "timeout", "stream": "` + direction + `", "attributes": {"timeout": 0}}`))
		s.Check(err)
	}
	return func() {
		for _, proxy := range list {
			s.Check(proxy.Toxics.RemoveToxic(s.t.Context(), "swallow"))
		}
	}
}
