package integration_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/account"
)

func TestReseatingKeepsAVoidTableAndTypedScores(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D", "E", "F", "G")
	c.seat("A B", "C D", "E F")
	c.enter(1, "1", "", map[string]int{"A": 200, "B": 150}).OK()
	c.void("1")
	c.reseat(1, "A B", "C E", "D F").OK()
	equal(t, "listed again", c.seating(1), "1 (void): A 200, B 150 | 2: C, E | 3: F, D")
	c.reseat(1, "C D", "E F").OK()
	equal(t, "left out", c.seating(1), "1 (void): A 200, B 150 | 2: C, D | 3: F, E")

	c.enter(1, "2", "", map[string]int{"C": 160, "D": 210}).OK()
	c.reseat(1, "C D G", "E F").OK()
	equal(t, "a forgotten player", c.seating(1), "1 (void): A 200, B 150 | 2: C 160, D 210, G | 3: F, E")
}

func TestResultsThatGoWithAVoidTableAreLogged(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D")
	c.seat("A B", "C D")
	c.enter(1, "1", "", map[string]int{"A": 200, "B": 150}).OK()
	c.enter(1, "2", "", map[string]int{"C": 160, "D": 210}).OK()
	c.void("1")
	c.void("2")
	c.reseat(1, "A C").OK()
	var removed []string
	for _, l := range apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season + "/corrections")).Items {
		if l.Action == "removed" {
			removed = append(removed, fmt.Sprint(l.Name, " ", l.Old.Score))
		}
	}
	equal(t, "removed", removed, []string{"D 210", "C 160", "B 150", "A 200"})
}

func TestDissolvingATableLeavesTheOthersAsPrinted(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D", "E", "F")
	c.seat("A B", "D C", "F E")
	c.reseat(1, "A C D", "E F").OK()
	equal(t, "seating", c.seating(1), "2: D, C, A | 3: F, E")
	c.reseat(1, "F A", "E D", "C B").OK()
	equal(t, "a wholly new seating is taken as listed", c.seating(1), "1: C, B | 2: F, A | 3: E, D")
}

func TestAMemberWhoComesBackHasTheirFixtures(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D", "E")
	c.Post(c.season+"/round-robin", nil).OK()
	before := c.fixtures()
	c.withdraw("A", true)
	c.withdraw("B", true)
	if away := c.fixtures(); strings.ContainsAny(away, "AB") {
		t.Errorf("while withdrawn: %s", away)
	}
	c.withdraw("A", false)
	c.withdraw("B", false)
	equal(t, "fixtures", c.fixtures(), before)
}

func TestWithdrawingFromATableThatHasBegunIsANoShow(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B")
	c.seat("A B")
	c.enter(1, "1", "", map[string]int{"A": 200}).OK()
	c.withdraw("B", true)
	equal(t, "a loss", c.summary(""), "A 6/200, B 0/0")
	c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"no_shows": "ignore"}}).OK()
	equal(t, "ignored", c.summary(""), "")
	c.withdraw("B", false)
	equal(t, "back", c.seating(1), "1: A 200, B")
}

func TestAMergeCanBeUndone(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Jon", "John", "C", "D", "E")
	c.Post(c.season+"/round-robin", nil).OK()
	before, jon := c.fixtures(), c.member("Jon")
	c.merge("Jon", "John").OK()
	for number := 1; number <= 5; number++ {
		if seating := c.seating(number); strings.Count(seating, "John") != 1 {
			t.Errorf("round %d is %s", number, seating)
		}
	}
	for range 2 {
		c.Post(c.league+"/members/"+jon.ID+"/unmerge", nil).OK()
	}
	equal(t, "undone", []any{c.fixtures(), c.member("Jon").ID}, []any{before, jon.ID})
}

func TestAMergeFreesTheName(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	file := "round,player,score\n1,Jon,200\n1,Bob,150\n"
	c.load("", file+"2,John,210\n2,Bob,220\n")
	c.merge("Jon", "John").OK()
	c.Post(c.league+"/members", JSON{"name": "Jon"}).OK()
	equal(t, "the old file means whoever sat in that round", c.load("", file).Unchanged, 2)
}

func TestMergingASpellingThatWasANoShow(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	c.load("", "round,table,player,score\n1,1,John,200\n1,1,Bob,150\n1,2,Jon,no show\n1,2,Cy,180\n")
	c.merge("Jon", "John").OK()
	equal(t, "Cy keeps the win", []string{c.seating(1), c.summary("")},
		[]string{"1: John 200, Bob 150 | 2: Cy 180", "John 6/200, Cy 6/180, Bob 0/150"})
	equal(t, "empty seats", c.round(1).Tables[1].EmptySeats, 1)
}

func TestADeletedAccountLeavesNoSeatAndNoName(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Hélène", "Helene", "Bob", "Cy")
	c.load("", "round,player,score\n1,Helene,200\n1,Bob,150\n")
	c.enter(1, "1", "misread", map[string]int{"Helene": 201}).OK()
	player, id := c.claim(s.Guest(), "Hélène"), c.member("Hélène").ID
	c.merge("Helene", "Hélène").OK()
	c.Post(c.season+"/round-robin", nil).OK()
	player.Do(http.MethodDelete, "/v1/me", nil).OK()
	for _, path := range []string{c.season + "/corrections", c.season + "/rounds", c.league + "/members"} {
		if body := string(c.Get(path).OK().Body); strings.Contains(body, "Helene") || strings.Contains(body, "Hélène") {
			t.Errorf("%s still has the name: %s", path, body)
		}
	}
	for number := 2; number <= 4; number++ {
		equal(t, "seated", strings.Contains(string(c.Get(fmt.Sprint(c.season, "/rounds/", number)).Body), id), false)
	}
	equal(t, "their result stays", c.standings("")[0].TotalScore, 201)
}

