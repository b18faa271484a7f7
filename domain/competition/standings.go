package competition

import (
	"cmp"
	"slices"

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
	record := s.counted(cmp.Or(after, MaxRound), withHeld)
	table := Standings{Rows: s.rows(record), LastRound: lastRound(record)}
	previous := s.ranks(table.LastRound-1, withHeld)
	for i, row := range table.Rows {
		table.Rows[i].PreviousRank = previous[row.Member]
	}
	return table, nil
}

// rows is a table without its movement, which takes a second computation. Those who share a rank are in the order of their names.
func (s *Season) rows(record standings.Record) (rows []Standing) {
	sortKeys := map[uuid.UUID]string{}
	for _, row := range standings.Compute(s.Scoring, record) {
		who := s.Roster.Member(row.Member)
		rows = append(rows, Standing{Row: row, Who: who})
		if row.DecidedBy == standings.Shared {
			sortKeys[row.Member] = names.Plain(who.Name)
		}
	}
	slices.SortStableFunc(rows, func(a, b Standing) int {
		return cmp.Or(a.Rank-b.Rank, cmp.Compare(sortKeys[a.Member], sortKeys[b.Member]))
	})
	return rows
}

func (s *Season) ranks(after int, withHeld bool) map[uuid.UUID]int {
	ranks := map[uuid.UUID]int{}
	for _, row := range standings.Compute(s.Scoring, s.counted(after, withHeld)) {
		ranks[row.Member] = row.Rank
	}
	return ranks
}

// counted lists what counts up to a round. A bye does once a table of its round does, so those of later nights give nothing yet.
func (s *Season) counted(after int, withHeld bool) (record standings.Record) {
	for _, r := range s.Rounds {
		if r.Number > after || r.InPlayoff() || r.HeldBack() && !withHeld || !r.counts() {
			continue
		}
		for _, t := range r.Tables {
			if t.Counts() {
				record.Matches = append(record.Matches, standings.Match{Round: r.Number, Entries: t.Entries()})
			}
		}
		for _, member := range r.Byes {
			record.Byes = append(record.Byes, standings.Bye{Round: r.Number, Member: member})
		}
	}
	for _, a := range s.Adjustments {
		if a.Round <= after {
			record.Adjustments = append(record.Adjustments, standings.Adjustment{Member: s.Adjusted(a).ID, Points: a.Points})
		}
	}
	return record
}

func lastRound(record standings.Record) int {
	if len(record.Matches) == 0 {
		return 0
	}
	return record.Matches[len(record.Matches)-1].Round
}

func (r *Round) counts() bool { return slices.ContainsFunc(r.Tables, (*Table).Counts) }

// Counts reports whether the table has every result, and is not void.
func (t *Table) Counts() bool { return !t.Voided && t.Complete() }

// Entries lists each seat's part in the match.
func (t *Table) Entries() []standings.Entry {
	entries := make([]standings.Entry, len(t.Seats))
	for i, seat := range t.Seats {
		entries[i] = standings.Entry{Member: seat.Member, Score: seat.Total(), LeftAt: seat.LeftAt, NoShow: seat.Status == NoShow}
	}
	return entries
}
