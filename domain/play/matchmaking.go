package play

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/rules"
)

// Speed is the pace of a quick match.
type Speed string

// The speeds.
const (
	Minute    Speed = "minute"
	Day       Speed = "day"
	ThreeDays Speed = "three_days"
)

// speeds has the time for a turn, and how long to wait for an opponent. A fast game must start while its player is still there.
var speeds = map[Speed]struct{ turn, wait time.Duration }{
	Minute:    {turn: time.Minute, wait: 5 * time.Minute},
	Day:       {turn: 24 * time.Hour, wait: 24 * time.Hour},
	ThreeDays: {turn: 3 * 24 * time.Hour, wait: 24 * time.Hour},
}

// LobbyFilter selects among the public games with an open seat, newest first.
type LobbyFilter struct {
	Ruleset string // empty for any
	Variant string // empty for any
	Reader  uuid.UUID
	Before  uuid.UUID
	Limit   int
}

// Lobby lists the public games with an open seat, except those with a player who blocks, or is blocked by, the reader.
func (s *Service) Lobby(ctx context.Context, filter LobbyFilter) ([]GameRecord, error) {
	if err := rules.CheckNames(fault.InvalidValue, filter.Ruleset, filter.Variant); err != nil {
		return nil, err
	}
	return s.store.Lobby(ctx, filter)
}

// QuickMatch seats the caller opposite whoever has waited longest for the same game. If nobody is waiting, the caller waits.
func (s *Service) QuickMatch(ctx context.Context, caller Caller, ruleset, variant string, speed Speed) (ActionResult, error) {
	times := speeds[cmp.Or(speed, ThreeDays)]
	chosen, err := rules.Choose(ruleset, variant, false)
	if err != nil {
		return ActionResult{}, err
	}
	return s.joinOrCreate(ctx, caller, func(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
		waiting, err := s.store.LockQuickMatch(ctx, chosen, times.turn, caller.Player)
		if !errors.Is(err, fault.NotFound) {
			return waiting, err
		}
		return id, s.createFromRequest(ctx, game.Setup{ID: id, Creator: caller.Player, QuickMatch: true}, GameRequest{
			Ruleset: ruleset, Variant: variant, TurnTime: times.turn, InviteTime: times.wait,
			Seats: []SeatRequest{{PlayerID: new("me")}, {Open: true}},
		})
	})
}

// joinOrCreate seats the caller in the game that find locks or creates, unless they are seated already.
func (s *Service) joinOrCreate(ctx context.Context, caller Caller, find idempotency.FindOrCreateFunc) (ActionResult, error) {
	id, replayed, err := idempotency.FindOrCreate(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error) {
		id, err := find(ctx, fresh)
		if err != nil || id == fresh {
			return id, err
		}
		_, err = s.attempt(ctx, Caller{Player: caller.Player}, id, func(record *GameRecord) (*game.Change, error) {
			seat := record.SeatOf(caller.Player)
			uninvited := seat == game.NoSeat && !record.QuickMatch
			seated := seat != game.NoSeat && record.Seats[seat].State == game.Playing
			if record.Status != game.Waiting || uninvited || seated {
				return nil, nil
			}
			return s.join(ctx, record, caller.Player)
		})
		return id, err
	})
	if err != nil {
		return ActionResult{}, err
	}
	record, err := s.Game(ctx, caller.Player, id)
	return ActionResult{GameRecord: record, Replayed: replayed}, err
}
