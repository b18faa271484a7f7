package layout_test

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"valyum/api/spreadsheet"
	"valyum/domain/leagueimport/layout"
)

var seasons = flag.Int("seasons", 25, "how many random seasons to write in each layout")

type player struct{ first, last string }

func (p player) String() string { return p.first + " " + p.last }

type result struct {
	player
	score int
}

// club is a random season: for each round, its tables.
type club struct {
	*rand.Rand
	players []player
	rounds  [][][]result
}

// newClub seats everybody who comes at tables of a size, or with 0 at one table.
func newClub(seed uint64, tableSize int) *club {
	c := &club{Rand: rand.New(rand.NewPCG(seed, 0))}
	for _, first := range strings.Fields("Ann Ben Cy Dee Zoé André Max Min May Marie-Ève Jo Art") {
		c.players = append(c.players, player{first, c.pick("Adler", "van der Berg", "O'Neil", "Côté", "Best", "Player", "Low")})
	}
	c.Shuffle(len(c.players), func(i, j int) { c.players[i], c.players[j] = c.players[j], c.players[i] })
	c.players = c.players[:6+c.IntN(7)]
	for range 2 + c.IntN(5) {
		var came []result
		for _, i := range c.Perm(len(c.players))[:len(c.players)-c.IntN(3)] {
			came = append(came, result{c.players[i], 130 + c.IntN(140)})
		}
		tables := [][]result{came}
		if tableSize > 0 {
			tables = slices.Collect(slices.Chunk(came[:len(came)-len(came)%tableSize], tableSize))
		}
		c.rounds = append(c.rounds, tables)
	}
	return c
}

func (c *club) pick(choices ...string) string { return choices[c.IntN(len(choices))] }

func (c *club) want() string {
	var rounds []string
	for r, tables := range c.rounds {
		var shown []string
		for _, table := range tables {
			var seats []string
			for _, seat := range table {
				seats = append(seats, fmt.Sprint(seat.player, " ", seat.score))
			}
			shown = append(shown, strings.Join(slices.Sorted(slices.Values(seats)), ", "))
		}
		rounds = append(rounds, fmt.Sprint(r+1, ": ", strings.Join(slices.Sorted(slices.Values(shown)), " | ")))
	}
	return strings.Join(rounds, " / ")
}

// each calls a function for every score, with its round and table from 1.
func (c *club) each(visit func(round, table int, seat result)) {
	for r, tables := range c.rounds {
		for t, table := range tables {
			for _, seat := range table {
				visit(r+1, t+1, seat)
			}
		}
	}
}

func (c *club) scoreOf(p player, round int) (score any) {
	c.each(func(r, _ int, seat result) {
		if r == round && seat.player == p {
			score = seat.score
		}
	})
	return score
}

func date(week int) time.Time { return time.Date(2026, time.January, 8+7*week, 0, 0, 0, 0, time.UTC) }

// when picks a heading for the rounds, and a way to write them.
func (c *club) when() (heading string, write func(round int) any) {
	if format := c.pick("", "", time.DateOnly, "2/1/2006", "January 2, 2006"); format != "" {
		return c.pick("Date", "Played on"), func(round int) any { return date(round).Format(format) }
	}
	format := c.pick("%d", "Week %d", "R%d")
	return c.pick("Round", "Week", "Semaine"), func(round int) any { return fmt.Sprintf(format, round) }
}

func (c *club) nameHeading() string { return c.pick("Name", "Player", "Joueur", "Member") }
func (c *club) scoreHeading() string {
	return c.pick("Score", "Points", "Final score", "Total", "Pointage")
}

type rows [][]any

// shuffled reorders the columns.
func (c *club) shuffled(table rows) (out rows) {
	order := c.Perm(len(table[0]))
	for _, row := range table {
		cells := make([]any, len(order))
		for i, from := range order {
			cells[i] = row[from]
		}
		out = append(out, cells)
	}
	return out
}

func (c *club) withTitleAndNotes(table rows) map[string]rows {
	above, below := rows{{"Thursday club, winter 2026"}, {}}, rows{{}, {"Next meeting is at the library"}}
	return map[string]rows{"Sheet1": slices.Concat(above[:c.IntN(3)], table, below[:c.IntN(3)])}
}

