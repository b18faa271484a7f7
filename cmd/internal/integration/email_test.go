package integration_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/notify"
	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
)

const publicURL = "https://dice.invalid"

// postOffice is a replica that sends mail, and the server that takes it.
type postOffice struct {
	*apitest.Service
	t      *testing.T
	server *apitest.SMTPServer
	log    apitest.Log
}

func sendingMailTo(server *apitest.SMTPServer) apitest.Option {
	return func(c *app.Config) {
		c.API.PublicURL = publicURL
		c.Senders.SMTP = &notify.SMTP{Host: "127.0.0.1", Port: server.Port, Security: notify.NoTLS, From: "Valyum <dice@dice.invalid>"}
	}
}

func startWithMail(t *testing.T, options ...apitest.Option) *postOffice {
	p := &postOffice{t: t, server: apitest.ReceiveMail(t, "", nil)}
	p.Service = start(t, append(options, p.log.Capture, sendingMailTo(p.server))...)
	p.RunBackgroundJobs()
	return p
}

// mail waits for all that is to be sent.
func (p *postOffice) mail() []apitest.Mail {
	awaitDeliveries(p.t, p.Service)
	return p.server.Take()
}

func (p *postOffice) oneMail() apitest.Mail {
	p.t.Helper()
	all := p.mail()
	if len(all) != 1 {
		p.t.Fatalf("got %+v, want one mail", all)
	}
	return all[0]
}

func setEmail(player *apitest.Client, address string, headers ...string) *apitest.Response {
	return player.Do(http.MethodPut, "/v1/me/email", JSON{"email": address, "password": apitest.Password}, headers...)
}

func (p *postOffice) verify(code string) *apitest.Response {
	return p.Post("/v1/email-verifications", JSON{"code": code})
}

func (p *postOffice) withAddress(player *apitest.Client, address string, headers ...string) *apitest.Client {
	setEmail(player, address, headers...).OK()
	p.verify(p.oneMail().Code()).OK()
	return player
}

func (p *postOffice) askForReset(address string, headers ...string) {
	equal(p.t, "the answer", p.Post("/v1/password-reset-requests", JSON{"email": address}, headers...).Status, http.StatusAccepted)
}

func (p *postOffice) reset(code string) *apitest.Response {
	return p.Post("/v1/password-resets", JSON{"code": code, "new_password": apitest.Password})
}

func TestGivingAndChangingAnAddress(t *testing.T) {
	s := startWithMail(t)
	ann := s.Register("ann")
	setEmail(s.Guest(), "ann@example.org").Refused("not_registered")
	setEmail(ann.At(s.Replica().URL), "ann@example.org").Refused("feature_off")
	ann.Do(http.MethodPut, "/v1/me/email", JSON{"email": "ann@example.org"}).RefusedAt("invalid_value", "password")
	ann.Do(http.MethodPut, "/v1/me/email", JSON{"email": "ann@example.org", "password": "a wrong guess"}).Refused("wrong_password")

	setEmail(ann, "mistyped@example.org").OK()
	mistyped := s.oneMail()
	for range 2 {
		equal(t, "before the link is used", apitest.Read[oapi.EmailState](setEmail(ann, " Ann@Example.org", key, "same")),
			oapi.EmailState{PendingEmail: new("Ann@example.org")})
	}
	first := s.oneMail()
	equal(t, "links", first.Links(), []string{publicURL + "/#/confirm-email/" + first.Code()})
	s.askForReset("ann@example.org")
	equal(t, "mail to an address that is not confirmed", len(s.mail()), 0)
	s.verify(mistyped.Code()).RefusedAt("invalid_value", "code")
	s.reset(first.Code()).RefusedAt("invalid_value", "code")
	equal(t, "uses of one code", outcomes(concurrently(4, func(int) *apitest.Response { return s.verify(first.Code()) })),
		map[string]int{"": 1, "invalid_value": 3})
	equal(t, "her address", *apitest.Read[oapi.Account](ann.Get("/v1/me")).Email, "Ann@example.org")
	equal(t, "the admin sees it", strings.Contains(string(newAdmin(s.Service).Get("/v1/admin/players/ann").OK().Body), "@"), false)

	setEmail(ann, "late@example.org").OK()
	late := s.oneMail()
	s.Clock.Skip(25 * time.Hour)
	s.verify(late.Code()).RefusedAt("invalid_value", "code")

	s.askForReset("ann@example.org")
	toOld := s.oneMail()
	setEmail(ann, "busy@example.org", "Accept-Language", "fr").OK()
	second := s.oneMail()
	s.verify(second.Code()).OK()
	told := s.oneMail()
	equal(t, "the old address is told", []string{told.To, told.Subject}, []string{"Ann@example.org", "Valyum\u00a0: Votre adresse de courriel a changé"})
	s.reset(toOld.Code()).RefusedAt("invalid_value", "code")

	setEmail(ann, "unknown@example.org").OK()
	equal(t, "mail to an unknown mailbox", len(s.mail()), 0)
	equal(t, "in the log", s.log.Mentions("550 5.1.1", "451 4.2.0", "example.org", first.Code(), second.Code()), []string{"550 5.1.1", "451 4.2.0"})
	equal(t, "where a code is stored", tablesMentioning(s.Service, second.Code()), nil)
	ann.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "where an address remains", tablesMentioning(s.Service, "example.org"), nil)
}

