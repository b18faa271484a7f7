package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

const (
	sessionLifetime = 365 * 24 * time.Hour
	// reuseGrace is how long a replaced refresh token may still arrive, from a slow request, before it is treated as stolen.
	reuseGrace = 5 * time.Minute
	// retiredTokenRetention is how long the reuse of a retired token can still end its session.
	retiredTokenRetention = 30 * 24 * time.Hour
)

// Session is one signed-in device.
type Session struct {
	ID     uuid.UUID
	Player uuid.UUID
}

// RefreshToken is what is kept of a refresh token.
type RefreshToken struct {
	Session       Session
	SessionUsedAt time.Time
	Parent        []byte
	RetiredAt     *time.Time // when one of its successors was first used
}

// Grant is what a player gets on signing in.
type Grant struct {
	Player       Player
	Session      Session
	AccessToken  string
	RefreshToken string
	Replayed     bool // whether the request had succeeded before
}

// SignIn opens a session with a password.
func (s *Service) SignIn(ctx context.Context, caller Caller, username, password string) (Grant, error) {
	return s.carryingGuest(ctx, caller, func() (Grant, error) { return s.signIn(ctx, caller, username, password) })
}

func (s *Service) signIn(ctx context.Context, caller Caller, username, password string) (Grant, error) {
	a, err := s.store.AccountByUsername(ctx, username)
	if err != nil && !errors.Is(err, fault.NotFound) {
		return Grant{}, err
	}
	wrong := fault.InvalidCredentials.New("the username or the password is wrong")
	if ok, err := s.checkPassword(ctx, caller.Address, username, password, a.PasswordHash); err != nil {
		return Grant{}, err
	} else if !ok {
		return Grant{}, wrong
	}
	return s.openCheckedSession(ctx, caller, a, wrong)
}

// openCheckedSession opens a session for an account whose password has just been checked, unless that has changed meanwhile.
func (s *Service) openCheckedSession(ctx context.Context, caller Caller, a Account, ifChanged error) (grant Grant, err error) {
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		locked, err := s.store.LockAccount(ctx, a.ID)
		if err != nil {
			return err
		}
		if locked.PasswordHash != a.PasswordHash || locked.Deleted {
			return ifChanged
		}
		grant, err = s.openSession(ctx, caller, locked.Player)
		return err
	})
	return grant, err
}

// EndedSessions returns those of the given sessions that have ended.
func (s *Service) EndedSessions(ctx context.Context, sessions []uuid.UUID) ([]uuid.UUID, error) {
	return s.store.EndedSessions(ctx, sessions)
}

// Refresh trades a refresh token for new tokens. An answer can be lost and two requests can race,
// so a token stays good until one of its successors has been used.
func (s *Service) Refresh(ctx context.Context, caller Caller, refreshToken string) (grant Grant, err error) {
	hash, now := hashToken(refreshToken), s.now()
	var stolen *Session
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		token, err := s.store.LockRefreshToken(ctx, hash)
		switch {
		case errors.Is(err, fault.NotFound), err == nil && now.Sub(token.SessionUsedAt) > sessionLifetime:
			return fault.InvalidRefreshToken.At("refresh_token", "this session has ended: sign in again")
		case err != nil:
			return err
		case token.RetiredAt != nil && now.Sub(*token.RetiredAt) > reuseGrace:
			stolen = &token.Session
			return fault.InvalidRefreshToken.At("refresh_token",
				"this session was ended for safety, because one of its old tokens was used again: sign in again")
		case token.RetiredAt != nil:
			return fault.RefreshTokenUsed.At("refresh_token", "this refresh token has been replaced: use the newest one")
		}
		if err := s.store.UseRefreshToken(ctx, token, caller.userAgent(), now, now.Add(-retiredTokenRetention)); err != nil {
			return err
		}
		player, err := s.Player(ctx, token.Session.Player)
		if err != nil {
			return err
		}
		grant, err = s.issue(ctx, player, token.Session, hash)
		return err
	})
	if stolen != nil {
		if err := s.SignOut(ctx, *stolen); err != nil {
			return Grant{}, err
		}
	}
	return grant, err
}

func (s *Service) openSession(ctx context.Context, caller Caller, player Player) (Grant, error) {
	if err := player.CheckActive(); err != nil {
		return Grant{}, err
	}
	session := Session{ID: ids.New(), Player: player.ID}
	if err := s.store.InsertSession(ctx, session, caller.userAgent(), s.now()); err != nil {
		return Grant{}, err
	}
	return s.issue(ctx, player, session, nil)
}

func (s *Service) issue(ctx context.Context, player Player, session Session, parent []byte) (Grant, error) {
	access, err := s.sign(ctx, session, "", AccessLifetime)
	if err != nil {
		return Grant{}, err
	}
	grant := Grant{Player: player, Session: session, AccessToken: access, RefreshToken: rand.Text()}
	return grant, s.store.InsertRefreshToken(ctx, session.ID, hashToken(grant.RefreshToken), parent)
}

// hashToken needs no salt or stretching, because a token is 128 random bits or more.
func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
