// Package account is who the players are: registration, guests, passwords and sessions.
package account

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Player is an account without its password.
type Player struct {
	ID        uuid.UUID
	Username  string // empty for a guest
	Name      string
	CreatedAt time.Time
	Deleted   bool
	Preferences
}

// Preferences are a player's own business.
type Preferences struct {
	InvitesFromFollowing bool     // only from those whom the player follows
	Muted                []string // the kinds of notice that they do not want
}

// Registered reports whether the player has a username and a password.
func (p Player) Registered() bool { return p.Username != "" }

// Account is a player with what only the service knows.
type Account struct {
	Player
	PasswordHash string
}

// Store keeps accounts and sessions. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	InTx(ctx context.Context, do func(ctx context.Context) error) error

	// InsertAccount and UpdateAccount return fault.UsernameTaken if another account has the username.
	InsertAccount(ctx context.Context, a Account) error
	UpdateAccount(ctx context.Context, a Account) error
	// ForgetAccount deletes what belongs to the account alone: its sessions and its ties to others.
	ForgetAccount(ctx context.Context, id uuid.UUID) error
	Account(ctx context.Context, id uuid.UUID) (Account, error)
	LockAccount(ctx context.Context, id uuid.UUID) (Account, error)
	AccountByUsername(ctx context.Context, username string) (Account, error)

	// SigningKey returns the stored key, after storing the candidate if there is none.
	SigningKey(ctx context.Context, candidate SigningKey) (SigningKey, error)

	InsertSession(ctx context.Context, s Session, now time.Time) error
	SessionExists(ctx context.Context, id uuid.UUID) (bool, error)
	DeleteSession(ctx context.Context, id uuid.UUID) error
	DeleteOtherSessions(ctx context.Context, keep Session) error
	InsertRefreshToken(ctx context.Context, session uuid.UUID, hash, parent []byte) error
	// LockRefreshToken locks the token's session.
	LockRefreshToken(ctx context.Context, hash []byte) (RefreshToken, error)
	// UseRefreshToken retires the token's parent, marks its session as used, and forgets tokens retired before forgetBefore.
	UseRefreshToken(ctx context.Context, token RefreshToken, now, forgetBefore time.Time) error
}

// Boards is told, in the same transaction, when a player's right to be listed changes.
type Boards interface {
	Recount(ctx context.Context, players ...uuid.UUID) error
}

// Games takes a player who is deleting their account out of their unfinished games.
type Games interface {
	LeaveAll(ctx context.Context, player uuid.UUID) error
}

// Service carries out what players do with their accounts.
type Service struct {
	store  Store
	boards Boards
	games  Games
	now    func() time.Time
	key    SigningKey
	hasher *hasher
	live   *liveSessions
}

// NewService loads the signing key, which the first start makes.
func NewService(ctx context.Context, store Store, boards Boards, games Games, now func() time.Time) (*Service, error) {
	key, err := store.SigningKey(ctx, newSigningKey())
	if err != nil {
		return nil, err
	}
	return &Service{store: store, boards: boards, games: games, now: now, key: key, hasher: newHasher(), live: &liveSessions{}}, nil
}
