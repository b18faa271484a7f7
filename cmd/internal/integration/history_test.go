package integration_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/rating"
)

func TestAFinishedSeasonIsFixedUntilItIsReopened(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"self_reporting": "trusted", "scoring": JSON{"bye_points": 3}}, "A", "B", "C", "Bea")
	c.seat("A B")
	sheet := c.KeepScore(c.startAt(c.Client, "1", JSON{"dice": "real"}), 20, 10)
	c.load("", "round,table,player,score\n2,1,C,100\n2,1,Bea,150")
	c.seat("A C")
	c.Post(c.season+"/finish", nil).Refused("league_conflict")
	finished := apitest.Read[oapi.Season](c.Post(c.season+"/finish", JSON{"void_unplayed": true}))
	equal(t, "finished", []any{finished.Status, finished.ChampionIds, c.finish().FinishedAt}, []any{oapi.SeasonStatusFinished, c.ids("Bea"), finished.FinishedAt})

	correction := JSON{"version": sheet.Version, "seat": 1, "box": "chance", "points": 25}
	for _, refused := range []*apitest.Response{
		c.score(2, 1, 200), c.Post(c.season+"/rounds", nil), c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"method": "score"}}),
		c.Post(c.season+"/imports", "round,table,player,score\n2,1,C,200"), c.Post(apitest.Path(sheet, "/corrections"), correction), c.merge("Bea", "B"),
	} {
		refused.Refused("league_conflict")
	}
	c.withdraw("A", true)
	c.Post(c.league+"/members", JSON{"name": "Beatrice"}).OK()
	c.merge("Bea", "Beatrice").OK()
	equal(t, "ranking", c.ranking(), "1 Beatrice, 2 A, 3 C, 4 B")
	equal(t, "champions", apitest.Read[oapi.Season](c.Get(c.season)).ChampionIds, c.ids("Beatrice"))

	reopened := apitest.Read[oapi.Season](c.Post(c.season+"/reopen", JSON{"reason": "a sheet was misread"}))
	equal(t, "reopened", []any{reopened.Status, len(reopened.ChampionIds), c.ranking()}, []any{oapi.SeasonStatusActive, 0, ""})
	c.score(2, 1, 200).OK()
	equal(t, "champions now", c.finish().ChampionIds, c.ids("C"))
	equal(t, "log", c.actions(), "[voided finished merged reopened corrected finished]")

	next := apitest.Read[oapi.Season](c.Post(c.league+"/seasons", JSON{"name": "Spring", "settings_from": finished.ID, "scoring": JSON{"best_rounds": 4}}))
	equal(t, "the next season", []any{next.Status, next.SelfReporting, next.Scoring.ByePoints, next.Scoring.BestRounds},
		[]any{oapi.SeasonStatusActive, oapi.SelfReportingTrusted, 3.0, 4})
	other := newClub(c.Client, nil)
	other.Post(other.league+"/seasons", JSON{"name": "Spring", "settings_from": finished.ID}).RefusedAt("invalid_value", "settings_from")
}

func (c *club) allTime(query string) string {
	rows := apitest.Read[oapi.AllTimeTable](c.Get(c.league + "/all-time" + query)).Items
	return strings.Join(view.Map(rows, func(r oapi.AllTimeRow) string {
		return fmt.Sprintf("%d %s %d titles %d/%d", r.Rank, r.Name, r.Titles, r.Wins, r.Played)
	}), ", ")
}

func TestAClubRemembersItsSeasons(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C")
	c.load("", "date,table,player,score\n2026-02-05,1,A,210\n2026-02-05,1,B,190\n2026-02-05,1,C,190")
	c.finish()
	winter := c.season
	c.newSeason(JSON{"name": "Imported late"})
	c.load("", "date,table,player,score\n2025-03-06,1,A,150\n2025-03-06,1,B,250")
	c.draw(JSON{"held": true})
	c.score(2, 1, 300).OK()
	equal(t, "all time", c.allTime(""), "1 A 1 titles 1/2, 2 B 0 titles 1/2, 3 C 0 titles 0/1")

	earlier := rating.Update([]rating.Rating{rating.Initial, rating.Initial}, []int{2, 1})
	later := rating.Update(append(earlier, rating.Initial), []int{1, 2, 2})
	member := c.league + "/members/" + c.member("A").ID
	record := apitest.Read[oapi.MemberRecord](c.Get(member + "/record"))
	results := apitest.Read[oapi.MemberMatchList](c.Get(member + "/results")).Items
	equal(t, "ratings, in the order played", []int{record.Career.Rating.Value, *results[1].RatingAfter}, []int{later[0].Shown(), earlier[0].Shown()})
	equal(t, "average and best", []any{record.Career.Scores[0].Average, record.Career.Scores[0].Best}, []any{180.0, 210})
	equal(t, "head to head", view.Map(record.HeadToHead, func(r oapi.Rivalry) string { return fmt.Sprint(r.Name, r.Wins, r.Draws, r.Losses) }),
		[]string{"B1 0 1", "C1 0 0"})
	fame := apitest.Read[oapi.HallOfFame](c.Get(c.league + "/hall-of-fame"))
	equal(t, "hall of fame", []any{len(fame.Items), fame.Items[0].Podium[0].Name, fame.BestScores[0].Score}, []any{1, "A", 250})

	c.season = winter
	c.Post(c.season+"/reopen", nil).OK()
	c.score(1, 1, 210, 190, 260).OK()
	c.finish()
	equal(t, "corrected", c.allTime(""), "1 C 1 titles 1/1, 2 B 0 titles 1/2, 3 A 0 titles 0/2")
	equal(t, "by rating", strings.HasPrefix(c.allTime("?order=rating"), "1 C"), true)
	equal(t, "the record", apitest.Read[oapi.HallOfFame](c.Get(c.league + "/hall-of-fame")).BestScores[0].Name, "C")
}

