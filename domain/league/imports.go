package league

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
	"valyum/domain/play"
)

// Upload is a file to import.
type Upload struct {
	// Open reads its cells. It is called only once it is known that an organiser asks.
	Open    func(context.Context) (*layout.Book, error)
	Options layout.Options
	// Large files are imported one at a time, which bounds their memory, and apart from the others, which never wait for them.
	Large  bool
	DryRun bool // only reports
}

const smallImportsAtOnce = 2

var errImportTooSlow = fault.Unavailable.New("the import was stopped before it ended, and nothing was changed: try again, or split the file")

// ImportResults takes a whole file of results or none of it.
func (s *Service) ImportResults(
	ctx context.Context, player, seasonID uuid.UUID, upload Upload, options leagueimport.Options,
) (report leagueimport.Report, err error) {
	l, settings, err := s.season(ctx, player, seasonID, asOrganiser)
	if err != nil {
		return report, err
	}
	upload.Options.Series, upload.Options.HighestScore = settings.Series, settings.Judge().Highest()
	err = s.importFile(ctx, player, l.ID, upload, layout.Results, func(file *layout.File) error {
		_, err := s.editSeason(ctx, play.Caller{Player: player}, seasonID, asOrganiser, wholeSeason,
			func(ctx context.Context, _ *editor, season *competition.Season) (change *competition.Change, err error) {
				change, report, err = leagueimport.Results(ctx, season, s.actor(player), file, options)
				if upload.DryRun {
					return nil, err
				}
				return change, err
			})
		return err
	})
	return report, err
}

// ImportMembers adds the names in a file that the league does not have.
func (s *Service) ImportMembers(ctx context.Context, player, leagueID uuid.UUID, upload Upload) (report leagueimport.Report, err error) {
	if _, err := s.league(ctx, player, leagueID, asOrganiser); err != nil {
		return report, err
	}
	err = s.importFile(ctx, player, leagueID, upload, layout.Members, func(file *layout.File) error {
		_, err := s.edit(ctx, player, leagueID, asOrganiser, func(ctx context.Context, e *editor) error {
			e.unchanged = upload.DryRun
			roster, err := s.loadRoster(ctx, leagueID)
			if err != nil {
				return err
			}
			var added []*competition.Member
			if added, report, err = leagueimport.Members(ctx, roster, file); err != nil || upload.DryRun {
				return err
			}
			return s.store.SaveMembers(ctx, leagueID, added)
		})
		return err
	})
	return report, err
}

type readLayout func(context.Context, *layout.Book, layout.Options) (*layout.File, error)

// importFile reads an upload when its turn comes, before the league is locked, and then applies it.
func (s *Service) importFile(ctx context.Context, player, league uuid.UUID, upload Upload, read readLayout, apply func(*layout.File) error) error {
	err := s.inTurn(ctx, player, upload, func() error {
		file, err := s.readUpload(ctx, league, upload, read)
		if err != nil {
			return err
		}
		return apply(file)
	})
	if _, refused := errors.AsType[*fault.Error](err); !refused && err != nil && errors.Is(err, ctx.Err()) {
		return errImportTooSlow
	}
	return err
}

func (s *Service) inTurn(ctx context.Context, player uuid.UUID, upload Upload, work func() error) error {
	switch {
	case !upload.Large:
		return s.smallImports.Do(ctx, player, work)
	case s.runLargeImport == nil:
		return s.largeImports.Do(ctx, player, work)
	}
	return s.largeImports.Do(ctx, player, func() error { return s.runLargeImport(work) })
}

func (s *Service) readUpload(ctx context.Context, league uuid.UUID, upload Upload, read readLayout) (*layout.File, error) {
	book, err := upload.Open(ctx)
	if err != nil {
		refusal, listed := errors.AsType[*leagueimport.Refusal](err)
		if !listed {
			refusal = &leagueimport.Refusal{Cause: err}
		}
		refusal.Reading.Encoding = book.Encoding
		return nil, refusal
	}
	roster, err := s.loadRoster(ctx, league)
	if err != nil {
		return nil, err
	}
	upload.Options.IsMember = func(name string) bool { return len(roster.Named(name)) > 0 }
	file, err := read(ctx, book, upload.Options)
	if err != nil {
		return nil, &leagueimport.Refusal{Cause: err, Reading: file.Reading}
	}
	return file, nil
}
