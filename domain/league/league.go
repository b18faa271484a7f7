// Package league has the use cases of leagues. Each checks who may act, takes the league's lock, loads what the action
// needs, lets package competition decide, and saves the change.
package league

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/challenge"
	"valyum/domain/competition"
	"valyum/domain/gate"
	"valyum/domain/idempotency"
	"valyum/domain/memo"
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
	Revision   uuid.UUID // changes with anything in the league
}

// RunBy reports whether a player is one of the league's organisers.
func (l *League) RunBy(player uuid.UUID) bool { return slices.Contains(l.Organisers, player) }

// Store keeps leagues. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	idempotency.Store
	// InSnapshot runs reads that all see the same instant.
	InSnapshot(ctx context.Context, do func(ctx context.Context) error) error
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)
	RefusingInvitations(ctx context.Context, inviter uuid.UUID, players []uuid.UUID) ([]uuid.UUID, error)

	League(ctx context.Context, id uuid.UUID) (League, error)
	// LockLeague gives the right to change anything in the league. It comes after a game's lock and before a player's.
	LockLeague(ctx context.Context, id uuid.UUID) (League, error)
	// LeagueOfCode finds the league of a join code, or of a member's claim code.
	LeagueOfCode(ctx context.Context, code string) (uuid.UUID, error)
	LeaguesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]League, error)
	// LeaguesThatName lists, in the order of their locks, the leagues in which a player has or had a member.
	LeaguesThatName(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error)
	SaveLeague(ctx context.Context, l *League) error
	// ReviseLeague gives a league a new revision.
	ReviseLeague(ctx context.Context, id uuid.UUID) error

	IsMember(ctx context.Context, league, player uuid.UUID) (bool, error)
	// MembersOfPlayer maps a league's id to the member's.
	MembersOfPlayer(ctx context.Context, player uuid.UUID, leagues []uuid.UUID) (map[uuid.UUID]uuid.UUID, error)
	Members(ctx context.Context, league uuid.UUID) ([]*competition.Member, error)
	// SomeMembers returns those with the ids, and a player's.
	SomeMembers(ctx context.Context, league uuid.UUID, ids []uuid.UUID, player uuid.UUID) ([]*competition.Member, error)
	// PageOfMembers counts only those who are not merged away, and adds those merged into them.
	PageOfMembers(ctx context.Context, league uuid.UUID, offset, limit int) ([]*competition.Member, error)
	MemberByClaimCode(ctx context.Context, code string) (*competition.Member, error)
	SaveMembers(ctx context.Context, league uuid.UUID, members []*competition.Member) error

	SeasonSettings(ctx context.Context, id uuid.UUID) (competition.Settings, error)
	Seasons(ctx context.Context, league uuid.UUID) ([]competition.Settings, error)
	SaveSeasonSettings(ctx context.Context, s competition.Settings) error
	SeasonPlan(ctx context.Context, season uuid.UUID) (competition.Plan, error)
	SaveSeasonPlan(ctx context.Context, season uuid.UUID, plan competition.Plan) error

	Rounds(ctx context.Context, season uuid.UUID, first, last int) ([]*competition.Round, error)
	// RoundOfMatch returns the round of a table's first game or challenge, with that table alone.
	RoundOfMatch(ctx context.Context, match uuid.UUID) (*competition.Round, error)
	SaveRounds(ctx context.Context, season uuid.UUID, changes []competition.RoundChange) error
	// RoundsToClose lists the open rounds whose closing time has come.
	RoundsToClose(ctx context.Context, by time.Time) ([]RoundRef, error)
	// CurrentSeasons lists, newest first, the seasons in whose current rounds a player's active member sits, but for void tables
	// and challenges. A round is current until its closing time; or else for competition.DateLasts from its date;
	// or else for competition.UndatedLasts from its draw.
	CurrentSeasons(ctx context.Context, player uuid.UUID, now time.Time) ([]CurrentSeason, error)

	InsertCorrections(ctx context.Context, season uuid.UUID, corrections []competition.Correction) error
	Corrections(ctx context.Context, season uuid.UUID, before int64, limit int) ([]LogEntry, error)
	// RenameInLogs gives a member's entries a new name, and erases the old ones from what merges wrote.
	RenameInLogs(ctx context.Context, league, member uuid.UUID, name string, oldNames []string) error

	InsertFixture(ctx context.Context, league uuid.UUID, round RoundRef, firstGame uuid.UUID, audience play.Audience) error
	// SetRoundAudience and ReplaceAudience leave the fixtures that they change pending.
	SetRoundAudience(ctx context.Context, league uuid.UUID, round RoundRef, audience play.Audience, roundDeleted bool) error
	ReplaceAudience(ctx context.Context, league uuid.UUID, from, to play.Audience) error
	LeaguesWithPendingFixtures(ctx context.Context) ([]uuid.UUID, error)
	// TakePendingFixtures returns some pending fixtures, which are then no longer so.
	TakePendingFixtures(ctx context.Context, league uuid.UUID, limit int) ([]PendingFixture, error)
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

// Service carries out what organisers and members do.
type Service struct {
	store                      Store
	games                      Games
	challenges                 Challenges
	boards                     Boards
	now                        func() time.Time
	edits                      *gate.Gate
	smallImports, largeImports *gate.Gate
	snapshots                  *memo.Cache[uuid.UUID, snapshot]
	standings                  *memo.Cache[standingsKey, cachedStandings]
}

// NewService returns a service.
func NewService(store Store, games Games, challenges Challenges, boards Boards, now func() time.Time) *Service {
	return &Service{
		store: store, games: games, challenges: challenges, boards: boards, now: now,
		edits:        gate.New(maxConcurrentEdits),
		smallImports: gate.New(smallImportsAtOnce),
		largeImports: gate.New(1),
		snapshots:    memo.New[uuid.UUID, snapshot](cachedSeats),
		standings:    memo.New[standingsKey, cachedStandings](cachedRows),
	}
}

func (s *Service) actor(player uuid.UUID) competition.Actor {
	return competition.Actor{Player: player, At: s.now()}
}
