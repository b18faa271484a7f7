package integration_test

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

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
	// The font lacks the first name's characters, and the second name takes several lines.
	if !regexp.MustCompile(`Table 2\|\? \?\|(W+\|){2,}F\|`).MatchString(pages[1]) || !strings.Contains(strings.ReplaceAll(pages[1], "|", ""), "?"+long+"F") {
		t.Error(pages[1])
	}
}

func TestSheetsAndTheCalendarNameAPlayoffsRounds(t *testing.T) {
	s := start(t)
	c := cup(s.Guest(), 4, JSON{"third_place": true})
	c.schedule(JSON{"dates": []string{"2098-03-06"}})
	sheets := func(round int, headers ...string) []string {
		return pdfPages(t, c.Get(fmt.Sprint(c.season, "/rounds/", round, "/scoresheets"), headers...))
	}
	pageHas(t, sheets(1)[1], "Club · Winter · Semi-finals · Round 1 · Table 2")
	c.score(1, 1, 200, 150).OK()
	c.score(1, 2, 200, 150).OK()
	pageHas(t, sheets(2)[0], "Club · Winter · Final · Round 2 · Table 1 · 2098-03-06")
	pageHas(t, sheets(2)[1], "Club · Winter · Third place · Round 2 · Table 2 · 2098-03-06")
	pageHas(t, sheets(2, asksForFrench...)[1], "Club · Winter · Troisième place · Ronde 2 · Table 2 · 2098-03-06")
	feed := c.Get(c.season + "/calendar.ics").OK().Body
	equal(t, string(feed), bytes.Contains(feed, []byte("SUMMARY:Club · Winter · Final · Round 2\r\n")), true)

	c = cup(s.Guest(), 9, JSON{})
	pageHas(t, sheets(1)[0], "Club · Winter · Playoff round 1 · Round 1 · Table 1")
}

func TestScoresheetsGiveTheHouseRulesInForce(t *testing.T) {
	const zero, starter = "House rule: a zero only when no box would score.", "House rule: the winner of the last game starts."
	s := start(t)
	both := JSON{"zero_only_when_forced": true, "series_starter": "previous_game"}
	for _, test := range []struct {
		season JSON
		want   []bool
	}{
		{JSON{"match": "series"}, []bool{false, false}},
		{JSON{"match": "game", "house_rules": both}, []bool{true, false}},
		{JSON{"match": "series", "house_rules": both, "self_reporting": "confirmed"}, []bool{true, true}},
	} {
		c := newClub(s.Guest(), test.season, "A", "B")
		c.seat("A B")
		blank := c.Get(c.season + "/rounds/1/scoresheets")
		checkLegibleAndOnThePage(t, blank)
		g := c.startAt(c.Client, "1", JSON{"dice": "real"})
		filled := apitest.Path(g, "/scoresheet")
		if g.SeriesID != nil {
			filled = "/v1/series/" + *g.SeriesID + "/scoresheet"
		}
		for _, page := range []string{pdfPages(t, blank)[0], pdfPages(t, c.Get(filled))[0]} {
			equal(t, page, []bool{strings.Contains(page, zero), strings.Contains(page, starter)}, test.want)
		}
	}
}

func TestLongNamesAreWrappedAtALegibleSize(t *testing.T) {
	s := start(t)
	page := pdfPages(t, s.Get("/v1/rulesets/valyum/scoresheet?name=Marie-Christine+Beauchamp-Lafontaine&name=Bob"))[0]
	pageHas(t, page, "Marie-", "Christine", "Beauchamp-", "Lafontaine", "Bob")

	for _, name := range []string{strings.Repeat("W", 64), strings.Repeat("Éléonore ", 6) + "Lévesque", strings.Repeat("-", 64)} {
		answer := s.Get("/v1/rulesets/valyum/scoresheet?paper=letter" + strings.Repeat("&name="+url.QueryEscape(name), 8))
		letters := strings.NewReplacer("|", "", " ", "").Replace
		if page := pdfPages(t, answer)[0]; !strings.Contains(letters(page), letters(strings.Repeat(name, 8))) {
			t.Errorf("%s is not whole: %s", name, page)
		}
		checkLegibleAndOnThePage(t, answer)
	}
}

// checkLegibleAndOnThePage checks that the text above the first box is not tiny, and that none runs into the bottom margin.
func checkLegibleAndOnThePage(t *testing.T, answer *apitest.Response) {
	t.Helper()
	const smallest, margin = 7, 34 // points
	reader := must(pdf.NewReader(bytes.NewReader(answer.Body), int64(len(answer.Body))))
	size, inNames := 0.0, true
	pdf.Interpret(reader.Page(1).V.Key("Contents"), func(operands *pdf.Stack, operator string) {
		switch operator {
		case "Tf": // chooses a font
			size = operands.Pop().Float64()
		case "Td": // places a string
			if y := operands.Pop().Float64(); y < margin {
				t.Errorf("text at %v points from the foot of the page", y)
			}
		case "Tj":
			inNames = inNames && operands.Pop().RawString() != "\x00O\x00n\x00e\x00s"
			if inNames && size < smallest {
				t.Errorf("a name in %v points", size)
			}
		}
	})
}

