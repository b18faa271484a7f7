package league

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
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

// EditRound changes a round's date, times or venue, or whether it is held back.
func (s *Service) EditRound(ctx context.Context, caller play.Caller, ref RoundRef, edit competition.RoundEdit) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(ctx context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			change, err := season.EditRound(e.by(), ref.Number, edit)
			if err != nil {
				return nil, err
			}
			if r, _ := change.Season.Round(ref.Number); r.ChallengeID() != uuid.Nil && edit.ClosesAt != nil {
				err = s.challenges.Reschedule(ctx, r.ChallengeID(), r.ClosesAt)
			}
			return change, err
		})
}

// DeleteRound removes a round in which nothing counts.
func (s *Service) DeleteRound(ctx context.Context, caller play.Caller, ref RoundRef) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.DeleteRound(e.by(), ref.Number)
		})
}

// Reseat changes who sits at a round's tables.
func (s *Service) Reseat(ctx context.Context, caller play.Caller, ref RoundRef, tables [][]uuid.UUID) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number, slices.Concat(tables...)...),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.Reseat(e.by(), ref.Number, tables)
		})
}

// SetReply says whether a member is coming to a round, or with nil takes that back. Members answer for themselves.
func (s *Service) SetReply(ctx context.Context, caller play.Caller, ref RoundRef, member uuid.UUID, coming *bool) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asMember, oneRound(ref.Number, member),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			if m := season.Roster.Member(member); m != nil && m.Player != e.player && !e.League.RunBy(e.player) {
				return nil, fault.Forbidden.New("only an organiser may answer for another member")
			}
			return season.SetReply(e.by(), ref.Number, member, coming)
		})
}

// EnterResults writes typed results for some of a table's seats. With seen, the table must still have that revision.
func (s *Service) EnterResults(
	ctx context.Context, caller play.Caller, ref TableRef, seen *string, typed []competition.TypedResult, reason string,
) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			if seen != nil {
				if err := season.CheckRevision(ref.inSeason(), *seen, typed); err != nil {
					return nil, err
				}
			}
			return season.EnterResults(e.by(), ref.inSeason(), typed, reason)
		})
}

// SetVoid takes a table out of the standings, or puts it back.
func (s *Service) SetVoid(ctx context.Context, caller play.Caller, ref TableRef, voided bool, reason string) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.SetVoid(e.by(), ref.inSeason(), voided, reason)
		})
}
