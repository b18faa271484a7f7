package game

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/fault"
)

// New creates a game, and starts it if nobody is awaited.
func New(setup Setup, occupants []Occupant, secret dice.Secret, at time.Time) (*Change, error) {
	if len(occupants) < 1 || len(occupants) > MaxSeats {
		return nil, fault.InvalidValue.At("seats", "a game has 1 to %d seats, not %d", MaxSeats, len(occupants))
	}
	if !setup.RealDice {
		setup.Commitment = secret.Commitment()
	}
	c := &Change{Game: Game{Secret: secret}, at: at}
	c.emit(Event{Type: GameCreated, Seat: NoSeat, Setup: &setup, Occupants: occupants})
	if len(c.Game.SeatsIn(Playing, Invited, Open)) == 0 {
		return nil, fault.InvalidValue.At("seats", "a game needs someone to play it")
	}
	for _, seat := range setup.Contenders {
		if seat < 0 || seat >= len(occupants) {
			return nil, fault.InvalidValue.At("starter", "there is no seat %d; seats count from 0", seat)
		}
	}
	c.startIfReady()
	return c, nil
}

// Join seats a player: in their own seat if they were invited, else in the first open one.
// The caller has checked that the player knows the join code, where one is needed.
func (g *Game) Join(player uuid.UUID, at time.Time) (*Change, error) {
	seat := g.SeatOf(player)
	if seat != NoSeat && g.Seats[seat].State == Playing {
		return nil, fault.AlreadyJoined.New("you already have a seat in this game")
	}
	if err := g.checkWaiting(); err != nil {
		return nil, err
	}
	if seat == NoSeat {
		open := g.SeatsIn(Open)
		if len(open) == 0 {
			return nil, fault.NoOpenSeat.New("every seat is taken or kept for someone else")
		}
		seat = open[0]
	}
	c := g.change(at)
	c.emit(Event{Type: SeatJoined, Seat: seat, Player: player})
	c.startIfReady()
	return c, nil
}

// Decline turns down an invitation, or gives a seat back before the start.
// The game is cancelled if that leaves nobody to play against.
func (g *Game) Decline(player uuid.UUID, at time.Time) (*Change, error) {
	if err := g.checkWaiting(); err != nil {
		return nil, err
	}
	if player == g.Creator {
		return nil, fault.Forbidden.New("you created this game: cancel it instead")
	}
	seat := g.SeatOf(player)
	if seat == NoSeat || g.Seats[seat].State == Declined {
		return nil, fault.SeatNotPlaying.New("you have no seat or invitation in this game")
	}
	c := g.change(at)
	c.emit(Event{Type: SeatDeclined, Seat: seat})
	if g.Seats[seat].Kind != OpenSeat && len(c.Game.SeatsIn(Playing, Invited, Open)) < 2 {
		c.cancel(AllDeclined)
	} else {
		c.startIfReady()
	}
	return c, nil
}

// Start lets the creator begin with those who came.
func (g *Game) Start(player uuid.UUID, at time.Time) (*Change, error) {
	if player != g.Creator {
		return nil, fault.Forbidden.New("only the game's creator may start it")
	}
	if err := g.checkWaiting(); err != nil {
		return nil, err
	}
	if len(g.SeatsIn(Playing)) < 2 {
		return nil, fault.TooFewPlayers.New("at least two seats must be taken to start without the others")
	}
	c := g.change(at)
	c.start()
	return c, nil
}

// Cancel lets the creator call off a game that has not started, a solo game of theirs in which nothing has been thrown,
// or an unfinished game with real dice.
func (g *Game) Cancel(player uuid.UUID, at time.Time) (*Change, error) {
	if player != g.Creator {
		return nil, fault.Forbidden.New("only the game's creator may cancel it")
	}
	if g.RealDice && g.Status == Active && !g.untouchedSolo() {
		return g.DropSheet(at)
	}
	if err := g.checkWaiting(); err != nil && !g.untouchedSolo() {
		return nil, err
	}
	c := g.change(at)
	c.cancel(ByCreator)
	return c, nil
}

// untouchedSolo leaves out an entry to a challenge and the later games of a series, which others' results or earlier ones depend on.
func (g *Game) untouchedSolo() bool {
	alone := g.Status == Active && len(g.Seats) == 1 && g.controller(0) == g.Creator
	standalone := g.ChallengeID == uuid.Nil && g.SeasonID == uuid.Nil && g.SeriesGame <= 1
	return alone && standalone && g.Turn.Throws == 0 && g.Seats[0].Sheet.Filled() == 0
}

func (c *Change) startIfReady() {
	if len(c.Game.SeatsIn(Invited, Open)) == 0 {
		c.start()
	}
}

func (c *Change) cancel(reason Reason) {
	c.emit(Event{Type: GameCancelled, Seat: NoSeat, Reason: reason})
}

func (g *Game) checkWaiting() error {
	if g.Status != Waiting {
		return fault.GameNotWaiting.Refuse("", g.stage())
	}
	return nil
}

// stage tells someone who came too early or too late where the game stands.
func (g *Game) stage() fault.Message {
	switch g.Status {
	case Waiting:
		return fault.Say("this game has not started yet")
	case Active:
		return fault.Say("this game has already started")
	case Cancelled:
		return fault.Say("this game was cancelled")
	default:
		return fault.Say("this game is over")
	}
}
