// Package dice has throws, holds, and the verifiable way in which faces follow from a game's secret.
package dice

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"valyum/domain/fault"
)

// Both games use five six-sided dice.
const (
	Count = 5
	Faces = 6
)

// Dice is five faces by position. The zero value means that nothing was thrown.
type Dice [Count]uint8

// Of checks five faces given by a user.
func Of(faces []int) (Dice, error) {
	var d Dice
	if len(faces) != Count {
		return d, fault.InvalidValue.At("dice", "give %d dice, not %d", Count, len(faces))
	}
	for i, face := range faces {
		if face < 1 || face > Faces {
			return Dice{}, fault.InvalidValue.At("dice", "a die shows 1 to %d, not %d", Faces, face)
		}
		d[i] = uint8(face)
	}
	return d, nil
}

// Parse reads five faces separated by commas, such as "6,6,6,4,4".
func Parse(text string) (Dice, error) {
	var faces []int
	for part := range strings.SplitSeq(text, ",") {
		face, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return Dice{}, fault.InvalidValue.At("dice", "give five faces separated by commas, such as 6,6,6,4,4")
		}
		faces = append(faces, face)
	}
	return Of(faces)
}

// Thrown reports whether the dice show anything.
func (d Dice) Thrown() bool { return d != Dice{} }

// List returns the faces, or an empty list if nothing was thrown.
func (d Dice) List() []int {
	faces := make([]int, 0, Count)
	for _, face := range d {
		if face != 0 {
			faces = append(faces, int(face))
		}
	}
	return faces
}

func (d Dice) String() string { return fmt.Sprint(d.List()) }

// Tally counts the dice by face.
func (d Dice) Tally() Tally {
	var t Tally
	for _, face := range d {
		t[face]++
	}
	return t
}

// Rethrow puts new faces into the positions that are not held, from left to right.
func (d Dice) Rethrow(hold Hold, faces []int) Dice {
	for position := range d {
		if !hold.Has(position) {
			d[position], faces = uint8(faces[0]), faces[1:]
		}
	}
	return d
}

// Tally is how many dice show each face. Index 0 is unused.
type Tally [Faces + 1]int

// Sum adds the dice.
func (t Tally) Sum() int {
	sum := 0
	for face, n := range t {
		sum += face * n
	}
	return sum
}

// Distinct returns the 252 throws that differ other than by order, each sorted upwards.
var Distinct = sync.OnceValue(func() []Dice {
	var throws []Dice
	var extend func(d Dice, position int, lowest uint8)
	extend = func(d Dice, position int, lowest uint8) {
		if position == Count {
			throws = append(throws, d)
			return
		}
		for d[position] = lowest; d[position] <= Faces; d[position]++ {
			extend(d, position+1, d[position])
		}
	}
	extend(Dice{}, 0, 1)
	return throws
})
