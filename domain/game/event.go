package game

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// EventType names what happened.
type EventType string

// The types of event, with the fields of Event that each one uses.
const (
	GameCreated   EventType = "created"       // Setup, Occupants
	SeatJoined    EventType = "joined"        // Seat, Player
	SeatDeclined  EventType = "declined"      // Seat
	GameStarted   EventType = "started"       // Seat, Opening
	StarterNamed  EventType = "starter_named" // Seat
	Rolled        EventType = "rolled"        // Seat, Turn, Throw, Hold, Dice, ClientSeed, Auto
	Scored        EventType = "scored"        // Seat, Turn, Slot, Points, Dice, Auto
	Corrected     EventType = "corrected"     // Seat, Slot, Points, Dice, Previous
	TakenBack     EventType = "taken_back"    // Seat, Slot, Points
	SeatResigned  EventType = "resigned"      // Seat, Reason
	TimedOut      EventType = "timed_out"     // Seat, Turn
	SeatForfeited EventType = "forfeited"     // Seat, Reason
	Closed        EventType = "closed"        // Reason
	GameFinished  EventType = "finished"      // Results, NextGameID
	GameCancelled EventType = "cancelled"     // Reason
)

// Reason says why a game was cancelled, why the server took a seat out, or that a closing found no-shows.
type Reason string

// The reasons.
const (
	ByCreator   Reason = "creator"
	AllDeclined Reason = "declined"
	Expired     Reason = "expired"
	NoShow      Reason = "no_show"
	Idle        Reason = "idle"
	Abandoned   Reason = "abandoned" // of a game with real dice
)

// Event is one line of a game's log.
type Event struct {
	Version    int
	Type       EventType
	At         time.Time
	Seat       int
	Setup      *Setup
	Occupants  []Occupant
	Player     uuid.UUID
	Opening    [][]OpeningThrow
	Turn       int
	Throw      int
	Hold       dice.Hold
	Dice       dice.Dice
	ClientSeed string
	Slot       rules.Slot
	Points     int
	Previous   *rules.Option
	Results    []Result
	NextGameID uuid.UUID
	Reason     Reason
	Auto       bool // the server made this move for a seat that missed its turn
}

// Change is the outcome of an action: new events, and the game after them.
type Change struct {
	Game   Game
	Events []Event
	at     time.Time
	auto   bool
}

// change begins an action on a copy, so that the game that it was given stays as it is.
func (g *Game) change(at time.Time) *Change {
	c := &Change{Game: *g, at: at}
	c.Game.Seats = slices.Clone(g.Seats)
	c.Game.Entries = slices.Clone(g.Entries)
	return c
}

func (c *Change) emit(e Event) {
	e.Version, e.At = c.Game.Version+1, c.at
	c.Game.apply(e)
	c.Events = append(c.Events, e)
}

// Finishes reports whether the change brought the game to its end.
func (c *Change) Finishes() bool {
	return c.Events[len(c.Events)-1].Type == GameFinished
}

// LeadTo names the next game of the series in a change that finishes a game.
func (c *Change) LeadTo(next uuid.UUID) {
	c.Events[len(c.Events)-1].NextGameID = next
	c.Game.NextGameID = next
}
