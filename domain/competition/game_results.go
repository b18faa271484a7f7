package competition

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/series"
)

// ReportGame gives a table the results of its game or series, as they now stand. Those corrected by hand stay.
// It reads no other table of a regular round, unless the game is a scoresheet that was cancelled.
// A finished season refuses only a change to a result that counts, which only a scoresheet can bring.
func (s *Season) ReportGame(by Actor, ref TableRef, played series.Series) (*Change, error) {
	return s.editEvenIfFinished(by, atTable(ref, func(d *Draft, r *Round, t *Table) error {
		last := played.Current()
		if last.RealDice && last.Status == game.Cancelled {
			d.freeTable(r, t, played)
			return nil
		}
		results, isSeries := make([]Result, len(t.Seats)), d.In(r).Series
		if last.Over() && (!isSeries || !played.NeedsNextGame()) {
			results, t.Running = resultsOf(played, isSeries), false
		}
		for i := range t.Seats {
			if played[0].Seats[i].State != game.Absent {
				d.report(r, t, &t.Seats[i], results[i])
			} else if !t.Seats[i].Withdrawn { // which a return can still undo, if the scoresheet is cancelled
				d.report(r, t, &t.Seats[i], Result{Status: NoShow})
			}
		}
		if d.Finished() && !t.Voided && len(d.log) > 0 {
			return errFinished
		}
		return nil
	}))
}

// freeTable lets a table whose scoresheet was cancelled start again, without those who have withdrawn meanwhile.
// If the sheet had entries, its totals go to the log, and those members are no-shows, as at any table that has begun.
func (d *Draft) freeTable(r *Round, t *Table, played series.Series) {
	t.GameID = uuid.Nil
	hadEntries := len(played[0].Entries) > 0
	for i, seat := range t.Seats {
		if hadEntries && !seat.HasResult() {
			seat.Result = Result{Scores: scoresOf(played, i, d.In(r).Series), Status: Unfinished}
			d.record(Removed, "its scoresheet was cancelled", r, t, seat, Result{})
		}
	}
	for _, seat := range t.Occupied() {
		switch {
		case d.Roster.Member(seat.Member).Active() || seat.HasResult() || d.Finished():
		case hadEntries:
			d.withdrawAsNoShow(r, t, seat.Member)
		default:
			d.withdrawFrom(r, seat.Member)
		}
	}
}

// ReportEntry gives a member of a challenge's table the result of their game. It reads no other table of the round.
func (s *Season) ReportEntry(at time.Time, ref TableRef, entry *game.Game) (*Change, error) {
	return s.editEvenIfFinished(Actor{Player: entry.Creator, At: at}, atTable(ref, func(d *Draft, r *Round, t *Table) error {
		i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Entrant == entry.Creator })
		if m := d.Roster.OfPlayer(entry.Creator); i < 0 && m != nil { // release 1.0.0 stored no entrants
			i = slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Member == m.ID })
		}
		if i >= 0 && (!d.Finished() || t.Voided || t.Seats[i].Corrected) {
			d.report(r, t, &t.Seats[i], resultsOf(series.Series{*entry}, false)[0])
		}
		return nil
	}))
}

func (d *Draft) report(r *Round, t *Table, seat *Seat, result Result) {
	if seat.Empty() {
		return
	}
	if seat.Corrected {
		if *cmp.Or(seat.Reported, &Result{}) != result {
			seat.Reported = &result
		}
		return
	}
	if seat.HasResult() && seat.Result != result {
		d.record(Corrected, "corrected in the game", r, t, *seat, result)
	}
	seat.Result, seat.Withdrawn = result, false
}

// resultsOf returns each seat's result in a match that is over.
func resultsOf(played series.Series, isSeries bool) []Result {
	last, places := played.Current(), played.Results()
	results := make([]Result, len(last.Seats))
	for _, placed := range places {
		r, seat := &results[placed.Seat], &last.Seats[placed.Seat]
		first := &played[0].Seats[placed.Seat]
		if tookPart := first.Threw || first.Sheet.Filled() > 0; !tookPart && first.State != game.Playing {
			r.Status = NoShow
			continue
		}
		r.Scores = scoresOf(played, placed.Seat, isSeries)
		if seat.State != game.Playing {
			r.Status, r.LeftAt = Left, len(places)+1-placed.Place
		} else if !last.Rules.Complete(&seat.Sheet) || !r.Complete() {
			r.Status = Unfinished
		}
	}
	return results
}

// scoresOf returns a seat's points in each game that has been begun.
func scoresOf(played series.Series, seat int, isSeries bool) (scores [1 + series.Length]Score) {
	first := 0
	if isSeries {
		first = 1
	}
	for i := range played {
		scores[first+i] = Score{Points: played[i].Total(seat), Known: true}
	}
	return scores
}
