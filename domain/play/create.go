package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/solver"
)

// MaxUnfinished is how many games a player may have under way.
const MaxUnfinished = 500

// Create makes a game.
func (s *Service) Create(ctx context.Context, caller Caller, request GameRequest) (ActionResult, error) {
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		return s.createFromRequest(ctx, game.Setup{ID: id, Creator: caller.Player}, request)
	})
	if err != nil {
		return ActionResult{}, err
	}
	record, err := s.store.Game(ctx, id)
	return s.cacheResult(ActionResult{GameRecord: record, Replayed: replayed}, err)
}

// CreateSeries makes a series and its first game.
func (s *Service) CreateSeries(ctx context.Context, caller Caller, request GameRequest) (loaded SeriesRecord, replayed bool, err error) {
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		return s.createFromRequest(ctx, game.Setup{ID: ids.New(), Creator: caller.Player, SeriesID: id, SeriesGame: 1}, request)
	})
	if err != nil {
		return SeriesRecord{}, false, err
	}
	loaded, err = s.Series(ctx, caller.Player, id)
	return loaded, replayed, err
}

func (s *Service) createFromRequest(ctx context.Context, setup game.Setup, request GameRequest) error {
	occupants, err := s.occupants(ctx, setup.Creator, request.Seats)
	if err != nil {
		return err
	}
	if setup.Settings, err = request.settings(occupants); err != nil {
		return err
	}
	secret, err := s.secret(request, occupants)
	if err != nil {
		return err
	}
	if request.Starter != nil {
		setup.Contenders = []int{*request.Starter}
	}
	return s.createGame(ctx, setup, occupants, secret)
}

// createGame creates a game, if everyone invited takes invitations from its creator.
func (s *Service) createGame(ctx context.Context, setup game.Setup, occupants []game.Occupant, secret dice.Secret) error {
	c, err := game.New(setup, occupants, secret, s.now())
	if err != nil {
		return err
	}
	if setup.SeasonID == uuid.Nil {
		if err := s.checkMayEnter(ctx, setup.Creator); err != nil {
			return err
		}
	}
	prepareSolver(setup.Settings, occupants)
	if invitees := c.Game.Invitees(); len(invitees) > 0 {
		refusing, err := s.store.RefusingInvitations(ctx, setup.Creator, invitees)
		if err != nil {
			return err
		}
		if len(refusing) > 0 {
			// A block and a preference get the same answer, so that nobody learns that they are blocked.
			return fault.NotAccepting.At(fmt.Sprintf("seats[%d]", c.Game.SeatOf(refusing[0])), "you cannot invite this player")
		}
	}
	return s.insert(ctx, setup.Creator, c)
}

// prepareSolver starts building, in the background, the tables that a game's hints and bots will need.
func prepareSolver(settings game.Settings, occupants []game.Occupant) {
	has := func(level bot.Level) bool {
		return slices.ContainsFunc(occupants, func(o game.Occupant) bool { return o.Bot == level })
	}
	switch {
	case settings.Hints || has(bot.Champion):
		solver.ForecasterIfReady(settings.Rules)
	case has(bot.Expert):
		solver.IfReady(settings.Rules)
	}
}

// checkMayEnter applies when a player chooses to start or join a game. A series' next game and a league's are exempt.
func (s *Service) checkMayEnter(ctx context.Context, player uuid.UUID) error {
	a, err := s.store.HoldAccount(ctx, player)
	if err = cmp.Or(err, a.CheckActive()); err != nil {
		return err
	}
	count, err := s.store.CountUnfinished(ctx, player)
	if count >= MaxUnfinished {
		return fault.LimitReached.New("you have %d unfinished games, which is the most: finish, resign or cancel one", count)
	}
	return err
}
