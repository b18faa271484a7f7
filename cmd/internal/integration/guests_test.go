package integration_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/account"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func signInWith(guest *apitest.Client, username string) *apitest.Response {
	return guest.Post("/v1/sessions", JSON{"username": username, "password": apitest.Password, "guest_token": guest.Token})
}

func historyOf(player *apitest.Client, query string) []oapi.Result {
	return apitest.Read[oapi.ResultList](player.Get("/v1/players/me/results" + query)).Items
}

func seatedPlayers(g oapi.Game) []string {
	return view.Map(g.Seats, func(seat oapi.Seat) string { return *seat.PlayerID })
}

func TestAGuestsGamesGoOnInTheAccount(t *testing.T) {
	s := start(t)
	ann, guest, bob := s.Register("ann"), s.Guest(), s.RegisterFast("bob")
	for range 21 { // more than one batch
		guest.Act(guest.Create(nil), "cancel", nil)
	}
	finished := apitest.Finish(apitest.Begin(nil, guest, bob), guest, bob)
	other := s.Replica()
	running := apitest.Step(apitest.Begin(nil, bob, guest), bob.At(other.URL), guest.At(other.URL)) // now in its cache
	firstOfSeries := apitest.Finish(apitest.BeginSeries(nil, guest, bob), guest, bob)
	kept := guest.Create(JSON{"dice": "real", "seats": []JSON{{"name": "Di"}, {"name": "Ed"}}})
	invitation := bob.Create(JSON{"seats": apitest.Seats(bob, guest)})
	troll := s.Guest()
	guest.Do(http.MethodPut, "/v1/me/blocked/"+troll.ID, nil).OK()

	signInWith(guest, "ann").OK()
	signInWith(guest, "ann").OK()
	guest.Get("/v1/me").Refused("unauthenticated")
	equal(t, "games", len(apitest.Read[oapi.GameList](ann.Get("/v1/games?limit=100")).Items), 27)
	equal(t, "version", ann.Game(running.ID).Version, running.Version)
	equal(t, "blocked", apitest.Read[oapi.PlayerList](ann.Get("/v1/me/blocked")).Items[0].ID, troll.ID)
	equal(t, "the history", view.Map(historyOf(ann, ""), func(r oapi.Result) bool { return r.Carried }), []bool{true, true})
	equal(t, "records", len(apitest.Read[oapi.RecordList](ann.Get("/v1/players/me/records")).Items), 0)
	s.Check(s.App.Ranking.Rebuild(t.Context(), func(string, int, int) {}))
	equal(t, "the board", listed(s), []string{"bob"})

	running = apitest.Finish(ann.Game(running.ID), bob.At(other.URL), ann.At(other.URL))
	equal(t, "seats", seatedPlayers(running), []string{bob.ID, ann.ID})
	result := historyOf(ann, "")[0]
	equal(t, "carried, contested, with a guest", []bool{result.Carried, result.Contested, result.WithGuest}, []bool{false, false, true})
	equal(t, "players with a best score", len(listed(s)), 2)

	apitest.FinishSeries(ann.Game(*firstOfSeries.NextGameID), ann, bob)
	equal(t, "the series is contested", historyOf(ann, "?of=series")[0].Contested, false)
	ann.KeepScore(ann.Game(kept.ID), 10, 20)
	ann.Act(invitation, "join", nil)
	for _, g := range []oapi.Game{finished, running, firstOfSeries, kept} {
		s.CheckLog(ann, g.ID)
	}
	s.Advance(time.Minute)
	s.Check(s.App.Accounts.FinishHandovers(t.Context()))
	equal(t, "where the guest is still named", tablesMentioning(s, guest.ID), []string{"players", "handovers"})
}

