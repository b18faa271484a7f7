package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/names"
	"valyum/domain/once"
	"valyum/domain/rules"
)

// Plan is a game or a series as its creator asks for it.
type Plan struct {
	Ruleset            string
	Variant            string
	ZeroOnlyWhenForced bool
	SeriesStarter      game.SeriesStarter
	RealDice           bool
	Public             bool
	Unranked           bool
	Secret             *string
	Starter            *int
	Seats              []SeatPlan // nil for a solo game
}

// SeatPlan says who gets a seat. Exactly one field is set.
type SeatPlan struct {
	PlayerID *string // an id, or "me"
	Username *string
	Name     *string
	Open     bool
}

// Create makes a game.
func (s *Service) Create(ctx context.Context, caller Caller, plan Plan) (Answer, error) {
	id, replayed, err := once.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		return s.open(ctx, game.Setup{ID: id, Creator: caller.Player}, plan)
	})
	if err != nil {
		return Answer{}, err
	}
	table, err := s.store.Table(ctx, id)
	return Answer{Table: table, Replayed: replayed}, err
}

// CreateSeries makes a series and its first game.
func (s *Service) CreateSeries(ctx context.Context, caller Caller, plan Plan) (match Match, replayed bool, err error) {
	id, replayed, err := once.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		return s.open(ctx, game.Setup{ID: ids.New(), Creator: caller.Player, SeriesID: id, SeriesGame: 1}, plan)
	})
	if err != nil {
		return Match{}, false, err
	}
	match, err = s.Series(ctx, caller.Player, id)
	return match, replayed, err
}

func (s *Service) open(ctx context.Context, setup game.Setup, plan Plan) (err error) {
	if setup.Settings, err = plan.settings(); err != nil {
		return err
	}
	occupants, err := s.occupants(ctx, setup.Creator, plan.Seats)
	if err != nil {
		return err
	}
	secret, err := s.secret(plan, occupants)
	if err != nil {
		return err
	}
	if plan.Starter != nil {
		setup.Contenders = []int{*plan.Starter}
	}
	c, err := game.New(setup, occupants, secret, s.now())
	if err != nil {
		return err
	}
	return s.insert(ctx, c)
}

func (s *Service) insert(ctx context.Context, c *game.Change) error {
	joinCode := ""
	if c.Game.Status == game.Waiting {
		joinCode = ids.NewCode()
	}
	if err := s.store.InsertGame(ctx, c, joinCode); err != nil {
		return err
	}
	return s.store.SaveMembers(ctx, &c.Game)
}

func (p Plan) settings() (game.Settings, error) {
	chosen, err := rules.Choose(p.Ruleset, p.Variant, p.ZeroOnlyWhenForced)
	if err != nil {
		return game.Settings{}, err
	}
	if p.Starter != nil && !p.RealDice {
		return game.Settings{}, fault.InvalidValue.At("starter", "with the server's dice, the opening throw decides who starts")
	}
	hasNameSeat := slices.ContainsFunc(p.Seats, func(seat SeatPlan) bool { return seat.Name != nil })
	return game.Settings{
		Rules:         chosen,
		SeriesStarter: cmp.Or(p.SeriesStarter, game.RunningTotal),
		RealDice:      p.RealDice,
		Public:        p.Public,
		ChosenSecret:  p.Secret != nil,
		Ranked:        !p.Unranked && !p.RealDice && p.Secret == nil && !hasNameSeat,
	}, nil
}

func (s *Service) secret(p Plan, occupants []game.Occupant) (dice.Secret, error) {
	switch {
	case p.Secret == nil:
		return s.config.NewSecret(), nil
	case p.RealDice:
		return dice.Secret{}, fault.InvalidValue.At("secret", "a game with real dice has no secret")
	case slices.ContainsFunc(occupants, func(o game.Occupant) bool { return o.State != game.Playing }):
		return dice.Secret{}, fault.InvalidValue.At("secret", "you may choose the secret only where no other account can sit")
	}
	return dice.ParseSecret(*p.Secret)
}

func (s *Service) occupants(ctx context.Context, creator uuid.UUID, seats []SeatPlan) ([]game.Occupant, error) {
	if seats == nil {
		seats = []SeatPlan{{PlayerID: new("me")}}
	}
	var occupants []game.Occupant
	for i, seat := range seats {
		field := fmt.Sprintf("seats[%d]", i)
		occupant, err := s.occupant(ctx, creator, field, seat)
		if err != nil {
			return nil, err
		}
		if occupant.Kind == game.PlayerSeat && slices.Contains(occupants, occupant) {
			return nil, fault.InvalidValue.At(field, "that player already has a seat; to play two, add a name seat")
		}
		occupants = append(occupants, occupant)
	}
	return occupants, nil
}

func (s *Service) occupant(ctx context.Context, creator uuid.UUID, field string, seat SeatPlan) (game.Occupant, error) {
	given := slices.DeleteFunc([]bool{seat.PlayerID != nil, seat.Username != nil, seat.Name != nil, seat.Open}, func(set bool) bool { return !set })
	switch {
	case len(given) != 1:
		return game.Occupant{}, fault.InvalidValue.At(field, `give exactly one of player_id, username, name and "open": true`)
	case seat.Open:
		return game.Occupant{Kind: game.OpenSeat, State: game.Open}, nil
	case seat.Name != nil:
		name, err := names.Display(field+".name", *seat.Name)
		return game.Occupant{Kind: game.NameSeat, State: game.Playing, Name: name}, err
	}
	player, err := s.findPlayer(ctx, creator, field, seat)
	if player == creator {
		return game.Occupant{Kind: game.PlayerSeat, State: game.Playing, Player: player}, err
	}
	return game.Occupant{Kind: game.PlayerSeat, State: game.Invited, Player: player}, err
}

func (s *Service) findPlayer(ctx context.Context, creator uuid.UUID, field string, seat SeatPlan) (uuid.UUID, error) {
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
	if errors.Is(err, fault.NotFound) || found.Deleted {
		return uuid.Nil, fault.UnknownPlayer.At(field, "there is no such player")
	}
	return found.ID, err
}
