package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// PostgreSQL plans a statement with arrays or a limit afresh each time, and for a few hot ones that costs more than running them.
// Those keep one generic plan. It may be made while the tables are small, so it must avoid sequential scans;
// and ruling those out inflates the estimated cost, which would turn JIT on.
// The settings are local to the transaction, so they work the same through PgBouncer.
const (
	forceGenericPlan = `select set_config('plan_cache_mode', 'force_generic_plan', true),
		set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`
	resetPlanner = `select set_config('plan_cache_mode', null, true),
		set_config('enable_seqscan', null, true), set_config('jit', null, true)`
)

// queueWithGenericPlan adds a statement that keeps one generic plan. It must find its indexes without knowing its arguments.
func queueWithGenericPlan(ctx context.Context, batch *pgx.Batch, sql string, args ...any) *pgx.QueuedQuery {
	batch.Queue(forceGenericPlan)
	query := batch.Queue(sql, args...)
	queueResetPlanner(ctx, batch)
	return query
}

// queueResetPlanner is needed only inside InTx. Outside it, the batch is the transaction, and the settings end with it.
func queueResetPlanner(ctx context.Context, batch *pgx.Batch) {
	if Tx(ctx) != nil {
		batch.Queue(resetPlanner)
	}
}

// queryAllWithGenericPlan is queryAll with the plan of queueWithGenericPlan.
func queryAllWithGenericPlan[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	var values []T
	batch := &pgx.Batch{}
	queueWithGenericPlan(ctx, batch, sql, args...).Query(func(rows pgx.Rows) (err error) {
		values, err = pgx.CollectRows(rows, scan)
		return err
	})
	if err := s.sendBatch(ctx, batch); err != nil {
		return nil, err
	}
	return values, nil
}

// queryEachWithGenericPlan is queryEach with the plan of queueWithGenericPlan.
func queryEachWithGenericPlan(ctx context.Context, s *Store, visit func(row pgx.CollectableRow) error, sql string, args ...any) error {
	_, err := queryAllWithGenericPlan(ctx, s, func(row pgx.CollectableRow) (struct{}, error) { return struct{}{}, visit(row) }, sql, args...)
	return err
}
