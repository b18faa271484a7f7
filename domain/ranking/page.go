package ranking

import (
	"bytes"
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Position is a place in a board's order: by value downwards, and among equals by player id.
type Position struct {
	Value  int32
	Player uuid.UUID
}

func (p Position) before(other Position) bool {
	if p.Value != other.Value {
		return p.Value > other.Value
	}
	return bytes.Compare(p.Player[:], other.Player[:]) < 0
}

// Row is one line of a board.
type Row struct {
	Position
	Rank     int
	Username string
	Name     string
	Games    int
	GameID   uuid.UUID // on a page, uuid.Nil unless the reader may see the game
	Public   bool
}

// WindowQuery asks for the rows on either side of an anchor.
type WindowQuery struct {
	Board  string
	Anchor Position
	// AtPlayer takes the anchor's value from its player's entry.
	AtPlayer       bool
	RowsBefore     int
	RowsFromAnchor int // counting the row at the anchor
}

// Window is neighbouring rows of a board, without their ranks.
type Window struct {
	Rows  []Row
	Total int
	Above int // players with a higher value than the first row
	Tied  int // players with the first row's value, in the window or not
}

// rank numbers the rows. Only the first row's value can be shared with rows above the window, so the rest are counted within it.
func (s Window) rank() {
	passed := s.Above + s.Tied
	for i := range s.Rows {
		row := &s.Rows[i]
		if row.Value == s.Rows[0].Value {
			row.Rank = s.Above + 1
			continue
		}
		passed++
		row.Rank = passed
		if row.Value == s.Rows[i-1].Value {
			row.Rank = s.Rows[i-1].Rank
		}
	}
}

// Cursor is where a page begins, or where it ends if Back is set.
type Cursor struct {
	Position
	Back bool
}

// PageQuery asks for one page: at the cursor, else around a player, else at the top.
type PageQuery struct {
	Board  Board
	Reader uuid.UUID
	Cursor *Cursor
	Around uuid.UUID
	Limit  int
	// Following ranks only the reader and the players they follow.
	Following bool
}

// Page is one page of a board.
type Page struct {
	Rows       []Row
	Total      int
	Prev, Next *Cursor
}

// Page reads one page of a board.
func (s *Service) Page(ctx context.Context, q PageQuery) (Page, error) {
	query := q.windowQuery()
	window, err := s.window(ctx, q, query)
	if err != nil {
		return Page{}, err
	}
	window.rank()
	page, err := q.pageFrom(window, query)
	if err != nil {
		return Page{}, err
	}
	return page, s.hidePrivateGames(ctx, page.Rows, q.Reader)
}

func (s *Service) window(ctx context.Context, q PageQuery, query WindowQuery) (Window, error) {
	if q.Following {
		return s.followingWindow(ctx, query.Board, q.Reader)
	}
	if query.AtPlayer { // half a page each way is enough, except at the ends of the board
		half := query
		half.RowsBefore, half.RowsFromAnchor = (q.Limit-1)/2+1, q.Limit-(q.Limit-1)/2+1
		if window, err := s.store.Window(ctx, half); err != nil || len(window.Rows) == half.RowsBefore+half.RowsFromAnchor {
			return window, err
		}
	}
	return s.store.Window(ctx, query)
}

func (s *Service) hidePrivateGames(ctx context.Context, rows []Row, reader uuid.UUID) (err error) {
	var private, own []uuid.UUID
	for _, row := range rows {
		if !row.Public && row.GameID != uuid.Nil && reader != uuid.Nil {
			private = append(private, row.GameID)
		}
	}
	if len(private) > 0 {
		own, err = s.store.GamesOf(ctx, reader, private)
	}
	for i := range rows {
		if !rows[i].Public && !slices.Contains(own, rows[i].GameID) {
			rows[i].GameID = uuid.Nil
		}
	}
	return err
}

// followingWindow returns the whole board of the players whom the reader follows, which is small enough for one window.
func (s *Service) followingWindow(ctx context.Context, board string, reader uuid.UUID) (Window, error) {
	rows, err := s.store.FollowingRows(ctx, board, reader)
	window := Window{Rows: rows, Total: len(rows)}
	for window.Tied < len(rows) && rows[window.Tied].Value == rows[0].Value {
		window.Tied++
	}
	return window, err
}

// windowQuery reaches one row past each end of the page, to learn whether another page follows.
func (q PageQuery) windowQuery() WindowQuery {
	query := WindowQuery{Board: q.Board.Key(), RowsFromAnchor: q.Limit + 1}
	switch {
	case q.Cursor != nil && q.Cursor.Back:
		query.Anchor, query.RowsBefore, query.RowsFromAnchor = q.Cursor.Position, q.Limit+1, 1
	case q.Cursor != nil:
		query.Anchor, query.RowsBefore = q.Cursor.Position, 1
	case q.Around != uuid.Nil:
		query.Anchor.Player, query.AtPlayer, query.RowsBefore = q.Around, true, q.Limit
	default:
		query.Anchor.Value = math.MaxInt32
	}
	return query
}

func (q PageQuery) pageFrom(window Window, query WindowQuery) (Page, error) {
	rows := window.Rows
	var start, end int
	if query.AtPlayer {
		at := slices.IndexFunc(rows, func(r Row) bool { return r.Player == q.Around })
		if at < 0 {
			return Page{}, fault.NotOnBoard.At("around", "this player is not on this board yet: a registered player needs "+
				"one completed game for a best score, %d for an average, a win for the wins, and a rated game for a rating", minGamesForAverage)
		}
		start = max(0, min(at-(q.Limit-1)/2, len(rows)-q.Limit))
		end = min(start+q.Limit, len(rows))
	} else {
		for start < len(rows) && rows[start].before(query.Anchor) {
			start++
		}
		end = min(start+q.Limit, len(rows))
		if q.Cursor != nil && q.Cursor.Back {
			start, end = max(0, start-q.Limit), start
		}
	}
	page := Page{Rows: rows[start:end], Total: window.Total}
	if start > 0 {
		page.Prev = &Cursor{Position: query.Anchor, Back: true}
		if start < len(rows) {
			page.Prev.Position = rows[start].Position
		}
	}
	if end < len(rows) {
		page.Next = &Cursor{Position: rows[end].Position}
	}
	return page, nil
}
