package codec

import (
	"fmt"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
)

// Nearly every event is a plain throw or score. Those are stored as JSON arrays, which take a quarter of an object's room:
//
//	[0, seat, turn, dice, throw, hold]
//	[1, seat, turn, dice, column, box, points]
//
// The dice are the five digits of one number.
const (
	throwMove, throwLength = 0, 6
	scoreMove, scoreLength = 1, 7
)

// shortMove returns an event's array, unless that would leave something out.
func shortMove(e game.Event) ([]int, bool) {
	switch {
	case e.ClientSeed != "" || e.Auto:
		return nil, false
	case e.Type == game.Rolled:
		return []int{throwMove, e.Seat, e.Turn, digitsOf(e.Dice), e.Throw, int(e.Hold)}, true
	case e.Type == game.Scored:
		return []int{scoreMove, e.Seat, e.Turn, digitsOf(e.Dice), e.Slot.Column, e.Slot.Box, e.Points}, true
	}
	return nil, false
}

func readShortMove(move []int) (game.Event, error) {
	switch {
	case len(move) == throwLength && move[0] == throwMove:
		return game.Event{Type: game.Rolled, Seat: move[1], Turn: move[2], Dice: diceOf(move[3]), Throw: move[4], Hold: dice.Hold(move[5])}, nil
	case len(move) == scoreLength && move[0] == scoreMove:
		slot := rules.Slot{Column: move[4], Box: move[5]}
		return game.Event{Type: game.Scored, Seat: move[1], Turn: move[2], Dice: diceOf(move[3]), Slot: slot, Points: move[6]}, nil
	}
	return game.Event{}, fmt.Errorf("the event %v is neither a throw nor a score", move)
}

func digitsOf(d dice.Dice) (digits int) {
	for _, face := range d {
		digits = 10*digits + int(face)
	}
	return digits
}

func diceOf(digits int) (d dice.Dice) {
	for i := len(d) - 1; i >= 0; i-- {
		d[i], digits = uint8(digits%10), digits/10
	}
	return d
}
