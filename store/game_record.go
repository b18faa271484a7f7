package store

import (
	"fmt"
	"time"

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
		select json_object_agg(p.id, json_build_object('Name', p.name, 'Username', p.username, 'Deleted', p.deleted,
			'VacationUntil', case when not ` + isOver + ` then (select max(ends_at) from vacations where player_id = p.id) end))
		from players p where p.id = any(g.player_ids))`

	rankingOutcomesOfGame = `case when g.status = 'finished' then (
		select json_agg(json_build_object('Player', r.player_id, 'OfSeries', r.subject = 'series', 'Voided', r.voided,
			'PersonalBest', r.personal_best, 'PreviousBest', r.previous_best))
		from results r where r.game_id = g.id) end`

	rematchOfGame = `case when ` + isOver + ` then (select id from games where rematch_of = g.id and status <> 'cancelled') end`

	pausesOfGame = `case when g.clock_since is not null then (
		select json_agg(json_build_object('Player', player_id, 'From', starts_at, 'Until', ends_at)) from (
			select player_id, starts_at, ends_at from vacations where player_id = any(g.player_ids) and ends_at > g.clock_since
			union all select null, starts_at, ends_at from outages where ends_at > g.clock_since) pauses) end`

	secretInUse = `g.challenge_id is not null and not (select closed from challenges where id = g.challenge_id)`

	// A table has the id of its challenge, of its game, or of the first game of its series.
	isTableOfGame = `coalesce(t.game_id, t.challenge_id) =
		coalesce(g.challenge_id, (select game_id from fixtures where id = coalesce(g.series_id, g.id)))`

	closingTimeOfGame = `case
		when g.challenge_id is not null then (select closes_at from challenges where id = g.challenge_id)
		when g.season_id is not null then (
			select (select closes_at from rounds where (season_id, number) = (t.season_id, t.round))
			from league_tables t where ` + isTableOfGame + ` and t.running limit 1) end`

	// A game's seats are in the order of its table's. An entry has one of the many seats of a challenge's table.
	rosterNamesOfGame = `case
		when g.challenge_id is not null then array(select name from league_members where player_id = g.player_ids[1] and league_id = l.id)
		else array(
			select (select name from league_members where id = (seat->>'member')::uuid)
			from json_array_elements(t.seats) with ordinality as listed (seat, position) order by position) end`

	// leagueFields are those of a play.LeagueContext, for a league l, its season s and a table t.
	leagueFields = `'ID', l.id, 'Name', l.name, 'SeasonName', s.name, 'Round', t.round, 'Table', t.label`

	leagueOfGame = `case when g.season_id is not null then (
		select json_build_object(` + leagueFields + `, 'RosterNames', ` + rosterNamesOfGame + `)
		from seasons s join leagues l on l.id = s.league_id
			left join lateral (select * from league_tables t where ` + isTableOfGame + ` limit 1) t on true
		where s.id = g.season_id) else '{}' end`

	audienceOfGame = `case when g.season_id is not null then (select audience from fixtures where id = coalesce(g.series_id, g.id)) end`

	otherGamesOfSeries = `case when g.series_id is not null then
		array(select state from games where series_id = g.series_id and id <> g.id order by series_game) end`

	// The events of one change have the same time, so this reads a few rather than the whole log.
	lastEventsOfGame = `case when ` + isOver + ` then array(
		select payload from events
		where game_id = g.id and payload->>'type' not in ('rolled', 'scored') and version > coalesce((
			select version from events
			where game_id = g.id and at <> (select at from events where (game_id, version) = (g.id, g.version))
			order by version desc limit 1), 0)
		order by version) end`

	playersYetToSeeGame = `case when ` + isOver + ` then array(select player_id from game_members where game_id = g.id and unseen) end`
)

const selectGames = `
	select g.state, g.secret, coalesce(g.join_code, ''), g.reminded_of,
		` + profilesOfGame + `,
		` + rankingOutcomesOfGame + `,
		` + rematchOfGame + `,
		` + pausesOfGame + `,
		` + secretInUse + `,
		` + closingTimeOfGame + `,
		` + leagueOfGame + `,
		coalesce(` + audienceOfGame + `, ''),
		` + otherGamesOfSeries + `,
		` + lastEventsOfGame + `,
		` + playersYetToSeeGame + `,
		` + currentCacheEpoch + `
	from games g `

func scanGame(row pgx.CollectableRow) (record play.GameRecord, err error) {
	var state, secret []byte
	var otherStates, lastPayloads [][]byte
	err = row.Scan(&state, &secret, &record.JoinCode, (*zeronull.Timestamptz)(&record.RemindedTurnStart),
		&record.Profiles, &record.RankingOutcomes, &record.RematchID, &record.Pauses, &record.SecretInUse,
		(*zeronull.Timestamptz)(&record.ClosesAt), &record.League, &record.Audience,
		&otherStates, &lastPayloads, &record.UnseenBy, &record.CacheEpoch)
	if err != nil {
		return record, err
	}
	if err := decodeGameRecord(&record, state, otherStates, lastPayloads); err != nil {
		return record, fmt.Errorf("reading a stored game: %w", err)
	}
	record.Secret = dice.SecretOf([32]byte(secret))
	return record, nil
}

func decodeGameRecord(record *play.GameRecord, state []byte, otherStates, lastPayloads [][]byte) (err error) {
	for _, otherState := range otherStates {
		other, err := codec.DecodeGame(otherState)
		if err != nil {
			return err
		}
		record.OtherGames = append(record.OtherGames, other)
	}
	for _, payload := range lastPayloads {
		event, err := codec.DecodeEvent(0, time.Time{}, payload)
		if err != nil {
			return err
		}
		record.LastEvents = append(record.LastEvents, event)
	}
	record.Game, err = codec.DecodeGame(state)
	return err
}
