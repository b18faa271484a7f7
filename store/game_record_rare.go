package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/play"
	"valyum/store/codec"
)

// leagueFields are those of a leagueContextJSON, for a league l, its season s and a table t.
const leagueFields = `'id', l.id, 'name', l.name, 'season_name', s.name, 'round', t.round, 'table', t.label`

// selectContexts gives the closing time and the league of some games.
// A table has the id of its challenge, of its game, or of the first game of its series. A game's seats are
// in the order of its table's, whereas an entry has one of the many seats of a challenge's table.
const selectContexts = `
	select g.id,
		case when g.challenge_id is not null then (select closes_at from challenges where id = g.challenge_id)
			when t.running then (select closes_at from rounds where (season_id, number) = (t.season_id, t.round)) end,
		coalesce((
			select json_build_object(` + leagueFields + `, 'roster_names', case
				when g.challenge_id is not null then array(select name from league_members where player_id = g.player_ids[1] and league_id = l.id)
				else array(
					select (select name from league_members where id = (seat->>'member')::uuid)
					from json_array_elements(t.seats) with ordinality as listed (seat, position) order by position) end)
			from seasons s join leagues l on l.id = s.league_id where s.id = g.season_id), '{}')
	from games g left join lateral (
		select * from league_tables where coalesce(game_id, challenge_id) =
			coalesce(g.challenge_id, (select game_id from fixtures where id = coalesce(g.series_id, g.id)))
		limit 1) t on true
	where g.id = any($1)`

// selectLastEvents gives the events of some games' last change. Those have the same time, so it need not read the whole log.
// It leaves out throws and scores, which have no type if they are stored as arrays.
const selectLastEvents = `
	select g.id, e.payload from games g, lateral (
		select payload from events
		where game_id = g.id and payload->>'type' not in ('rolled', 'scored') and version > coalesce((
			select version from events
			where game_id = g.id and at <> (select at from events where (game_id, version) = (g.id, g.version))
			order by version desc limit 1), 0)
		order by version) e
	where g.id = any($1)`

// addRareParts reads what few games have. As subqueries of selectGames, these slowed every list by a third.
// A change in between is harmless to the cache, since the records have the epoch from before it.
func (s *Store) addRareParts(ctx context.Context, records []play.GameRecord) error {
	byID := map[uuid.UUID]*play.GameRecord{}
	var withContext, withEvents []uuid.UUID
	for i := range records {
		record := &records[i]
		byID[record.ID] = record
		if record.SeasonID != uuid.Nil || record.ChallengeID != uuid.Nil {
			withContext = append(withContext, record.ID)
		}
		if record.EndNeedsEvents() {
			withEvents = append(withEvents, record.ID)
		}
	}
	if err := s.addContexts(ctx, byID, withContext); err != nil {
		return err
	}
	return s.addLastEvents(ctx, byID, withEvents)
}

func (s *Store) addContexts(ctx context.Context, byID map[uuid.UUID]*play.GameRecord, ids []uuid.UUID) error {
	if len(ids) == 0 {
		return nil
	}
	return queryEachWithGenericPlan(ctx, s, func(row pgx.CollectableRow) error {
		var id uuid.UUID
		var closesAt zeronull.Timestamptz
		var league leagueContextJSON
		if err := row.Scan(&id, &closesAt, &league); err != nil {
			return err
		}
		byID[id].ClosesAt, byID[id].League = time.Time(closesAt), league.decode()
		return nil
	}, selectContexts, ids)
}

func (s *Store) addLastEvents(ctx context.Context, byID map[uuid.UUID]*play.GameRecord, ids []uuid.UUID) error {
	if len(ids) == 0 {
		return nil
	}
	return queryEachWithGenericPlan(ctx, s, func(row pgx.CollectableRow) error {
		var id uuid.UUID
		var payload []byte
		if err := row.Scan(&id, &payload); err != nil {
			return err
		}
		event, err := codec.DecodeEvent(0, time.Time{}, payload)
		byID[id].LastEvents = append(byID[id].LastEvents, event)
		return err
	}, selectLastEvents, ids)
}
