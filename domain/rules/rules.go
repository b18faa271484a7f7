package rules

import (
	"cmp"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/fault"
)

// Throws is the most throws in a turn.
const Throws = 3

// Rules is everything that decides where dice may be written and what they score.
type Rules struct {
	Ruleset            *Ruleset
	Variant            Variant
	ZeroOnlyWhenForced bool
}

// Choose checks a ruleset and a variant named by a user. An empty variant is Simple.
func Choose(ruleset, variant string, zeroOnlyWhenForced bool) (Rules, error) {
	if ruleset == "" {
		return Rules{}, fault.InvalidValue.At("ruleset", "name a ruleset; GET /v1/rulesets lists them")
	}
	r, _ := FindRuleset(ruleset)
	v, _ := FindVariant(cmp.Or(variant, Simple.ID))
	return Rules{Ruleset: r, Variant: v, ZeroOnlyWhenForced: zeroOnlyWhenForced}, CheckNames(fault.InvalidValue, ruleset, variant)
}

// CheckNames refuses, with the code given, a ruleset or a variant that does not exist. Either may be empty.
func CheckNames(code fault.Code, ruleset, variant string) error {
	if _, ok := FindRuleset(ruleset); !ok && ruleset != "" {
		return code.At("ruleset", "there is no ruleset %q; GET /v1/rulesets lists them", ruleset)
	}
	if _, ok := FindVariant(variant); !ok && variant != "" {
		return code.At("variant", "there is no variant %q; GET /v1/rulesets lists them", variant)
	}
	return nil
}

// Slot checks a box and a column named by a user. The column may be left out where there is only one.
// The prefix is that of the request's two fields, as in new_box and new_column.
func (r Rules) Slot(prefix, box string, column *int) (Slot, error) {
	index, err := r.Ruleset.BoxIndex(prefix+"box", box)
	switch {
	case err != nil:
		return Slot{}, err
	case column == nil && r.Variant.Columns > 1:
		return Slot{}, fault.InvalidColumn.At(prefix+"column",
			"the variant %q has %d columns: say which, counting from 0", fault.Term(r.Variant.Name), r.Variant.Columns)
	case column == nil:
		return Slot{Box: index}, nil
	case *column < 0 || *column >= r.Variant.Columns:
		return Slot{}, fault.InvalidColumn.At(prefix+"column",
			"the variant %q has no column %d; columns count from 0", fault.Term(r.Variant.Name), *column)
	}
	return Slot{Column: *column, Box: index}, nil
}

// Box returns the box of a slot.
func (r Rules) Box(slot Slot) Box { return r.Ruleset.Boxes[slot.Box] }

// Open lists the slots that the variant allows next, in scoresheet order.
func (r Rules) Open(s *Sheet) []Slot {
	open := make([]Slot, 0, r.Variant.Columns*len(r.Ruleset.Boxes))
	for column := range r.Variant.Columns {
		for box := range r.Ruleset.Boxes {
			slot := Slot{Column: column, Box: box}
			if _, filled := s.At(slot); !filled {
				open = append(open, slot)
			}
		}
	}
	switch {
	case len(open) == 0 || r.Variant.Order == AnyOrder:
		return open
	case r.Variant.Order == Forward:
		return open[:1]
	default:
		return open[len(open)-1:]
	}
}

// Option is a legal place for some dice.
type Option struct {
	Slot
	Points int
}

// Options lists every legal place for the dice.
func (r Rules) Options(s *Sheet, d dice.Dice) []Option {
	tally, open := d.Tally(), r.Open(s)
	options := make([]Option, len(open))
	for i, slot := range open {
		options[i] = Option{Slot: slot, Points: r.Box(slot).Points(tally)}
	}
	if r.ZeroOnlyWhenForced && slices.ContainsFunc(options, func(o Option) bool { return o.Points > 0 }) {
		return slices.DeleteFunc(options, func(o Option) bool { return o.Points == 0 })
	}
	return options
}

// Score returns what the dice give in a slot, or why they may not go there.
func (r Rules) Score(s *Sheet, slot Slot, d dice.Dice) (int, error) {
	if err := r.checkOpen(s, slot); err != nil {
		return 0, err
	}
	for _, option := range r.Options(s, d) {
		if option.Slot == slot {
			return option.Points, nil
		}
	}
	return 0, r.zeroNotForced(slot)
}

// CheckPoints refuses points, written without their dice, that no throw could have put in the slot.
func (r Rules) CheckPoints(s *Sheet, slot Slot, points int) error {
	if err := r.checkOpen(s, slot); err != nil {
		return err
	}
	if err := r.Box(slot).CheckPossible(points); err != nil || points > 0 || !r.ZeroOnlyWhenForced {
		return err
	}
	for _, d := range dice.Distinct() {
		if slices.Contains(r.Options(s, d), Option{Slot: slot, Points: points}) {
			return nil
		}
	}
	return r.zeroNotForced(slot)
}

// CheckPossible refuses points that no throw gives in the box.
func (b Box) CheckPossible(points int) error {
	const mostListed = 12
	switch possible := b.PossiblePoints(); {
	case slices.Contains(possible, points):
		return nil
	case len(possible) > mostListed:
		return fault.ImpossiblePoints.At("points", "no throw gives %d in the box %q", points, fault.Term(b.Label))
	default:
		return fault.ImpossiblePoints.At("points",
			"no throw gives %d in the box %q; the possible scores are %s", points, fault.Term(b.Label), fault.List(possible))
	}
}

func (r Rules) checkOpen(s *Sheet, slot Slot) error {
	if _, filled := s.At(slot); filled {
		return fault.BoxFilled.New("the box %q is already filled: choose an open one", r.label(slot))
	}
	if open := r.Open(s); !slices.Contains(open, slot) {
		return fault.BoxOutOfOrder.New("in the variant %q the next box is %q, not %q", fault.Term(r.Variant.Name), r.label(open[0]), r.label(slot))
	}
	return nil
}

func (r Rules) zeroNotForced(slot Slot) error {
	return fault.ZeroNotForced.New("this game allows a zero in the box %q only when no open box would score", r.label(slot))
}

func (r Rules) label(slot Slot) fault.Term { return fault.Term(r.Box(slot).Label) }
