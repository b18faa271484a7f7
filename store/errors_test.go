package store

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"

	"valyum/domain/fault"
)

func TestWhatIsWorthRetrying(t *testing.T) {
	for cause, want := range map[error]bool{
		pgconn.ErrConnClosed: true,
		io.EOF:               true,
		&pgconn.PgError{Code: pgerrcode.IdleInTransactionSessionTimeout}: true,
		&pgconn.PgError{Code: pgerrcode.DeadlockDetected}:                true,
		&pgconn.PgError{Code: pgerrcode.CheckViolation}:                  false,
		errors.New("a stored game cannot be read"):                       false,
	} {
		if got := errors.Is(translate(fmt.Errorf("wrapped: %w", cause)), fault.Unavailable); got != want {
			t.Errorf("%v: %t", cause, got)
		}
	}
}
