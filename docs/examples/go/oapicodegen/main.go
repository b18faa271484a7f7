// An organiser holds a round back through a client that oapi-codegen generates from openapi.yaml.
// Usage: go generate ./... && go run ./oapicodegen URL
package main

//go:generate go tool oapi-codegen -generate types,client -package main -o api.gen.go ../../../../openapi.yaml

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/oapi-codegen/runtime/types"
)

// must returns an answer that is no refusal.
func must[T interface{ StatusCode() int }](answer T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	if answer.StatusCode() >= http.StatusBadRequest {
		log.Fatalf("refused with status %d", answer.StatusCode())
	}
	return answer
}

func main() {
	ctx, accessToken := context.Background(), ""
	client, err := NewClientWithResponses(os.Args[1], WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
		r.Header.Set("Authorization", "Bearer "+accessToken)
		return nil
	}))
	if err != nil {
		log.Fatal(err)
	}
	accessToken = must(client.CreateGuestWithResponse(ctx, nil, NewGuest{})).JSON201.AccessToken

	league := must(client.CreateLeagueWithResponse(ctx, nil, NewLeague{Name: "Thursday club", Ruleset: "valyum"})).JSON201
	for _, name := range []string{"North", "South"} {
		must(client.AddMemberWithResponse(ctx, league.Id, nil, NewMember{Name: name}))
	}
	season := must(client.CreateSeasonWithResponse(ctx, league.Id, nil, NewSeason{Name: "Winter"})).JSON201
	tomorrow := time.Now().AddDate(0, 0, 1)
	round := must(client.DrawRoundWithResponse(ctx, season.Id, nil, NewRound{Date: &types.Date{Time: tomorrow}, ClosesAt: &tomorrow})).JSON201

	round = must(client.UpdateRoundWithResponse(ctx, season.Id, round.Number, RoundChanges{Held: new(true)})).JSON200
	if round.Date == nil || round.ClosesAt == nil {
		log.Fatal("holding the round back erased one of its times")
	}
	fmt.Printf("Round %d, on %s, is held back.\n", round.Number, round.Date)
}
