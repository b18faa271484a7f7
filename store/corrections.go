package store

import (
	"cmp"
	"context"
	"math"
	"unique"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/competition"
	"valyum/domain/league"
	"valyum/store/codec"
)

// InsertCorrections appends to a season's log, in the caller's transaction.
func (s *Store) InsertCorrections(ctx context.Context, season uuid.UUID, corrections []competition.Correction) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	if len(corrections) == 0 {
		return nil
	}
	columns := []string{
		"season_id", "at", "player_id", "action", "reason", "round", "table_label", "member_id", "name", "old_result", "new_result", "points",
	}
	_, err := Tx(ctx).CopyFrom(ctx, pgx.Identifier{"corrections"}, columns, pgx.CopyFromSlice(len(corrections), func(i int) ([]any, error) {
		c := &corrections[i]
		before, after := codec.EncodeResult(c.Old.Value()), codec.EncodeResult(c.New.Value())
		return []any{season, c.At, orNull(c.By), c.Action, c.Reason, c.Round, c.Table, orNull(c.Member), c.Name, before, after, orNull(c.Points)}, nil
	}))
	return translate(err)
}

const selectCorrections = `
	select c.seq, c.at, c.player_id, coalesce(p.name, ''), c.action, c.reason, c.round, c.table_label, c.member_id, c.name,
		c.old_result, c.new_result, coalesce(c.points, 0)
	from corrections c left join players p on p.id = c.player_id `

func scanCorrection(row pgx.CollectableRow) (c league.LogEntry, err error) {
	var was, is codec.LeagueResult
	err = row.Scan(&c.Seq, &c.At, &c.By, &c.ByName, &c.Action, &c.Reason, &c.Round, &c.Table, &c.Member, &c.Name, &was, &is, &c.Points)
	c.Old, c.New = unique.Make(was.Decode()), unique.Make(is.Decode())
	return c, err
}

// Corrections lists a season's log, newest first.
func (s *Store) Corrections(ctx context.Context, season uuid.UUID, before int64, limit int) ([]league.LogEntry, error) {
	return queryAll(ctx, s, scanCorrection, selectCorrections+`where c.season_id = $1 and c.seq < $2 order by c.seq desc limit $3`,
		season, cmp.Or(before, math.MaxInt64), limit)
}

// CorrectionsBy lists the entries of some kinds that a player made in a season's log, oldest first.
func (s *Store) CorrectionsBy(ctx context.Context, season, player uuid.UUID, actions []competition.Action) ([]league.LogEntry, error) {
	return queryAll(ctx, s, scanCorrection, selectCorrections+`where c.season_id = $1 and c.player_id = $2 and c.action = any($3) order by c.seq`,
		season, player, actions)
}

// RenameInLogs gives a member's entries a new name, and erases the old ones from what merges wrote.
// Release 1.0.0 deleted a member who was merged away, so their entries are known only by name.
func (s *Store) RenameInLogs(ctx context.Context, leagueID, member uuid.UUID, name string, oldNames []string) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	const inLeague = ` season_id in (select id from seasons where league_id = @league) `
	batch := &pgx.Batch{}
	batch.Queue(`
		update corrections c set name = @name where`+inLeague+`
			and (member_id = @member or name = any(@old_names) and not exists (select from league_members where id = c.member_id))`,
		namedArgs{"league": leagueID, "member": member, "name": name, "old_names": oldNames})
	batch.Queue(`
		update corrections set reason = '' where`+inLeague+`and action in ('merged', 'unmerged')
			and exists (select from unnest(@old_names::text[]) old_name where strpos(reason, old_name) > 0)`,
		namedArgs{"league": leagueID, "old_names": oldNames})
	return s.sendBatch(ctx, batch)
}
