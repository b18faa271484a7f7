package play

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
)

const maxWaitingOnMe = 1000

// Urgency is the sort key of the games that wait for a player.
type Urgency struct {
	DueAt     time.Time
	UpdatedAt time.Time
	GameID    uuid.UUID
}

// Urgency puts a game with no due time after all others.
func (record *GameRecord) Urgency() Urgency {
	never := time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	return Urgency{
		DueAt:     slices.MinFunc([]time.Time{cmp.Or(record.DueAt(), never), cmp.Or(record.ClosesAt, never)}, time.Time.Compare),
		UpdatedAt: record.UpdatedAt,
		GameID:    record.ID,
	}
}

func (u Urgency) compare(other Urgency) int {
	return cmp.Or(u.DueAt.Compare(other.DueAt), u.UpdatedAt.Compare(other.UpdatedAt), slices.Compare(u.GameID[:], other.GameID[:]))
}

// GamesAwaiting lists the games in which a player must move or answer an invitation, most urgent first, and the time of reading.
func (s *Service) GamesAwaiting(ctx context.Context, player uuid.UUID, after Urgency) ([]GameRecord, time.Time, error) {
	// Two queries, so that a flood of invitations cannot push a turn out of the list.
	invitations, invitationsErr := s.Games(ctx, Filter{Player: player, Invited: true, Limit: maxWaitingOnMe})
	turns, err := s.Games(ctx, Filter{Player: player, MyTurn: true, Limit: maxWaitingOnMe})
	records := slices.DeleteFunc(append(turns, invitations...), func(record GameRecord) bool {
		return record.Urgency().compare(after) <= 0
	})
	slices.SortFunc(records, func(a, b GameRecord) int { return a.Urgency().compare(b.Urgency()) })
	return records, s.now(), cmp.Or(invitationsErr, err)
}

// GameSummary is just enough of a game for a client's list to tell that it has changed.
type GameSummary struct {
	GameID  uuid.UUID
	Version int
	Status  game.Status
	MyTurn  bool
	Invited bool
	Ongoing bool // false once the game is over, or the player has declined it or been left out
}

// GameSummaries returns a player's unfinished games, and those in "also", with the time of reading.
func (s *Service) GameSummaries(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]GameSummary, time.Time, error) {
	summaries, err := s.store.GameSummaries(ctx, player, also)
	return summaries, s.now(), err
}
