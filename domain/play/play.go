// Package play has the use cases of games and series: it loads a game, lets the rules decide,
// and commits the change before anyone is told of it.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/gate"
	"valyum/domain/idempotency"
	"valyum/domain/names"
	"valyum/domain/rules"
	"valyum/domain/series"
)

// Caller is who makes a request.
type Caller struct {
	Player  uuid.UUID
	Request idempotency.Request
	forBot  bool // the server plays a bot's turn in their name
}

// StoredRequest is what is stored of a request that had an idempotency key and changed a game.
type StoredRequest struct {
	Fingerprint int64
	Version     int // of its first event
}

// ErrConflict says that a game has moved on since it was read, or that the request's key is already in its log.
var ErrConflict = errors.New("the game was changed by another request")

// Store keeps games. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	idempotency.Store
	// AfterTx runs something when ctx's transaction has ended, or at once if there is none.
	AfterTx(ctx context.Context, do func())
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)
	// HoldAccount keeps the account from being deleted or banned until the transaction ends, if there is one.
	HoldAccount(ctx context.Context, id uuid.UUID) (account.Account, error)
	AccountByUsername(ctx context.Context, username string) (account.Account, error)

	Game(ctx context.Context, id uuid.UUID) (GameRecord, error)
	GamesByID(ctx context.Context, ids []uuid.UUID) ([]GameRecord, error)
	GameByJoinCode(ctx context.Context, code string) (GameRecord, error)
	ListGames(ctx context.Context, filter Filter) ([]GameRecord, error)
	// SeriesGames returns the games of some series, each series in order.
	SeriesGames(ctx context.Context, ids ...uuid.UUID) ([]GameRecord, error)
	Events(ctx context.Context, gameID uuid.UUID, after, limit int) ([]game.Event, error)
	// FindRequest finds the request with a key among those that changed a game.
	FindRequest(ctx context.Context, gameID, key uuid.UUID) (StoredRequest, error)
	ChallengeRole(ctx context.Context, challenge, player uuid.UUID) (ChallengeRole, error)
	LeagueRole(ctx context.Context, season, player uuid.UUID) (LeagueRole, error)
	MarkSeen(ctx context.Context, gameID, player uuid.UUID) error
	GameSummaries(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]GameSummary, error)

	InsertGame(ctx context.Context, w Write, joinCode string) error
	// SaveGame and SaveMove return ErrConflict unless the game is still as it was before the change.
	SaveGame(ctx context.Context, w Write) error
	SaveMove(ctx context.Context, w Write) error

	// LockWithSeries locks some games and the others of their series. It returns each series' games together, in order.
	LockWithSeries(ctx context.Context, ids []uuid.UUID) ([]GameRecord, error)
	// HasOtherEntry reports whether a player is in a challenge other than by a game.
	HasOtherEntry(ctx context.Context, challenge, player, gameID uuid.UUID) (bool, error)
	// SaveCarried also moves the guest's results in the games.
	SaveCarried(ctx context.Context, h account.Handover, games []CarriedGame) error

	Lobby(ctx context.Context, filter LobbyFilter) ([]GameRecord, error)
	LockQuickMatch(ctx context.Context, r rules.Rules, turnTime time.Duration, player uuid.UUID) (uuid.UUID, error)
	LockRematch(ctx context.Context, id uuid.UUID) (uuid.UUID, error)
	// CountUnfinished leaves out invitations and leagues' games.
	CountUnfinished(ctx context.Context, player uuid.UUID) (int, error)
	Blocked(ctx context.Context, player uuid.UUID, others []uuid.UUID) (bool, error)
	RefusingInvitations(ctx context.Context, inviter uuid.UUID, players []uuid.UUID) ([]uuid.UUID, error)

	// DueGames leaves out the games of leagues' tables, and DueFixtures takes those from each season in turn.
	DueGames(ctx context.Context, by time.Time, limit int) ([]uuid.UUID, error)
	DueFixtures(ctx context.Context, by time.Time, limit int) ([]uuid.UUID, error)
	LockIfDue(ctx context.Context, id uuid.UUID, by time.Time) (bool, error)
	SetDue(ctx context.Context, id uuid.UUID, at time.Time) error
	Remind(ctx context.Context, id uuid.UUID, n OutboxNotice, at time.Time) error
}

// Outcome is a game that has just finished, or has changed since it did, with its series if it has one.
// A league also hears of a game that is cancelled, and of each change to a scoresheet.
type Outcome struct {
	Game   *game.Game
	Series series.Series
	Actor  uuid.UUID // uuid.Nil for the server
}

// Recorder stores what follows from an outcome, such as leaderboards or standings, in the transaction that finishes the game.
type Recorder interface {
	Record(ctx context.Context, outcome Outcome) error
}

// maxConcurrentFinishes leaves most connections to ordinary moves when many games end together and wait for the leaderboards' locks.
// Leagues' games have as many again, one for each league, so that they never hold up the others.
const maxConcurrentFinishes = 4

// Config is what a service is made with.
type Config struct {
	Now          func() time.Time
	NewSecret    func() dice.Secret
	RefusedWords names.RefusedWords
	Webhooks     bool // whether the operator has configured any, in which case every notice can be delivered
	Mail         bool // whether any is sent
}

// Service carries out what players do with games.
type Service struct {
	config         Config
	store          Store
	recorders      []Recorder
	afterHeldGame  func(ctx context.Context, league uuid.UUID)
	finishes       *gate.Gate
	leagueFinishes *gate.Gate
	cache          gameCache
	botsWaiting    chan struct{}
}

// NewService returns a service.
func NewService(store Store, config Config) *Service {
	return &Service{
		config: config, store: store, botsWaiting: make(chan struct{}, 1),
		finishes: gate.New(maxConcurrentFinishes), leagueFinishes: gate.New(maxConcurrentFinishes),
	}
}

// SetRecorders sets the recorders, which are called in this order. Call it once, before anything is played.
func (s *Service) SetRecorders(recorders ...Recorder) { s.recorders = recorders }

// AfterHeldGame sets what runs once a move has ended a game of a round that is held back, which may release it.
// Call it once, before anything is played.
func (s *Service) AfterHeldGame(do func(ctx context.Context, league uuid.UUID)) { s.afterHeldGame = do }

func (s *Service) now() time.Time { return s.config.Now() }
