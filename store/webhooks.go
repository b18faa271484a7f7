package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// DisabledWebhooks says since when each has been disabled, by its receiver's id.
func (s *Store) DisabledWebhooks(ctx context.Context) (map[string]time.Time, error) {
	return queryOne(ctx, s, pgx.RowTo[map[string]time.Time], `select coalesce(json_object_agg(receiver_id, at), '{}') from disabled_webhooks`)
}

// DisableWebhook notes that a webhook is gone.
func (s *Store) DisableWebhook(ctx context.Context, receiverID string, at time.Time) error {
	return s.exec(ctx, `insert into disabled_webhooks (receiver_id, at) values ($1, $2) on conflict do nothing`, receiverID, at)
}

// EnableWebhooks enables them all, and returns how many were disabled.
func (s *Store) EnableWebhooks(ctx context.Context) (int, error) {
	return queryOne(ctx, s, pgx.RowTo[int], `with enabled as (delete from disabled_webhooks returning 1) select count(*) from enabled`)
}
