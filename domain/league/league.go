// Package league runs a club's seasons: its members, its rounds, and results from games and from paper.
package league

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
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
}

// RunBy reports whether a player is one of the league's organisers.
func (l *League) RunBy(player uuid.UUID) bool { return slices.Contains(l.Organisers, player) }

// Store keeps leagues. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	idempotency.Store
	// InSnapshot runs reads that all see the same instant.
	InSnapshot(ctx context.Context, do func(ctx context.Context) error) error
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)

	League(ctx context.Context, id uuid.UUID) (League, error)
	// LockLeague gives the right to change anything in the league. It comes after a game's lock and before a player's.
	LockLeague(ctx context.Context, id uuid.UUID) (League, error)
	// LeagueOfCode finds the league of a join code, or of a member's claim code.
	LeagueOfCode(ctx context.Context, code string) (uuid.UUID, error)
	LeaguesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]League, error)
	SaveLeague(ctx context.Context, l *League) error

	Members(ctx context.Context, league uuid.UUID) ([]*Member, error)
	SaveLeagueMembers(ctx context.Context, league uuid.UUID, changed []*Member, removed []uuid.UUID) error

	Season(ctx context.Context, id uuid.UUID) (Season, error)
	Seasons(ctx context.Context, league uuid.UUID) ([]Season, error)
	SaveSeason(ctx context.Context, s *Season) error
	Rounds(ctx context.Context, season uuid.UUID) ([]*Round, error)
	SaveRounds(ctx context.Context, season uuid.UUID, changed []*Round, removed []int) error
	// SeasonsToClose lists the seasons that have an open round whose closing time has come.
	SeasonsToClose(ctx context.Context, by time.Time) ([]uuid.UUID, error)

	InsertCorrections(ctx context.Context, season uuid.UUID, corrections []Correction) error
	Corrections(ctx context.Context, season uuid.UUID, before int64, limit int) ([]Correction, error)
}

// Games plays a table's match. A match is named by its first game.
type Games interface {
	StartFixture(ctx context.Context, f play.Fixture) (uuid.UUID, error)
	GameWithSeries(ctx context.Context, first uuid.UUID) (series.Series, error)
	CloseFixture(ctx context.Context, first uuid.UUID) error
}

// Service carries out what organisers and members do.
type Service struct {
	store      Store
	games      Games
	challenges Challenges
	now        func() time.Time
}

// NewService returns a service.
func NewService(store Store, games Games, challenges Challenges, now func() time.Time) *Service {
	return &Service{store: store, games: games, challenges: challenges, now: now}
}

// Club is a league with its members.
type Club struct {
	League
	*Roster
}

// access is what a caller needs to be, for an action.
type access int

const (
	asReader access = iota
	asOrganiser
	asService
)

var errNoLeague = fault.NotFound.At("id", "there is no such league or season, or it is private and you are not in it")

func (s *Service) loadClub(ctx context.Context, read func(context.Context, uuid.UUID) (League, error), id, player uuid.UUID, need access) (*Club, error) {
	l, err := read(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return nil, errNoLeague
	} else if err != nil {
		return nil, err
	}
	members, err := s.store.Members(ctx, id)
	club := &Club{League: l, Roster: newRoster(members)}
	switch {
	case err != nil:
		return nil, err
	case need == asService || l.RunBy(player):
		return club, nil
	case !l.Public && club.OfPlayer(player) == nil:
		return nil, errNoLeague
	case need == asOrganiser:
		return nil, fault.Forbidden.New("only the league's organisers may do that")
	}
	return club, nil
}

// Club returns a league that the reader may see.
func (s *Service) Club(ctx context.Context, reader, id uuid.UUID) (*Club, error) {
	return s.loadClub(ctx, s.store.League, id, reader, asReader)
}

// editClub changes a league or its members under the league's lock.
func (s *Service) editClub(ctx context.Context, player, id uuid.UUID, need access, edit func(context.Context, *Club) error) (club *Club, err error) {
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		if club, err = s.loadClub(ctx, s.store.LockLeague, id, player, need); err != nil {
			return err
		}
		if err := edit(ctx, club); err != nil {
			return err
		}
		return s.store.SaveLeagueMembers(ctx, id, slices.Collect(maps.Values(club.changed)), club.removed)
	})
	return club, err
}
