package rules

import (
	"fmt"
	"slices"
)

// Rulesets lists the rulesets of new games.
var Rulesets = []*Ruleset{Valyum, DiceZee}

// retired keeps the earlier revisions of corrected rulesets, so that old logs still replay.
var retired []*Ruleset

// Valyum is the game of that name.
var Valyum = &Ruleset{
	ID:           "valyum",
	Revision:     1,
	Name:         "Valyum",
	Description:  "Fourteen boxes, with a bonus for a strong upper section.",
	Opening:      Opening{Dice: 1, LowestStarts: true},
	Bonus:        Bonus{Threshold: 63, Points: 25},
	FiveAlikeBox: "valyum",
	Boxes: append(UpperBoxes(), []Box{
		{"three_of_a_kind", "Three of a kind", "At least three alike: all five dice, added.", Lower, Alike(3), AllDice},
		{"long_straight", "Long straight", "1-2-3-4-5 or 2-3-4-5-6: 20 points.", Lower, Run(5), Fixed(20)},
		{"full", "Full", "Three and two alike, or five alike: 25 points.", Lower, Either(Alike(3, 2), Alike(5)), Fixed(25)},
		{"chance", "Chance", "Any dice: all five, added.", Lower, Anything, AllDice},
		{"even", "Even", "Every die is 2, 4 or 6: 15 points.", Lower, Only(2, 4, 6), Fixed(15)},
		{"uneven", "Uneven", "Every die is 1, 3 or 5: 15 points.", Lower, Only(1, 3, 5), Fixed(15)},
		{"tiny_9", "Tiny 9", "The dice add up to 9 or less: 20 points.", Lower, SumAtMost(9), Fixed(20)},
		{"valyum", "Valyum", "Five alike: 30 points.", Lower, Alike(5), Fixed(30)},
	}...),
}

// DiceZee is the game of that name.
var DiceZee = &Ruleset{
	ID:           "dicezee",
	Revision:     1,
	Name:         "DiceZee",
	Description:  "Fifteen boxes and no bonus. Alone, try to beat your previous score.",
	Opening:      Opening{Dice: 5},
	FiveAlikeBox: "dicezee",
	Boxes: append(UpperBoxes(), []Box{
		{"one_pair", "One pair", "Two alike: the highest pair, added.", Lower, Alike(2), MatchedDice},
		{"two_pairs", "Two pairs", "Two pairs of different faces: those four dice, added.", Lower, Alike(2, 2), MatchedDice},
		{"three_of_a_kind", "Three of a kind", "At least three alike: all five dice, added.", Lower, Alike(3), AllDice},
		{"four_of_a_kind", "Four of a kind", "At least four alike: all five dice, added.", Lower, Alike(4), AllDice},
		{"full_house", "Full house", "Three of one face and two of another: 30 points.", Lower, Alike(3, 2), Fixed(30)},
		{"small_straight", "Small straight", "Four consecutive faces: 40 points.", Lower, Run(4), Fixed(40)},
		{"large_straight", "Large straight", "Five consecutive faces: 50 points.", Lower, Run(5), Fixed(50)},
		{"dicezee", "DiceZee", "Five alike: 100 points.", Lower, Alike(5), Fixed(100)},
		{"chance", "Chance", "Any dice: all five, added.", Lower, Anything, AllDice},
	}...),
}

// UpperBoxes returns the six boxes, ones to sixes, with which a scoresheet begins.
func UpperBoxes() []Box {
	return []Box{
		{"ones", "Ones", "The dice showing 1, added.", Upper, Face(1), MatchedDice},
		{"twos", "Twos", "The dice showing 2, added.", Upper, Face(2), MatchedDice},
		{"threes", "Threes", "The dice showing 3, added.", Upper, Face(3), MatchedDice},
		{"fours", "Fours", "The dice showing 4, added.", Upper, Face(4), MatchedDice},
		{"fives", "Fives", "The dice showing 5, added.", Upper, Face(5), MatchedDice},
		{"sixes", "Sixes", "The dice showing 6, added.", Upper, Face(6), MatchedDice},
	}
}

// FindRuleset returns the current revision of a ruleset.
func FindRuleset(id string) (*Ruleset, bool) {
	index := slices.IndexFunc(Rulesets, func(r *Ruleset) bool { return r.ID == id })
	if index < 0 {
		return nil, false
	}
	return Rulesets[index], true
}

// Recorded returns the rules under which a game was created.
func Recorded(ruleset string, revision int, variant string, zeroOnlyWhenForced bool) (Rules, error) {
	v, known := FindVariant(variant)
	for _, r := range slices.Concat(Rulesets, retired) {
		if known && r.ID == ruleset && r.Revision == revision {
			return Rules{Ruleset: r, Variant: v, ZeroOnlyWhenForced: zeroOnlyWhenForced}, nil
		}
	}
	return Rules{}, fmt.Errorf("this program does not know revision %d of ruleset %q in variant %q", revision, ruleset, variant)
}
