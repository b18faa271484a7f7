package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/ranking"
	"valyum/domain/rating"
)

// resultColumns leaves out seq, which is never written, and public, which History works out for its reader.
const (
	resultColumns = `game_id, subject, player_id, series_id, ruleset, variant, finished_at, players, total, place, ending,
		contested, with_guest, carried, voided, held, revision, boxes, bonuses, five_alikes, mu, sigma, personal_best, previous_best`
	selectResults = `select ` + resultColumns + `, seq, public from results `
)

func scanResult(row pgx.CollectableRow) (r ranking.Result, err error) {
	var mu, sigma *float64
	err = row.Scan(&r.GameID, &r.Of, &r.Player, &r.SeriesID, &r.Ruleset, &r.Variant, &r.FinishedAt,
		&r.Players, &r.Total, &r.Place, &r.Ending, &r.Contested, &r.WithGuest, &r.Carried, &r.Voided, &r.Held,
		&r.Sheet.Revision, &r.Sheet.Boxes, &r.Sheet.Bonuses, &r.Sheet.FiveAlikes, &mu, &sigma,
		&r.Best.Set, &r.Best.Previous, &r.Seq, &r.Public)
	if mu != nil && sigma != nil {
		r.Rating = &rating.Rating{Mu: *mu, Sigma: *sigma}
	}
	return r, err
}

// InsertResults stores new results. A duplicate violates the primary key.
func (s *Store) InsertResults(ctx context.Context, results []ranking.Result) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for _, r := range results {
		var mu, sigma *float64
		if r.Rating != nil {
			mu, sigma = &r.Rating.Mu, &r.Rating.Sigma
		}
		batch.Queue(`
			insert into results (`+resultColumns+`, public)
			values (@game_id, @subject, @player_id, @series_id, @ruleset, @variant, @finished_at, @players, @total, @place, @ending,
				@contested, @with_guest, @carried, @voided, @held, @revision, @boxes, @bonuses, @five_alikes, @mu, @sigma,
				@personal_best, @previous_best, @public)`,
			namedArgs{
				"game_id": r.GameID, "subject": r.Of, "player_id": r.Player, "series_id": orNull(r.SeriesID),
				"ruleset": r.Ruleset, "variant": r.Variant, "finished_at": r.FinishedAt, "public": r.Public,
				"players": r.Players, "total": r.Total, "place": r.Place, "ending": r.Ending,
				"contested": r.Contested, "with_guest": r.WithGuest, "carried": r.Carried, "voided": r.Voided, "held": r.Held,
				"mu": mu, "sigma": sigma,
				"revision": r.Sheet.Revision, "boxes": r.Sheet.Boxes, "bonuses": r.Sheet.Bonuses, "five_alikes": r.Sheet.FiveAlikes,
				"personal_best": r.Best.Set, "previous_best": r.Best.Previous,
			})
	}
	return s.sendBatch(ctx, batch)
}

// UpdateBests writes whether each result is a personal best.
func (s *Store) UpdateBests(ctx context.Context, results []ranking.Result) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for _, r := range results {
		batch.Queue(`update results set personal_best = $4, previous_best = $5 where (game_id, subject, player_id) = ($1, $2, $3)`,
			r.GameID, r.Of, r.Player, r.Best.Set, r.Best.Previous)
	}
	return s.sendBatch(ctx, batch)
}

// UpdateRatings writes the rating after each result.
func (s *Store) UpdateRatings(ctx context.Context, results []ranking.Result) error {
	batch := &pgx.Batch{}
	for _, r := range results {
		batch.Queue(`update results set mu = $4, sigma = $5 where (game_id, subject, player_id) = ($1, $2, $3)`,
			r.GameID, r.Of, r.Player, r.Rating.Mu, r.Rating.Sigma)
	}
	return s.sendBatch(ctx, batch)
}

// VoidResults voids a game's results, and those of its series as a whole. It reports false if all were void already.
func (s *Store) VoidResults(ctx context.Context, gameID, seriesID uuid.UUID) (bool, error) {
	if err := requireTx(ctx); err != nil {
		return false, err
	}
	return s.execAffected(ctx,
		`update results set voided = true where (game_id = $1 or series_id = $2 and subject = 'series') and not voided`, gameID, seriesID)
}

