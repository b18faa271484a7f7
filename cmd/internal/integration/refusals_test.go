package integration_test

import (
	"slices"
	"strings"
	"testing"

	"valyum/cmd/internal/apitest"
)

// A refusal is a request, and what it is told in each language. In the French, ~ stands for a no-break space.
type refusal struct {
	call            string
	body            any
	code, field     string
	english, french string
}

func (want refusal) check(t *testing.T, c *apitest.Client, headers ...string) {
	t.Helper()
	method, path, _ := strings.Cut(want.call, " ")
	for accepted, language := range map[string]string{"": "en", "de": "en", "fr-CA,fr;q=0.9,en;q=0.8": "fr"} {
		r := c.Do(method, path, want.body, append(headers, "Accept-Language", accepted)...)
		r.RefusedAt(want.code, want.field)
		detail := map[string]string{"en": want.english, "fr": strings.ReplaceAll(want.french, "~", "\u00a0")}[language]
		equal(t, want.call+" in "+accepted, r.Problem().Detail, detail)
		equal(t, want.call+": Content-Language", r.Header.Get("Content-Language"), language)
		varies := slices.DeleteFunc(r.Header.Values("Vary"), func(name string) bool { return name != "Accept-Language" })
		equal(t, want.call+": Vary", len(varies), 1)
	}
}

func TestRefusalsOfRoutesAndTokensAreTranslated(t *testing.T) {
	s := start(t)
	for _, r := range []refusal{
		{"GET /v1/nothing", nil, "not_found", "",
			"There is no such route; /docs lists them.", "Cette route n’existe pas~; /docs en donne la liste."},
		{"DELETE /v1/rulesets", nil, "method_not_allowed", "",
			`This route does not take that method; the "Allow" header lists those it does.`,
			"Cette route n’accepte pas cette méthode~; l’en-tête «~Allow~» indique celles qu’elle accepte."},
		{"GET /v1/me", nil, "unauthenticated", "", "Sign in to do that.", "Connectez-vous pour continuer."},
	} {
		r.check(t, s.Client)
	}
	refusal{"GET /v1/me", nil, "unauthenticated", "",
		`Send the header "Authorization: Bearer <access_token>"; POST /v1/guests gives a token.`,
		"Envoyez l’en-tête «~Authorization: Bearer <access_token>~»~; POST /v1/guests fournit un jeton.",
	}.check(t, s.Client, "Authorization", "Basic abc")
	refusal{"GET /v1/me", nil, "unauthenticated", "",
		"This server does not recognise your access token: sign in again.",
		"Ce serveur ne reconnaît pas votre jeton d’accès~: reconnectez-vous.",
	}.check(t, s.Client, "Authorization", "Bearer abc")
}

