package integration_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/store/backup"
	"valyum/store/storetest"
)

var freeze = flag.String("freeze", "", "first save a sample database as this release's")

// checkCompatible allows an answer to have gained fields, and a deadline to have moved for the time in between.
func checkCompatible(t *testing.T, where string, got, was any) {
	switch was := was.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range was {
			if field, present := fields[name]; !present {
				t.Errorf("%s.%s is gone", where, name)
			} else if name != "deadline" {
				checkCompatible(t, where+"."+name, field, value)
			}
		}
	case []any:
		items, isList := got.([]any)
		equal(t, where+" is a list", isList, true)
		equal(t, "the length of "+where, len(items), len(was))
		for i := range min(len(items), len(was)) {
			checkCompatible(t, fmt.Sprint(where, ".", i), items[i], was[i])
		}
	default:
		equal(t, where, got, was)
	}
}

func restoreSample[Sample any](t *testing.T, name string, options ...apitest.Option) (*apitest.Service, Sample) {
	var saved Sample
	url := storetest.EmptyURL(t)
	config, configErr := pgx.ParseConfig(url)
	text, readErr := os.ReadFile(name + ".json")
	archive, err := backup.Open(name + ".zip")
	if err = errors.Join(err, configErr, readErr, json.Unmarshal(text, &saved)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(archive.Restore(t.Context(), config), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return apitest.StartOn(t, url, archive.TakenAt.Add(time.Hour), options...), saved
}

func TestWhatEachReleaseStoredOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	if *freeze != "" {
		writeSample(t, "testdata/releases/"+*freeze)
	}
	archives, _ := filepath.Glob("testdata/releases/*.zip")
	if len(archives) == 0 {
		t.Fatal("there is no sample")
	}
	for _, archive := range archives {
		mail, fcm := apitest.ReceiveMail(t, "", nil), newFakeFCM(t)
		s, saved := restoreSample[sample](t, strings.TrimSuffix(archive, ".zip"), sendingMailTo(mail), fcm.configure)
		ann := s.As(apitest.Read[oapi.Grant](refresh(s, saved.RefreshToken)))
		bob := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", JSON{"username": "bob", "password": apitest.Password})))
		for path, was := range saved.Answers {
			checkCompatible(t, archive+" "+path, apitest.Read[any](ann.Get(path)), was)
		}
		equal(t, "a repeat", ann.Post(saved.KeyedPath, saved.KeyedBody, key, "k").Replayed(), true)

		for _, id := range saved.Games {
			if g := apitest.Finish(ann.Game(id), ann, bob); g.ChallengeID == nil {
				s.CheckLog(ann, id)
			}
		}
		series := apitest.FinishSeries(ann.Game(apitest.Read[oapi.Series](ann.Get("/v1/series/"+saved.Series)).CurrentGameID), ann, bob)
		equal(t, "the series", series.Status, oapi.StatusFinished)
		for _, id := range series.GameIds {
			s.CheckLog(ann, id)
		}
		equal(t, "the league's second round is complete", apitest.Read[oapi.Round](ann.Get(saved.Season+"/rounds/2")).Complete, true)
		if saved.Year != nil {
			checkQueuedNotices(t, s, mail, fcm)
			saved.Year.playOn(t, ann, bob)
		}
	}
}

// checkQueuedNotices follows what addNotices left in the outbox and in the job queue.
func checkQueuedNotices(t *testing.T, s *apitest.Service, mail *apitest.SMTPServer, fcm *fakeFCM) {
	s.RunBackgroundJobs()
	awaitDeliveries(t, s)
	sent := mail.Take()
	recipients := view.Map(sent, func(m apitest.Mail) string { return m.To })
	equal(t, "mail", slices.Sorted(slices.Values(recipients)), []string{"cy@example.org", "cy@example.org", "di@example.org", "flo@example.org"})
	s.Post("/v1/email-verifications", JSON{"code": sent[slices.Index(recipients, "di@example.org")].Code()}).OK()
	fcm.mu.Lock()
	defer fcm.mu.Unlock()
	equal(t, "pushes", fcm.attempts, map[string]int{"phone": 2})
}

func (y *yearSample) playOn(t *testing.T, ann, bob *apitest.Client) {
	ann.Post("/v1/email-verifications", JSON{"code": y.EmailCode}).OK()

	night := &club{Client: ann, season: y.Night}
	apitest.NewClient(t, ann.URL).Get(y.CalendarLink).OK()
	night.answer(ann, "confirm", JSON{}).OK()
	ann.Post(night.table(1, "2", "report/confirm"), JSON{}).OK()
	ann.Post("/v1/table-codes/"+y.TableCode+"/report", night.totals(3, 170, 160)).OK()
	ann.Post(night.table(1, "3", "report/confirm"), JSON{}).OK()
	equal(t, "the night is complete", night.round(1).Complete, true)
	equal(t, "the next is drawn from its replies", len(apitest.Read[oapi.Round](ann.Post(y.Night+"/rounds/2/draw", nil)).Tables[0].Seats), 2)

	final := &club{Client: ann, season: y.Cup}
	final.score(2, 1, 150, 250).OK()
	final.score(2, 2, 200, 190).OK()
	final.finish()
	equal(t, "the cup", final.ranking(), "1 S2, 2 S1, 3 S4, 4 S3")

	say(bob, ann.Game(y.Chat), "Still here")
	equal(t, "the chat", len(chatOf(ann, ann.Game(y.Chat))), 3)
}
