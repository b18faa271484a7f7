package history

import (
	"cmp"
	"maps"
	"slices"

	"valyum/domain/competition"
	"valyum/domain/rating"
)

// Career is all that a member has done in a league.
type Career struct {
	Who         *competition.Member
	Seasons     int
	Titles      int
	Played      int
	Wins        int
	Rating      rating.Rating
	Rated       int           // how many matches the rating rests on
	Appearances []*Appearance // oldest first
}

func newCareer(m *competition.Member) *Career { return &Career{Who: m, Rating: rating.Initial} }

// Match is a table that counts.
type Match struct {
	*Night
	Table      string
	ThirdPlace bool
	Players    []*Appearance // those who came, by place
}

// Appearance is one member's part in a match.
type Appearance struct {
	*Match
	Who    *competition.Member
	Result competition.Result
	Place  int  // 0 for a no-show
	Rating *int // after the match, once they have one
}

func (h *History) addMatch(round playedRound, t *competition.Table) {
	match, entries := &Match{Night: round.night, Table: t.Label, ThirdPlace: t == round.thirdPlace}, t.Entries()
	order := make([]int, len(entries))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return round.compare(entries[a], entries[b]) })
	var all []*Appearance
	place := 1
	for n, i := range order {
		if n > 0 && round.compare(entries[order[n-1]], entries[i]) != 0 {
			place = n + 1
		}
		if seat := t.Seats[i]; !seat.Empty() {
			a := &Appearance{Match: match, Who: h.careers[seat.Member].Who, Result: seat.Result}
			all = append(all, a)
			if seat.Status != competition.NoShow {
				a.Place, match.Players = place, append(match.Players, a)
			}
		}
	}
	h.rate(match)
	for _, a := range all {
		h.careers[a.Who.ID].add(a, len(t.Seats) > 1)
		h.noteScore(a)
	}
	h.Size += len(all)
}

// rate leaves out no-shows, whose absence says nothing of anyone's skill.
func (h *History) rate(match *Match) {
	if len(match.Players) < 2 {
		return
	}
	before, places := make([]rating.Rating, len(match.Players)), make([]int, len(match.Players))
	for i, a := range match.Players {
		before[i], places[i] = h.careers[a.Who.ID].Rating, a.Place
	}
	for i, after := range rating.Update(before, places) {
		career := h.careers[match.Players[i].Who.ID]
		career.Rating = after
		career.Rated++
	}
}

func (c *Career) add(a *Appearance, opposed bool) {
	c.Appearances = append(c.Appearances, a)
	if c.Rated > 0 {
		a.Rating = new(c.Rating.Shown())
	}
	if a.Place > 0 {
		c.Played++
	}
	if a.Place == 1 && opposed {
		c.Wins++
	}
}

func (h *History) noteScore(a *Appearance) {
	if a.Result.Status != competition.Played {
		return
	}
	switch i := slices.IndexFunc(h.BestScores, func(best Appearance) bool { return best.Kind == a.Kind }); {
	case i < 0:
		h.BestScores = append(h.BestScores, *a)
	case a.Result.Total() > h.BestScores[i].Result.Total():
		h.BestScores[i] = *a
	}
}

// Scores sums up the matches of one kind that a member played to the end.
type Scores struct {
	Kind
	Played, Total, Best int
}

// Scores lists a member's kinds of match, the most played first.
func (c *Career) Scores() (all []Scores) {
	for _, a := range c.Appearances {
		if a.Result.Status != competition.Played {
			continue
		}
		i := slices.IndexFunc(all, func(s Scores) bool { return s.Kind == a.Kind })
		if i < 0 {
			i, all = len(all), append(all, Scores{Kind: a.Kind})
		}
		all[i].Played++
		all[i].Total, all[i].Best = all[i].Total+a.Result.Total(), max(all[i].Best, a.Result.Total())
	}
	slices.SortStableFunc(all, func(a, b Scores) int { return b.Played - a.Played })
	return all
}

// Rivalry is how often a member finished ahead of another, level with them, and behind.
type Rivalry struct {
	Opponent            *competition.Member
	Wins, Draws, Losses int
}

func (r *Rivalry) meetings() int { return r.Wins + r.Draws + r.Losses }

// HeadToHead lists a member's opponents, the most often met first.
func (c *Career) HeadToHead() []*Rivalry {
	rivalries := map[*competition.Member]*Rivalry{}
	for _, own := range c.Appearances {
		for _, other := range own.Players {
			if other == own || own.Place == 0 {
				continue
			}
			if rivalries[other.Who] == nil {
				rivalries[other.Who] = &Rivalry{Opponent: other.Who}
			}
			switch r := rivalries[other.Who]; {
			case own.Place < other.Place:
				r.Wins++
			case own.Place == other.Place:
				r.Draws++
			default:
				r.Losses++
			}
		}
	}
	return slices.SortedFunc(maps.Values(rivalries), func(a, b *Rivalry) int {
		return cmp.Or(b.meetings()-a.meetings(), cmp.Compare(a.Opponent.Name, b.Opponent.Name))
	})
}
