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
func (s *Service) Lobby(ctx context.Context, filter LobbyFilter) ([]Table, error) {
	if err := rules.CheckNames(fault.InvalidValue, filter.Ruleset, filter.Variant); err != nil {
		return nil, err
	}
	return s.store.Lobby(ctx, filter)
}

// QuickMatch seats the caller opposite whoever has waited longest for the same game, or has them wait in turn.
func (s *Service) QuickMatch(ctx context.Context, caller Caller, ruleset, variant string) (Answer, error) {
	chosen, err := rules.Choose(ruleset, variant, false)
	if err != nil {
		return Answer{}, err
	}
	return s.joinOrCreate(ctx, caller, func(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
		waiting, err := s.store.LockQuickMatch(ctx, chosen, caller.Player)
		if !errors.Is(err, fault.NotFound) {
			return waiting, err
		}
		return id, s.open(ctx, game.Setup{ID: id, Creator: caller.Player, QuickMatch: true}, Plan{
			Ruleset: ruleset, Variant: variant, InviteTime: quickMatchWait, Seats: []SeatPlan{{PlayerID: new("me")}, {Open: true}},
		})
	})
}

// joinOrCreate has the caller take their seat in the game that find locks or makes, if they have not yet.
func (s *Service) joinOrCreate(ctx context.Context, caller Caller, find idempotency.Maker) (Answer, error) {
	id, replayed, err := idempotency.FindOrCreate(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error) {
		id, err := find(ctx, fresh)
		if err != nil || id == fresh {
			return id, err
		}
		_, err = s.attempt(ctx, Caller{Player: caller.Player}, id, func(t *Table) (*game.Change, error) {
			seat := t.SeatOf(caller.Player)
			if t.Status != game.Waiting || seat == game.NoSeat && !t.QuickMatch || seat != game.NoSeat && t.Seats[seat].State == game.Playing {
				return nil, nil
			}
			return s.join(ctx, t, caller.Player)
		})
		return id, err
	})
	if err != nil {
		return Answer{}, err
	}
	table, err := s.Game(ctx, caller.Player, id)
	return Answer{Table: table, Replayed: replayed}, err
}

// Urgency is a game's place among those that wait for a player.
type Urgency struct {
	DueAt     time.Time
	UpdatedAt time.Time
	GameID    uuid.UUID
}

// Urgency puts a game that time will never decide after all others.
func (t *Table) Urgency() Urgency {
	return Urgency{DueAt: cmp.Or(t.DueAt(), time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)), UpdatedAt: t.UpdatedAt, GameID: t.ID}
}

func (u Urgency) compare(other Urgency) int {
	return cmp.Or(u.DueAt.Compare(other.DueAt), u.UpdatedAt.Compare(other.UpdatedAt), slices.Compare(u.GameID[:], other.GameID[:]))
}

// WaitingOn lists the games in which a player must move or answer an invitation, most urgent first, and the time of reading.
func (s *Service) WaitingOn(ctx context.Context, player uuid.UUID, after Urgency) ([]Table, time.Time, error) {
	// Read apart, so that no flood of invitations can push a turn out of the list.
	invitations, invitationsErr := s.Games(ctx, Filter{Player: player, Invited: true, Limit: maxWaitingOnMe})
	turns, err := s.Games(ctx, Filter{Player: player, MyTurn: true, Limit: maxWaitingOnMe})
	tables := slices.DeleteFunc(append(turns, invitations...), func(t Table) bool { return t.Urgency().compare(after) <= 0 })
	slices.SortFunc(tables, func(a, b Table) int { return a.Urgency().compare(b.Urgency()) })
	return tables, s.now(), cmp.Or(invitationsErr, err)
}

// Glance is the little that a list of a player's games needs in order to know that one has changed.
type Glance struct {
	GameID  uuid.UUID
	Version int
	Status  game.Status
	MyTurn  bool
	Invited bool
	Ongoing bool // false once the game is over, or the player has declined it or been left out
}

// Glances returns a player's unfinished games, and the others named, with the time of reading.
func (s *Service) Glances(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]Glance, time.Time, error) {
	glances, err := s.store.Glances(ctx, player, also)
	return glances, s.now(), err
}
