package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// afterWritten follows a CTE named written, and adds the events and the notices only if that wrote the game.
// The parameters are those of writeGame.
const afterWritten = `, told as (
		insert into outbox (game_id, version, at, player_id, kind, due_at)
		select written.id, $3 + cardinality($1::json[]), $2, player, $15, $16 from written, unnest($14::uuid[]) player
		where $17 or exists (select from push_subscriptions where player_id = player)
	)
	insert into events (game_id, version, at, payload, request_key, fingerprint)
	select written.id, $3 + e.n, $2, e.payload, case when e.n = 1 then $4::uuid end, case when e.n = 1 then $5::bigint end
	from written, unnest($1::json[]) with ordinality e (payload, n)`

// InsertGame stores a new game with its first events, and its series if it is the first of one.
func (s *Store) InsertGame(ctx context.Context, w play.Write, joinCode string) error {
	g := &w.Game
	_, err := s.writeGame(ctx, w, `
		with opened as (
			insert into series (id, created_at) select $18, $2 where $19::smallint = 1
		), written as (
			insert into games (id, status, mover_id, player_ids, state, clock_since, listing, due_at, version,
				series_id, series_game, join_code, rematch_of, secret, challenge_id)
			values ($6, $7, $8, $9, $10, $11, $12, $13, $3::integer + cardinality($1::json[]), $18, $19, $20, $21, $22, $23) returning id
		)`+afterWritten, orNull(g.SeriesID), orNull(g.SeriesGame), orNull(joinCode), orNull(g.RematchOf), g.Secret.Bytes(), orNull(g.ChallengeID))
	return err
}

// SaveGame stores a change, on condition that the game has not moved since it was read.
func (s *Store) SaveGame(ctx context.Context, w play.Write) error {
	written, err := s.writeGame(ctx, w, `
		with written as (
			update games set (status, mover_id, player_ids, state, clock_since, listing) = ($7, $8, $9, $10, $11, $12),
				due_at = case when $13::timestamptz is not null then least(due_at, $13) end,
				version = version + cardinality($1::json[])
			where id = $6 and version = $3::integer returning id
		)`+afterWritten)
	if violates(err, "events_by_request") || err == nil && !written {
		return play.ErrConflict
	}
	return err
}

func (s *Store) writeGame(ctx context.Context, w play.Write, sql string, more ...any) (written bool, err error) {
	g, first := &w.Game, w.Events[0]
	state, err := codec.EncodeGame(g)
	if err != nil {
		return false, err
	}
	payloads := make([][]byte, len(w.Events))
	for i, e := range w.Events {
		if payloads[i], err = codec.EncodeEvent(e); err != nil {
			return false, err
		}
	}
	var fingerprint *int64
	if w.Request.Keyed() {
		fingerprint = &w.Request.Fingerprint
	}
	args := []any{
		payloads, first.At, first.Version - 1, orNull(w.Request.Key), fingerprint, // $1 to $5: the events
		g.ID, g.Status, orNull(g.Mover()), g.Players(), state, clockSince(g), listing(g), orNull(w.LookBy), // $6 to $13: the game
		w.Notice.Players, w.Notice.Kind, orNull(w.Notice.DueAt), w.Notice.ReachesAll, // $14 to $17: the notice
	}
	if written, err = s.affects(ctx, sql, append(args, more...)...); written {
		s.announce(ctx, append(g.Players(), g.ID))
	}
	return written, err
}

func clockSince(g *game.Game) *time.Time {
	if g.TurnTime == 0 {
		return nil
	}
	return orNull(g.Turn.Since)
}

func listing(g *game.Game) *string {
	switch {
	case g.Status != game.Waiting || len(g.SeatsIn(game.Open)) == 0:
		return nil
	case g.QuickMatch:
		return new("quick")
	case g.Public:
		return new("lobby")
	}
	return nil
}

// SaveMembers updates the index of who belongs to a game, and announces the game to those who no longer do.
func (s *Store) SaveMembers(ctx context.Context, g *game.Game) error {
	gone, err := all(ctx, s, pgx.RowTo[uuid.UUID], `
		with kept as (
			insert into game_members as m (game_id, player_id, ongoing, invited, counted)
			select $1, player, $3, invited, $5 and not invited from unnest($2::uuid[]) player, coalesce(player = any($4), false) invited
			on conflict (game_id, player_id) do update set (ongoing, invited, counted) = (excluded.ongoing, excluded.invited, excluded.counted)
			where (m.ongoing, m.invited) <> (excluded.ongoing, excluded.invited)
		)
		delete from game_members where game_id = $1 and player_id <> all($2) returning player_id`,
		g.ID, g.Members(), !g.Over(), g.Invitees(), g.SeasonID == uuid.Nil)
	s.announce(ctx, gone)
	return err
}
