package competition

import (
	"iter"
	"time"
)

// Line is one member's score in one game, or their status if they have no score.
type Line struct {
	Round  int
	Date   time.Time
	Table  string
	Who    *Member
	Game   int // 1 to 3 in a series; 0 for the whole match
	Score  Score
	Status Status
	LeftAt int
}

// Lines lists the results of the regular rounds or of the playoff, without void tables, in the form in which they can be imported again.
func (s *Season) Lines(playoff, withHeld bool) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, r := range s.Rounds {
			if r.InPlayoff() != playoff || r.HeldBack() && !withHeld {
				continue
			}
			for _, t := range r.Tables {
				if !t.Voided && !s.yieldLines(r, t, yield) {
					return
				}
			}
		}
	}
}

func (s *Season) yieldLines(r *Round, t *Table, yield func(Line) bool) (more bool) {
	for _, seat := range t.Seats {
		if seat.Empty() {
			continue
		}
		line := Line{Round: r.Number, Date: r.Date, Table: t.Label, Who: s.Roster.Member(seat.Member), Status: seat.Status, LeftAt: seat.LeftAt}
		onlyStatus := seat.Status != Played && seat.Scores == Result{}.Scores
		for game, score := range seat.Scores {
			line.Game, line.Score = game, score
			if (score.Known || game == 0 && onlyStatus) && !yield(line) {
				return false
			}
		}
	}
	return true
}
