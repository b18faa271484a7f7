package league

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/play"
)

// SubmitReport takes a table's totals from a player who sits there.
func (s *Service) SubmitReport(
	ctx context.Context, caller play.Caller, ref TableRef, seen *uuid.UUID, typed []competition.TypedResult, reason string,
) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asMember, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.SubmitReport(e.by(), ref.inSeason(), seen, typed, reason)
		})
}

// ConfirmReport makes a table's reported totals count. With seen, it confirms no other report.
func (s *Service) ConfirmReport(ctx context.Context, caller play.Caller, ref TableRef, seen *uuid.UUID) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asMember, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.ConfirmReport(e.by(), e.League.RunBy(e.player), ref.inSeason(), seen)
		})
}

// DisputeReport sends a table's report to the organisers.
func (s *Service) DisputeReport(ctx context.Context, caller play.Caller, ref TableRef, seen *uuid.UUID, reason string) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asMember, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.DisputeReport(e.by(), ref.inSeason(), seen, reason)
		})
}

// DiscardReport removes a table's report.
func (s *Service) DiscardReport(ctx context.Context, caller play.Caller, ref TableRef) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.DiscardReport(e.by(), ref.inSeason())
		})
}

// CodedTable is the table that a printed sheet's code leads to. Its holder may see nothing else of the season.
type CodedTable struct {
	competition.RoundTable
	Season SeasonView
}

// TableOfCode returns the table that a code is for, while its result is open.
func (s *Service) TableOfCode(ctx context.Context, text string) (found CodedTable, err error) {
	code, err := competition.ParseTableCode(text)
	if err != nil {
		return found, err
	}
	err = s.store.InSnapshot(ctx, func(ctx context.Context) (err error) {
		if found.Season.Season, err = s.loadSeason(ctx, uuid.Nil, code.Season, oneRound(int(code.Round))); err == nil {
			found.Season.League, err = s.store.League(ctx, found.Season.LeagueID)
		}
		return err
	})
	if errors.Is(err, fault.NotFound) {
		return found, competition.ErrNoTableCode
	} else if err != nil {
		return found, err
	}
	found.Round, found.Table, err = found.Season.TableOfCode(code)
	return found, err
}

// SubmitByCode takes a table's totals from whoever holds its sheet.
func (s *Service) SubmitByCode(ctx context.Context, text string, typed []competition.TypedResult, reason string) (CodedTable, error) {
	// The code is checked before queueing too, so that an outsider holds nobody up.
	found, err := s.TableOfCode(ctx, text)
	if err != nil {
		return found, err
	}
	code := found.Season.CodeOf(found.Round, found.Table)
	found.Season, err = s.editSeason(ctx, play.Caller{}, code.Season, asService, oneRound(found.Round.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.SubmitByCode(e.by(), code, typed, reason)
		})
	if err == nil {
		found.Round, found.Table, err = found.Season.TableOfCode(code)
	}
	return found, err
}
