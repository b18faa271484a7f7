package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// traits is what a database URL turns out to lead to.
type traits struct {
	encoding string
	// pooled is true behind a pooler in transaction mode, where each transaction may run in another session.
	pooled bool
}

func inspect(ctx context.Context, config *pgx.ConnConfig) (found traits, err error) {
	var conns [2]*pgx.Conn
	for i := range conns {
		if conns[i], err = pgx.ConnectConfig(ctx, config); err != nil {
			return found, err
		}
		defer conns[i].Close(ctx)
	}
	found.encoding = conns[0].PgConn().ParameterStatus("server_encoding")
	found.pooled, err = sharesSessions(ctx, conns[0], conns[1])
	return found, err
}

// sharesSessions has one client ask for its session before and during another's transaction.
// A pooler gives the first session to the other client, or another session to the first.
func sharesSessions(ctx context.Context, first, second *pgx.Conn) (bool, error) {
	const session = `select pg_backend_pid()`
	var before, other, during int
	if err := first.QueryRow(ctx, session).Scan(&before); err != nil {
		return false, err
	}
	err := pgx.BeginFunc(ctx, second, func(tx pgx.Tx) error {
		if err := tx.QueryRow(ctx, session).Scan(&other); err != nil || other == before {
			return err
		}
		return first.QueryRow(ctx, session).Scan(&during)
	})
	return during != before, err
}

// Warnings says what is wrong with the database, short of being unusable.
func (s *Store) Warnings() (warnings []string) {
	if s.traits.encoding != "UTF8" {
		warnings = append(warnings, "the database's encoding is "+s.traits.encoding+", not UTF8, so other programs show garbled names "+
			"and some text may be refused: run valyum backup, and valyum restore into a UTF8 database")
	}
	if s.traits.pooled {
		warnings = append(warnings, "the database is reached through a pooler in transaction mode, so a stream hears of "+
			"another replica's moves up to 15 seconds late: if you run several, give the unpooled address as --direct-database-url")
	}
	return warnings
}
