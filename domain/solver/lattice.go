package solver

import (
	"sync"

	"valyum/domain/dice"
)

// There are 462 ways to hold up to five dice, of which the last 252 are whole throws.
const (
	holds      = 462
	throws     = 252
	firstThrow = holds - throws
)

// lattice links each hold to those with one die more. Smaller holds come first.
type lattice struct {
	tallies [holds]dice.Tally
	index   map[dice.Tally]int
	more    [firstThrow][dice.Faces]int
}

var sharedLattice = sync.OnceValue(func() *lattice {
	l := &lattice{index: map[dice.Tally]int{{}: 0}}
	for hold := range firstThrow {
		for face := 1; face <= dice.Faces; face++ {
			tally := l.tallies[hold]
			tally[face]++
			larger, known := l.index[tally]
			if !known {
				larger = len(l.index)
				l.index[tally], l.tallies[larger] = larger, tally
			}
			l.more[hold][face-1] = larger
		}
	}
	return l
})

// find returns the place in the lattice of the dice that are held.
func (l *lattice) find(d dice.Dice, hold dice.Hold) int {
	var tally dice.Tally
	for position, face := range d {
		if hold.Has(position) {
			tally[face]++
		}
	}
	return l.index[tally]
}
