package play

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/series"
)

// A private game is refused exactly as one that does not exist.
var (
	errNoGame   = fault.NotFound.At("id", "there is no such game, or it is private and you are not in it")
	errNoSeries = fault.NotFound.At("id", "there is no such series, or it is private and you are not in it")
)

// Game returns a game that the reader, or uuid.Nil for nobody, may see.
func (s *Service) Game(ctx context.Context, reader, id uuid.UUID) (GameRecord, error) {
	record, err := s.load(ctx, id)
	if err != nil {
		return GameRecord{}, err
	}
	if may, err := s.mayRead(ctx, &record, reader); !may || err != nil {
		return GameRecord{}, cmp.Or(err, errNoGame)
	}
	return record, nil
}

func (s *Service) load(ctx context.Context, id uuid.UUID) (GameRecord, error) {
	record, err := s.store.Game(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return GameRecord{}, errNoGame
	}
	return record, err
}

// Events returns a game with up to limit of its events that follow a version.
func (s *Service) Events(ctx context.Context, reader, id uuid.UUID, after, limit int) (GameRecord, []game.Event, error) {
	record, err := s.Game(ctx, reader, id)
	if err != nil || after >= record.Version {
		return record, nil, err
	}
	events, err := s.store.Events(ctx, id, after, min(limit, record.Version-after))
	return record, events, err
}

// EventsSince is Events for a stream, which already has the game's record. Throws and scores change neither who may see
// a game nor how its events are shown, so the record is read again only after other events.
// The exception is a spectator of a league's game, whose audience changes without an event.
func (s *Service) EventsSince(ctx context.Context, reader uuid.UUID, known *GameRecord, after int) (*GameRecord, []game.Event, error) {
	events, err := s.store.Events(ctx, known.ID, after, math.MaxInt)
	onlyMoves := !slices.ContainsFunc(events, func(e game.Event) bool { return e.Type != game.Rolled && e.Type != game.Scored })
	if err != nil || onlyMoves && (known.Audience == "" || known.belongsTo(reader)) {
		return known, events, err
	}
	fresh, events, err := s.Events(ctx, reader, known.ID, after, math.MaxInt)
	if err != nil {
		return known, nil, err
	}
	return &fresh, events, nil
}

// SeriesRecord is a series with the record of its latest game.
type SeriesRecord struct {
	series.Series
	Latest *GameRecord
}

// Series returns a series that the reader may see.
func (s *Service) Series(ctx context.Context, reader, id uuid.UUID) (SeriesRecord, error) {
	loaded, err := s.loadSeries(ctx, id)
	if err != nil {
		return SeriesRecord{}, err
	}
	first := GameRecord{Game: loaded.Series[0], Audience: loaded.Latest.Audience}
	if may, err := s.mayRead(ctx, &first, reader); !may || err != nil {
		return SeriesRecord{}, cmp.Or(err, errNoSeries)
	}
	return loaded, nil
}

func (s *Service) loadSeries(ctx context.Context, id uuid.UUID) (SeriesRecord, error) {
	records, err := s.store.SeriesGames(ctx, id)
	if err != nil {
		return SeriesRecord{}, err
	}
	if len(records) == 0 {
		return SeriesRecord{}, errNoSeries
	}
	return seriesRecordOf(id, records), nil
}

func seriesRecordOf(id uuid.UUID, records []GameRecord) SeriesRecord {
	var loaded SeriesRecord
	for i := range records {
		if records[i].SeriesID == id {
			loaded.Series, loaded.Latest = append(loaded.Series, records[i].Game), &records[i]
		}
	}
	return loaded
}
