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

// SlabQuery asks for the rows on either side of an anchor.
type SlabQuery struct {
	Board  string
	Anchor Position
	// AtPlayer takes the anchor's value from its player's entry.
	AtPlayer bool
	Before   int
	From     int // counting the row at the anchor
}

// Slab is neighbouring rows of a board, without their ranks.
type Slab struct {
	Rows  []Row
	Total int
	Above int // players with a higher value than the first row
	Tied  int // players with the first row's value, in the slab or not
}

// rank numbers the rows. Only the first value can have holders above the slab; the rest can be counted within it.
func (s Slab) rank() {
	passed := s.Above + s.Tied
	for i := range s.Rows {
		row := &s.Rows[i]
		if row.Value == s.Rows[0].Value {
			row.Rank = s.Above + 1
			continue
		}
		passed++
		if row.Rank = passed; row.Value == s.Rows[i-1].Value {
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
	sq := q.slabQuery()
	slab, err := s.slab(ctx, q, sq)
	if err != nil {
		return Page{}, err
	}
	slab.rank()
	page, err := q.cut(slab, sq)
	if err != nil {
		return Page{}, err
	}
	return page, s.hidePrivateGames(ctx, page.Rows, q.Reader)
}

func (s *Service) slab(ctx context.Context, q PageQuery, sq SlabQuery) (Slab, error) {
	if q.Following {
		return s.circle(ctx, sq.Board, q.Reader)
	}
	if sq.AtPlayer { // half a page each way is enough, except at the ends of the board
		half := sq
		half.Before, half.From = (q.Limit-1)/2+1, q.Limit-(q.Limit-1)/2+1
		if slab, err := s.store.Slab(ctx, half); err != nil || len(slab.Rows) == half.Before+half.From {
			return slab, err
		}
	}
	return s.store.Slab(ctx, sq)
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

// circle is a whole board of its own, and small enough to be one slab.
func (s *Service) circle(ctx context.Context, board string, reader uuid.UUID) (Slab, error) {
	rows, err := s.store.Circle(ctx, board, reader)
	slab := Slab{Rows: rows, Total: len(rows)}
	for slab.Tied < len(rows) && rows[slab.Tied].Value == rows[0].Value {
		slab.Tied++
	}
	return slab, err
}

// slabQuery reaches one row past each end of the page, to learn whether another page follows.
func (q PageQuery) slabQuery() SlabQuery {
	sq := SlabQuery{Board: q.Board.Key(), From: q.Limit + 1}
	switch {
	case q.Cursor != nil && q.Cursor.Back:
		sq.Anchor, sq.Before, sq.From = q.Cursor.Position, q.Limit+1, 1
	case q.Cursor != nil:
		sq.Anchor, sq.Before = q.Cursor.Position, 1
	case q.Around != uuid.Nil:
		sq.Anchor.Player, sq.AtPlayer, sq.Before = q.Around, true, q.Limit
	default:
		sq.Anchor.Value = math.MaxInt32
	}
	return sq
}

func (q PageQuery) cut(slab Slab, sq SlabQuery) (Page, error) {
	rows := slab.Rows
	var start, end int
	if sq.AtPlayer {
		at := slices.IndexFunc(rows, func(r Row) bool { return r.Player == q.Around })
		if at < 0 {
			return Page{}, fault.NotOnBoard.At("around", "that player has no entry on this board: it lists registered players, "+
				"and takes a completed game for best, %d games for average, a win for wins and a rated game for rating", averageFrom)
		}
		start = max(0, min(at-(q.Limit-1)/2, len(rows)-q.Limit))
		end = min(start+q.Limit, len(rows))
	} else {
		for start < len(rows) && rows[start].before(sq.Anchor) {
			start++
		}
		if end = min(start+q.Limit, len(rows)); q.Cursor != nil && q.Cursor.Back {
			start, end = max(0, start-q.Limit), start
		}
	}
	page := Page{Rows: rows[start:end], Total: slab.Total}
	if start > 0 {
		page.Prev = &Cursor{Position: sq.Anchor, Back: true}
		if start < len(rows) {
			page.Prev.Position = rows[start].Position
		}
	}
	if end < len(rows) {
		page.Next = &Cursor{Position: rows[end].Position}
	}
	return page, nil
}
