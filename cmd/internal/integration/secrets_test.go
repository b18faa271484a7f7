package integration_test

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

// showsHiddenSecret reports whether a text holds the secret of any unfinished game or open challenge in the database.
func showsHiddenSecret(s *apitest.Service, text string) bool {
	rows, _ := s.Store.Pool().Query(s.Context(), `
		select secret from games where status in ('waiting', 'active') union select secret from challenges where not closed`)
	secrets, err := pgx.CollectRows(rows, pgx.RowTo[[]byte])
	s.Check(err)
	return slices.ContainsFunc(secrets, func(secret []byte) bool { return showsSecret(text, secret) })
}

func showsSecret(text string, secret []byte) bool {
	return strings.Contains(strings.ToLower(text), hex.EncodeToString(secret)) ||
		strings.Contains(text, base64.RawStdEncoding.EncodeToString(secret)) ||
		strings.Contains(text, base64.RawURLEncoding.EncodeToString(secret))
}

// checkEveryGet sends the access table's request for each GET of the contract, as the first role that may and as the player.
// A request that takes a game is about g, except for a hint and a review, which need the scenario's own games.
func checkEveryGet(t *testing.T, s *scenario, g oapi.Game) {
	t.Helper()
	s.made["$active"], s.made["$series"] = g.ID, *g.SeriesID
	for _, op := range operations() {
		if op.method != http.MethodGet {
			continue
		}
		allowed := op.allowedRoles()
		for _, role := range allowed {
			if role != allowed[0] && role != "player" {
				continue
			}
			if showsHiddenSecret(s.Service, s.readAll(t, role, s.validRequest(op))) {
				t.Errorf("%s shows a secret to the %s, at version %d of a %s game", op.name(), role, g.Version, g.Status)
			}
		}
	}
}

// The GETs come from the contract, so a new route is covered without anyone remembering to add it.
func TestNoAnswerShowsASecretBeforeItsGameIsOver(t *testing.T) {
	s := newScenario(t)
	organiser, player := s.role("organiser"), s.role("player")
	check := func(answer *apitest.Response) *apitest.Response {
		t.Helper()
		if showsHiddenSecret(s.Service, fmt.Sprint(answer.Header, string(answer.Body))) {
			t.Errorf("a secret shows in %s", answer)
		}
		return answer
	}
	// An entry that is over still has the secret of its open challenge.
	entry := player.Game(*apitest.Read[oapi.Challenge](player.Get(s.fill("/v1/challenges/$challenge"))).MyGameID)
	check(player.Post(apitest.Path(entry, "/resign"), nil).OK())
	check(player.Get(apitest.Path(entry, "/review")).OK())

	seats := append(apitest.Seats(organiser, player), JSON{"open": true}) // the open seat puts it in the lobby
	created := check(organiser.Post("/v1/series", JSON{"ruleset": "valyum", "visibility": "public", "seats": seats}))
	g := organiser.Game(apitest.Read[oapi.Series](created).CurrentGameID)
	s.made["$joinCode"] = *g.JoinCode
	checkEveryGet(t, s, g)
	delete(s.made, "$joinCode") // which is of no use once the game has started

	check(player.Post(apitest.Path(g, "/join"), nil).OK())
	g = apitest.Read[oapi.Game](check(organiser.Post(apitest.Path(g, "/start"), nil)))
	var last *apitest.Response
	for first := g.Version; g.Status == oapi.StatusActive; {
		const movesInAGame = 56
		if moves := g.Version - first; moves == 0 || moves == movesInAGame/2 || moves == movesInAGame-1 {
			checkEveryGet(t, s, g)
		}
		action, move := apitest.NextMove(g)
		mover := apitest.Mover(g, organiser, player)
		last = check(mover.Post(apitest.Path(g, "/"+action), move))
		check(mover.Post(apitest.Path(g, "/"+action), move)) // a refusal
		g = apitest.Read[oapi.Game](last)
	}
	checkEveryGet(t, s, player.Game(*g.NextGameID))

	record, err := s.Store.Game(t.Context(), ids.Parse(g.ID))
	s.Check(err)
	equal(t, "the last move shows the secret", showsSecret(string(last.Body), record.Secret.Bytes()), true)
}
