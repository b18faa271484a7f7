//go:build linux && faults

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/game"
	"valyum/store/storetest"
)

// ledger is the clients' own record of what they were told.
type ledger struct {
	moves, replays atomic.Int64
	stopping       atomic.Bool
	clients        sync.WaitGroup

	began time.Time

	mu       sync.Mutex
	games    map[string]map[int]string // by id and version, the acknowledged moves
	seasons  []season
	problems []error
	refusals []time.Duration // how long each of the service's 503s took
}

func (l *ledger) note(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func (l *ledger) problem() (err error) {
	l.note(func() { err = errors.Join(l.problems...) })
	return err
}

// startClients has pairs of registered players play ranked games, and clubs play seasons.
func startClients(front *apitest.Client, pairs, clubs int) *ledger {
	l := &ledger{games: map[string]map[int]string{}, began: time.Now()}
	for i := range pairs {
		first, second := front.Register(fmt.Sprint("first", i)), front.Register(fmt.Sprint("second", i))
		l.keepPlaying(func() error { return l.playGame(first, second) })
	}
	for range clubs {
		l.keepPlaying(func() error { return l.playSeason(front) })
	}
	return l
}

func (l *ledger) keepPlaying(play func() error) {
	l.clients.Go(func() {
		for playing := true; playing; playing = !l.stopping.Load() {
			if err := play(); err != nil {
				l.note(func() { l.problems = append(l.problems, err) })
				return
			}
		}
	})
}

// stop lets the games under way finish.
func (l *ledger) stop() {
	l.stopping.Store(true)
	l.clients.Wait()
}

func (l *ledger) playGame(first, second *apitest.Client) error {
	var g oapi.Game
	// No player is slow, so a turn that runs out is the service's doing, and the next move is refused.
	settings := apitest.JSON{"ruleset": "valyum", "seats": apitest.Seats(first, second), "turn_seconds": 60, "on_timeout": "forfeit"}
	if err := l.retryUntilAnswered(first, "/v1/games", settings, &g); err != nil {
		return err
	}
	acknowledged := map[int]string{}
	l.note(func() { l.games[g.ID] = acknowledged })
	if err := l.retryUntilAnswered(second, apitest.Path(g, "/join"), nil, &g); err != nil {
		return err
	}
	for g.Status == oapi.StatusActive {
		action, body := apitest.NextMove(g)
		var after oapi.Game
		if err := l.retryUntilAnswered(apitest.Mover(g, first, second), apitest.Path(g, "/"+action), body, &after); err != nil {
			return err
		}
		if after.Turn != nil && time.Until(*after.Turn.Deadline).Abs() > time.Hour {
			return fmt.Errorf("a turn of a minute in game %s ends at %s", g.ID, after.Turn.Deadline)
		}
		if box, scored := body["box"].(string); scored {
			acknowledged[g.Version+1] = fmt.Sprint(box, after.Seats[g.Turn.Seat].Columns[0].Boxes[box])
		} else {
			acknowledged[g.Version+1] = fmt.Sprint(after.Turn.Dice)
		}
		l.moves.Add(1)
		g = after
		time.Sleep(20 * time.Millisecond)
	}
	return nil
}

// shortTimeoutClient gives up soon enough to repeat a request that the service is still working on.
var shortTimeoutClient = &http.Client{Timeout: 4 * time.Second, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// retryUntilAnswered repeats a request with its key until it has an answer, as the API guide tells clients to.
func (l *ledger) retryUntilAnswered(c *apitest.Client, path string, body, into any) error {
	return l.retry(c, http.MethodPost, path, body, into)
}

func (l *ledger) retry(c *apitest.Client, method, path string, body, into any) error {
	for key := uuid.NewString(); c.Context().Err() == nil; {
		began := time.Now()
		answer, err := send(c, method, path, body, key)
		switch {
		case err != nil, answer.Status > http.StatusInternalServerError:
			if err == nil && answer.Code() == "unavailable" {
				l.note(func() { l.refusals = append(l.refusals, time.Since(began)) })
			}
			time.Sleep(200 * time.Millisecond)
		case answer.Code() == "token_expired":
			var grant oapi.Grant
			if err := l.retryUntilAnswered(c, "/v1/sessions/refresh", apitest.JSON{"refresh_token": c.RefreshToken}, &grant); err != nil {
				return err
			}
			*c = *c.As(grant)
		case answer.Status >= http.StatusBadRequest:
			return fmt.Errorf("%s was refused: %s", path, answer.Body)
		default:
			if answer.Replayed() {
				l.replays.Add(1)
			}
			return json.Unmarshal(answer.Body, into)
		}
	}
	return c.Context().Err()
}

func send(c *apitest.Client, method, path string, body any, key string) (*apitest.Response, error) {
	request, err := c.Request(method, path, body, "Idempotency-Key", key)
	if err != nil {
		return nil, err
	}
	raw, err := shortTimeoutClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer raw.Body.Close()
	text, err := io.ReadAll(raw.Body)
	return &apitest.Response{Status: raw.StatusCode, Header: raw.Header, Body: text}, err
}

// audit compares the database with the ledger, and its boards with a rebuild.
func (l *ledger) audit(t *testing.T, databaseURL string) error {
	db, problems := storetest.Open(t, databaseURL), slices.Clone(l.problems)
	for id, acknowledged := range l.games {
		events, err := apitest.StoredLog(t.Context(), db, id)
		if err = errors.Join(err, compareMoves(events, acknowledged)); err != nil {
			problems = append(problems, fmt.Errorf("game %s: %w", id, err))
		}
	}
	ask := func(sql string) (answer string) {
		if err := db.Pool().QueryRow(t.Context(), sql).Scan(&answer); err != nil {
			t.Fatal(err)
		}
		return answer
	}
	if got := ask(`select (select count(*) from games) || ' ' || count(*) from results`); got != fmt.Sprint(len(l.games), 2*len(l.games)) {
		problems = append(problems, fmt.Errorf("%d games were played, but the games and results number %s", len(l.games), got))
	}
	for _, s := range l.seasons {
		if err := s.audit(); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", s.path, err))
		}
	}
	if got := ask(`select (select count(*) from leagues) || ' ' || count(*) from seasons`); got != fmt.Sprint(len(l.seasons), len(l.seasons)) {
		problems = append(problems, fmt.Errorf("%d seasons were played, but the leagues and seasons number %s", len(l.seasons), got))
	}
	if got := ask(fmt.Sprintf(`select count(*)::text from (select at from events union all select ends_at from outages) times
		where at not between to_timestamp(%d) and to_timestamp(%d)`, l.began.Unix()-600, time.Now().Unix()+600)); got != "0" {
		problems = append(problems, fmt.Errorf("%s events and outages are dated outside the run", got))
	}
	const boards = `select md5(coalesce(string_agg(line, '' order by line), '')) from (
		select e::text from board_entries e union all select c::text from board_counts c where players <> 0 union all select r::text from results r) lines (line)`
	before := ask(boards)
	if out, ok := run(t, "rebuild", "--database-url", databaseURL); !ok || ask(boards) != before {
		problems = append(problems, fmt.Errorf("the boards differ from a rebuild, which said: %s", out))
	}
	return errors.Join(problems...)
}

func compareMoves(events []game.Event, acknowledged map[int]string) error {
	stored := map[int]string{}
	for _, e := range events {
		if e.Type == game.Rolled {
			stored[e.Version] = e.Dice.String()
		}
		if e.Type == game.Scored {
			stored[e.Version] = fmt.Sprint(events[0].Setup.Rules.Ruleset.Boxes[e.Slot.Box].ID, e.Points)
		}
	}
	for version, move := range acknowledged {
		if stored[version] != move {
			return fmt.Errorf("move %d was acknowledged as %s, but is %s", version, move, cmp.Or(stored[version], "lost"))
		}
	}
	if len(stored) != len(acknowledged) {
		return fmt.Errorf("%d moves were made, but %d are stored", len(acknowledged), len(stored))
	}
	return nil
}
