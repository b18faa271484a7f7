package integration_test

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"valyum/api/notify"
	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
	"valyum/domain/ids"
)

// scenario has a client for each role, and makes each thing that a request mentions, such as $active, on first use.
// All of it is private, made by the organiser and played by the player. The stranger is a guest.
type scenario struct {
	*apitest.Service
	provider     *provider
	passwordHash string
	made         map[string]string
	clients      map[string]*apitest.Client
	club         *club
}

// newScenario starts a replica with all that is optional turned on. It runs no background jobs, so nothing is sent.
func newScenario(t *testing.T, options ...apitest.Option) *scenario {
	provider := newProvider(t, "club")
	s := start(t, append(options, provider.configure, func(c *app.Config) {
		c.Notices.PushHosts = []string{"push.invalid"}
		c.Senders.FCMAccount, c.Senders.SMTP = &notify.FCMAccount{}, &notify.SMTP{Host: "mail.invalid", Port: 25}
	})...)
	model, err := s.Store.Account(s.Context(), ids.Parse(s.Register("model").ID))
	s.Check(err)
	sc := &scenario{Service: s, provider: provider, passwordHash: model.PasswordHash}
	sc.reset()
	return sc
}

func (s *scenario) reset() {
	s.made, s.clients, s.club = map[string]string{}, map[string]*apitest.Client{"anonymous": s.Client}, nil
}

func (s *scenario) role(name string) *apitest.Client {
	if s.clients[name] == nil {
		c := s.Guest()
		s.clients[name] = c
		if name != "stranger" {
			player := account.Player{ID: ids.Parse(c.ID), Username: "u" + ids.NewCode(), Name: name, Admin: name == "admin"}
			s.Check(s.Store.UpdateAccount(s.Context(), account.Account{Player: player, PasswordHash: s.passwordHash}))
		}
	}
	return s.clients[name]
}

var mention = regexp.MustCompile(`\$\w+`)

func (s *scenario) fill(text string) string {
	return mention.ReplaceAllStringFunc(text, func(name string) string {
		if s.made[name] == "" {
			s.made[name] = s.make(name[1:])
		}
		return s.made[name]
	})
}

func (s *scenario) make(name string) string {
	for _, maker := range []func(string) string{s.makeValue, s.makeCredential, s.makeGame, s.makeLeague, s.makeSeason} {
		if made := maker(name); made != "" {
			return made
		}
	}
	return s.role(name).ID
}

func (s *scenario) makeValue(name string) string {
	switch name {
	case "password":
		return apitest.Password
	case "username":
		return "u" + ids.NewCode()
	case "tomorrow":
		return s.Clock.Now().Add(24 * time.Hour).Format(time.RFC3339)
	case "refresh":
		return s.role("other").RefreshToken
	case "reset":
		return apitest.Read[oapi.Pass](s.role("admin").Post(s.fill("/v1/admin/players/$other/password-resets"), nil)).Code
	case "browser":
		key, err := ecdh.P256().GenerateKey(rand.Reader)
		s.Check(err)
		return fmt.Sprintf(`{"endpoint": "https://push.invalid/%s", "keys": {"p256dh": %q, "auth": %q}}`,
			ids.NewCode(), base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()), strings.Repeat("A", 22))
	case "subscription":
		return apitest.Read[struct{ ID string }](s.role("player").Post("/v1/me/push-subscriptions", s.fill("$browser"))).ID
	case "abuseReport":
		report(s.role("player"), "message", s.fill("$message")).OK()
		return queueOf(s.role("admin"), "")[0].ID
	case "version": // of the game mentioned before it
		return strconv.Itoa(s.role("player").Game(s.made["game"]).Version)
	}
	return ""
}

func (s *scenario) makeCredential(name string) string {
	switch name {
	case "emailCode":
		other := s.role("other")
		other.Do("PUT", "/v1/me/email", s.fill(`{"email": "$username@example.org", "password": "$password"}`)).OK()
		return codeOfLetter(s.Service, other)
	case "unsubscribeCode":
		s.Post("/v1/email-verifications", JSON{"code": s.fill("$emailCode")}).OK()
		return "digest-" + must(s.Store.Account(s.Context(), ids.Parse(s.role("other").ID))).UnsubscribeKey
	case "session":
		return sessionsOf(s.role("player"))[0].ID
	case "proof":
		return string(must(json.Marshal(s.provider.nativeProof(s.Client, nil))))
	case "newIdentity":
		return s.provider.verified(s.Client, s.fill("$username"))
	case "identity":
		s.role("player").Post("/v1/me/identities", s.fill(`{"attempt": "$newIdentity", "password": "$password"}`)).OK()
		return identitiesOf(s.role("player"))[0].ID
	case "knownIdentity":
		s.fill("$identity")
		return s.provider.verified(s.Client, s.fill("$username"))
	}
	return ""
}

