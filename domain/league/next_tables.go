package league

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/play"
)

// maxNextTables bounds the length of a home screen.
const maxNextTables = 20

// CurrentSeason is a season in whose current rounds a member sits.
type CurrentSeason struct {
	ID, LeagueID     uuid.UUID
	Name, LeagueName string
	Member           uuid.UUID
	Rounds           []*competition.Round // in order, each with the member's table alone
}

// NextTable is where a member is to play next in a season.
type NextTable struct {
	SeasonID  uuid.UUID
	League    play.LeagueContext
	Date      time.Time
	Opponents []string
	GameID    uuid.UUID
}

// NextTables lists a player's next table in each season that has one, the earliest date first and those with none last.
// It does not use the cached seasons, which every result makes stale.
func (s *Service) NextTables(ctx context.Context, player uuid.UUID) (tables []NextTable, err error) {
	now := s.now()
	seasons, err := s.store.CurrentSeasons(ctx, player, now)
	if err != nil {
		return nil, err
	}
	for _, season := range seasons {
		round := competition.NextRound(season.ID, season.Member, season.Rounds, now)
		if round == nil || len(tables) == maxNextTables {
			continue
		}
		table, err := s.nextTable(ctx, season, round)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	never := time.Date(10_000, 1, 1, 0, 0, 0, 0, time.UTC)
	slices.SortStableFunc(tables, func(a, b NextTable) int { return cmp.Or(a.Date, never).Compare(cmp.Or(b.Date, never)) })
	return tables, nil
}

func (s *Service) nextTable(ctx context.Context, season CurrentSeason, round *competition.Round) (NextTable, error) {
	t := round.Tables[0]
	var opponents []uuid.UUID
	for _, seat := range t.Occupied() {
		if seat.Member != season.Member {
			opponents = append(opponents, seat.Member)
		}
	}
	members, err := s.store.SomeMembers(ctx, season.LeagueID, opponents, uuid.Nil)
	if err != nil {
		return NextTable{}, err
	}
	next := NextTable{
		SeasonID: season.ID, Date: round.Date, GameID: t.GameID,
		League: play.LeagueContext{ID: season.LeagueID, Name: season.LeagueName, SeasonName: season.Name, Round: round.Number, Table: t.Label},
	}
	roster := competition.NewRoster(members)
	for _, id := range opponents {
		// A member may have been merged or removed since the table was read.
		if m := roster.Member(id); m != nil {
			next.Opponents = append(next.Opponents, m.Name)
		}
	}
	return next, nil
}
