package spreadsheet

import (
	"fmt"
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

	months = [12]string{
		"january jan janvier janv", "february feb fevrier fevr fev", "march mar mars", "april apr avril avr", "may mai", "june jun juin",
		"july jul juillet juil", "august aug aout", "september sep sept septembre", "october oct octobre",
		"november nov novembre", "december dec decembre",
	}
)

// dateReader reads the dates of one file. An unambiguous date tells whether the others have the day or the month first.
type dateReader struct {
	order    DateOrder
	given    bool
	from1904 bool
	mixed    bool
}

func dateText(cell string) string { return timeOfDay.ReplaceAllString(names.Plain(cell), "") }

// looksLikeDate is also true of a date that is ambiguous or lacks its year, so that the error says what is wrong with it.
func looksLikeDate(cell string) bool {
	text := dateText(cell)
	if datedRound.MatchString(text) {
		return false
	}
	_, month, day := parseWrittenDate(text)
	_, err := (&dateReader{order: DayFirst}).read(cell)
	return err == nil || yearLast.MatchString(text) || month > 0 && day > 0
}

// noteOrder notes what a date shows of the file's order. Dots are written only where the day comes first.
func (d *dateReader) noteOrder(cell string) {
	match := yearLast.FindStringSubmatch(dateText(cell))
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

func (d *dateReader) read(cell string) (time.Time, error) {
	text := dateText(cell)
	if match := serialDay.FindStringSubmatch(text); match != nil {
		if d.from1904 {
			return time.Date(1904, time.January, 1+atoi(match[1]), 0, 0, 0, 0, time.UTC), nil
		}
		return time.Date(1899, time.December, 30+atoi(match[1]), 0, 0, 0, 0, time.UTC), nil
	}
	if match := yearFirst.FindStringSubmatch(text); match != nil {
		return makeDate(cell, atoi(match[1]+match[4]), atoi(match[2]+match[5]), atoi(match[3]+match[6]))
	}
	match := yearLast.FindStringSubmatch(text)
	if match == nil {
		year, month, day := parseWrittenDate(text)
		return makeDate(cell, year, month, day)
	}
	day, month := atoi(match[1]), atoi(match[3])
	switch orderUnknown := d.order == "" || d.mixed; {
	case orderUnknown && day <= 12 && month <= 12 && day != month:
		return time.Time{}, fmt.Errorf("the date %s can be read two ways, and no other date settles it: import with date_order=dmy or mdy",
			cell)
	case orderUnknown && month > 12, !orderUnknown && d.order == MonthFirst:
		day, month = month, day
	}
	return makeDate(cell, atoi(match[4]), month, day)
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
		if i := slices.IndexFunc(months[:], func(spellings string) bool { return slices.Contains(strings.Fields(spellings), token) }); i >= 0 {
			month = i + 1
		}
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

func makeDate(cell string, year, month, day int) (time.Time, error) {
	if year < 100 {
		year += 2000
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if int(date.Month()) != month || date.Day() != day || !isYear(year) {
		return time.Time{}, fmt.Errorf("%q is not a date with a day, a month and a year, such as 2026-04-03", cell)
	}
	return date, nil
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
