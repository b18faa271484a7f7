package league

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
)

// The caches' limits, which come to about 60 MiB and 15 MiB.
const (
	cachedSeats = 300_000
	cachedRows  = 50_000
	// entryOverhead counts for what any cached value takes besides its seats or rows.
	entryOverhead = 10
)

// SeasonView is a season for one reader. Others share it, so it must not be changed.
type SeasonView struct {
	*competition.Season
	League            League
	competition.Party // the reader. An organiser sees what is held back.

	// After an edit: the id of what the request made, which a repeat shares, and whether this was one.
	RequestID uuid.UUID
	Replayed  bool
}

// Hides reports whether a round's results are kept from the reader.
func (v SeasonView) Hides(r *competition.Round) bool { return !v.Organiser && r.HeldBack() }

// snapshot is a whole season at one revision of its league.
type snapshot struct {
	season *competition.Season
	league League
	taken  time.Time // no later than the instant that it shows, by this replica's monotonic clock
}

// Season returns a whole season that the reader may see, exactly as it is stored. It comes from the cache
// if the league's revision is unchanged, or if another reader has loaded it since this one asked.
func (s *Service) Season(ctx context.Context, reader, id uuid.UUID) (SeasonView, error) {
	return s.cachedSeason(ctx, reader, id, asReader)
}

func (s *Service) cachedSeason(ctx context.Context, reader, id uuid.UUID, need role) (SeasonView, error) {
	asked := time.Now()
	l, _, err := s.season(ctx, reader, id, need)
	if err != nil {
		return SeasonView{}, err
	}
	found, err := s.snapshots.Get(ctx, l.ID, id,
		func(cached snapshot) bool { return cached.league.Revision == l.Revision || cached.taken.After(asked) },
		func() (snapshot, int, error) { return s.takeSnapshot(ctx, l.ID, id) })
	return SeasonView{Season: found.season, League: found.league, Party: l.party(reader)}, err
}

func (s *Service) takeSnapshot(ctx context.Context, league, season uuid.UUID) (taken snapshot, size int, err error) {
	taken.taken = time.Now()
	err = s.store.InSnapshot(ctx, func(ctx context.Context) (err error) {
		if taken.league, err = s.store.League(ctx, league); err != nil {
			return err
		}
		taken.season, err = s.loadSeason(ctx, uuid.Nil, season, wholeSeason)
		return err
	})
	if err != nil {
		return snapshot{}, 0, err
	}
	size = entryOverhead + len(taken.season.Roster.Members) + len(taken.season.Rounds)
	for _, r := range taken.season.Rounds {
		for _, t := range r.Tables {
			size += len(t.Seats)
		}
	}
	return taken, size, nil
}

type standingsKey struct {
	season   uuid.UUID
	after    int
	withHeld bool
}

type cachedStandings struct {
	competition.Standings
	revision uuid.UUID
}

// Standings returns a season's table after a round, or after all if that is 0. Only an organiser may ask for what is held back.
func (s *Service) Standings(ctx context.Context, season SeasonView, after int, withHeld bool) (competition.Standings, error) {
	if withHeld && !season.Organiser {
		return competition.Standings{}, fault.Forbidden.At("include_held", "only the league's organisers see a round that is held back")
	}
	revision := season.League.Revision
	found, err := s.standings.Get(ctx, season.LeagueID, standingsKey{season.ID, after, withHeld},
		func(cached cachedStandings) bool { return cached.revision == revision },
		func() (cachedStandings, int, error) {
			table, err := season.Standings(after, withHeld)
			return cachedStandings{table, revision}, entryOverhead + len(table.Rows), err
		})
	return found.Standings, err
}

// LogEntry is a correction as it is read back.
type LogEntry struct {
	competition.Correction
	Seq    int64
	ByName string
}

// Corrections lists a season's log for its organisers, newest first.
func (s *Service) Corrections(ctx context.Context, player, id uuid.UUID, before int64, limit int) ([]LogEntry, error) {
	if _, _, err := s.season(ctx, player, id, asOrganiser); err != nil {
		return nil, err
	}
	return s.store.Corrections(ctx, id, before, limit)
}
