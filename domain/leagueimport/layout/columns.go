package layout

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"valyum/domain/names"
)

// The sample from which roles are guessed.
const (
	maxSampleRows  = 400
	maxSampleCells = 40_000
)

// column is a column's heading, and what its first values are like.
type column struct {
	Column
	meaning
	position int
	own      string   // its heading, without the one over its group
	group    string   // the heading over its group, if it has one
	title    occasion // what those headings say

	values     []string // one for each row of the sample
	filledDown []string // see carried
	// How many values there are of each sort. Marks such as "abs", errors and formulas without a value are not counted.
	filled, numbers, scores, dates, names, prose, scoreLines int
	largest                                                  float64
}

// groupedHeading is a header of two rows written as one: "Week 1 score".
var groupedHeading = regexp.MustCompile(`(?i)^(\pL+[ .]*\d+)[ :-]+\(?(score|pointage|points|pts|total|table)\)?$|` +
	`^(score|pointage|points|pts|table)[ :-]+\(?(\pL+[ .]*\d+)\)?$`)

func (r *reader) describeColumns(b block) table {
	width := max(b.header.Len(), b.over.Len())
	for _, row := range b.body {
		width = max(width, row.Len())
	}
	sample := sampleOf(b.body, min(maxSampleRows, maxSampleCells/max(width, 1)))
	columns, group := make(table, width), ""
	for i := range columns {
		c := &column{position: i, own: b.header.At(i)}
		group = cmp.Or(b.over.At(i), group)
		if c.own == "" {
			c.own, group = b.over.At(i), "" // merged with the cell above
		}
		c.group, c.Heading = group, strings.TrimSpace(group+" "+c.own)
		if match := groupedHeading.FindStringSubmatch(c.own); match != nil && headingTitle(match[1]+match[4]) != (occasion{}) &&
			!strings.ContainsAny(names.Plain(match[1] + match[4])[:1], "pj") { // "P1 score" is a player's
			c.group, c.own = match[1]+match[4], match[2]+match[3]
		}
		c.meaning, c.title = r.meaning(c.own), headingTitle(c.own)
		if c.group != "" {
			c.title = c.title.within(cmp.Or(headingTitle(c.group), titleOf(c.group)))
		}
		for _, row := range sample {
			if i == 0 && b.boxes != nil {
				row = Row{} // it only says "Total"
			}
			c.count(row.At(i), row.kind(i))
		}
		if c.title.game > 0 && c.group == "" && c.holdsNames() && len(c.phrase) == 1 { // "P1" over names is no game
			c.title, c.meaning = occasion{}, meaningOf(fmt.Sprint("player ", c.index))
		}
		columns[i] = c
	}
	return columns
}

// sampleOf leaves out titles, notes and the summaries that say they are.
func sampleOf(body []Row, size int) (sample []Row) {
	body = body[:min(len(body), 2*size)]
	for _, row := range body {
		if len(sample) < size && !row.alone() && !hasSummaryLabel(row) {
			sample = append(sample, row)
		}
	}
	if len(sample) == 0 {
		return body[:min(len(body), size)]
	}
	return sample
}

func (c *column) count(value string, kind Kind) {
	c.values = append(c.values, value)
	x, isNumber := number(value)
	switch {
	case value == "" || kind == Uncomputed || isNumber && x == 0 || isError(value):
		return
	case isNumber:
		c.numbers, c.largest = c.numbers+1, max(c.largest, x)
		if _, whole := wholeNumber(value); whole && scoreSized(x) {
			c.scores++
		}
	case isMark(value) && value != "A": // which is also a table, or a short name
		return
	case scoreLine.MatchString(value) && !clockTime.MatchString(value):
		c.scoreLines++
	case couldBeName(value):
		c.names++
		if isProse(value) {
			c.prose++
		}
	}
	c.filled++
	if looksLikeDate(value) {
		c.dates++
	}
}

// mostly allows for a few mistakes and notes.
func (c *column) mostly(count int) bool { return count > 0 && 2*count >= c.filled }

func (c *column) holdsScores() bool     { return c.scores > 0 && c.mostly(c.numbers) }
func (c *column) holdsNumbers() bool    { return c.numbers > 0 }
func (c *column) holdsScoreLines() bool { return c.mostly(c.scoreLines) }
func (c *column) holdsNames() bool      { return c.names > 0 && 2*c.names > c.filled }
func (c *column) holdsDates() bool      { return c.mostly(c.dates) }
func (c *column) empty() bool           { return c.filled == 0 }
func (c *column) titled() bool          { return c.title.hasNight() || c.title.game > 0 }

func (c *column) share(matches func(value string) bool) (count int) {
	for _, value := range c.values {
		if value != "" && matches(value) {
			count++
		}
	}
	return count
}

func anything(string) bool { return true }

// holdsCounts reports whether the values number rounds or games.
func (c *column) holdsCounts() bool {
	return c.mostly(c.share(func(value string) bool { n, _ := countOf(value); return n > 0 }))
}

func (c *column) distinct() int {
	values := slices.Sorted(slices.Values(c.values))
	return len(slices.DeleteFunc(slices.Compact(values), func(value string) bool { return value == "" }))
}

// carried is the values, with each blank taken from the row above, and dates without their time of day.
func (c *column) carried() []string {
	if c.filledDown != nil {
		return c.filledDown
	}
	above := ""
	for _, value := range c.values {
		if c.holdsDates() && value != "" {
			value = dayOf(value)
		}
		above = cmp.Or(value, above)
		c.filledDown = append(c.filledDown, above)
	}
	return c.filledDown
}

// label names a column as a message's argument: by its heading, or else by its letter.
func (c *column) label() any {
	if c.Heading != "" {
		return quoted(c.Heading)
	}
	letters := ""
	for n := c.position + 1; n > 0; n = (n - 1) / 26 {
		letters = string(rune('A'+(n-1)%26)) + letters
	}
	return letters
}
