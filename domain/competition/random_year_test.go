package competition_test

import (
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/game/gametest"
)

// These are the random actions of club nights, playoffs and a season's end.

func (o *organiser) schedule() move {
	return move{undo: o.deleteNewRounds, do: func(s *competition.Season) (*competition.Change, error) {
		return s.ScheduleRounds(by, uuid.UUID{1}, []time.Time{gametest.Noon}, competition.Meeting{StartTime: "19:00", TimeZone: "UTC"})
	}}
}

func (o *organiser) someScheduledRound() int {
	scheduled := slices.DeleteFunc(slices.Clone(o.season.Rounds), (*competition.Round).Seated)
	if len(scheduled) == 0 {
		return 0
	}
	return pick(o, scheduled).Number
}

func (o *organiser) reply() move {
	number, m, coming := o.someScheduledRound(), o.someMember(current), pick(o, []*bool{nil, new(true), new(true), new(false)})
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.SetReply(by, number, m.ID, coming) }}
}

func (o *organiser) seatScheduled() move {
	request := competition.NewRound{Scheduled: new(o.someScheduledRound()), Format: competition.Swiss{TableSize: 2}}
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		return s.DrawRound(by, uuid.UUID{2}, request, o.random)
	}}
}

func (o *organiser) latecomer() move {
	m, pastRounds := o.someMember(current), o.random.IntN(2) == 0
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.SeatLatecomer(by, m.ID, pastRounds) }}
}

func (o *organiser) adjust() move {
	a := competition.Adjustment{ID: uuid.New(), Member: o.someMember(current).ID, Points: pick(o, []float64{-4, 0.5}), Reason: "late"}
	return move{
		do:   func(s *competition.Season) (*competition.Change, error) { return s.Adjust(by, a) },
		undo: func(s *competition.Season) (*competition.Change, error) { return s.Unadjust(by, a.ID) },
	}
}

func (o *organiser) deleteMember() move {
	if len(o.season.Roster.Current()) < 4 {
		return move{}
	}
	m := o.someMember(current)
	return move{do: onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return r.Remove(by, seasons, m.ID, true)
	})}
}

// tableWhere returns a table that matches, or nil.
func (o *organiser) tableWhere(matches func(*competition.Round, *competition.Table) bool) (ref competition.TableRef, t *competition.Table) {
	var found []competition.RoundTable
	for _, r := range o.season.Rounds {
		for _, t := range r.OccupiedTables() {
			if matches(r, t) {
				found = append(found, competition.RoundTable{Round: r, Table: t})
			}
		}
	}
	if at := pick(o, found); at.Table != nil {
		return competition.TableRef{Round: at.Round.Number, Label: at.Table.Label}, at.Table
	}
	return ref, nil
}

func reported(_ *competition.Round, t *competition.Table) bool  { return t.Report != nil }
func inPlayoff(r *competition.Round, _ *competition.Table) bool { return r.InPlayoff() }

func (o *organiser) wholeResults(t *competition.Table) (typed []competition.TypedResult) {
	for _, seat := range t.Occupied() {
		typed = append(typed, competition.TypedResult{Member: seat.Member, Result: scored(150 + 10*o.random.IntN(4))})
	}
	return typed
}

func (o *organiser) playerAt(t *competition.Table) competition.Actor {
	return competition.Actor{Player: o.season.Roster.Member(pick(o, t.Occupied()).Member).Player}
}

func (o *organiser) report() move {
	again := o.random.IntN(3) == 0
	ref, t := o.tableWhere(func(r *competition.Round, t *competition.Table) bool { return reported(r, t) == again })
	if t == nil {
		return move{}
	}
	player, typed := o.playerAt(t), o.wholeResults(t)
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		return s.SubmitReport(player, ref, nil, typed, "")
	}}
}

func (o *organiser) reportByCode() move {
	ref, t := o.someTable()
	if t == nil {
		return move{}
	}
	r, _ := o.season.Round(ref.Round)
	code, typed := o.season.CodeOf(r, t), o.wholeResults(t)
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		return s.SubmitByCode(competition.Actor{}, code, typed, "")
	}}
}

