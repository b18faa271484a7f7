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

// currentCacheEpoch changes with any name, vacation, outage or audience, and when PostgreSQL restarts or fails over.
// Triggers keep it in the one row of the table surroundings.
const currentCacheEpoch = `(select changed_by + extract(epoch from pg_postmaster_start_time())::bigint from surroundings)`

const selectGames = `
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
		case when g.season_id is not null then (select league_id from seasons where id = g.season_id) end,
		coalesce(case when g.season_id is not null then (select audience from fixtures where id = coalesce(g.series_id, g.id)) end, ''),
		` + currentCacheEpoch + `
	from games g `

func scanGame(row pgx.CollectableRow) (record play.GameRecord, err error) {
	var state, secret []byte
	err = row.Scan(&state, &secret, &record.JoinCode, &record.Profiles, &record.RankingOutcomes, &record.RematchID,
		&record.Pauses, (*zeronull.Timestamptz)(&record.RemindedTurnStart), &record.SecretInUse,
		&record.LeagueID, &record.Audience, &record.CacheEpoch)
	if err != nil {
		return record, err
	}
	if record.Game, err = codec.DecodeGame(state); err != nil {
		return record, fmt.Errorf("reading a stored game: %w", err)
	}
	record.Secret = dice.SecretOf([32]byte(secret))
	return record, nil
}

// Game returns a game.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (play.GameRecord, error) {
	return queryOne(ctx, s, scanGame, selectGames+`where g.id = $1`, id)
}

// GameByJoinCode returns the game that has a join code.
func (s *Store) GameByJoinCode(ctx context.Context, code string) (play.GameRecord, error) {
	return queryOne(ctx, s, scanGame, selectGames+`where g.join_code = $1`, code)
}

// SeriesGames returns the games of some series.
func (s *Store) SeriesGames(ctx context.Context, ids ...uuid.UUID) ([]play.GameRecord, error) {
	return queryAll(ctx, s, scanGame, selectGames+`where g.series_id = any($1) order by g.series_id, g.series_game`, ids)
}

// ListGames lists a player's games, newest first.
func (s *Store) ListGames(ctx context.Context, f play.Filter) ([]play.GameRecord, error) {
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
	if f.FirstOfSeries {
		where += ` and g.series_game = 1`
	}
	return queryAll(ctx, s, scanGame,
		selectGames+`join game_members m on m.game_id = g.id where `+where+` order by m.game_id desc limit $4`,
		f.Player, cmp.Or(f.Before, uuid.Max), f.Status, f.Limit)
}

// GameSummaries returns a player's unfinished games, and those in "also".
func (s *Store) GameSummaries(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]play.GameSummary, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[play.GameSummary], `
		select g.id, g.version, g.status, coalesce(g.mover_id = $1, false), coalesce(m.invited, false), coalesce(m.ongoing, false)
		from games g left join lateral (select * from game_members where game_id = g.id and player_id = $1 limit 1) m on true
		where g.id = any(array(select game_id from game_members where player_id = $1 and ongoing) || $2::uuid[])
		order by g.id`, player, also)
}

// CountUnfinished counts a player's unfinished games, without invitations and leagues' games.
func (s *Store) CountUnfinished(ctx context.Context, player uuid.UUID) (int, error) {
	return queryOne(ctx, s, pgx.RowTo[int], `select count(*) from game_members where player_id = $1 and ongoing and counted`, player)
}
