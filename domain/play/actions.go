package play

import (
	"context"
	"crypto/subtle"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
)

// Join seats the caller. An open seat in a private game takes the join code.
func (s *Service) Join(ctx context.Context, caller Caller, id uuid.UUID, joinCode string) (Answer, error) {
	return s.attemptFromMemory(ctx, caller, id, func(t *Table) (*game.Change, error) {
		knowsCode := t.JoinCode != "" && subtle.ConstantTimeCompare([]byte(ids.TidyCode(joinCode)), []byte(t.JoinCode)) == 1
		if !knowsCode && !t.VisibleTo(caller.Player) {
			return nil, errNoGame
		}
		return s.join(ctx, t, caller.Player)
	})
}

// join keeps apart two players between whom a block stands. Of two who were both invited, the first to come sits.
func (s *Service) join(ctx context.Context, t *Table, player uuid.UUID) (*game.Change, error) {
	c, err := t.Join(player, s.now())
	if err == nil {
		err = s.checkRoom(ctx, player)
	}
	if err != nil {
		return nil, err
	}
	others := t.Members()
	if t.SeatOf(player) != game.NoSeat {
		others = slices.DeleteFunc(others, func(other uuid.UUID) bool { return slices.Contains(t.Invitees(), other) })
	}
	blocked, err := s.store.Blocked(ctx, player, others)
	if blocked {
		return nil, fault.NotAccepting.New("you cannot join this game")
	}
	return c, err
}

// Decline turns down an invitation, or gives a seat back before the start.
func (s *Service) Decline(ctx context.Context, caller Caller, id uuid.UUID) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Decline(caller.Player, s.now()) })
}

// Start begins a game with those who came.
func (s *Service) Start(ctx context.Context, caller Caller, id uuid.UUID) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Start(caller.Player, s.now()) })
}

// Cancel calls off a game that has not started.
func (s *Service) Cancel(ctx context.Context, caller Caller, id uuid.UUID) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Cancel(caller.Player, s.now()) })
}

// Resign takes the caller's seat, or one that they play for, out of the game.
func (s *Service) Resign(ctx context.Context, caller Caller, id uuid.UUID, seat *int) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Resign(caller.Player, seat, s.now()) })
}

// Roll throws the dice that are not held.
func (s *Service) Roll(ctx context.Context, caller Caller, id uuid.UUID, version int, hold []int, clientSeed string) (Answer, error) {
	return s.play(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Roll(s.move(caller, version), hold, clientSeed) })
}

// Score fills a box.
func (s *Service) Score(ctx context.Context, caller Caller, id uuid.UUID, version int, claim game.Claim) (Answer, error) {
	return s.play(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Score(s.move(caller, version), claim) })
}

// Correct changes an entry of a real-dice game.
func (s *Service) Correct(ctx context.Context, caller Caller, id uuid.UUID, version int, fix game.Correction) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.Correct(s.move(caller, version), fix) })
}

// TakeBack erases the last entry of a real-dice game.
func (s *Service) TakeBack(ctx context.Context, caller Caller, id uuid.UUID, version int) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) { return t.TakeBack(s.move(caller, version)) })
}

// NameStarter says who starts a real-dice game. Later in a series it must be one of the leaders,
// as they stand after any correction.
func (s *Service) NameStarter(ctx context.Context, caller Caller, id uuid.UUID, version, seat int) (Answer, error) {
	return s.act(ctx, caller, id, func(t *Table) (*game.Change, error) {
		var leaders []int
		if t.SeriesGame > 1 {
			match, err := s.match(ctx, t.SeriesID)
			if err != nil {
				return nil, err
			}
			leaders = match.Leaders()
		}
		return t.NameStarter(s.move(caller, version), seat, leaders)
	})
}

// LeaveAll takes a player who is gone for good out of every unfinished game.
func (s *Service) LeaveAll(ctx context.Context, player uuid.UUID) error {
	return s.eachOngoing(ctx, player, func(t *Table) (*game.Change, error) { return t.Abandon(player, s.now()) })
}

// DeclineFrom turns down every invitation that a player has from another.
func (s *Service) DeclineFrom(ctx context.Context, player, inviter uuid.UUID) error {
	return s.eachOngoing(ctx, player, func(t *Table) (*game.Change, error) {
		if t.Creator != inviter || !slices.Contains(t.Invitees(), player) {
			return nil, nil
		}
		return t.Decline(player, s.now())
	})
}

func (s *Service) eachOngoing(ctx context.Context, player uuid.UUID, decide decision) error {
	const batch = 100
	for filter := (Filter{Player: player, Ongoing: true, Limit: batch}); ; {
		tables, err := s.store.Tables(ctx, filter)
		if err != nil || len(tables) == 0 {
			return err
		}
		for i := range tables {
			filter.Before = tables[i].ID
			if _, err := s.attempt(ctx, Caller{Player: player}, tables[i].ID, decide); err != nil {
				return err
			}
		}
	}
}

func (s *Service) move(caller Caller, version int) game.Move {
	return game.Move{Player: caller.Player, Version: version, At: s.now()}
}
