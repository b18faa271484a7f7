package ranking

import "github.com/google/uuid"

// minGamesForAverage is the number of games from which an average is listed.
const minGamesForAverage = 5

// EntryKey names one player's entry on one board.
type EntryKey struct {
	Board  string
	Player uuid.UUID
}

// Entry is what a player's results add up to on one board.
type Entry struct {
	Value  int
	Games  int
	Sum    int       // of an average
	GameID uuid.UUID // the game that set a best score
	Public bool      // whether that game is public
	Listed bool
}

// Entries is a set of entries, from any players and boards.
type Entries map[EntryKey]Entry

// countsFor reports whether the result counts on a metric's boards. Voiding does not undo a rating change.
// BestBefore in store/results.go has the rule for Best in SQL: change both together.
func (r *Result) countsFor(metric Metric) bool {
	if r.Held || r.Carried {
		return false
	}
	switch metric {
	case Best:
		return !r.Voided && r.Ending == Complete
	case Average:
		return !r.Voided && r.Ending != CutShort && !r.WithGuest
	case Wins:
		return !r.Voided && r.Contested
	default:
		return r.Rating != nil
	}
}

func (r *Result) boards() []Board {
	var boards []Board
	for _, metric := range r.metrics() {
		if r.countsFor(metric) {
			for _, period := range metric.periods(r.FinishedAt) {
				boards = append(boards, Board{Category: r.Category, Metric: metric, Period: period})
			}
		}
	}
	return boards
}

func (entries Entries) allTime(c Category, metric Metric, player uuid.UUID) Entry {
	return entries[EntryKey{Board: Board{Category: c, Metric: metric, Period: AllTime}.Key(), Player: player}]
}

// add is the only way in which a result reaches a board, whether it is new or counted again.
// It tells whether the result is a personal best.
func (entries Entries) add(r *Result, listed bool) (best PersonalBest) {
	if previous := entries.allTime(r.Category, Best, r.Player).Value; r.countsFor(Best) && r.Total > previous {
		best = PersonalBest{Set: true, Previous: previous}
	}
	for _, board := range r.boards() {
		key := EntryKey{Board: board.Key(), Player: r.Player}
		e := entries[key].with(r, board.Metric)
		e.Listed = e.Listed && listed
		entries[key] = e
	}
	return best
}

func (e Entry) with(r *Result, metric Metric) Entry {
	e.Games++
	e.Listed = true
	switch metric {
	case Best:
		if r.Total > e.Value {
			e.Value, e.GameID, e.Public = r.Total, r.GameID, r.Public
		}
	case Average:
		e.Sum += r.Total
		e.Value = (20*e.Sum + e.Games) / (2 * e.Games) // tenths, with halves rounded up
		e.Listed = e.Games >= minGamesForAverage
	case Wins:
		if r.Place == 1 {
			e.Value++
		}
		e.Listed = e.Value > 0
	case Rating:
		e.Value = r.Rating.Shown()
	}
	return e
}
