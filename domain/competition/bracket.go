package competition

import (
	"slices"
	"strconv"

	"github.com/google/uuid"

	"valyum/domain/schedule"
	"valyum/domain/standings"
)

// Bracket is a playoff's rounds as its seeds and results give them, down to the final.
type Bracket struct {
	*Playoff
	Rounds []BracketRound
}

// BracketRound is one round of a bracket.
type BracketRound struct {
	Round   *Round // nil until it is drawn
	Matches []*Match
}

// Match is a table of a playoff, drawn or not, or a bye.
type Match struct {
	Label      string      // empty for a bye
	Entrants   []uuid.UUID // uuid.Nil for one who is not known yet
	ThirdPlace bool
	Advance    int         // how many go on, or win
	Table      *Table      // nil unless one seats just these entrants
	Order      []uuid.UUID // the entrants by place, once it is decided
	BySeed     bool        // whether the seeds decided who won, or who goes on
}

// Decided reports whether the match has its places.
func (m *Match) Decided() bool { return m.Order != nil }

// ResultOf returns an entrant's result, if they have one.
func (m *Match) ResultOf(member uuid.UUID) Result {
	if m.Table == nil {
		return Result{}
	}
	return m.Table.seatOf(member).Result
}

// placed returns who has a place, from 0, or uuid.Nil if that is not known.
func (m *Match) placed(place int) uuid.UUID {
	if !m.Decided() {
		return uuid.Nil
	}
	return m.Order[place]
}

func (b BracketRound) decided() bool {
	return !slices.ContainsFunc(b.Matches, func(m *Match) bool { return !m.Decided() })
}

// SeedOf returns a member's seed, from 1, or 0.
func (p *Playoff) SeedOf(member uuid.UUID) int { return slices.Index(p.Seeds, member) + 1 }

// Winner is uuid.Nil until the final is decided.
func (b Bracket) Winner() uuid.UUID { return b.Rounds[len(b.Rounds)-1].Matches[0].placed(0) }

// Bracket works out the season's playoff, which it must have.
func (s *Season) Bracket(withHeld bool) Bracket {
	b, rounds := Bracket{Playoff: s.Playoff}, s.playoffRounds()
	for matches := b.firstMatches(); matches != nil; matches = b.matchesAfter(matches) {
		stage, tables := BracketRound{Matches: matches}, 0
		if i := slices.IndexFunc(rounds, func(r *Round) bool { return r.Stage == len(b.Rounds)+1 }); i >= 0 {
			stage.Round = rounds[i]
		}
		for _, m := range matches {
			if len(m.Entrants) == 1 {
				m.Order = m.Entrants
				continue
			}
			tables++
			m.Label = strconv.Itoa(tables)
			if stage.Round != nil {
				b.decide(m, stage.Round, withHeld)
			}
		}
		b.Rounds = append(b.Rounds, stage)
	}
	return b
}

// ThirdPlaceTable returns the table of the season's match for third place, or nil.
func (s *Season) ThirdPlaceTable() *Table {
	if s.Playoff == nil || !s.Playoff.ThirdPlace {
		return nil
	}
	rounds := s.Bracket(true).Rounds
	return rounds[len(rounds)-1].Matches[1].Table
}

func (p *Playoff) firstMatches() (matches []*Match) {
	if p.TableSize > 2 {
		return p.snake(p.Seeds)
	}
	for _, pair := range membersAt(p.Seeds, schedule.Bracket(len(p.Seeds))) {
		matches = append(matches, &Match{Entrants: pair, Advance: 1})
	}
	return matches
}

// matchesAfter returns nil after the final.
func (p *Playoff) matchesAfter(matches []*Match) (next []*Match) {
	switch {
	case len(matches) == 1 || matches[1].ThirdPlace:
		return nil
	case p.TableSize > 2:
		return p.snake(p.qualifiers(matches))
	}
	for pair := range slices.Chunk(matches, 2) {
		next = append(next, &Match{Entrants: []uuid.UUID{pair[0].placed(0), pair[1].placed(0)}, Advance: 1})
	}
	if len(next) == 1 && p.ThirdPlace {
		next = append(next, &Match{Entrants: []uuid.UUID{matches[0].placed(1), matches[1].placed(1)}, Advance: 1, ThirdPlace: true})
	}
	return next
}

// qualifiers lists those who go on from larger tables, by seed. None is known until all are, since each one's table depends on the others.
func (p *Playoff) qualifiers(matches []*Match) (members []uuid.UUID) {
	for _, m := range matches {
		for place := range m.Advance {
			members = append(members, m.placed(place))
		}
	}
	if slices.Contains(members, uuid.Nil) {
		clear(members)
	}
	slices.SortFunc(members, func(a, b uuid.UUID) int { return p.SeedOf(a) - p.SeedOf(b) })
	return members
}

func (p *Playoff) snake(members []uuid.UUID) (matches []*Match) {
	tables, advance := membersAt(members, schedule.Snake(len(members), p.TableSize)), p.Advance
	if len(tables) == 1 || len(tables)*advance >= len(members) { // the final, or a round that would put nobody out
		advance = 1
	}
	for _, entrants := range tables {
		matches = append(matches, &Match{Entrants: entrants, Advance: advance})
	}
	return matches
}

// FinishingOrder compares two members of a match. A tie goes to the higher seed.
func (p *Playoff) FinishingOrder(a, b standings.Entry) int {
	if order := standings.FinishingOrder(a, b); order != 0 {
		return order
	}
	return p.SeedOf(a.Member) - p.SeedOf(b.Member)
}

// decide finds a match's table in its round, and its places if that counts.
func (p *Playoff) decide(m *Match, r *Round, withHeld bool) {
	t := r.tableLabelled(m.Label)
	if t == nil || slices.ContainsFunc(m.Entrants, func(member uuid.UUID) bool { return t.seatOf(member) == nil }) {
		return
	}
	m.Table = t
	if !t.Counts() || r.HeldBack() && !withHeld {
		return
	}
	entries := t.Entries()
	slices.SortFunc(entries, p.FinishingOrder)
	for _, e := range entries {
		m.Order = append(m.Order, e.Member)
	}
	m.BySeed = m.Advance < len(entries) && standings.FinishingOrder(entries[m.Advance-1], entries[m.Advance]) == 0
}
