package layout

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"valyum/domain/names"
)

// DateOrder says how to read 03/04/2026.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

var (
	timeOfDay  = regexp.MustCompile(`(?:t|,? (?:at |a )?)\d{1,2}[:h]\d\d.*$`)
	yearFirst  = regexp.MustCompile(`^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$|^(20\d\d)(\d\d)(\d\d)$`)
	yearLast   = regexp.MustCompile(`^(\d\d?)([-/. ])(\d\d?)[-/. ](\d{4}|\d\d)$`)
	serialDay  = regexp.MustCompile(`^([3-6]\d{4})(?:[.,]\d+)?$`)
	dateTokens = regexp.MustCompile(`[a-z]+|\d+`)

	monthByName = indexMonths(
		"january jan janvier janv", "february feb fevrier fevr fev", "march mar mars", "april apr avril avr", "may mai", "june jun juin",
		"july jul juillet juil", "august aug aout", "september sep sept septembre", "october oct octobre",
		"november nov novembre", "december dec decembre",
	)

	errTwoWays = errors.New("ambiguous date")
	errNoDate  = errors.New("not a date")
)

func indexMonths(months ...string) map[string]int {
	byName := map[string]int{}
	for i, spellings := range months {
		for name := range strings.FieldsSeq(spellings) {
			byName[name] = i + 1
		}
	}
	return byName
}

// dateReader reads the dates of one file. An unambiguous date tells whether the others have the day or the month first.
type dateReader struct {
	order    DateOrder
	given    bool
	from1904 bool
	mixed    bool
}

// dayOf is a date as written, without its time of day.
func dayOf(cell string) string {
	if match := serialDay.FindStringSubmatch(cell); match != nil {
		return match[1]
	}
	return cmp.Or(timeOfDay.ReplaceAllString(names.Plain(cell), ""), cell)
}

func isYear(n int) bool { return n >= 1900 && n <= 2200 }

func lacksYear(day string) bool {
	year, month, _ := parseWrittenDate(day)
	return month > 0 && year == noYear
}

// looksLikeDate is also true of a date that is ambiguous or lacks its year, so that the error says what is wrong with it.
func looksLikeDate(cell string) bool {
	const shortest, longest = 5, 60
	if len(cell) < shortest || len(cell) > longest || !hasDigit(cell) {
		return false
	}
	text := dayOf(cell)
	if datedRound.MatchString(text) {
		return false
	}
	_, month, day := parseWrittenDate(text)
	_, err := (&dateReader{order: DayFirst}).read(text)
	return err == nil || yearLast.MatchString(text) || month > 0 && day > 0
}

// noteOrder notes what a date shows of the file's order. Dots are written only where the day comes first.
func (d *dateReader) noteOrder(day string) {
	match := yearLast.FindStringSubmatch(day)
	if match == nil || d.given {
		return
	}
	var shown DateOrder
	switch {
	case atoi(match[3]) > 12:
		shown = MonthFirst
	case atoi(match[1]) > 12 || match[2] == ".":
		shown = DayFirst
	default:
		return
	}
	d.order, d.mixed = shown, d.mixed || d.order != "" && d.order != shown
}

func (d *dateReader) read(text string) (time.Time, error) {
	if match := serialDay.FindStringSubmatch(text); match != nil {
		if d.from1904 {
			return time.Date(1904, time.January, 1+atoi(match[1]), 0, 0, 0, 0, time.UTC), nil
		}
		return time.Date(1899, time.December, 30+atoi(match[1]), 0, 0, 0, 0, time.UTC), nil
	}
	if match := yearFirst.FindStringSubmatch(text); match != nil {
		return makeDate(atoi(match[1]+match[4]), atoi(match[2]+match[5]), atoi(match[3]+match[6]))
	}
	match := yearLast.FindStringSubmatch(text)
	if match == nil {
		year, month, day := parseWrittenDate(text)
		return makeDate(year, month, day)
	}
	day, month := atoi(match[1]), atoi(match[3])
	switch orderUnknown := d.order == "" || d.mixed; {
	case orderUnknown && day <= 12 && month <= 12 && day != month:
		return time.Time{}, errTwoWays
	case orderUnknown && month > 12, !orderUnknown && d.order == MonthFirst:
		day, month = month, day
	}
	return makeDate(atoi(match[4]), month, day)
}

// noYear marks a date written without a year. It is out of range, so makeDate refuses it.
const noYear = 100

// parseWrittenDate reads "3 March 2026", "Mar 3rd, 2026", "03-Mar-26" and "mardi 3 mars 2026".
func parseWrittenDate(text string) (year, month, day int) {
	var numbers []int
	for _, token := range dateTokens.FindAllString(text, -1) {
		if n, err := strconv.Atoi(token); err == nil {
			numbers = append(numbers, n)
		}
		// The last wins, since "mar." is also a French Tuesday.
		month = cmp.Or(monthByName[token], month)
	}
	switch {
	case len(numbers) == 1 && numbers[0] <= 31:
		return noYear, month, numbers[0]
	case len(numbers) != 2:
		return 0, 0, 0
	case numbers[0] > 31:
		return numbers[0], month, numbers[1]
	}
	return numbers[1], month, numbers[0]
}

func makeDate(year, month, day int) (time.Time, error) {
	if year < 100 {
		year += 2000
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if int(date.Month()) != month || date.Day() != day || !isYear(year) {
		return time.Time{}, errNoDate
	}
	return date, nil
}

// readDates gives each line its date, and drops those whose date cannot be read.
func (r *reader) readDates(f *File) {
	dates := dateReader{order: r.options.DateOrder, given: r.options.DateOrder != "", from1904: r.book.DatesFrom1904}
	days := groupBy(f.Lines, func(l *Line) string { return l.day })
	for _, lines := range days {
		dates.noteOrder(lines[0].day)
	}
	const notADate = "%q is not a date with a day, a month and a year, such as 2026-04-03"
	unreadable := map[string]bool{}
	for _, lines := range days {
		day := lines[0].day
		if day == "" {
			continue
		}
		date, err := dates.read(day)
		switch {
		case errors.Is(err, errTwoWays):
			f.Problems.Suggest(DateOrderSetting, lines[0].Place, "the date %s can be read two ways, and no other date settles it", day)
		case err != nil && lacksYear(day):
			f.Problems.Suggest(ColumnsSetting, lines[0].Place, notADate+"; as a round, it would be numbered in its order", day)
		case err != nil:
			f.Problems.Add(lines[0].Place, notADate, day)
		}
		unreadable[day] = err != nil
		written := date.Format(time.DateOnly) // one date may be written in several ways
		for _, line := range lines {
			if err == nil {
				line.Date, line.day = date, written
			}
		}
	}
	f.Lines = slices.DeleteFunc(f.Lines, func(l *Line) bool { return unreadable[l.day] })
	noteSplitNight(f)
}

// noteSplitNight warns of two days running with different players: a form may have been sent after midnight.
func noteSplitNight(f *File) {
	nights := groupBy(f.Lines, (*Line).night)
	for i := 1; i < len(nights); i++ {
		first, second := nights[i-1][0], nights[i][0]
		if first.Round > 0 || second.Round > 0 || !first.Date.AddDate(0, 0, 1).Equal(second.Date) {
			continue
		}
		if both := slices.Concat(nights[i-1], nights[i]); len(groupBy(both, func(l *Line) int32 { return l.person })) == len(both) {
			f.Warnings.Add(second.Place, "%s and the day before have different players, and are taken as two rounds", second.day)
			return
		}
	}
}
