package league

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/competition"
)

// SetBanned withdraws a banned player from their leagues, or ends that. It joins the caller's transaction, before any player's lock.
func (s *Service) SetBanned(ctx context.Context, player uuid.UUID, banned bool) error {
	return s.inLeaguesOf(ctx, player, withSeasons(
		func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
			return roster.SetBanned(s.actor(player), seasons, player, banned)
		}))
}

// Forget withdraws a player whose account is being deleted, and erases their names. They stop being an organiser, even the last:
// an admin can then appoint another. It joins the caller's transaction, before any player's lock.
func (s *Service) Forget(ctx context.Context, player uuid.UUID) error {
	forget := withSeasons(func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return roster.Forget(s.actor(player), seasons)
	})
	return s.inLeaguesOf(ctx, player, func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
		e.League.Organisers = e.organisersWithout(player)
		if err := s.store.SaveLeague(ctx, &e.League); err != nil {
			return nil, err
		}
		change, err := forget(ctx, e, roster)
		if err != nil {
			return nil, err
		}
		for _, m := range change.Members {
			was := roster.Member(m.ID)
			if err := s.store.RenameInLogs(ctx, e.League.ID, m.ID, m.Name, append([]string{was.Name}, was.Aliases...)); err != nil {
				return nil, err
			}
		}
		return change, nil
	})
}

// Carry gives an account a guest's members, and their place among the organisers. It joins the caller's transaction, after any game's lock.
func (s *Service) Carry(ctx context.Context, h account.Handover) error {
	carry := withSeasons(func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return roster.Carry(s.actor(h.Player), seasons, h.Guest)
	})
	return s.inLeaguesOf(ctx, h.Guest, func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
		e.League.Organisers, e.League.Barred = carried(e.League.Organisers, h), carried(e.League.Barred, h)
		if err := s.store.SaveLeague(ctx, &e.League); err != nil {
			return nil, err
		}
		return carry(ctx, e, roster)
	})
}

func carried(players []uuid.UUID, h account.Handover) (after []uuid.UUID) {
	for _, player := range players {
		if player = h.Replace(player); !slices.Contains(after, player) {
			after = append(after, player)
		}
	}
	return after
}

func (s *Service) inLeaguesOf(ctx context.Context, player uuid.UUID, action rosterAction) error {
	leagues, err := s.store.LeaguesThatName(ctx, player)
	if err != nil {
		return err
	}
	for _, id := range leagues {
		if err := s.inLeague(ctx, player, id, action); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) inLeague(ctx context.Context, player, id uuid.UUID, action rosterAction) error {
	return s.editInTx(ctx, player, id, func(ctx context.Context, e *editor) error {
		roster, err := s.loadRoster(ctx, id)
		if err != nil {
			return err
		}
		change, err := action(ctx, e, roster)
		if err != nil {
			return err
		}
		return e.saveRoster(ctx, change)
	})
}
