package integration_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"slices"
	"testing"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

func TestASoloRecord(t *testing.T) {
	s := start(t)
	me := s.Guest()
	var totals []int
	best, chance := 0, 0
	for range 6 {
		seat := apitest.Finish(me.Create(JSON{"ruleset": "dicezee"}), me).Seats[0]
		var want *oapi.PersonalBest
		if seat.Total > best {
			want, best = &oapi.PersonalBest{Previous: optional.Of(best)}, seat.Total
		}
		equal(t, "personal best", seat.PersonalBest, want)
		totals, chance = append(totals, seat.Total), chance+seat.Columns[0].Boxes["chance"]
	}
	earlier, later := float64(totals[0]+totals[1]+totals[2]), float64(totals[3]+totals[4]+totals[5])
	record := apitest.Read[oapi.RecordList](s.Get("/v1/players/" + me.ID + "/records")).Items[0]
	equal(t, "record",
		[]any{record.Ruleset, record.Games, record.Wins, *record.Best, *record.Average, *record.Trend, record.BoxAverages["chance"], record.BonusRate == nil},
		[]any{"dicezee", 6, 0, best, math.Round(10*(earlier+later)/6) / 10, math.Round(10*(later-earlier)/3) / 10, math.Round(100*float64(chance)/6) / 100, true})

	for cursor := new(""); cursor != nil; {
		page := apitest.Read[oapi.ResultList](s.Get("/v1/players/" + me.ID + "/results?ruleset=dicezee&limit=4&cursor=" + *cursor))
		for _, result := range page.Items {
			equal(t, "a stranger's view of a result", []any{result.Total, result.GameID == nil}, []any{totals[len(totals)-1], true})
			totals = totals[:len(totals)-1]
		}
		cursor = page.NextCursor
	}
	equal(t, "results not listed", len(totals), 0)
	s.Get("/v1/players/"+me.ID+"/results?ruleset=chess").RefusedAt("invalid_value", "ruleset")
	s.Get("/v1/players/nobody/records").RefusedAt("not_found", "id")
}

func TestHeadToHeadAndRatingHistory(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	first := beat(ann, bob)
	beat(ann, bob)
	beat(bob, ann)
	beat(ann, s.Guest())
	tally := func(query string) oapi.HeadToHead {
		return apitest.Read[oapi.HeadToHead](ann.Get("/v1/players/me/head-to-head/" + bob.ID + query))
	}
	equal(t, "all games", tally(""), oapi.HeadToHead{Games: 3, Wins: 2, Losses: 1})
	equal(t, "DiceZee", tally("?ruleset=dicezee"), oapi.HeadToHead{})

	history := apitest.Read[oapi.ResultList](ann.Get("/v1/players/me/results?rated=true")).Items
	oldest := history[len(history)-1]
	equal(t, "history", []any{len(history), *oldest.GameID, oldest.Ending, fmt.Sprintf("%.9f", oldest.Rating.Mu)},
		[]any{3, first.ID, oapi.EndingCutShort, "27.635389493"})
	record := apitest.Read[oapi.RecordList](ann.Get("/v1/players/me/records")).Items[0]
	equal(t, "record", []any{record.Games, record.Wins, *record.Rating}, []any{4, 2, oapi.CurrentRating{
		Value:       history[0].Rating.Value,
		Games:       3,
		Provisional: true,
	}})
}

func TestAResultGivesItsOpponents(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	opponents := func(reader *apitest.Client, of string) string {
		latest := apitest.Read[oapi.ResultList](reader.Get("/v1/players/" + ann.ID + "/results?of=" + of)).Items[0]
		if latest.Opponents == nil {
			return "hidden"
		}
		return fmt.Sprint(view.Map(*latest.Opponents, func(o oapi.Opponent) string { return fmt.Sprint(*o.Name, " ", o.Total, " ", o.Place) }))
	}
	apitest.Finish(ann.Create(nil), ann)
	equal(t, "alone", opponents(ann, "game"), "[]")
	ann.Act(ann.Create(JSON{"visibility": "public", "seats": []JSON{{"bot": "club"}, {"player_id": "me"}}}), "resign", nil)
	equal(t, "in public", opponents(s.Client, "game"), "[Club bot 0 1]")

	series := apitest.FinishSeries(apitest.BeginSeries(nil, ann, bob), ann, bob)
	last := ann.Game(series.CurrentGameID).Seats[1]
	equal(t, "a game", opponents(bob, "game"), fmt.Sprintf("[bob %d %d]", last.Total, *last.Place))
	equal(t, "a series", opponents(ann, "series"), fmt.Sprintf("[bob %d %d]", series.Seats[1].Total, *series.Seats[1].Place))
	equal(t, "to a stranger", []string{opponents(s.Guest(), "game"), opponents(s.Client, "series")}, []string{"hidden", "hidden"})
}

