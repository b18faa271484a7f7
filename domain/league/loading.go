package league

import (
	"context"
	"slices"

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

var (
	wholeSeason = part{whole: true}
	noRound     = part{}
)

// oneRound is a round with its members, and any others. For a number that is out of range, it finds no round.
func oneRound(number int, others ...uuid.UUID) part {
	return part{round: min(max(number, 0), competition.MaxRound+1), members: others}
}

func (s *Service) loadRoster(ctx context.Context, league uuid.UUID) (*competition.Roster, error) {
	members, err := s.store.Members(ctx, league)
	return competition.NewRoster(members), err
}

// loadSeason reads a season with its roster, or just a part of it with its members and the player's.
func (s *Service) loadSeason(ctx context.Context, player, id uuid.UUID, needed part) (*competition.Season, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return nil, err
	}
	if !needed.whole {
		return s.loadPart(ctx, player, settings, needed)
	}
	roster, err := s.loadRoster(ctx, settings.LeagueID)
	if err != nil {
		return nil, err
	}
	return s.loadWhole(ctx, settings, roster)
}

func (s *Service) loadWhole(ctx context.Context, settings competition.Settings, roster *competition.Roster) (_ *competition.Season, err error) {
	season := &competition.Season{Settings: settings, Roster: roster}
	if season.Adjustments, err = s.store.Adjustments(ctx, settings.ID); err != nil {
		return nil, err
	}
	season.Rounds, err = s.store.Rounds(ctx, settings.ID, 1, competition.MaxRound)
	return season, err
}

// loadPart reads a round. Once a playoff has begun it reads all the rounds from there on, since one decides the next.
func (s *Service) loadPart(ctx context.Context, player uuid.UUID, settings competition.Settings, needed part) (*competition.Season, error) {
	first, last := needed.round, needed.round
	if p := settings.Playoff; p != nil && needed.round >= p.FirstRound {
		first, last, needed.members = p.FirstRound, competition.MaxRound, slices.Concat(needed.members, p.Seeds)
	}
	rounds, err := s.store.Rounds(ctx, settings.ID, first, last)
	if err != nil {
		return nil, err
	}
	for _, r := range rounds {
		for _, t := range r.Tables {
			for _, seat := range t.Seats {
				needed.members = append(needed.members, seat.Member)
			}
		}
	}
	members, err := s.store.SomeMembers(ctx, settings.LeagueID, needed.members, player)
	return &competition.Season{Settings: settings, Roster: competition.NewRoster(members), Rounds: rounds}, err
}

// loadSeasons reads all of a league's seasons, oldest first.
func (s *Service) loadSeasons(ctx context.Context, league uuid.UUID, roster *competition.Roster) ([]*competition.Season, error) {
	all, err := s.store.Seasons(ctx, league)
	if err != nil {
		return nil, err
	}
	seasons := make([]*competition.Season, len(all))
	for i, settings := range all {
		if seasons[i], err = s.loadWhole(ctx, settings, roster); err != nil {
			return nil, err
		}
	}
	return seasons, nil
}
