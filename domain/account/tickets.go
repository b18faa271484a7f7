package account

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"time"

	"valyum/domain/fault"

	"github.com/golang-jwt/jwt/v5"
)

// TicketLifetime is how long a ticket can open its stream. A stream that is open stays open.
const TicketLifetime = 10 * time.Minute

// Ticket returns a token that opens one path and nothing else, and so may stand in a URL.
func (s *Service) Ticket(session Session, path string) (string, error) {
	return s.sign(session, s.ticketKey(path), TicketLifetime)
}

// AuthenticateTicket returns the session of a ticket for a path.
func (s *Service) AuthenticateTicket(ctx context.Context, ticket, path string) (Session, error) {
	session, err := s.read(ticket, s.ticketKey(path))
	if errors.Is(err, jwt.ErrTokenExpired) {
		return Session{}, fault.TokenExpired.At("ticket", "has expired: get a new one from POST /v1/stream-tickets")
	} else if err != nil {
		return Session{}, fault.NotSignedIn.At("ticket", "is not one for this stream")
	}
	return session, s.CheckSession(ctx, session)
}

// ticketKey differs for each path, so a ticket can pass neither for an access token nor for another ticket.
func (s *Service) ticketKey(path string) []byte {
	mac := hmac.New(sha256.New, s.key.Secret)
	mac.Write([]byte("ticket for " + path))
	return mac.Sum(nil)
}