// SetResultsShown says whether the results of a game or series, and the boards' entries, lead to it, and whether the results are hidden.
func (s *Store) SetResultsShown(ctx context.Context, match uuid.UUID, public, held bool) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		with shown as (update results set (public, held) = ($2, $3) where game_id = $1 or series_id = $1 returning player_id, game_id)
		update board_entries set public = $2
		where player_id = any(array(select player_id from shown)) and game_id = any(array(select game_id from shown))`, match, public, held)
}

// ResultsOf returns all the results of some players, oldest first.
func (s *Store) ResultsOf(ctx context.Context, players []uuid.UUID) ([]ranking.Result, error) {
	return queryAll(ctx, s, scanResult, selectResults+`where player_id = any($1) order by seq`, players)
}

// ResultsAfter returns a player's results that were recorded after one, oldest first.
func (s *Store) ResultsAfter(ctx context.Context, player uuid.UUID, seq int64, limit int) ([]ranking.Result, error) {
	return queryAll(ctx, s, scanResult, selectResults+`where player_id = $1 and seq > $2 order by seq limit $3`, player, seq, limit)
}

// ResultsOfGameAndSeries returns the results of a game, and all others in its series.
func (s *Store) ResultsOfGameAndSeries(ctx context.Context, gameID, seriesID uuid.UUID) ([]ranking.Result, error) {
	return queryAll(ctx, s, scanResult, selectResults+`where game_id = $1 or series_id = $2`, gameID, seriesID)
}

// RatedGamesBetween returns, for each game in a span of time, those of the players for whom it counted.
func (s *Store) RatedGamesBetween(ctx context.Context, players []uuid.UUID, from, until time.Time) ([][]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[[]uuid.UUID], `
		select array_agg(player_id) from results
		where player_id = any($1) and finished_at >= $2 and finished_at < $3 and contested and subject = 'game'
		group by game_id having count(*) > 1`, players, from, until)
}

// Ratings returns the current rating of those players who have one.
func (s *Store) Ratings(ctx context.Context, c ranking.Category, players []uuid.UUID) (map[uuid.UUID]rating.Rating, error) {
	ratings := map[uuid.UUID]rating.Rating{}
	err := queryEachWithGenericPlan(ctx, s, func(row pgx.CollectableRow) error {
		var player uuid.UUID
		var r rating.Rating
		err := row.Scan(&player, &r.Mu, &r.Sigma)
		ratings[player] = r
		return err
	}, `
		select p.id, r.mu, r.sigma from unnest($1::uuid[]) p (id) cross join lateral (
			select mu, sigma from results where player_id = p.id and ruleset = $2 and variant = $3 and mu is not null
			order by seq desc limit 1) r`, players, c.Ruleset, c.Variant)
	return ratings, err
}

// EachRatedGame streams the rated games. Results get their seq while their players are locked,
// so ordering games by their lowest seq keeps each player's games in the order in which they were rated.
func (s *Store) EachRatedGame(ctx context.Context, visit func(results []*ranking.Result)) error {
	var game []*ranking.Result
	err := queryEach(ctx, s, func(row pgx.CollectableRow) error {
		r, err := scanResult(row)
		if len(game) > 0 && game[0].GameID != r.GameID {
			visit(game)
			game = nil
		}
		game = append(game, &r)
		return err
	}, selectResults+`where contested and subject = 'game' order by min(seq) over (partition by game_id), seq`)
	if err == nil && len(game) > 0 {
		visit(game)
	}
	return err
}

// inCategory matches a result r that is not held. An empty ruleset or variant matches any.
const inCategory = ` not r.held and r.subject = @subject and @ruleset in ('', r.ruleset) and @variant in ('', r.variant) `

// History lists a player's results, newest first.
func (s *Store) History(ctx context.Context, q ranking.HistoryQuery) ([]ranking.Result, error) {
	var beforeTime *time.Time
	var beforeSeq int64
	if q.Before != nil {
		beforeTime, beforeSeq = &q.Before.FinishedAt, q.Before.Seq
	}
	return queryAll(ctx, s, scanResult, `
		select `+resultColumns+`, seq,
			public or exists (select from game_members m where m.game_id = r.game_id and m.player_id = @reader)
		from results r
		where player_id = @player and`+inCategory+`and (mu is not null or not @only_rated)
			and (finished_at, seq) < (coalesce(@before_time::timestamptz, 'infinity'), @before_seq)
		order by finished_at desc, seq desc limit @limit`,
		namedArgs{
			"player": q.Player, "subject": q.Of, "ruleset": q.Ruleset, "variant": q.Variant, "only_rated": q.OnlyRated,
			"reader": orNull(q.Reader), "before_time": beforeTime, "before_seq": beforeSeq, "limit": q.Limit,
		})
}

// BestBefore returns the highest of a player's results that count as a best score, or 0.
// It must agree with Result.countsFor in domain/ranking/entry.go.
func (s *Store) BestBefore(ctx context.Context, c ranking.Category, player uuid.UUID, before time.Time) (int, error) {
	return queryOne(ctx, s, pgx.RowTo[int], `
		select coalesce(max(total), 0) from results r
		where player_id = @player and finished_at < coalesce(@before::timestamptz, 'infinity')
			and ending = 'complete' and not voided and not carried and`+inCategory,
		namedArgs{"player": player, "before": nullableTime(before), "subject": c.Of, "ruleset": c.Ruleset, "variant": c.Variant})
}

// HeadToHead compares two players' places.
func (s *Store) HeadToHead(ctx context.Context, c ranking.Category, player, opponent uuid.UUID) (ranking.HeadToHead, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[ranking.HeadToHead], `
		select count(*) filter (where r.place < o.place),
			count(*) filter (where r.place = o.place),
			count(*) filter (where r.place > o.place)
		from results r join results o using (game_id, subject)
		where r.player_id = @player and o.player_id = @opponent and not r.voided and`+inCategory,
		namedArgs{"player": player, "opponent": opponent, "subject": c.Of, "ruleset": c.Ruleset, "variant": c.Variant})
}
