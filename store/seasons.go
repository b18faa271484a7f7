package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/competition"
)

const seasonColumns = `id, league_id, name, ruleset, variant, series, method, place_points, best_rounds, tie_breaks, no_shows`

func scanSeason(row pgx.CollectableRow) (s competition.Settings, err error) {
	err = row.Scan(&s.ID, &s.LeagueID, &s.Name, &s.Ruleset, &s.Variant, &s.Series,
		&s.Scoring.Method, &s.Scoring.Places, &s.Scoring.BestRounds, &s.Scoring.TieBreaks, &s.Scoring.NoShows)
	return s, err
}

// SeasonSettings returns a season's settings.
func (s *Store) SeasonSettings(ctx context.Context, id uuid.UUID) (competition.Settings, error) {
	return queryOne(ctx, s, scanSeason, `select `+seasonColumns+` from seasons where id = $1`, id)
}

// Seasons returns the settings of a league's seasons, oldest first.
func (s *Store) Seasons(ctx context.Context, leagueID uuid.UUID) ([]competition.Settings, error) {
	return queryAll(ctx, s, scanSeason, `select `+seasonColumns+` from seasons where league_id = $1 order by id`, leagueID)
}

// SaveSeasonSettings stores a new or changed season.
func (s *Store) SaveSeasonSettings(ctx context.Context, season competition.Settings) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	scoring := season.Scoring
	return s.exec(ctx, `
		insert into seasons (`+seasonColumns+`, plan)
		values (@id, @league_id, @name, @ruleset, @variant, @series, @method, @place_points, @best_rounds, @tie_breaks, @no_shows, '[]')
		on conflict (id) do update set (name, method, place_points, best_rounds, tie_breaks, no_shows) =
			(@name, @method, @place_points, @best_rounds, @tie_breaks, @no_shows)`,
		namedArgs{
			"id": season.ID, "league_id": season.LeagueID, "name": season.Name,
			"ruleset": season.Ruleset, "variant": season.Variant, "series": season.Series,
			"method": scoring.Method, "place_points": scoring.Places, "best_rounds": scoring.BestRounds,
			"tie_breaks": scoring.TieBreaks, "no_shows": scoring.NoShows,
		})
}

// SeasonPlan returns the rounds that a season's last draw planned ahead.
func (s *Store) SeasonPlan(ctx context.Context, season uuid.UUID) (competition.Plan, error) {
	return queryOne(ctx, s, pgx.RowTo[competition.Plan], `select plan from seasons where id = $1`, season)
}

// SaveSeasonPlan replaces a season's plan.
func (s *Store) SaveSeasonPlan(ctx context.Context, season uuid.UUID, plan competition.Plan) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `update seasons set plan = $2 where id = $1`, season, append([][][]uuid.UUID{}, plan...))
}
