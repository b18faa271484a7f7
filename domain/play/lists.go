package play

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/rules"
)

// Filter selects among a player's games. A field that is zero leaves nothing out.
type Filter struct {
	Player         uuid.UUID
	Statuses       []game.Status
	SeriesStatuses []game.Status
	MyTurn         bool
	OthersTurn     bool // the player is still in it, and it waits for someone else
	Invited        bool
	Ongoing        bool
	Unseen         bool
	FirstOfSeries  bool // only the first game of each series
	Opponent       uuid.UUID
	Ruleset        string
	Variant        string
	Season         uuid.UUID
	EndedSince     *time.Time
	EndedBefore    *time.Time

	ByEnd  bool         // the games that are over, the last to end first; otherwise the newest comes first
	Before ListPosition // zero for the start of the list
	Limit  int
}

// ListPosition is a place in a list of games.
type ListPosition struct {
	GameID  uuid.UUID
	EndedAt time.Time // only counts with ByEnd
}

// ListPosition is the game's place in a list.
func (record *GameRecord) ListPosition() ListPosition {
	return ListPosition{GameID: record.ID, EndedAt: record.EndedAt}
}

// Games lists a player's games.
func (s *Service) Games(ctx context.Context, filter Filter) (games []GameRecord, err error) {
	if err := rules.CheckNames(fault.InvalidValue, filter.Ruleset, filter.Variant); err != nil {
		return nil, err
	}
	for {
		found, err := s.store.ListGames(ctx, filter)
		if err != nil {
			return nil, err
		}
		isLastPage := len(found) < filter.Limit
		if len(found) > 0 {
			filter.Before = found[len(found)-1].ListPosition()
		}
		found = slices.DeleteFunc(found, func(record GameRecord) bool { return !filter.matchesSeats(&record.Game) })
		kept, err := s.readable(ctx, found, filter.Player)
		games = append(games, kept...)
		if err != nil || isLastPage || len(games) >= filter.Limit {
			return games[:min(len(games), filter.Limit)], err
		}
	}
}

// matchesSeats checks what the store cannot, which knows a game's members but not their seats.
func (f Filter) matchesSeats(g *game.Game) bool {
	if f.Opponent != uuid.Nil && g.SeatOf(f.Opponent) == game.NoSeat {
		return false
	}
	if !f.OthersTurn {
		return true
	}
	if seat := g.SeatOf(f.Player); seat != game.NoSeat {
		return g.Seats[seat].State == game.Playing
	}
	return g.SeasonID == uuid.Nil // an organiser does not wait for each table that they started
}

// AllSeries lists a player's series, newest first. Before is the first game of the last series already listed.
func (s *Service) AllSeries(ctx context.Context, player uuid.UUID, statuses []game.Status, before uuid.UUID, limit int) ([]SeriesRecord, error) {
	firstGames, err := s.Games(ctx, Filter{
		Player: player, FirstOfSeries: true, SeriesStatuses: statuses, Before: ListPosition{GameID: before}, Limit: limit,
	})
	if err != nil {
		return nil, err
	}
	seriesIDs := make([]uuid.UUID, len(firstGames))
	for i := range firstGames {
		seriesIDs[i] = firstGames[i].SeriesID
	}
	records, err := s.store.SeriesGames(ctx, seriesIDs...)
	if err != nil {
		return nil, err
	}
	loaded := make([]SeriesRecord, len(seriesIDs))
	for i, id := range seriesIDs {
		loaded[i] = seriesRecordOf(id, records)
	}
	return loaded, nil
}

// GamesByID returns those of some games that the reader may see, by their ids. It leaves out others' entries to challenges.
func (s *Service) GamesByID(ctx context.Context, reader uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*GameRecord, error) {
	records, err := s.store.GamesByID(ctx, ids)
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, func(record GameRecord) bool { return record.Audience == "" && !record.VisibleTo(reader) })
	records, err = s.readable(ctx, records, reader)
	byID := map[uuid.UUID]*GameRecord{}
	for i := range records {
		byID[records[i].ID] = &records[i]
	}
	return byID, err
}
