package integration_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

// night is one table's scores, by name.
type night struct {
	round  int
	scores map[string]int
}

// plainStandings works the default standings out by hand, in sixtieths of a point.
func plainStandings(nights []night, after int) (lines []string) {
	type row struct {
		name                              string
		played, wins, points, total, best int
		key                               []int
	}
	rows := map[string]*row{}
	met, halves := map[[2]string]int{}, map[[2]string]int{}
	for _, n := range nights {
		for name, score := range n.scores {
			if n.round > after {
				continue
			}
			r := cmp.Or(rows[name], &row{name: name})
			beaten, won := 0, 1
			for other, theirs := range n.scores {
				if other != name {
					beaten += 1 + cmp.Compare(score, theirs)
					halves[[2]string{name, other}] += 1 + cmp.Compare(score, theirs)
					met[[2]string{name, other}]++
				}
				if theirs > score {
					won = 0
				}
			}
			r.played, r.wins, r.points = r.played+1, r.wins+won, r.points+180*beaten/(len(n.scores)-1)
			r.total, r.best, rows[name] = r.total+score, max(r.best, score), r
		}
	}
	for _, r := range rows {
		headToHead, meetings := 0, map[int]bool{}
		for _, a := range rows {
			for _, b := range rows {
				if pair := [2]string{a.name, b.name}; a != b && a.points == r.points && b.points == r.points {
					meetings[met[pair]] = true
					if a == r {
						headToHead += halves[pair]
					}
				}
			}
		}
		if len(meetings) > 1 {
			headToHead = 0
		}
		r.key = []int{r.points, headToHead, r.wins, r.total, r.best}
	}
	for _, r := range rows {
		rank := 1
		for _, other := range rows {
			rank += max(0, slices.Compare(other.key, r.key))
		}
		lines = append(lines,
			fmt.Sprintf("%02d %s %d %d %.2f %d %d", rank, r.name, r.played, r.wins, float64(r.points)/60, r.total, r.best))
	}
	slices.Sort(lines)
	return lines
}

func TestAClubRunsAWholeSeason(t *testing.T) {
	s := start(t)
	random := rand.New(rand.NewPCG(5, 0))
	c := newClub(s.RegisterFast("organiser"), nil)
	roster := "Club roster\r\n\r\nNom;Téléphone\r\n"
	var everyone []string
	for i := range 24 {
		everyone = append(everyone, fmt.Sprintf("Joueur é%02d", i))
		roster += everyone[i] + ";555\r\n"
	}
	equal(t, "roster", apitest.Read[oapi.ImportReport](c.Post(c.league+"/imports", roster)).MembersAdded, everyone)
	accounts := map[string]*apitest.Client{}
	for i, name := range everyone[:6] {
		accounts[name] = c.claim(s.RegisterFast(fmt.Sprint("member", i)), name)
	}

	var nights []night
	var typo night
	leaver, online := everyone[20], 0
	for week := 1; week <= 10; week++ {
		if week == 8 {
			seat := c.round(2).Tables[0].Seats[0]
			typo.scores[seat.Name] += 100
			c.enter(2, "1", "misread", map[string]int{seat.Name: typo.scores[seat.Name]}).OK()
			c.Do(http.MethodPatch, c.league+"/members/"+c.member(leaver).ID, JSON{"withdrawn": true}).OK()
		}
		absent := []string{everyone[week%6], everyone[(week+1)%6]}
		round := c.draw(JSON{"online": c.ids(absent...), "closes_at": s.Clock.Now().Add(6 * 24 * time.Hour)})
		file, seated := "Ronde;Table;Joueur;Pointage\n", 0
		for _, table := range round.Tables {
			n := night{week, map[string]int{}}
			nights, seated = append(nights, n), seated+len(table.Seats)
			if table.GameID != nil {
				players := []*apitest.Client{accounts[absent[0]], accounts[absent[1]]}
				for i, seat := range apitest.Finish(players[0].Game(*table.GameID), players...).Seats {
					n.scores[table.Seats[i].Name] = seat.Total
				}
				online++
				continue
			}
			if size := len(table.Seats); size != 3 && size != 4 {
				t.Errorf("week %d has a table of %d", week, size)
			}
			for _, seat := range table.Seats {
				n.scores[seat.Name] = 150 + 10*random.IntN(8) // coarse, for many ties
				file += fmt.Sprintf("%d;%s;%s;%d,0\n", week, table.Table, strings.ToUpper(seat.Name), n.scores[seat.Name])
			}
			if week%2 == 0 {
				c.enter(week, table.Table, "", n.scores).OK()
			}
			if week == 2 && table.Table == "1" {
				typo = n
			}
		}
		if week%2 == 1 {
			c.load("", file)
		}
		equal(t, "seated and complete", []any{seated, c.round(week).Complete}, []any{24 - week/8, true})
		s.Advance(7 * 24 * time.Hour)
	}

	for after := 1; after <= 10; after++ {
		previous := map[string]int{}
		for _, line := range plainStandings(nights, after-1) {
			previous[line[3:3+len(leaver)]], _ = strconv.Atoi(line[:2])
		}
		equal(t, fmt.Sprint("after round ", after), view.Map(c.standings(fmt.Sprint("&after_round=", after)), func(r oapi.StandingRow) string {
			if after > 1 {
				equal(t, "movement", *r.Movement, previous[r.Name]-r.Rank)
			}
			return fmt.Sprintf("%02d %s %d %d %.2f %d %d", r.Rank, r.Name, r.Played, r.Wins, r.Points, r.TotalScore, r.BestScore)
		}), plainStandings(nights, after))
	}
	onBoards := 0
	for _, row := range board(s.Client, "valyum/simple/best").Items {
		onBoards += row.Games
	}
	equal(t, "only online games reach the boards", onBoards, 2*online)
	equal(t, "log", len(c.log()), 1)
}
