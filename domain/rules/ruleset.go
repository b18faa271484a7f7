// Package rules holds the rulesets and variants as data, and says where dice may be written.
package rules

import (
	"slices"

	"valyum/domain/dice"
	"valyum/domain/fault"
)

// MaxBoxes is the most boxes that a ruleset may have.
const MaxBoxes = 16

// Section is a part of the scoresheet.
type Section string

// The upper section counts towards the bonus.
const (
	Upper Section = "upper"
	Lower Section = "lower"
)

// Box is one line of a scoresheet.
type Box struct {
	ID          string
	Label       string
	Description string
	Section     Section
	Needs       Pattern
	Worth       Worth
}

// Points is what the dice score in the box.
func (b Box) Points(t dice.Tally) int {
	matched, ok := b.Needs(t)
	if !ok {
		return 0
	}
	return b.Worth(t, matched)
}

// PossiblePoints lists, upwards, every score that some throw gives in the box.
func (b Box) PossiblePoints() []int {
	var points []int
	for _, d := range dice.Distinct() {
		points = append(points, b.Points(d.Tally()))
	}
	slices.Sort(points)
	return slices.Compact(points)
}

// Bonus is earned by a column whose upper boxes reach the threshold. The zero value is no bonus.
type Bonus struct {
	Threshold int
	Points    int
}

// Opening says how players throw for the start.
type Opening struct {
	Dice         int
	LowestStarts bool
}

// Ruleset is one game's scoresheet and opening throw.
type Ruleset struct {
	ID           string
	Revision     int
	Name         string
	Description  string
	Opening      Opening
	Bonus        Bonus
	Boxes        []Box
	FiveAlikeBox string
}

// BoxIndex finds a box by its id. Field names the part of the request that gave the id.
func (r *Ruleset) BoxIndex(field, id string) (int, error) {
	index := slices.IndexFunc(r.Boxes, func(b Box) bool { return b.ID == id })
	if index < 0 {
		return 0, fault.UnknownBox.At(field, "%s has no box %q", fault.Term(r.Name), id)
	}
	return index, nil
}
