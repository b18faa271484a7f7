package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

// server is one replica.
type server struct {
	*bench
	database          string
	address, profiler string
	process           *exec.Cmd
}

// serveNew runs a server on a new database.
func (b *bench) serveNew(ctx context.Context, database string) (*server, error) {
	if err := b.execute(ctx, "postgres", "drop database if exists "+database, "create database "+database); err != nil {
		return nil, err
	}
	return b.serve(ctx, database)
}

var addresses = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// serve uses the default settings, the request log included, except that rate limits are off.
func (b *bench) serve(ctx context.Context, database string, flags ...string) (*server, error) {
	s := &server{bench: b, database: database, process: exec.CommandContext(ctx, b.binary, "serve",
		"--listen", "127.0.0.1:0", "--metrics-listen", "127.0.0.1:0", "--rate-limit", "off", "--database-url", b.postgres.URL(database))}
	s.process.Args = append(s.process.Args, flags...)
	log, err := os.CreateTemp(b.dir, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s.process.Stderr = log
	stdout, err := s.process.StdoutPipe()
	if err = cmp.Or(err, s.process.Start()); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		s.address = cmp.Or(s.address, addresses.FindString(lines.Text()))
		if strings.Contains(lines.Text(), "/metrics") {
			s.profiler = addresses.FindString(lines.Text())
			return s, nil
		}
	}
	output, _ := os.ReadFile(log.Name())
	return nil, errors.Join(s.process.Wait(), fmt.Errorf("the server did not start: %s", output))
}

func (s *server) stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+)`)

// peakMemory is the most that has been resident since the start.
func (s *server) peakMemory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	found := highWaterMark.FindSubmatch(status)
	if found == nil {
		return "measured only on Linux"
	}
	kib, _ := strconv.Atoi(string(found[1]))
	return fmt.Sprintf("%d MiB", kib>>10)
}

// cpuSeconds is the time that the server's threads have run. It is 0 except on Linux.
func (s *server) cpuSeconds() float64 {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.process.Process.Pid))
	var total time.Duration
	for _, path := range threads {
		var ran time.Duration
		text, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(text), &ran)
		total += ran
	}
	return total.Seconds()
}

// profile saves profiles of an extra round of some load, if they were asked for.
func (s *server) profile(ctx context.Context, name string, load func() error) error {
	if s.Profiles == "" {
		return nil
	}
	save := func(kind, path string) error {
		c := &connection{address: s.profiler}
		defer c.close()
		profile, err := c.call("", "/debug/pprof/"+path, "")
		return cmp.Or(err, os.WriteFile(filepath.Join(s.Profiles, name+"."+kind), []byte(profile), 0o600))
	}
	group, _ := errgroup.WithContext(ctx)
	group.Go(load)
	group.Go(func() error {
		return cmp.Or(save("cpu", fmt.Sprint("profile?seconds=", s.Seconds)), save("heap", "heap"))
	})
	return group.Wait()
}

type player struct{ id, token, refreshToken string }

func playerOf(grant string) player {
	return player{gjson.Get(grant, "player.id").Str, gjson.Get(grant, "access_token").Str, gjson.Get(grant, "refresh_token").Str}
}

// register creates guests and then gives them usernames in SQL, which avoids a password hash for each.
func (s *server) register(ctx context.Context, count int) ([]player, error) {
	players := make([]player, count)
	err := s.each(ctx, count, func(c *connection, i int) error {
		grant, err := c.call("", "/v1/guests", "{}")
		players[i] = playerOf(grant)
		return err
	})
	return players, cmp.Or(err, s.execute(ctx, s.database, `update players set (username, username_key, name) = (
		select name, name, name from concat('player-', right(id::text, 12)) name) where username is null`))
}

// each shares some jobs among the clients.
func (s *server) each(ctx context.Context, count int, job func(c *connection, i int) error) error {
	var next atomic.Int64
	return s.runClients(ctx, func(c *connection, _ int) (bool, error) {
		i := int(next.Add(1)) - 1
		if i >= count {
			return false, nil
		}
		return true, job(c, i)
	})
}

// runClients has every client repeat a step until the step returns false.
func (s *server) runClients(ctx context.Context, step func(c *connection, client int) (more bool, err error)) error {
	group, ctx := errgroup.WithContext(ctx)
	for client := range clients {
		group.Go(func() error {
			c := &connection{address: s.address}
			defer c.close()
			for ctx.Err() == nil {
				if more, err := step(c, client); !more || err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// rate returns how many times a second the clients complete a request, over one round.
func (s *server) rate(ctx context.Context, request func(c *connection) error) (float64, error) {
	var done atomic.Int64
	began := time.Now()
	err := s.runClients(ctx, func(c *connection, _ int) (bool, error) {
		done.Add(1)
		return time.Since(began) < s.round(), request(c)
	})
	return float64(done.Load()) / time.Since(began).Seconds(), err
}
