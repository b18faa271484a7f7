package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
	"valyum/domain/play"
)

// These go round a statement that writes games from w and returns those it wrote. The parameters are those of writeArgs.
// Unnesting in the select list spares PostgreSQL a temporary store for each array.
const (
	beforeWritten = `
		with w as (
			select unnest($1::uuid[]) id, unnest($2::integer[]) was, unnest($3::integer[]) as version, unnest($4::bigint[]) stamp,
				unnest($5::text[]) status, unnest($6::uuid[]) mover_id, unnest($7::text[]) player_ids, unnest($8::bytea[]) state,
				unnest($9::timestamptz[]) clock_since, unnest($10::text[]) listing, unnest($11::timestamptz[]) look_by, unnest($12::timestamptz[]) as at,
				generate_series(1, cardinality($1)) n
		), `
	afterWritten = `, logged as (
			insert into events (game_id, at, version, request_key, fingerprint, payload)
			select ($1)[n], ($12)[n], version, request_key, fingerprint, payload from (
				select unnest($13::integer[]) n, unnest($14::integer[]) as version, unnest($15::uuid[]) request_key,
					unnest($16::bigint[]) fingerprint, unnest($17::json[]) payload) e
			where n = any(array(select n from written))
		), told as (
			insert into outbox (game_id, at, version, player_id, kind, due_at)
			select ($1)[n], ($12)[n], ($3)[n], player, kind, due_at from (
				select unnest($18::integer[]) n, unnest($19::uuid[]) player, unnest($20::text[]) kind,
					unnest($21::timestamptz[]) due_at, unnest($22::boolean[]) reaches_all) t
			where n = any(array(select n from written)) and (reaches_all or (select true from push_subscriptions where player_id = player limit 1))
		)
		select array(select n from written)`
)

const insertGame = beforeWritten + `opened as (
		insert into series (id, created_at) select $23, at from w where $24::smallint = 1
	), inserted as (
		insert into games (id, version, status, mover_id, player_ids, state, clock_since, listing, due_at,
			series_id, series_game, join_code, rematch_of, secret, challenge_id, ruleset, variant)
		select id, version, status, mover_id, player_ids::uuid[], state, clock_since, listing, look_by, $23, $24, $25, $26, $27, $28, $29, $30 from w
	), written as (select * from w)` + afterWritten

// The array leaves the planner no join but a lookup for each game. $23 is a lock timeout, or empty.
const updateGames = beforeWritten + `written as (
		update games g set (version, status, mover_id, player_ids, state, clock_since, listing) =
				(w.version, w.status, w.mover_id, w.player_ids::uuid[], w.state, w.clock_since, w.listing),
			due_at = case when look_by is not null then least(due_at, look_by) end
		from w where g.id = any(array[w.id]) and g.version = w.was and w.stamp in (0, ` + currentCacheEpoch + `)
			and (select case when $23 = '' then true else set_config('lock_timeout', $23, true) <> '' end)
		returning w.n
	)` + afterWritten

// InsertGame stores a new game with its first events, and its series if it is the first of one.
func (s *Store) InsertGame(ctx context.Context, w play.Write, joinCode string) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	g := &w.Game
	args, err := writeArgs([]play.Write{w})
	if err != nil {
		return err
	}
	batch := &pgx.Batch{}
	batch.Queue(insertGame, append(args, orNull(g.SeriesID), orNull(g.SeriesGame), orNull(joinCode), orNull(g.RematchOf),
		g.Secret.Bytes(), orNull(g.ChallengeID), g.Rules.Ruleset.ID, g.Rules.Variant.ID)...)
	s.queueMembers(ctx, batch, g)
	s.publish(ctx, topicsOf(g))
	return s.sendBatch(ctx, batch)
}

// SaveGame stores a change and the game's members, in the caller's transaction, unless the game has moved since it was read.
func (s *Store) SaveGame(ctx context.Context, w play.Write) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	// The members must wait for the game's lock: touching them after a conflict can deadlock.
	if err := s.SaveMove(ctx, w); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	s.queueMembers(ctx, batch, &w.Game)
	return s.sendBatch(ctx, batch)
}

// SaveMove is SaveGame for a change that leaves the members alone. It needs no transaction, and shares a statement with other moves.
func (s *Store) SaveMove(ctx context.Context, w play.Write) error {
	if Tx(ctx) == nil {
		// If the batch is refused for one of its moves, each finds out alone whether it is that one.
		if written, err := s.moveWrites.do(ctx, w); !rolledBack(err) {
			return conflictUnless(written, err)
		}
	}
	written, err := s.saveMoves(ctx, []play.Write{w}, "")
	return conflictUnless(err == nil && written[0], err)
}

// saveBatch does not wait long for a game that a transaction holds, since all other moves would wait too.
func (s *Store) saveBatch(ctx context.Context, writes []play.Write) ([]bool, error) {
	return s.saveMoves(ctx, writes, "50ms")
}

func (s *Store) saveMoves(ctx context.Context, writes []play.Write, lockTimeout string) ([]bool, error) {
	args, err := writeArgs(writes)
	if err != nil {
		return nil, err
	}
	positions, err := queryOne(ctx, s, pgx.RowTo[[]int32], updateGames, append(args, lockTimeout)...)
	written, topics := make([]bool, len(writes)), make([]uuid.UUID, 0, 3*len(writes))
	for _, n := range positions {
		written[n-1], topics = true, append(topics, topicsOf(&writes[n-1].Game)...)
	}
	s.publish(ctx, topics)
	return written, err
}

func topicsOf(g *game.Game) []uuid.UUID { return append(g.Players(), g.ID) }

func conflictUnless(written bool, err error) error {
	if violates(err, "events_by_request") || err == nil && !written {
		return play.ErrConflict
	}
	return err
}
