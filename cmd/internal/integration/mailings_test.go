package integration_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

func says(t *testing.T, m apitest.Mail, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(m.Subject+m.Text, phrase) {
			t.Errorf("%q is missing from %+v", phrase, m)
		}
	}
}

func TestInvitationsAndRemindersAreMailedButNoMove(t *testing.T) {
	s := startWithMail(t)
	ann := s.As(apitest.Read[oapi.Grant](s.Post("/v1/guests", JSON{"name": "<b>Zoé</b> %s"})))
	bob := s.withAddress(s.Register("bob"), "bob@example.org", "Accept-Language", "fr")
	g := ann.Create(JSON{"seats": apitest.Seats(ann, bob), "variant": "down", "turn_seconds": 4 * 3600})
	invitation := s.oneMail()
	says(t, invitation, "<b>Zoé</b> %s vous invite à jouer", "Valyum · La Renversée, avec <b>Zoé</b> %s. Il vous reste 7 jours.", publicURL+"/#/games/"+g.ID)

	bob.Do(http.MethodPatch, "/v1/me", JSON{"language": "en"}).OK()
	g = turnOf(bob, turnOf(bob, bob.Act(g, "join", nil), ann), ann)
	equal(t, "mail for moves", len(s.mail()), 0)
	s.Advance(181 * time.Minute)
	s.Eventually("the reminder is queued", func() bool { return !must(s.Store.Game(t.Context(), ids.Parse(g.ID))).RemindedTurnStart.IsZero() })
	says(t, s.oneMail(), "Your turn is running out", "You have 59 minutes left.")

	g = turnOf(bob, bob.Game(g.ID), ann)
	s.Advance(181 * time.Minute)
	ann.Act(g, "resign", nil)
	equal(t, "a second reminder within hours, and the end", len(s.mail()), 0)

	for range 12 {
		ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	}
	equal(t, "invitations in one day", 1+len(s.mail()), 10)
}

func TestADigestComesAtMostOnceADay(t *testing.T) {
	s := startWithMail(t)
	ann, bob := s.RegisterFast("ann"), s.Register("bob")
	slow := JSON{"turn_seconds": 14 * 86400}
	first, second := turnOf(bob, apitest.Begin(slow, ann, bob), ann), turnOf(bob, apitest.Begin(slow, ann, bob), ann)
	bob.Create(nil)
	s.withAddress(bob, "bob@example.org")
	after := func(hours time.Duration) []apitest.Mail {
		s.Advance(hours * time.Hour)
		s.Check(s.App.Notices.QueueDigests(t.Context()))
		return s.mail()
	}
	equal(t, "after five hours", len(after(5)), 0)
	digest := after(2)
	equal(t, "after seven", digest[0].Links()[:2], []string{publicURL + "/#/games/" + first.ID, publicURL + "/#/games/" + second.ID})
	equal(t, "links, with none to his solo game", len(digest[0].Links()), 3)

	turnOf(bob, bob.Game(ann.Game(first.ID).ID), ann)
	equal(t, "a new turn on the same day", len(after(23)), 0)
	equal(t, "the next day", len(after(2)), 1)
	equal(t, "with no new turn", len(after(25)), 0)

	turnOf(bob, bob.Game(ann.Game(second.ID).ID), ann)
	bob.Do(http.MethodPut, "/v1/me/vacation", nil).OK()
	equal(t, "on vacation", len(after(25)), 0)
}

func TestOneClickUnsubscribing(t *testing.T) {
	s := startWithMail(t)
	bob := s.withAddress(s.Register("bob"), "bob@example.org")
	c := newClub(s.Guest(), nil, "Bob", "Cy")
	c.claim(bob, "Bob")
	c.draw(JSON{})
	seated := s.oneMail()
	says(t, seated, "You sit at table 1", "Round 1", "/rounds/1/tables/1", publicURL+"/#/unsubscribe/league-")
	equal(t, "RFC 8058", seated.Header.Get("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click")
	path := strings.TrimPrefix(strings.Trim(seated.Header.Get("List-Unsubscribe"), "<>"), publicURL)

	equal(t, "a scanner's visit leads to", redirectOf(s.Service, must(s.Request(http.MethodGet, path, nil))), seated.Links()[1])
	equal(t, "after it", apitest.Read[oapi.Account](bob.Get("/v1/me")).Mail.League, true)

	s.Post(path+"X", nil).Refused("not_found")
	stopped := s.Post(path, "List-Unsubscribe=One-Click", "Content-Type", "application/x-www-form-urlencoded")
	equal(t, "what is still sent", apitest.Read[oapi.Mailings](stopped), oapi.Mailings{Invitation: true, Reminder: true, Digest: true})
	c.draw(JSON{})
	equal(t, "mail after that", len(s.mail()), 0)
	equal(t, "stopping all", apitest.Read[oapi.Mailings](s.Post(path+"?all=true", nil)), oapi.Mailings{})
	equal(t, "in the log", s.log.Mentions(strings.TrimPrefix(path, "/v1/unsubscribe/league-")), nil)
}
