package competition

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

var errFinished = fault.LeagueConflict.New("the season is finished: an organiser must reopen it first")

// Finished reports whether the season's ranking is final. It stays so because nothing that counts can change.
func (s Settings) Finished() bool { return !s.FinishedAt.IsZero() }

// Finish ends a season in which every result is in, and names its champions. It needs the whole season.
func (s *Season) Finish(by Actor, voidUnplayed bool) (*Change, error) {
	return s.editEvenIfFinished(by, func(d *Draft) error {
		if d.Finished() {
			return nil
		}
		if d.Playoff != nil && !d.playoffIsOver() {
			return fault.LeagueConflict.New("the playoff is not over: play its last matches, or delete it")
		}
		if voidUnplayed {
			d.voidUnplayed()
		}
		if err := d.checkSettled(); err != nil {
			return err
		}
		d.forgetWithdrawals()
		d.FinishedAt = by.At
		d.Champions = champions(d.Ranking())
		d.note(Correction{Action: Finished})
		return nil
	})
}

// playoffIsOver does not wait for a third-place match, which may be left void.
func (s *Season) playoffIsOver() bool { return s.Bracket(true).Winner() != uuid.Nil }

// checkSettled refuses while a result could still come, or is in doubt.
func (s *Season) checkSettled() error {
	for _, r := range s.Rounds {
		for _, t := range r.Tables {
			switch t.State() {
			case TableMissing, TablePlaying:
				return fault.LeagueConflict.New("table %s of round %d has no result yet: enter it, or void the table", t.Label, r.Number)
			case TableWaiting, TableDisputed:
				return fault.LeagueConflict.New("table %s of round %d has a report that is not settled: confirm or discard it", t.Label, r.Number)
			case TableDone, TableVoid:
			}
		}
	}
	return nil
}

func (d *Draft) voidUnplayed() {
	for _, r := range d.Rounds {
		for _, t := range r.Tables {
			if !t.Begun() && !t.Voided {
				t.Voided = true
				d.note(Correction{Action: Voided, Round: r.Number, Table: t.Label})
			}
		}
	}
}

// forgetWithdrawals makes what withdrawals did final. A member who comes back later has no match to return to, even after a reopening.
func (d *Draft) forgetWithdrawals() {
	for _, r := range d.Rounds {
		r.Vacancies = nil
		for _, t := range r.Tables {
			t.makeNoShowsFinal()
		}
	}
}

// Reopen lets a finished season change again.
func (s *Season) Reopen(by Actor, reason string) (*Change, error) {
	return s.editEvenIfFinished(by, func(d *Draft) error {
		if d.Finished() {
			d.forgetWithdrawals() // those of merges since the finish
			d.FinishedAt, d.Champions = time.Time{}, nil
			d.note(Correction{Action: Reopened, Reason: reason})
		}
		return nil
	})
}
