package integration_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/backup"
	"valyum/store/storetest"
)

var freeze = flag.String("freeze", "", "first save a sample database as this release's")

// sample is what is kept beside a release's backup: what its API answered, and what there is to play on with.
type sample struct {
	Answers              map[string]any // to ann, by path
	RefreshToken         string         // ann's
	Games                []string       // in progress
	Series, Season       string
	KeyedPath, KeyedBody string // a request that ann sent with the key "k"
}

// writeSample stores some of everything, most of it unfinished.
func writeSample(t *testing.T, name string) {
	s := apitest.Start(t)
	ann, bob := s.Register("ann"), s.Register("bob")
	midway := func(g oapi.Game) oapi.Game {
		for range 5 {
			g = apitest.Step(g, ann, bob)
		}
		return g
	}
	finished := apitest.Finish(apitest.Begin(JSON{"ruleset": "dicezee"}, ann, bob), ann, bob)
	second := midway(ann.Game(*apitest.Finish(apitest.BeginSeries(nil, ann, bob), ann, bob).NextGameID))
	kept := ann.Create(JSON{"dice": "real", "seats": []JSON{{"name": "Zoé"}}})
	kept = ann.Act(kept, "scores", JSON{"version": kept.Version, "box": "full", "dice": []int{2, 2, 3, 3, 3}})
	waiting := ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"open": true}, {"bot": "club"}}})
	challenge := "/v1/challenges/" + apitest.Read[oapi.Challenge](ann.Post("/v1/challenges", JSON{"ruleset": "valyum"})).ID
	entry := midway(apitest.Read[oapi.Game](ann.Post(challenge+"/entries", nil)))
	ann.Do(http.MethodPut, "/v1/me/following/"+bob.ID, nil).OK()

	c := newClub(ann, JSON{"scoring": JSON{"place_points": []float64{3, 1.5}}}, "Ann", "Bob", "Cy")
	c.claim(ann, "Ann")
	c.claim(bob, "Bob")
	c.load("", "round,table,player,score\n1,1,Ann,200\n1,1,Bob,190\n1,1,Cy,180")
	c.enter(1, "1", "Misread", map[string]int{"Cy": 210}).OK()
	c.draw(JSON{"present": c.ids("Ann", "Bob")})
	fixture := midway(ann.Game(*apitest.Read[oapi.Round](c.Post(c.season+"/rounds/2/games", nil)).Tables[0].GameID))
	balconny, solo := midway(apitest.Begin(JSON{"variant": "balconny"}, ann, bob)), ann.Create(nil)

	saved := sample{
		Answers:      map[string]any{},
		RefreshToken: ann.RefreshToken,
		Games:        []string{fixture.ID, balconny.ID, solo.ID, entry.ID},
		Series:       *second.SeriesID,
		Season:       c.season,
		KeyedPath:    apitest.Path(solo, "/rolls"),
		KeyedBody:    `{"version": 2, "client_seed": "abc"}`,
	}
	ann.Post(saved.KeyedPath, saved.KeyedBody, key, "k").OK()
	for _, path := range []string{
		"/v1/me", "/v1/me/following", "/v1/push-key", "/v1/series/" + saved.Series, challenge, "/v1/players/" + ann.ID + "/records",
		"/v1/leaderboards/dicezee/simple/rating", "/v1/leaderboards/valyum/simple/best", c.league, c.league + "/members",
		c.season, c.season + "/rounds", c.season + "/standings", c.season + "/corrections",
		apitest.Path(finished, ""), apitest.Path(second, "/log"), apitest.Path(kept, "/log"),
		apitest.Path(waiting, "/log"), apitest.Path(solo, "/log"),
	} {
		saved.Answers[path] = apitest.Read[any](ann.Get(path))
	}
	var archive bytes.Buffer
	config, err := pgx.ParseConfig(s.DatabaseURL)
	s.Check(err)
	_, err = backup.Write(t.Context(), config, &archive)
	text, _ := json.Marshal(saved)
	s.Check(errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755),
		os.WriteFile(name+".zip", archive.Bytes(), 0o644), os.WriteFile(name+".json", text, 0o644)))
}

// checkCompatible allows an answer to have gained fields, and a deadline to have moved for the time in between.
func checkCompatible(t *testing.T, where string, got, was any) {
	switch was := was.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range was {
			if field, present := fields[name]; !present {
				t.Errorf("%s.%s is gone", where, name)
			} else if name != "deadline" {
				checkCompatible(t, where+"."+name, field, value)
			}
		}
	case []any:
		items, isList := got.([]any)
		equal(t, where+" is a list", isList, true)
		equal(t, "the length of "+where, len(items), len(was))
		for i := range min(len(items), len(was)) {
			checkCompatible(t, fmt.Sprint(where, ".", i), items[i], was[i])
		}
	default:
		equal(t, where, got, was)
	}
}

func restoreSample[Sample any](t *testing.T, name string) (*apitest.Service, Sample) {
	var saved Sample
	url := storetest.EmptyURL(t)
	config, configErr := pgx.ParseConfig(url)
	text, readErr := os.ReadFile(name + ".json")
	archive, err := backup.Open(name + ".zip")
	if err = errors.Join(err, configErr, readErr, json.Unmarshal(text, &saved)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(archive.Restore(t.Context(), config), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return apitest.StartOn(t, url, archive.TakenAt.Add(time.Hour)), saved
}

func TestWhatEachReleaseStoredOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	if *freeze != "" {
		writeSample(t, "testdata/releases/"+*freeze)
	}
	archives, _ := filepath.Glob("testdata/releases/*.zip")
	if len(archives) == 0 {
		t.Fatal("there is no sample")
	}
	for _, archive := range archives {
		s, saved := restoreSample[sample](t, strings.TrimSuffix(archive, ".zip"))
		ann := s.As(apitest.Read[oapi.Grant](refresh(s, saved.RefreshToken)))
		bob := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", JSON{"username": "bob", "password": apitest.Password})))
		for path, was := range saved.Answers {
			checkCompatible(t, archive+" "+path, apitest.Read[any](ann.Get(path)), was)
		}
		equal(t, "a repeat", ann.Post(saved.KeyedPath, saved.KeyedBody, key, "k").Replayed(), true)

		for _, id := range saved.Games {
			if g := apitest.Finish(ann.Game(id), ann, bob); g.ChallengeID == nil {
				s.CheckLog(ann, id)
			}
		}
		series := apitest.FinishSeries(ann.Game(apitest.Read[oapi.Series](ann.Get("/v1/series/"+saved.Series)).CurrentGameID), ann, bob)
		equal(t, "the series", series.Status, oapi.StatusFinished)
		for _, id := range series.GameIds {
			s.CheckLog(ann, id)
		}
		equal(t, "the league's second round is complete", apitest.Read[oapi.Round](ann.Get(saved.Season+"/rounds/2")).Complete, true)
	}
}
