package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/league"
	"valyum/domain/play"
)

// InsertFixture notes which round a new game or series belongs to, and who may see it.
func (s *Store) InsertFixture(ctx context.Context, leagueID uuid.UUID, round league.RoundRef, firstGame uuid.UUID, audience play.Audience) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		insert into fixtures (id, game_id, league_id, season_id, round, audience, pending)
		select coalesce(series_id, id), id, @league, @season, @round, @audience, false from games where id = @game`,
		namedArgs{"game": firstGame, "league": leagueID, "season": round.Season, "round": round.Number, "audience": audience})
}

// AudienceOf says who may see a league's series, or else its game. One that has no fixture is for the league's members.
func (s *Store) AudienceOf(ctx context.Context, match uuid.UUID) (play.Audience, error) {
	return queryOne(ctx, s, pgx.RowTo[play.Audience], `select coalesce((select audience from fixtures where id = $1), $2)`, match, play.Members)
}

// SetRoundAudience changes who may see a round's games. Those of a deleted round let go of its number, which can be used again.
func (s *Store) SetRoundAudience(ctx context.Context, leagueID uuid.UUID, round league.RoundRef, audience play.Audience, roundDeleted bool) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		update fixtures set audience = @audience, pending = pending or audience <> @audience, round = case when not @deleted then round end
		where league_id = @league and season_id = @season and round = @round`,
		namedArgs{"league": leagueID, "season": round.Season, "round": round.Number, "audience": audience, "deleted": roundDeleted})
}

// ReplaceAudience gives another audience to the games of a league that have one.
func (s *Store) ReplaceAudience(ctx context.Context, leagueID uuid.UUID, from, to play.Audience) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `update fixtures set audience = $3, pending = true where league_id = $1 and audience = $2`, leagueID, from, to)
}

// LeaguesWithPendingFixtures lists the leagues whose results have yet to follow a change of audience.
func (s *Store) LeaguesWithPendingFixtures(ctx context.Context) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `select distinct league_id from fixtures where pending`)
}

// TakePendingFixtures returns a league's oldest pending fixtures, which are then no longer so.
func (s *Store) TakePendingFixtures(ctx context.Context, leagueID uuid.UUID, limit int) ([]league.PendingFixture, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	return queryAll(ctx, s, pgx.RowToStructByPos[league.PendingFixture], `
		with taken as (
			update fixtures set pending = false
			where id = any(array(select id from fixtures where league_id = $1 and pending order by id limit $2)) and pending
			returning game_id, audience
		)
		select game_id, audience from taken order by game_id`, leagueID, limit)
}
