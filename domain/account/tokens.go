package account

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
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

const verifyTimeout = 5 * time.Second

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

// sign makes an access token or, with a path, a ticket.
func (s *Service) sign(ctx context.Context, session Session, path string, lifetime time.Duration) (string, error) {
	key, err := s.store.CurrentSigningKey(ctx)
	if err != nil {
		return "", err
	}
	now := s.now()
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		Session: session.ID,
		RegisteredClaims: jwt.RegisteredClaims{
			Subject:   session.Player.String(),
			IssuedAt:  jwt.NewNumericDate(now),
			ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
	})
	token.Header["kid"] = key.ID.String()
	return token.SignedString(key.forPath(path))
}

// forPath derives a key for each path, so that a ticket works neither as an access token nor for another path.
func (k SigningKey) forPath(path string) []byte {
	if path == "" {
		return k.Secret
	}
	mac := hmac.New(sha256.New, k.Secret)
	mac.Write([]byte("ticket for " + path))
	return mac.Sum(nil)
}

// RotateKey replaces the signing key. Sessions live on, since refresh tokens are not signed.
func (s *Service) RotateKey(ctx context.Context) error {
	return s.store.ReplaceSigningKey(ctx, newSigningKey())
}

var (
	errExpiredToken = fault.TokenExpired.New("your sign-in must be renewed: refresh the session and try again")
	errEndedToken   = fault.NotSignedIn.New("this session has ended: sign in again")
	errInvalidToken = fault.NotSignedIn.New("this server does not recognise your access token: sign in again")
)

// A refusal also wraps these where they are true, so that a repeat can be told that it succeeded.
var (
	ErrSessionEnded = errors.New("its session has ended")
	ErrDeleted      = errors.New("its account is deleted")
)

// Authenticate returns the session of an access token.
func (s *Service) Authenticate(ctx context.Context, accessToken string) (Session, error) {
	cache := s.currentTokenCache()
	if known, ok := cache.tokens.Load(accessToken); ok && s.now().Before(known.(verifiedToken).expires) {
		return known.(verifiedToken).Session, nil
	}
	v, err := s.verify(ctx, accessToken, "")
	if err != nil {
		return Session{}, err
	}
	cache.tokens.Store(accessToken, v)
	return v.Session, nil
}

type verifiedToken struct {
	Session
	expires time.Time
}

// verify reports a token signed with a replaced key as expired, so that its client refreshes.
func (s *Service) verify(ctx context.Context, text, path string) (verifiedToken, error) {
	ctx, cancel := context.WithTimeout(ctx, verifyTimeout)
	defer cancel()
	var c claims
	var keyErr error
	var live bool
	_, err := jwt.ParseWithClaims(text, &c, func(token *jwt.Token) (any, error) {
		var key SigningKey
		key, live, keyErr = s.store.KeyAndSession(ctx, c.Session)
		if keyErr == nil && token.Header["kid"] != key.ID.String() {
			keyErr = errExpiredToken
		}
		return key.forPath(path), keyErr
	}, jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now))
	switch {
	case keyErr != nil:
		return verifiedToken{}, keyErr
	case errors.Is(err, jwt.ErrTokenExpired) && live:
		return verifiedToken{}, errExpiredToken
	case errors.Is(err, jwt.ErrTokenExpired):
		return s.sessionEnded(ctx, errExpiredToken, ids.Parse(c.Subject))
	case err != nil:
		return verifiedToken{}, errInvalidToken
	case !live:
		return s.sessionEnded(ctx, errEndedToken, ids.Parse(c.Subject))
	}
	return verifiedToken{Session{ID: c.Session, Player: ids.Parse(c.Subject)}, c.ExpiresAt.Time}, nil
}

// sessionEnded refuses a token, but says whose it was if that account is deleted.
func (s *Service) sessionEnded(ctx context.Context, refusal error, player uuid.UUID) (verifiedToken, error) {
	a, err := s.store.Account(ctx, player)
	switch {
	case err != nil && !errors.Is(err, fault.NotFound):
		return verifiedToken{}, err
	case a.Deleted:
		return verifiedToken{Session: Session{Player: player}}, errors.Join(refusal, ErrSessionEnded, ErrDeleted)
	}
	return verifiedToken{}, errors.Join(refusal, ErrSessionEnded)
}

// tokenCacheTTL bounds how long a replica accepts a token whose session or key another replica has ended.
const tokenCacheTTL = 3 * time.Second

// tokenCache saves most requests a query. It is replaced rather than cleared: a check that was running
// when a session ended then stores its stale result in the old cache, which nobody reads.
type tokenCache struct {
	since  time.Time
	tokens sync.Map
}

func (s *Service) currentTokenCache() *tokenCache {
	m, now := s.tokenCache.Load(), s.now()
	if m == nil || now.Sub(m.since).Abs() >= tokenCacheTTL {
		m = &tokenCache{since: now}
		s.tokenCache.Store(m)
	}
	return m
}

// InvalidateTokenCache makes this replica check every token again. Call it after the commit that ends a session or a key.
func (s *Service) InvalidateTokenCache() { s.tokenCache.Store(nil) }