func TestAScoresheetMarksWhoLeftAndOmitsWhoNeverCame(t *testing.T) {
	s := start(t)
	ann, bob, cyd := s.RegisterFast("ann"), s.RegisterFast("bob"), s.RegisterFast("cyd")
	dee, eve := s.RegisterFast("dee"), s.RegisterFast("eve")
	g := ann.Create(JSON{"seats": apitest.Seats(ann, dee, bob, eve, cyd), "turn_seconds": 60, "on_timeout": "forfeit"})
	sheet := func(headers ...string) string {
		return pdfPages(t, ann.Get(apitest.Path(g, "/scoresheet"), headers...))[0]
	}
	dee.Act(g, "decline", nil)
	pageHas(t, sheet(), "ann", "bob", "eve", "cyd", "Ones")

	bob.Act(g, "join", nil)
	cyd.Act(g, "join", nil)
	g = ann.Act(g, "start", nil)
	for range 2 * 3 {
		g = apitest.Step(g, ann, bob, cyd)
	}
	g = cyd.Act(g, "resign", nil)
	for apitest.Mover(g, ann, bob) != ann {
		g = apitest.Step(g, bob)
	}
	pageHas(t, sheet(), "ann", "bob", "cyd", "resigned", "Ones")
	if page := sheet(); !strings.HasSuffix(page, "|Total|") {
		t.Errorf("totals before the end: %s", page)
	}

	s.Advance(2 * time.Minute)
	g = ann.Game(g.ID)
	pageHas(t, sheet(), "ann", "forfeited", "bob", "cyd", "resigned", "Ones")
	pageHas(t, sheet(asksForFrench...), "ann", "forfait", "bob", "cyd", "abandon", "As")
	pageHas(t, sheet(), "Total", g.Seats[0].Total, g.Seats[2].Total, g.Seats[4].Total)
}

func TestTheScoresheetOfASeriesThatEndedEarly(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	first := apitest.Finish(apitest.BeginSeries(nil, ann, bob), ann, bob)
	path := "/v1/series/" + *first.SeriesID + "/scoresheet"
	totals := []int{first.Seats[0].Total, first.Seats[1].Total}
	if page := pdfPages(t, ann.Get(path))[0]; !strings.HasSuffix(page, fmt.Sprintf("|Total|%d|%d|Grand total|", totals[0], totals[1])) {
		t.Errorf("during the second game: %s", page)
	}
	bob.Act(bob.Game(*first.NextGameID), "resign", nil)
	page := pdfPages(t, ann.Get(path))[0]
	pageHas(t, page, "ann", "bob", "resigned", "Game 1")
	pageHas(t, page, "Total", totals[0], 0, totals[1], 0, "Grand total", totals[0], totals[1])
}

func TestACancelledGamesScoresheetSaysSo(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	g := ann.Act(ann.Create(JSON{}), "cancel", nil)
	date := g.CreatedAt.Format(time.DateOnly)
	pageHas(t, pdfPages(t, ann.Get(apitest.Path(g, "/scoresheet")))[0], date+" · Cancelled")
	pageHas(t, pdfPages(t, ann.Get(apitest.Path(g, "/scoresheet"), asksForFrench...))[0], date+" · Annulée")
}

func TestANamelessGuestIsPrintedInTheReadersLanguage(t *testing.T) {
	ann := start(t).Guest()
	path := apitest.Path(ann.Create(nil), "/scoresheet")
	pageHas(t, pdfPages(t, ann.Get(path))[0], "Guest")
	pageHas(t, pdfPages(t, ann.Get(path, asksForFrench...))[0], "Invité")
}

func TestAScoresheetsDateIsInTheReadersTimeZone(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2040, 3, 1, 1, 30, 0, 0, time.UTC))
	ann, bob := s.Guest(), s.Guest()
	g := apitest.BeginSeries(nil, ann, bob)
	for _, path := range []string{apitest.Path(g, "/scoresheet"), "/v1/series/" + *g.SeriesID + "/scoresheet"} {
		pageHas(t, pdfPages(t, ann.Get(path))[0], "2040-03-01")
		pageHas(t, pdfPages(t, ann.Get(path+"?time_zone=Europe/Paris"))[0], "2040-03-01")
		pageHas(t, pdfPages(t, ann.Get(path+"?time_zone=America/Toronto"))[0], "2040-02-29")
		for _, unknown := range []string{"Toronto", "America", "Local"} {
			ann.Get(path+"?time_zone="+unknown).RefusedAt("invalid_value", "time_zone")
		}
	}
}
