package game

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/rules"
)

// SeatKind says how a seat is filled.
type SeatKind string

// The kinds of seat.
const (
	PlayerSeat SeatKind = "player" // kept for one account
	OpenSeat   SeatKind = "open"   // for whoever joins
	NameSeat   SeatKind = "name"   // played by the creator
	BotSeat    SeatKind = "bot"
)

// SeatState is where a seat stands.
type SeatState string

// The states of a seat.
const (
	Invited   SeatState = "invited"
	Open      SeatState = "open"
	Declined  SeatState = "declined"
	Absent    SeatState = "absent" // the game started without this seat
	Playing   SeatState = "playing"
	Resigned  SeatState = "resigned"
	Forfeited SeatState = "forfeited"
)

// Occupant is who has a seat.
type Occupant struct {
	Kind   SeatKind
	State  SeatState
	Player uuid.UUID
	Name   string // of a name seat; accounts carry their own
	Bot    bot.Level
}

// Seat is an occupant and their play.
type Seat struct {
	Occupant
	Sheet      rules.Sheet
	ClientSeed string
	Threw      bool // whether it has thrown in this game by itself, rather than through the server after a missed turn
	Misses     int  // turns missed in a row
	NoShow     bool // forfeited a league's game or a challenge without a throw
	LeftAt     int  // the version at which the seat left this game, else 0
}

// TookPart reports whether the seat was playing when this game started.
func (s *Seat) TookPart() bool { return s.State == Playing || s.LeftAt > 0 }

// SeatOf returns an account's own seat, or NoSeat.
func (g *Game) SeatOf(player uuid.UUID) int {
	return slices.IndexFunc(g.Seats, func(s Seat) bool { return s.Player == player && player != uuid.Nil })
}

// Invitees lists the accounts whose answer to an invitation the game awaits.
func (g *Game) Invitees() []uuid.UUID {
	var invitees []uuid.UUID
	for i := range g.Seats {
		if g.Status == Waiting && g.Seats[i].State == Invited {
			invitees = append(invitees, g.Seats[i].Player)
		}
	}
	return invitees
}

// SeatsIn lists the seats that are in one of the states.
func (g *Game) SeatsIn(states ...SeatState) []int {
	var seats []int
	for i := range g.Seats {
		if slices.Contains(states, g.Seats[i].State) {
			seats = append(seats, i)
		}
	}
	return seats
}

// Players lists every account named in the game, the creator first.
func (g *Game) Players() []uuid.UUID {
	players := []uuid.UUID{g.Creator}
	for _, s := range g.Seats {
		if s.Player != uuid.Nil && s.Player != g.Creator {
			players = append(players, s.Player)
		}
	}
	return players
}
