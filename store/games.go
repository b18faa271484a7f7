package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// currentStamp changes with any name, vacation or outage, and when PostgreSQL restarts or fails over.
const currentStamp = `(select changed_by + extract(epoch from pg_postmaster_start_time())::bigint from surroundings)`

const selectTables = `
	select g.state, g.secret, coalesce(g.join_code, ''),
		(select json_object_agg(p.id, json_build_object('Name', p.name, 'Username', p.username, 'Deleted', p.deleted))
		 from players p where p.id = any(g.player_ids)),
		case when g.status = 'finished' then (
			select json_agg(json_build_object('Player', r.player_id, 'OfSeries', r.subject = 'series', 'Voided', r.voided,
				'PersonalBest', r.personal_best, 'PreviousBest', r.previous_best))
			from results r where r.game_id = g.id) end,
		case when g.status in ('finished', 'cancelled') then (select id from games where rematch_of = g.id and status <> 'cancelled') end,
		case when g.clock_since is not null then (
			select json_agg(json_build_object('Player', player_id, 'From', starts_at, 'Until', ends_at)) from (
				select player_id, starts_at, ends_at from vacations where player_id = any(g.player_ids) and ends_at > g.clock_since
				union all select null, starts_at, ends_at from outages where ends_at > g.clock_since) pauses) end,
		g.reminded_of,
		g.challenge_id is not null and not (select closed from challenges where id = g.challenge_id),
		` + currentStamp + `
	from games g `

func scanTable(row pgx.CollectableRow) (t play.Table, err error) {
	var state, secret []byte
	if err := row.Scan(&state, &secret, &t.JoinCode, &t.People, &t.Verdicts, &t.RematchID, &t.Pauses, (*zeronull.Timestamptz)(&t.RemindedOf), &t.SecretInUse, &t.Stamp); err != nil {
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
	if f.Ongoing || f.MyTurn || f.Invited || f.Status == game.Waiting || f.Status == game.Active {
		where += ` and m.ongoing`
	}
	if f.Invited {
		where += ` and m.invited`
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

// Glances returns a player's unfinished games, and the others named.
func (s *Store) Glances(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]play.Glance, error) {
	return all(ctx, s, pgx.RowToStructByPos[play.Glance], `
		select g.id, g.version, g.status, coalesce(g.mover_id = $1, false), coalesce(m.invited, false), coalesce(m.ongoing, false)
		from games g left join lateral (select * from game_members where game_id = g.id and player_id = $1 limit 1) m on true
		where g.id = any(array(select game_id from game_members where player_id = $1 and ongoing) || $2::uuid[])
		order by g.id`, player, also)
}

// CountUnfinished counts the games that a player has taken on and that are not over.
func (s *Store) CountUnfinished(ctx context.Context, player uuid.UUID) (int, error) {
	return one(ctx, s, pgx.RowTo[int], `select count(*) from game_members where player_id = $1 and ongoing and counted`, player)
}
