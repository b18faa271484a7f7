package jobs

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"valyum/domain/health"
)

// Health says how the deliveries to each receiver are going.
func (q *Queue) Health(ctx context.Context) ([]health.Receiver, error) {
	byQueue := map[string]health.Receiver{}
	var queue string
	var counts health.Receiver
	// River counts no error for a receiver that asks for a pause, so those deliveries are only waiting.
	rows, _ := q.pool.Query(ctx, `
		select queue,
			count(*) filter (where finalized_at is null),
			count(*) filter (where finalized_at is null and cardinality(errors) > 0),
			count(finalized_at),
			coalesce((array_agg(errors[cardinality(errors)]->>'error' order by attempted_at desc) filter (where cardinality(errors) > 0))[1], '')
		from river_job
		where state in ('available', 'running', 'retryable', 'scheduled')
			or state in ('cancelled', 'discarded') and finalized_at > now() - interval '1 day'
		group by queue`)
	_, err := pgx.ForEachRow(rows, []any{&queue, &counts.Waiting, &counts.Failing, &counts.GivenUp, &counts.LastError}, func() error {
		counts.LastError = strings.TrimPrefix(counts.LastError, "JobCancelError: ")
		byQueue[queue] = counts
		return nil
	})
	receivers := make([]health.Receiver, len(q.receivers))
	for i, r := range q.receivers {
		receivers[i] = byQueue[queueOf(r)]
		receivers[i].Receiver = r
	}
	return receivers, err
}
