package view

import (
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/game"
	"valyum/domain/play"
)

// Event shows one event of a game.
func Event(g *play.GameRecord, e *game.Event) oapi.Event {
	shown := oapi.Event{
		Version: e.Version, Type: oapi.EventType(e.Type), At: e.At, Seat: seatNumber(e.Seat),
		PlayerID: ID(e.Player), Turn: optional.Of(e.Turn), Throw: optional.Of(e.Throw), ClientSeed: optional.Of(e.ClientSeed),
		NextGameID: ID(e.NextGameID), Reason: optional.Of(oapi.EventReason(e.Reason)), Auto: optional.Of(e.Auto),
	}
	if e.Dice.Thrown() {
		shown.Dice = new(e.Dice.List())
	}
	if e.Previous != nil {
		shown.Previous = new(option(g.Rules, *e.Previous))
	}
	switch e.Type {
	case game.GameCreated:
		shown.Setup = setup(e)
	case game.GameStarted:
		shown.Opening = new(opening(e.Opening))
	case game.Rolled:
		shown.Hold = new(e.Hold.Positions())
	case game.Scored, game.Corrected, game.TakenBack:
		shown.Column, shown.Box, shown.Points = &e.Slot.Column, new(g.Rules.Box(e.Slot).ID), &e.Points
	case game.GameFinished:
		shown.Secret = optional.Of(g.RevealedSecret())
		shown.Results = new(Map(e.Results, func(r game.Result) oapi.SeatResult {
			return oapi.SeatResult{Seat: r.Seat, Total: r.Total, Place: r.Place}
		}))
	case game.GameCancelled:
		shown.Secret = optional.Of(g.RevealedSecret())
	default:
	}
	return shown
}

func setup(e *game.Event) *oapi.Setup {
	shown := &oapi.Setup{
		Settings:    settings(&e.Setup.Settings),
		GameID:      e.Setup.ID.String(),
		CreatorID:   e.Setup.Creator.String(),
		Commitment:  optional.Of(e.Setup.Commitment),
		SeasonID:    ID(e.Setup.SeasonID),
		ChallengeID: ID(e.Setup.ChallengeID),
		RematchOf:   ID(e.Setup.RematchOf),
		SeriesID:    ID(e.Setup.SeriesID),
		SeriesGame:  optional.Of(e.Setup.SeriesGame),
		Seats: Map(e.Occupants, func(o game.Occupant) oapi.SetupSeat {
			return oapi.SetupSeat{
				Kind:     oapi.SeatKind(o.Kind),
				State:    oapi.SeatState(o.State),
				PlayerID: ID(o.Player),
				Name:     optional.Of(o.Name),
				Bot:      optional.Of(oapi.BotLevel(o.Bot)),
			}
		}),
	}
	if e.Setup.Contenders != nil {
		shown.Contenders = &e.Setup.Contenders
	}
	return shown
}

// GameLog shows a game with all its events.
func GameLog(record *play.GameRecord, events []game.Event, reader uuid.UUID, now time.Time) oapi.GameLog {
	return oapi.GameLog{Game: Game(record, reader, now), Events: Map(events, func(e game.Event) oapi.Event { return Event(record, &e) })}
}
