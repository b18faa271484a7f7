package integration_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/rules"
)

func gameIDs(c *apitest.Client, path string) []string {
	return view.Map(apitest.Read[oapi.GameList](c.Get(path)).Items, func(g oapi.Game) string { return g.ID })
}

func states(g oapi.Game) string {
	return fmt.Sprint(g.Status, view.Map(g.Seats, func(s oapi.Seat) oapi.SeatState { return s.State }))
}

func TestRulesets(t *testing.T) {
	s := start(t)
	first := apitest.Read[oapi.RulesetList](s.Get("/v1/rulesets?limit=1"))
	second := apitest.Read[oapi.RulesetList](s.Get("/v1/rulesets?limit=1&cursor=" + *first.NextCursor))
	equal(t, "Valyum", first.Items[0], apitest.Read[oapi.Ruleset](s.Get("/v1/rulesets/valyum")))
	equal(t, "Valyum's bonus", first.Items[0].Bonus, &oapi.Bonus{Threshold: 63, Points: 25})
	if zee := second.Items[0]; zee.Bonus != nil || len(zee.Boxes) != 15 || len(zee.Variants) != 4 || second.NextCursor != nil {
		t.Errorf("second page: %+v", second)
	}
	points := apitest.Read[oapi.DiceScores](s.Get("/v1/rulesets/valyum/scores?dice=6,6,6,4,4")).Points
	equal(t, "66644", []int{len(points), points["sixes"], points["full"], points["valyum"]}, []int{14, 18, 25, 0})
}

func TestASoloTurn(t *testing.T) {
	s := start(t)
	me := s.Guest()
	g := me.Create(JSON{"secret": countingSecret})
	equal(t, "first turn", *g.Turn, oapi.Turn{Number: 1, RollsLeft: 3, Dice: []int{}, Options: []oapi.Option{}})
	me.Post(apitest.Path(g, "/scores"), JSON{"version": g.Version, "box": "chance"}).Refused("must_roll_first")

	g = me.Act(g, "rolls", JSON{"version": g.Version})
	equal(t, "dice", g.Turn.Dice, []int{6, 3, 5, 2, 1})
	me.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version - 1}).Refused("stale_version")
	for range 2 {
		g = me.Act(g, "rolls", JSON{"version": g.Version, "hold": []int{2, 0}})
	}
	equal(t, "held dice", []int{g.Turn.Dice[0], g.Turn.Dice[2], g.Turn.RollsLeft, len(g.Turn.Options)}, []int{6, 5, 0, 14})
	me.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("no_rolls_left")

	sixes := *g.Turn.Options[5].Points
	g = me.Act(g, "scores", JSON{"version": g.Version, "box": "sixes"})
	equal(t, "sheet", g.Seats[0].Columns, []oapi.Column{{Boxes: map[string]int{"sixes": sixes}, Upper: sixes, Total: sixes}})
	g = me.Act(g, "rolls", JSON{"version": g.Version})
	me.Post(apitest.Path(g, "/scores"), JSON{"version": g.Version, "box": "sixes"}).Refused("box_filled")
}

func TestEveryVariantPlaysToTheEndAndReplays(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	for _, ruleset := range rules.Rulesets {
		for _, variant := range rules.Variants {
			g := apitest.Finish(apitest.Begin(JSON{"ruleset": ruleset.ID, "variant": variant.ID}, ann, bob), ann, bob)
			equal(t, "events", g.Version, 4+4*variant.Columns*len(ruleset.Boxes))
			if g.Turn != nil || g.Seats[0].Place == nil || g.Fairness.Secret == nil {
				t.Errorf("a finished game: %+v", g)
			}
			s.CheckLog(ann, g.ID)
		}
	}
}

func TestVariantRefusals(t *testing.T) {
	me := start(t).Guest()
	for _, c := range []struct {
		settings, move JSON
		code           string
	}{
		{JSON{"variant": "straight"}, JSON{"box": "twos"}, "box_out_of_order"},
		{JSON{"variant": "down"}, JSON{"box": "ones"}, "box_out_of_order"},
		{JSON{"variant": "balconny"}, JSON{"box": "ones"}, "invalid_column"},
		{JSON{"variant": "balconny"}, JSON{"box": "ones", "column": 2}, "invalid_column"},
		{JSON{"house_rules": JSON{"zero_only_when_forced": true}}, JSON{"box": "valyum"}, "zero_not_forced"},
	} {
		c.settings["secret"] = countingSecret
		g := apitest.Step(me.Create(c.settings), me)
		c.move["version"] = g.Version
		me.Post(apitest.Path(g, "/scores"), c.move).Refused(c.code)
	}
}

