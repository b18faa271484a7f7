package integration_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

func myTables(player *apitest.Client) []oapi.MyTable {
	return apitest.Read[oapi.MyTableList](player.Get("/v1/me/tables")).Tables
}

// sitsAt is a player's next tables, as "Winter 2/1 [Bob Cy]" for round 2 and table 1.
func sitsAt(player *apitest.Client) string {
	return strings.Join(view.Map(myTables(player), func(t oapi.MyTable) string {
		return fmt.Sprintf("%s %d/%s %v", t.League.SeasonName, *t.League.Round, *t.League.Table, view.Map(t.Opponents, func(o oapi.TableOpponent) string { return o.Name }))
	}), ", ")
}

func (c *club) editRound(number int, changes JSON) {
	c.Do(http.MethodPatch, fmt.Sprint(c.season, "/rounds/", number), changes).OK()
}

func dateIn(s *apitest.Service, days time.Duration) string {
	return s.Clock.Now().UTC().Add(days * day).Format(time.DateOnly)
}

// backdateDraw makes a round older. Its time is in its draw's id, which ignores the tests' clock.
func backdateDraw(s *apitest.Service, round int, age time.Duration) {
	id := ids.New()
	earlier := ids.First(time.Now().Add(-age))
	copy(id[:6], earlier[:])
	_, err := s.Store.Pool().Exec(s.Context(), "update rounds set draw_id = $1 where number = $2", id, round)
	s.Check(err)
}

func TestMyNextTableFollowsTheSeason(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy", "Dee", "Eve")
	ann := c.claim(s.Guest(), "Ann")
	equal(t, "before a draw", myTables(ann), []oapi.MyTable{})

	c.seat("Bob Cy", "Eve Ann Dee")
	c.seat("Ann Bob", "Cy Dee Eve")
	date := dateIn(s, 0)
	c.editRound(1, JSON{"date": date})
	tables := myTables(ann)
	first := tables[0]
	equal(t, "the first", sitsAt(ann), "Winter 1/2 [Eve Dee]")
	equal(t, "its details",
		[]any{"/v1/seasons/" + first.SeasonID, first.League.ID, first.League.Name, first.Date.String(), first.GameID == nil},
		[]any{c.season, c.League.ID, "Club", date, true})
	equal(t, "at home", apitest.Read[oapi.Home](ann.Get("/v1/home")).Mine.Tables.Tables, tables)
	equal(t, "an organiser who does not play", sitsAt(c.Client), "")

	c.enter(1, "2", "", map[string]int{"Eve": 200}).OK()
	equal(t, "another's result", sitsAt(ann), "Winter 1/2 [Eve Dee]")
	c.enter(1, "2", "", map[string]int{"Ann": 190}).OK()
	equal(t, "her own", sitsAt(ann), "Winter 2/1 [Bob]")
	c.reseat(2, "Ann Cy", "Bob Dee Eve").OK()
	equal(t, "reseated", sitsAt(ann), "Winter 2/1 [Cy]")
	c.withdraw("Ann", true)
	equal(t, "withdrawn", sitsAt(ann), "")
	c.withdraw("Ann", false)
	equal(t, "back", sitsAt(ann), "Winter 2/1 [Cy]")
	c.Do(http.MethodPut, c.table(2, "1", "void"), JSON{"voided": true, "reason": "no dice"}).OK()
	equal(t, "void", sitsAt(ann), "")
	c.claim(s.Guest(), "Bob")
	c.draw(JSON{"challenge": true, "present": c.ids("Ann", "Bob"), "closes_at": s.Clock.Now().Add(day)})
	equal(t, "a challenge", sitsAt(ann), "")
}

func TestMyNextTableStaysUntilItsGameOrSeriesEnds(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"match": "series"}, "Ann", "Bob")
	ann, bob := c.claim(s.Guest(), "Ann"), c.claim(s.Guest(), "Bob")
	id := c.draw(JSON{"online": c.ids("Ann", "Bob"), "date": dateIn(s, 0)}).Tables[0].GameID
	equal(t, "running", myTables(ann)[0].GameID, id)
	second := ann.Game(*apitest.Finish(ann.Game(*id), ann, bob).NextGameID)
	equal(t, "in the second game", myTables(ann)[0].GameID, id)
	apitest.FinishSeries(second, ann, bob)
	equal(t, "over", []string{sitsAt(ann), sitsAt(bob)}, []string{"", ""})

	c.draw(JSON{})
	c.load("", "round,player,game,score\n2,Ann,1,200\n2,Bob,1,190")
	equal(t, "one game typed of three", sitsAt(ann), "Winter 2/1 [Bob]")
}

