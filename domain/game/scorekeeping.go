package game

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/rules"
)

// maxScorekeepingEvents bounds a log that corrections could otherwise lengthen for ever.
const maxScorekeepingEvents = 2000

// Entry is a box that the scorekeeper of a real-dice game has filled.
type Entry struct {
	Seat int
	Slot rules.Slot
	Dice dice.Dice // zero if only the points were given
}

func (g *Game) entryIndex(seat int, slot rules.Slot) int {
	return slices.IndexFunc(g.Entries, func(e Entry) bool { return e.Seat == seat && e.Slot == slot })
}

func (g *Game) scoreRealDice(slot rules.Slot, claim Claim) (dice.Dice, int, error) {
	thrown, points, err := readClaim(g.Rules.Box(slot), claim.Dice, claim.Points)
	if err != nil {
		return thrown, 0, err
	}
	sheet := &g.Seats[g.Turn.Seat].Sheet
	if !thrown.Thrown() {
		return thrown, points, g.Rules.CheckPoints(sheet, slot, points)
	}
	points, err = g.Rules.Score(sheet, slot, thrown)
	return thrown, points, err
}

// readClaim takes the dice, the points, or both if they agree.
func readClaim(box rules.Box, faces []int, points *int) (dice.Dice, int, error) {
	switch {
	case faces == nil && points == nil:
		return dice.Dice{}, 0, fault.InvalidValue.At("points", "with real dice, give the five dice or the points")
	case faces == nil:
		return dice.Dice{}, *points, box.CheckPossible(*points)
	}
	thrown, err := dice.Of(faces)
	if err != nil {
		return thrown, 0, err
	}
	scored := box.Points(thrown.Tally())
	if points != nil && *points != scored {
		return thrown, 0, fault.ImpossiblePoints.At("points", "in the box %q these dice give %d, not %d", fault.Term(box.Label), scored, *points)
	}
	return thrown, scored, nil
}

// Correction names an entry by Seat, Box and Column, and says what it should have been.
type Correction struct {
	Seat      int
	Box       string
	Column    *int
	NewBox    *string
	NewColumn *int
	Dice      []int
	Points    *int
}

// Correct changes an entry's points or moves it to another box, also after the end.
func (g *Game) Correct(m Move, fix Correction) (*Change, error) {
	if err := g.checkScorekeeper(m); err != nil {
		return nil, err
	}
	if fix.Seat < 0 || fix.Seat >= len(g.Seats) {
		return nil, fault.InvalidValue.At("seat", "there is no seat %d; seats count from 0", fix.Seat)
	}
	from, to, err := g.correctedSlots(fix)
	if err != nil {
		return nil, err
	}
	previous, _ := g.Seats[fix.Seat].Sheet.At(from)
	if fix.Dice == nil && fix.Points == nil {
		if to == from {
			return nil, fault.InvalidValue.At("points", "say what changes: the points, the dice, the box or the column")
		}
		// A moved entry keeps its dice if they are known, and otherwise its points.
		if known := g.Entries[g.entryIndex(fix.Seat, from)].Dice; known.Thrown() {
			fix.Dice = known.List()
		} else {
			fix.Points = &previous
		}
	}
	thrown, points, err := readClaim(g.Rules.Box(to), fix.Dice, fix.Points)
	if err != nil {
		return nil, err
	}
	c := g.change(m.At)
	c.emit(Event{
		Type: Corrected, Seat: fix.Seat, Slot: to, Points: points, Dice: thrown,
		Previous: &rules.Option{Slot: from, Points: previous},
	})
	return c, nil
}

func (g *Game) correctedSlots(fix Correction) (from, to rules.Slot, err error) {
	if from, err = g.Rules.Slot("", fix.Box, fix.Column); err != nil {
		return from, to, err
	}
	box, column := fix.Box, from.Column
	if fix.NewBox != nil {
		box = *fix.NewBox
	}
	if fix.NewColumn != nil {
		column = *fix.NewColumn
	}
	if to, err = g.Rules.Slot("new_", box, &column); err != nil {
		return from, to, err
	}
	sheet := &g.Seats[fix.Seat].Sheet
	_, written := sheet.At(from)
	_, taken := sheet.At(to)
	switch {
	case !written:
		err = fault.NotCorrectable.New("this player has nothing in the box %q yet", fault.Term(g.Rules.Box(from).Label))
	case to != from && taken:
		err = fault.BoxFilled.New("the box %q is already filled: correct the points of both boxes instead", fault.Term(g.Rules.Box(to).Label))
	case to != from && g.Rules.Variant.Order != rules.AnyOrder:
		err = fault.BoxOutOfOrder.New("in the variant %q an entry cannot move to another box", fault.Term(g.Rules.Variant.Name))
	}
	return from, to, err
}

// TakeBack erases the last entry and gives the turn back to its seat, reopening a finished game.
func (g *Game) TakeBack(m Move) (*Change, error) {
	if err := g.checkScorekeeper(m); err != nil {
		return nil, err
	}
	if len(g.Entries) == 0 {
		return nil, fault.NotCorrectable.New("there is no entry to take back")
	}
	last := g.Entries[len(g.Entries)-1]
	switch {
	case g.NextGameID != uuid.Nil:
		return nil, fault.NotCorrectable.New("the next game of the series has begun: correct the entry instead")
	case g.Deserted() || g.Seats[last.Seat].State != Playing:
		return nil, fault.NotCorrectable.New("a player has left since that entry: correct it instead")
	}
	points, _ := g.Seats[last.Seat].Sheet.At(last.Slot)
	c := g.change(m.At)
	c.emit(Event{Type: TakenBack, Seat: last.Seat, Slot: last.Slot, Points: points})
	return c, nil
}

// NameStarter lets the scorekeeper say who won the throw for the start, while the sheets are blank.
// Eligible lists the seats that may start; nil means all.
func (g *Game) NameStarter(m Move, seat int, eligible []int) (*Change, error) {
	if err := g.checkScorekeeper(m); err != nil {
		return nil, err
	}
	if g.Status != Active || len(g.Entries) > 0 {
		return nil, fault.NotCorrectable.New("play has begun, so who started can no longer change")
	}
	allowed := slices.DeleteFunc(g.SeatsIn(Playing), func(s int) bool { return eligible != nil && !slices.Contains(eligible, s) })
	if !slices.Contains(allowed, seat) {
		return nil, fault.InvalidValue.At("seat", "that player is not one of those who may start this game")
	}
	c := g.change(m.At)
	c.emit(Event{Type: StarterNamed, Seat: seat})
	return c, nil
}

func (g *Game) checkScorekeeper(m Move) error {
	switch {
	case !g.RealDice:
		return fault.WrongDiceMode.New("with the server's dice, nothing can be undone")
	case m.Player != g.Creator:
		return fault.Forbidden.New("only the game's creator keeps its score")
	case g.Status != Active && g.Status != Finished:
		return g.checkActive()
	case g.Version >= maxScorekeepingEvents:
		return fault.NotCorrectable.New("this game has been corrected so often that it takes no more corrections")
	}
	return g.checkVersion(m)
}
