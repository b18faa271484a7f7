package ranking

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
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
	Player     uuid.UUID
	GameID     uuid.UUID // for a series, its last game
	Public     bool
	FinishedAt time.Time
	Total      int
	Place      int
	Ending     Ending
}

// resultsOf lists the results of a game, and of its series if that is over too.
func resultsOf(outcome play.Outcome) []Result {
	g := outcome.Game
	var results []Result
	for _, placed := range g.Results() {
		results = append(results, newResult(g, OfGames, placed, true))
	}
	if s := outcome.Series; s != nil && s.Status() == game.Finished {
		for _, placed := range s.Results() {
			results = append(results, newResult(g, OfSeries, placed, len(s) == series.Length))
		}
	}
	return results
}

func newResult(g *game.Game, of Subject, placed game.Result, lastSheet bool) Result {
	seat := &g.Seats[placed.Seat]
	r := Result{
		Category: Category{Ruleset: g.Rules.Ruleset.ID, Variant: g.Rules.Variant.ID, Of: of},
		Player:   seat.Player, GameID: g.ID, Public: g.Public, FinishedAt: g.EndedAt,
		Total: placed.Total, Place: placed.Place,
	}
	switch {
	case lastSheet && g.Rules.Complete(&seat.Sheet):
		r.Ending = Complete
	case seat.State == game.Playing:
		r.Ending = CutShort
	default:
		r.Ending = Left
	}
	return r
}
