package league

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/standings"
)

// Standing is one line of a season's table.
type Standing struct {
	*standings.Row
	Who          *Member
	PreviousRank int // before the last round that counts; 0 if they had none
}

// Standings returns the table after a round, or after all if that is 0, and the last round that counts in it.
// Only an organiser may ask to see rounds that are held back.
func (b *Book) Standings(reader uuid.UUID, after int, withHeld bool) (table []Standing, last int, err error) {
	if withHeld && !b.Club.RunBy(reader) {
		return nil, 0, fault.Forbidden.At("include_held", "only the league's organisers see a round that is held back")
	}
	if _, err := b.Round(after); after != 0 && err != nil {
		return nil, 0, fault.InvalidValue.At("after_round", "the season has no round %d", after)
	}
	matches := b.matches(cmp.Or(after, maxRound), withHeld)
	if len(matches) == 0 {
		return nil, 0, nil
	}
	last = matches[len(matches)-1].Round
	previous := ranksOf(b.table(last-1, withHeld))
	plain := map[uuid.UUID]string{}
	for _, row := range standings.Compute(b.Season.Scoring, matches) {
		table = append(table, Standing{Row: row, Who: b.Club.Member(row.Member), PreviousRank: previous[row.Member]})
		if row.DecidedBy == standings.Shared {
			plain[row.Member] = names.Plain(b.Club.Member(row.Member).Name)
		}
	}
	slices.SortStableFunc(table, func(x, y Standing) int { return cmp.Or(x.Rank-y.Rank, cmp.Compare(plain[x.Member], plain[y.Member])) })
	return table, last, nil
}

func (b *Book) table(after int, withHeld bool) []*standings.Row {
	return standings.Compute(b.Season.Scoring, b.matches(after, withHeld))
}

func ranksOf(table []*standings.Row) map[uuid.UUID]int {
	ranks := make(map[uuid.UUID]int, len(table))
	for _, row := range table {
		ranks[row.Member] = row.Rank
	}
	return ranks
}

func (b *Book) matches(after int, withHeld bool) (matches []standings.Match) {
	for _, r := range b.Rounds {
		if r.Number > after || r.HeldBack() && !withHeld {
			continue
		}
		for _, t := range r.Tables {
			if t.Voided || !t.Complete() {
				continue
			}
			match := standings.Match{Round: r.Number}
			for _, seat := range t.Seats {
				match.Entries = append(match.Entries, standings.Entry{Member: seat.Member, Score: seat.Total(), LeftAt: seat.LeftAt, NoShow: seat.Status == NoShow})
			}
			matches = append(matches, match)
		}
	}
	return matches
}

// Hides reports whether a round's results are kept from a reader.
func (b *Book) Hides(r *Round, reader uuid.UUID) bool { return r.HeldBack() && !b.Club.RunBy(reader) }

// Lines lists the results that a reader may see, in the form in which they can be imported again. Void tables are left out.
func (b *Book) Lines(reader uuid.UUID) []Line {
	return b.lines(func(r *Round) bool { return !b.Hides(r, reader) })
}

func (b *Book) lines(shown func(*Round) bool) (lines []Line) {
	for _, r := range b.Rounds {
		hidden := !shown(r)
		for _, t := range r.Tables {
			for _, seat := range t.Seats {
				line := Line{Round: r.Number, Date: r.Date, Table: t.Label, Member: seat.Member, Name: b.Club.Member(seat.Member).Name, Status: seat.Status, LeftAt: seat.LeftAt}
				for game, score := range seat.Scores {
					unscored := game == 0 && seat.Status != Played && seat.Scores == Result{}.Scores
					if line.Game, line.Score = game, score; !hidden && !t.Voided && (score.Known || unscored) {
						lines = append(lines, line)
					}
				}
			}
		}
	}
	return lines
}
