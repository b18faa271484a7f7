package integration_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

// tables is the scores at each table of the season, in order.
func (c *club) tables() (tables []map[string]int) {
	for _, round := range apitest.Read[oapi.RoundList](c.Get(c.season + "/rounds?limit=100")).Items {
		for _, table := range round.Tables {
			scores := map[string]int{}
			for _, seat := range table.Seats {
				scores[seat.Name] = seat.Result.Score
			}
			tables = append(tables, scores)
		}
	}
	return tables
}

// mentions also finds the words where they begin a sentence.
func mentions(text, words string) bool {
	return strings.Contains(text, words) || strings.Contains(text, strings.ToUpper(words[:1])+words[1:])
}

func TestClubsFiles(t *testing.T) {
	s := start(t)
	var cases []struct {
		File, Query, Says string
		Tables            []map[string]int
		Members           []string
	}
	listing, err := os.ReadFile("testdata/imports/cases.json")
	s.Check(err)
	s.Check(json.Unmarshal(listing, &cases))
	for _, want := range cases {
		file, err := os.ReadFile("testdata/imports/" + want.File)
		s.Check(err)
		c := newClub(s.Guest(), nil)
		path := c.season + "/imports?add_members=true&" + want.Query
		if want.Members != nil {
			path = c.league + "/imports"
		}
		answer := c.Post(path, file)
		if answer.Status != http.StatusOK {
			equal(t, want.File+": "+answer.Problem().Detail, want.Says != "" && mentions(answer.Problem().Detail, want.Says), true)
			equal(t, want.File+" gives nothing", len(want.Tables)+len(want.Members), 0)
			continue
		}
		report := apitest.Read[oapi.ImportReport](answer)
		said := strings.Join(view.Map(report.Warnings, func(n oapi.RowNote) string { return n.Message }), "\n")
		if !mentions(said, want.Says) || want.Says == "" && said != "" {
			t.Errorf("%s: the warnings are %q, want %q", want.File, said, want.Says)
		}
		if want.Members != nil {
			equal(t, want.File, report.MembersAdded, want.Members)
		} else if want.Tables != nil {
			equal(t, want.File, c.tables(), want.Tables)
		}
		again := apitest.Read[oapi.ImportReport](c.Post(path, file))
		equal(t, want.File+" again", len(again.Changes)+len(again.MembersAdded), 0)
	}
}
