// Package play is what players do with games and series: it loads a game, lets the rules decide,
// and has the outcome remembered before anyone is told.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/once"
	"valyum/domain/series"
)

// Table is a game with what is kept beside its log.
type Table struct {
	game.Game
	JoinCode string
	People   map[uuid.UUID]Person
	Verdicts []Verdict // once a ranked game is finished
}

// Verdict is what the rankings made of one player's result in a game, or in the series that it ended.
type Verdict struct {
	Player       uuid.UUID
	OfSeries     bool
	Voided       bool
	PersonalBest bool
	PreviousBest int // 0 if there was none
}

// Person is what a game shows of an account. It is read anew each time, since names can change.
type Person struct {
	Name     string
	Username string
}

// Caller is who makes a request.
type Caller struct {
	Player  uuid.UUID
	Request once.Request
}

// Receipt is what is kept of a keyed request that changed a game.
type Receipt struct {
	Fingerprint int64
	Version     int // of its first event
}

// ErrConflict says that a game has moved on since it was read, or that the request's key is already in its log.
var ErrConflict = errors.New("the game was changed by another request")

// Store keeps games. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	once.Store
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)
	AccountByUsername(ctx context.Context, username string) (account.Account, error)

	Table(ctx context.Context, id uuid.UUID) (Table, error)
	TableByJoinCode(ctx context.Context, code string) (Table, error)
	Tables(ctx context.Context, filter Filter) ([]Table, error)
	// SeriesTables returns the games of some series, each series in order.
	SeriesTables(ctx context.Context, ids ...uuid.UUID) ([]Table, error)
	Events(ctx context.Context, gameID uuid.UUID, after, limit int) ([]game.Event, error)
	// Receipt finds the request with a key among those that changed a game.
	Receipt(ctx context.Context, gameID, key uuid.UUID) (Receipt, error)

	InsertGame(ctx context.Context, c *game.Change, joinCode string) error
	// SaveGame writes the game and its new events in one statement, or returns ErrConflict.
	SaveGame(ctx context.Context, c *game.Change, r once.Request) error
	SaveMembers(ctx context.Context, g *game.Game) error
}

// Outcome is a game that has just finished, with its series if it has one.
type Outcome struct {
	Game   *game.Game
	Series series.Series
}

// Recorder takes note of an outcome, in the transaction that finishes the game.
type Recorder interface {
	Record(ctx context.Context, outcome Outcome) error
}

// finishesAtOnce leaves most connections to ordinary moves when many games end together and queue for the boards.
const finishesAtOnce = 4

// Config is what a service is made with.
type Config struct {
	Now       func() time.Time
	NewSecret func() dice.Secret
	Recorders []Recorder // called in this order
}

// Service carries out what players do with games.
type Service struct {
	config    Config
	store     Store
	finishing chan struct{}
}

// NewService returns a service.
func NewService(store Store, config Config) *Service {
	return &Service{config: config, store: store, finishing: make(chan struct{}, finishesAtOnce)}
}

func (s *Service) now() time.Time { return s.config.Now() }
