// Package ranking keeps the results of ranked games, and the boards, ratings and records that follow from them.
package ranking

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/play"
	"valyum/domain/rating"
)

// Store keeps results and boards.
type Store interface {
	InTx(ctx context.Context, do func(ctx context.Context) error) error
	// LockAccounts locks in the order of the ids. Hold a player's lock to change their results or entries.
	LockAccounts(ctx context.Context, ids []uuid.UUID) ([]account.Account, error)
	CountPlayers(ctx context.Context) (int, error)
	PlayersAfter(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)

	InsertResults(ctx context.Context, results []Result) error
	UpdateBests(ctx context.Context, results []Result) error
	UpdateRatings(ctx context.Context, results []Result) error
	// VoidResults voids a game's results, and those of its series as a whole.
	VoidResults(ctx context.Context, gameID, seriesID uuid.UUID) (bool, error)
	// CarriedSeats says since when each player who took over a guest's seat in a game, or in its series, has had it.
	CarriedSeats(ctx context.Context, gameID, seriesID uuid.UUID) (map[uuid.UUID]time.Time, error)
	// AudienceOf and SetResultsShown take the id of a league's series, or else of its game.
	AudienceOf(ctx context.Context, match uuid.UUID) (play.Audience, error)
	SetResultsShown(ctx context.Context, match uuid.UUID, public, held bool) error
	// ResultsOf returns all the results of some players, oldest first.
	ResultsOf(ctx context.Context, players []uuid.UUID) ([]Result, error)
	// ResultsOfGameAndSeries returns the results of a game, and all others in its series.
	ResultsOfGameAndSeries(ctx context.Context, gameID, seriesID uuid.UUID) ([]Result, error)
	// RatedGamesBetween returns, for each rated game in a span of time, those of the players for whom it counted.
	RatedGamesBetween(ctx context.Context, players []uuid.UUID, from, until time.Time) ([][]uuid.UUID, error)
	Ratings(ctx context.Context, c Category, players []uuid.UUID) (map[uuid.UUID]rating.Rating, error)
	// EachRatedGame calls visit with each rated game's results, in the order in which the ratings were applied.
	EachRatedGame(ctx context.Context, visit func(results []*Result)) error
	// History and HeadToHead leave out results that are held.
	History(ctx context.Context, q HistoryQuery) ([]Result, error)
	BestBefore(ctx context.Context, c Category, player uuid.UUID, before time.Time) (int, error)
	HeadToHead(ctx context.Context, c Category, player, opponent uuid.UUID) (HeadToHead, error)

	// Checkpoint returns the zero value for a player who has none.
	Checkpoint(ctx context.Context, player uuid.UUID) (Checkpoint, error)
	ResultsAfter(ctx context.Context, player uuid.UUID, seq int64, limit int) ([]Result, error)
	SaveCheckpoint(ctx context.Context, player uuid.UUID, c Checkpoint) error
	DeleteCheckpoints(ctx context.Context, players []uuid.UUID) error

	Entries(ctx context.Context, keys []EntryKey) (Entries, error)
	EntriesOf(ctx context.Context, players []uuid.UUID) (Entries, error)
	// ReplaceEntries also updates the count of players for each value. All players share those rows, so call it last in a transaction.
	ReplaceEntries(ctx context.Context, before, after Entries) error
	RecountValues(ctx context.Context) error

	// Window reads neighbouring rows of a board, with the counts that rank them, at one instant.
	Window(ctx context.Context, q WindowQuery) (Window, error)
	GamesOf(ctx context.Context, player uuid.UUID, among []uuid.UUID) ([]uuid.UUID, error)
	// FollowingRows returns, in order, the rows of the reader and of the players they follow.
	FollowingRows(ctx context.Context, board string, reader uuid.UUID) ([]Row, error)
}

// Service records results and answers questions about them.
type Service struct {
	store Store
	now   func() time.Time
}

// NewService returns a service.
func NewService(store Store, now func() time.Time) *Service { return &Service{store: store, now: now} }
