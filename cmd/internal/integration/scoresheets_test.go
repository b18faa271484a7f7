package integration_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/ledongthuc/pdf"
	"golang.org/x/text/encoding/unicode"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

// pdfPages returns each page's text, cell by cell in the order of drawing, as "|Ones|The dice showing 1, added.|3|".
// It decodes the strings itself, since the library's text functions garble letters past U+00FF.
func pdfPages(t *testing.T, answer *apitest.Response) (pages []string) {
	t.Helper()
	reader, err := pdf.NewReader(bytes.NewReader(answer.OK().Body), int64(len(answer.Body)))
	if err != nil {
		t.Fatal(err)
	}
	utf16 := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	for number := 1; number <= reader.NumPage(); number++ {
		text := "|"
		pdf.Interpret(reader.Page(number).V.Key("Contents"), func(operands *pdf.Stack, operator string) {
			if operator == "Tj" { // shows a string
				text += must(utf16.String(operands.Pop().RawString())) + "|"
			}
		})
		pages = append(pages, text)
	}
	return pages
}

func pageHas(t *testing.T, page string, cells ...any) {
	t.Helper()
	want := "|"
	for _, cell := range cells {
		want += fmt.Sprint(cell, "|")
	}
	if !strings.Contains(page, want) {
		t.Errorf("the page lacks %s: %s", want, page)
	}
}

func TestBlankScoresheets(t *testing.T) {
	s := start(t)
	pages := pdfPages(t, s.Get("/v1/rulesets/valyum/scoresheet"))
	equal(t, "pages", len(pages), 1)
	pageHas(t, pages[0], "Valyum · Simple", "Ones", "The dice showing 1, added.", "Twos")
	pageHas(t, pages[0], "Upper section", "Bonus", "25 points from 63", "Three of a kind")

	pages = pdfPages(t, s.Get("/v1/rulesets/dicezee/scoresheet?paper=letter&name=Zo%C3%A9", "Accept-Language", "fr"))
	equal(t, "pages", len(pages), 1)
	pageHas(t, pages[0], "DiceZee · Simple", "Zoé", "As")
	pageHas(t, pages[0], "La somme des dés qui montrent 6.", "Une paire") // no bonus between them

	pages = pdfPages(t,
		s.Get("/v1/rulesets/valyum/scoresheet?variant=balconny&match=series&name="+strings.Join(strings.Split("ABCDEFGH", ""), "&name=")))
	equal(t, "pages", len(pages), 3)
	for i, names := range []string{"A|B|C", "D|E|F", "G|H"} {
		pageHas(t, pages[i], "Valyum · The Balconny · La Gaspésienne", names, "Game 1", "Game 2", "Game 3")
	}
	s.Get("/v1/rulesets/valyum/scoresheet?paper=a4"+strings.Repeat("&name=A", 9)).RefusedAt("invalid_value", "name")
}

func TestAScoresheetShowsWhatWasPlayed(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	series := apitest.FinishSeries(apitest.BeginSeries(nil, ann, bob), ann, bob)
	g := ann.Game(series.GameIds[0])

	pages := pdfPages(t, ann.Get(apitest.Path(g, "/scoresheet")))
	equal(t, "pages", len(pages), 1)
	first, second := g.Seats[0].Columns[0], g.Seats[1].Columns[0]
	pageHas(t, pages[0], "ann", "bob")
	for _, box := range apitest.Read[oapi.Ruleset](s.Get("/v1/rulesets/valyum")).Boxes {
		pageHas(t, pages[0], box.Label, box.Description, first.Boxes[box.ID], second.Boxes[box.ID])
	}
	pageHas(t, pages[0], "Upper section", first.Upper, second.Upper, "Bonus", "25 points from 63", first.Bonus, second.Bonus)
	pageHas(t, pages[0], "Total", first.Total, second.Total)
	s.Get(apitest.Path(g, "/scoresheet")).Refused("not_found")

	pages = pdfPages(t, ann.Get("/v1/series/"+series.ID+"/scoresheet"))
	equal(t, "pages", len(pages), 1)
	totals := []any{"Total"}
	for _, seat := range series.Seats {
		totals = append(totals, seat.Scores[0], seat.Scores[1], seat.Scores[2])
	}
	pageHas(t, pages[0], append(totals, "Grand total", series.Seats[0].Total, series.Seats[1].Total)...)
}

func TestARoundsScoresheetsNameEachTablesPlayers(t *testing.T) {
	long := strings.Repeat("W", 64)
	c := newClub(start(t).Guest(), JSON{"match": "series"}, "Zoé", "Łukasz", "Nguyễn", "李 🎲", long, "F")
	c.seat("Zoé Łukasz Nguyễn", "李_🎲 "+long+" F")

	pages := pdfPages(t, c.Get(c.season+"/rounds/1/scoresheets"))
	equal(t, "pages", len(pages), 2)
	pageHas(t, pages[0], "Club · Winter · Round 1 · Table 1", "Zoé", "Łukasz", "Nguyễn", "Game 1")
	// The font lacks the first name's characters, and the second name is cut short.
	if !regexp.MustCompile(`Table 2\|\? \?\|W{20,63}…\|F\|`).MatchString(pages[1]) {
		t.Error(pages[1])
	}
}
