package dice

import (
	"math/bits"

	"valyum/domain/fault"
)

// Hold is the set of positions that keep their face in a throw.
type Hold uint8

// HoldOf checks positions given by a user.
func HoldOf(positions []int) (Hold, error) {
	var hold Hold
	for _, position := range positions {
		if position < 0 || position >= Count {
			return 0, fault.InvalidHold.At("hold", "the dice's positions run from 0 to %d, so there is no position %d", Count-1, position)
		}
		if hold.Has(position) {
			return 0, fault.InvalidHold.At("hold", "the die at position %d is held twice", position)
		}
		hold |= 1 << position
	}
	if hold.Free() == 0 {
		return 0, fault.InvalidHold.At("hold", "holding all five dice is not a throw: fill a box instead")
	}
	return hold, nil
}

// Has reports whether a position is held.
func (h Hold) Has(position int) bool { return h&(1<<position) != 0 }

// Free is the number of dice to throw.
func (h Hold) Free() int { return Count - bits.OnesCount8(uint8(h)) }

// Positions lists the held positions in order.
func (h Hold) Positions() []int {
	positions := make([]int, 0, Count)
	for position := range Count {
		if h.Has(position) {
			positions = append(positions, position)
		}
	}
	return positions
}
