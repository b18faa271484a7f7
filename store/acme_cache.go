package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// ACMEEntry returns what the ACME client has saved under a name, or fault.NotFound.
func (s *Store) ACMEEntry(ctx context.Context, name string) ([]byte, error) {
	return queryOne(ctx, s, pgx.RowTo[[]byte], `select data from acme_cache where name = $1`, name)
}

// SaveACMEEntry adds or replaces an entry.
func (s *Store) SaveACMEEntry(ctx context.Context, name string, data []byte) error {
	return s.exec(ctx, `insert into acme_cache (name, data) values ($1, $2) on conflict (name) do update set data = $2`, name, data)
}

// DeleteACMEEntry removes an entry, if it is there.
func (s *Store) DeleteACMEEntry(ctx context.Context, name string) error {
	return s.exec(ctx, `delete from acme_cache where name = $1`, name)
}
