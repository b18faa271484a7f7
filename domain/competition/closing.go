package competition

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// ChallengeID returns the round's challenge, or uuid.Nil.
func (r *Round) ChallengeID() uuid.UUID {
	if t := r.findTable(func(t *Table) bool { return t.ChallengeID != uuid.Nil }); t != nil {
		return t.ChallengeID
	}
	return uuid.Nil
}

// DueToClose reports whether the round is open and its closing time has come.
func (r *Round) DueToClose(at time.Time) bool {
	return !r.Closed && !r.ClosesAt.IsZero() && !r.ClosesAt.After(at)
}

// CloseRound marks a round that is due as closed, once its online games are over.
// If its challenge has closed, those who never entered are no-shows.
func (s *Season) CloseRound(at time.Time, number int, challengeClosed bool) (*Change, error) {
	return s.editEvenIfFinished(Actor{At: at}, inRound(number, func(_ *Draft, r *Round) error {
		if !r.DueToClose(at) {
			return nil
		}
		for _, t := range r.Tables {
			if t.ChallengeID != uuid.Nil && challengeClosed {
				t.endChallenge()
			}
		}
		r.Closed = !slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.Running })
		return nil
	}))
}

func (t *Table) endChallenge() {
	for i := range t.Seats {
		seat := &t.Seats[i]
		if !seat.HasResult() {
			seat.Status = NoShow
		}
		seat.Withdrawn = false // it is too late to come back and enter
	}
	t.Running = false
}
