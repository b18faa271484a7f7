package layout

import (
	"slices"

	"valyum/domain/competition"
	"valyum/domain/fault"
)

// gap is a score that may only stand for a game that has not been played.
type gap uint8

const (
	noGap gap = iota
	blank
	typedZero
	computedZero
	failedFormula
)

// game is one game at one table.
type game struct {
	night
	table         string
	match, number int
}

func (l *Line) game() game { return game{l.night(), l.Table, l.Match, l.Game} }

// name stands for a night in a message.
func (n night) name() fault.Message {
	if n.round > 0 {
		return fault.Say("round %d", n.round)
	}
	return fault.Say("the session of %s", n.day)
}

// dropUnplayed leaves out the games that have nothing but gaps, as the weeks to come have in a sheet of formulas.
// A gap in a game that was played is refused, unless it is a formula's 0, which an absence leaves.
func dropUnplayed(f *File) {
	dropped, warned := map[*Line]bool{}, map[night]bool{}
	for _, lines := range groupBy(f.Lines, (*Line).game) {
		if !slices.ContainsFunc(lines, func(l *Line) bool { return l.gap != noGap }) {
			continue
		}
		first := lines[0]
		played := slices.ContainsFunc(lines, func(l *Line) bool { return l.gap == noGap && !l.Absent && l.Status != competition.NoShow })
		unplayed := !played && (len(lines) > 1 || first.gap == typedZero || first.gap == computedZero)
		if unplayed && !warned[first.night()] {
			warned[first.night()] = true
			f.Warnings.Add(first.Place, "a game of %s has no scores yet, and is left out", first.night().name())
		}
		for _, line := range lines {
			dropped[line] = unplayed && !line.Absent || !unplayed && !noteGap(f, line)
		}
	}
	kept := map[Place]bool{}
	for _, line := range f.Lines {
		if len(dropped) > 0 && !dropped[line] {
			kept[line.Place] = true
		}
	}
	f.Lines = slices.DeleteFunc(f.Lines, func(l *Line) bool {
		if dropped[l] && !kept[l.Place] {
			kept[l.Place] = true
			f.Reading.Skipped.Add(l.Place, "this row has no score yet")
		}
		return dropped[l]
	})
}

// noteGap says what is wrong with a gap in a game that was played, and reports whether the line stands.
func noteGap(f *File, line *Line) bool {
	switch line.gap {
	case blank:
		f.Problems.Add(line.Place, "%s has no score: give one, or write abs", line.Name)
	case failedFormula:
		f.Problems.Add(line.Place, "the score of %s is a formula's error: give one, or write abs", line.Name)
	case computedZero:
		f.Warnings.Add(line.Place, "a formula gives %s 0 in %s, which is taken as not having played", line.Name, line.night().name())
	default:
		return true
	}
	return false
}
