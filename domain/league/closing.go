package league

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"
)

// CloseDue ends the online games of the rounds whose closing time has come. Replicas may do so together.
func (s *Service) CloseDue(ctx context.Context) error {
	by := s.now()
	seasons, err := s.store.SeasonsToClose(ctx, by)
	for _, id := range seasons {
		err = errors.Join(err, s.closeSeason(ctx, id, by))
	}
	return err
}

func (b *Book) dueRounds(by time.Time) []*Round {
	return slices.DeleteFunc(slices.Clone(b.Rounds), func(r *Round) bool { return r.Closed || r.ClosesAt.IsZero() || r.ClosesAt.After(by) })
}

// closeSeason ends the games before it takes the league's lock, which each of them needs in order to report.
func (s *Service) closeSeason(ctx context.Context, id uuid.UUID, by time.Time) error {
	b, err := s.readBook(ctx, uuid.Nil, id, asService)
	if err != nil {
		return err
	}
	closed, gamesErr := s.endGames(ctx, b.dueRounds(by))
	_, err = s.editBook(ctx, uuid.Nil, id, asService, func(_ context.Context, b *Book) error {
		for _, r := range b.dueRounds(by) {
			for _, t := range r.Tables {
				if closed[t.ChallengeID] {
					t.endChallenge()
				}
			}
			r.Closed = !slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.Running })
			b.touch(r)
		}
		return nil
	})
	return errors.Join(gamesErr, err)
}

// endGames returns the challenges that it has closed.
func (s *Service) endGames(ctx context.Context, rounds []*Round) (closed map[uuid.UUID]bool, err error) {
	closed = map[uuid.UUID]bool{}
	for _, r := range rounds {
		for _, t := range r.Tables {
			var tableErr error
			if t.ChallengeID != uuid.Nil {
				closed[t.ChallengeID], tableErr = s.challenges.Close(ctx, t.ChallengeID)
			} else if t.Running {
				tableErr = s.games.CloseFixture(ctx, t.GameID)
			}
			err = errors.Join(err, tableErr)
		}
	}
	return closed, err
}
