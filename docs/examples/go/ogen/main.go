// A guest plays a solo game through a client that ogen generates from openapi.yaml.
// Usage: go generate ./... && go run ./ogen URL
package main

//go:generate go tool ogen -loglevel error -clean -target api ../../../../openapi.yaml

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/google/uuid"

	"example/ogen/api"
)

type session struct{ accessToken string }

func (s *session) Bearer(context.Context, api.OperationName) (api.Bearer, error) {
	return api.Bearer{Token: s.accessToken}, nil
}

// must returns an answer of the wanted type, and stops at any other.
func must[T any](answer any, err error) *T {
	if refused, ok := answer.(*api.RefusedStatusCodeWithHeaders); ok {
		log.Fatalf("%s: %s", refused.Response.Code, refused.Response.Detail)
	}
	if err != nil {
		log.Fatal(err)
	}
	return answer.(*T)
}

func newKey() api.OptString { return api.NewOptString(uuid.NewString()) }

// move throws once, and takes the most points. A real client sends a request again, with its key, until it is answered.
func move(ctx context.Context, client *api.Client, game api.Game) (any, error) {
	turn := game.Turn.Value
	if len(turn.Dice) == 0 {
		return client.Roll(ctx, &api.RollMove{Version: api.Version(game.Version)}, api.RollParams{ID: game.ID, IdempotencyKey: newKey()})
	}
	best := slices.MaxFunc(turn.Options, func(a, b api.ScoreOption) int { return a.Points.Value - b.Points.Value })
	return client.Score(ctx, &api.ScoreMove{Version: api.Version(game.Version), Box: best.Box}, api.ScoreParams{ID: game.ID, IdempotencyKey: newKey()})
}

func main() {
	ctx, signedIn := context.Background(), &session{}
	client := must[api.Client](api.NewClient(os.Args[1], signedIn))
	grant := must[api.SignedInHeaders](client.CreateGuest(ctx, api.OptNewGuest{}, api.CreateGuestParams{IdempotencyKey: newKey()}))
	signedIn.accessToken = grant.Response.AccessToken

	game := must[api.ChangedGameHeaders](client.CreateGame(ctx, &api.NewGame{Ruleset: "valyum"}, api.CreateGameParams{})).Response
	for !game.Turn.Null {
		game = must[api.ChangedGameHeaders](move(ctx, client, game)).Response
	}
	for _, event := range must[api.GameLog](client.GetGameLog(ctx, api.GetGameLogParams{ID: game.ID})).Events {
		if scored, ok := event.OneOf.GetScoredEvent(); ok {
			fmt.Printf("%v: %d in %s\n", scored.Dice, scored.Points, scored.Box)
		}
	}
	home := must[api.Home](client.GetHome(ctx))
	fmt.Printf("The game is %s with %d points, and %d others wait for a move.\n", game.Status, game.Seats[0].Total, len(home.Mine.Value.Turns.Items))
}
