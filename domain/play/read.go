package play

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/series"
)

// A private game is refused exactly as one that does not exist.
var (
	errNoGame   = fault.NotFound.At("id", "there is no such game, or it is private and you are not in it")
	errNoSeries = fault.NotFound.At("id", "there is no such series, or it is private and you are not in it")
)

// Game returns a game that the reader, or uuid.Nil for nobody, may see.
func (s *Service) Game(ctx context.Context, reader, id uuid.UUID) (Table, error) {
	table, err := s.table(ctx, id)
	if err != nil || table.VisibleTo(reader) {
		return table, err
	}
	if table.ChallengeID != uuid.Nil {
		if may, err := s.store.MaySeeEntries(ctx, table.ChallengeID, reader); may || err != nil {
			return table, err
		}
	}
	return Table{}, errNoGame
}

func (s *Service) table(ctx context.Context, id uuid.UUID) (Table, error) {
	table, err := s.store.Table(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return Table{}, errNoGame
	}
	return table, err
}

// Invite returns the waiting game that a join code leads to.
func (s *Service) Invite(ctx context.Context, joinCode string) (Table, error) {
	table, err := s.store.TableByJoinCode(ctx, ids.TidyCode(joinCode))
	if errors.Is(err, fault.NotFound) || err == nil && table.Status != game.Waiting {
		return Table{}, fault.NotFound.At("join_code", "no waiting game has this code: it may have started or been cancelled")
	}
	return table, err
}

// Events returns a game with up to limit of its events that follow a version.
func (s *Service) Events(ctx context.Context, reader, id uuid.UUID, after, limit int) (Table, []game.Event, error) {
	table, err := s.Game(ctx, reader, id)
	if err != nil || after >= table.Version {
		return table, nil, err
	}
	events, err := s.store.Events(ctx, id, after, min(limit, table.Version-after))
	return table, events, err
}

// News is Events for a reader who was shown the table before. Throws and scores change neither who may see a game
// nor how its events are shown, so after only those the table is not read again.
func (s *Service) News(ctx context.Context, reader uuid.UUID, known *Table, after int) (*Table, []game.Event, error) {
	events, err := s.store.Events(ctx, known.ID, after, math.MaxInt)
	if err != nil || !slices.ContainsFunc(events, func(e game.Event) bool { return e.Type != game.Rolled && e.Type != game.Scored }) {
		return known, events, err
	}
	fresh, events, err := s.Events(ctx, reader, known.ID, after, math.MaxInt)
	if err != nil {
		return known, nil, err
	}
	return &fresh, events, nil
}

// Filter selects among a player's games, newest first.
type Filter struct {
	Player       uuid.UUID
	Status       game.Status // empty for any
	MyTurn       bool
	Invited      bool
	Ongoing      bool
	SeriesOpener bool      // only the first game of each series
	Before       uuid.UUID // uuid.Nil for the newest
	Limit        int
}

// Games lists a player's games.
func (s *Service) Games(ctx context.Context, filter Filter) ([]Table, error) {
	return s.store.Tables(ctx, filter)
}

// Match is a series with its latest game's table.
type Match struct {
	series.Series
	Latest *Table
}

// Series returns a series that the reader may see.
func (s *Service) Series(ctx context.Context, reader, id uuid.UUID) (Match, error) {
	match, err := s.match(ctx, id)
	if err == nil && !match.Series[0].VisibleTo(reader) {
		return Match{}, errNoSeries
	}
	return match, err
}

func (s *Service) match(ctx context.Context, id uuid.UUID) (Match, error) {
	tables, err := s.store.SeriesTables(ctx, id)
	if err != nil {
		return Match{}, err
	}
	if len(tables) == 0 {
		return Match{}, errNoSeries
	}
	return matchOf(id, tables), nil
}

// AllSeries lists a player's series, newest first. Before is the first game of the last series already listed.
func (s *Service) AllSeries(ctx context.Context, player, before uuid.UUID, limit int) ([]Match, error) {
	openers, err := s.store.Tables(ctx, Filter{Player: player, SeriesOpener: true, Before: before, Limit: limit})
	if err != nil {
		return nil, err
	}
	seriesIDs := make([]uuid.UUID, len(openers))
	for i := range openers {
		seriesIDs[i] = openers[i].SeriesID
	}
	tables, err := s.store.SeriesTables(ctx, seriesIDs...)
	if err != nil {
		return nil, err
	}
	matches := make([]Match, len(seriesIDs))
	for i, id := range seriesIDs {
		matches[i] = matchOf(id, tables)
	}
	return matches, nil
}

func matchOf(id uuid.UUID, tables []Table) Match {
	var match Match
	for i := range tables {
		if tables[i].SeriesID == id {
			match.Series, match.Latest = append(match.Series, tables[i].Game), &tables[i]
		}
	}
	return match
}
