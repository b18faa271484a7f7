package integration_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/backup"
)

// sample is what is kept beside a release's backup: what its API answered, and what there is to play on with.
type sample struct {
	Answers              map[string]any // to ann, by path
	RefreshToken         string         // ann's
	Games                []string       // in progress
	Series, Season       string
	KeyedPath, KeyedBody string      // a request that ann sent with the key "k"
	Year                 *yearSample // nil in the sample of 1.0.0
}

// writeSample stores some of everything, most of it unfinished.
func writeSample(t *testing.T, name string) {
	provider := newProvider(t, "club")
	s := apitest.Start(t, sendingMailTo(apitest.ReceiveMail(t, "", nil)), newFakeFCM(t).configure, func(c *app.Config) {
		c.Notices.PushHosts = []string{"push.invalid"}
	})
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
	var paths []string
	saved.Year, paths = addYear(s, ann, bob)
	paths = append(paths, addAccounts(s, s.Replica(provider.configure), provider, ann, bob)...)
	saved.Year.EmailCode = addNotices(s, ann)
	for _, path := range append(paths,
		"/v1/me", "/v1/me/following", "/v1/push-key", "/v1/series/"+saved.Series, challenge, "/v1/players/"+ann.ID+"/records",
		"/v1/leaderboards/dicezee/simple/rating", "/v1/leaderboards/valyum/simple/best", c.league, c.league+"/members",
		c.season, c.season+"/rounds", c.season+"/standings", c.season+"/corrections",
		apitest.Path(finished, ""), apitest.Path(second, "/log"), apitest.Path(kept, "/log"),
		apitest.Path(waiting, "/log"), apitest.Path(solo, "/log"),
	) {
		saved.Answers[path] = apitest.Read[any](ann.Get(path))
	}
	saveSample(t, s, name, saved)
}

// emptyInSamples are the tables that hold only work in progress, caches, or what concerns one machine.
var emptyInSamples = []string{
	"acme_cache", "backups", "disabled_webhooks", "handovers", "outages", "presence",
	"river_leader", "river_migration", "river_notification", "river_queue",
}

func saveSample(t *testing.T, s *apitest.Service, name string, saved sample) {
	var archive bytes.Buffer
	manifest := must(backup.Write(t.Context(), must(pgx.ParseConfig(s.DatabaseURL)), &archive))
	for _, table := range manifest.Tables {
		if table.Rows == 0 && !slices.Contains(emptyInSamples, table.Name) {
			t.Errorf("the sample has nothing in %s", table.Name)
		}
	}
	if !t.Failed() {
		s.Check(errors.Join(os.WriteFile(name+".zip", archive.Bytes(), 0o644), os.WriteFile(name+".json", must(json.Marshal(saved)), 0o644)))
	}
}

// yearSample is what there is to play on with in the parts of a club's year. Ann organises them all.
type yearSample struct {
	Night, Cup   string // seasons' paths
	CalendarLink string
	TableCode    string
	EmailCode    string // mailed, and not used yet
	Chat         string // a game's id
}

// addYear stores a club night with reports, a cup before its final, a finished season and a chat. It returns the paths that show them.
func addYear(s *apitest.Service, ann, bob *apitest.Client) (*yearSample, []string) {
	night := newClub(ann, JSON{"self_reporting": "confirmed", "scoring": JSON{"tie_breaks": []string{"buchholz"}}}, "A", "B", "C", "D", "E", "F", "G", "Eh")
	a, b, c := night.claim(bob, "A"), night.claim(s.Guest(), "B"), night.claim(s.Guest(), "C")
	night.merge("Eh", "E").OK()
	night.seat("A B", "C D", "E F")
	night.report(a, 200, 190).OK()
	night.answer(b, "dispute", JSON{"reason": "I had 210"}).OK()
	c.Post(night.table(1, "2", "report"), night.totals(2, 180, 170)).OK()
	night.schedule(JSON{"dates": []string{"2098-01-02"}, "start_time": "19:00", "time_zone": "America/Toronto", "venue": "The hall"})
	for name, coming := range map[string]bool{"A": true, "B": false, "C": true} {
		ann.Do(http.MethodPut, night.season+"/rounds/2/replies/"+night.member(name).ID, JSON{"coming": coming}).OK()
	}
	ann.Post(night.season+"/adjustments", JSON{"member_id": night.member("D").ID, "points": -0.5, "reason": "Late"}).OK()
	night.withdraw("G", true)

	knockout := cup(ann, 4, JSON{"third_place": true})
	knockout.score(1, 1, 200, 150).OK()
	knockout.score(1, 2, 200, 150).OK()

	past := newClub(ann, JSON{"scoring": JSON{"rank_by": "average"}}, "P", "Q", "R")
	past.draw(JSON{"grouping": "swiss", "table_size": 2})
	past.score(1, 1, 210, 180).OK()
	past.finish()

	talk := apitest.Begin(nil, ann, bob)
	ann.Post(apitest.Path(talk, "/messages"), JSON{"phrase": "good_luck"}).OK()
	report(ann, "message", say(bob, talk, "Bonne chance, Zoé 🎲").ID).OK()

	link := apitest.Read[oapi.CalendarLink](ann.Get(night.season + "/calendar-link")).URL
	year := &yearSample{
		Night: night.season, Cup: knockout.season, Chat: talk.ID,
		CalendarLink: strings.TrimPrefix(link, publicURL), TableCode: *night.round(1).Tables[2].ReportCode,
	}
	return year, []string{
		night.league + "/members", night.season, night.season + "/rounds", night.season + "/standings", night.season + "/adjustments",
		night.season + "/corrections", knockout.season + "/playoff", knockout.season + "/rounds",
		past.season, past.season + "/rounds", past.season + "/ranking", past.league + "/members/" + past.member("P").ID + "/record",
		apitest.Path(talk, "/messages"), apitest.Path(talk, "/chat"), "/v1/me/unread",
	}
}

