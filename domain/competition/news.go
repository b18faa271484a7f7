package competition

import (
	"cmp"
	"slices"

	"github.com/google/uuid"
)

// NewPlaces returns, for each member whom a change has seated or moved, the first table at which they have yet to play.
// For one who has only been given a bye, it has no label.
func (c *Change) NewPlaces() map[uuid.UUID]TableRef {
	places := map[uuid.UUID]TableRef{}
	for _, round := range c.Rounds {
		r := round.After
		if r == nil || r.Complete() {
			continue
		}
		// A playoff's match that had a result, and has none now, is to be played again.
		before := cmp.Or(round.Before, &Round{}).places(!r.InPlayoff())
		for member, label := range r.places(false) {
			earlier, placed := places[member]
			if was, had := before[member]; (!had || was != label) && (!placed || earlier.Label == "" && label != "") {
				places[member] = TableRef{Round: r.Number, Label: label}
			}
		}
	}
	return places
}

// places maps each member to their table's label, or to none for a bye.
func (r *Round) places(withResults bool) map[uuid.UUID]string {
	places := map[uuid.UUID]string{}
	for _, t := range r.Tables {
		for _, seat := range t.Seats {
			if withResults || !seat.HasResult() && !t.Voided {
				places[seat.Member] = t.Label
			}
		}
	}
	for _, member := range r.Byes {
		places[member] = ""
	}
	return places
}

// NewReports lists the tables whose report a change has made, replaced or disputed.
func (c *Change) NewReports() (tables []RoundTable) {
	for _, round := range c.Rounds {
		if round.Before == nil || round.After == nil {
			continue
		}
		for _, t := range round.After.Tables {
			known := func(was *Table) bool {
				return was.Report != nil && was.Report.ID == t.Report.ID && (t.Report.Status != ReportDisputed || was.Report.Status == ReportDisputed)
			}
			if t.Report != nil && !slices.ContainsFunc(round.Before.Tables, known) {
				tables = append(tables, RoundTable{round.After, t})
			}
		}
	}
	return tables
}
