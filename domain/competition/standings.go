package competition

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/standings"
)

// Standings is a season's table.
type Standings struct {
	Rows      []Standing
	LastRound int // the last one that counts, or 0
}

// Standing is one line of a season's table.
type Standing struct {
	*standings.Row
	Who          *Member
	PreviousRank int // before the last round that counts; 0 if they had none
}

// Standings returns the table after a round, or after all if that is 0.
func (s *Season) Standings(after int, withHeld bool) (Standings, error) {
	if _, exists := s.position(after); after != 0 && !exists {
		return Standings{}, fault.InvalidValue.At("after_round", "the season has no round %d", after)
	}
	matches := s.matches(cmp.Or(after, MaxRound), withHeld)
	if len(matches) == 0 {
		return Standings{}, nil
	}
	table := Standings{LastRound: matches[len(matches)-1].Round}
	previous := s.ranks(table.LastRound-1, withHeld)
	sortKeys := map[uuid.UUID]string{}
	for _, row := range standings.Compute(s.Scoring, standings.Record{Matches: matches}) {
		who := s.Roster.Member(row.Member)
		table.Rows = append(table.Rows, Standing{Row: row, Who: who, PreviousRank: previous[row.Member]})
		if row.DecidedBy == standings.Shared {
			sortKeys[row.Member] = names.Plain(who.Name)
		}
	}
	slices.SortStableFunc(table.Rows, func(a, b Standing) int {
		return cmp.Or(a.Rank-b.Rank, cmp.Compare(sortKeys[a.Member], sortKeys[b.Member]))
	})
	return table, nil
}

func (s *Season) ranks(after int, withHeld bool) map[uuid.UUID]int {
	ranks := map[uuid.UUID]int{}
	for _, row := range standings.Compute(s.Scoring, standings.Record{Matches: s.matches(after, withHeld)}) {
		ranks[row.Member] = row.Rank
	}
	return ranks
}

// matches lists the tables that count.
func (s *Season) matches(after int, withHeld bool) (matches []standings.Match) {
	for _, r := range s.Rounds {
		if r.Number > after || r.HeldBack() && !withHeld {
			continue
		}
		for _, t := range r.Tables {
			if t.Voided || !t.Complete() {
				continue
			}
			entries := make([]standings.Entry, len(t.Seats))
			for i, seat := range t.Seats {
				entries[i] = standings.Entry{Member: seat.Member, Score: seat.Total(), LeftAt: seat.LeftAt, NoShow: seat.Status == NoShow}
			}
			matches = append(matches, standings.Match{Round: r.Number, Entries: entries})
		}
	}
	return matches
}

// Line is one member's score in one game, or their status if they have no score.
type Line struct {
	Round  int
	Date   time.Time
	Table  string
	Who    *Member
	Game   int // 1 to 3 in a series; 0 for the whole match
	Score  Score
	Status Status
	LeftAt int
}

// Lines lists the results, without void tables, in the form in which they can be imported again.
func (s *Season) Lines(withHeld bool) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, r := range s.Rounds {
			if r.HeldBack() && !withHeld {
				continue
			}
			for _, t := range r.Tables {
				if !t.Voided && !s.yieldLines(r, t, yield) {
					return
				}
			}
		}
	}
}

func (s *Season) yieldLines(r *Round, t *Table, yield func(Line) bool) (more bool) {
	for _, seat := range t.Seats {
		if seat.Empty() {
			continue
		}
		line := Line{Round: r.Number, Date: r.Date, Table: t.Label, Who: s.Roster.Member(seat.Member), Status: seat.Status, LeftAt: seat.LeftAt}
		onlyStatus := seat.Status != Played && seat.Scores == Result{}.Scores
		for game, score := range seat.Scores {
			line.Game, line.Score = game, score
			if (score.Known || game == 0 && onlyStatus) && !yield(line) {
				return false
			}
		}
	}
	return true
}
