package account

import (
	"context"
	"errors"
	"time"

	"valyum/domain/fault"
)

// TicketLifetime is how long a ticket can open its stream. A stream that is open stays open.
const TicketLifetime = 10 * time.Minute

// Ticket returns a token that is valid for one path only, and so is safe to put in a URL.
func (s *Service) Ticket(ctx context.Context, session Session, path string) (string, error) {
	return s.sign(ctx, session, path, TicketLifetime)
}

// AuthenticateTicket returns the session of a ticket for a path.
func (s *Service) AuthenticateTicket(ctx context.Context, ticket, path string) (Session, error) {
	v, err := s.verify(ctx, ticket, path)
	switch {
	case err == nil:
		return v.Session, nil
	case errors.Is(err, errExpiredToken):
		err = fault.TokenExpired.At("ticket", "this ticket has expired: get a new one from POST /v1/stream-tickets")
	case errors.Is(err, errInvalidToken):
		err = fault.NotSignedIn.At("ticket", "this ticket is not one for this stream")
	}
	return Session{}, err
}
