// Package challenge runs challenges, in which many players each play one solo game on the same dice.
package challenge

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/names"
	"valyum/domain/play"
)

// Kind says who may enter.
type Kind string

// The kinds.
const (
	Daily   Kind = "daily"   // anyone
	Private Kind = "private" // whoever has the join code
	League  Kind = "league"  // the members seated in a round
)

// Challenge is a dice secret that many players share, and a closing time.
type Challenge struct {
	ID       uuid.UUID
	Kind     Kind
	Name     string
	Ruleset  string
	Variant  string
	Creator  uuid.UUID
	SeasonID uuid.UUID
	JoinCode string
	Secret   dice.Secret
	OpensAt  time.Time
	ClosesAt time.Time
	// ZeroOnlyWhenForced is a house rule, which only a league's has.
	ZeroOnlyWhenForced bool
	// Closed is set once every entry has ended. Only then is the secret shown.
	Closed bool
}

// View is a challenge with one reader's part in it.
type View struct {
	Challenge
	League   play.LeagueContext // zero unless it is a league's
	Finished int                // how many entries are finished
	Admitted bool               // whether the reader has entered or been seated
	MyGame   uuid.UUID          // uuid.Nil until the reader enters
	Blocked  bool               // whether a private challenge's creator blocks the reader, or is blocked by them

	// These are false unless it is a league's.
	TableStands  bool // whether its table is still there, and not void
	ActiveMember bool // whether the reader has a member in the league who has not withdrawn
}

// seatsReader reports whether the reader still has their seat in a league's challenge. Admitted alone outlasts a withdrawal.
func (v *View) seatsReader() bool { return v.Admitted && v.TableStands && v.ActiveMember }

func (v *View) visibleTo(reader uuid.UUID) bool {
	return v.Kind == Daily || v.Admitted || v.Creator == reader
}

// errBlocked does not say who blocks whom.
var errBlocked = fault.NotAccepting.New("you cannot enter this challenge")

// Store keeps challenges. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	idempotency.Store
	// InsertChallenge does nothing if there is already a daily challenge of that ruleset and day.
	InsertChallenge(ctx context.Context, c *Challenge, admitted []uuid.UUID) error
	Challenge(ctx context.Context, reader, id uuid.UUID) (View, error)
	ChallengeByCode(ctx context.Context, reader uuid.UUID, code string) (View, error)
	DailyChallenges(ctx context.Context, reader uuid.UUID, day time.Time) ([]View, error)
	ChallengesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]View, error)
	RoundsAwaiting(ctx context.Context, player uuid.UUID, now time.Time) ([]View, error)
	// LockChallengeShared keeps a challenge from being changed or closed until the transaction ends.
	LockChallengeShared(ctx context.Context, id uuid.UUID) error
	// MoveClosingTime reports false if the challenge has closed.
	MoveClosingTime(ctx context.Context, id uuid.UUID, to time.Time) (bool, error)
	ChallengesToClose(ctx context.Context, by time.Time) ([]uuid.UUID, error)
	// CloseChallenge closes a challenge that is due, unless an entry is unfinished, and reports whether it is now closed.
	CloseChallenge(ctx context.Context, id uuid.UUID, by time.Time) (bool, error)

	// InsertEntry reports false if the player has an entry already.
	InsertEntry(ctx context.Context, challenge, player, gameID uuid.UUID) (bool, error)
	FinishEntry(ctx context.Context, challenge, player uuid.UUID, total int, complete bool) error
	UnfinishedEntries(ctx context.Context, challenge uuid.UUID) ([]uuid.UUID, error)
	FinishedEntries(ctx context.Context, challenge uuid.UUID, after *Position, limit int) ([]Entry, error)
	ChallengeRole(ctx context.Context, challenge, player uuid.UUID) (play.ChallengeRole, error)
}

// Games plays the entries.
type Games interface {
	StartEntry(ctx context.Context, setup game.Setup, request play.GameRequest, secret dice.Secret) error
	CloseFixture(ctx context.Context, id uuid.UUID) error
	Game(ctx context.Context, reader, id uuid.UUID) (play.GameRecord, error)
}

// Service runs challenges.
type Service struct {
	store     Store
	games     Games
	refused   names.RefusedWords
	now       func() time.Time
	newSecret func() dice.Secret
}

// NewService returns a service.
func NewService(store Store, games Games, refused names.RefusedWords, now func() time.Time, newSecret func() dice.Secret) *Service {
	return &Service{store: store, games: games, refused: refused, now: now, newSecret: newSecret}
}

var errNoChallenge = fault.NotFound.At("id", "there is no such challenge, or it is private and you are not in it")

// Challenge returns a challenge that the reader may see.
func (s *Service) Challenge(ctx context.Context, reader, id uuid.UUID) (View, error) {
	v, err := s.store.Challenge(ctx, reader, id)
	if errors.Is(err, fault.NotFound) || err == nil && !v.visibleTo(reader) {
		return View{}, errNoChallenge
	}
	return v, err
}

// ByJoinCode returns the challenge that a join code leads to.
func (s *Service) ByJoinCode(ctx context.Context, reader uuid.UUID, code string) (View, error) {
	v, err := s.store.ChallengeByCode(ctx, reader, ids.NormaliseCode(code))
	if errors.Is(err, fault.NotFound) {
		return v, fault.NotFound.At("join_code", "no challenge has this code")
	}
	if v.Blocked && !v.Admitted {
		return View{}, errBlocked
	}
	return v, err
}

// Mine lists the challenges that a player has made, entered or been seated in, newest first.
func (s *Service) Mine(ctx context.Context, player, before uuid.UUID, limit int) ([]View, error) {
	return s.store.ChallengesOf(ctx, player, before, limit)
}

// Awaiting lists the leagues' open challenges that a player is seated in and has not begun, the first to close first.
func (s *Service) Awaiting(ctx context.Context, player uuid.UUID) ([]View, error) {
	open, err := s.store.RoundsAwaiting(ctx, player, s.now())
	return slices.DeleteFunc(open, func(v View) bool { return !v.seatsReader() }), err
}
