package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/once"
	"valyum/domain/play"
	"valyum/store/codec"
)

const selectTables = `
	select g.state, g.secret, coalesce(g.join_code, ''),
		(select json_object_agg(p.id, json_build_object('Name', p.name, 'Username', p.username))
		 from players p where p.id = any(g.player_ids)),
		case when g.status = 'finished' then (
			select json_agg(json_build_object('Player', r.player_id, 'OfSeries', r.subject = 'series', 'Voided', r.voided,
				'PersonalBest', r.personal_best, 'PreviousBest', r.previous_best))
			from results r where r.game_id = g.id) end
	from games g `

func scanTable(row pgx.CollectableRow) (t play.Table, err error) {
	var state, secret []byte
	if err := row.Scan(&state, &secret, &t.JoinCode, &t.People, &t.Verdicts); err != nil {
		return t, err
	}
	if t.Game, err = codec.DecodeGame(state); err != nil {
		return t, fmt.Errorf("reading a stored game: %w", err)
	}
	t.Secret = dice.SecretOf([32]byte(secret))
	return t, nil
}

// Table returns a game.
func (s *Store) Table(ctx context.Context, id uuid.UUID) (play.Table, error) {
	return one(ctx, s, scanTable, selectTables+`where g.id = $1`, id)
}

// TableByJoinCode returns the game that has a join code.
func (s *Store) TableByJoinCode(ctx context.Context, code string) (play.Table, error) {
	return one(ctx, s, scanTable, selectTables+`where g.join_code = $1`, code)
}

// SeriesTables returns the games of some series.
func (s *Store) SeriesTables(ctx context.Context, ids ...uuid.UUID) ([]play.Table, error) {
	return all(ctx, s, scanTable, selectTables+`where g.series_id = any($1) order by g.series_id, g.series_game`, ids)
}

// Tables lists a player's games, newest first.
func (s *Store) Tables(ctx context.Context, f play.Filter) ([]play.Table, error) {
	where := `m.player_id = $1 and m.game_id < $2 and ($3 = '' or g.status = $3)`
	if f.Ongoing || f.MyTurn || f.Status == game.Waiting || f.Status == game.Active {
		where += ` and m.ongoing`
	}
	if f.MyTurn {
		where += ` and g.mover_id = $1`
	}
	if f.SeriesOpener {
		where += ` and g.series_game = 1`
	}
	return all(ctx, s, scanTable,
		selectTables+`join game_members m on m.game_id = g.id where `+where+` order by m.game_id desc limit $4`,
		f.Player, cmp.Or(f.Before, uuid.Max), f.Status, f.Limit)
}

// appendEvents follows a CTE named written, and adds nothing unless that wrote the game.
// Its parameters come first: the events, their time, the version before them, and the request that caused them.
const appendEvents = `
	insert into events (game_id, version, at, payload, request_key, fingerprint)
	select written.id, $3 + e.n, $2, e.payload, case when e.n = 1 then $4::uuid end, case when e.n = 1 then $5::bigint end
	from written, unnest($1::json[]) with ordinality e (payload, n)`

// InsertGame stores a new game with its first events, and its series if it is the first of one.
func (s *Store) InsertGame(ctx context.Context, c *game.Change, joinCode string) error {
	g := &c.Game
	_, err := s.writeGame(ctx, c, once.Request{}, `
		with opened as (
			insert into series (id, created_at) select $11, $2 where $12::smallint = 1
		), written as (
			insert into games (id, status, mover_id, player_ids, state, version, series_id, series_game, join_code, secret)
			values ($6, $7, $8, $9, $10, $3::integer + cardinality($1::json[]), $11, $12, $13, $14) returning id
		)`, orNull(g.SeriesID), orNull(g.SeriesGame), orNull(joinCode), g.Secret.Bytes())
	return err
}

// SaveGame stores a change, on condition that the game has not moved since it was read.
func (s *Store) SaveGame(ctx context.Context, c *game.Change, r once.Request) error {
	written, err := s.writeGame(ctx, c, r, `
		with written as (
			update games set (status, mover_id, player_ids, state, version) = ($7, $8, $9, $10, version + cardinality($1::json[]))
			where id = $6 and version = $3::integer returning id
		)`)
	if violates(err, "events_by_request") || err == nil && !written {
		return play.ErrConflict
	}
	return err
}

func (s *Store) writeGame(ctx context.Context, c *game.Change, r once.Request, sql string, more ...any) (written bool, err error) {
	g, first := &c.Game, c.Events[0]
	state, err := codec.EncodeGame(g)
	if err != nil {
		return false, err
	}
	payloads := make([][]byte, len(c.Events))
	for i, e := range c.Events {
		if payloads[i], err = codec.EncodeEvent(e); err != nil {
			return false, err
		}
	}
	var fingerprint *int64
	if r.Keyed() {
		fingerprint = &r.Fingerprint
	}
	args := []any{payloads, first.At, first.Version - 1, orNull(r.Key), fingerprint, g.ID, g.Status, orNull(g.Mover()), g.Players(), state}
	tag, err := s.db(ctx).Exec(ctx, sql+appendEvents, append(args, more...)...)
	return tag.RowsAffected() > 0, translate(err)
}

// SaveMembers updates the index of who belongs to a game.
func (s *Store) SaveMembers(ctx context.Context, g *game.Game) error {
	return s.exec(ctx, `
		with gone as (delete from game_members where game_id = $1 and player_id <> all($2))
		insert into game_members as m (game_id, player_id, ongoing) select $1, unnest($2::uuid[]), $3
		on conflict (game_id, player_id) do update set ongoing = $3 where m.ongoing <> $3`,
		g.ID, g.Members(), !g.Over())
}
