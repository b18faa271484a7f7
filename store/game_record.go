package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/dice"
	"valyum/domain/play"
	"valyum/store/codec"
)

// currentCacheEpoch changes with any name, vacation, outage, closing time or audience, and when PostgreSQL restarts or fails over.
// Triggers keep it in the one row of the table surroundings.
const currentCacheEpoch = `(select changed_by + extract(epoch from pg_postmaster_start_time())::bigint from surroundings)`

// The parts of a play.GameRecord, for a game g. Each is looked up only for a game that can have it.
const (
	isOver = `g.status in ('finished', 'cancelled')`

	profilesOfGame = `(
		select json_agg(json_build_object('id', p.id, 'name', p.name, 'username', p.username, 'deleted', p.deleted,
			'vacation_until', case when not ` + isOver + ` then (select max(ends_at) from vacations where player_id = p.id) end))
		from players p where p.id = any(g.player_ids))`

	rankingOutcomesOfGame = `case when g.status = 'finished' then (
		select json_agg(json_build_object('player', r.player_id, 'of_series', r.subject = 'series', 'voided', r.voided,
			'personal_best', r.personal_best, 'previous_best', r.previous_best))
		from results r where r.game_id = g.id) end`

	rematchOfGame = `case when ` + isOver + ` then (select id from games where rematch_of = g.id and status <> 'cancelled') end`

	pausesOfGame = `case when g.clock_since is not null then (
		select json_agg(json_build_object('player', player_id, 'from', starts_at, 'until', ends_at)) from (
			select player_id, starts_at, ends_at from vacations where player_id = any(g.player_ids) and ends_at > g.clock_since
			union all select null, starts_at, ends_at from outages where ends_at > g.clock_since) pauses) end`

	secretInUse = `g.challenge_id is not null and not (select closed from challenges where id = g.challenge_id)`

	audienceOfGame = `case when g.season_id is not null then (select audience from fixtures where id = coalesce(g.series_id, g.id)) end`

	otherGamesOfSeries = `case when g.series_id is not null then
		array(select state from games where series_id = g.series_id and id <> g.id order by series_game) end`

	playersYetToSeeGame = `case when ` + isOver + ` then array(select player_id from game_members where game_id = g.id and unseen) end`
)

const selectGames = `
	select g.state, g.secret, coalesce(g.join_code, ''), g.reminded_of, g.handovers,
		` + profilesOfGame + `,
		` + rankingOutcomesOfGame + `,
		` + rematchOfGame + `,
		` + pausesOfGame + `,
		` + secretInUse + `,
		coalesce(` + audienceOfGame + `, ''),
		` + otherGamesOfSeries + `,
		` + playersYetToSeeGame + `,
		` + currentCacheEpoch + `
	from games g `

// queryGames reads the games g that the rest of a statement selects.
func (s *Store) queryGames(ctx context.Context, rest string, args ...any) ([]play.GameRecord, error) {
	records, err := queryAll(ctx, s, scanGame, selectGames+rest, args...)
	if err != nil {
		return nil, err
	}
	return records, s.addRareParts(ctx, records)
}

func (s *Store) queryGame(ctx context.Context, rest string, args ...any) (play.GameRecord, error) {
	record, err := queryOne(ctx, s, scanGame, selectGames+rest, args...)
	if err != nil {
		return record, err
	}
	records := []play.GameRecord{record}
	err = s.addRareParts(ctx, records)
	return records[0], err
}

func scanGame(row pgx.CollectableRow) (record play.GameRecord, err error) {
	var state, secret []byte
	var otherStates [][]byte
	var profiles []profileJSON
	var outcomes []rankingOutcomeJSON
	var pauses []pauseJSON
	err = row.Scan(&state, &secret, &record.JoinCode, (*zeronull.Timestamptz)(&record.RemindedTurnStart), &record.Handovers,
		&profiles, &outcomes, &record.RematchID, &pauses, &record.SecretInUse,
		&record.Audience, &otherStates, &record.UnseenBy, &record.CacheEpoch)
	if err != nil {
		return record, err
	}
	record.Profiles = profilesByID(profiles)
	record.RankingOutcomes = decodeAll(outcomes, rankingOutcomeJSON.decode)
	record.Pauses = decodeAll(pauses, pauseJSON.decode)
	for _, otherState := range otherStates {
		other, err := codec.DecodeGame(otherState)
		if err != nil {
			return record, fmt.Errorf("reading a stored game of the series: %w", err)
		}
		record.OtherGames = append(record.OtherGames, other)
	}
	if record.Game, err = codec.DecodeGame(state); err != nil {
		return record, fmt.Errorf("reading a stored game: %w", err)
	}
	record.Secret = dice.SecretOf([32]byte(secret))
	return record, nil
}
