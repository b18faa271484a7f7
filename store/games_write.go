package store

import (
	"context"
	"maps"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
	"valyum/domain/play"
)

// selectWrites has one row for each game to write. Calling unnest in the select list, rather than in the from clause,
// spares PostgreSQL a temporary store for each array.
const selectWrites = `
	select generate_series(1, cardinality(@game_ids::uuid[])) as position,
		unnest(@game_ids::uuid[]) as id,
		unnest(@old_versions::integer[]) as old_version,
		unnest(@new_versions::integer[]) as version,
		unnest(@handovers::integer[]) as handovers,
		unnest(@cache_epochs::bigint[]) as cache_epoch,
		unnest(@statuses::text[]) as status,
		unnest(@mover_ids::uuid[]) as mover_id,
		unnest(@player_ids::text[]) as player_ids,
		unnest(@states::bytea[]) as state,
		unnest(@clock_since::timestamptz[]) as clock_since,
		unnest(@listings::text[]) as listing,
		unnest(@sweep_by::timestamptz[]) as sweep_by,
		unnest(@times::timestamptz[]) as at`

// insertEventsAndNotices ends both statements below. For the games in "written", it appends the events,
// and puts the notices that some channel can carry in the outbox. It returns the positions of those games.
const insertEventsAndNotices = `
	new_events as (
		insert into events (game_id, at, version, request_key, fingerprint, payload)
		select (@game_ids)[position], (@times)[position], version, request_key, fingerprint, payload
		from (
			select unnest(@event_positions::integer[]) as position,
				unnest(@event_versions::integer[]) as version,
				unnest(@event_request_keys::uuid[]) as request_key,
				unnest(@event_fingerprints::bigint[]) as fingerprint,
				unnest(@event_payloads::json[]) as payload
		) event
		where position = any(array(select position from written))
	), new_notices as (
		insert into outbox (game_id, at, version, player_id, kind, due_at)
		select (@game_ids)[position], (@times)[position], (@new_versions)[position], player, kind, due_at
		from (
			select unnest(@notice_positions::integer[]) as position,
				unnest(@notice_player_ids::uuid[]) as player,
				unnest(@notice_kinds::text[]) as kind,
				unnest(@notice_due_at::timestamptz[]) as due_at,
				unnest(@notice_via_webhooks::boolean[]) as via_webhooks,
				unnest(@notice_via_mail::boolean[]) as via_mail
		) notice
		where position = any(array(select position from written))
			and (via_webhooks or (select true from push_subscriptions where player_id = player limit 1)
				or via_mail and (select email is not null from players where id = player))
	)
	select array(select position from written)`

// updateGames is the move statement. It uses optimistic locking: a game is written only if it is still at the version
// that was read and, if it came from the cache, the cache's epoch still holds.
// "= any(array[w.id])", unlike "= w.id", rules out a hash or merge join, so each game is an index lookup.
const updateGames = `
	with w as (` + selectWrites + `
	), written as (
		update games g
		set (version, status, mover_id, player_ids, state, clock_since, listing) =
				(w.version, w.status, w.mover_id, w.player_ids::uuid[], w.state, w.clock_since, w.listing),
			due_at = case when w.sweep_by is not null then least(g.due_at, w.sweep_by) end
		from w
		where g.id = any(array[w.id])
			and g.version = w.old_version
			and g.handovers = w.handovers
			and w.cache_epoch in (0, ` + currentCacheEpoch + `)
		returning w.position
	),` + insertEventsAndNotices

const insertGame = `
	with written as (` + selectWrites + `
	), new_series as (
		insert into series (id, created_at) select @series_id, at from written where @series_game::smallint = 1
	), new_game as (
		insert into games (id, version, status, mover_id, player_ids, state, clock_since, listing, due_at,
			series_id, series_game, join_code, rematch_of, secret, challenge_id, season_id, ruleset, variant, quick_turn_seconds)
		select id, version, status, mover_id, player_ids::uuid[], state, clock_since, listing, sweep_by,
			@series_id, @series_game, @join_code, @rematch_of, @secret, @challenge_id, @season_id, @ruleset, @variant,
			case when listing = 'quick' then @turn_seconds::integer end
		from written
	),` + insertEventsAndNotices

