package league

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/history"
)

// cachedResults limits the histories that are kept to about 30 MiB.
const cachedResults = 150_000

type cachedHistory struct {
	*history.History
	revision uuid.UUID
	taken    time.Time // as in a snapshot
}

// History returns what follows from all the results of a league that the reader may see. Others share it, so it must not be changed.
func (s *Service) History(ctx context.Context, reader, id uuid.UUID) (*history.History, error) {
	asked := time.Now()
	l, err := s.League(ctx, reader, id)
	if err != nil {
		return nil, err
	}
	found, err := s.histories.Get(ctx, id, id,
		func(cached cachedHistory) bool { return cached.revision == l.Revision || cached.taken.After(asked) },
		func() (cachedHistory, int, error) { return s.buildHistory(ctx, id) })
	return found.History, hideAbsence(err)
}

func (s *Service) buildHistory(ctx context.Context, id uuid.UUID) (built cachedHistory, size int, err error) {
	built.taken = time.Now()
	var roster *competition.Roster
	var seasons []*competition.Season
	err = s.store.InSnapshot(ctx, func(ctx context.Context) error {
		l, err := s.store.League(ctx, id)
		if err != nil {
			return err
		}
		built.revision = l.Revision
		if roster, err = s.loadRoster(ctx, id); err == nil {
			seasons, err = s.loadSeasons(ctx, id, roster)
		}
		return err
	})
	if err != nil {
		return built, 0, err
	}
	built.History = history.Of(roster, seasons)
	return built, entryOverhead + built.Size, nil
}

// Career returns a member's career, with the history of their league.
func (s *Service) Career(ctx context.Context, reader, leagueID, member uuid.UUID) (*history.History, *history.Career, error) {
	h, err := s.History(ctx, reader, leagueID)
	if err != nil {
		return nil, nil, err
	}
	if career := h.Career(member); career != nil {
		return h, career, nil
	}
	return nil, nil, competition.ErrNoMember(fault.NotFound, "member_id")
}