func TestRefusalsByTheContractAreTranslated(t *testing.T) {
	me := start(t).Register("ann")
	club := newClub(me, nil, "Ann", "Bob")
	club.draw(JSON{})
	const create = "POST /v1/games"
	for _, r := range []refusal{
		{create, `{"ruleset" 1}`, "unreadable_request", "body",
			"The body is not JSON: it goes wrong at byte 12.", "Le corps de la requête n’est pas du JSON~: l’erreur est à l’octet 12."},
		{create, strings.Repeat(" ", 1<<16+1), "body_too_large", "body",
			"This request is too large: the limit is 64 KiB.", "Cette requête est trop volumineuse~: la limite est de 64 Kio."},
		{create, `[]`, "invalid_value", "body", "The body must be an object.", "Le corps de la requête doit être un objet."},
		{create, nil, "invalid_value", "ruleset",
			`The request needs a value for "ruleset".`, "La requête doit donner une valeur pour «~ruleset~»."},
		{create, `{"ruleset": null}`, "invalid_value", "ruleset",
			`The value of "ruleset" cannot be null: give a value, or leave it out.`,
			"La valeur de «~ruleset~» ne peut pas être null~: donnez une valeur, ou omettez le champ."},
		{create, `{"ruleset": "valyum", "seats": [{"open": 1}]}`, "invalid_value", "seats[0].open",
			`The value of "open" must be true or false.`, "La valeur de «~open~» doit être true ou false."},
		{create, `{"ruleset": "valyum", "seats": [7]}`, "invalid_value", "seats[0]",
			`This item of "seats" must be an object.`, "Cet élément de «~seats~» doit être un objet."},
		{create, `{"ruleset": "valyum", "dice": "loaded"}`, "invalid_value", "dice",
			`The value of "dice" must be one of these: server, real.`, "La valeur de «~dice~» doit figurer dans cette liste~: server, real."},
		{create, `{"ruleset": "valyum", "turn_seconds": 4}`, "invalid_value", "turn_seconds",
			"A turn lasts from 5 seconds to 14 days.", "Un tour dure de 5 secondes à 14 jours."},
		{"PATCH " + club.season + "/rounds/1/tables/1/results", JSON{"results": []JSON{{"member_id": "x", "games": []int{1, 2, 3, 4}}}},
			"invalid_value", "results[0].games", "A series has at most 3 games.", "Une série compte au plus 3 parties."},
		{"POST /v1/sessions", `{"username": "ann", "password": 12345678}`, "invalid_value", "password",
			`The value of "password" must be a string.`, "La valeur de «~password~» doit être une chaîne de caractères."},
		{"POST /v1/sessions", `{"username": "ann", "password": "x", "pin": "1234"}`, "unknown_field", "pin",
			`There is no field "pin" here; the fields are guest_token, password, username.`,
			"Il n’y a pas de champ «~pin~» ici~; les champs sont guest_token, password, username."},
		{"POST /v1/challenges", `{"ruleset": "valyum", "closes_at": "soon"}`, "invalid_value", "closes_at",
			`The value of "closes_at" must be a date and time such as 2026-12-31T18:00:00Z.`,
			"La valeur de «~closes_at~» doit être une date et une heure comme 2026-12-31T18:00:00Z."},
		{"GET /v1/rulesets?limit=0", nil, "invalid_value", "limit", "A page has 1 to 100 items.", "Une page compte de 1 à 100 éléments."},
		{"GET /v1/rulesets?limit=few", nil, "invalid_value", "limit",
			`The value of "limit" must be a whole number.`, "La valeur de «~limit~» doit être un nombre entier."},
		{"GET /v1/rulesets?size=1", nil, "unknown_field", "size",
			`This operation has no query parameter "size".`, "Cette opération n’a pas de paramètre «~size~»."},
		{"GET /v1/daily-challenges?date=2026-02-30", nil, "invalid_value", "date",
			`The value of "date" must be a date such as 2026-12-31.`, "La valeur de «~date~» doit être une date comme 2026-12-31."},
	} {
		r.check(t, me)
	}
}

func TestRefusalsByTheDomainAreTranslated(t *testing.T) {
	me := start(t).Register("ann")
	g := me.Create(JSON{"dice": "real", "variant": "straight"})
	score := "POST " + apitest.Path(g, "/scores")
	for _, r := range []refusal{
		{"POST /v1/games", JSON{"ruleset": "valyum", "seats": []JSON{{"player_id": "me"}, {"name": " "}}}, "invalid_value", "seats[1].name",
			"A name needs at least one visible character.", "Un nom doit contenir au moins un caractère visible."},
		{score, JSON{"version": g.Version, "box": "chance", "points": 20}, "box_out_of_order", "",
			`In the variant "The Straight" the next box is "Ones", not "Chance".`,
			"Dans la variante «~La Directe~», la prochaine case est «~As~», et non «~Chance~»."},
		{score, JSON{"version": g.Version, "box": "ones", "points": 6}, "impossible_points", "points",
			`No throw gives 6 in the box "Ones"; the possible scores are 0, 1, 2, 3, 4, 5.`,
			"Aucun lancer ne donne 6 dans la case «~As~»~; les scores possibles sont 0, 1, 2, 3, 4, 5."},
		{score, JSON{"version": g.Version + 1, "box": "ones", "points": 1}, "stale_version", "",
			"The game has changed in the meantime: look at it again.", "La partie a changé entre-temps~: consultez-la de nouveau."},
		{"POST " + apitest.Path(g, "/start"), nil, "game_not_waiting", "", "This game has already started.", "Cette partie a déjà commencé."},
		{"POST /v1/sessions", JSON{"username": "ann", "password": "not the right one"}, "invalid_credentials", "",
			"The username or the password is wrong.", "L’identifiant ou le mot de passe est incorrect."},
		{"POST /v1/players", JSON{"username": "ann", "password": apitest.Password}, "username_taken", "username",
			`The username "ann" is taken: choose another.`, "L’identifiant «~ann~» est déjà pris~: choisissez-en un autre."},
	} {
		r.check(t, me)
	}
}

func TestTheRateLimitIsTranslated(t *testing.T) {
	s := start(t, limited)
	for language, want := range map[string]string{
		"en": "Too many requests: wait a moment and try again.",
		"fr": "Trop de requêtes\u00a0: patientez un instant, puis réessayez.",
	} {
		var r *apitest.Response
		for range 1000 {
			if r = s.Post("/v1/players", nil, "Accept-Language", language); r.Code() == "rate_limited" {
				break
			}
		}
		equal(t, language, r.Problem().Detail, want)
	}
}