// groupCommitSettings has a short lock timeout, so that one locked game cannot hold up the other moves in its group.
const groupCommitSettings = forceGenericPlan + `, set_config('lock_timeout', '50ms', true)`

// InsertGame stores a new game with its first events, and its series if it is the first of one.
func (s *Store) InsertGame(ctx context.Context, w play.Write, joinCode string) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	encoded, err := encodeWrite(w)
	if err != nil {
		return err
	}
	g := &w.Game
	args := writeArgs([]encodedWrite{encoded})
	maps.Copy(args, namedArgs{
		"series_id":    orNull(g.SeriesID),
		"series_game":  orNull(g.SeriesGame),
		"join_code":    orNull(joinCode),
		"rematch_of":   orNull(g.RematchOf),
		"secret":       g.Secret.Bytes(),
		"challenge_id": orNull(g.ChallengeID),
		"season_id":    orNull(g.SeasonID),
		"ruleset":      g.Rules.Ruleset.ID,
		"variant":      g.Rules.Variant.ID,
		"turn_seconds": int(g.TurnTime.Seconds()),
	})
	batch := &pgx.Batch{}
	queueWithGenericPlan(ctx, batch, insertGame, args)
	s.queueMembers(ctx, batch, w)
	s.publish(ctx, topicsOf(g))
	return s.sendBatch(ctx, batch)
}

// SaveGame stores a change and the game's members, unless the game has changed since it was read.
func (s *Store) SaveGame(ctx context.Context, w play.Write) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	// The game's row is locked first. Updating its members after a conflict could deadlock.
	if err := s.SaveMove(ctx, w); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	s.queueMembers(ctx, batch, w)
	return s.sendBatch(ctx, batch)
}

// SaveMove is SaveGame for a change that leaves the members as they are. It needs no transaction.
// Outside one it uses group commit: concurrent moves share one statement.
func (s *Store) SaveMove(ctx context.Context, w play.Write) error {
	encoded, err := encodeWrite(w)
	if err != nil {
		return err
	}
	if Tx(ctx) != nil {
		return s.saveAlone(ctx, encoded)
	}
	written, err := s.moveWrites.do(ctx, encoded)
	if rolledBack(err) { // one move failed the whole group, and it may not be this one
		return s.saveAlone(ctx, encoded)
	}
	return conflictUnless(written, err)
}

func (s *Store) saveAlone(ctx context.Context, w encodedWrite) error {
	written, err := s.saveMoves(ctx, forceGenericPlan, []encodedWrite{w})
	return conflictUnless(err == nil && written[0], err)
}

func (s *Store) saveGroup(ctx context.Context, writes []encodedWrite) ([]bool, error) {
	return s.saveMoves(ctx, groupCommitSettings, writes)
}

// saveMoves runs the move statement under some settings, and reports which games were written.
func (s *Store) saveMoves(ctx context.Context, settings string, writes []encodedWrite) ([]bool, error) {
	var positions []int32
	batch := &pgx.Batch{}
	batch.Queue(settings)
	batch.Queue(updateGames, writeArgs(writes)).QueryRow(func(row pgx.Row) error { return row.Scan(&positions) })
	queueResetPlanner(ctx, batch)
	if err := s.sendBatch(ctx, batch); err != nil {
		return nil, err
	}
	written := make([]bool, len(writes))
	var topics []uuid.UUID
	for _, position := range positions {
		written[position-1] = true
		topics = append(topics, topicsOf(&writes[position-1].Game)...)
	}
	s.publish(ctx, topics)
	return written, nil
}

func topicsOf(g *game.Game) []uuid.UUID { return append(g.Players(), g.ID) }

func conflictUnless(written bool, err error) error {
	if violates(err, "events_by_request") || err == nil && !written {
		return play.ErrConflict
	}
	return err
}
