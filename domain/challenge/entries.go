package challenge

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/play"
)

// Position is a place in a challenge's leaderboard: completed sheets first, then by total, then by player id.
type Position struct {
	Complete bool
	Total    int32
	Player   uuid.UUID
}

// Entry is one line of a challenge's leaderboard.
type Entry struct {
	Position
	Rank     int
	Username string
	Name     string
	GameID   uuid.UUID // uuid.Nil unless the reader may see it
}

// Enter starts the caller's one attempt.
func (s *Service) Enter(ctx context.Context, caller play.Caller, id uuid.UUID, joinCode string) (play.ActionResult, error) {
	gameID, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, gameID uuid.UUID) error {
		if err := s.store.LockChallengeShared(ctx, id); err != nil {
			return err
		}
		v, err := s.store.Challenge(ctx, caller.Player, id)
		knowsCode := ids.CodeMatches(joinCode, v.JoinCode)
		switch {
		case errors.Is(err, fault.NotFound) || err == nil && !knowsCode && !v.visibleTo(caller.Player):
			return errNoChallenge
		case err != nil:
			return err
		case v.Blocked && !v.Admitted:
			return errBlocked
		case v.Closed || !s.now().Before(v.ClosesAt):
			return errClosed
		case v.Kind == League && !v.seatsReader():
			return fault.Forbidden.New("you are not seated in this round")
		}
		if entered, err := s.store.InsertEntry(ctx, id, caller.Player, gameID); err != nil {
			return err
		} else if !entered {
			return fault.AlreadyJoined.New("you have already entered this challenge, and everyone has one attempt")
		}
		setup := game.Setup{ID: gameID, Creator: caller.Player, ChallengeID: id, SeasonID: v.SeasonID}
		request := play.GameRequest{Ruleset: v.Ruleset, Variant: v.Variant, ZeroOnlyWhenForced: v.ZeroOnlyWhenForced}
		return s.games.StartEntry(ctx, setup, request, v.Secret)
	})
	if err != nil {
		return play.ActionResult{}, err
	}
	record, err := s.games.Game(ctx, caller.Player, gameID)
	return play.ActionResult{GameRecord: record, Replayed: replayed}, err
}

// Record puts a finished entry on its challenge's leaderboard.
func (s *Service) Record(ctx context.Context, outcome play.Outcome) error {
	g := outcome.Game
	if g.ChallengeID == uuid.Nil {
		return nil
	}
	return s.store.FinishEntry(ctx, g.ChallengeID, g.Creator, g.Total(0), g.Rules.Complete(&g.Seats[0].Sheet))
}

// Leaderboard lists a challenge's finished entries, best first.
func (s *Service) Leaderboard(ctx context.Context, reader, id uuid.UUID, after *Position, limit int) ([]Entry, error) {
	if _, err := s.Challenge(ctx, reader, id); err != nil {
		return nil, err
	}
	role, err := s.store.ChallengeRole(ctx, id, reader)
	if err != nil {
		return nil, err
	}
	entries, err := s.store.FinishedEntries(ctx, id, after, limit)
	if !role.SeesEntries() {
		for i := range entries {
			entries[i].GameID = uuid.Nil
		}
	}
	return entries, err
}
