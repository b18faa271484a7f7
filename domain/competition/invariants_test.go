package competition_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/standings"
)

var by = competition.Actor{Player: uuid.UUID{0: 1}, At: gametest.Noon}

func newSeason(t *testing.T, members ...string) *competition.Season {
	roster := competition.NewRoster(nil)
	for _, name := range members {
		c, err := roster.Add(name, false)
		if err != nil {
			t.Fatal(err)
		}
		roster = c.Roster
	}
	settings := competition.Settings{Name: "Winter", Ruleset: "valyum", Variant: "simple", Scoring: standings.Default()}
	return &competition.Season{Settings: settings, Roster: roster}
}

func scored(points int) (r competition.Result) {
	r.Scores[0] = competition.Score{Points: points, Known: true}
	return r
}

// fixtures spells out each round. Tables and byes are sorted, and with anySeating the labels and the order of seats are left out.
func fixtures(s *competition.Season, anySeating bool) string {
	var rounds []string
	for _, r := range s.Rounds {
		var places []string
		for _, t := range r.Tables {
			places = append(places, describeTable(s, t, anySeating))
		}
		for _, member := range r.Byes {
			places = append(places, "bye "+s.Roster.Member(member).Name)
		}
		slices.Sort(places)
		rounds = append(rounds, fmt.Sprintf("%d: %s", r.Number, strings.Join(places, " | ")))
	}
	return strings.Join(rounds, "\n")
}

func describeTable(s *competition.Season, t *competition.Table, anySeating bool) string {
	var seats []string
	for _, seat := range t.Seats {
		text := "(empty)"
		if !seat.Empty() {
			text = s.Roster.Member(seat.Member).Name
		}
		if seat.HasResult() {
			text += fmt.Sprint(" ", seat.Total(), seat.Status)
		}
		seats = append(seats, text)
	}
	label := t.Label
	if anySeating {
		slices.Sort(seats)
		label = ""
	}
	switch {
	case t.Voided:
		label += " void"
	case t.ScoredByGames():
		label += " game"
	}
	return fmt.Sprintf("[%s] %s", label, strings.Join(seats, ", "))
}

// table spells out the standings.
func table(s *competition.Season) (text string) {
	computed, _ := s.Standings(0, false)
	for _, row := range computed.Rows {
		text += fmt.Sprintf("\n%d %s %d %s %d", row.Rank, row.Who.Name, row.Played, row.Points, row.TotalScore)
	}
	return text
}

// stored copies everything that a store keeps of a season into values that == can compare.
func stored(s *competition.Season) (values []any) {
	for _, m := range s.Roster.Members {
		values = append(values, m.ID, m.Name, strings.Join(m.Aliases, "\n"), m.Player, m.ClaimCode, m.Withdrawn, m.Banned,
			m.FormerPlayer, m.Removed, m.MergedInto, m.PassedPlayer)
	}
	values = appendEach(appendEach(append(values, s.Playoff, s.FinishedAt), s.Champions), s.Adjustments)
	for _, r := range s.Rounds {
		values = appendEach(append(values, r.Number, r.Stage, r.DrawID, r.Date, r.Meeting, r.ClosesAt, r.Closed, r.Held), r.Replies)
		values = appendEach(appendEach(appendEach(values, r.Byes), r.Vacancies), r.Merges)
		for _, t := range r.Tables {
			values = appendEach(append(values, t.Label, t.GameID, t.ChallengeID, t.Running, t.Voided, t.Report), t.Seats)
		}
	}
	return values
}

func appendEach[T comparable](values []any, list []T) []any {
	for _, item := range list {
		values = append(values, item)
	}
	return values
}

// checkPlaces wants each member to have at most one seat or bye in a round, and each table a label of its own.
func checkPlaces(s *competition.Season) error {
	for _, r := range s.Rounds {
		placed, labels, vacant := slices.Concat(append(groupsOf(r), r.Byes)...), map[string]bool{}, map[uuid.UUID]bool{}
		for i, member := range placed {
			if m := s.Roster.Member(member); slices.Index(placed, member) < i || !current(m) {
				return fmt.Errorf("round %d has %s twice, or after they were merged away", r.Number, m.Name)
			}
		}
		for _, t := range r.Tables {
			if labels[t.Label] || len(t.Seats) == 0 {
				return fmt.Errorf("round %d has table %s twice, or without seats", r.Number, t.Label)
			}
			labels[t.Label] = true
		}
		for _, reply := range r.Replies {
			if m := s.Roster.Member(reply.Member); !m.Active() {
				return fmt.Errorf("round %d has a reply from %s, who is not active", r.Number, m.Name)
			}
		}
		for _, v := range r.Vacancies {
			if vacant[v.Member] {
				return fmt.Errorf("round %d has two vacancies for %s", r.Number, s.Roster.Member(v.Member).Name)
			}
			vacant[v.Member] = true
		}
	}
	return nil
}

