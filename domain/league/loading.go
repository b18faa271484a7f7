package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
)

// These read with the league's lock, or in a snapshot.

// part is how much of a season an action needs.
type part struct {
	whole   bool
	round   int
	members []uuid.UUID // besides those in the round
}

var wholeSeason = part{whole: true}

// oneRound is a round with its members. For a number that is out of range, it finds no round.
func oneRound(number int) part { return part{round: min(max(number, 0), competition.MaxRound+1)} }

func (s *Service) loadRoster(ctx context.Context, league uuid.UUID) (*competition.Roster, error) {
	members, err := s.store.Members(ctx, league)
	return competition.NewRoster(members), err
}

// loadSeason reads a season with its roster, or just a round of it with its members and the player's.
func (s *Service) loadSeason(ctx context.Context, player, id uuid.UUID, needed part) (season *competition.Season, err error) {
	season = &competition.Season{}
	if season.Settings, err = s.store.SeasonSettings(ctx, id); err != nil {
		return nil, err
	}
	if needed.whole {
		if season.Roster, err = s.loadRoster(ctx, season.LeagueID); err != nil {
			return nil, err
		}
		season.Rounds, err = s.store.Rounds(ctx, id, 1, competition.MaxRound)
		return season, err
	}
	if season.Rounds, err = s.store.Rounds(ctx, id, needed.round, needed.round); err != nil {
		return nil, err
	}
	for _, r := range season.Rounds {
		for _, t := range r.Tables {
			for _, seat := range t.Seats {
				needed.members = append(needed.members, seat.Member)
			}
		}
	}
	members, err := s.store.SomeMembers(ctx, season.LeagueID, needed.members, player)
	season.Roster = competition.NewRoster(members)
	return season, err
}

// loadSeasons reads all the league's seasons, for an action on its roster.
func (e *editor) loadSeasons(ctx context.Context, roster *competition.Roster) ([]*competition.Season, error) {
	all, err := e.store.Seasons(ctx, e.League.ID)
	if err != nil {
		return nil, err
	}
	seasons := make([]*competition.Season, len(all))
	for i, settings := range all {
		seasons[i] = &competition.Season{Settings: settings, Roster: roster}
		if seasons[i].Rounds, err = e.store.Rounds(ctx, settings.ID, 1, competition.MaxRound); err != nil {
			return nil, err
		}
	}
	return seasons, nil
}
