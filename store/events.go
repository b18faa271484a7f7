package store

import (
	"context"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

type eventQuery struct {
	game         uuid.UUID
	after, limit int
}

// Events returns up to limit events of a game that follow a version. Concurrent reads, mostly by streams, share a query.
func (s *Store) Events(ctx context.Context, gameID uuid.UUID, after, limit int) ([]game.Event, error) {
	query := eventQuery{gameID, after, min(limit, math.MaxInt32)}
	if Tx(ctx) == nil {
		return s.eventReads.do(ctx, query)
	}
	logs, err := s.readEvents(ctx, []eventQuery{query})
	return logs[0], err
}

func (s *Store) readEvents(ctx context.Context, queries []eventQuery) ([][]game.Event, error) {
	var games []uuid.UUID
	var after, limits []int
	for _, q := range queries {
		games = append(games, q.game)
		after = append(after, q.after)
		limits = append(limits, q.limit)
	}
	logs := make([][]game.Event, len(queries))
	collect := func(row pgx.CollectableRow) error {
		var position, version int
		var at time.Time
		var payload []byte
		if err := row.Scan(&position, &version, &at, &payload); err != nil {
			return err
		}
		e, err := codec.DecodeEvent(version, at, payload)
		logs[position-1] = append(logs[position-1], e)
		return err
	}
	err := queryEachWithGenericPlan(ctx, s, collect, `
		select n, e.* from unnest($1::uuid[], $2::integer[], $3::integer[]) with ordinality q (id, after, most, n),
			lateral (select version, at, payload from events where game_id = id and version > after order by version limit most) e
		order by n, version`, games, after, limits)
	return logs, err
}

// FindRequest finds the request with a key among those that changed a game. It is an update on purpose. With synchronous replication,
// a commit whose client disconnected is visible before the standby has it.
// So a retried request makes a small write, whose commit waits for the standby, before we acknowledge the original.
func (s *Store) FindRequest(ctx context.Context, gameID, key uuid.UUID) (play.StoredRequest, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[play.StoredRequest],
		`update events set fingerprint = fingerprint where game_id = $1 and request_key = $2 returning fingerprint, version`, gameID, key)
}
