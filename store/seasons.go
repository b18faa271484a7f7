package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/competition"
	"valyum/store/codec"
)

const (
	fixedSeasonColumns = `id, league_id, ruleset, variant, series, secret`
	otherSeasonColumns = `name, method, place_points, best_rounds, tie_breaks, no_shows, bye_points, rank_by, min_rounds,
		zero_only_when_forced, series_starter, self_reporting, calendar_key, playoff, finished_at, champions`
	otherSeasonArgs = `@name, @method, @place_points, @best_rounds, @tie_breaks, @no_shows, @bye_points, @rank_by, @min_rounds,
		@zero_only_when_forced, @series_starter, @self_reporting, @calendar_key, @playoff, @finished_at, @champions`
	seasonColumns = fixedSeasonColumns + `, ` + otherSeasonColumns
)

func scanSeason(row pgx.CollectableRow) (s competition.Settings, err error) {
	var playoff *codec.Playoff
	scoring := &s.Scoring
	err = row.Scan(&s.ID, &s.LeagueID, &s.Ruleset, &s.Variant, &s.Series, &s.Secret, &s.Name,
		&scoring.Method, &scoring.Places, &scoring.BestRounds, &scoring.TieBreaks, &scoring.NoShows,
		&scoring.ByePoints, &scoring.RankBy, &scoring.MinRounds,
		&s.HouseRules.ZeroOnlyWhenForced, &s.HouseRules.SeriesStarter, &s.SelfReporting, &s.CalendarKey,
		&playoff, (*zeronull.Timestamptz)(&s.FinishedAt), &s.Champions)
	s.Playoff = (*competition.Playoff)(playoff)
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
		values (@id, @league_id, @ruleset, @variant, @series, @secret, `+otherSeasonArgs+`, '[]')
		on conflict (id) do update set (`+otherSeasonColumns+`) = (`+otherSeasonArgs+`)`,
		namedArgs{
			"id": season.ID, "league_id": season.LeagueID, "name": season.Name,
			"ruleset": season.Ruleset, "variant": season.Variant, "series": season.Series,
			"method": scoring.Method, "place_points": scoring.Places, "best_rounds": scoring.BestRounds,
			"tie_breaks": scoring.TieBreaks, "no_shows": scoring.NoShows,
			"bye_points": scoring.ByePoints, "rank_by": scoring.RankBy, "min_rounds": scoring.MinRounds,
			"zero_only_when_forced": season.HouseRules.ZeroOnlyWhenForced, "series_starter": season.HouseRules.SeriesStarter,
			"self_reporting": season.SelfReporting, "secret": season.Secret, "calendar_key": season.CalendarKey,
			"playoff": (*codec.Playoff)(season.Playoff), "finished_at": orNull(season.FinishedAt), "champions": season.Champions,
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

// Adjustments returns a season's penalties and bonuses.
func (s *Store) Adjustments(ctx context.Context, season uuid.UUID) ([]competition.Adjustment, error) {
	stored, err := queryOne(ctx, s, pgx.RowTo[codec.Adjustments], `select adjustments from seasons where id = $1`, season)
	return stored.Decode(), err
}

// SaveAdjustments replaces a season's penalties and bonuses.
func (s *Store) SaveAdjustments(ctx context.Context, season uuid.UUID, adjustments []competition.Adjustment) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `update seasons set adjustments = $2 where id = $1`, season, codec.EncodeAdjustments(adjustments))
}