// addAccounts stores what players and admins keep besides games, and returns the paths that show it.
func addAccounts(s, withProvider *apitest.Service, provider *provider, ann, bob *apitest.Client) []string {
	attempt := provider.verified(withProvider.Client, "ann")
	ann.At(withProvider.URL).Post("/v1/me/identities", JSON{"attempt": attempt, "password": apitest.Password}).OK()
	provider.verified(withProvider.Client, "someone who has not finished")

	guest := s.Guest()
	carried := apitest.Finish(guest.Create(nil), guest)
	signInWith(guest, "ann").OK()
	for range 50 { // enough for a checkpoint of her records
		g := apitest.Begin(JSON{"ruleset": "dicezee", "variant": "down"}, ann, bob)
		for range 4 {
			g = apitest.Step(g, ann, bob)
		}
		bob.Act(g, "resign", nil)
	}
	champion := ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"bot": "champion"}, {"open": true}}})
	quick := apitest.Read[oapi.Game](ann.Post("/v1/quick-match", JSON{"ruleset": "valyum", "speed": "three_days"}))
	daily := apitest.Read[oapi.Challenge](bob.Post("/v1/challenges", JSON{"ruleset": "dicezee"}, key, "k"))
	apitest.Finish(apitest.Read[oapi.Game](bob.Post("/v1/challenges/"+daily.ID+"/entries", nil)), bob)

	away := s.Post("/v1/players", JSON{"username": "eve", "password": apitest.Password}, key, uuid.NewString())
	eve := s.As(apitest.Read[oapi.Grant](away))
	eve.Do(http.MethodPut, "/v1/me/vacation", nil).OK()
	eve.Post("/v1/me/push-subscriptions", newBrowser().subscription("https://push.invalid/eve")).OK()
	admin := newAdmin(s)
	admin.Post("/v1/admin/players/"+eve.ID+"/password-resets", nil).OK()
	return []string{
		"/v1/me/identities", "/v1/players/" + ann.ID + "/results?limit=3", "/v1/games?unseen=true&limit=3",
		apitest.Path(carried, "/log"), apitest.Path(champion, "/log"), apitest.Path(quick, "/log"),
	}
}

// addNotices leaves a league's notice in the job queue, and another in the outbox, each for cy's phone and mailbox.
// Di waits for the letter that confirms her address. Flo's has been sent, but its job has not ended: it returns that one's code.
func addNotices(s *apitest.Service, ann *apitest.Client) (emailCode string) {
	cy, di, flo := s.Register("cyril"), s.Register("diane"), s.Register("flo")
	setEmail(flo, "flo@example.org").OK()
	emailCode = codeOfLetter(s, flo)
	setEmail(cy, "cy@example.org").OK()
	s.Post("/v1/email-verifications", JSON{"code": codeOfLetter(s, cy)}).OK()
	for more := true; more; { // what came before is for nobody who can be reached
		more = must(s.App.QueueNotifications(s.Context()))
	}
	cy.Post("/v1/me/device-tokens", JSON{"token": "phone"}).OK()
	c := newClub(ann, nil, "Cy", "Other")
	c.claim(cy, "Cy")
	c.draw(JSON{})
	setEmail(di, "di@example.org").OK()
	must(s.App.QueueNotifications(s.Context()))
	c.score(1, 1, 200, 150).OK()
	c.finish()
	return emailCode
}