func TestRecoveringAPassword(t *testing.T) {
	s := startWithMail(t)
	ann := s.withAddress(s.Register("ann"), "family@example.org")
	s.askForReset("nobody@example.org")
	s.askForReset("FAMILY@example.org", key, "same")
	s.askForReset("FAMILY@example.org", key, "same")
	first := s.oneMail()
	s.askForReset("family@example.org")
	second := s.oneMail()
	setEmail(ann, "thief@example.org").OK()
	pending := s.oneMail()

	s.verify(first.Code()).RefusedAt("invalid_value", "code")
	s.reset("0123456789ABCDEFGHJK").RefusedAt("invalid_value", "code")
	equal(t, "who is signed in", apitest.Read[oapi.Grant](s.reset(first.Code())).Player.ID, ann.ID)
	ann.Get("/v1/me").Refused("unauthenticated")
	for _, used := range []apitest.Mail{first, second} {
		s.reset(used.Code()).RefusedAt("invalid_value", "code")
	}
	s.verify(pending.Code()).RefusedAt("invalid_value", "code")

	bob := s.withAddress(s.Register("bob"), "family@example.org")
	s.askForReset("family@example.org")
	both := s.mail()
	equal(t, "mails to an address that two share", len(both), 2)
	s.Clock.Skip(61 * time.Minute)
	s.reset(both[0].Code()).RefusedAt("invalid_value", "code")

	bob.Do(http.MethodDelete, "/v1/me/email", nil).OK()
	equal(t, "on removing it", s.oneMail().Subject, "Valyum: Your e-mail address has changed")
	equal(t, "in the log", s.log.Mentions("example.org", first.Code()), nil)
}

func TestLettersAreLimited(t *testing.T) {
	s := startWithMail(t, limited)
	ann := s.withAddress(s.Register("ann"), "ann@example.org")
	s.withAddress(s.Register("bob"), "bob@example.org")
	for range 19 {
		s.askForReset("ann@example.org")
	}
	for range 2 {
		s.askForReset("bob@example.org")
	}
	equal(t, "five to an address, of 20 from a sender", len(s.mail()), 5+1)

	for i := range 4 {
		setEmail(ann, fmt.Sprint("ann", i, "@example.org")).OK()
	}
	setEmail(ann, "one-more@example.org").Refused("rate_limited")
	equal(t, "after that refusal", *apitest.Read[oapi.EmailState](ann.Get("/v1/me/email")).PendingEmail, "ann3@example.org")
}