// storedResult is a result with everything that says how it counts.
type storedResult struct {
	round  int
	table  string
	voided bool
	member uuid.UUID
	result competition.Result
}

func resultsOf(s *competition.Season) map[storedResult]bool {
	results := map[storedResult]bool{}
	for _, r := range s.Rounds {
		for _, t := range r.Tables {
			for _, seat := range t.Occupied() {
				if seat.HasResult() {
					results[storedResult{r.Number, t.Label, t.Voided, seat.Member, seat.Result}] = true
				}
			}
		}
	}
	return results
}

// checkLog wants a log entry with the old value for each result that has gone, changed, moved or been voided.
func checkLog(before *competition.Season, c *competition.Change) error {
	after := resultsOf(c.Season)
	for old := range resultsOf(before) {
		logged := slices.ContainsFunc(c.Log, func(l competition.Correction) bool {
			passedOn := l.Action == competition.Merged || l.Action == competition.Unmerged // and so logged under its new member
			return l.Round == old.round && l.Old.Value() == old.result && (l.Member == old.member || passedOn && l.Table == old.table)
		})
		if !after[old] && !logged {
			return fmt.Errorf("the result of %s in round %d is gone, and the log has %+v", before.Roster.Member(old.member).Name, old.round, c.Log)
		}
	}
	return nil
}

// checkPoints wants each member to have played as many regular matches as count for them, and no more points than those and their byes can give.
func checkPoints(s *competition.Season) error {
	const mostPerMatch = 6
	played, byes := map[uuid.UUID]int{}, map[uuid.UUID]float64{}
	for _, r := range s.Rounds {
		if r.InPlayoff() {
			continue
		}
		for _, member := range r.Byes {
			byes[member] += s.Scoring.ByePoints
		}
		for _, t := range r.Tables {
			for _, seat := range t.Occupied() {
				if !t.Voided && t.Complete() && seat.Scores[0].Known {
					played[seat.Member]++
				}
			}
		}
	}
	computed, _ := s.Standings(0, true)
	for _, row := range computed.Rows {
		points, _ := new(big.Rat).Sub(row.Points, row.Adjustment).Float64()
		if row.Played > played[row.Member] || points > float64(mostPerMatch*row.Played)+byes[row.Member] {
			return fmt.Errorf("%s has %v points from %d matches, and has played %d", row.Who.Name, points, row.Played, played[row.Member])
		}
	}
	return nil
}

// checkNoResultWithoutAThrow wants everyone who never threw in a game that was closed or played out to be a no-show.
func checkNoResultWithoutAThrow(s *competition.Season, ref competition.TableRef, g *game.Game) error {
	if g.RealDice {
		return nil
	}
	_, t, err := s.Table(ref)
	for i := 0; err == nil && i < len(g.Seats); i++ {
		if seat := t.Seats[i]; !g.Seats[i].Threw && !seat.Corrected && seat.Status != competition.NoShow {
			err = fmt.Errorf("seat %d never threw, and has %+v", i, seat.Result)
		}
	}
	return err
}

// checkChange wants a store that saves only what a change lists to end up with the season after it.
func checkChange(before *competition.Season, c *competition.Change) error {
	members, rounds := slices.Clone(before.Roster.Members), slices.Clone(before.Rounds)
	for _, m := range c.Members {
		if i := slices.IndexFunc(members, func(other *competition.Member) bool { return other.ID == m.ID }); i >= 0 {
			members[i] = m
		} else {
			members = append(members, m)
		}
	}
	for _, changed := range c.Rounds {
		rounds = slices.DeleteFunc(rounds, func(r *competition.Round) bool { return r == changed.Before })
		if changed.After != nil {
			rounds = append(rounds, changed.After)
		}
	}
	slices.SortFunc(rounds, func(a, b *competition.Round) int { return a.Number - b.Number })
	members = slices.DeleteFunc(members, func(m *competition.Member) bool { return c.Season.Roster.Member(m.ID) == nil }) // see checkDeleted
	saved := &competition.Season{Settings: before.Settings, Roster: competition.NewRoster(members), Rounds: rounds, Adjustments: before.Adjustments}
	if c.SettingsChanged {
		saved.Settings = c.Season.Settings
	}
	if c.AdjustmentsChanged {
		saved.Adjustments = c.Season.Adjustments
	}
	if !slices.Equal(stored(saved), stored(c.Season)) {
		return fmt.Errorf("the change lists only %+v and %+v", c.Members, c.Rounds)
	}
	return nil
}
