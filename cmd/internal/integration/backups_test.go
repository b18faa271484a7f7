package integration_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/backup"
	"valyum/store/storetest"
)

func scheduler(s *apitest.Service, schedule backup.Schedule) *backup.Scheduler {
	return &backup.Scheduler{Schedule: schedule, Store: s.Store, Now: s.App.Now, Log: slog.New(slog.DiscardHandler)}
}

func filesIn(folder string) []string { return must(filepath.Glob(filepath.Join(folder, "*"))) }

func TestOneReplicaAtATimeBacksUpAndPrunesOnlyItsOwnDatabasesBackups(t *testing.T) {
	schedule := backup.Schedule{Folder: t.TempDir(), Every: time.Hour, Keep: 2}
	s := start(t)
	replicas := []*apitest.Service{s, s.Replica(), s.Replica()}
	var log apitest.Log
	takeIfDue := func() (newest string) {
		var group sync.WaitGroup
		for _, replica := range replicas {
			taker := scheduler(replica, schedule)
			taker.Log = slog.New(slog.NewTextHandler(&log, nil))
			group.Go(func() { s.Check(taker.TakeIfDue(t.Context())) })
		}
		group.Wait()
		return must(s.Store.Backups(t.Context())).LastGood.Path
	}
	s.Check(scheduler(apitest.StartOn(t, storetest.EmptyURL(t), time.Now()), schedule).TakeIfDue(t.Context()))
	others := append(filesIn(schedule.Folder), filepath.Join(schedule.Folder, "valyum-by-hand.zip"))
	s.Check(os.WriteFile(others[1], nil, 0o600))
	holds := func(when string, ours ...string) {
		t.Helper()
		equal(t, when, filesIn(schedule.Folder), slices.Sorted(slices.Values(slices.Concat(others, ours))))
	}

	first := takeIfDue()
	s.Clock.Skip(59 * time.Minute)
	takeIfDue()
	holds("before the next is due", first)

	s.Check(os.WriteFile(filepath.Join(schedule.Folder, "."+filepath.Base(first)+".123.partial"), nil, 0o600)) // as a crash leaves it
	s.Clock.Skip(time.Minute)
	second := takeIfDue()
	holds("after the second", first, second)

	s.Clock.Skip(day)
	dated := takeIfDue()
	s.Clock.Skip(-day + time.Minute)
	holds("after the clock is set back", takeIfDue(), dated)
	equal(t, "backups taken", strings.Count(log.String(), "saved a backup"), 4)
}

func TestABackupThatFailsIsShownAndPrunesNothing(t *testing.T) {
	schedule := backup.Schedule{Folder: t.TempDir(), Every: time.Hour, Keep: 1}
	s := start(t, func(c *app.Config) { c.Backups = schedule })
	admin := newAdmin(s)
	equal(t, "the metric at first", strings.Contains(metrics(s), "valyum_backup_last_success_timestamp_seconds 0\n"), true)
	s.Check(scheduler(s, schedule).TakeIfDue(t.Context()))
	good := serverStatus(admin).Backups.LastGood

	s.Clock.Skip(3 * time.Hour)
	must(s.Store.Pool().Exec(t.Context(), "update backups set bytes = 1e18")) // more than any disk has free
	failing := scheduler(s, schedule)
	equal(t, "it fails, and waits before trying again", []bool{failing.TakeIfDue(t.Context()) != nil, failing.TakeIfDue(t.Context()) != nil}, []bool{true, false})
	shown := serverStatus(admin).Backups
	equal(t, "shown", []any{shown.LastGood.At, shown.Overdue, strings.Contains(*shown.LastError, "MiB free")}, []any{good.At, true, true})
	equal(t, "kept", filesIn(schedule.Folder), []string{good.Path})

	must(s.Store.Pool().Exec(t.Context(), "update backups set bytes = 0"))
	s.Check(scheduler(s, schedule).TakeIfDue(t.Context()))
	shown = serverStatus(admin).Backups
	equal(t, "afterwards", []any{shown.Overdue, shown.LastError == nil, filesIn(schedule.Folder)}, []any{false, true, []string{shown.LastGood.Path}})
}

func TestABackupThatIsGoneIsShownAndTakenAgainAtAStart(t *testing.T) {
	schedule := backup.Schedule{Folder: t.TempDir(), Every: time.Hour, Keep: 5}
	s := start(t, func(c *app.Config) { c.Backups = schedule })
	admin := newAdmin(s)
	s.Check(scheduler(s, schedule).TakeIfDue(t.Context()))
	s.Check(os.Remove(serverStatus(admin).Backups.LastGood.Path))
	equal(t, "missing", serverStatus(admin).Backups.LastGood.Missing, true)

	restarted := scheduler(s, schedule)
	s.Check(restarted.TakeIfDue(t.Context()))
	equal(t, "missing after a start", serverStatus(admin).Backups.LastGood.Missing, false)

	unshared := scheduler(s, backup.Schedule{Folder: t.TempDir(), Every: time.Hour, Keep: 5})
	for _, replica := range []*backup.Scheduler{unshared, restarted, unshared, restarted} {
		s.Clock.Skip(time.Minute)
		s.Check(replica.TakeIfDue(t.Context()))
	}
	equal(t, "in folders that are not shared", []int{len(filesIn(restarted.Folder)), len(filesIn(unshared.Folder))}, []int{1, 1})
}
