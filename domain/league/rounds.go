package league

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// RoundRef names a round.
type RoundRef struct {
	Season uuid.UUID
	Number int
}

// TableRef names a table.
type TableRef struct {
	RoundRef
	Label string
}

func (ref TableRef) inSeason() competition.TableRef {
	return competition.TableRef{Round: ref.Number, Label: ref.Label}
}

// Drawn is the rounds that one request added.
type Drawn struct {
	Season   SeasonView
	Rounds   []*competition.Round
	Replayed bool
}

// DrawRound adds a round. Its online games, if it has any, give turnTime for a turn; 0 is the default.
func (s *Service) DrawRound(
	ctx context.Context, caller play.Caller, id uuid.UUID, request competition.NewRound, turnTime time.Duration,
) (Drawn, error) {
	return s.draw(ctx, caller, id, turnTime, func(season *competition.Season, drawID uuid.UUID) (*competition.Change, error) {
		return season.DrawRound(s.actor(caller.Player), drawID, request, newRandom())
	})
}

// DrawRounds adds all the rounds of a format, such as a round robin.
func (s *Service) DrawRounds(ctx context.Context, caller play.Caller, id uuid.UUID, format competition.Format, members []uuid.UUID) (Drawn, error) {
	return s.draw(ctx, caller, id, 0, func(season *competition.Season, drawID uuid.UUID) (*competition.Change, error) {
		return season.DrawRounds(s.actor(caller.Player), drawID, format, members, newRandom())
	})
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), 0)) }

// draw adds rounds once for each idempotency key.
func (s *Service) draw(
	ctx context.Context, caller play.Caller, id uuid.UUID, turnTime time.Duration,
	add func(season *competition.Season, drawID uuid.UUID) (*competition.Change, error),
) (drawn Drawn, err error) {
	var drawID uuid.UUID
	action := func(ctx context.Context, e *editor, season *competition.Season) (change *competition.Change, err error) {
		e.turnTime = turnTime
		drawID, drawn.Replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (err error) {
			if season.Plan, err = s.store.SeasonPlan(ctx, id); err == nil {
				change, err = add(season, fresh)
			}
			return err
		})
		return change, err
	}
	if drawn.Season, err = s.editSeason(ctx, caller.Player, id, asOrganiser, wholeSeason, action); err != nil {
		return Drawn{}, err
	}
	drawn.Rounds = slices.DeleteFunc(slices.Clone(drawn.Season.Rounds), func(r *competition.Round) bool { return r.DrawID != drawID })
	if len(drawn.Rounds) == 0 {
		return Drawn{}, fault.NotFound.New("the rounds that this request drew have been deleted: draw them again in a new request")
	}
	return drawn, nil
}

// once takes an action unless the caller's request has succeeded before. Then there is no change.
func (s *Service) once(
	ctx context.Context, caller play.Caller, action func() (*competition.Change, error),
) (change *competition.Change, replayed bool, err error) {
	_, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(context.Context, uuid.UUID) (err error) {
		change, err = action()
		return err
	})
	return change, replayed, err
}

// editRound takes an organiser's action on one round.
func (s *Service) editRound(
	ctx context.Context, player uuid.UUID, ref RoundRef, action func(*competition.Season, competition.Actor) (*competition.Change, error),
) (SeasonView, error) {
	return s.editSeason(ctx, player, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, _ *editor, season *competition.Season) (*competition.Change, error) {
			return action(season, s.actor(player))
		})
}

// EditRound changes a round's date, its closing time or whether it is held back.
func (s *Service) EditRound(ctx context.Context, player uuid.UUID, ref RoundRef, edit competition.RoundEdit) (SeasonView, error) {
	return s.editSeason(ctx, player, ref.Season, asOrganiser, oneRound(ref.Number),
		func(ctx context.Context, _ *editor, season *competition.Season) (*competition.Change, error) {
			change, err := season.EditRound(s.actor(player), ref.Number, edit)
			if err != nil {
				return nil, err
			}
			if r := change.Season.Rounds[0]; r.ChallengeID() != uuid.Nil && edit.ClosesAt != nil {
				err = s.challenges.Reschedule(ctx, r.ChallengeID(), r.ClosesAt)
			}
			return change, err
		})
}

// DeleteRound removes a round in which nothing counts, once for each idempotency key: its number can be used again.
func (s *Service) DeleteRound(ctx context.Context, caller play.Caller, ref RoundRef) (replayed bool, err error) {
	_, err = s.editSeason(ctx, caller.Player, ref.Season, asOrganiser, oneRound(ref.Number),
		func(ctx context.Context, _ *editor, season *competition.Season) (change *competition.Change, err error) {
			change, replayed, err = s.once(ctx, caller, func() (*competition.Change, error) {
				return season.DeleteRound(s.actor(caller.Player), ref.Number)
			})
			return change, err
		})
	return replayed, err
}

// Reseat changes who sits at a round's tables.
func (s *Service) Reseat(ctx context.Context, player uuid.UUID, ref RoundRef, tables [][]uuid.UUID) (SeasonView, error) {
	needed := oneRound(ref.Number)
	needed.members = slices.Concat(tables...)
	return s.editSeason(ctx, player, ref.Season, asOrganiser, needed,
		func(_ context.Context, _ *editor, season *competition.Season) (*competition.Change, error) {
			return season.Reseat(s.actor(player), ref.Number, tables)
		})
}

// EnterResults writes typed results for some of a table's seats.
func (s *Service) EnterResults(
	ctx context.Context, player uuid.UUID, ref TableRef, typed []competition.TypedResult, reason string,
) (SeasonView, error) {
	return s.editRound(ctx, player, ref.RoundRef, func(season *competition.Season, by competition.Actor) (*competition.Change, error) {
		return season.EnterResults(by, ref.inSeason(), typed, reason)
	})
}

// SetVoid takes a table out of the standings, or puts it back.
func (s *Service) SetVoid(ctx context.Context, player uuid.UUID, ref TableRef, voided bool, reason string) (SeasonView, error) {
	return s.editRound(ctx, player, ref.RoundRef, func(season *competition.Season, by competition.Actor) (*competition.Change, error) {
		return season.SetVoid(by, ref.inSeason(), voided, reason)
	})
}
