package integration_test

import (
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestBadInputNamesItsFieldAndChangesNothing(t *testing.T) {
	s := start(t)
	me := s.Register("ann")
	g := apitest.Step(me.Create(nil), me)
	kept := me.Create(JSON{"dice": "real"})
	rolls, scores, fixes := apitest.Path(g, "/rolls"), apitest.Path(g, "/scores"), apitest.Path(kept, "/corrections")
	before := me.Get("/v1/games").Body

	for _, c := range []struct{ path, body, code, field string }{
		{rolls, `{"version": 3`, "unreadable_request", "body"},
		{rolls, `{"version": 3} {}`, "unreadable_request", "body"},
		{rolls, "{\"client_seed\": \"\xe9\"}", "unreadable_request", "body"},
		{rolls, strings.Repeat("[", 60000), "unreadable_request", "body"},
		{rolls, `{"version": 1e999}`, "unreadable_request", "body"},
		{rolls, `{"version": 3, "client_seed": "` + strings.Repeat("a", 70000) + `"}`, "body_too_large", "body"},
		{rolls, ``, "invalid_value", "version"},
		{rolls, `null`, "invalid_value", "body"},
		{rolls, `[3]`, "invalid_value", "body"},
		{rolls, `{"version": "3"}`, "invalid_value", "version"},
		{rolls, `{"version": {"a": 1}}`, "invalid_value", "version"},
		{rolls, `{"version": 3.5}`, "invalid_value", "version"},
		{rolls, `{"version": 1e30}`, "invalid_value", "version"},
		{rolls, `{"version": null}`, "invalid_value", "version"},
		{rolls, `{"version": 3, "Hold": [1]}`, "unknown_field", "Hold"},
		{rolls, `{"version": 3, "hold": [1, "2"]}`, "invalid_value", "hold[1]"},
		{rolls, `{"version": 3, "hold": [7]}`, "invalid_hold", "hold"},
		{rolls, `{"version": 3, "hold": [2, 2]}`, "invalid_hold", "hold"},
		{rolls, `{"version": 3, "hold": [0, 1, 2, 3, 4]}`, "invalid_hold", "hold"},
		{rolls, `{"version": 3, "client_seed": "late"}`, "invalid_value", "client_seed"},
		{scores, `{"version": 3}`, "invalid_value", "box"},
		{scores, `{"version": 3, "box": "sevens"}`, "unknown_box", "box"},
		{scores, `{"version": 3, "box": "ones", "column": -1}`, "invalid_column", "column"},
		{scores, `{"version": 3, "box": "ones", "dice": [1, 1, 1, 1, 1]}`, "invalid_value", "dice"},
		{apitest.Path(kept, "/scores"), `{"version": 2, "box": "ones"}`, "invalid_value", "points"},
		{apitest.Path(kept, "/scores"), `{"version": 2, "box": "ones", "dice": []}`, "invalid_value", "dice"},
		{apitest.Path(kept, "/scores"), `{"version": 2, "box": "ones", "points": 65537}`, "impossible_points", "points"},
		{fixes, `{"version": 2}`, "invalid_value", "seat"},
		{fixes, `{"version": 2, "seat": 9, "box": "ones"}`, "invalid_value", "seat"},
		{fixes, `{"version": 2, "take_back": true, "points": 1}`, "invalid_value", "take_back"},
		{apitest.Path(g, "/resign"), `{"seat": -1}`, "invalid_value", "seat"},
		{apitest.Path(g, "/cancel"), `{"why": "bored"}`, "unknown_field", "why"},
		{"/v1/games/not-an-id/rolls", `{"version": 3}`, "not_found", "id"},
		{"/v1/games", `{"ruleset": "valyum", "variant": "up"}`, "invalid_value", "variant"},
		{"/v1/games", `{"ruleset": "valyum", "dice": "loaded"}`, "invalid_value", "dice"},
		{"/v1/games", `{"ruleset": "valyum", "house_rules": {"jokers": true}}`, "unknown_field", "house_rules.jokers"},
		{"/v1/games", `{"ruleset": "valyum", "seats": []}`, "invalid_value", "seats"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{},{},{},{},{},{},{},{},{}]}`, "invalid_value", "seats"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{"open": false}]}`, "invalid_value", "seats[0]"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{"player_id": "me"}, {"username": "ann"}]}`, "invalid_value", "seats[1]"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{"player_id": "42"}]}`, "unknown_player", "seats[0].player_id"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{"username": "a\u0000"}]}`, "invalid_value", "seats[0].username"},
		{"/v1/games", `{"ruleset": "valyum", "seats": [{"name": " "}]}`, "invalid_value", "seats[0].name"},
		{"/v1/games", `{"ruleset": "valyum", "secret": "abc"}`, "invalid_value", "secret"},
		{"/v1/games", `{"ruleset": "valyum", "secret": "` + countingSecret + `", "seats": [{"open": true}]}`, "invalid_value", "secret"},
		{"/v1/games", `{"ruleset": "valyum", "starter": 0}`, "invalid_value", "starter"},
		{"/v1/games", `{"ruleset": "valyum", "dice": "real", "starter": 1}`, "invalid_value", "starter"},
		{"/v1/guests", `{"name": "a\u0000b"}`, "invalid_value", "name"},
		{"/v1/guests", `{"name": "\ud800"}`, "invalid_value", "name"},
		{"/v1/players", `{"username": "a", "password": "long enough"}`, "invalid_value", "username"},
		{"/v1/players", `{"username": "abc", "password": "short"}`, "invalid_value", "password"},
		{"/v1/sessions", `{"username": "ann\u0000", "password": "long enough"}`, "invalid_value", "username"},
	} {
		me.Post(c.path, c.body).RefusedAt(c.code, c.field)
	}

	gamesCursor := *apitest.Read[oapi.GameList](me.Get("/v1/games?limit=1")).NextCursor
	for _, c := range []struct{ path, code, field string }{
		{"/v1/games/not-an-id", "not_found", "id"},
		{"/v1/games/%00", "not_found", "id"},
		{"/v1/series/%ff", "not_found", "id"},
		{"/v1/invites/a%2F%00", "not_found", "join_code"},
		{"/v1/games?cursor=garbage", "invalid_cursor", "cursor"},
		{"/v1/series?cursor=" + gamesCursor, "invalid_cursor", "cursor"},
		{"/v1/games?limit=101", "invalid_value", "limit"},
		{"/v1/games?limit=", "invalid_value", "limit"},
		{"/v1/games?limit=1&limit=2", "invalid_value", "limit"},
		{"/v1/games?status=asleep", "invalid_value", "status"},
		{"/v1/games?stauts=active", "unknown_field", "stauts"},
		{"/v1/games?status=%zz", "unreadable_request", ""},
		{apitest.Path(g, "/events?after=-1"), "invalid_value", "after"},
		{apitest.Path(g, "/events?after=99999999999999999999"), "invalid_value", "after"},
		{"/v1/rulesets/chess", "not_found", "id"},
		{"/v1/rulesets/valyum/scores", "invalid_value", "dice"},
		{"/v1/rulesets/valyum/scores?dice=1,2,3,4,7", "invalid_value", "dice"},
		{"/v1/nothing", "not_found", ""},
	} {
		me.Get(c.path).RefusedAt(c.code, c.field)
	}
	me.Post(rolls, `{"version": 3}`, key, strings.Repeat("k", 256)).RefusedAt("invalid_value", key)
	me.Do(http.MethodPut, "/v1/games", nil).Refused("method_not_allowed")
	equal(t, "games afterwards", string(me.Get("/v1/games").Body), string(before))
}

func TestBodiesAsToolsReallySendThem(t *testing.T) {
	me := start(t).Guest()
	me.Post("/v1/games", "\ufeff{\"ruleset\": \"valyum\"}\r\n", "Content-Type", "application/x-www-form-urlencoded").OK()
	g := me.Create(nil)
	me.Post(apitest.Path(g, "/rolls"), `{"version": 2.0}`).OK()
	equal(t, "a number past a million", *me.Create(JSON{"turn_seconds": 1209600}).TurnSeconds, 1209600)
	equal(t, "events past the end",
		len(apitest.Read[oapi.EventList](me.Get(apitest.Path(g, "/events?after=9223372036854775807"))).Items), 0)
}
