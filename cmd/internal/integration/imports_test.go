package integration_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/spreadsheet"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

const cleanResults = "round,table,player,score\n1,1,Zoé,212\n1,1,Bob,187\n1,1,=1+1,187\n2,1,Zoé,150\n2,1,Bob,240\n"

func effects(report oapi.ImportReport) []string {
	return view.Map(report.Changes, func(c oapi.ImportChange) string {
		return fmt.Sprint(c.Effect, " ", c.Name, " ", optional.Value(c.Old).Score, " ", optional.Value(c.New).Score)
	})
}

func TestImportingAgain(t *testing.T) {
	c := newClub(start(t).RegisterFast("org"), nil)
	equal(t, "dry run", []any{len(c.load("&dry_run=true", cleanResults).Changes), c.summary("")}, []any{5, ""})
	equal(t, "first", c.load("", cleanResults).MembersAdded, []string{"Zoé", "Bob", "=1+1"})
	equal(t, "standings", c.summary(""), "Bob 7.5/427, Zoé 6/362, =1+1 1.5/187")
	equal(t, "twice", effects(c.load("", cleanResults)), []string{})

	changed := strings.Replace(cleanResults, "150", "250", 1)
	equal(t, "a changed score", effects(c.load("&reason=typo", changed)), []string{"corrected Zoé 150 250"})
	c.enter(2, "1", "sheet found", map[string]int{"Zoé": 251}).OK()
	equal(t, "over a correction", effects(c.load("", changed)), []string{"kept Zoé 251 250"})
	equal(t, "confirmed", effects(c.load("&overwrite=true", changed)), []string{"corrected Zoé 251 250"})
	equal(t, "log", c.log(),
		[]string{"org corrected Zoé: imported from a file", "org corrected Zoé: sheet found", "org corrected Zoé: typo"})
}

func TestARefusedFileNamesEveryProblemAndChangesNothing(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	refusal := c.Post(c.season+"/imports?add_members=true", `round,table,player,score,date
1,1,Ann,200,
1,1,ANN,190,
1,1,Bob,2l2,
1,1,Cy,2120,
2,1,Ann,200,03/04/2026`)
	refusal.Refused("file_refused")
	problems := *refusal.Problem().Problems
	equal(t, "rows", view.Map(problems, func(n oapi.RowNote) int { return n.Row }), []int{3, 4, 5, 6})
	for i, cause := range []string{"twice", "not a whole number", "impossible", "date_order"} {
		equal(t, problems[i].Message, strings.Contains(problems[i].Message, cause), true)
	}
	equal(t, "members", len(apitest.Read[oapi.MemberList](c.Get(c.league+"/members")).Items), 0)
	c.Post(c.season+"/imports", cleanResults).Refused("file_refused")
	equal(t, "unlikely", c.load("", "round,player,score\n1,Ann,21\n1,Bob,200").Warnings,
		[]oapi.RowNote{{Row: 2, Message: "21 is an unlikely score for Ann."}})
}

func TestExportsImportAgainUnchanged(t *testing.T) {
	s := start(t)
	for match, file := range map[string]string{
		"game":   cleanResults + "2,1,Cy,no show\n",
		"series": "round,table,player,score,game,date\n1,A,Zoé,200,1,2026-04-03\n1,A,Zoé,201,2\n1,A,Zoé,202,3\n1,A,-Bob,590,all\n",
	} {
		c := newClub(s.Guest(), JSON{"match": match})
		c.load("", file)
		results := func(c *club) []oapi.ResultLine {
			lines := apitest.Read[oapi.ResultLineList](c.Get(c.season + "/results")).Items
			for i := range lines {
				equal(t, "the member", lines[i].MemberID, c.member(lines[i].Name).ID)
				lines[i].MemberID = "" // each league has its own
			}
			return lines
		}
		want := results(c)
		equal(t, "results to export", len(want), strings.Count(file, "\n")-1)
		for _, format := range []string{"csv", "csv&delimiter=semicolon", "xlsx", "csv&delimiter=semicolon&language=fr", "xlsx&language=fr"} {
			exported := c.Get(c.season + "/results?format=" + format).OK().Body
			equal(t, "into its own season", effects(c.load("", exported)), []string{})
			standings := c.Get(c.season + "/standings?format=" + format).OK().Body
			report := c.load("", standings)
			equal(t, "standings", []int{len(report.Changes), len(report.MembersAdded)}, []int{0, 0})
			other := newClub(s.Guest(), JSON{"match": match})
			other.load("", exported)
			equal(t, "into another", results(other), want)
		}
		if csv := string(c.Get(c.season + "/standings?format=csv").Body); !strings.HasPrefix(csv, "\ufeffrank,") ||
			strings.Contains(csv, ",=") || strings.Contains(csv, ",-Bob") {
			t.Errorf("Excel would misread %q", csv)
		}
		french, _, _ := strings.Cut(string(c.Get(c.season+"/results?format=csv&language=fr").Body), "\r")
		equal(t, "French headings", french, "\ufeffronde,table,joueur,score,date,partie,statut")
	}
}

