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
		select s.id, l.id, s.name, l.name, m.id, r.number, r.draw_id, r.date, r.closes_at, t.label, t.game_id, t.seats
		from league_members m
			join leagues l on l.id = m.league_id
			join seasons s on s.league_id = m.league_id
			join rounds r on r.season_id = s.id,
			lateral (
				select label, game_id, seats from league_tables
				where season_id = r.season_id and round = r.number and not voided and challenge_id is null
					and strpos(seats::text, m.id::text) > 0
				limit 1) t
		where m.player_id = @player and not m.withdrawn and not m.banned and not r.closed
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
	err = row.Scan(&s.ID, &s.LeagueID, &s.Name, &s.LeagueName, &s.Member,
		&r.Number, &r.DrawID, &date, (*zeronull.Timestamptz)(&r.ClosesAt), &t.Label, &t.GameID, &seats)
	t.Seats = codec.DecodeSeats(seats)
	r.Date, r.Tables = date.Time, []*competition.Table{&t}
	s.Rounds = []*competition.Round{&r}
	return s, err
}
