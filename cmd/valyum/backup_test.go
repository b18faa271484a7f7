//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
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
	succeed(t, "Saved 3 players, 3 games and 1 league in", "backup", file, "--data-dir", managed)
	playing.Wait()
	fail(t, "never overwrites", "backup", file, "--data-dir", managed)

	fail(t, "cannot write in the folder", "backup", filepath.Join(dir, "none", "backup.zip"), "--data-dir", managed)

	external := storetest.EmptyURL(t)
	whole, err := os.ReadFile(file)
	server.Check(err)
	server.Check(os.WriteFile(file+".cut", whole[:len(whole)/2], 0o600))
	fail(t, "not a whole backup", "restore", file+".cut", "--database-url", external)
	whole[bytes.Index(whole, []byte("events"))+100]++
	fail(t, "the backup is damaged", "restore", write(t, file+".spoilt", whole), "--database-url", external)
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

func execute(t *testing.T, url, sql string) {
	t.Helper()
	if _, err := storetest.Connect(t, url).Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

// rewriteBackup copies a backup, with some files changed or added.
func rewriteBackup(t *testing.T, path string, change func(files map[string][]byte)) string {
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	files := map[string][]byte{}
	for _, file := range archive.File {
		files[file.Name], _ = fs.ReadFile(archive, file.Name)
	}
	change(files)
	var out bytes.Buffer
	rewritten := zip.NewWriter(&out)
	for name, content := range files {
		file, _ := rewritten.Create(name)
		_, _ = file.Write(content)
	}
	_ = rewritten.Close()
	return write(t, filepath.Join(t.TempDir(), "rewritten.zip"), out.Bytes())
}

func TestAnotherProgramsTablesStayOutOfBackupsAndRestores(t *testing.T) {
	t.Parallel()
	const foreign = `create table notes (id serial, text text); insert into notes (text) values ('theirs')`
	source, target, file := storetest.URL(t), storetest.EmptyURL(t), filepath.Join(t.TempDir(), "backup.zip")
	execute(t, source, foreign+`; alter table notes add player uuid references players`)
	execute(t, target, foreign)
	succeed(t, "Saved", "backup", file, "--database-url", source)
	rewriteBackup(t, file, func(files map[string][]byte) {
		if manifest := string(files["manifest.json"]); strings.Contains(manifest, "notes") {
			t.Errorf("the manifest is %s", manifest)
		}
	})

	asTheFirstReleaseSavedIt := rewriteBackup(t, "../internal/integration/testdata/releases/1.0.0.zip", func(files map[string][]byte) {
		files["notes.tsv"] = []byte("7\tsaved\n")
		files["manifest.json"] = []byte(strings.NewReplacer(
			`"tables":[`, `"tables":[{"name":"notes","columns":["id","text"],"rows":1},`,
			`"sequences":{`, `"sequences":{"notes_id_seq":7,"gone_id_seq":1,`).Replace(string(files["manifest.json"])))
	})
	succeed(t, "not Valyum's: notes.", "restore", asTheFirstReleaseSavedIt, "--database-url", target)
	var theirs string
	err := storetest.Connect(t, target).QueryRow(t.Context(), `select text || nextval('notes_id_seq') from notes`).Scan(&theirs)
	if err != nil || theirs != "theirs2" {
		t.Errorf("the other program now has %q, %v", theirs, err)
	}
}

func TestADatabaseThatIsNotUTF8IsMovedThroughAPipe(t *testing.T) {
	t.Parallel()
	const name = "Zoé 🎲 Œ"
	source := storetest.Latin1URL(t)
	server := serve(t, nil, "--database-url", source)
	server.awaitLog("encoding is LATIN1")
	zoe := server.As(apitest.Read[oapi.Grant](server.Post("/v1/players", apitest.JSON{"username": "zoé", "password": apitest.Password, "name": name})))

	saving := command(t, nil, "backup", "-", "--database-url", source)
	saving.Dir = t.TempDir()
	saved, err := saving.Output()
	server.Check(err)
	if left, _ := os.ReadDir(saving.Dir); len(left) > 0 {
		t.Errorf("it wrote %v", left)
	}
	for _, target := range []string{storetest.EmptyURL(t), storetest.Latin1URL(t)} {
		restoring := command(t, nil, "restore", "-", "--database-url", target)
		restoring.Stdin = bytes.NewReader(saved)
		server.Check(restoring.Run())
		if got := apitest.Read[oapi.Account](zoe.At(serve(t, nil, "--database-url", target).URL).Get("/v1/me")).Name; got != name {
			t.Errorf("the name is now %q", got)
		}
	}

	execute(t, source, `update players set name = chr(233)`)
	folder := t.TempDir()
	fail(t, "reading the backup back: players: row 1 is not UTF-8", "backup", filepath.Join(folder, "backup.zip"), "--database-url", source)
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("a backup that failed left %v", left)
	}
}
