package league

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/play"
	"valyum/domain/ranking"
)

// A change of audience opens or closes the games at once. Their ranked results follow after the commit, a batch
// of fixtures at a time, since each batch locks its players. The request waits for that, up to followUpTime.
const (
	publishBatch = 25
	followUpTime = 5 * time.Second
)

// PendingFixture is a table's match whose results have yet to follow its audience.
type PendingFixture struct {
	FirstGame uuid.UUID
	Audience  play.Audience
}

// audience says who may see the games of a round, or with nil those of any that is not held back.
func (l *League) audience(r *competition.Round) play.Audience {
	switch {
	case r != nil && r.HeldBack():
		return play.Organisers
	case l.Public:
		return play.Everyone
	}
	return play.Members
}

// updateAudiences follows the rounds that a change has held back, released or deleted.
func (e *editor) updateAudiences(ctx context.Context, c *competition.Change) error {
	for _, round := range c.Rounds {
		audience, deleted := e.League.audience(round.After), round.After == nil
		if round.Before == nil || !deleted && e.League.audience(round.Before) == audience {
			continue
		}
		e.audienceChanged = true
		ref := RoundRef{Season: c.Season.ID, Number: round.Before.Number}
		if err := e.store.SetRoundAudience(ctx, e.League.ID, ref, audience, deleted); err != nil {
			return err
		}
	}
	return nil
}

// PublishNow is for after a move that may have released a round. If it fails, PublishPending does the work.
func (s *Service) PublishNow(ctx context.Context, league uuid.UUID) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), followUpTime)
	defer cancel()
	_ = s.publishAll(ctx, league)
}

// PublishPending publishes a batch of each league's pending fixtures, and reports whether more may wait. Replicas may do so together.
func (s *Service) PublishPending(ctx context.Context) (more bool, err error) {
	leagues, err := s.store.LeaguesWithPendingFixtures(ctx)
	for _, id := range leagues {
		full, batchErr := s.publishBatch(ctx, id)
		more, err = more || full, errors.Join(err, batchErr)
	}
	return more && err == nil, err
}

func (s *Service) publishAll(ctx context.Context, league uuid.UUID) error {
	for {
		more, err := s.publishBatch(ctx, league)
		if err != nil || !more {
			return err
		}
	}
}

// publishBatch holds the league's lock, so that none of its games ends and no audience changes meanwhile.
func (s *Service) publishBatch(ctx context.Context, league uuid.UUID) (full bool, err error) {
	publish := func(ctx context.Context) error {
		// The games of a league that has been deleted still follow their audience.
		if _, err := s.store.LockLeague(ctx, league); err != nil && !errors.Is(err, fault.NotFound) {
			return err
		}
		fixtures, err := s.store.TakePendingFixtures(ctx, league, publishBatch)
		if err != nil || len(fixtures) == 0 {
			return err
		}
		full = len(fixtures) == publishBatch
		matches := make([]ranking.LeagueMatch, len(fixtures))
		for i, f := range fixtures {
			matches[i].Audience = f.Audience
			if matches[i].Games, err = s.games.GameWithSeries(ctx, f.FirstGame); err != nil {
				return err
			}
		}
		return s.boards.Publish(ctx, matches)
	}
	err = s.edits.Do(ctx, league, func() error { return s.store.InTx(ctx, publish) })
	return full, err
}
