package layout

import (
	"slices"
	"strings"

	"valyum/domain/fault"
)

// sheetsWithAllNotes bounds the memory of a workbook's notes, which are kept for each sheet until one is chosen.
const sheetsWithAllNotes = 20

// readSheets reads the sheet that the organiser names, or the only one that fits, or one sheet for each week.
func (r *reader) readSheets() (*File, error) {
	weekly := 0
	for _, sheet := range r.book.Sheets {
		if titleOf(sheet.Name).hasNight() {
			weekly++
		}
	}
	r.weeklySheets = weekly > 1
	if r.options.Sheet != "" && r.book.Encoding == "" {
		return r.readNamedSheet()
	}
	var all []*sheetReader
	for i := range r.book.Sheets {
		s := r.readSheet(i)
		if i >= sheetsWithAllNotes {
			s.Problems.shorten()
			s.Warnings.shorten()
			s.Reading.Skipped.shorten()
		}
		all = append(all, s)
		if !r.ok() {
			return merge(all[:1]), nil
		}
	}
	fitting := r.fitting(all)
	if len(fitting) > 1 && !r.onlyNames {
		fitting = oneForEachNight(fitting)
	}
	if len(fitting) > 1 && (r.onlyNames || !haveOneNightEach(fitting)) {
		f := &File{Reading: merge(fitting[:1]).Reading}
		f.Problems.Suggest(SheetSetting, f.headerPlace(), "the sheets %s could each be meant", quotedList(namesOf(fitting)))
		return f, nil
	}
	f := merge(fitting)
	for _, s := range all {
		if s.holdsScores && !r.onlyNames && !slices.Contains(fitting, s) {
			f.Warnings.Suggest(SheetSetting, Place{s.index, max(s.Reading.HeaderRow, 1)}, "the sheet %q is not read", s.sheet.Name)
		}
	}
	return f, nil
}

func (r *reader) readNamedSheet() (*File, error) {
	var all []string
	for _, sheet := range r.book.Sheets {
		all = append(all, sheet.Name)
	}
	i := slices.Index(all, r.options.Sheet)
	if i < 0 {
		i = slices.IndexFunc(all, func(name string) bool { return sameHeading(name, r.options.Sheet) })
	}
	if i < 0 {
		return &File{}, fault.InvalidValue.At("sheet", "the workbook has no sheet of that name, only %s", quotedList(all))
	}
	r.weeklySheets = r.weeklySheets && r.options.Round == 0
	return merge([]*sheetReader{r.readSheet(i)}), nil
}

// fitting returns the sheets that fit best, or else the one that comes closest.
func (r *reader) fitting(all []*sheetReader) []*sheetReader {
	gives := func(s *sheetReader) bool {
		return len(s.Lines) > 0 || r.onlyNames && len(s.Names) > 0 || s.usable && s.Problems.Count() > 0
	}
	for _, fits := range []func(*sheetReader) bool{
		func(s *sheetReader) bool { return gives(s) && s.byHeadings && s.Reading.HeaderRow > 0 },
		gives,
	} {
		if found := slices.DeleteFunc(slices.Clone(all), func(s *sheetReader) bool { return !fits(s) }); len(found) > 0 {
			return found
		}
	}
	for _, closest := range []func(*sheetReader) bool{
		func(s *sheetReader) bool { return s.holdsScores },
		func(s *sheetReader) bool { return s.usable },
		func(s *sheetReader) bool { return len(s.sheet.Rows) > 0 },
	} {
		if i := slices.IndexFunc(all, closest); i >= 0 {
			return all[i : i+1]
		}
	}
	return all[:1]
}

// nights lists the rounds or dates in which a sheet has scores.
func (s *sheetReader) nights() map[night]bool {
	nights := map[night]bool{}
	for _, line := range s.Lines {
		if line.gap == noGap {
			nights[line.night()] = true
		}
	}
	return nights
}

// oneForEachNight leaves out a sheet that only gathers what the weekly sheets have.
func oneForEachNight(sheets []*sheetReader) []*sheetReader {
	weekly := slices.DeleteFunc(slices.Clone(sheets), func(s *sheetReader) bool { return !titleOf(s.sheet.Name).hasNight() })
	covered := map[night]bool{}
	for _, s := range weekly {
		for n := range s.nights() {
			covered[n] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(sheets), func(s *sheetReader) bool {
		for n := range s.nights() {
			if !covered[n] {
				return false
			}
		}
		return len(weekly) > 1 && !slices.Contains(weekly, s)
	})
}

func haveOneNightEach(sheets []*sheetReader) bool {
	taken := map[night]bool{}
	for _, s := range sheets {
		nights := s.nights()
		for n := range nights {
			if taken[n] || len(nights) > 1 {
				return false
			}
			taken[n] = true
		}
	}
	return true
}

func namesOf(sheets []*sheetReader) (names []string) {
	for _, s := range sheets {
		names = append(names, strings.TrimSpace(s.sheet.Name))
	}
	return names
}

func merge(sheets []*sheetReader) *File {
	f := &File{Reading: sheets[0].Reading}
	f.Reading.Skipped = Notes{}
	for _, s := range sheets {
		f.Lines, f.Names = append(f.Lines, s.Lines...), append(f.Names, s.Names...)
		f.Problems.merge(s.Problems)
		f.Warnings.merge(s.Warnings)
		f.Reading.Skipped.merge(s.Reading.Skipped)
		f.Reading.SheetsRead = append(f.Reading.SheetsRead, s.index)
	}
	return f
}
