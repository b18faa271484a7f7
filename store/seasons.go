package store

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/league"
	"valyum/store/codec"
)

const seasonColumns = `id, league_id, name, ruleset, variant, series, method, place_points, best_rounds, tie_breaks, no_shows, plan`

func scanSeason(row pgx.CollectableRow) (s league.Season, err error) {
	err = row.Scan(&s.ID, &s.LeagueID, &s.Name, &s.Ruleset, &s.Variant, &s.Series,
		&s.Scoring.Method, &s.Scoring.Places, &s.Scoring.BestRounds, &s.Scoring.TieBreaks, &s.Scoring.NoShows, &s.Plan)
	return s, err
}

// Season returns a season.
func (s *Store) Season(ctx context.Context, id uuid.UUID) (league.Season, error) {
	return queryOne(ctx, s, scanSeason, `select `+seasonColumns+` from seasons where id = $1`, id)
}

// Seasons returns a league's seasons, oldest first.
func (s *Store) Seasons(ctx context.Context, leagueID uuid.UUID) ([]league.Season, error) {
	return queryAll(ctx, s, scanSeason, `select `+seasonColumns+` from seasons where league_id = $1 order by id`, leagueID)
}

// SaveSeason stores a new or changed season.
func (s *Store) SaveSeason(ctx context.Context, season *league.Season) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	scoring := season.Scoring
	return s.exec(ctx, `
		insert into seasons (`+seasonColumns+`)
		values (@id, @league_id, @name, @ruleset, @variant, @series, @method, @place_points, @best_rounds, @tie_breaks, @no_shows, @plan)
		on conflict (id) do update set (name, method, place_points, best_rounds, tie_breaks, no_shows, plan) =
			(@name, @method, @place_points, @best_rounds, @tie_breaks, @no_shows, @plan)`,
		namedArgs{
			"id": season.ID, "league_id": season.LeagueID, "name": season.Name,
			"ruleset": season.Ruleset, "variant": season.Variant, "series": season.Series,
			"method": scoring.Method, "place_points": scoring.Places, "best_rounds": scoring.BestRounds,
			"tie_breaks": scoring.TieBreaks, "no_shows": scoring.NoShows, "plan": append([][][]uuid.UUID{}, season.Plan...),
		})
}

// Rounds returns a season's rounds in order.
func (s *Store) Rounds(ctx context.Context, season uuid.UUID) ([]*league.Round, error) {
	scan := func(row pgx.CollectableRow) (*league.Round, error) {
		var r league.Round
		var date pgtype.Date
		var tables []codec.LeagueTable
		err := row.Scan(&r.Number, &r.DrawID, &date, (*zeronull.Timestamptz)(&r.ClosesAt), &r.Closed, &r.Held, &r.Byes, &tables)
		r.Date, r.Tables = date.Time, codec.DecodeTables(tables)
		return &r, err
	}
	return queryAll(ctx, s, scan,
		`select number, draw_id, date, closes_at, closed, held, byes, tables from rounds where season_id = $1 order by number`, season)
}

// SaveRounds stores new and changed rounds, and deletes others.
func (s *Store) SaveRounds(ctx context.Context, season uuid.UUID, changed []*league.Round, removed []int) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	if len(removed) > 0 {
		batch.Queue(`delete from rounds where season_id = $1 and number = any($2)`, season, removed)
	}
	for _, r := range changed {
		batch.Queue(`
			insert into rounds (season_id, number, draw_id, date, closes_at, closed, held, byes, tables)
			values (@season_id, @number, @draw_id, @date, @closes_at, @closed, @held, @byes, @tables)
			on conflict (season_id, number) do update
				set (date, closes_at, closed, held, byes, tables) = (@date, @closes_at, @closed, @held, @byes, @tables)`,
			namedArgs{
				"season_id": season, "number": r.Number, "draw_id": orNull(r.DrawID), "date": orNull(r.Date),
				"closes_at": orNull(r.ClosesAt), "closed": r.Closed, "held": r.Held, "byes": r.Byes, "tables": codec.EncodeTables(r.Tables),
			})
	}
	return s.sendBatch(ctx, batch)
}

// SeasonsToClose lists the seasons that have an open round whose closing time has come.
func (s *Store) SeasonsToClose(ctx context.Context, by time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `select distinct season_id from rounds where closes_at <= $1 and not closed`, by)
}

// InsertCorrections appends to a season's log, in the caller's transaction.
func (s *Store) InsertCorrections(ctx context.Context, season uuid.UUID, corrections []league.Correction) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	if len(corrections) == 0 {
		return nil
	}
	columns := []string{
		"season_id", "at", "player_id", "action", "reason", "round", "table_label", "member_id", "name", "old_result", "new_result",
	}
	_, err := Tx(ctx).CopyFrom(ctx, pgx.Identifier{"corrections"}, columns, pgx.CopyFromSlice(len(corrections), func(i int) ([]any, error) {
		c := &corrections[i]
		before, after := codec.EncodeResult(c.Old), codec.EncodeResult(c.New)
		return []any{season, c.At, c.By, c.Action, c.Reason, c.Round, c.Table, c.Member, c.Name, before, after}, nil
	}))
	return translate(err)
}

// Corrections lists a season's log, newest first.
func (s *Store) Corrections(ctx context.Context, season uuid.UUID, before int64, limit int) ([]league.Correction, error) {
	scan := func(row pgx.CollectableRow) (c league.Correction, err error) {
		var was, is codec.LeagueResult
		err = row.Scan(&c.Seq, &c.At, &c.By, &c.ByName, &c.Action, &c.Reason, &c.Round, &c.Table, &c.Member, &c.Name, &was, &is)
		c.Old, c.New = was.Decode(), is.Decode()
		return c, err
	}
	return queryAll(ctx, s, scan, `
		select c.seq, c.at, c.player_id, p.name, c.action, c.reason, c.round, c.table_label, c.member_id, c.name, c.old_result, c.new_result
		from corrections c join players p on p.id = c.player_id
		where c.season_id = $1 and c.seq < $2 order by c.seq desc limit $3`, season, cmp.Or(before, math.MaxInt64), limit)
}
