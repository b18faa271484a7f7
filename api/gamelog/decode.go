package gamelog

import (
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/rules"
)

// decode turns the API's events back into the domain's. It validates everything, since the log may be forged.
func decode(shown []oapi.Event) ([]game.Event, error) {
	if shown[0].Setup == nil {
		return nil, errors.New("the log does not begin with the game's creation: earlier pages are missing")
	}
	setup, occupants, err := decodeSetup(shown[0].Setup)
	if err != nil {
		return nil, err
	}
	events := make([]game.Event, len(shown))
	for i := range shown {
		if events[i], err = decodeEvent(setup.Rules, &shown[i]); err != nil {
			return nil, fmt.Errorf("event %d: %w", shown[i].Version, err)
		}
	}
	events[0].Setup, events[0].Occupants = &setup, occupants
	return events, nil
}

func decodeSetup(s *oapi.Setup) (game.Setup, []game.Occupant, error) {
	recorded, err := rules.Recorded(s.Ruleset, s.RulesetRevision, s.Variant, s.HouseRules.ZeroOnlyWhenForced)
	setup := game.Setup{
		Settings: game.Settings{
			Rules: recorded, SeriesStarter: game.SeriesStarter(s.HouseRules.SeriesStarter),
			RealDice: s.Dice == oapi.DiceModeReal, Public: s.Visibility == oapi.VisibilityPublic, Ranked: s.Ranked,
			InviteTime: time.Duration(s.InviteSeconds) * time.Second, TurnTime: time.Duration(optional.Value(s.TurnSeconds)) * time.Second,
			OnTimeout: game.OnTimeout(s.OnTimeout), Hints: s.Hints,
		},
		SeasonID:    optionalID(s.SeasonID),
		RematchOf:   optionalID(s.RematchOf),
		SeriesID:    optionalID(s.SeriesID),
		SeriesGame:  optional.Value(s.SeriesGame),
		ID:          ids.Parse(s.GameID),
		Creator:     ids.Parse(s.CreatorID),
		ChallengeID: optionalID(s.ChallengeID),
		Commitment:  optional.Value(s.Commitment),
		Contenders:  optional.Value(s.Contenders),
	}
	if setup.RealDice && (setup.Ranked || setup.Commitment != "" || setup.TurnTime != 0) {
		err = errors.New("the log says that the dice were real, yet the game is ranked, or has a commitment or deadlines")
	}
	return setup, view.Map(s.Seats, func(seat oapi.SetupSeat) game.Occupant {
		return game.Occupant{
			Kind: game.SeatKind(seat.Kind), State: game.SeatState(seat.State), Player: optionalID(seat.PlayerID),
			Name: optional.Value(seat.Name), Bot: bot.Level(optional.Value(seat.Bot)),
		}
	}), err
}

func decodeEvent(r rules.Rules, shown *oapi.Event) (e game.Event, err error) {
	e = game.Event{
		Version: shown.Version, Type: game.EventType(shown.Type), At: shown.At, Seat: game.NoSeat,
		Player: optionalID(shown.PlayerID), Turn: optional.Value(shown.Turn), Throw: optional.Value(shown.Throw),
		ClientSeed: optional.Value(shown.ClientSeed), Points: optional.Value(shown.Points),
		NextGameID: optionalID(shown.NextGameID), Reason: game.Reason(optional.Value(shown.Reason)), Auto: optional.Value(shown.Auto),
		Results: view.Map(optional.Value(shown.Results), func(r oapi.SeatResult) game.Result {
			return game.Result{Seat: r.Seat, Total: r.Total, Place: r.Place}
		}),
		Opening: view.Map(optional.Value(shown.Opening), func(round []oapi.OpeningThrow) []game.OpeningThrow {
			return view.Map(round, func(t oapi.OpeningThrow) game.OpeningThrow { return game.OpeningThrow{Seat: t.Seat, Dice: t.Dice} })
		}),
	}
	if shown.Seat != nil {
		e.Seat = *shown.Seat
	}
	var holdErr, diceErr, slotErr, previousErr error
	e.Hold, holdErr = dice.HoldOf(optional.Value(shown.Hold))
	if shown.Dice != nil {
		e.Dice, diceErr = dice.Of(*shown.Dice)
	}
	if shown.Box != nil {
		e.Slot, slotErr = r.Slot("", *shown.Box, shown.Column)
	}
	if p := shown.Previous; p != nil {
		e.Previous = &rules.Option{Points: optional.Value(p.Points)}
		e.Previous.Slot, previousErr = r.Slot("previous.", p.Box, &p.Column)
	}
	return e, errors.Join(holdErr, diceErr, slotErr, previousErr)
}

func optionalID(text *string) uuid.UUID {
	if text == nil {
		return uuid.Nil
	}
	return ids.Parse(*text)
}