func TestInvitationsAndJoinCodes(t *testing.T) {
	s := start(t)
	ann, bob, cat, stranger := s.Guest(), s.Register("bob"), s.Guest(), s.Guest()
	g := ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"username": "BOB"}, {"open": true}}})
	equal(t, "at creation", states(g), "waiting[playing invited open]")
	equal(t, "bob's invitations", gameIDs(bob, "/v1/games?status=waiting"), []string{g.ID})
	ann.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("game_not_active")

	code := *g.JoinCode
	typed := strings.ToLower(code[:5] + "-" + code[5:])
	equal(t, "invite", apitest.Read[oapi.Invite](s.Get("/v1/invites/"+typed)).GameID, g.ID)
	cat.Post(apitest.Path(g, "/join"), nil).Refused("not_found")
	cat.Post(apitest.Path(g, "/join"), JSON{"join_code": "0000000000"}).Refused("not_found")
	equal(t, "with the code", states(cat.Act(g, "join", JSON{"join_code": typed})), "waiting[playing invited playing]")
	stranger.Post(apitest.Path(g, "/join"), JSON{"join_code": code}).Refused("no_open_seat")

	g = bob.Act(g, "join", nil)
	if g.Status != oapi.StatusActive || g.JoinCode != nil || len(g.Opening[0]) != 3 || *g.Starter != g.Turn.Seat {
		t.Errorf("with every seat taken: %+v", g)
	}
	s.Get("/v1/invites/" + code).Refused("not_found")
	for _, player := range []*apitest.Client{ann, bob, cat} {
		mine := player == apitest.Mover(g, ann, bob, cat)
		equal(t, "games waiting for me", len(gameIDs(player, "/v1/games?turn=mine")) == 1, mine)
		if !mine {
			player.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("not_your_turn")
		}
	}
}

func TestDecliningCancellingAndStartingEarly(t *testing.T) {
	s := start(t)
	ann, bob, cat := s.Guest(), s.Guest(), s.Guest()
	g := ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	equal(t, "declined", states(bob.Act(g, "decline", nil)), "cancelled[playing declined]")

	g = ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	bob.Post(apitest.Path(g, "/cancel"), nil).Refused("forbidden")
	ann.Act(g, "cancel", nil)
	bob.Post(apitest.Path(g, "/join"), nil).Refused("game_not_waiting")

	g = ann.Create(JSON{"seats": apitest.Seats(ann, bob, cat)})
	cat.Act(g, "decline", nil)
	equal(t, "with nobody else awaited", states(bob.Act(g, "join", nil)), "active[playing playing declined]")

	g = ann.Create(JSON{"seats": apitest.Seats(ann, bob, cat)})
	ann.Post(apitest.Path(g, "/start"), nil).Refused("too_few_players")
	bob.Act(g, "join", nil)
	g = apitest.Finish(ann.Act(g, "start", nil), ann, bob)
	if g.Seats[2].Place != nil || len(gameIDs(cat, "/v1/games")) != 0 {
		t.Errorf("the player who did not come is still in %+v", g)
	}
	s.CheckLog(ann, g.ID)
}

func TestRacingForOpenSeats(t *testing.T) {
	s := start(t)
	g := s.Guest().Create(JSON{
		"visibility": "public",
		"seats":      append([]JSON{{"player_id": "me"}}, slices.Repeat([]JSON{{"open": true}}, 7)...),
	})
	got := outcomes(concurrently(12, func(int) *apitest.Response { return s.Guest().Post(apitest.Path(g, "/join"), nil) }))
	equal(t, "outcomes", got, map[string]int{"": 7, "game_not_waiting": 5})
}

func TestWhoSeesAGame(t *testing.T) {
	s := start(t)
	ann, stranger := s.Guest(), s.Guest()
	first := apitest.BeginSeries(nil, ann)
	for _, reader := range []*apitest.Client{s.Client, stranger} {
		for _, path := range []string{apitest.Path(first, ""), apitest.Path(first, "/events"), apitest.Path(first, "/log"), "/v1/series/" + *first.SeriesID} {
			reader.Get(path).Refused("not_found")
		}
	}
	stranger.Post(apitest.Path(first, "/rolls"), JSON{"version": first.Version}).Refused("not_found")
	equal(t, "a private game and a missing one", stranger.Get(apitest.Path(first, "")).Body, stranger.Get("/v1/games/"+ann.ID).Body)

	public := ann.Create(JSON{"visibility": "public", "seats": []JSON{{"player_id": "me"}, {"open": true}}})
	equal(t, "the join code for a spectator", s.Game(public.ID).JoinCode, nil)
	public = s.Guest().Act(public, "join", nil)
	stranger.Post(apitest.Path(public, "/rolls"), JSON{"version": public.Version}).Refused("forbidden")
	stranger.Post(apitest.Path(public, "/resign"), JSON{"seat": 0}).Refused("forbidden")
}

