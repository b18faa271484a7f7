//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestASeasonPlaysOnAfterABackupAndARestore(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	managed, file := filepath.Join(dir, "data"), filepath.Join(dir, "backup.zip")
	server := serve(t, nil, "--data-dir", managed)
	ann, bob, busy := server.Register("ann"), server.Register("bob"), server.Guest()
	league := apitest.Read[oapi.League](ann.Post("/v1/leagues", apitest.JSON{"name": `Tab\t "é"`, "ruleset": "valyum"}))
	for _, player := range []*apitest.Client{ann, bob} {
		player.Post("/v1/league-invites/"+*league.JoinCode+"/accept", nil).OK()
	}
	season := "/v1/seasons/" + apitest.Read[oapi.Season](ann.Post("/v1/leagues/"+league.ID+"/seasons", apitest.JSON{"name": "Winter"})).ID
	fixture := func() oapi.Game {
		number := apitest.Read[oapi.Round](ann.Post(season+"/rounds", nil)).Number
		return ann.Game(*apitest.Read[oapi.Round](ann.Post(fmt.Sprint(season, "/rounds/", number, "/games"), nil)).Tables[0].GameID)
	}
	apitest.Finish(fixture(), ann, bob)
	g := fixture()
	mover, roll := apitest.Mover(g, ann, bob), apitest.JSON{"version": g.Version}
	g = apitest.Read[oapi.Game](mover.Post(apitest.Path(g, "/rolls"), roll, "Idempotency-Key", "k"))

	var playing sync.WaitGroup
	long := busy.Create(apitest.JSON{"variant": "balconny"})
	playing.Go(func() { apitest.Finish(long, busy) })
	succeed(t, "Saved 3 players, 3 games and 1 leagues", "backup", file, "--data-dir", managed)
	playing.Wait()
	fail(t, "never overwrites", "backup", file, "--data-dir", managed)

	fail(t, "cannot write in the folder", "backup", filepath.Join(dir, "none", "backup.zip"), "--data-dir", managed)

	external := storetest.EmptyURL(t)
	whole, err := os.ReadFile(file)
	server.Check(err)
	server.Check(os.WriteFile(file+".cut", whole[:len(whole)/2], 0o600))
	fail(t, "not a whole backup", "restore", file+".cut", "--database-url", external)
	fail(t, "no such file", "restore", file+".none", "--database-url", external)
	succeed(t, "Restored 3 players", "restore", file, "--database-url", external)
	fail(t, "never overwrites", "restore", file, "--database-url", external)

	restored := serve(t, nil, "--database-url", external)
	for _, path := range []string{"/v1/leagues", season + "/standings", season + "/rounds", "/v1/leaderboards/valyum/simple/best", "/v1/push-key"} {
		if before, after := string(ann.Get(path).OK().Body), string(ann.At(restored.URL).Get(path).Body); before != after {
			t.Errorf("%s was %s and is %s", path, before, after)
		}
	}
	if !mover.At(restored.URL).Post(apitest.Path(g, "/rolls"), roll, "Idempotency-Key", "k").Replayed() {
		t.Error("the key of a move was forgotten")
	}
	apitest.Finish(busy.At(restored.URL).Game(long.ID), busy.At(restored.URL))
	_, err = apitest.StoredLog(t.Context(), storetest.Open(t, external), long.ID)
	server.Check(err)
	apitest.Finish(g, ann.At(restored.URL), bob.At(restored.URL))
	if standings := string(ann.At(restored.URL).Get(season + "/standings").Body); strings.Count(standings, `"played":2`) != 2 {
		t.Errorf("after the second round: %s", standings)
	}
}
