package account

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// AccessLifetime is how long an access token is good.
const AccessLifetime = 15 * time.Minute

// recheckAfter bounds how long a replica accepts a session that another replica has ended.
const recheckAfter = 3 * time.Second

// SigningKey signs access tokens.
type SigningKey struct {
	ID     uuid.UUID
	Secret []byte
}

func newSigningKey() SigningKey {
	key := SigningKey{ID: ids.New(), Secret: make([]byte, 32)}
	rand.Read(key.Secret)
	return key
}

type claims struct {
	jwt.RegisteredClaims
	Session uuid.UUID `json:"sid"`
}

func (s *Service) sign(session Session, key []byte, lifetime time.Duration) (string, error) {
	now := s.now()
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		Session: session.ID,
		RegisteredClaims: jwt.RegisteredClaims{
			Subject:   session.Player.String(),
			IssuedAt:  jwt.NewNumericDate(now),
			ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
	})
	token.Header["kid"] = s.key.ID.String()
	return token.SignedString(key)
}

// Authenticate returns the session of an access token.
func (s *Service) Authenticate(ctx context.Context, accessToken string) (Session, error) {
	session, err := s.read(accessToken, s.key.Secret)
	if errors.Is(err, jwt.ErrTokenExpired) {
		return Session{}, fault.TokenExpired.New("the access token has expired: get a new one from POST /v1/sessions/refresh")
	} else if err != nil {
		return Session{}, fault.NotSignedIn.New("the access token is not one of this server's: sign in again")
	}
	return session, s.CheckSession(ctx, session)
}

func (s *Service) read(token string, key []byte) (Session, error) {
	var c claims
	_, err := jwt.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) { return key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now))
	if err != nil {
		return Session{}, err
	}
	player, err := uuid.Parse(c.Subject)
	return Session{ID: c.Session, Player: player}, err
}

// CheckSession refuses a session that has ended.
func (s *Service) CheckSession(ctx context.Context, session Session) error {
	seen := s.live.current(s.now())
	if _, ok := seen.Load(session.ID); ok {
		return nil
	}
	exists, err := s.store.SessionExists(ctx, session.ID)
	if err != nil {
		return err
	}
	if !exists {
		return fault.NotSignedIn.New("this session has ended: sign in again")
	}
	seen.Store(session.ID, true)
	return nil
}

// liveSessions spares most requests a query. It drops the whole set at once, so that a check
// that was under way when a session ended writes its stale answer to a set that nobody reads.
type liveSessions struct {
	mu    sync.Mutex
	seen  *sync.Map
	since time.Time
}

func (l *liveSessions) current(now time.Time) *sync.Map {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seen == nil || now.Sub(l.since).Abs() >= recheckAfter {
		l.seen, l.since = &sync.Map{}, now
	}
	return l.seen
}

func (l *liveSessions) forgetAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen = nil
}
