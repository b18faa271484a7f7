package competition

import (
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxAdjustments = 1000

// Adjustment is a penalty or a bonus.
type Adjustment struct {
	ID     uuid.UUID
	Member uuid.UUID // as they were then, so that it follows a merge and its undoing
	Points float64
	Reason string
	At     time.Time
	Round  int // the last that counted when it was given, or 0
}

// Adjusted returns the member for whom an adjustment counts.
func (s *Season) Adjusted(a Adjustment) *Member { return s.Roster.successor(s.Roster.Member(a.Member)) }

// Adjust gives a member a penalty or a bonus. It needs the whole season.
func (s *Season) Adjust(by Actor, a Adjustment) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		_, err := d.Roster.Find(fault.InvalidValue, "member_id", a.Member)
		switch {
		case err != nil:
			return err
		case a.Points == 0:
			return fault.InvalidValue.At("points", "give the points: below zero for a penalty, above for a bonus")
		case strings.TrimSpace(a.Reason) == "":
			return errNoReason
		case len(d.Adjustments) >= maxAdjustments:
			return fault.LimitReached.New("a season has at most %d penalties and bonuses", maxAdjustments)
		}
		a.At, a.Round = by.At, lastRound(s.counted(MaxRound, false))
		d.Adjustments = append(d.Adjustments, a)
		d.noteAdjustment(Adjusted, a)
		return nil
	})
}

// Unadjust takes back a penalty or a bonus, if it is there. It needs the whole roster.
func (s *Season) Unadjust(by Actor, id uuid.UUID) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		if i := slices.IndexFunc(d.Adjustments, func(a Adjustment) bool { return a.ID == id }); i >= 0 {
			d.noteAdjustment(Unadjusted, d.Adjustments[i])
			d.Adjustments = slices.Delete(d.Adjustments, i, i+1)
		}
		return nil
	})
}

func (d *Draft) noteAdjustment(action Action, a Adjustment) {
	d.note(Correction{Action: action, Reason: a.Reason, Round: a.Round, Member: d.Adjusted(a).ID, Points: a.Points})
}
