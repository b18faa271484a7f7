package league

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// RemoveMember deletes a member who has no results, or else takes their player out of the league. Members may remove themselves.
func (s *Service) RemoveMember(ctx context.Context, caller play.Caller, leagueID, id uuid.UUID) (replayed bool, err error) {
	return s.deleteOnce(ctx, caller, leagueID, asMember, func(ctx context.Context, e *editor) error {
		roster, err := s.loadRoster(ctx, leagueID)
		if err != nil {
			return err
		}
		if err := e.checkOrganiserOrSelf(roster, id, true); err != nil {
			return err
		}
		remove := withSeasons(func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
			return roster.Remove(e.by(), seasons, id, e.League.RunBy(e.player))
		})
		change, err := remove(ctx, e, roster)
		if err != nil {
			return err
		}
		if err := e.bar(ctx, change); err != nil {
			return err
		}
		return e.saveRoster(ctx, change)
	})
}

// bar keeps out the player of a deleted member, as the roster does that of a removed one.
func (e *editor) bar(ctx context.Context, c *competition.RosterChange) error {
	player := c.Member.Player
	if c.Member.Removed {
		player = c.Member.FormerPlayer
	}
	if len(c.Deleted) == 0 || player == uuid.Nil || player == e.player {
		return nil
	}
	e.League.Barred = append(e.League.Barred, player)
	return e.store.SaveLeague(ctx, &e.League)
}

// DeleteSeason deletes a season for good. Its games stay with their players, and any that were held back are released.
func (s *Service) DeleteSeason(ctx context.Context, caller play.Caller, id uuid.UUID) (replayed bool, err error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil && !errors.Is(err, fault.NotFound) { // which deleteOnce refuses, or takes for a repeat
		return false, err
	}
	return s.deleteOnce(ctx, caller, settings.LeagueID, asOrganiser, func(ctx context.Context, e *editor) error { return e.deleteSeason(ctx, id) })
}

func (e *editor) deleteSeason(ctx context.Context, id uuid.UUID) error {
	e.audienceChanged = true
	return e.store.DeleteSeason(ctx, e.League.ID, id, e.League.audience(nil))
}

// DeleteLeague deletes a league for good, with its members and seasons.
func (s *Service) DeleteLeague(ctx context.Context, caller play.Caller, id uuid.UUID) (replayed bool, err error) {
	return s.deleteOnce(ctx, caller, id, asOrganiser, func(ctx context.Context, e *editor) error {
		seasons, err := s.store.Seasons(ctx, id)
		if err != nil {
			return err
		}
		for _, season := range seasons {
			if err := e.deleteSeason(ctx, season.ID); err != nil {
				return err
			}
		}
		return s.store.DeleteLeague(ctx, id)
	})
}

// deleteOnce takes an action once for each idempotency key, although a repeat may find nothing left that the caller can see.
func (s *Service) deleteOnce(
	ctx context.Context, caller play.Caller, leagueID uuid.UUID, need role, action func(context.Context, *editor) error,
) (replayed bool, err error) {
	_, err = s.edit(ctx, caller.Player, leagueID, need, func(ctx context.Context, e *editor) (err error) {
		_, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, _ uuid.UUID) error { return action(ctx, e) })
		return err
	})
	if err != nil && caller.Request.HasKey() {
		if claimed, _ := s.store.KeyClaimed(ctx, caller.Request); claimed {
			return true, nil
		}
	}
	return replayed, err
}
