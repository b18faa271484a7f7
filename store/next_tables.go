package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/store/codec"
)

// CurrentSeasons lists, newest first, the seasons in whose current rounds a player's active member sits.
func (s *Store) CurrentSeasons(ctx context.Context, player uuid.UUID, now time.Time) (seasons []league.CurrentSeason, err error) {
	// Only current rounds are searched, so a league's history costs little. Searching the seats as text spares parsing them.
	rows, err := queryAllWithGenericPlan(ctx, s, scanCurrentRound, `
		select s.id, l.id, s.name, l.name, m.id, s.self_reporting,
			r.number, r.draw_id, r.date, r.closes_at, r.start_time, r.time_zone, r.venue, t.label, t.game_id, t.seats, t.report
		from league_members m
			join leagues l on l.id = m.league_id
			join seasons s on s.league_id = m.league_id
			join rounds r on r.season_id = s.id,
			lateral (
				select label, game_id, seats, report from league_tables
				where season_id = r.season_id and round = r.number and not voided and challenge_id is null
					and strpos(seats::text, m.id::text) > 0
				limit 1) t
		where m.player_id = @player and not m.withdrawn and not m.banned and not r.closed and s.finished_at is null
			and coalesce(r.closes_at > @now, r.date > @last_past_date, coalesce(r.draw_id, s.id) >= @first_recent_id)
		order by s.id desc, r.number`,
		namedArgs{
			"player": player, "now": now, "last_past_date": now.Add(-competition.DateLasts).UTC(),
			"first_recent_id": ids.First(now.Add(-competition.UndatedLasts)),
		})
	for _, row := range rows {
		if last := len(seasons) - 1; last >= 0 && seasons[last].ID == row.ID {
			seasons[last].Rounds = append(seasons[last].Rounds, row.Rounds...)
		} else {
			seasons = append(seasons, row)
		}
	}
	return seasons, err
}

func scanCurrentRound(row pgx.CollectableRow) (s league.CurrentSeason, err error) {
	var r competition.Round
	var t competition.Table
	var date pgtype.Date
	var seats []codec.LeagueSeat
	var report *codec.Report
	err = row.Scan(&s.ID, &s.LeagueID, &s.Name, &s.LeagueName, &s.Member, &s.SelfReporting,
		&r.Number, &r.DrawID, &date, (*zeronull.Timestamptz)(&r.ClosesAt), &r.StartTime, &r.TimeZone, &r.Venue,
		&t.Label, &t.GameID, &seats, &report)
	t.Seats, t.Report = codec.DecodeSeats(seats), (*competition.Report)(report)
	r.Date, r.Tables = date.Time, []*competition.Table{&t}
	s.Rounds = []*competition.Round{&r}
	return s, err
}

// ScheduledRounds gives the earliest round that is not seated and is dated after a time, in each open season of a player's active members.
func (s *Store) ScheduledRounds(ctx context.Context, player uuid.UUID, after time.Time, limit int) ([]league.ScheduledRound, error) {
	scan := func(row pgx.CollectableRow) (next league.ScheduledRound, err error) {
		r, l := &competition.Round{}, &next.League
		var replies codec.Replies
		err = row.Scan(&next.SeasonID, &l.ID, &l.Name, &l.SeasonName, &next.Member, &r.Number, &r.Date, &r.StartTime, &r.TimeZone, &r.Venue, &replies)
		next.Round, l.Round, r.Replies = r, r.Number, replies.Decode()
		return next, err
	}
	return queryAllWithGenericPlan(ctx, s, scan, `
		select s.id, l.id, l.name, s.name, m.id, r.number, r.date, r.start_time, r.time_zone, r.venue, r.replies
		from league_members m
			join leagues l on l.id = m.league_id
			join seasons s on s.league_id = m.league_id and s.finished_at is null,
			lateral (
				select * from rounds r
				where season_id = s.id and date > $2 and coalesce(cardinality(byes), 0) = 0
					and not exists (select from league_tables where season_id = r.season_id and round = r.number)
				order by date, number limit 1) r
		where m.player_id = $1 and not m.withdrawn and not m.banned
		order by r.date, s.id limit $3`, player, after.UTC(), limit)
}

// CurrentByes gives the current rounds that a player's active members sit out, in order, with the results of their tables.
func (s *Store) CurrentByes(ctx context.Context, player uuid.UUID, now time.Time) ([]league.Bye, error) {
	return queryAllWithGenericPlan(ctx, s, scanBye, `
		select s.id, l.id, l.name, s.name, r.number, r.date,
			(select json_agg(seats) from league_tables where season_id = r.season_id and round = r.number and not voided)
		from league_members m
			join leagues l on l.id = m.league_id
			join seasons s on s.league_id = m.league_id and s.finished_at is null
			join rounds r on r.season_id = s.id and m.id = any(r.byes)
		where m.player_id = @player and not m.withdrawn and not m.banned
			and coalesce(r.closes_at > @now, r.date > @last_past_date, r.draw_id >= @first_recent_id)
		order by s.id desc, r.number`,
		namedArgs{
			"player": player, "now": now, "last_past_date": now.Add(-competition.DateLasts).UTC(),
			"first_recent_id": ids.First(now.Add(-competition.NightLasts)),
		})
}

func scanBye(row pgx.CollectableRow) (bye league.Bye, err error) {
	var date pgtype.Date
	var tables [][]codec.LeagueSeat
	err = row.Scan(&bye.SeasonID, &bye.League.ID, &bye.League.Name, &bye.League.SeasonName, &bye.League.Round, &date, &tables)
	bye.Round = &competition.Round{Number: bye.League.Round, Date: date.Time}
	for _, seats := range tables {
		bye.Round.Tables = append(bye.Round.Tables, &competition.Table{Seats: codec.DecodeSeats(seats)})
	}
	return bye, err
}
