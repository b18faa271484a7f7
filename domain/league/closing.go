package league

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/play"
)

// CloseDue ends the online games of the rounds whose closing time has come. Replicas may do so together.
func (s *Service) CloseDue(ctx context.Context) error {
	by := s.now()
	due, err := s.store.RoundsToClose(ctx, by)
	for _, ref := range due {
		err = errors.Join(err, s.closeRound(ctx, ref, by))
	}
	return err
}

// closeRound ends the games before it takes the league's lock, which each of them needs in order to report.
func (s *Service) closeRound(ctx context.Context, ref RoundRef, by time.Time) error {
	rounds, err := s.store.Rounds(ctx, ref.Season, ref.Number, ref.Number)
	if err != nil || len(rounds) == 0 || !rounds[0].DueToClose(by) {
		return err
	}
	challengeClosed, gamesErr := s.endGames(ctx, rounds[0])
	_, err = s.editSeason(ctx, play.Caller{}, ref.Season, asService, oneRound(ref.Number),
		func(_ context.Context, _ *editor, season *competition.Season) (*competition.Change, error) {
			return season.CloseRound(by, ref.Number, challengeClosed)
		})
	return errors.Join(gamesErr, err)
}

func (s *Service) endGames(ctx context.Context, r *competition.Round) (challengeClosed bool, err error) {
	for _, t := range r.Tables {
		var tableErr error
		if t.ChallengeID != uuid.Nil {
			challengeClosed, tableErr = s.challenges.Close(ctx, t.ChallengeID)
		} else if t.Running {
			tableErr = s.games.CloseFixture(ctx, t.GameID)
		}
		err = errors.Join(err, tableErr)
	}
	return challengeClosed, err
}
