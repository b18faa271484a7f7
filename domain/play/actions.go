package play

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
)

// Join seats the caller. An open seat in a private game takes the join code.
func (s *Service) Join(ctx context.Context, caller Caller, id uuid.UUID, joinCode string) (ActionResult, error) {
	return s.attemptFromCache(ctx, caller, id, func(record *GameRecord) (*game.Change, error) {
		if !ids.CodeMatches(joinCode, record.JoinCode) && !record.VisibleTo(caller.Player) {
			return nil, errNoGame
		}
		return s.join(ctx, record, caller.Player)
	})
}

// join refuses a player who blocks, or is blocked by, someone in the game. If both were invited, the first to join gets a seat.
func (s *Service) join(ctx context.Context, record *GameRecord, player uuid.UUID) (*game.Change, error) {
	c, err := record.Join(player, s.now())
	if err == nil {
		err = s.checkMayEnter(ctx, player)
	}
	if err != nil {
		return nil, err
	}
	others := record.Members()
	if record.SeatOf(player) != game.NoSeat {
		others = slices.DeleteFunc(others, func(other uuid.UUID) bool { return slices.Contains(record.Invitees(), other) })
	}
	blocked, err := s.store.Blocked(ctx, player, others)
	if blocked {
		return nil, fault.NotAccepting.New("you cannot join this game")
	}
	return c, err
}

// Decline turns down an invitation, or gives a seat back before the start.
func (s *Service) Decline(ctx context.Context, caller Caller, id uuid.UUID) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) { return record.Decline(caller.Player, s.now()) })
}

// Start begins a game with the players who have joined.
func (s *Service) Start(ctx context.Context, caller Caller, id uuid.UUID) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) { return record.Start(caller.Player, s.now()) })
}

// Cancel calls off a game that has not started, a solo game with no throw, or a league's scoresheet that is not finished.
func (s *Service) Cancel(ctx context.Context, caller Caller, id uuid.UUID) (ActionResult, error) {
	cancel := ifVisible(caller, func(record *GameRecord) (*game.Change, error) { return record.Cancel(caller.Player, s.now()) })
	return s.attempt(ctx, caller, id, func(record *GameRecord) (*game.Change, error) {
		if record.IsLeagueSheet() {
			return s.cancelSheet(ctx, record, caller.Player)
		}
		return cancel(record)
	})
}

// Resign takes the caller's seat, or one that they play for, out of the game.
func (s *Service) Resign(ctx context.Context, caller Caller, id uuid.UUID, seat *int) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) { return record.Resign(caller.Player, seat, s.now()) })
}

// Roll throws the dice that are not held.
func (s *Service) Roll(ctx context.Context, caller Caller, id uuid.UUID, version int, hold []int, clientSeed string) (ActionResult, error) {
	return s.actFromCache(ctx, caller, id, func(record *GameRecord) (*game.Change, error) {
		return record.Roll(s.move(caller, version), hold, clientSeed)
	})
}

// Score fills a box.
func (s *Service) Score(ctx context.Context, caller Caller, id uuid.UUID, version int, claim game.Claim) (ActionResult, error) {
	return s.actFromCache(ctx, caller, id, func(record *GameRecord) (*game.Change, error) {
		return record.Score(s.move(caller, version), claim)
	})
}

// Correct changes an entry of a real-dice game.
func (s *Service) Correct(ctx context.Context, caller Caller, id uuid.UUID, version int, fix game.Correction) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) { return record.Correct(s.move(caller, version), fix) })
}

// TakeBack erases the last entry of a real-dice game.
func (s *Service) TakeBack(ctx context.Context, caller Caller, id uuid.UUID, version int) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) { return record.TakeBack(s.move(caller, version)) })
}

// NameStarter says who starts a real-dice game. Later in a series it must be one of the leaders,
// as they stand after any correction.
func (s *Service) NameStarter(ctx context.Context, caller Caller, id uuid.UUID, version, seat int) (ActionResult, error) {
	return s.act(ctx, caller, id, func(record *GameRecord) (*game.Change, error) {
		var leaders []int
		if record.SeriesGame > 1 {
			loaded, err := s.loadSeries(ctx, record.SeriesID)
			if err != nil {
				return nil, err
			}
			leaders = loaded.Leaders()
		}
		return record.NameStarter(s.move(caller, version), seat, leaders)
	})
}

// LeaveAll takes a player who is gone for good out of every unfinished game.
func (s *Service) LeaveAll(ctx context.Context, player uuid.UUID) error {
	return s.eachOngoing(ctx, player, func(record *GameRecord) (*game.Change, error) { return record.Abandon(player, s.now()) })
}

// DeclineFrom turns down every invitation that a player has from another.
func (s *Service) DeclineFrom(ctx context.Context, player, inviter uuid.UUID) error {
	return s.eachOngoing(ctx, player, func(record *GameRecord) (*game.Change, error) {
		if record.Creator != inviter || !slices.Contains(record.Invitees(), player) {
			return nil, nil
		}
		return record.Decline(player, s.now())
	})
}

func (s *Service) eachOngoing(ctx context.Context, player uuid.UUID, decide decision) error {
	const batch = 100
	for filter := (Filter{Player: player, Ongoing: true, Limit: batch}); ; {
		records, err := s.store.ListGames(ctx, filter)
		if err != nil || len(records) == 0 {
			return err
		}
		for i := range records {
			filter.Before = records[i].ListPosition()
			if _, err := s.attempt(ctx, Caller{Player: player}, records[i].ID, decide); err != nil {
				return err
			}
		}
	}
}

func (s *Service) move(caller Caller, version int) game.Move {
	return game.Move{Player: caller.Player, Version: version, At: s.now()}
}