func TestPassingOneDeviceRound(t *testing.T) {
	me := start(t).Guest()
	g := me.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"name": "Left"}, {"name": "Right"}}})
	g = apitest.Finish(me.Act(g, "resign", JSON{"seat": 1}), me)
	equal(t, "end", []any{states(g), g.Ranked, *g.Seats[1].Place, *g.Seats[2].Name},
		[]any{"finished[playing resigned playing]", false, 3, "Right"})
}

func TestWhatIsRanked(t *testing.T) {
	me := start(t).Guest()
	equal(t, "a plain game", me.Create(nil).Ranked, true)
	for _, settings := range []JSON{{"ranked": false}, {"secret": countingSecret}, {"dice": "real", "ranked": true}, {"seats": []JSON{{"name": "Left"}}}} {
		equal(t, fmt.Sprint(settings), me.Create(settings).Ranked, false)
	}
}

func TestKeepingScoreForRealDice(t *testing.T) {
	s := start(t)
	keeper, bob := s.Guest(), s.Guest()
	g := keeper.Create(JSON{"dice": "real", "starter": 1, "seats": []JSON{{"name": "Left"}, {"player_id": bob.ID}}})
	g = bob.Act(g, "join", nil)
	equal(t, "start", []any{g.Turn.Seat, len(g.Opening), g.Turn.Options[3]}, []any{1, 0, oapi.Option{Box: "fours"}})
	keeper.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("wrong_dice_mode")
	bob.Post(apitest.Path(g, "/scores"), JSON{"version": g.Version, "box": "fours", "points": 12}).Refused("not_your_turn")
	keeper.Post(apitest.Path(g, "/scores"), JSON{
		"version": g.Version,
		"box":     "fours",
		"points":  13,
	}).RefusedAt("impossible_points", "points")

	g = keeper.Act(g, "scores", JSON{"version": g.Version, "box": "fours", "dice": []int{6, 6, 6, 4, 4}})
	g = keeper.Act(g, "corrections", JSON{"version": g.Version, "seat": 1, "box": "fours", "new_box": "sixes"})
	g = keeper.Act(g, "scores", JSON{"version": g.Version, "box": "full", "points": 25})
	g = keeper.Act(g, "corrections", JSON{"version": g.Version, "take_back": true})
	g = keeper.KeepScore(g, 20, 5)
	equal(t, "totals", []int{g.Seats[0].Total, g.Seats[1].Total, *g.Seats[1].Place}, []int{20, 23, 1})

	fix := JSON{"version": g.Version, "seat": 0, "box": "chance", "points": 23}
	bob.Post(apitest.Path(g, "/corrections"), fix).Refused("forbidden")
	g = keeper.Act(g, "corrections", fix)
	equal(t, "places after a correction", []int{*g.Seats[0].Place, *g.Seats[1].Place}, []int{1, 1})
	g = keeper.Act(g, "corrections", JSON{"version": g.Version, "take_back": true})
	equal(t, "reopened", gameIDs(keeper, "/v1/games?turn=mine"), []string{g.ID})
	s.CheckLog(bob, keeper.KeepScore(g, 20, 5).ID)
}

func TestETagCoversNames(t *testing.T) {
	me := start(t).Guest()
	path := apitest.Path(me.Create(nil), "")
	etag := me.Get(path).Header.Get("ETag")
	equal(t, "unchanged", me.Get(path, "If-None-Match", `"other", W/`+etag).Status, http.StatusNotModified)
	me.Do(http.MethodPatch, "/v1/me", JSON{"name": "Renamed"}).OK()
	equal(t, "renamed", *apitest.Read[oapi.Game](me.Get(path, "If-None-Match", etag)).Seats[0].Name, "Renamed")
}

func TestListsPage(t *testing.T) {
	me := start(t).Guest()
	var want, got []string
	for range 5 {
		want = slices.Insert(want, 0, me.Create(nil).ID)
	}
	for cursor := new(""); cursor != nil; {
		page := apitest.Read[oapi.GameList](me.Get("/v1/games?limit=2&cursor=" + *cursor))
		got, cursor = append(got, view.Map(page.Items, func(g oapi.Game) string { return g.ID })...), page.NextCursor
	}
	equal(t, "games", got, want)

	g := apitest.Finish(me.Game(want[0]), me)
	equal(t, "finished games", gameIDs(me, "/v1/games?status=finished"), want[:1])
	version := 3
	for cursor := new(""); cursor != nil; {
		page := apitest.Read[oapi.EventList](me.Get(apitest.Path(g, "/events?after=3&limit=7&cursor="+*cursor)))
		for _, e := range page.Items {
			version++
			equal(t, "event", e.Version, version)
		}
		cursor = page.NextCursor
	}
	equal(t, "last event", version, g.Version)
}
