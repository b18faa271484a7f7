package solver

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/rules"
)

// NewPosition checks a position given by a user: each column's filled boxes, and the dice if there are any.
func NewPosition(r rules.Rules, columns []map[string]int, faces []int, rollsLeft *int) (*Position, error) {
	p := &Position{RollsLeft: rules.Throws}
	var err error
	p.Sheet, err = NewSheet(r, "columns", columns)
	if err == nil && len(faces) > 0 {
		p.Dice, err = dice.Of(faces)
		p.RollsLeft--
	}
	switch {
	case err != nil:
		return nil, err
	case p.Dice.Thrown() && r.Complete(&p.Sheet):
		return nil, fault.InvalidValue.At("dice", "the scoresheet is full, so there is no turn left")
	case rollsLeft == nil:
	case *rollsLeft < 0 || p.Dice.Thrown() == (*rollsLeft >= rules.Throws) || *rollsLeft > rules.Throws:
		return nil, fault.InvalidValue.At("rolls_left",
			"the number of throws left is 0 to %d with dice, and %d without", rules.Throws-1, rules.Throws)
	default:
		p.RollsLeft = *rollsLeft
	}
	return p, nil
}

// NewSheet checks each column's filled boxes, as given by a user in some field of a request.
// It writes them in any order that the rules allow. Writing one never prevents another, so there is no backtracking.
func NewSheet(r rules.Rules, field string, columns []map[string]int) (sheet rules.Sheet, err error) {
	if len(columns) != r.Variant.Columns {
		return sheet, fault.InvalidColumn.At(field,
			"the number of columns in the variant %q is %d, not %d", fault.Term(r.Variant.Name), r.Variant.Columns, len(columns))
	}
	var pending []rules.Option
	for column, boxes := range columns {
		for _, id := range slices.Sorted(maps.Keys(boxes)) {
			box, err := r.Ruleset.BoxIndex(fmt.Sprintf("%s[%d].boxes", field, column), id)
			if err != nil {
				return sheet, err
			}
			pending = append(pending, rules.Option{Slot: rules.Slot{Column: column, Box: box}, Points: boxes[id]})
		}
	}
	for len(pending) > 0 {
		before := len(pending)
		pending = slices.DeleteFunc(pending, func(o rules.Option) bool {
			fits := r.CheckPoints(&sheet, o.Slot, o.Points) == nil
			if fits {
				sheet.Write(o.Slot, o.Points)
			}
			return fits
		})
		if len(pending) == before {
			o := pending[0]
			cause, _ := errors.AsType[*fault.Error](r.CheckPoints(&sheet, o.Slot, o.Points))
			return sheet, fault.ImpossiblePoints.At(fmt.Sprintf("%s[%d].boxes.%s", field, o.Column, r.Box(o.Slot).ID),
				"no game leads to this scoresheet (%s)", cause.Message)
		}
	}
	return sheet, nil
}
