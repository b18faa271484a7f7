package game

import (
	"errors"
	"fmt"

	"github.com/google/uuid"

	"valyum/domain/dice"
)

// Verify plays a log's decisions again with the secret, and checks that every event follows from them:
// the commitment, the opening, each die, each score and the places. It returns the game as the log ends it.
func Verify(log []Event, secret dice.Secret) (Game, error) {
	if err := checkStructure(log, secret); err != nil {
		return Game{}, err
	}
	var g Game
	for g.Version < len(log) {
		cause := log[g.Version]
		c, err := g.redo(cause, secret)
		if err != nil {
			return Game{}, fmt.Errorf("event %d (%s) breaks the rules: %w", cause.Version, cause.Type, err)
		}
		for _, want := range c.Events {
			if want.Version > len(log) {
				return Game{}, fmt.Errorf("the log stops before event %d (%s)", want.Version, want.Type)
			}
			got := log[want.Version-1]
			logged, expected := c.Game.describe(got), c.Game.describe(want)
			if logged != expected || got.Auto != want.Auto {
				return Game{}, fmt.Errorf("event %d: the log says\n  %s\nbut the secret and the rules give\n  %s",
					want.Version, logged, expected)
			}
		}
		if c.Finishes() {
			c.LeadTo(log[c.Game.Version-1].NextGameID)
		}
		g = c.Game
	}
	return g, nil
}

// checkStructure checks what must hold before the log can be played at all.
func checkStructure(log []Event, secret dice.Secret) error {
	if len(log) == 0 || log[0].Type != GameCreated {
		return errors.New("the log does not begin with the game's creation")
	}
	if setup := log[0].Setup; !setup.RealDice && setup.Commitment != secret.Commitment() {
		return fmt.Errorf("the secret's SHA-256 is %s, but the commitment was %s", secret.Commitment(), setup.Commitment)
	}
	if setup := log[0].Setup; !setup.RealDice && setup.SeriesGame < 2 && setup.Contenders != nil {
		return errors.New("only some seats threw for the start, though this is no later game of a series")
	}
	if setup := log[0].Setup; setup.ChallengeID != uuid.Nil && (setup.Ranked || len(log[0].Occupants) != 1) {
		return errors.New("the log says that this is a challenge's entry, yet it is ranked or has several seats")
	}
	for i, e := range log {
		if e.Version != i+1 {
			return fmt.Errorf("event %d is missing: the log has event %d in its place", i+1, e.Version)
		}
		if e.Seat < NoSeat || e.Seat >= len(log[0].Occupants) {
			return fmt.Errorf("event %d: there is no seat %d", e.Version, e.Seat)
		}
	}
	return nil
}

// redo performs again the action that an event records.
func (g *Game) redo(e Event, secret dice.Secret) (*Change, error) {
	if g.Version == 0 {
		return New(*e.Setup, e.Occupants, secret, e.At)
	}
	switch {
	case e.Reason == Expired:
		return g.Expire(e.At)
	case e.Reason == Idle && e.Type == GameCancelled:
		return g.EndIdle(e.At)
	case e.Reason == Idle:
		return g.ResignIdle(e.At)
	case e.Reason == Abandoned:
		return g.DropSheet(e.At)
	case e.Type == Closed && e.Reason == "":
		return g.playOut(e.At)
	case e.Type == Closed:
		return g.Close(e.At)
	case e.Type == GameCancelled:
		return g.Cancel(g.Creator, e.At)
	case e.Seat == NoSeat:
		return nil, errors.New("nothing before it leads to it")
	}
	m := Move{Player: g.controller(e.Seat), Version: g.Version, At: e.At}
	switch e.Type {
	case SeatJoined:
		return g.Join(e.Player, e.At)
	case SeatDeclined:
		return g.Decline(g.Seats[e.Seat].Player, e.At)
	case GameStarted:
		return g.Start(g.Creator, e.At)
	case StarterNamed:
		return g.NameStarter(m, e.Seat, nil)
	case Rolled:
		return g.Roll(m, e.Hold.Positions(), e.ClientSeed)
	case Scored:
		return g.Score(m, g.claimOf(e))
	case Corrected:
		return g.redoCorrection(m, e)
	case TakenBack:
		return g.TakeBack(m)
	case TimedOut:
		return g.TimeOut(e.At)
	case SeatResigned:
		return g.Resign(m.Player, &e.Seat, e.At)
	default:
		return nil, errors.New("nothing before it leads to it")
	}
}

func (g *Game) claimOf(e Event) Claim {
	claim := Claim{Box: g.Rules.Box(e.Slot).ID, Column: &e.Slot.Column}
	switch {
	case g.RealDice && e.Dice.Thrown():
		claim.Dice = e.Dice.List()
	case g.RealDice:
		claim.Points = &e.Points
	}
	return claim
}

func (g *Game) redoCorrection(m Move, e Event) (*Change, error) {
	if e.Previous == nil {
		return nil, errors.New("it does not say which entry it corrects")
	}
	claim := g.claimOf(e)
	return g.Correct(m, Correction{
		Seat: e.Seat, Box: g.Rules.Box(e.Previous.Slot).ID, Column: &e.Previous.Column,
		NewBox: &claim.Box, NewColumn: claim.Column, Dice: claim.Dice, Points: claim.Points,
	})
}

// describe spells out every fact of an event that the rules decide.
func (g *Game) describe(e Event) string {
	switch e.Type {
	case GameStarted:
		return fmt.Sprintf("seat %d starts after the opening %v", e.Seat, e.Opening)
	case Rolled:
		return fmt.Sprintf("seat %d, turn %d, throw %d, seed %q: holds %v and shows %v",
			e.Seat, e.Turn, e.Throw, e.ClientSeed, e.Hold.Positions(), e.Dice)
	case Corrected:
		return fmt.Sprintf("seat %d: %+v corrected to %d in %+v with %v", e.Seat, e.Previous, e.Points, e.Slot, e.Dice)
	case Scored, TakenBack:
		return fmt.Sprintf("seat %d, turn %d: %s %d in %s of column %d with %v",
			e.Seat, e.Turn, e.Type, e.Points, g.Rules.Box(e.Slot).ID, e.Slot.Column, e.Dice)
	case GameFinished:
		return fmt.Sprintf("finished with %+v", e.Results)
	case GameCancelled:
		return fmt.Sprintf("cancelled (%s)", e.Reason)
	default:
		return fmt.Sprintf("%s, seat %d", e.Type, e.Seat)
	}
}