func TestSearchFindsEachWordOfAName(t *testing.T) {
	s := start(t)
	me := s.RegisterFast("big_six.cœur")
	me.Do(http.MethodPatch, "/v1/me", JSON{"name": "Marie-Ève St. d’Arcy"}).OK()
	check := func(when string) {
		for typed, want := range map[string]int{
			"Ève": 1, "marie eve": 1, "Marie-È": 1, "arcy.": 1, "d'ar": 1, "st-d": 1, "st. d": 1, "six": 1, "big_s": 1, "coeur": 1, "Cœ": 1, "ve": 0, "-": 0,
		} {
			equal(t, typed+when, len(apitest.Read[oapi.PlayerList](me.Get("/v1/players?q="+url.QueryEscape(typed))).Items), want)
		}
	}
	check("")

	migration, err := os.ReadFile("../../../migrations/0016_words_of_names.up.sql")
	s.Check(err)
	_, err = s.Store.Pool().Exec(t.Context(), `
		delete from search_terms;
		insert into search_terms select id, unnest(array['big_six.cœur', 'marie-eve st. d’arcy', 'st. d’arcy', 'd’arcy']) from players;`+string(migration))
	s.Check(err)
	check(", from the terms of release 1.0.0")
}

func TestSearchAndFollow(t *testing.T) {
	s := start(t)
	me, zoe := s.Guest(), s.RegisterFast("zoe_c")
	zoe.Do(http.MethodPatch, "/v1/me", JSON{"name": "Zoé Côté"}).OK()
	s.RegisterFast("cotton")
	s.RegisterFast("zoot")
	for typed, want := range map[string][]string{
		"ZO": {"zoe_c", "zoot"}, "cot": {"zoe_c", "cotton"}, "zoé  cô": {"zoe_c"}, "%": {}, "guest": {},
	} {
		found := []string{}
		for cursor := new(""); cursor != nil; {
			page := apitest.Read[oapi.PlayerList](me.Get("/v1/players?limit=1&q=" + url.QueryEscape(typed) + "&cursor=" + *cursor))
			found, cursor = append(found, view.Map(page.Items, func(p oapi.Player) string { return *p.Username })...), page.NextCursor
		}
		equal(t, typed, found, want)
	}

	following := func() []any {
		return []any{len(apitest.Read[oapi.PlayerList](me.Get("/v1/me/following")).Items), apitest.Read[oapi.Profile](me.Get("/v1/players/" + zoe.ID)).Following}
	}
	for range 2 {
		me.Do(http.MethodPut, "/v1/me/following/"+zoe.ID, nil).OK()
	}
	equal(t, "following", following(), []any{1, true})
	me.Do(http.MethodDelete, "/v1/me/following/"+zoe.ID, nil).OK()
	equal(t, "no longer", following(), []any{0, false})
	me.Do(http.MethodPut, "/v1/me/following/"+me.ID, nil).Refused("invalid_value")
	me.Do(http.MethodPut, "/v1/me/following/me", nil).Refused("invalid_value")
	me.Do(http.MethodPut, "/v1/me/following/nobody", nil).Refused("not_found")
	s.Get("/v1/leaderboards/valyum/simple/best?following=true").Refused("unauthenticated")
}

