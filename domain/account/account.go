// Package account manages players: registration, guests, ways to sign in, e-mail addresses and sessions.
package account

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/quota"
)

// Player is an account without its password.
type Player struct {
	ID        uuid.UUID
	Username  string // empty for a guest
	Name      string
	CreatedAt time.Time
	Deleted   bool
	Admin     bool
	Banned    bool
	Preferences
}

// Preferences are the settings that only the player sees.
type Preferences struct {
	InvitesFromFollowing bool     // only from those whom the player follows
	Muted                []string // the kinds of notice that they do not want
	Mailbox
}

// Registered reports whether the player has a username, and so some way to sign in.
func (p Player) Registered() bool { return p.Username != "" }

// Listed reports whether the player may appear on boards and in searches.
func (p Player) Listed() bool { return p.Registered() && !p.Banned }

// CheckActive refuses a player who is deleted or banned. A replica may still accept their token for a moment.
func (p Player) CheckActive() error {
	switch {
	case p.Deleted:
		return errors.Join(fault.NotSignedIn.New("this account has been deleted"), ErrDeleted)
	case p.Banned:
		return fault.Banned.New("this account is banned")
	}
	return nil
}

// Account is a player with their password hash.
type Account struct {
	Player
	PasswordHash string
}

// Store keeps accounts and sessions. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	quota.Store
	HandoverStore
	LetterStore
	OutsideSignInStore
	IdentityStore
	InTx(ctx context.Context, do func(ctx context.Context) error) error

	// InsertAccount and UpdateAccount return fault.UsernameTaken if another account has the username.
	InsertAccount(ctx context.Context, a Account) error
	UpdateAccount(ctx context.Context, a Account) error
	// EraseAccountData deletes all that is the account's outside its games and leagues, and its names in the audit log.
	EraseAccountData(ctx context.Context, id uuid.UUID) error
	Account(ctx context.Context, id uuid.UUID) (Account, error)
	LockAccount(ctx context.Context, id uuid.UUID) (Account, error)
	// LockPlayersByEmail ignores case.
	LockPlayersByEmail(ctx context.Context, address string, limit int) ([]Player, error)
	AccountByUsername(ctx context.Context, username string) (Account, error)

	// EnsureSigningKey stores the candidate if there is no key.
	EnsureSigningKey(ctx context.Context, candidate SigningKey) error

	CurrentSigningKey(ctx context.Context) (SigningKey, error)
	ReplaceSigningKey(ctx context.Context, key SigningKey) error

	// SaveOneTimeCode replaces any other code of the same player.
	SaveOneTimeCode(ctx context.Context, hash []byte, player uuid.UUID, uses int, expires time.Time) error
	// UseOneTimeCode takes one use of a code, and returns its player.
	UseOneTimeCode(ctx context.Context, hash []byte, now time.Time) (uuid.UUID, error)
	// RememberRequest returns ErrKeyRemembered if the key has not expired, and RecallRequest nil if it has.
	RememberRequest(ctx context.Context, key uuid.UUID, r RecentRequest, now, expires time.Time) error
	RecallRequest(ctx context.Context, key uuid.UUID, now time.Time) (*RecentRequest, error)
	ForgetRequests(ctx context.Context, player uuid.UUID) error
	DeleteExpired(ctx context.Context, before ExpiryCutoffs) error

	EndedSessions(ctx context.Context, among []uuid.UUID) ([]uuid.UUID, error)
	InsertSession(ctx context.Context, s Session, userAgent string, now time.Time) error
	// KeyAndSession returns the signing key, and whether a session is live.
	KeyAndSession(ctx context.Context, session uuid.UUID) (SigningKey, bool, error)
	Devices(ctx context.Context, player, before uuid.UUID, limit int) ([]Device, error)
	DeleteSession(ctx context.Context, s Session) error
	DeleteOtherSessions(ctx context.Context, keep Session) error
	InsertRefreshToken(ctx context.Context, session uuid.UUID, hash, parent []byte) error
	// LockRefreshToken locks the token's session.
	LockRefreshToken(ctx context.Context, hash []byte) (RefreshToken, error)
	// UseRefreshToken retires the token's parent, marks its session as used, and deletes tokens retired before deleteBefore.
	UseRefreshToken(ctx context.Context, token RefreshToken, userAgent string, now, deleteBefore time.Time) error
}

// Boards recounts a player's leaderboard entries, in the same transaction, when they become listed or unlisted.
type Boards interface {
	Recount(ctx context.Context, players ...uuid.UUID) error
}

// Games takes a player who is deleting their account out of their unfinished games, and gives a guest's games to an account.
type Games interface {
	// CarryUnfinished joins the caller's transaction, and comes first in it.
	CarryUnfinished(ctx context.Context, h Handover) error
	CarryFinished(ctx context.Context, h Handover) error
	LeaveAll(ctx context.Context, player uuid.UUID) error
}

// Leagues follows an account that is deleted, or a guest who is carried into one, in the same transaction.
type Leagues interface {
	Carry(ctx context.Context, h Handover) error
	Forget(ctx context.Context, player uuid.UUID) error
}

// Config is what a service is made with.
type Config struct {
	Now          func() time.Time
	Registration Registration
	Providers    []Provider
	RefusedWords names.RefusedWords
	Mail         bool // whether any is sent
	RateLimit    bool
	AfterHash    func() // if set, it runs after each password hash, before the next may begin
}

// Service carries out what players do with their accounts.
type Service struct {
	config     Config
	store      Store
	boards     Boards
	games      Games
	leagues    Leagues
	hasher     *hasher
	tokenCache atomic.Pointer[tokenCache]
}

// NewService makes the signing key at the first start.
func NewService(ctx context.Context, store Store, boards Boards, games Games, leagues Leagues, config Config) (*Service, error) {
	s := &Service{config: config, store: store, boards: boards, games: games, leagues: leagues, hasher: newHasher(config.AfterHash)}
	return s, store.EnsureSigningKey(ctx, newSigningKey())
}

func (s *Service) now() time.Time { return s.config.Now() }
