package competition_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/history"
)

// checkReports wants a report to be whole, and every step of it in the log. Its totals may come to count only by another's word, or by trust.
func checkReports(before *competition.Season, c *competition.Change) error {
	for _, r := range c.Season.Rounds {
		for _, t := range r.Tables {
			for _, seat := range t.Seats {
				if t.Report == nil && seat.Proposed != nil || t.Report != nil && (t.ScoredByGames() || !seat.AsReported().Complete()) ||
					t.Report != nil && t.Report.Status == competition.ReportCounted && seat.AsReported() != seat.Result {
					return fmt.Errorf("table %s of round %d has the report %+v, and a seat %+v", t.Label, r.Number, t.Report, seat)
				}
			}
			_, was, err := before.Table(competition.TableRef{Round: r.Number, Label: t.Label})
			if err == nil && t.Report != nil && t.Report != was.Report {
				if err := checkStep(c, was.Report, t.Report); err != nil {
					return fmt.Errorf("table %s of round %d went from %+v to %+v: %w", t.Label, r.Number, was.Report, t.Report, err)
				}
			}
		}
	}
	return nil
}

func checkStep(c *competition.Change, was, now *competition.Report) error {
	if len(c.Log) == 0 {
		return errors.New("nothing was logged")
	}
	step := c.Log[0]
	switch {
	case now.Status != competition.ReportCounted:
	case now.By == uuid.Nil:
		return errors.New("a report by code counts without an organiser")
	case step.Action == competition.Reported && (c.Season.SelfReporting != competition.ReportingTrusted || was != nil && was.Objector != uuid.Nil):
		return errors.New("it counts at once")
	case step.Action == competition.Reported && step.Old.Value().Complete() && (was.By != now.By || was.Status != competition.ReportCounted):
		return errors.New("it replaces another player's totals at once")
	case step.Action == competition.Confirmed && (step.By == now.By || was.Status == competition.ReportDisputed):
		return errors.New("it was confirmed by its author, or by a player after a dispute")
	}
	return nil
}

// byPlace orders the members of a playoff's table by their results, and then by seed.
func byPlace(s *competition.Season, t *competition.Table) (members []uuid.UUID) {
	merit := func(seat competition.Seat) int {
		switch {
		case seat.Status == competition.NoShow:
			return -100
		case seat.LeftAt > 0:
			return seat.LeftAt - 100
		}
		return seat.Total()
	}
	for _, seat := range slices.SortedFunc(slices.Values(t.Seats), func(a, b competition.Seat) int {
		return cmp.Or(merit(b)-merit(a), slices.Index(s.Playoff.Seeds, a.Member)-slices.Index(s.Playoff.Seeds, b.Member))
	}) {
		members = append(members, seat.Member)
	}
	return members
}

// checkPlayoff wants the seeds in a playoff's first round, and in each later one only those who earned their place.
// A round that is complete has a next one, with all of those, unless it is the final.
func checkPlayoff(s *competition.Season) error {
	rounds := slices.DeleteFunc(slices.Clone(s.Rounds), func(r *competition.Round) bool { return !r.InPlayoff() })
	if s.Playoff == nil {
		if len(rounds) > 0 {
			return errors.New("there are playoff rounds, and no playoff")
		}
		return nil
	}
	due, allKnown, stages := s.Playoff.Seeds, true, len(s.Bracket(true).Rounds)
	for i, r := range rounds {
		placed := slices.Concat(append(groupsOf(r), r.Byes)...)
		undeserved := slices.ContainsFunc(placed, func(member uuid.UUID) bool { return !slices.Contains(due, member) })
		if r.Stage != i+1 || undeserved || allKnown && len(placed) != len(due) {
			return fmt.Errorf("round %d of the playoff has %d members, and %d are due", r.Stage, len(placed), len(due))
		}
		goOn := s.Playoff.Advance
		if goOn*len(r.Tables) >= len(placed) {
			goOn = 1
		}
		if s.Playoff.ThirdPlace && r.Stage == stages-1 {
			goOn = 2
		}
		due = slices.Clone(r.Byes)
		for _, t := range r.Tables {
			if allKnown = allKnown && t.Counts(); t.Counts() {
				due = append(due, byPlace(s, t)[:goOn]...)
			}
		}
	}
	if allKnown && len(rounds) != stages {
		return fmt.Errorf("round %d of the playoff is complete, and has no next", len(rounds))
	}
	return nil
}

