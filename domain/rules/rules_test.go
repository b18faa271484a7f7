package rules_test

import (
	"errors"
	"slices"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/rules"
)

func throw(digits string) dice.Dice {
	var d dice.Dice
	for i := range d {
		d[i] = digits[i] - '0'
	}
	return d
}

func slot(t *testing.T, r *rules.Ruleset, id string) rules.Slot {
	t.Helper()
	index, err := r.BoxIndex("box", id)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Slot{Box: index}
}

func TestEveryBoxOverAllThrows(t *testing.T) {
	type census struct {
		box          string
		scoring, sum int
	}
	upper := []census{
		{"ones", 4651, 6480}, {"twos", 4651, 12960}, {"threes", 4651, 19440},
		{"fours", 4651, 25920}, {"fives", 4651, 32400}, {"sixes", 4651, 38880},
	}
	lower := map[*rules.Ruleset][]census{
		rules.Valyum: {
			{"three_of_a_kind", 1656, 28980}, {"long_straight", 240, 4800}, {"full", 306, 7650}, {"chance", 7776, 136080},
			{"even", 243, 3645}, {"uneven", 243, 3645}, {"tiny_9", 126, 2520}, {"valyum", 6, 180},
		},
		rules.DiceZee: {
			{"one_pair", 7056, 54292}, {"two_pairs", 2100, 29400}, {"three_of_a_kind", 1656, 28980},
			{"four_of_a_kind", 156, 2730}, {"full_house", 300, 9000}, {"small_straight", 1200, 48000},
			{"large_straight", 240, 12000}, {"dicezee", 6, 600}, {"chance", 7776, 136080},
		},
	}
	for _, ruleset := range rules.Rulesets {
		var got []census
		for _, box := range ruleset.Boxes {
			c := census{box: box.ID}
			for n := range 7776 {
				var d dice.Dice
				for i := range d {
					d[i], n = uint8(n%6+1), n/6
				}
				points := box.Points(d.Tally())
				c.scoring += min(points, 1)
				c.sum += points
			}
			got = append(got, c)
		}
		if want := slices.Concat(upper, lower[ruleset]); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", ruleset.ID, got, want)
		}
	}
}

func TestExamples(t *testing.T) {
	v, z := rules.Valyum, rules.DiceZee
	for _, c := range []struct {
		ruleset   *rules.Ruleset
		dice, box string
		points    int
	}{
		{v, "33324", "threes", 9}, {v, "55543", "three_of_a_kind", 22}, {v, "22255", "full", 25},
		{v, "66543", "chance", 24}, {v, "22446", "even", 15}, {v, "13355", "uneven", 15},
		{v, "66644", "sixes", 18}, {v, "66644", "three_of_a_kind", 26}, {v, "66644", "full", 25},
		{v, "66644", "even", 15}, {v, "66644", "chance", 26}, {v, "66644", "valyum", 0},
		{v, "11223", "tiny_9", 20}, {v, "11224", "tiny_9", 0}, {v, "33333", "full", 25},
		{v, "12345", "long_straight", 20}, {v, "23456", "long_straight", 20}, {v, "13456", "long_straight", 0},
		{z, "12234", "small_straight", 40}, {z, "13456", "small_straight", 40}, {z, "12356", "small_straight", 0},
		{z, "55522", "two_pairs", 14}, {z, "44441", "two_pairs", 0}, {z, "33333", "full_house", 0},
		{z, "22551", "one_pair", 10}, {z, "33333", "dicezee", 100},
	} {
		box := c.ruleset.Boxes[slot(t, c.ruleset, c.box).Box]
		if got := box.Points(throw(c.dice).Tally()); got != c.points {
			t.Errorf("%s: %s in %s is %d, want %d", c.ruleset.ID, c.dice, c.box, got, c.points)
		}
	}
}

func TestEachColumnEarnsItsBonusFrom63(t *testing.T) {
	var sheet rules.Sheet
	for face := 1; face <= 6; face++ {
		sheet.Write(rules.Slot{Column: 0, Box: face - 1}, 3*face)
		sheet.Write(rules.Slot{Column: 1, Box: face - 1}, 3*face)
	}
	sheet.Write(rules.Slot{Column: 1, Box: 0}, 2)
	sheet.Write(rules.Slot{Column: 1, Box: 9}, 20)

	r := rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny}
	if got, want := r.Sums(&sheet, 0), (rules.Sums{Upper: 63, Bonus: 25, Total: 88}); got != want {
		t.Errorf("at 63: %+v, want %+v", got, want)
	}
	if got, want := r.Sums(&sheet, 1), (rules.Sums{Upper: 62, Bonus: 0, Total: 82}); got != want {
		t.Errorf("at 62: %+v, want %+v", got, want)
	}
	if got := r.Total(&sheet); got != 170 {
		t.Errorf("total %d, want 170", got)
	}
	r.Ruleset = rules.DiceZee
	if got := r.Sums(&sheet, 0).Bonus; got != 0 {
		t.Errorf("DiceZee gave a bonus of %d", got)
	}
}