// codeOfLetter has a player's letter sent nowhere, and returns its code.
func codeOfLetter(s *apitest.Service, player *apitest.Client) (code string) {
	letter := must(s.Store.Letters(s.Context(), ids.Parse(player.ID), s.Clock.Now()))[0]
	s.Check(s.App.Accounts.SendLetter(s.Context(), letter.Player, letter.ID, func(_ account.Letter, made string) error { code = made; return nil }))
	return code
}

func (s *scenario) makeGame(name string) string {
	organiser, player := s.role("organiser"), s.role("player")
	var g oapi.Game
	switch name {
	case "invited":
		g = organiser.Create(JSON{"seats": append(apitest.Seats(organiser, player), JSON{"open": true})})
	case "joined":
		g = player.Act(player.Game(s.fill("$invited")), "join", nil)
	case "joinCode":
		return *organiser.Game(s.fill("$invited")).JoinCode
	case "active", "thrown": // the player is to move
		g = apitest.Begin(JSON{"hints": true}, organiser, player)
		for g.Turn.Seat != 1 || name == "thrown" && len(g.Turn.Dice) == 0 {
			g = apitest.Step(g, organiser, player)
		}
	case "practice":
		g = player.Create(JSON{"ranked": false})
	case "chat":
		g = apitest.Begin(nil, organiser, player)
		s.made["$message"] = say(organiser, g, "Hello").ID
	case "message":
		s.fill("$chat")
		return s.made["$message"]
	case "finished":
		g = player.Act(apitest.Begin(nil, organiser, player), "resign", nil)
	case "series":
		return *player.Act(apitest.BeginSeries(nil, organiser, player), "resign", nil).SeriesID
	case "real":
		g = apitest.Begin(JSON{"dice": "real"}, organiser, player)
	case "scored":
		g = organiser.Game(s.fill("$real"))
		g = organiser.Act(g, "scores", JSON{"version": g.Version, "box": "ones", "points": 3})
	case "challenge":
		c := apitest.Read[oapi.Challenge](organiser.Post("/v1/challenges", JSON{"ruleset": "valyum"}))
		player.Post("/v1/challenges/"+c.ID+"/entries", JSON{"join_code": c.JoinCode}).OK()
		return c.ID
	case "challengeCode":
		return *apitest.Read[oapi.Challenge](organiser.Get(s.fill("/v1/challenges/$challenge"))).JoinCode
	default:
		return ""
	}
	s.made["game"] = g.ID
	return g.ID
}

// league has Ann, who is the player, Bob, who is another, and Cy, who has no account.
func (s *scenario) league() *club {
	if s.club == nil {
		s.club = newClub(s.role("organiser"), JSON{"self_reporting": "confirmed"}, "Ann", "Bob", "Cy")
		s.club.claim(s.role("player"), "Ann")
		s.club.claim(s.role("other"), "Bob")
	}
	return s.club
}

func (s *scenario) makeLeague(name string) string {
	switch name {
	case "league":
		return s.league().League.ID
	case "leagueCode":
		return *s.league().JoinCode
	case "season":
		return strings.TrimPrefix(s.league().season, "/v1/seasons/")
	case "Ann", "Bob", "Cy":
		return s.league().member(name).ID
	case "round":
		return strconv.Itoa(s.league().draw(JSON{"present": s.league().ids("Ann", "Bob")}).Number)
	case "deputy":
		s.league().Do("PUT", s.fill("/v1/leagues/$league/organisers/$other"), nil).OK()
		return s.fill("$other")
	}
	return ""
}

// makeSeason gives a round's number, or for "roundRobin" and "playoff" the id of the season that has one.
func (s *scenario) makeSeason(name string) string {
	post := func(path, body string) *apitest.Response { return s.league().Post(s.fill(path), s.fill(body)).OK() }
	switch name {
	case "scheduled":
		return strconv.Itoa(apitest.Read[oapi.RoundList](post("/v1/seasons/$season/schedule", `{"dates": ["2030-01-03"]}`)).Items[0].Number)
	case "totals":
		return s.fill(`{"results": [{"member_id": "$Ann", "score": 200}, {"member_id": "$Bob", "score": 190}]}`)
	case "reported":
		s.role("other").Post(s.fill("/v1/seasons/$season/rounds/$round/tables/1/report"), s.fill("$totals")).OK()
		return s.fill("$round")
	case "tableCode":
		return *apitest.Read[oapi.Round](s.league().Get(s.fill("/v1/seasons/$season/rounds/$round"))).Tables[0].ReportCode
	case "roundRobin":
		post("/v1/seasons/$season/round-robin", `{"member_ids": ["$Ann", "$Bob", "$Cy"]}`)
		return s.fill("$season")
	case "latecomer":
		return apitest.Read[oapi.Member](post("/v1/leagues/$league/members", `{"name": "Late"}`)).ID
	case "adjustment":
		return apitest.Read[oapi.Adjustment](post("/v1/seasons/$season/adjustments", `{"member_id": "$Ann", "points": 1, "reason": "Host"}`)).ID
	case "playoff":
		post("/v1/seasons/$season/playoff", `{"entrants": ["$Ann", "$Bob"]}`)
		return s.fill("$season")
	}
	return ""
}