func TestABadGuestTokenRefusesTheSignIn(t *testing.T) {
	s := start(t)
	ann, guest, signedOut, carried := s.Register("ann"), s.Guest(), s.Guest(), s.Guest()
	s.Register("bob")
	g := guest.Create(nil)
	signedOut.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	signInWith(carried, "bob").OK()
	for _, token := range []string{"nonsense", s.RegisterFast("cy").Token, signedOut.Token, carried.Token} {
		s.Post("/v1/sessions", JSON{"username": "ann", "password": apitest.Password, "guest_token": token}).RefusedAt("invalid_value", "guest_token")
	}
	s.Post("/v1/sessions", JSON{"username": "ann", "password": "a wrong guess", "guest_token": guest.Token}).Refused("invalid_credentials")
	s.Clock.Skip(time.Hour)
	s.Post("/v1/sessions", JSON{"username": "ann", "password": apitest.Password, "guest_token": guest.Token}).RefusedAt("token_expired", "guest_token")
	equal(t, "the game's creator", guest.Game(g.ID).CreatorID, guest.ID)
	equal(t, "sessions", len(sessionsOf(ann)), 1)

	code := apitest.Read[oapi.Pass](newAdmin(s).Post("/v1/admin/players/ann/password-resets", nil)).Code
	s.Post("/v1/password-resets", JSON{"code": code, "new_password": apitest.Password, "guest_token": "x"}).RefusedAt("invalid_value", "guest_token")
	ann = s.As(apitest.Read[oapi.Grant](s.Post("/v1/password-resets", JSON{"code": code, "new_password": apitest.Password, "guest_token": guest.Token})))
	equal(t, "after a reset", ann.Game(g.ID).CreatorID, ann.ID)
}

func TestGamesThatNameBothTheGuestAndTheAccount(t *testing.T) {
	s := start(t)
	ann, guest, bob := s.Register("ann"), s.Guest(), s.RegisterFast("bob")
	finished := apitest.Finish(apitest.Begin(nil, ann, guest), ann, guest)
	duel, three := apitest.Begin(nil, ann, guest), apitest.Begin(nil, bob, ann, guest)
	invited := bob.Create(JSON{"visibility": "public", "seats": append(apitest.Seats(bob, ann), JSON{"open": true})})
	guest.Act(invited, "join", nil)
	hosted := guest.Act(ann.Create(JSON{"seats": apitest.Seats(bob, guest)[1:]}), "join", nil)
	// Ann gave her seat back, which the game's creator cannot do.
	left := guest.Create(JSON{"visibility": "public", "seats": []JSON{{"player_id": "me"}, {"open": true}, {"open": true}}})
	ann.Act(ann.Act(left, "join", nil), "decline", nil)
	bob.Act(left, "join", nil)
	signInWith(guest, "ann").OK()

	equal(t, "the finished game's other seat", *ann.Game(finished.ID).Seats[1].Name, "Former player")
	result := historyOf(ann, "")[0]
	equal(t, "the duel ends, and is no win", []any{*result.GameID, result.Contested}, []any{duel.ID, false})
	three = ann.Game(three.ID)
	equal(t, "the game of three", []any{three.Status, three.Seats[2].State}, []any{oapi.StatusActive, oapi.SeatStateResigned})
	invited = ann.Game(invited.ID)
	equal(t, "the guest's seat replaces the invitation", []any{invited.Status, seatedPlayers(invited)},
		[]any{oapi.StatusActive, []string{bob.ID, guest.ID, ann.ID}})
	equal(t, "the game that she only created", seatedPlayers(ann.Game(hosted.ID)), []string{ann.ID})
	equal(t, "the game that cannot be hers", bob.Game(left.ID).Status, oapi.StatusCancelled)
	for _, g := range []oapi.Game{finished, duel, three, invited, hosted} {
		s.CheckLog(ann, apitest.Finish(ann.Game(g.ID), ann, bob).ID)
	}
}

func TestAMoveDecidedBeforeAHandoverIsNotWritten(t *testing.T) {
	s := start(t)
	ann, guest := s.Register("ann"), s.Guest()
	g := guest.Create(nil)
	before := must(s.Store.Game(t.Context(), ids.Parse(g.ID)))
	change := must(before.Roll(game.Move{Player: before.Creator, Version: before.Version, At: s.Clock.Now()}, nil, ""))
	signInWith(guest, "ann").OK()
	if err := s.Store.SaveMove(t.Context(), play.Write{Change: change, Handovers: before.Handovers}); !errors.Is(err, play.ErrConflict) {
		t.Errorf("the move: %v", err)
	}
	equal(t, "the creator", ann.Game(g.ID).CreatorID, ann.ID)
}

func TestAHandoverThatWasCutOffIsFinished(t *testing.T) {
	s := start(t)
	ann, guest := s.RegisterFast("ann"), s.Guest()
	g := guest.Create(nil)
	s.Check(s.Store.InTx(t.Context(), func(ctx context.Context) error {
		return s.Store.InsertHandover(ctx, account.Handover{Guest: ids.Parse(guest.ID), Player: ids.Parse(ann.ID), At: s.Clock.Now().Add(-time.Minute)})
	}))
	s.RunBackgroundJobs()
	s.Eventually("the game is Ann's", func() bool { return ann.Get(apitest.Path(g, "")).Status == http.StatusOK })
}