func TestOrderedVariants(t *testing.T) {
	for variant, want := range map[rules.Variant][]string{
		rules.Straight: {"ones", "twos", "threes"},
		rules.Down:     {"valyum", "tiny_9", "uneven"},
	} {
		r := rules.Rules{Ruleset: rules.Valyum, Variant: variant}
		var sheet rules.Sheet
		for _, id := range want {
			if _, err := r.Score(&sheet, slot(t, r.Ruleset, "chance"), throw("66644")); !errors.Is(err, fault.BoxOutOfOrder) {
				t.Errorf("%s: chance before %s: %v", variant.ID, id, err)
			}
			next := slot(t, r.Ruleset, id)
			if open := r.Open(&sheet); !slices.Equal(open, []rules.Slot{next}) {
				t.Errorf("%s: open %v, want only %s", variant.ID, open, id)
			}
			sheet.Write(next, 0)
		}
	}
}

func TestZeroOnlyWhenForced(t *testing.T) {
	r := rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple, ZeroOnlyWhenForced: true}
	zee, chance := slot(t, r.Ruleset, "dicezee"), slot(t, r.Ruleset, "chance")
	var sheet rules.Sheet
	if _, err := r.Score(&sheet, zee, throw("66644")); !errors.Is(err, fault.ZeroNotForced) {
		t.Errorf("a zero by choice: %v", err)
	}
	if err := r.CheckPoints(&sheet, zee, 0); !errors.Is(err, fault.ZeroNotForced) {
		t.Errorf("a zero without dice while chance is open: %v", err)
	}
	for _, open := range r.Open(&sheet) {
		if open != zee && open.Box != 0 {
			sheet.Write(open, 0)
		}
	}
	if _, err := r.Score(&sheet, zee, throw("66644")); err != nil {
		t.Errorf("a forced zero: %v", err)
	}
	if _, err := r.Score(&sheet, zee, throw("66641")); !errors.Is(err, fault.ZeroNotForced) {
		t.Errorf("a zero while ones would score: %v", err)
	}
	if _, err := r.Score(&sheet, chance, throw("66644")); !errors.Is(err, fault.BoxFilled) {
		t.Errorf("a filled box: %v", err)
	}

	r.Variant = rules.Balconny
	if _, err := r.Score(&sheet, zee, throw("66644")); !errors.Is(err, fault.ZeroNotForced) {
		t.Errorf("a zero while the other column would score: %v", err)
	}
	r.Variant = rules.Straight
	if _, err := r.Score(&rules.Sheet{}, rules.Slot{}, throw("66644")); err != nil {
		t.Errorf("a zero in the only box that the variant allows: %v", err)
	}
}

func TestPossiblePoints(t *testing.T) {
	r := rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple}
	for id, want := range map[string][]int{
		"fours":      {0, 4, 8, 12, 16, 20},
		"two_pairs":  {0, 6, 8, 10, 12, 14, 16, 18, 20, 22},
		"full_house": {0, 30},
	} {
		if got := r.Box(slot(t, r.Ruleset, id)).PossiblePoints(); !slices.Equal(got, want) {
			t.Errorf("%s takes %v, want %v", id, got, want)
		}
	}
	for id, points := range map[string]int{"fours": 13, "chance": 0, "ones": -1, "dicezee": 50} {
		if err := r.CheckPoints(&rules.Sheet{}, slot(t, r.Ruleset, id), points); !errors.Is(err, fault.ImpossiblePoints) {
			t.Errorf("%d in %s: %v", points, id, err)
		}
	}
}

func TestPossibleTotals(t *testing.T) {
	// Valyum's best: 105 and the bonus above, and 30+20+25+30+15+15+20+30 below. Chance is never under 5.
	totals := rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}.PossibleTotals()
	if totals.Highest() != 315 || totals.Has(4) || !totals.Has(5) || totals.Times(3).Highest() != 945 {
		t.Errorf("highest %d, 4 is %v, 5 is %v", totals.Highest(), totals.Has(4), totals.Has(5))
	}
}
