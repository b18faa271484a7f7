package league

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/names"
)

// File is a spreadsheet as read.
type File struct {
	Names    []Line // of a list of members: only Row and Name
	Lines    []Line
	Problems []fault.RowNote
	Warnings []fault.RowNote
	// GamesAcross is the row of a header whose columns "Game 1" to "Game 3" were taken for rounds, or 0.
	GamesAcross int
}

// Line is one member's score in one game, or their absence.
type Line struct {
	Row    int
	Round  int // 0 if only the date tells
	Date   time.Time
	Table  string // empty if not given
	Name   string
	Member uuid.UUID // not known in a file
	Game   int       // 1 to 3 in a series; 0 for the whole match
	Score  Score
	Status Status
	LeftAt int
	Absent bool
}

// ImportOptions are the organiser's choices.
type ImportOptions struct {
	AddMembers bool
	DryRun     bool
	Overwrite  bool // results that were corrected in the service or came from a game
	Reason     string
}

// Effect is what an import did to one result.
type Effect string

// The effects.
const (
	EffectAdded     Effect = "added"
	EffectCorrected Effect = "corrected"
	EffectMoved     Effect = "moved"
	EffectRemoved   Effect = "removed"
	EffectKept      Effect = "kept" // the file differs, but was not allowed to overwrite
)

// Change is one result that an import touched.
type Change struct {
	Effect   Effect
	Row      int
	Round    int
	Table    string
	Name     string
	Old, New Result
}

// Report is what an import did, or would do.
type Report struct {
	MembersAdded []string
	Changes      []Change
	Unchanged    int
	Warnings     []fault.RowNote
}

var errDryRun = errors.New("only a dry run")

// Import takes a whole file of results or none of it. It has the file read only once it knows that an organiser asks.
func (s *Service) Import(ctx context.Context, player, seasonID uuid.UUID, read func() (File, error), options ImportOptions) (report Report, err error) {
	season, err := s.season(ctx, seasonID)
	if err != nil {
		return report, err
	}
	file, err := s.readAsOrganiser(ctx, player, season.LeagueID, read)
	if err != nil {
		return report, err
	}
	_, err = s.editBook(ctx, player, seasonID, asOrganiser, func(_ context.Context, b *Book) error {
		im := newImporter(b.Club, file, options)
		im.addNames(file.Names)
		if file.GamesAcross > 0 && b.Season.Series {
			im.refuse(file.GamesAcross, "these columns are the games of one series: import with round=")
			file.Lines = nil
		}
		(&resultImporter{importer: im, book: b, judge: b.judge(), by: player}).run(file.Lines)
		report, err = im.finish()
		return err
	})
	return report, unlessDryRun(err)
}

// ImportMembers adds the names in a file that the league does not have.
func (s *Service) ImportMembers(ctx context.Context, player, leagueID uuid.UUID, read func() (File, error), dryRun bool) (report Report, err error) {
	file, err := s.readAsOrganiser(ctx, player, leagueID, read)
	if err != nil {
		return report, err
	}
	_, err = s.editClub(ctx, player, leagueID, asOrganiser, func(_ context.Context, club *Club) error {
		im := newImporter(club, file, ImportOptions{AddMembers: true, DryRun: dryRun})
		im.addNames(file.Names)
		report, err = im.finish()
		return err
	})
	return report, unlessDryRun(err)
}

func (s *Service) readAsOrganiser(ctx context.Context, player, leagueID uuid.UUID, read func() (File, error)) (File, error) {
	if _, err := s.loadClub(ctx, s.store.League, leagueID, player, asOrganiser); err != nil {
		return File{}, err
	}
	return read()
}

func unlessDryRun(err error) error {
	if errors.Is(err, errDryRun) {
		return nil
	}
	return err
}

type importer struct {
	club       *Club
	options    ImportOptions
	report     Report
	problems   []fault.RowNote
	spelt      map[string]*Member // by the file's own spelling
	lookalikes *names.Lookalikes
}

func newImporter(club *Club, file File, options ImportOptions) *importer {
	return &importer{club: club, options: options, problems: file.Problems, report: Report{Warnings: file.Warnings}, spelt: map[string]*Member{}}
}

func (im *importer) refuse(row int, format string, args ...any) {
	im.problems = append(im.problems, fault.RowNote{Row: row, Message: fmt.Sprintf(format, args...)})
}

func (im *importer) warn(row int, format string, args ...any) {
	im.report.Warnings = append(im.report.Warnings, fault.RowNote{Row: row, Message: fmt.Sprintf(format, args...)})
}

func (im *importer) finish() (Report, error) {
	byRow := func(a, b fault.RowNote) int { return a.Row - b.Row }
	slices.SortStableFunc(im.problems, byRow)
	slices.SortStableFunc(im.report.Warnings, byRow)
	if len(im.problems) > 0 {
		return Report{}, fault.RefuseRows(im.problems)
	}
	if im.options.DryRun {
		return im.report, errDryRun
	}
	return im.report, nil
}

func (im *importer) addNames(lines []Line) {
	firstRow := map[*Member]int{}
	for _, line := range lines {
		if m := im.member(line); m != nil && firstRow[m] != 0 {
			im.warn(line.Row, "%s is also in row %d, and is taken as one member", line.Name, firstRow[m])
		} else {
			firstRow[m] = line.Row
		}
	}
}

// member returns the member that a line names, adding them if that is allowed, or nil after noting why not.
func (im *importer) member(line Line) *Member {
	m := im.spelt[line.Name]
	if m == nil {
		m = im.club.named(line.Name)
	}
	if m == nil {
		m = im.newMember(line)
	}
	im.spelt[line.Name] = m
	return m
}

func (im *importer) newMember(line Line) *Member {
	if im.lookalikes == nil {
		im.lookalikes = &names.Lookalikes{}
		for _, m := range im.club.Members {
			im.lookalikes.Add(m.Name)
		}
	}
	hint := ""
	if near := im.lookalikes.Near(line.Name); near != "" {
		hint = fmt.Sprintf("; is it %s?", near)
	}
	if !im.options.AddMembers {
		im.refuse(line.Row, "%q is not a member, and add_members is off%s", line.Name, hint)
		return nil
	}
	m, err := im.club.add(ids.New(), line.Name)
	if err != nil {
		im.refuse(line.Row, "%v", err)
		return nil
	}
	if hint != "" {
		im.warn(line.Row, "%s is a new member%s", m.Name, hint)
	}
	im.lookalikes.Add(m.Name)
	im.report.MembersAdded = append(im.report.MembersAdded, m.Name)
	return m
}
