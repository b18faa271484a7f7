// Package league has the use cases of leagues. Each checks who may act, takes the league's lock, loads what the action
// needs, lets package competition decide, and saves the change.
package league

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/challenge"
	"valyum/domain/competition"
	"valyum/domain/gate"
	"valyum/domain/memo"
	"valyum/domain/names"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/series"
)

// League is a club.
type League struct {
	ID         uuid.UUID
	Name       string
	Public     bool
	Ruleset    string // with Variant, the default of new seasons
	Variant    string
	JoinCode   string
	Organisers []uuid.UUID
	Barred     []uuid.UUID // players whose members an organiser has deleted, and who need a claim code to return
	Revision   uuid.UUID   // changes with anything in the league
}

// RunBy reports whether a player is one of the league's organisers.
func (l *League) RunBy(player uuid.UUID) bool { return slices.Contains(l.Organisers, player) }

func (l *League) party(player uuid.UUID) competition.Party {
	return competition.Party{Player: player, Organiser: l.RunBy(player)}
}

// Games plays a table's match. A match is named by its first game.
type Games interface {
	StartFixture(ctx context.Context, f play.Fixture) error
	GameWithSeries(ctx context.Context, first uuid.UUID) (series.Series, error)
	CloseFixture(ctx context.Context, first uuid.UUID) error
	DropSheet(ctx context.Context, first uuid.UUID) error
}

// Challenges plays a round in which everyone has the same dice.
type Challenges interface {
	Open(ctx context.Context, c challenge.Challenge, admitted []uuid.UUID) error
	Reschedule(ctx context.Context, id uuid.UUID, to time.Time) error
	Close(ctx context.Context, id uuid.UUID) (closed bool, err error)
}

// Boards shows or hides the ranked results of matches, in the caller's transaction.
type Boards interface {
	Publish(ctx context.Context, matches []ranking.LeagueMatch) error
}

// maxConcurrentEdits leaves most connections to games. A league's edits take its lock, so they run one at a time anyway.
const maxConcurrentEdits = 4

// Config is what the service needs besides its store and its neighbours.
type Config struct {
	Now          func() time.Time
	RefusedWords names.RefusedWords
	// RunLargeImport, if set, is given each large import to run. They come one at a time.
	RunLargeImport func(work func() error) error
}

// Service carries out what organisers and members do.
type Service struct {
	store                      Store
	games                      Games
	challenges                 Challenges
	boards                     Boards
	refused                    names.RefusedWords
	now                        func() time.Time
	runLargeImport             func(work func() error) error
	edits                      *gate.Gate
	smallImports, largeImports *gate.Gate
	snapshots                  *memo.Cache[uuid.UUID, snapshot]
	standings                  *memo.Cache[standingsKey, cachedStandings]
	histories                  *memo.Cache[uuid.UUID, cachedHistory]
}

// NewService returns a service.
func NewService(store Store, games Games, challenges Challenges, boards Boards, config Config) *Service {
	return &Service{
		store: store, games: games, challenges: challenges, boards: boards,
		refused: config.RefusedWords, now: config.Now, runLargeImport: config.RunLargeImport,
		edits:        gate.New(maxConcurrentEdits),
		smallImports: gate.New(smallImportsAtOnce),
		largeImports: gate.New(1),
		snapshots:    memo.New[uuid.UUID, snapshot](cachedSeats),
		standings:    memo.New[standingsKey, cachedStandings](cachedRows),
		histories:    memo.New[uuid.UUID, cachedHistory](cachedResults),
	}
}

func (s *Service) actor(player uuid.UUID) competition.Actor {
	return competition.Actor{Player: player, At: s.now()}
}
