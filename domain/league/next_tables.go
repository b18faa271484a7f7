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
	SelfReporting    competition.SelfReporting
	Rounds           []*competition.Round // in order, each with the member's table alone
}

// NextTable is where a member is to play next in a season.
type NextTable struct {
	SeasonID   uuid.UUID
	League     play.LeagueContext
	Round      *competition.Round // with that table alone
	Opponents  []*competition.Member
	CanConfirm bool // whether its report awaits the member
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
		table, err := s.nextTable(ctx, player, season, round)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	never := time.Date(10_000, 1, 1, 0, 0, 0, 0, time.UTC)
	slices.SortStableFunc(tables, func(a, b NextTable) int { return cmp.Or(a.Round.Date, never).Compare(cmp.Or(b.Round.Date, never)) })
	return tables, nil
}

func (s *Service) nextTable(ctx context.Context, player uuid.UUID, season CurrentSeason, round *competition.Round) (NextTable, error) {
	t := round.Tables[0]
	var opponents []uuid.UUID
	for _, seat := range t.Expected() {
		if seat.Member != season.Member {
			opponents = append(opponents, seat.Member)
		}
	}
	members, err := s.store.SomeMembers(ctx, season.LeagueID, opponents, player)
	if err != nil {
		return NextTable{}, err
	}
	next := NextTable{
		SeasonID: season.ID, Round: round,
		League: play.LeagueContext{ID: season.LeagueID, Name: season.LeagueName, SeasonName: season.Name, Round: round.Number, Table: t.Label},
	}
	roster := competition.NewRoster(members)
	part := competition.Season{Settings: competition.Settings{SelfReporting: season.SelfReporting}, Roster: roster}
	next.CanConfirm = part.CanConfirm(t, competition.Party{Player: player})
	for _, id := range opponents {
		// A member may have been merged or removed since the table was read.
		if m := roster.Member(id); m != nil {
			next.Opponents = append(next.Opponents, m)
		}
	}
	return next, nil
}

// ScheduledRound is a round that a member can say that they are coming to.
type ScheduledRound struct {
	SeasonID uuid.UUID
	League   play.LeagueContext
	Member   uuid.UUID
	Round    *competition.Round
}

// ScheduledRounds lists the next round that is not seated in each of a player's seasons, the earliest first.
func (s *Service) ScheduledRounds(ctx context.Context, player uuid.UUID) ([]ScheduledRound, error) {
	return s.store.ScheduledRounds(ctx, player, s.now().Add(-competition.DateLasts), maxNextTables)
}

// Bye is a round that a member sits out.
type Bye struct {
	SeasonID uuid.UUID
	League   play.LeagueContext
	Round    *competition.Round // without its void tables
}

// Byes lists the next round that a player sits out in each of their seasons. One that is complete is past, whatever its date.
func (s *Service) Byes(ctx context.Context, player uuid.UUID) ([]Bye, error) {
	byes, err := s.store.CurrentByes(ctx, player, s.now())
	byes = slices.DeleteFunc(byes, func(b Bye) bool { return b.Round.Complete() })
	byes = slices.CompactFunc(byes, func(a, b Bye) bool { return a.SeasonID == b.SeasonID })
	return byes[:min(len(byes), maxNextTables)], err
}