func (c *club) resultsOf(name string) []oapi.MemberMatch {
	return apitest.Read[oapi.MemberMatchList](c.Get(c.league + "/members/" + c.member(name).ID + "/results")).Items
}

func TestATieInAPlayoffIsRememberedAsTheBracketHasIt(t *testing.T) {
	c := cup(start(t).Guest(), 2, JSON{})
	c.score(1, 1, 180, 180).OK()
	equal(t, "all time", c.allTime(""), "1 S1 0 titles 1/1, 2 S2 0 titles 0/1")
	equal(t, "the loser's place", *c.resultsOf("S2")[0].Place, 2)
}

func TestAFinalIsRememberedAfterItsSemiFinal(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C")
	c.schedule(JSON{"dates": []string{"2098-01-02"}})
	c.Post(c.season+"/playoff", JSON{"entrants": c.ids("A", "B", "C")}).OK()
	c.score(1, 1, 200, 150).OK()
	c.score(2, 1, 200, 150).OK()
	equal(t, "rounds, the newest first", view.Map(c.resultsOf("B"), func(m oapi.MemberMatch) int { return m.Round }), []int{2, 1})
}

func TestACupCountsOnceAsASeasonFromItsStart(t *testing.T) {
	c := cup(start(t).Guest(), 2, JSON{})
	seasons := func() int {
		return apitest.Read[oapi.MemberRecord](c.Get(c.league + "/members/" + c.member("S2").ID + "/record")).Career.Seasons
	}
	c.score(1, 1, 200, 150).OK()
	equal(t, "in play", seasons(), 1)
	c.finish()
	equal(t, "finished", seasons(), 1)
}

func TestAnExportHasAMembersPartInTheLeague(t *testing.T) {
	c, a, b, _, _ := reportingClub(start(t), "confirmed")
	c.report(a, 200, 190, 180).OK()
	c.answer(b, "confirm", JSON{}).OK()
	c.schedule(JSON{"dates": []string{"2098-01-02"}})
	a.Do(http.MethodPut, c.season+"/rounds/2/replies/"+c.member("A").ID, JSON{"coming": true}).OK()
	c.Post(c.season+"/adjustments", JSON{"member_id": c.member("A").ID, "points": 1, "reason": "Host"}).OK()
	mine := apitest.Read[oapi.Export](a.Get("/v1/me/export")).Memberships[0]
	equal(t, "exported", []any{mine.Results[0].Result.Score, mine.Seasons[0].Coming, mine.Seasons[0].Adjustments[0].Reason, len(mine.Seasons[0].Reports)},
		[]any{200, []int{2}, "Host", 3})

	a.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "replies once the account is deleted", len(c.round(2).Coming), 0)
	for _, path := range []string{c.season + "/rounds", c.season + "/adjustments", c.season + "/corrections", c.league + "/all-time"} {
		equal(t, "the name in "+path, bytes.Contains(c.Get(path).OK().Body, []byte(`"A"`)), false)
	}
}

func TestAWalkoverInAPlayoffIsRememberedAsAWinWithNoScore(t *testing.T) {
	c := cup(start(t).Guest(), 2, JSON{})
	c.withdraw("S2", true)
	equal(t, "all time", c.allTime(""), "1 S1 0 titles 1/1")
	career := apitest.Read[oapi.MemberRecord](c.Get(c.league + "/members/" + c.member("S1").ID + "/record")).Career
	equal(t, "no average, no rating", []any{len(career.Scores), career.Rating == nil}, []any{0, true})
	c.withdraw("S2", false)
	equal(t, "once the opponent is back", len(c.resultsOf("S1")), 0)
}
