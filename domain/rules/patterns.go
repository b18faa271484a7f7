package rules

import "valyum/domain/dice"

// Pattern reports whether the dice fit a box, and the sum of the dice that make the fit.
type Pattern func(t dice.Tally) (matched int, ok bool)

// Worth gives the points of dice that fit a box.
type Worth func(t dice.Tally, matched int) int

// MatchedDice scores the dice that make the pattern.
func MatchedDice(_ dice.Tally, matched int) int { return matched }

// AllDice scores all five dice.
func AllDice(t dice.Tally, _ int) int { return t.Sum() }

// Fixed scores the same whatever the faces.
func Fixed(points int) Worth {
	return func(dice.Tally, int) int { return points }
}

// Anything fits every throw.
func Anything(t dice.Tally) (int, bool) { return t.Sum(), true }

// Face matches the dice that show one face.
func Face(face int) Pattern {
	return func(t dice.Tally) (int, bool) { return face * t[face], true }
}

// Alike needs one group of equal dice for each size, all of different faces, and takes the highest.
// Larger sizes come first: Alike(3, 2) is a full house.
func Alike(sizes ...int) Pattern {
	return func(t dice.Tally) (int, bool) {
		matched := 0
		for _, size := range sizes {
			face := dice.Faces
			for face > 0 && t[face] < size {
				face--
			}
			if face == 0 {
				return 0, false
			}
			matched += face * size
			t[face] = 0
		}
		return matched, true
	}
}

// Run needs length consecutive faces.
func Run(length int) Pattern {
	return func(t dice.Tally) (int, bool) {
		run, matched := 0, 0
		for face := dice.Faces; face > 0; face-- {
			if t[face] == 0 {
				run, matched = 0, 0
				continue
			}
			run, matched = run+1, matched+face
			if run == length {
				return matched, true
			}
		}
		return 0, false
	}
}

// Only needs every die to show one of the faces.
func Only(faces ...int) Pattern {
	return func(t dice.Tally) (int, bool) {
		n := 0
		for _, face := range faces {
			n += t[face]
		}
		return t.Sum(), n == dice.Count
	}
}

// SumAtMost needs the dice to add up to no more than the limit.
func SumAtMost(limit int) Pattern {
	return func(t dice.Tally) (int, bool) { return t.Sum(), t.Sum() <= limit }
}

// Either needs one of two patterns.
func Either(first, second Pattern) Pattern {
	return func(t dice.Tally) (int, bool) {
		if matched, ok := first(t); ok {
			return matched, true
		}
		return second(t)
	}
}
