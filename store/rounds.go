package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/competition"
	"valyum/domain/league"
	"valyum/store/codec"
)

const (
	roundColumns = `r.number, r.draw_id, r.date, r.closes_at, r.closed, r.held, r.byes, r.undo, r.stage, r.start_time, r.time_zone, r.venue, r.replies`
	tableColumns = `t.label, t.game_id, t.challenge_id, t.running, t.voided, t.seats, t.report`
)

func scanRound(row pgx.CollectableRow) (*competition.Round, error) {
	var r competition.Round
	var date pgtype.Date
	var undo codec.RoundUndo
	var replies codec.Replies
	err := row.Scan(&r.Number, &r.DrawID, &date, (*zeronull.Timestamptz)(&r.ClosesAt), &r.Closed, &r.Held, &r.Byes, &undo,
		&r.Stage, &r.StartTime, &r.TimeZone, &r.Venue, &replies)
	r.Date, r.Replies = date.Time, replies.Decode()
	r.Vacancies, r.Merges = undo.Decode()
	return &r, err
}

// queueRounds reads the rounds r that match one condition, with those of their tables t that match another.
func queueRounds(batch *pgx.Batch, rounds *[]*competition.Round, whichRounds, whichTables string, args ...any) {
	byNumber := map[int]*competition.Round{}
	batch.Queue(`select `+roundColumns+` from rounds r where `+whichRounds+` order by r.number`, args...).Query(func(rows pgx.Rows) (err error) {
		*rounds, err = pgx.CollectRows(rows, scanRound)
		for _, r := range *rounds {
			byNumber[r.Number] = r
		}
		return err
	})
	batch.Queue(`select t.round, `+tableColumns+` from league_tables t where `+whichTables+` order by t.round, t.position`, args...).Query(
		func(rows pgx.Rows) error {
			for rows.Next() {
				var number int
				var seats []codec.LeagueSeat
				var report *codec.Report
				t := &competition.Table{}
				if err := rows.Scan(&number, &t.Label, &t.GameID, &t.ChallengeID, &t.Running, &t.Voided, &seats, &report); err != nil {
					return err
				}
				t.Seats, t.Report = codec.DecodeSeats(seats), (*competition.Report)(report)
				byNumber[number].Tables = append(byNumber[number].Tables, t)
			}
			return rows.Err()
		})
}

// Rounds returns a season's rounds from one number to another, in order.
func (s *Store) Rounds(ctx context.Context, season uuid.UUID, first, last int) (rounds []*competition.Round, err error) {
	batch := &pgx.Batch{}
	queueRounds(batch, &rounds, `r.season_id = $1 and r.number between $2 and $3`, `t.season_id = $1 and t.round between $2 and $3`,
		season, first, last)
	// The two statements must agree. A caller's transaction has a snapshot already, or the league's lock.
	err = s.InSnapshot(ctx, func(ctx context.Context) error { return s.sendBatch(ctx, batch) })
	return rounds, err
}

// RoundOfMatch returns the round of a table's first game or challenge, with that table alone. The caller has the league's lock.
func (s *Store) RoundOfMatch(ctx context.Context, match uuid.UUID) (*competition.Round, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	const hasMatch = `coalesce(t.game_id, t.challenge_id) = $1`
	var rounds []*competition.Round
	batch := &pgx.Batch{}
	queueRounds(batch, &rounds, `(r.season_id, r.number) = (select season_id, round from league_tables t where `+hasMatch+`)`, hasMatch, match)
	if err := s.sendBatch(ctx, batch); err != nil {
		return nil, err
	}
	if len(rounds) == 0 {
		return nil, errNotFound
	}
	return rounds[0], nil
}

