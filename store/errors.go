package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"valyum/domain/fault"
)

var (
	errNotFound     = fault.NotFound.New("what you asked for does not exist")
	errDatabaseDown = fault.Unavailable.New("the server's database is not answering: try again shortly")
	errBusy         = fault.Unavailable.New("other work is holding the same data: try again shortly")
	errTooSlow      = fault.Unavailable.New("the server's database took too long: try again shortly")
	errCannotWrite  = fault.Unavailable.New("the server cannot save anything just now: try again shortly")
	errCancelled    = fault.Unavailable.New("the request was cancelled")
)

var lostConnection = []error{pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF}

// translate turns "no rows" and transient errors into the domain's faults, and keeps the cause for the log.
func translate(err error) error {
	if _, done := errors.AsType[*fault.Error](err); err == nil || done {
		return err
	}
	if errors.Is(err, pgx.ErrNoRows) {
		return errNotFound
	}
	if refusal := transientFault(err); refusal != nil {
		return fmt.Errorf("%w: %w", refusal, err)
	}
	return err
}

// transientFault names an error after which a retry may succeed. It returns nil for any other.
func transientFault(err error) error {
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	pgErr, reported := errors.AsType[*pgconn.PgError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return errCancelled
	case connecting:
		return errDatabaseDown
	case reported:
		return faultOfCode(pgErr.Code)
	case errors.Is(err, context.DeadlineExceeded):
		return errTooSlow
	case network, pgconn.SafeToRetry(err), slices.ContainsFunc(lostConnection, func(lost error) bool { return errors.Is(err, lost) }):
		return errDatabaseDown
	}
	return nil
}

func faultOfCode(code string) error {
	switch {
	case refusesWrites(code):
		return errCannotWrite
	case code == pgerrcode.LockNotAvailable, pgerrcode.IsTransactionRollback(code):
		return errBusy
	case code == pgerrcode.QueryCanceled, code == pgerrcode.IdleInTransactionSessionTimeout:
		return errTooSlow
	case pgerrcode.IsConnectionException(code), pgerrcode.IsOperatorIntervention(code), pgerrcode.IsInsufficientResources(code):
		return errDatabaseDown
	}
	return nil
}

// refusesWrites is true for a disk that is full or failing, and for a database that has been made read-only.
func refusesWrites(code string) bool {
	return code == pgerrcode.DiskFull || code == pgerrcode.IOError || code == pgerrcode.ReadOnlySQLTransaction
}

// rolledBack reports whether an error proves that the statement had no effect. After a lost connection, it may have committed.
func rolledBack(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && !pgerrcode.IsConnectionException(pgErr.Code) && !pgerrcode.IsOperatorIntervention(pgErr.Code)
}

func violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == pgerrcode.UniqueViolation && pgErr.ConstraintName == constraint
}
