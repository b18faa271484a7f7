package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/rules"
)

const (
	defaultTurnTime   = 3 * 24 * time.Hour
	defaultInviteTime = 7 * 24 * time.Hour
)

// GameRequest is a game or a series as its creator asks for it.
type GameRequest struct {
	Ruleset            string
	Variant            string
	ZeroOnlyWhenForced bool
	SeriesStarter      game.SeriesStarter
	RealDice           bool
	Public             bool
	Unranked           bool
	Hints              bool
	InviteTime         time.Duration // 0 for the default
	TurnTime           time.Duration // 0 for the default
	NoDeadline         bool
	OnTimeout          game.OnTimeout
	Secret             *string
	Starter            *int
	Seats              []SeatRequest // nil for a solo game
}

// SeatRequest says who gets a seat. Exactly one field is set.
type SeatRequest struct {
	PlayerID *string // an id, or "me"
	Username *string
	Name     *string
	Bot      bot.Level
	Open     bool
}

func (p GameRequest) settings(occupants []game.Occupant) (game.Settings, error) {
	chosen, err := rules.Choose(p.Ruleset, p.Variant, p.ZeroOnlyWhenForced)
	if err != nil {
		return game.Settings{}, err
	}
	if p.Starter != nil && !p.RealDice {
		return game.Settings{}, fault.InvalidValue.At("starter", "with the server's dice, the opening throw decides who starts")
	}
	if p.TurnTime != 0 && p.RealDice {
		return game.Settings{}, fault.InvalidValue.At("turn_seconds", "a game with real dice has no deadlines")
	}
	if p.RealDice && (p.Hints || slices.ContainsFunc(occupants, func(o game.Occupant) bool { return o.Bot != "" })) {
		return game.Settings{}, fault.InvalidValue.At("dice", "bots and hints need the server's dice")
	}
	if p.TurnTime != 0 && p.NoDeadline {
		return game.Settings{}, fault.InvalidValue.At("no_deadline", "choose either a time for a turn or no deadline")
	}
	if !p.RealDice && !p.NoDeadline && hasOtherAccounts(occupants) {
		p.TurnTime = cmp.Or(p.TurnTime, defaultTurnTime)
	}
	hasNameSeat := slices.ContainsFunc(p.Seats, func(seat SeatRequest) bool { return seat.Name != nil })
	return game.Settings{
		Rules:         chosen,
		SeriesStarter: cmp.Or(p.SeriesStarter, game.RunningTotal),
		RealDice:      p.RealDice,
		Public:        p.Public,
		InviteTime:    cmp.Or(p.InviteTime, defaultInviteTime),
		TurnTime:      p.TurnTime,
		OnTimeout:     cmp.Or(p.OnTimeout, game.Autoplay),
		ChosenSecret:  p.Secret != nil,
		Hints:         p.Hints,
		Ranked:        !p.Unranked && !p.Hints && !p.RealDice && p.Secret == nil && !hasNameSeat,
	}, nil
}

// hasOtherAccounts reports whether an account other than the creator's can sit.
func hasOtherAccounts(occupants []game.Occupant) bool {
	return slices.ContainsFunc(occupants, func(o game.Occupant) bool { return o.State != game.Playing })
}

func (s *Service) secret(p GameRequest, occupants []game.Occupant) (dice.Secret, error) {
	switch {
	case p.Secret == nil:
		return s.config.NewSecret(), nil
	case p.RealDice:
		return dice.Secret{}, fault.InvalidValue.At("secret", "a game with real dice has no secret")
	case hasOtherAccounts(occupants):
		return dice.Secret{}, fault.InvalidValue.At("secret", "you may choose the secret only where no other account can sit")
	}
	return dice.ParseSecret(*p.Secret)
}

func (s *Service) occupants(ctx context.Context, creator uuid.UUID, seats []SeatRequest) ([]game.Occupant, error) {
	if seats == nil {
		seats = []SeatRequest{{PlayerID: new("me")}}
	}
	var occupants []game.Occupant
	for i, seat := range seats {
		field := fmt.Sprintf("seats[%d]", i)
		occupant, err := s.occupant(ctx, creator, field, seat)
		if err != nil {
			return nil, err
		}
		if occupant.Kind == game.PlayerSeat && slices.Contains(occupants, occupant) {
			return nil, fault.InvalidValue.At(field, "that player already has a seat: to play a second one, add it under a name")
		}
		occupants = append(occupants, occupant)
	}
	return occupants, nil
}

func (s *Service) occupant(ctx context.Context, creator uuid.UUID, field string, seat SeatRequest) (game.Occupant, error) {
	choices := []bool{seat.PlayerID != nil, seat.Username != nil, seat.Name != nil, seat.Bot != "", seat.Open}
	given := slices.DeleteFunc(choices, func(set bool) bool { return !set })
	switch {
	case len(given) != 1:
		return game.Occupant{}, fault.InvalidValue.At(field, `a seat takes exactly one of "player_id", "username", "name", "bot" and "open": true`)
	case seat.Bot != "":
		return game.Occupant{Kind: game.BotSeat, State: game.Playing, Bot: seat.Bot}, nil
	case seat.Open:
		return game.Occupant{Kind: game.OpenSeat, State: game.Open}, nil
	case seat.Name != nil:
		name, err := s.config.RefusedWords.Display(field+".name", *seat.Name)
		return game.Occupant{Kind: game.NameSeat, State: game.Playing, Name: name}, err
	}
	player, err := s.findPlayer(ctx, creator, field, seat)
	if player == creator {
		return game.Occupant{Kind: game.PlayerSeat, State: game.Playing, Player: player}, err
	}
	return game.Occupant{Kind: game.PlayerSeat, State: game.Invited, Player: player}, err
}

func (s *Service) findPlayer(ctx context.Context, creator uuid.UUID, field string, seat SeatRequest) (uuid.UUID, error) {
	var found account.Account
	var err error
	switch {
	case seat.Username != nil:
		field += ".username"
		found, err = s.store.AccountByUsername(ctx, *seat.Username)
	case *seat.PlayerID == "me":
		return creator, nil
	default:
		field += ".player_id"
		found, err = s.store.Account(ctx, ids.Parse(*seat.PlayerID))
	}
	switch {
	case !errors.Is(err, fault.NotFound) && !found.Deleted:
		return found.ID, err
	case seat.Username != nil:
		return uuid.Nil, fault.UnknownPlayer.At(field, "no player has the username %q", *seat.Username)
	}
	return uuid.Nil, fault.UnknownPlayer.At(field, "there is no such player")
}
