package layout_test

import (
	"testing"
	"unsafe"

	"valyum/domain/fault"
	"valyum/domain/leagueimport/layout"
)

func TestANoteDoesNotKeepItsRow(t *testing.T) {
	cell := layout.NewRow(1, []string{"Ann", "212"}, nil).At(0)
	var notes layout.Notes
	notes.Add(layout.Place{Row: 1}, "%s, %s", cell, fault.Say("%s", cell))
	kept := notes.List()[0].Message
	for _, arg := range []any{kept.Args[0], kept.Args[1].(fault.Message).Args[0]} {
		if text := arg.(string); text != cell || unsafe.StringData(text) == unsafe.StringData(cell) {
			t.Errorf("%q is not a copy of the cell", text)
		}
	}
}

func TestNotesThatAreOnlyCountedTakeNoMemory(t *testing.T) {
	var notes layout.Notes
	add := func() { notes.Add(layout.Place{Row: 1}, "%s has %d", "Ann", 212) }
	for range layout.MaxNotes {
		add()
	}
	if allocations := testing.AllocsPerRun(10, add); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
