package codec

import (
	"bytes"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
)

type event struct {
	Type game.EventType `json:"type"`
	Seat int            `json:"seat,omitzero"`
	slot
	Setup      *setup           `json:"setup,omitzero"`
	Occupants  []occupant       `json:"occupants,omitzero"`
	Player     uuid.UUID        `json:"player,omitzero"`
	Opening    [][]openingThrow `json:"opening,omitzero"`
	Turn       int              `json:"turn,omitzero"`
	Throw      int              `json:"throw,omitzero"`
	Hold       dice.Hold        `json:"hold,omitzero"`
	Dice       dice.Dice        `json:"dice,omitzero"`
	ClientSeed string           `json:"client_seed,omitzero"`
	Points     int              `json:"points,omitzero"`
	Previous   *previous        `json:"previous,omitzero"`
	Results    []result         `json:"results,omitzero"`
	NextGameID uuid.UUID        `json:"next_game_id,omitzero"`
	Reason     game.Reason      `json:"reason,omitzero"`
	Auto       bool             `json:"auto,omitzero"`
}

type previous struct {
	slot
	Points int `json:"points"`
}

// EncodeEvent writes an event without its version and time, which have columns of their own.
func EncodeEvent(e game.Event) ([]byte, error) {
	if move, ok := shortMove(e); ok {
		return json.Marshal(move)
	}
	stored := event{
		Type: e.Type, Seat: e.Seat, Player: e.Player, Opening: encodeOpening(e.Opening),
		Turn: e.Turn, Throw: e.Throw, Hold: e.Hold, Dice: e.Dice, ClientSeed: e.ClientSeed,
		slot: slot(e.Slot), Points: e.Points, NextGameID: e.NextGameID, Reason: e.Reason, Auto: e.Auto,
		Occupants: mapSlice(e.Occupants, func(o game.Occupant) occupant { return occupant(o) }),
		Results:   mapSlice(e.Results, func(r game.Result) result { return result(r) }),
	}
	if e.Setup != nil {
		stored.Setup = new(encodeSetup(e.Setup))
	}
	if e.Previous != nil {
		stored.Previous = &previous{slot: slot(e.Previous.Slot), Points: e.Previous.Points}
	}
	return json.Marshal(stored)
}

// DecodeEvent reads what EncodeEvent wrote.
func DecodeEvent(version int, at time.Time, data []byte) (game.Event, error) {
	if bytes.HasPrefix(data, []byte("[")) {
		var move []int
		if err := json.Unmarshal(data, &move); err != nil {
			return game.Event{}, err
		}
		e, err := readShortMove(move)
		e.Version, e.At = version, at
		return e, err
	}
	var stored event
	if err := json.Unmarshal(data, &stored); err != nil {
		return game.Event{}, err
	}
	e := game.Event{
		Version: version, At: at,
		Type: stored.Type, Seat: stored.Seat, Player: stored.Player, Opening: decodeOpening(stored.Opening),
		Turn: stored.Turn, Throw: stored.Throw, Hold: stored.Hold, Dice: stored.Dice, ClientSeed: stored.ClientSeed,
		Slot: rules.Slot(stored.slot), Points: stored.Points, NextGameID: stored.NextGameID, Reason: stored.Reason, Auto: stored.Auto,
		Occupants: mapSlice(stored.Occupants, func(o occupant) game.Occupant { return game.Occupant(o) }),
		Results:   mapSlice(stored.Results, func(r result) game.Result { return game.Result(r) }),
	}
	if stored.Previous != nil {
		e.Previous = &rules.Option{Slot: rules.Slot(stored.Previous.slot), Points: stored.Previous.Points}
	}
	if stored.Setup == nil {
		return e, nil
	}
	decoded, err := stored.Setup.decode()
	e.Setup = &decoded
	return e, err
}
