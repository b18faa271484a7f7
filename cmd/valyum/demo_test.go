//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestDemoFillsOnlyAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	output, ok := run(t, "demo", "--database-url", url)
	credentials := regexp.MustCompile(`sign in as (\S+) with the password (\S+)`).FindStringSubmatch(output)
	if !ok || credentials == nil {
		t.Fatal(output)
	}
	server := serve(t, nil, "--database-url", url)
	organiser := server.As(apitest.Read[oapi.Grant](server.Post("/v1/sessions", apitest.JSON{
		"username": credentials[1],
		"password": credentials[2],
	})))
	leagues := apitest.Read[oapi.LeagueList](organiser.Get("/v1/leagues")).Items
	board := apitest.Read[oapi.Leaderboard](server.Get("/v1/leaderboards/valyum/simple/best"))
	if len(leagues) != 1 || board.Total != 8 {
		t.Fatalf("%d leagues, and %d players on the board", len(leagues), board.Total)
	}
	if output, ok := run(t, "verify", server.URL+"/v1/games/"+*board.Items[0].GameID); !ok {
		t.Error(output)
	}
	if output, ok := run(t, "demo", "--database-url", url); ok || !strings.Contains(output, "already has players") {
		t.Error(output)
	}
}