var writers = []struct {
	name      string
	tableSize int
	write     func(*club) map[string]rows
}{
	{"a list", 3, func(c *club) map[string]rows {
		heading, when := c.when()
		table := rows{{heading, c.pick("Table", "Board", "Match"), c.nameHeading(), c.scoreHeading(), "Paid", "Player No."}}
		c.each(func(round, t int, seat result) {
			table = append(table, []any{when(round), t, seat.String(), seat.score, c.pick("yes", "no"), slices.Index(c.players, seat.player) + 1})
		})
		return c.withTitleAndNotes(c.shuffled(table))
	}},
	{"a form", 0, func(c *club) map[string]rows {
		table := rows{{"Timestamp", "What is your first name?", "What is your surname?", "What did you score tonight?"}}
		c.each(func(round, _ int, seat result) {
			sent := date(round).Add(20*time.Hour + time.Duration(c.IntN(7200))*time.Second)
			table = append(table, []any{sent.Format("1/2/2006 15:04:05"), seat.first, seat.last, seat.score})
		})
		return map[string]rows{"Form responses 1": table}
	}},
	{"scoresheets", 0, func(c *club) map[string]rows {
		heading, when := c.when()
		table := rows{{heading, c.nameHeading(), 1, 2, 3, 4, 5, 6, "Bonus", "Lower", "Total"}}
		c.each(func(round, _ int, seat result) {
			row, upper := []any{when(round), seat.String()}, 0
			for face := 1; face <= 6; face++ {
				points := face * c.IntN(5)
				row, upper = append(row, points), upper+points
			}
			table = append(table, append(row, 0, seat.score-upper, seat.score))
		})
		return c.withTitleAndNotes(table)
	}},
	{"a grid", 0, func(c *club) map[string]rows {
		_, when := c.when()
		table := rows{{c.pick("Name", "Player", "")}}
		sums := []any{c.pick("Total", "Summe", "")}
		for r, tables := range c.rounds {
			sum := 0
			for _, seat := range tables[0] {
				sum += seat.score
			}
			table[0], sums = append(table[0], when(r+1)), append(sums, sum)
		}
		table[0] = append(table[0], when(len(c.rounds)+1))
		for _, p := range c.players {
			row := []any{p.String()}
			for r := range c.rounds {
				row = append(row, c.scoreOf(p, r+1))
			}
			table = append(table, append(row, 0)) // next week's formula
		}
		return c.withTitleAndNotes(append(table, sums))
	}},
	{"names across", 0, func(c *club) map[string]rows {
		heading, when := c.when()
		table := rows{{heading}}
		for _, p := range c.players {
			table[0] = append(table[0], p.String())
		}
		for r := range c.rounds {
			row := []any{when(r + 1)}
			for _, p := range c.players {
				row = append(row, c.scoreOf(p, r+1))
			}
			table = append(table, row)
		}
		return c.withTitleAndNotes(table)
	}},
	{"matches", 2, func(c *club) map[string]rows {
		heading, when := c.when()
		table := rows{{heading}}
		for cell := range strings.SplitSeq(c.pick("Player 1,Score 1,Player 2,Score 2", "Player,Score,Opponent,Opponent score", "Home,Score,Away,Score"), ",") {
			table[0] = append(table[0], cell)
		}
		for r, tables := range c.rounds {
			for _, pair := range tables {
				table = append(table, []any{when(r + 1), pair[0].String(), pair[0].score, pair[1].String(), pair[1].score})
			}
		}
		return c.withTitleAndNotes(table)
	}},
	{"two games on each date", 0, func(c *club) map[string]rows {
		table := rows{{"Date", "Game", c.nameHeading(), c.scoreHeading()}}
		c.each(func(round, _ int, seat result) {
			table = append(table, []any{date((round + 1) / 2).Format(time.DateOnly), round, seat.String(), seat.score})
		})
		return c.withTitleAndNotes(c.shuffled(table))
	}},
	{"a block for each week", 3, func(c *club) map[string]rows {
		var table rows
		weeks := c.weeks()
		for _, week := range slices.Sorted(maps.Keys(weeks)) {
			table = slices.Concat(table, rows{{week}}, weeks[week], rows{{}})
		}
		return map[string]rows{"Sheet1": table}
	}},
	{"a sheet for each week", 3, (*club).weeks},
}

func (c *club) weeks() map[string]rows {
	weeks, header := map[string]rows{}, []any{"Table", c.nameHeading(), c.scoreHeading()}
	byDate := c.IntN(2) == 0
	c.each(func(round, table int, seat result) {
		week := fmt.Sprint("Week ", round)
		if byDate {
			week = date(round).Format(time.DateOnly)
		}
		if weeks[week] == nil {
			weeks[week] = rows{header}
		}
		weeks[week] = append(weeks[week], []any{table, seat.String(), seat.score})
	})
	return weeks
}

// save writes a workbook or, of one sheet, sometimes a CSV file.
func (c *club) save(sheets map[string]rows) []byte {
	if table := sheets["Sheet1"]; table != nil && c.IntN(3) > 0 {
		return must(spreadsheet.Export{Header: table[0], Rows: table[1:]}.CSV(rune(c.pick(",", ";", "\t")[0])))
	}
	book := excelize.NewFile()
	defer book.Close()
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		must(book.NewSheet(name))
		for i, row := range sheets[name] {
			must(0, book.SetSheetRow(name, fmt.Sprint("A", i+1), &row))
		}
	}
	return must(book.WriteToBuffer()).Bytes()
}

func TestRandomSeasonsReadBackInEveryLayout(t *testing.T) {
	for _, writer := range writers {
		for seed := range uint64(*seasons) {
			c := newClub(seed, writer.tableSize)
			sheets := writer.write(c)
			season, read := apply(newSeason(false), must(spreadsheet.Open(context.Background(), c.save(sheets), "")), layout.Options{})
			if got := tablesOf(season); got != c.want() {
				t.Errorf("%s, seed %d: %v\n%v\n%v\n got %s\nwant %s", writer.name, seed, read.Problems.List(), read.Reading.Columns, sheets, got, c.want())
				break
			}
		}
	}
}