// SaveRounds stores new and changed rounds, and deletes others.
func (s *Store) SaveRounds(ctx context.Context, season uuid.UUID, changes []competition.RoundChange) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	var rewritten []*competition.Round
	for _, c := range changes {
		if c.After == nil {
			batch.Queue(`delete from rounds where season_id = $1 and number = $2`, season, c.Before.Number)
			continue
		}
		queueRound(batch, season, c.After)
		// A round that was read with one table has no other to change, so it is never rewritten.
		if changed, inPlace := changedTable(c); changed != nil {
			queueTableUpdate(batch, season, c.After.Number, changed)
		} else if !inPlace {
			batch.Queue(`delete from league_tables where season_id = $1 and round = $2`, season, c.After.Number)
			rewritten = append(rewritten, c.After)
		}
	}
	if err := s.sendBatch(ctx, batch); err != nil || len(rewritten) == 0 {
		return err
	}
	columns := []string{"season_id", "round", "position", "label", "game_id", "challenge_id", "running", "voided", "seats", "report"}
	_, err := Tx(ctx).CopyFrom(ctx, pgx.Identifier{"league_tables"}, columns, tableRows(season, rewritten))
	return translate(err)
}

// changedTable reports whether a round's tables can stay in place, since at most one has changed, and returns that one.
func changedTable(c competition.RoundChange) (changed *competition.Table, inPlace bool) {
	if c.Before == nil || len(c.Before.Tables) != len(c.After.Tables) {
		return nil, false
	}
	for i, t := range c.After.Tables {
		if before := c.Before.Tables[i]; !t.Equal(before) {
			if changed != nil || t.Label != before.Label {
				return nil, false
			}
			changed = t
		}
	}
	return changed, true
}

func queueRound(batch *pgx.Batch, season uuid.UUID, r *competition.Round) {
	const columns = `draw_id, date, closes_at, closed, held, byes, undo, stage, start_time, time_zone, venue, replies`
	const values = `@draw_id, @date, @closes_at, @closed, @held, @byes, @undo, @stage, @start_time, @time_zone, @venue, @replies`
	batch.Queue(`
		insert into rounds (season_id, number, `+columns+`) values (@season_id, @number, `+values+`)
		on conflict (season_id, number) do update set (`+columns+`) = (`+values+`)`,
		namedArgs{
			"season_id": season, "number": r.Number, "draw_id": orNull(r.DrawID), "date": orNull(r.Date),
			"closes_at": orNull(r.ClosesAt), "closed": r.Closed, "held": r.Held, "byes": r.Byes, "undo": codec.EncodeUndo(r),
			"stage": r.Stage, "start_time": r.StartTime, "time_zone": r.TimeZone, "venue": r.Venue, "replies": codec.EncodeReplies(r.Replies),
		})
}

func queueTableUpdate(batch *pgx.Batch, season uuid.UUID, round int, t *competition.Table) {
	batch.Queue(`
		update league_tables set (game_id, challenge_id, running, voided, seats, report) =
			(@game_id, @challenge_id, @running, @voided, @seats, @report)
		where season_id = @season_id and round = @round and label = @label`,
		namedArgs{
			"season_id": season, "round": round, "label": t.Label, "game_id": orNull(t.GameID), "challenge_id": orNull(t.ChallengeID),
			"running": t.Running, "voided": t.Voided, "seats": codec.EncodeSeats(t.Seats), "report": (*codec.Report)(t.Report),
		})
}

// tableRows encodes the tables of some rounds one at a time, since an import may have 200,000.
func tableRows(season uuid.UUID, rounds []*competition.Round) pgx.CopyFromSource {
	position := 0
	return pgx.CopyFromFunc(func() ([]any, error) {
		for len(rounds) > 0 && position == len(rounds[0].Tables) {
			rounds, position = rounds[1:], 0
		}
		if len(rounds) == 0 {
			return nil, nil
		}
		t := rounds[0].Tables[position]
		position++
		return []any{
			season, rounds[0].Number, position, t.Label, orNull(t.GameID), orNull(t.ChallengeID), t.Running, t.Voided,
			codec.EncodeSeats(t.Seats), (*codec.Report)(t.Report),
		}, nil
	})
}

// RoundsToClose lists the open rounds whose closing time has come.
func (s *Store) RoundsToClose(ctx context.Context, by time.Time) ([]league.RoundRef, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.RoundRef], `select season_id, number from rounds where closes_at <= $1 and not closed`, by)
}