// checkFinalRanking wants a finished season's ranks to stay as they are, with its champions first.
func checkFinalRanking(before, after *competition.Season) error {
	if !after.Finished() {
		return nil
	}
	ranking := after.Ranking()
	for i, placing := range ranking {
		twice := slices.ContainsFunc(ranking[:i], func(other competition.Placing) bool { return other.Who == placing.Who })
		if twice || placing.Rank == 1 != slices.Contains(after.Champions, placing.Who.ID) {
			return fmt.Errorf("%s has rank %d, twice or with the champions %v", placing.Who.Name, placing.Rank, after.Champions)
		}
	}
	if p := after.Playoff; p != nil && (len(ranking) < len(p.Seeds) || ranking[0].Who.ID != after.Bracket(true).Winner()) {
		return errors.New("the final ranking does not begin with the playoff")
	}
	if !before.Finished() {
		return nil
	}
	for _, was := range before.Ranking() {
		same := func(p competition.Placing) bool {
			merged := after.Roster.Member(was.Who.ID).MergedInto == p.Who.ID || before.Roster.Member(p.Who.ID).MergedInto == was.Who.ID
			return p.Rank == was.Rank && (p.Who.ID == was.Who.ID || merged)
		}
		if !slices.ContainsFunc(ranking, same) {
			return fmt.Errorf("%s no longer has the final rank %d", was.Who.Name, was.Rank)
		}
	}
	return nil
}

// checkHistory wants each career to have just the matches that count, and two members to agree on who beat whom.
func checkHistory(s *competition.Season) error {
	h, played := history.Of(s.Roster, []*competition.Season{s}), map[uuid.UUID]int{}
	for _, r := range s.Rounds {
		for _, t := range r.Tables {
			for _, seat := range t.Occupied() {
				if t.Counts() && !r.HeldBack() && seat.Status != competition.NoShow {
					played[seat.Member]++
				}
			}
		}
	}
	for _, m := range s.Roster.Current() {
		career := h.Career(m.ID)
		if career.Played != played[m.ID] || career.Titles == 1 != slices.Contains(s.Champions, m.ID) {
			return fmt.Errorf("%s has played %d matches, and has the career %+v", m.Name, played[m.ID], career)
		}
		for _, own := range career.HeadToHead() {
			mirrored := history.Rivalry{Opponent: m, Wins: own.Losses, Draws: own.Draws, Losses: own.Wins}
			if !slices.ContainsFunc(h.Career(own.Opponent.ID).HeadToHead(), func(other *history.Rivalry) bool { return *other == mirrored }) {
				return fmt.Errorf("%s and %s disagree on %+v", m.Name, own.Opponent.Name, own)
			}
		}
	}
	return nil
}

// checkDeleted wants a change to list the members who are gone, and their going to cost no result.
func checkDeleted(before *competition.Season, c *competition.RosterChange) error {
	for _, m := range before.Roster.Members {
		if gone := c.Roster.Member(m.ID) == nil; gone != slices.Contains(c.Deleted, m.ID) {
			return fmt.Errorf("whether %s is deleted differs from the change's list", m.Name)
		}
	}
	if after := c.Seasons[0].Season; len(c.Deleted) > 0 && len(resultsOf(after)) != len(resultsOf(before)) {
		return fmt.Errorf("deleting %s changed the results", c.Member.Name)
	}
	return nil
}
