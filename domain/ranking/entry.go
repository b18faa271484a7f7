package ranking

import "github.com/google/uuid"

// EntryKey names one player's entry on one board.
type EntryKey struct {
	Board  string
	Player uuid.UUID
}

// Entry is the fold of a player's results on one board.
type Entry struct {
	Value  int
	Games  int
	GameID uuid.UUID // the game that set a best score
	Public bool      // whether that game is public
	Listed bool
}

// Entries is some entries of some boards.
type Entries map[EntryKey]Entry

// boards lists the boards on which a result counts.
func (r Result) boards() []Board {
	if r.Ending != Complete {
		return nil
	}
	return []Board{{Category: r.Category, Metric: Best, Period: AllTime}}
}

// add is the only way in which a result reaches a board, whether it is new or counted again.
func (entries Entries) add(r Result, registered bool) {
	for _, board := range r.boards() {
		key := EntryKey{Board: board.Key(), Player: r.Player}
		e := entries[key]
		e.Games++
		if e.Games == 1 || r.Total > e.Value {
			e.Value, e.GameID, e.Public = r.Total, r.GameID, r.Public
		}
		e.Listed = registered
		entries[key] = e
	}
}
