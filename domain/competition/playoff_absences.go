package competition

import "slices"

// begunByPlay is Begun, without what withdrawals alone have caused.
func (t *Table) begunByPlay() bool {
	return t.ScoredByGames() || t.Report != nil ||
		slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.HasResult() && !s.byWithdrawal() })
}

// settleAbsences makes those who have withdrawn no-shows, and gives a walkover to a member left alone. Whoever comes back
// has their match again, unless it was played without them or the next has begun.
func (d *Draft) settleAbsences(r *Round, t *Table) {
	if t.Voided || t.ScoredByGames() {
		return
	}
	if t.Complete() && d.gainsResult(r, t) {
		t.makeNoShowsFinal()
	}
	if t.Report != nil {
		return
	}
	for i := range t.Seats {
		seat := &t.Seats[i]
		switch active := d.Roster.Member(seat.Member).Active(); {
		case seat.Withdrawn && active && d.goneOnFrom(r, t):
			seat.Withdrawn = false
		case seat.Withdrawn && active:
			d.clearAbsence(r, t, seat)
		}
	}
	for i := range t.Seats {
		if seat := &t.Seats[i]; seat.Walkover && t.present() > 1 {
			d.clearAbsence(r, t, seat)
		}
	}
	for _, seat := range t.Seats {
		if !seat.HasResult() && !d.Roster.Member(seat.Member).Active() {
			d.withdrawAsNoShow(r, t, seat.Member)
		}
	}
	for i := range t.Seats {
		if seat := &t.Seats[i]; !seat.HasResult() && t.present() == 1 {
			seat.Status, seat.Walkover = Unfinished, true
		}
	}
}

// gainsResult reports whether the action has given a seat at a table its result. Those that withdrawals cause do not count.
func (d *Draft) gainsResult(r *Round, t *Table) bool {
	_, before, err := d.original.Table(TableRef{Round: r.Number, Label: t.Label})
	return err == nil && slices.ContainsFunc(t.Seats, func(seat Seat) bool {
		was := before.seatOf(seat.Member)
		return was != nil && !was.Complete() && seat.Complete() && !seat.byWithdrawal()
	})
}

func (t *Table) present() (count int) {
	for _, seat := range t.Seats {
		if seat.Status != NoShow {
			count++
		}
	}
	return count
}

// goneOnFrom reports whether a match that depends on a table has begun, be it beyond a walkover.
func (d *Draft) goneOnFrom(r *Round, t *Table) bool {
	concerned := slices.Clone(t.Seats)
	for _, next := range d.playoffRounds() {
		for _, later := range next.Tables {
			shares := slices.ContainsFunc(concerned, func(s Seat) bool { return later.seatOf(s.Member) != nil })
			if next.Stage <= r.Stage || d.Playoff.TableSize == 2 && !shares {
				continue
			}
			if later.begunByPlay() && !later.Voided {
				return true
			}
			concerned = append(concerned, later.Seats...)
		}
	}
	return false
}
