package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"

	"valyum/domain/fault"
)

func TestWhatIsWorthRetryingIsNamedForItsCause(t *testing.T) {
	reported := func(code string) error { return &pgconn.PgError{Code: code} }
	for cause, want := range map[error]error{
		pgconn.ErrConnClosed:                                errDatabaseDown,
		io.EOF:                                              errDatabaseDown,
		reported(pgerrcode.AdminShutdown):                   errDatabaseDown,
		reported(pgerrcode.LockNotAvailable):                errBusy,
		reported(pgerrcode.DeadlockDetected):                errBusy,
		reported(pgerrcode.IdleInTransactionSessionTimeout): errTooSlow,
		reported(pgerrcode.QueryCanceled):                   errTooSlow,
		context.DeadlineExceeded:                            errTooSlow,
		context.Canceled:                                    errCancelled,
		reported(pgerrcode.DiskFull):                        errCannotWrite,
		reported(pgerrcode.ReadOnlySQLTransaction):          errCannotWrite,
		reported(pgerrcode.CheckViolation):                  nil,
		errors.New("a stored game cannot be read"):          nil,
	} {
		got := translate(fmt.Errorf("wrapped: %w", cause))
		refusal, _ := errors.AsType[*fault.Error](got)
		if errors.Is(got, fault.Unavailable) != (want != nil) || want != nil && refusal.Error() != want.Error() {
			t.Errorf("%v became %v; want %v", cause, got, want)
		}
	}
}
