package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// advancePlayoff makes the playoff's rounds agree with its bracket, after any action. It draws a round once the one before
// is complete, and seats a match again if a correction changes who is in it. If that match has begun, it refuses the action.
func (d *Draft) advancePlayoff() error {
	if d.Playoff == nil || d.Finished() {
		return nil
	}
	if _, loaded := d.position(d.Playoff.FirstRound); !loaded {
		return nil
	}
	var inTheWay []TableRef
	for i := range d.Bracket(true).Rounds {
		rounds := d.Bracket(true).Rounds // again, since the step before may have decided a match
		begun, err := d.redraw(i+1, rounds[i], i == 0 || rounds[i-1].decided())
		if err != nil {
			return err
		}
		inTheWay = append(inTheWay, begun...)
	}
	if len(inTheWay) > 0 {
		return fault.LeagueConflict.New("that would change who went on, and the next match has begun: an organiser must first void %s", latestFirst(inTheWay))
	}
	return nil
}

// redraw gives one round of the playoff the tables that it should have, and returns those that it has wrongly and that have begun.
func (d *Draft) redraw(stage int, wanted BracketRound, due bool) (begun []TableRef, err error) {
	r := wanted.Round
	if r == nil && !due {
		return nil, nil
	} else if r == nil {
		if r, err = d.addPlayoffRound(stage); err != nil {
			return nil, err
		}
	}
	begun = d.dropTables(r, func(t *Table) bool {
		return !slices.ContainsFunc(wanted.Matches, func(m *Match) bool { return m.Table == t })
	})
	if !due && !slices.ContainsFunc(r.Tables, (*Table).begunByPlay) {
		d.dropTables(r, func(*Table) bool { return true })
		d.undraw(r)
		return begun, nil
	}
	r.Byes = nil
	for _, m := range wanted.Matches {
		switch {
		case m.Label == "":
			r.Byes = append(r.Byes, m.Entrants...)
		case m.Table == nil && !slices.Contains(m.Entrants, uuid.Nil):
			r.addTable(m.Label, m.Entrants)
		}
	}
	for _, t := range r.Tables {
		d.settleAbsences(r, t)
	}
	return begun, nil
}

// nextNight returns the earliest scheduled round that is not past, by the clock or by the rounds seated, or nil.
func (d *Draft) nextNight() (next *Round) {
	from, after := d.by.At.Add(-DateLasts), 0
	for _, r := range d.Rounds {
		if r.Seated() && r.Date.After(from) {
			from = r.Date
		}
		if r.InPlayoff() {
			after = r.Number // a playoff's rounds keep their order
		}
	}
	for _, r := range d.Rounds {
		if r.Number > after && !r.Seated() && !r.Date.Before(from) && (next == nil || r.Date.Before(next.Date)) {
			next = r
		}
	}
	return next
}

// addPlayoffRound takes the next night that is scheduled, or else adds a round.
func (d *Draft) addPlayoffRound(stage int) (_ *Round, err error) {
	r := d.nextNight()
	if r == nil {
		if r, err = d.EnsureRound(d.NextNumber()); err != nil {
			return nil, err
		}
	}
	r.takeForDraw(ids.New())
	r.Stage = stage
	return r, nil
}

// undraw takes a round that has no tables out of the playoff. One that has a date stays, as a scheduled round.
func (d *Draft) undraw(r *Round) {
	r.Stage, r.Byes = 0, nil
	if r.Date.IsZero() {
		d.removeRound(r)
	}
}

// dropTables removes some of a round's tables, and logs their results. It returns those that have begun and are not void.
func (d *Draft) dropTables(r *Round, drop func(*Table) bool) (begun []TableRef) {
	for _, t := range r.Tables {
		if !drop(t) {
			continue
		}
		if t.begunByPlay() && !t.Voided {
			begun = append(begun, TableRef{Round: r.Number, Label: t.Label})
		}
		d.recordRemoval(r, t)
	}
	r.Tables = slices.DeleteFunc(r.Tables, drop)
	return begun
}

// latestFirst names tables in the order in which they can be voided.
func latestFirst(tables []TableRef) fault.Message {
	named := fault.Say("table %s of round %d", tables[0].Label, tables[0].Round)
	for _, ref := range tables[1:] {
		named = fault.Say("table %s of round %d, then %s", ref.Label, ref.Round, named)
	}
	return named
}
