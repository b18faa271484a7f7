package league

import (
	"context"
	"crypto/subtle"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/play"
)

// Calendar returns a season for a calendar app, which cannot sign in. The season's key stands for a member's token.
func (s *Service) Calendar(ctx context.Context, reader, id uuid.UUID, key string) (SeasonView, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return SeasonView{}, hideAbsence(err)
	}
	need := asReader
	if given := ids.Parse(key); subtle.ConstantTimeCompare(given[:], settings.CalendarKey[:]) == 1 {
		need = asService
	}
	return s.cachedSeason(ctx, reader, id, need)
}

// CalendarKey returns a season's key, or uuid.Nil for a reader who sees it only because its league is public.
func (s *Service) CalendarKey(ctx context.Context, reader, id uuid.UUID) (uuid.UUID, error) {
	_, settings, err := s.season(ctx, reader, id, asMember)
	if errors.Is(err, fault.Forbidden) {
		return uuid.Nil, nil
	}
	return settings.CalendarKey, err
}

// ReplaceCalendarKey revokes a season's key, and returns the new one.
func (s *Service) ReplaceCalendarKey(ctx context.Context, caller play.Caller, id uuid.UUID) (key uuid.UUID, replayed bool, err error) {
	view, err := s.editSeason(ctx, caller, id, asOrganiser, noRound,
		func(_ context.Context, _ *editor, season *competition.Season) (*competition.Change, error) {
			return season.ReplaceCalendarKey(), nil
		})
	if err != nil {
		return uuid.Nil, false, err
	}
	return view.CalendarKey, view.Replayed, nil
}
