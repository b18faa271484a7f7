package integration_test

import (
	"net/http"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/names"
)

func refuseToads(c *app.Config) { c.RefusedWords = must(names.ParseRefusedWords("toad")) }

func TestNamesThatAPlayerMayNotChoose(t *testing.T) {
	s := start(t, refuseToads)
	admin, guest := newAdmin(s), s.Guest()
	for username, name := range map[string]string{"moderator": "Valyum Support", "big_toad": "Mr Toad"} {
		s.Post("/v1/players", JSON{"username": username, "password": apitest.Password}).RefusedAt("invalid_value", "username")
		s.Post("/v1/players", JSON{"username": "ann", "name": name, "password": apitest.Password}).RefusedAt("invalid_value", "name")
		s.Post("/v1/guests", JSON{"name": name}).RefusedAt("invalid_value", "name")
		guest.Post("/v1/me/registration", JSON{"username": username, "password": apitest.Password}).RefusedAt("invalid_value", "username")
		guest.Do(http.MethodPatch, "/v1/me", JSON{"name": name}).RefusedAt("invalid_value", "name")
	}

	moderate(admin, guest.ID, JSON{"name": "Valyum Support"}).OK()
	kept := apitest.Read[oapi.Account](guest.Do(http.MethodPatch, "/v1/me", JSON{"name": "Valyum Support", "invitations_from": "following"}))
	equal(t, "a name that they have already", kept.Name, "Valyum Support")

	c := newClub(admin, nil)
	guest.Post("/v1/games", JSON{"ruleset": "valyum", "seats": []JSON{{"name": "Toad"}}}).RefusedAt("invalid_value", "seats[0].name")
	guest.Post("/v1/leagues", JSON{"ruleset": "valyum", "name": "Toad Hall"}).RefusedAt("invalid_value", "name")
	admin.Do(http.MethodPatch, "/v1/leagues/"+c.League.ID, JSON{"name": "Toad Hall"}).RefusedAt("invalid_value", "name")
	admin.Post(c.league+"/seasons", JSON{"name": "Toad time"}).RefusedAt("invalid_value", "name")
	admin.Do(http.MethodPatch, c.season, JSON{"name": "Toad time"}).RefusedAt("invalid_value", "name")
	guest.Post("/v1/challenges", JSON{"ruleset": "valyum", "name": "Toad cup"}).RefusedAt("invalid_value", "name")
	guest.Post("/v1/league-invites/"+*c.JoinCode+"/accept", JSON{"name": "Toad"}).RefusedAt("invalid_value", "name")
}
