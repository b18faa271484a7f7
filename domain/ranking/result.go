package ranking

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/rating"
	"valyum/domain/rules"
	"valyum/domain/series"
)

// Ending says how a player's sheet ended.
type Ending string

// The endings.
const (
	Complete Ending = "complete"
	Left     Ending = "left"      // the player left with boxes open
	CutShort Ending = "cut_short" // the others left
)

// Result is how one player did in one ranked game or series.
type Result struct {
	Category
	Seq        int64 // the order of recording, given by the store
	Player     uuid.UUID
	GameID     uuid.UUID // for a series, its last game
	SeriesID   uuid.UUID
	Public     bool
	FinishedAt time.Time
	Players    int
	Total      int
	Place      int
	Ending     Ending
	Contested  bool // whether it counts for wins and rating
	WithGuest  bool // whether another of its players was not registered, or this one began it as a guest, which keeps it out of the average
	Carried    bool // whether a guest finished it and was then carried into the account, which keeps it off every board and record
	Voided     bool
	Held       bool // whether its league has held its round back since, which hides it everywhere
	Sheet      SheetStats
	Rating     *rating.Rating // after the game, if it was rated
	Best       PersonalBest
}

// SheetStats is what a record needs of a game's scoresheet.
type SheetStats struct {
	Revision   int
	Boxes      []int // of a complete sheet: each box's points, added over the columns
	Bonuses    int
	FiveAlikes int
}

// PersonalBest says whether a result beat all the player's earlier ones, and what the best of those was.
type PersonalBest struct {
	Set      bool
	Previous int // 0 if there was none
}

// resultsOf lists the results of a game, and after them those of its series if that is over too.
// A league seats its players without asking them, so there a seat that never threw by itself gets no result.
func resultsOf(outcome play.Outcome) []Result {
	neverThrewIn := func(g *game.Game) func(seat int) bool {
		return func(seat int) bool { return g.SeasonID != uuid.Nil && !g.Seats[seat].Threw }
	}
	results := newResults(outcome.Game, OfGames, outcome.Game.Results(), true, neverThrewIn(outcome.Game))
	if s := outcome.Series; s != nil && s.Status() == game.Finished {
		results = append(results, newResults(outcome.Game, OfSeries, s.Results(), len(s) == series.Length, neverThrewIn(&s[0]))...)
	}
	return results
}

func newResults(g *game.Game, of Subject, field []game.Result, lastSheet bool, leftOut func(seat int) bool) []Result {
	var results []Result
	for _, placed := range field {
		seat := &g.Seats[placed.Seat]
		if seat.Player == uuid.Nil || leftOut(placed.Seat) {
			continue
		}
		r := Result{
			Category: Category{Ruleset: g.Rules.Ruleset.ID, Variant: g.Rules.Variant.ID, Of: of},
			Player:   seat.Player, GameID: g.ID, SeriesID: g.SeriesID, Public: g.Public, FinishedAt: g.EndedAt,
			Players: len(field), Total: placed.Total, Place: placed.Place, Ending: Left,
		}
		if lastSheet && g.Rules.Complete(&seat.Sheet) {
			r.Ending = Complete
		} else if seat.State == game.Playing {
			r.Ending = CutShort
		}
		if of == OfGames {
			r.Sheet = statsOf(g.Rules, &seat.Sheet)
		}
		results = append(results, r)
	}
	return results
}

func statsOf(r rules.Rules, sheet *rules.Sheet) SheetStats {
	stats := SheetStats{Revision: r.Ruleset.Revision, Boxes: make([]int, len(r.Ruleset.Boxes))}
	for column := range r.Variant.Columns {
		stats.Bonuses += min(1, r.Sums(sheet, column).Bonus)
		for i, box := range r.Ruleset.Boxes {
			points, _ := sheet.At(rules.Slot{Column: column, Box: i})
			stats.Boxes[i] += points
			if box.ID == r.Ruleset.FiveAlikeBox && points > 0 {
				stats.FiveAlikes++
			}
		}
	}
	if !r.Complete(sheet) {
		stats.Boxes = nil
	}
	return stats
}
