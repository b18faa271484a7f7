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
)

// Transient errors, after which a retry may succeed.
var (
	transientCodes = []string{pgerrcode.ReadOnlySQLTransaction, pgerrcode.LockNotAvailable, pgerrcode.IdleInTransactionSessionTimeout}
	lostConnection = []error{pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF, context.Canceled}
)

// translate turns "no rows" and transient errors into the domain's faults, and keeps the cause for the log.
func translate(err error) error {
	if _, done := errors.AsType[*fault.Error](err); err == nil || done {
		return err
	}
	if errors.Is(err, pgx.ErrNoRows) {
		return errNotFound
	}
	if isTransient(err) {
		return fmt.Errorf("%w: %w", errDatabaseDown, err)
	}
	return err
}

func isTransient(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		code := pgErr.Code
		return pgerrcode.IsConnectionException(code) || pgerrcode.IsOperatorIntervention(code) || pgerrcode.IsInsufficientResources(code) ||
			pgerrcode.IsTransactionRollback(code) || slices.Contains(transientCodes, code)
	}
	_, network := errors.AsType[net.Error](err)
	return network || pgconn.SafeToRetry(err) || slices.ContainsFunc(lostConnection, func(lost error) bool { return errors.Is(err, lost) })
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
