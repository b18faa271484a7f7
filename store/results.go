package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/ranking"
)

const resultColumns = `game_id, subject, player_id, ruleset, variant, public, finished_at, total, place, ending`

func scanResult(row pgx.CollectableRow) (r ranking.Result, err error) {
	err = row.Scan(&r.GameID, &r.Of, &r.Player, &r.Ruleset, &r.Variant, &r.Public, &r.FinishedAt, &r.Total, &r.Place, &r.Ending)
	return r, err
}

// InsertResults stores new results. The key refuses one that is already there.
func (s *Store) InsertResults(ctx context.Context, results []ranking.Result) error {
	batch := &pgx.Batch{}
	for _, r := range results {
		batch.Queue(`insert into results (`+resultColumns+`) values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
			r.GameID, r.Of, r.Player, r.Ruleset, r.Variant, r.Public, r.FinishedAt, r.Total, r.Place, r.Ending)
	}
	return s.send(ctx, batch)
}

// ResultsOf returns all the results of some players, oldest first.
func (s *Store) ResultsOf(ctx context.Context, players []uuid.UUID) ([]ranking.Result, error) {
	return all(ctx, s, scanResult, `select `+resultColumns+` from results where player_id = any($1) order by seq`, players)
}
