package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/leagueimport"
)

// ReadFile reads an upload. It is called only once it is known that an organiser asks.
type ReadFile func() (leagueimport.File, error)

// ImportResults takes a whole file of results or none of it. A dry run only reports.
func (s *Service) ImportResults(
	ctx context.Context, player, seasonID uuid.UUID, read ReadFile, options leagueimport.Options, dryRun bool,
) (report leagueimport.Report, err error) {
	if _, _, err := s.season(ctx, player, seasonID, asOrganiser); err != nil {
		return report, err
	}
	file, err := read()
	if err != nil {
		return report, err
	}
	_, err = s.editSeason(ctx, player, seasonID, asOrganiser, wholeSeason,
		func(_ context.Context, _ *editor, season *competition.Season) (change *competition.Change, err error) {
			change, report, err = leagueimport.Results(season, s.actor(player), file, options)
			if dryRun {
				return nil, err
			}
			return change, err
		})
	return report, err
}

// ImportMembers adds the names in a file that the league does not have. A dry run only reports.
func (s *Service) ImportMembers(ctx context.Context, player, leagueID uuid.UUID, read ReadFile, dryRun bool) (report leagueimport.Report, err error) {
	if _, err := s.league(ctx, player, leagueID, asOrganiser); err != nil {
		return report, err
	}
	file, err := read()
	if err != nil {
		return report, err
	}
	_, err = s.edit(ctx, player, leagueID, asOrganiser, func(ctx context.Context, e *editor) error {
		e.unchanged = dryRun
		roster, err := s.loadRoster(ctx, leagueID)
		if err != nil {
			return err
		}
		var added []*competition.Member
		if added, report, err = leagueimport.Members(roster, file); err != nil || dryRun {
			return err
		}
		return s.store.SaveMembers(ctx, leagueID, added)
	})
	return report, err
}