func TestFollowers(t *testing.T) {
	s := start(t)
	me, fan, guest, pest, gone := s.RegisterFast("star"), s.RegisterFast("fan"), s.Guest(), s.Guest(), s.Guest()
	for _, follower := range []*apitest.Client{fan, guest, pest, gone} {
		follower.Do(http.MethodPut, "/v1/me/following/"+me.ID, nil).OK()
	}
	me.Do(http.MethodPut, "/v1/me/following/"+s.Guest().ID, nil).OK()
	me.Do(http.MethodPut, "/v1/me/blocked/"+pest.ID, nil).OK()
	gone.Do(http.MethodDelete, "/v1/me", nil).OK()

	first := apitest.Read[oapi.PlayerList](me.Get("/v1/me/followers?limit=1"))
	rest := apitest.Read[oapi.PlayerList](me.Get("/v1/me/followers?cursor=" + *first.NextCursor))
	followers := slices.Concat(first.Items, rest.Items)
	equal(t, "followers", slices.Sorted(slices.Values(view.Map(followers, func(p oapi.Player) string { return p.ID }))),
		slices.Sorted(slices.Values([]string{fan.ID, guest.ID})))
	equal(t, "in the export", apitest.Read[oapi.Export](me.Get("/v1/me/export")).Followers, followers)
}

func TestDeletingAnAccount(t *testing.T) {
	s := start(t)
	ann, bob := s.Register("ann"), s.RegisterFast("bob")
	over, running := apitest.Finish(apitest.Begin(nil, ann, bob), ann, bob), apitest.Begin(nil, ann, bob)
	invitation := ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	found := func() int { return len(apitest.Read[oapi.PlayerList](bob.Get("/v1/players?q=ann")).Items) }
	equal(t, "search beforehand", found(), 1)
	ann.Do(http.MethodDelete, "/v1/me", nil).OK()

	ann.Get("/v1/me").Refused("unauthenticated")
	s.Post("/v1/sessions", credentials("ann", apitest.Password)).Refused("invalid_credentials")
	equal(t, "games", []any{*bob.Game(over.ID).Seats[0].Name, states(bob.Game(running.ID)), bob.Game(invitation.ID).Status},
		[]any{"Former player", "finished[resigned playing]", oapi.StatusCancelled})
	equal(t, "board", linesOf(board(bob, "valyum/simple/best")), []line{{1, bob.ID, float64(over.Seats[1].Total), 1}})
	equal(t, "search", found(), 0)
	bob.Post("/v1/games", JSON{"ruleset": "valyum", "seats": apitest.Seats(bob, ann)}).Refused("unknown_player")
	s.CheckLog(bob, over.ID)
	s.Register("ann")
}

func TestAGuestCannotKeepBadGamesOutOfAnAverage(t *testing.T) {
	s := start(t)
	me, guest := s.RegisterFast("player"), s.Guest()
	honest := apitest.Finish(me.Create(nil), me).Seats[0].Total
	for range 5 {
		apitest.Finish(me.Game(s.StoreNearlyFinished(rand.New(rand.NewPCG(1, 0)), me, guest)), me, guest)
		beat(me, guest)
	}
	record := apitest.Read[oapi.RecordList](me.Get("/v1/players/me/records")).Items[0]
	equal(t, "games, average, listed", []any{record.Games, *record.Average, board(me, "valyum/simple/average").Total},
		[]any{11, float64(honest), 0})
}

func TestRecordsFromACheckpointAreThoseFromAllResults(t *testing.T) {
	s := start(t)
	me, other, random := s.RegisterFast("player"), s.RegisterFast("other"), rand.New(rand.NewPCG(2, 0))
	records := func() oapi.RecordList { return apitest.Read[oapi.RecordList](me.Get("/v1/players/me/records")) }
	var first oapi.Game
	for i := range 58 {
		g := apitest.Finish(me.Game(s.StoreNearlyFinished(random, me, other)), me, other)
		if i == 0 {
			first = g
		}
		equal(t, "games", records().Items[0].Games, i+1)
	}
	checkpoint, err := s.Store.Checkpoint(t.Context(), ids.Parse(me.ID))
	s.Check(err)
	equal(t, "games in the checkpoint", checkpoint.Stats[0].Games, 50)
	fromCheckpoint := records()
	s.Check(s.App.Ranking.Recount(t.Context(), ids.Parse(me.ID)))
	equal(t, "records", records(), fromCheckpoint)
	_, err = s.App.Ranking.Void(t.Context(), ids.Parse(first.ID))
	s.Check(err)
	equal(t, "games after a void", records().Items[0].Games, 57)
}
