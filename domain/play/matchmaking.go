package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/rules"
)

const (
	quickMatchWait = 24 * time.Hour
	maxWaitingOnMe = 1000
)

// LobbyFilter selects among the public games with an open seat, newest first.
type LobbyFilter struct {
	Ruleset string // empty for any
	Variant string // empty for any
	Reader  uuid.UUID
	Before  uuid.UUID
	Limit   int
}

// Lobby lists the public games with an open seat, but for those where a block stands between the reader and a player.
func (s *Service) Lobby(ctx context.Context, filter LobbyFilter) ([]GameRecord, error) {
	if err := rules.CheckNames(fault.InvalidValue, filter.Ruleset, filter.Variant); err != nil {
		return nil, err
	}
	return s.store.Lobby(ctx, filter)
}

// QuickMatch seats the caller opposite whoever has waited longest for the same game, or has them wait in turn.
func (s *Service) QuickMatch(ctx context.Context, caller Caller, ruleset, variant string) (ActionResult, error) {
	chosen, err := rules.Choose(ruleset, variant, false)
	if err != nil {
		return ActionResult{}, err
	}
	return s.joinOrCreate(ctx, caller, func(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
		waiting, err := s.store.LockQuickMatch(ctx, chosen, caller.Player)
		if !errors.Is(err, fault.NotFound) {
			return waiting, err
		}
		return id, s.createFromRequest(ctx, game.Setup{ID: id, Creator: caller.Player, QuickMatch: true}, GameRequest{
			Ruleset: ruleset, Variant: variant, InviteTime: quickMatchWait, Seats: []SeatRequest{{PlayerID: new("me")}, {Open: true}},
		})
	})
}

// joinOrCreate has the caller take their seat in the game that find locks or makes, if they have not yet.
func (s *Service) joinOrCreate(ctx context.Context, caller Caller, find idempotency.FindOrCreateFunc) (ActionResult, error) {
	id, replayed, err := idempotency.FindOrCreate(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error) {
		id, err := find(ctx, fresh)
		if err != nil || id == fresh {
			return id, err
		}
		_, err = s.attempt(ctx, Caller{Player: caller.Player}, id, func(record *GameRecord) (*game.Change, error) {
			seat := record.SeatOf(caller.Player)
			if record.Status != game.Waiting || seat == game.NoSeat && !record.QuickMatch ||
				seat != game.NoSeat && record.Seats[seat].State == game.Playing {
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

// Urgency is a game's place among those that wait for a player.
type Urgency struct {
	DueAt     time.Time
	UpdatedAt time.Time
	GameID    uuid.UUID
}

// Urgency puts a game that time will never decide after all others.
func (record *GameRecord) Urgency() Urgency {
	return Urgency{
		DueAt:     cmp.Or(record.DueAt(), time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)),
		UpdatedAt: record.UpdatedAt,
		GameID:    record.ID,
	}
}

func (u Urgency) compare(other Urgency) int {
	return cmp.Or(u.DueAt.Compare(other.DueAt), u.UpdatedAt.Compare(other.UpdatedAt), slices.Compare(u.GameID[:], other.GameID[:]))
}

// WaitingOn lists the games in which a player must move or answer an invitation, most urgent first, and the time of reading.
func (s *Service) WaitingOn(ctx context.Context, player uuid.UUID, after Urgency) ([]GameRecord, time.Time, error) {
	// Read apart, so that no flood of invitations can push a turn out of the list.
	invitations, invitationsErr := s.Games(ctx, Filter{Player: player, Invited: true, Limit: maxWaitingOnMe})
	turns, err := s.Games(ctx, Filter{Player: player, MyTurn: true, Limit: maxWaitingOnMe})
	records := slices.DeleteFunc(append(turns, invitations...), func(record GameRecord) bool {
		return record.Urgency().compare(after) <= 0
	})
	slices.SortFunc(records, func(a, b GameRecord) int { return a.Urgency().compare(b.Urgency()) })
	return records, s.now(), cmp.Or(invitationsErr, err)
}

// GameSummary is the little that a list of a player's games needs in order to know that one has changed.
type GameSummary struct {
	GameID  uuid.UUID
	Version int
	Status  game.Status
	MyTurn  bool
	Invited bool
	Ongoing bool // false once the game is over, or the player has declined it or been left out
}

// GameSummaries returns a player's unfinished games, and the others named, with the time of reading.
func (s *Service) GameSummaries(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]GameSummary, time.Time, error) {
	summaries, err := s.store.GameSummaries(ctx, player, also)
	return summaries, s.now(), err
}
