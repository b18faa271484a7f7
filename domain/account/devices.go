package account

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
)

const maxUserAgentBytes = 300

// Device is a session as its player sees it.
type Device struct {
	Session   uuid.UUID
	UserAgent string
	UsedAt    time.Time
}

func (c Caller) userAgent() string {
	return strings.ToValidUTF8(c.UserAgent[:min(len(c.UserAgent), maxUserAgentBytes)], "")
}

// Devices lists a player's sessions, newest first.
func (s *Service) Devices(ctx context.Context, player, before uuid.UUID, limit int) ([]Device, error) {
	return s.store.Devices(ctx, player, before, limit)
}

// SignOut ends a session, if it is its player's.
func (s *Service) SignOut(ctx context.Context, session Session) error {
	defer s.InvalidateTokenCache()
	return s.store.DeleteSession(ctx, session)
}

// SignOutElsewhere ends a player's other sessions.
func (s *Service) SignOutElsewhere(ctx context.Context, keep Session) error {
	defer s.InvalidateTokenCache()
	return s.store.InTx(ctx, func(ctx context.Context) error {
		if err := s.store.ForgetRequests(ctx, keep.Player); err != nil { // their keys could open new sessions
			return err
		}
		return s.store.DeleteOtherSessions(ctx, keep)
	})
}
