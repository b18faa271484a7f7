// Package game is the turn state machine. It is pure: an action takes a game and a time, and
// returns the next game with the events that led to it, or a refusal.
package game

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// The limits on seats in a game and throws in a turn.
const (
	MaxSeats  = 8
	MaxThrows = rules.Throws
)

// NoSeat stands where a seat is expected and there is none.
const NoSeat = -1

// Status is the stage that a game has reached.
type Status string

// The stages of a game.
const (
	Waiting   Status = "waiting"
	Active    Status = "active"
	Finished  Status = "finished"
	Cancelled Status = "cancelled"
)

// SeriesStarter says who starts the later games of a series.
type SeriesStarter string

// The two interpretations of "the player with most points".
const (
	RunningTotal SeriesStarter = "running_total"
	PreviousGame SeriesStarter = "previous_game"
)

// Settings are the creator's choices. The games of a series share them.
type Settings struct {
	Rules         rules.Rules
	SeriesStarter SeriesStarter
	RealDice      bool
	Public        bool
	Ranked        bool
	ChosenSecret  bool
	Hints         bool
	InviteTime    time.Duration // how long the game waits for its players
	TurnTime      time.Duration // 0 for no deadlines
	OnTimeout     OnTimeout
}

// Setup is what never changes in a game.
type Setup struct {
	Settings
	ID          uuid.UUID
	Creator     uuid.UUID
	Commitment  string
	SeriesID    uuid.UUID
	SeriesGame  int       // 1 to 3 in a series, else 0
	SeasonID    uuid.UUID // of a league's game
	ChallengeID uuid.UUID // of an entry
	RematchOf   uuid.UUID
	QuickMatch  bool
	Contenders  []int // the seats that may start; nil means all
}

// Turn is the turn in progress.
type Turn struct {
	Seat   int
	Dice   dice.Dice
	Throws int
	Since  time.Time
}

// OpeningThrow is one seat's throw for the start.
type OpeningThrow struct {
	Seat int
	Dice []int
}

// Game is the state that a game's events add up to, plus the secret, which no event holds.
type Game struct {
	Setup
	Secret     dice.Secret
	Version    int
	Status     Status
	Seats      []Seat
	Opening    [][]OpeningThrow
	Starter    int
	Turn       Turn    // zero unless the game is active
	Entries    []Entry // kept only with real dice, for corrections
	NextGameID uuid.UUID
	CreatedAt  time.Time
	UpdatedAt  time.Time
	EndedAt    time.Time
}

// Over reports whether play has ended, one way or another.
func (g *Game) Over() bool { return g.Status == Finished || g.Status == Cancelled }

// TurnNumber counts the turns of the seat to move, from 1.
func (g *Game) TurnNumber() int { return g.Seats[g.Turn.Seat].Sheet.Filled() + 1 }

// OrderOfPlay lists the seats that are still playing, from the one whose turn it is.
func (g *Game) OrderOfPlay() []int {
	seats := g.SeatsIn(Playing)
	mover, _ := slices.BinarySearch(seats, g.Turn.Seat)
	return slices.Concat(seats[mover:], seats[:mover])
}

// Total is a seat's score so far.
func (g *Game) Total(seat int) int { return g.Rules.Total(&g.Seats[seat].Sheet) }

// Mover returns the account that must move, or uuid.Nil.
func (g *Game) Mover() uuid.UUID {
	if g.Status != Active {
		return uuid.Nil
	}
	return g.controller(g.Turn.Seat)
}

// controller returns the account that moves for a seat.
func (g *Game) controller(seat int) uuid.UUID {
	if g.RealDice || g.Seats[seat].Kind == NameSeat {
		return g.Creator
	}
	return g.Seats[seat].Player
}

// Members lists the accounts that belong to the game: its creator, and those seated or invited.
func (g *Game) Members() []uuid.UUID {
	members := []uuid.UUID{g.Creator}
	for _, s := range g.Seats {
		if s.Player != uuid.Nil && s.Player != g.Creator && s.State != Declined && s.State != Absent {
			members = append(members, s.Player)
		}
	}
	return members
}

// VisibleTo reports whether an account, or uuid.Nil for nobody, may read the game as it was created.
// The server uses play.GameRecord's instead, since a league's game follows its league.
func (g *Game) VisibleTo(player uuid.UUID) bool {
	return g.Public || slices.Contains(g.Members(), player)
}