func TestABannedPlayerIsOutUntilTheBanIsLifted(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob")
	c.claim(s.Guest(), "Ann")
	bob := c.claim(s.RegisterFast("bob"), "Bob")
	c.seat("Ann Bob")
	ban := func(banned bool) {
		_, err := s.App.Moderation.AsOperator().EditPlayer(t.Context(), bob.ID, account.AdminEdit{Banned: &banned})
		s.Check(err)
	}
	ban(true)
	c.Post(c.season+"/rounds/1/games", nil).OK()
	equal(t, "banned", c.seating(1), "bye: Ann")
	c.Post(c.season+"/rounds", JSON{"online": c.ids("Ann", "Bob")}).Refused("league_conflict")
	c.Do(http.MethodPatch, c.league+"/members/"+c.member("Bob").ID, JSON{"withdrawn": false}).Refused("league_conflict")
	ban(false)
	equal(t, "lifted", c.seating(1), "1: Ann, Bob")
}

func TestNamesakes(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Marie Roy", "Bob")
	c.seat("Bob Marie_Roy")
	c.Post(c.league+"/members", JSON{"name": "marie roy"}).Refused("name_taken")
	c.Post(c.league+"/members", JSON{"name": "Marie Roy", "namesake": true}).OK()
	c.Post(c.league+"/members", JSON{"name": "Marie Roy"}).Refused("name_taken")
	c.Post(c.league+"/members", JSON{"name": "Marie Roy", "namesake": true}).OK()
	var names []string
	for _, m := range c.members() {
		names = append(names, m.Name)
	}
	slices.Sort(names)
	equal(t, "names", names, []string{"Bob", "Marie Roy (1)", "Marie Roy (2)", "Marie Roy (3)"})

	c.load("", "round,player,score\n1,Marie Roy,200\n1,Bob,150\n2,Marie Roy (2),210\n2,Bob,150\n")
	equal(t, "told apart", c.summary(""), "Marie Roy (2) 6/210, Marie Roy (1) 6/200, Bob 0/300")
	refusal := c.Post(c.season+"/imports?add_members=true", "round,player,score\n3,Marie Roy,200\n3,Bob,150\n")
	equal(t, refusal.String(), strings.Contains(refusal.Problem().Detail, "Marie Roy (1), Marie Roy (2) or Marie Roy (3)"), true)
}

func TestAnUnmergeLeavesAloneANewTableWithTheOldLabel(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "D", "E")
	c.load("", "round,table,player,score\n1,1,John,200\n1,1,Bob,150\n1,2,Jon,no show\n1,2,Cy,180\n")
	jon := c.member("Jon").ID
	c.merge("Jon", "John").OK()
	c.load("", "round,table,player,score\n1,1,Cy,180\n")
	equal(t, "a table of nobody", c.seating(1), "1: John 200, Bob 150, Cy 180")
	c.reseat(1, "John Bob Cy", "D E").OK()
	c.enter(1, "2", "", map[string]int{"D": 200, "E": 150}).OK()
	c.Post(c.league+"/members/"+jon+"/unmerge", nil).OK()
	equal(t, "unmerged", c.seating(1), "1: John 200, Bob 150, Cy 180 | 2: D 200, E 150")
}

func TestAMergeSeatsNobodyWhoHasWithdrawn(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Jon", "John", "Bob")
	c.seat("Jon Bob")
	c.withdraw("John", true)
	c.merge("Jon", "John").OK()
	equal(t, "merged", c.seating(1), "bye: Bob")
	c.withdraw("John", false)
	equal(t, "back", c.seating(1), "1: John, Bob")
}

func TestNewOpponentsAreNeverSeatedAtAVoidTable(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D")
	c.seat("A B", "C D")
	c.void("1")
	c.reseat(1, "A C", "B D").OK()
	equal(t, "seating", c.seating(1), "1: B, D | 2: C, A")
}

func TestOnlyALeaguesOwnMembersCanBeSeated(t *testing.T) {
	s := start(t)
	c, other := newClub(s.Guest(), nil, "A", "B"), newClub(s.Guest(), nil, "C")
	c.seat("A B")
	c.Do(http.MethodPut, c.season+"/rounds/1/seating", JSON{"tables": [][]string{append(c.ids("A"), other.ids("C")...)}}).
		RefusedAt("invalid_value", "tables[1]")
}

func TestTheLogsReasonForAMergeIsInNoLanguage(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Elodie", "Élodie Côté", "Ben")
	c.seat("Elodie Ben")
	c.enter(1, "1", "", map[string]int{"Elodie": 200, "Ben": 150}).OK()
	from, into := c.member("Elodie"), c.member("Élodie Côté")
	members := "/v1/leagues/" + from.LeagueID + "/members/"
	c.Post(members+from.ID+"/merge", JSON{"into": into.ID}).OK()
	c.Post(members+from.ID+"/unmerge", nil).OK()
	log := apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season + "/corrections")).Items
	equal(t, "reasons", []string{log[1].Reason, log[0].Reason}, []string{"Elodie = Élodie Côté", "Elodie ≠ Élodie Côté"})
}
