package rules

import "math/bits"

// Slot is one box of one column.
type Slot struct {
	Column int
	Box    int
}

// Sheet is one player's scoresheet. The zero value is blank.
type Sheet struct {
	filled [MaxColumns]uint16
	points [MaxColumns][MaxBoxes]int16
}

// At returns the points in a slot, and whether it is filled.
func (s *Sheet) At(slot Slot) (points int, filled bool) {
	return int(s.points[slot.Column][slot.Box]), s.filled[slot.Column]&(1<<slot.Box) != 0
}

// Write fills a slot.
func (s *Sheet) Write(slot Slot, points int) {
	s.filled[slot.Column] |= 1 << slot.Box
	s.points[slot.Column][slot.Box] = int16(points)
}

// Erase opens a slot again.
func (s *Sheet) Erase(slot Slot) {
	s.filled[slot.Column] &^= 1 << slot.Box
	s.points[slot.Column][slot.Box] = 0
}

// Filled counts the filled slots.
func (s *Sheet) Filled() int {
	n := 0
	for _, column := range s.filled {
		n += bits.OnesCount16(column)
	}
	return n
}

// Sums are the figures at the foot of a column.
type Sums struct {
	Upper int
	Bonus int
	Total int
}

// Sums adds up one column of a sheet.
func (r Rules) Sums(s *Sheet, column int) Sums {
	var sums Sums
	for i, box := range r.Ruleset.Boxes {
		points := int(s.points[column][i])
		sums.Total += points
		if box.Section == Upper {
			sums.Upper += points
		}
	}
	if sums.Upper >= r.Ruleset.Bonus.Threshold {
		sums.Bonus = r.Ruleset.Bonus.Points
	}
	sums.Total += sums.Bonus
	return sums
}

// Total adds up every column of a sheet.
func (r Rules) Total(s *Sheet) int {
	total := 0
	for column := range r.Variant.Columns {
		total += r.Sums(s, column).Total
	}
	return total
}

// Complete reports whether every box of a sheet is filled.
func (r Rules) Complete(s *Sheet) bool {
	return s.Filled() == r.Variant.Columns*len(r.Ruleset.Boxes)
}
