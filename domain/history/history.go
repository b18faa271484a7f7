// Package history works out what a club remembers from all its seasons: careers, club ratings, records and champions.
// It is pure and stores nothing, so a corrected result corrects it.
package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/standings"
)

// History is a league's past. It leaves out void tables, and rounds that are held back.
type History struct {
	Seasons            []Season     // newest first
	ByTitles, ByRating []Ranked     // the all-time table
	BestScores         []Appearance // one for each kind of match
	Size               int          // how many results and members it holds

	careers      map[uuid.UUID]*Career
	participants map[uuid.UUID]bool
}

// Season is a season with its ranking, which is final if it is finished.
type Season struct {
	competition.Settings
	Ranking []competition.Placing
}

// Kind is what makes two scores comparable.
type Kind struct {
	Ruleset, Variant string
	Series           bool
}

// Night is what the matches of one round share.
type Night struct {
	Kind
	SeasonID   uuid.UUID
	SeasonName string
	Round      int
	Playoff    bool
	Date       time.Time
}

// Of returns the history of a league's seasons, which are whole and oldest first.
func Of(roster *competition.Roster, seasons []*competition.Season) *History {
	h := &History{careers: map[uuid.UUID]*Career{}, participants: map[uuid.UUID]bool{}, Size: len(roster.Members)}
	for _, m := range roster.Current() {
		h.careers[m.ID] = newCareer(m)
	}
	for _, s := range slices.Backward(seasons) {
		h.addSeason(s)
	}
	for _, round := range inOrderPlayed(seasons) {
		for _, t := range round.tables {
			if t.Counts() {
				h.addMatch(round, t)
			}
		}
	}
	h.ByTitles, h.ByRating = h.allTime(false), h.allTime(true)
	return h
}

func (h *History) addSeason(s *competition.Season) {
	ranking := s.Ranking()
	h.Seasons, h.Size = append(h.Seasons, Season{Settings: s.Settings, Ranking: ranking}), h.Size+len(ranking)
	for _, placing := range ranking {
		career := h.careers[placing.Who.ID]
		career.Seasons++
		if s.Finished() && placing.Rank == 1 {
			career.Titles++
		}
	}
	if s.Playoff != nil { // its entrants may have no rank until the season is finished
		for _, member := range s.Playoff.Seeds {
			if !slices.ContainsFunc(ranking, func(p competition.Placing) bool { return p.Who.ID == member }) {
				h.careers[member].Seasons++
			}
		}
	}
	for member, participates := range s.Participants() {
		h.participants[member] = h.participants[member] || participates
	}
}

type playedRound struct {
	night      *Night
	tables     []*competition.Table
	thirdPlace *competition.Table // its season's match for that, or nil
	day        time.Time
	// compare orders two members of a table by their places.
	compare func(a, b standings.Entry) int
}

// inOrderPlayed orders the rounds of all seasons by day, since a rating depends on the order and old seasons may be imported late.
// A round with no date counts from its draw, or else with the round before it. A playoff's never precedes those that led to it.
func inOrderPlayed(seasons []*competition.Season) (rounds []playedRound) {
	for _, s := range seasons {
		day, latest, thirdPlace := dayOf(s.ID), time.Time{}, s.ThirdPlaceTable()
		for _, r := range s.Rounds {
			if !r.Date.IsZero() {
				day = r.Date
			} else if r.DrawID != uuid.Nil {
				day = dayOf(r.DrawID)
			}
			if r.InPlayoff() && day.Before(latest) {
				day = latest
			}
			if r.Begun() && day.After(latest) {
				latest = day
			}
			night := &Night{
				Kind:     Kind{Ruleset: s.Ruleset, Variant: s.Variant, Series: s.In(r).Series},
				SeasonID: s.ID, SeasonName: s.Name, Round: r.Number, Playoff: r.InPlayoff(), Date: r.Date,
			}
			round := playedRound{night: night, tables: r.Tables, thirdPlace: thirdPlace, day: day, compare: standings.FinishingOrder}
			if r.InPlayoff() {
				round.compare = s.Playoff.FinishingOrder
			}
			if !r.HeldBack() {
				rounds = append(rounds, round)
			}
		}
	}
	slices.SortStableFunc(rounds, func(a, b playedRound) int { return a.day.Compare(b.day) })
	return rounds
}

func dayOf(id uuid.UUID) time.Time { return ids.Time(id).Truncate(24 * time.Hour) }

// Career returns a member's career, or nil if there is no such member or they were merged into another.
func (h *History) Career(member uuid.UUID) *Career { return h.careers[member] }

// Deletable reports whether no season would miss a member.
func (h *History) Deletable(member uuid.UUID) bool { return !h.participants[member] }

// Ranked is one line of the all-time table.
type Ranked struct {
	*Career
	Rank int
}

// allTime ranks those who have played, by titles and then wins, or by rating. Equals share a rank, in the order of the roster.
func (h *History) allTime(byRating bool) (table []Ranked) {
	compare := func(a, b Ranked) int { return cmp.Or(b.Titles-a.Titles, b.Wins-a.Wins) }
	if byRating {
		compare = func(a, b Ranked) int { return b.Rating.Shown() - a.Rating.Shown() }
	}
	for _, career := range h.careers {
		if career.Rated > 0 || !byRating && career.Played+career.Titles > 0 {
			table = append(table, Ranked{Career: career})
		}
	}
	slices.SortFunc(table, func(a, b Ranked) int { return cmp.Or(compare(a, b), slices.Compare(a.Who.ID[:], b.Who.ID[:])) })
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && compare(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// Entry is a member's rank in a season.
type Entry struct {
	*Season
	Rank int
}

// SeasonsOf lists the seasons in which a member has a rank, newest first.
func (h *History) SeasonsOf(member uuid.UUID) (entries []Entry) {
	for i, s := range h.Seasons {
		if at := slices.IndexFunc(s.Ranking, func(p competition.Placing) bool { return p.Who.ID == member }); at >= 0 {
			entries = append(entries, Entry{Season: &h.Seasons[i], Rank: s.Ranking[at].Rank})
		}
	}
	return entries
}
