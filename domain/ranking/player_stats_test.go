package ranking

import (
	"testing"

	"valyum/domain/rules"
)

func TestARecordCountsBonusesAndFiveAlikesByColumn(t *testing.T) {
	r := rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny}
	var sheet rules.Sheet
	sheet.Write(rules.Slot{Column: 1, Box: 13}, 30)
	abandoned := statsOf(r, &sheet)
	for _, slot := range r.Open(&sheet) {
		sheet.Write(slot, 0)
	}
	for face := 1; face <= 6; face++ {
		sheet.Write(rules.Slot{Box: face - 1}, 3*face)
	}
	category := Category{"valyum", "balconny", OfGames}
	var checkpoint Checkpoint
	for _, result := range []Result{
		{Category: category, Ending: Complete, Total: 118, Sheet: statsOf(r, &sheet)},
		{Category: category, Ending: Left, Total: 30, Sheet: abandoned},
		{Category: category, Ending: Complete, Total: 500, Sheet: statsOf(r, &sheet), Voided: true},
	} {
		if err := checkpoint.add(&result); err != nil {
			t.Fatal(err)
		}
	}
	record := checkpoint.Stats[0]
	got := [...]int{record.Games, record.Columns, record.Bonuses, record.FiveAlikes, record.BoxPoints["sixes"], record.Entries[Best].Value, record.Entries[Average].Value}
	if want := [...]int{2, 2, 1, 2, 18, 118, 740}; got != want {
		t.Errorf("got %v; want %v", got, want)
	}
}