func TestAForgottenTableDoesNotHideTheNext(t *testing.T) {
	s := start(t)
	c := newClub(s.RegisterFast("org"), nil, "Ann", "Bob")
	ann := c.claim(s.RegisterFast("ann"), "Ann")
	next := func(what string, round int) {
		t.Helper()
		want := fmt.Sprintf("Winter %d/1 [Bob]", round)
		if round == 0 {
			want = ""
		}
		equal(t, what, sitsAt(ann), want)
	}
	for range 5 {
		c.draw(JSON{})
	}
	backdateDraw(s, 1, 11*time.Hour)
	next("drawn on one night", 1)
	backdateDraw(s, 1, 13*time.Hour)
	next("drawn on an earlier night", 2)

	c.editRound(4, JSON{"date": dateIn(s, 30)})
	c.enter(4, "1", "", map[string]int{"Ann": 200}).OK()
	next("a result for a date to come", 2)
	c.enter(3, "1", "", map[string]int{"Bob": 200}).OK()
	next("another's later result", 2)
	c.enter(3, "1", "", map[string]int{"Ann": 200}).OK()
	next("her own later result", 5)

	backdateDraw(s, 5, 179*day)
	next("nearly half a year old", 5)
	backdateDraw(s, 5, 181*day)
	next("abandoned", 0)

	date := s.Clock.Now().Truncate(day).Add(day)
	c.editRound(5, JSON{"date": date.UTC().Format(time.DateOnly)})
	s.Clock.Set(date.Add(35 * time.Hour))
	next("still that date somewhere", 5)
	s.Clock.Set(date.Add(36 * time.Hour))
	next("over everywhere", 0)

	c.editRound(5, JSON{"closes_at": s.Clock.Now().Add(time.Hour)})
	next("open until its closing time", 5)
	s.Advance(2 * time.Hour)
	next("closed", 0)
}

func TestMyTablesComeByDateAndAtMostTwenty(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob")
	other := newClub(s.Guest(), JSON{"name": "Other"}, "Annie", "Cy")
	ann := other.claim(c.claim(s.Guest(), "Ann"), "Annie")
	c.draw(JSON{"date": dateIn(s, 2)})
	other.draw(JSON{"date": dateIn(s, 9)})
	c.newSeason(JSON{"name": "Undated"})
	c.draw(JSON{})
	equal(t, "by date", sitsAt(ann), "Winter 1/1 [Bob], Other 1/1 [Cy], Undated 1/1 [Bob]")

	for range 18 {
		c.newSeason(JSON{"name": uuid.NewString()})
		c.draw(JSON{})
	}
	tables := myTables(ann)
	equal(t, "without the oldest season", []any{len(tables), tables[0].League.SeasonName}, []any{20, "Other"})
}

// BenchmarkHome times a member's home against a stranger's. In the worst case, every round is current.
func BenchmarkHome(b *testing.B) {
	for _, size := range []struct {
		name            string
		members, rounds int
		dated           bool
	}{{"club", 40, 30, false}, {"large", 1000, 50, true}, {"large-undated", 1000, 50, false}} {
		b.Run(size.name, func(b *testing.B) {
			s := apitest.Start(b)
			c := newClub(s.Guest(), nil, "Ann")
			readers := map[string]*apitest.Client{"ms-member": c.claim(s.Guest(), "Ann"), "ms-stranger": s.Guest()}
			file := []string{"round,table,player,score"}
			for i := range size.rounds * size.members {
				name := fmt.Sprint("Member ", i%size.members)
				if i%size.members == size.members/2 {
					name = "Ann"
				}
				file = append(file, fmt.Sprintf("%d,%d,%s,200", 1+i/size.members, 1+i%size.members/4, name))
			}
			c.load("", strings.Join(file, "\n"))
			for round := 1; size.dated && round <= size.rounds; round++ {
				c.editRound(round, JSON{"date": dateIn(s, -7)})
			}
			c.draw(JSON{})

			times := map[string][]float64{}
			for b.Loop() {
				for name, reader := range readers {
					times[name] = append(times[name], reader.Measure(http.MethodGet, "/v1/home", nil))
				}
			}
			for name, seconds := range times {
				slices.Sort(seconds)
				b.ReportMetric(1000*seconds[len(seconds)/2], name)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func TestMyByeLastsUntilItsRoundIsComplete(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B", "C")
	sitsOut := func() []int {
		byes := apitest.Read[oapi.MyTableList](players[0].Get("/v1/me/tables")).Byes
		return view.Map(byes, func(bye oapi.MyBye) int { return *bye.League.Round })
	}
	c.Post(c.season+"/round-robin", JSON{"double": true}).OK()
	for round := 1; round <= 6; round++ {
		if slices.Contains(c.round(round).Byes, c.member("A").ID) {
			equal(t, "the next bye", sitsOut(), []int{round})
		}
		c.score(round, 1, 200, 150).OK()
	}
	equal(t, "at the end", sitsOut(), []int{})
}
