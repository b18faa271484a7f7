package codec

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
)

// openBox stands in a stored column for a box that is not filled.
const openBox = -1

type state struct {
	setup
	Version    int              `json:"version"`
	Status     game.Status      `json:"status"`
	Seats      []seat           `json:"seats"`
	Opening    [][]openingThrow `json:"opening,omitzero"`
	Starter    int              `json:"starter"`
	Turn       turn             `json:"turn,omitzero"`
	Entries    []entry          `json:"entries,omitzero"`
	NextGameID uuid.UUID        `json:"next_game_id,omitzero"`
	CreatedAt  time.Time        `json:"created_at"`
	UpdatedAt  time.Time        `json:"updated_at"`
	EndedAt    time.Time        `json:"ended_at,omitzero"`
}

type seat struct {
	occupant
	Columns    [][]int `json:"columns"`
	ClientSeed string  `json:"client_seed,omitzero"`
	Misses     int     `json:"misses,omitzero"`
	NoShow     bool    `json:"no_show,omitzero"`
	LeftAt     int     `json:"left_at,omitzero"`
}

type turn struct {
	Seat   int       `json:"seat"`
	Dice   dice.Dice `json:"dice,omitzero"`
	Throws int       `json:"throws,omitzero"`
	Since  time.Time `json:"since"`
}

type entry struct {
	slot
	Seat int       `json:"seat"`
	Dice dice.Dice `json:"dice,omitzero"`
}

// EncodeGame writes a game without its secret.
func EncodeGame(g *game.Game) ([]byte, error) {
	return json.Marshal(state{
		setup: encodeSetup(&g.Setup), Version: g.Version, Status: g.Status,
		Opening: encodeOpening(g.Opening), Starter: g.Starter, Turn: turn(g.Turn),
		NextGameID: g.NextGameID, CreatedAt: g.CreatedAt, UpdatedAt: g.UpdatedAt, EndedAt: g.EndedAt,
		Seats:   each(g.Seats, func(s game.Seat) seat { return encodeSeat(g.Rules, &s) }),
		Entries: each(g.Entries, func(e game.Entry) entry { return entry{slot: slot(e.Slot), Seat: e.Seat, Dice: e.Dice} }),
	})
}

// DecodeGame reads what EncodeGame wrote.
func DecodeGame(data []byte) (game.Game, error) {
	var s state
	if err := json.Unmarshal(data, &s); err != nil {
		return game.Game{}, err
	}
	decoded, err := s.decode()
	return game.Game{
		Setup: decoded, Version: s.Version, Status: s.Status,
		Opening: decodeOpening(s.Opening), Starter: s.Starter, Turn: game.Turn(s.Turn),
		NextGameID: s.NextGameID, CreatedAt: s.CreatedAt, UpdatedAt: s.UpdatedAt, EndedAt: s.EndedAt,
		Seats:   each(s.Seats, decodeSeat),
		Entries: each(s.Entries, func(e entry) game.Entry { return game.Entry{Slot: rules.Slot(e.slot), Seat: e.Seat, Dice: e.Dice} }),
	}, err
}

func encodeSeat(r rules.Rules, s *game.Seat) seat {
	columns := make([][]int, r.Variant.Columns)
	for column := range columns {
		columns[column] = make([]int, len(r.Ruleset.Boxes))
		for box := range columns[column] {
			points, filled := s.Sheet.At(rules.Slot{Column: column, Box: box})
			if !filled {
				points = openBox
			}
			columns[column][box] = points
		}
	}
	return seat{occupant: occupant(s.Occupant), Columns: columns, ClientSeed: s.ClientSeed, Misses: s.Misses, NoShow: s.NoShow, LeftAt: s.LeftAt}
}

func decodeSeat(s seat) game.Seat {
	decoded := game.Seat{Occupant: game.Occupant(s.occupant), ClientSeed: s.ClientSeed, Misses: s.Misses, NoShow: s.NoShow, LeftAt: s.LeftAt}
	for column, boxes := range s.Columns {
		for box, points := range boxes {
			if points != openBox {
				decoded.Sheet.Write(rules.Slot{Column: column, Box: box}, points)
			}
		}
	}
	return decoded
}