func (o *organiser) confirm() move {
	ref, t := o.tableWhere(reported)
	if t == nil {
		return move{}
	}
	who := pick(o, []competition.Actor{by, o.playerAt(t), o.playerAt(t)})
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		return s.ConfirmReport(who, who == by, ref, nil)
	}}
}

func (o *organiser) dispute() move {
	ref, t := o.tableWhere(reported)
	if t == nil {
		return move{}
	}
	player := o.playerAt(t)
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		return s.DisputeReport(player, ref, nil, "I had more")
	}}
}

func (o *organiser) discard() move {
	ref, _ := o.tableWhere(reported)
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.DiscardReport(by, ref) }}
}

func deletePlayoff(s *competition.Season) (*competition.Change, error) { return s.DeletePlayoff(by) }

func (o *organiser) deletePlayoff() move { return move{do: deletePlayoff} }

func (o *organiser) startPlayoff() move {
	request := competition.NewPlayoff{TableSize: 2, Advance: 1, ThirdPlace: o.random.IntN(2) == 0}
	if o.random.IntN(3) == 0 {
		request = competition.NewPlayoff{TableSize: 3 + o.random.IntN(2), Advance: 1 + o.random.IntN(2)}
	}
	for _, i := range o.random.Perm(len(o.season.Roster.Members)) {
		if m := o.season.Roster.Members[i]; m.Active() {
			request.Seeds = append(request.Seeds, m.ID)
		}
	}
	return move{undo: deletePlayoff, do: func(s *competition.Season) (*competition.Change, error) { return s.StartPlayoff(by, request) }}
}

// playoffMatch gives a playoff's table whole results, which may correct it. It wants that to work if the same members go on.
func (o *organiser) playoffMatch() move {
	corrects := o.random.IntN(3) == 0
	ref, t := o.tableWhere(func(r *competition.Round, t *competition.Table) bool {
		return r.InPlayoff() && t.Complete() == corrects
	})
	if t == nil {
		return move{}
	}
	typed, corrected := o.wholeResults(t), &competition.Table{}
	for _, result := range typed {
		corrected.Seats = append(corrected.Seats, competition.Seat{Member: result.Member, Result: result.Result})
	}
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		c, err := s.EnterResults(by, ref, typed, "misread")
		if err != nil && !s.Finished() && (!t.Counts() || slices.Equal(byPlace(s, t), byPlace(s, corrected))) {
			return nil, errors.New("a result that changes no place was refused: " + err.Error())
		}
		return c, err
	}}
}

func (o *organiser) replay() move {
	ref, _ := o.tableWhere(inPlayoff)
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.ReplayMatch(by, ref, "cocked die") }}
}

// finish first voids the regular tables that stand in the way, so that some seasons do end.
func (o *organiser) finish() move {
	if o.random.IntN(3) > 0 {
		return move{}
	}
	for !o.season.Finished() {
		ref, t := o.tableWhere(func(r *competition.Round, t *competition.Table) bool {
			return !r.InPlayoff() && t.Begun() && t.State() != competition.TableDone && !t.Voided
		})
		if t == nil {
			break
		}
		o.try("before finishing", move{do: func(s *competition.Season) (*competition.Change, error) { return s.SetVoid(by, ref, true, "unplayed") }})
	}
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.Finish(by, true) }}
}

func (o *organiser) reopen() move {
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.Reopen(by, "") }}
}

// playoffMayForget reports whether undoing a result could leave the playoff otherwise: a void match that loses
// its entrants is gone for good, and a no-show that was typed again no longer goes when its member returns.
func playoffMayForget(s *competition.Season) bool {
	return slices.ContainsFunc(s.Rounds, func(r *competition.Round) bool {
		return r.InPlayoff() && slices.ContainsFunc(r.Tables, func(t *competition.Table) bool {
			return t.Voided || slices.ContainsFunc(t.Seats, func(seat competition.Seat) bool { return seat.Withdrawn || seat.Walkover })
		})
	})
}
