package game

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
)

// Replay rebuilds a game from a trusted log. Use Verify for a log that may be wrong.
func Replay(events []Event, secret dice.Secret) Game {
	g := Game{Secret: secret}
	for _, e := range events {
		g.apply(e)
	}
	return g
}

// apply is the only place where a game changes. It decides nothing: the event was checked when it was made.
func (g *Game) apply(e Event) {
	g.Version, g.UpdatedAt = e.Version, e.At
	switch e.Type {
	case GameCreated:
		g.Setup, g.Status, g.Starter, g.CreatedAt = *e.Setup, Waiting, NoSeat, e.At
		for _, occupant := range e.Occupants {
			g.Seats = append(g.Seats, Seat{Occupant: occupant})
		}
	case SeatJoined:
		g.Seats[e.Seat].Player, g.Seats[e.Seat].State = e.Player, Playing
	case SeatDeclined:
		g.Seats[e.Seat].decline()
	case GameStarted:
		for _, seat := range g.SeatsIn(Invited, Open) {
			g.Seats[seat].State = Absent
		}
		g.Status, g.Opening = Active, e.Opening
		g.Starter, g.Turn = e.Seat, Turn{Seat: e.Seat, Since: e.At}
	case StarterNamed:
		g.Starter, g.Turn = e.Seat, Turn{Seat: e.Seat, Since: e.At}
	case Rolled:
		g.Turn.Dice, g.Turn.Throws = e.Dice, e.Throw
		if !e.Auto {
			g.Seats[e.Seat].Threw = true
		}
		if e.ClientSeed != "" {
			g.Seats[e.Seat].ClientSeed = e.ClientSeed
		}
	case Scored:
		g.Seats[e.Seat].Sheet.Write(e.Slot, e.Points)
		if !e.Auto {
			g.Seats[e.Seat].Misses = 0
		}
		if g.RealDice {
			g.Entries = append(g.Entries, Entry{Seat: e.Seat, Slot: e.Slot, Dice: e.Dice})
		}
		g.passTurn(e.At)
	case Corrected:
		g.Seats[e.Seat].Sheet.Erase(e.Previous.Slot)
		g.Seats[e.Seat].Sheet.Write(e.Slot, e.Points)
		g.Entries[g.entryIndex(e.Seat, e.Previous.Slot)] = Entry{Seat: e.Seat, Slot: e.Slot, Dice: e.Dice}
	case TakenBack:
		g.Seats[e.Seat].Sheet.Erase(e.Slot)
		g.Entries = slices.Clone(g.Entries[:len(g.Entries)-1])
		g.Status, g.EndedAt, g.Turn = Active, time.Time{}, Turn{Seat: e.Seat, Since: e.At}
	case SeatResigned:
		g.applyLeaving(e, Resigned)
	case TimedOut:
		g.Seats[e.Seat].Misses++
	case SeatForfeited:
		g.applyLeaving(e, Forfeited)
		g.Seats[e.Seat].NoShow = e.Reason == NoShow
	case Closed: // the events that follow it do the work
	case GameFinished:
		g.Status, g.EndedAt, g.Turn, g.NextGameID = Finished, e.At, Turn{}, e.NextGameID
	case GameCancelled:
		g.Status, g.EndedAt, g.Turn = Cancelled, e.At, Turn{}
	}
}

func (s *Seat) decline() {
	if s.Kind == OpenSeat {
		s.Player, s.State = uuid.Nil, Open
	} else {
		s.State = Declined
	}
}

func (g *Game) applyLeaving(e Event, state SeatState) {
	g.Seats[e.Seat].State, g.Seats[e.Seat].LeftAt = state, e.Version
	if g.Turn.Seat == e.Seat {
		g.passTurn(e.At)
	}
}

// passTurn hands the dice to the next seat that has a box to fill. If there is none, a finished event follows.
func (g *Game) passTurn(at time.Time) {
	for step := 1; step <= len(g.Seats); step++ {
		if seat := (g.Turn.Seat + step) % len(g.Seats); g.hasTurnsLeft(seat) {
			g.Turn = Turn{Seat: seat, Since: at}
			return
		}
	}
}

func (g *Game) hasTurnsLeft(seat int) bool {
	return g.Seats[seat].State == Playing && !g.Rules.Complete(&g.Seats[seat].Sheet)
}
