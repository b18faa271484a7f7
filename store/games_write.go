package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/play"
)

// These go round a statement that writes games from w and returns those it wrote. The parameters are those of writeArgs.
const (
	beforeWritten = `
		with w as (
			select * from unnest($1::uuid[], $2::integer[], $3::integer[], $4::bigint[], $5::text[], $6::uuid[], $7::text[], $8::bytea[],
				$9::timestamptz[], $10::text[], $11::timestamptz[], $12::timestamptz[])
			with ordinality w (id, was, version, stamp, status, mover_id, player_ids, state, clock_since, listing, look_by, at, n)
		), `
	afterWritten = `, logged as (
			insert into events (game_id, at, version, request_key, fingerprint, payload)
			select id, at, e.version, request_key, fingerprint, payload from written
			join unnest($13::integer[], $14::integer[], $15::uuid[], $16::bigint[], $17::json[]) e (n, version, request_key, fingerprint, payload) using (n)
		), told as (
			insert into outbox (game_id, at, version, player_id, kind, due_at)
			select id, at, version, player, kind, due_at from written
			join unnest($18::integer[], $19::uuid[], $20::text[], $21::timestamptz[], $22::boolean[]) t (n, player, kind, due_at, reaches_all) using (n)
			where reaches_all or (select true from push_subscriptions where player_id = player limit 1)
		)
		select n from written`
)

const insertGame = beforeWritten + `opened as (
		insert into series (id, created_at) select $23, at from w where $24::smallint = 1
	), inserted as (
		insert into games (id, version, status, mover_id, player_ids, state, clock_since, listing, due_at,
			series_id, series_game, join_code, rematch_of, secret, challenge_id, ruleset, variant)
		select id, version, status, mover_id, player_ids::uuid[], state, clock_since, listing, look_by, $23, $24, $25, $26, $27, $28, $29, $30 from w
	), written as (select * from w)` + afterWritten

// The array leaves the planner no join but a lookup for each game.
const updateGames = beforeWritten + `written as (
		update games g set (version, status, mover_id, player_ids, state, clock_since, listing) =
				(w.version, w.status, w.mover_id, w.player_ids::uuid[], w.state, w.clock_since, w.listing),
			due_at = case when look_by is not null then least(due_at, look_by) end
		from w where g.id = any(array[w.id]) and g.version = w.was and w.stamp in (0, ` + currentStamp + `)
		returning w.n, w.id, w.at, w.version
	)` + afterWritten

// InsertGame stores a new game with its first events, and its series if it is the first of one.
func (s *Store) InsertGame(ctx context.Context, w play.Write, joinCode string) error {
	g := &w.Game
	args, err := writeArgs([]play.Write{w})
	if err != nil {
		return err
	}
	s.announce(ctx, append(g.Players(), g.ID))
	return s.exec(ctx, insertGame, append(args, orNull(g.SeriesID), orNull(g.SeriesGame), orNull(joinCode), orNull(g.RematchOf),
		g.Secret.Bytes(), orNull(g.ChallengeID), g.Rules.Ruleset.ID, g.Rules.Variant.ID)...)
}

// SaveGame stores a change, on condition that the game has not moved since it was read.
// Outside a transaction it shares a statement with the other changes that are waiting.
func (s *Store) SaveGame(ctx context.Context, w play.Write) (err error) {
	var written bool
	if Tx(ctx) == nil {
		written, err = s.moves.do(ctx, w)
	}
	// If the batch was refused for one of its changes, each finds out alone whether it is that one.
	if Tx(ctx) != nil || rolledBack(err) {
		var alone []bool
		alone, err = s.saveGames(ctx, &pgx.Batch{}, []play.Write{w})
		written = err == nil && alone[0]
	}
	if violates(err, "events_by_request") || err == nil && !written {
		return play.ErrConflict
	}
	return err
}

// saveTogether does not wait long for a game that a transaction holds, since all other moves would wait too.
func (s *Store) saveTogether(ctx context.Context, writes []play.Write) ([]bool, error) {
	batch := &pgx.Batch{}
	batch.Queue(`select set_config('lock_timeout', '50ms', true)`)
	return s.saveGames(ctx, batch, writes)
}

func (s *Store) saveGames(ctx context.Context, batch *pgx.Batch, writes []play.Write) ([]bool, error) {
	args, err := writeArgs(writes)
	if err != nil {
		return nil, err
	}
	written, topics := make([]bool, len(writes)), []uuid.UUID(nil)
	batch.Queue(updateGames, args...).Query(func(rows pgx.Rows) error {
		var n int
		_, err := pgx.ForEachRow(rows, []any{&n}, func() error {
			g := &writes[n-1].Game
			written[n-1], topics = true, append(append(topics, g.ID), g.Players()...)
			return nil
		})
		return err
	})
	err = s.send(ctx, batch)
	s.announce(ctx, topics)
	return written, err
}