// BenchmarkImport imports a season of 1,000 members at tables of four, and reads its standings.
func BenchmarkImport(b *testing.B) {
	s := apitest.Start(b)
	for _, format := range []string{"csv", "xlsx"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				smallImport, smallStandings := timeImport(s, 5_000, format)
				largeImport, largeStandings := timeImport(s, 50_000, format)
				b.ReportMetric(largeImport, "s-import-50k")
				b.ReportMetric(largeStandings, "s-standings-50k")
				b.ReportMetric(largeImport/smallImport, "x-import-5k")
				b.ReportMetric(largeStandings/smallStandings, "x-standings-5k")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func timeImport(s *apitest.Service, rows int, format string) (importing, reading float64) {
	const members = 1000
	random := rand.New(rand.NewPCG(1, 0))
	table := spreadsheet.Export{Name: "Results", Header: []any{"round", "table", "player", "score"}}
	for round := range rows / members {
		for seat, member := range random.Perm(members) {
			table.Rows = append(table.Rows, []any{round + 1, seat/4 + 1, fmt.Sprint("Membre é", member), 150 + random.IntN(120)})
		}
	}
	file, err := table.CSV(',')
	if format == "xlsx" {
		file, err = table.XLSX()
	}
	s.Check(err)
	c := newClub(s.Guest(), nil)
	return c.Measure(http.MethodPost, c.season+"/imports?add_members=true", file), c.Measure(http.MethodGet, c.season+"/standings", nil)
}

func TestADateStandsInForABlankRound(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	c.load("", "round,player,score,date\n,Ann,212,2026-03-05\n1,Bob,187,2026-03-05\n")
	equal(t, "one game", c.summary(""), "Ann 6/212, Bob 0/187")
}

func warned(t *testing.T, report oapi.ImportReport, cause string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(report.Warnings), cause) {
		t.Errorf("warnings %v, want %q", report.Warnings, cause)
	}
}

func TestOneNightOfASeries(t *testing.T) {
	c := newClub(start(t).Guest(), JSON{"match": "series"})
	night := "Nom;Partie 1;Partie 2;Partie 3;Total\nAnn;200;201;202;603\nBob;190;191;192;573\n"
	c.Post(c.season+"/imports?add_members=true", night).Refused("file_refused")
	c.Post(c.season+"/imports?add_members=true&round=4", "Nom;Week 1;Week 2\nAnn;600;601").Refused("file_refused")
	c.load("&round=4", night)
	equal(t, "one match", []any{c.summary(""), c.round(4).Tables[0].Seats[0].Result.Games},
		[]any{"Ann 6/603, Bob 0/573", []*int{new(200), new(201), new(202)}})
}

func TestAMisspellingMendedInTheFile(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	c.load("", "round,player,score\n1,Jhon,212\n1,Bob,187\n")
	mended := "round,player,score\n1,John,212\n1,Bob,187\n"
	warned(t, c.load("", mended), "still seats Jhon")
	c.Post(c.league+"/members/"+c.member("Jhon").ID+"/merge", JSON{"into": c.member("John").ID}).OK()
	equal(t, "merged", c.summary(""), "John 6/212, Bob 0/187")
	c.Do(http.MethodPut, c.table(1, "1", "void"), JSON{"voided": true, "reason": "replayed"}).OK()
	warned(t, c.load("", mended), "is void")
}

func TestANightKnownOnlyByItsDate(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann", "Bob")
	c.draw(JSON{})
	warned(t, c.load("", "name,2026-03-05\nAnn,212\nBob,187\n"), "taken as round 1")
	c.Post(c.season+"/imports", "name,2026-03-06\nAnn,212\nBob,187\n").Refused("file_refused")
	c.load("", "name,2026-03-05,2026-03-12\nAnn,212,200\nBob,187,187\n")
	equal(t, "two nights", c.summary(""), "Ann 12/412, Bob 0/374")
}

func TestADryRunLeavesTheCachedSeasonsGood(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil)
	revision := func() uuid.UUID {
		l, err := s.Store.League(t.Context(), ids.Parse(c.League.ID))
		s.Check(err)
		return l.Revision
	}
	before := revision()
	c.load("&dry_run=true", cleanResults)
	c.Post(c.league+"/imports?dry_run=true", "name\nAnn").OK()
	equal(t, "after dry runs", revision(), before)
	c.load("", cleanResults)
	equal(t, "changed by an import", revision() != before, true)
}

func TestLastNameFirstIsTheSameMember(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann Adler", `"Brook, Ben"`)
	report := c.load("", "round;player;score\n1;ADLER,Ann;212\n1;Ben Brook;187\n1;Cole, Cy;150\n2;Cy Cole;160\n2;Ann Adler;200")
	equal(t, "new members", report.MembersAdded, []string{"Cole, Cy"})
	equal(t, "standings", c.summary(""), "Ann Adler 12/412, Brook, Ben 3/187, Cole, Cy 0/310")
}
