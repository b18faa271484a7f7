package store_test

import (
	"errors"
	"log/slog"
	"reflect"
	"strings"
	"testing"

	"valyum/store"
	"valyum/store/jobs"
	"valyum/store/storetest"
)

func TestMethodsThatNeedATransactionRefuseToRunWithoutOne(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.URL(t))
	names := []string{
		"AddRelationship", "ClaimKey", "EraseAccountData", "FinishEntry", "InsertAuditEntry", "InsertCorrections",
		"InsertEntry", "InsertGame", "InsertResults", "ReassignKey", "Remind", "ReplaceEntries", "SaveGame", "SaveLeague",
		"SaveMembers", "SaveRounds", "SaveSeasonSettings", "TakeNotices", "UpdateBests", "UseOneTimeCode", "UseRefreshToken",
		"VoidResults", "SaveCheckpoint", "DeleteCheckpoints", "SaveSeasonPlan", "ReviseLeague", "RoundOfMatch", "RenameInLogs",
		"InsertFixture", "SetRoundAudience", "ReplaceAudience", "TakePendingFixtures", "SetResultsShown",
	}
	// Every Lock method is found by its name, so that a new one is covered too.
	for method := range reflect.TypeOf(db).Methods() {
		if strings.HasPrefix(method.Name, "Lock") {
			names = append(names, method.Name)
		}
	}
	for _, name := range names {
		method := reflect.ValueOf(db).MethodByName(name)
		args := []reflect.Value{reflect.ValueOf(t.Context())}
		for i := 1; i < method.Type().NumIn(); i++ {
			args = append(args, reflect.Zero(method.Type().In(i)))
		}
		results := method.Call(args)
		if err, _ := results[len(results)-1].Interface().(error); !errors.Is(err, store.ErrNoTransaction) {
			t.Errorf("%s: got %v", name, err)
		}
	}

	queue, err := jobs.New(db, nil, nil, slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	if err := queue.Enqueue(t.Context(), nil); !errors.Is(err, store.ErrNoTransaction) {
		t.Errorf("Enqueue: got %v", err)
	}
}
