package integration_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
)

func post(player *apitest.Client, g oapi.Game, text string, headers ...string) *apitest.Response {
	return player.Post(apitest.Path(g, "/messages"), JSON{"text": text}, headers...)
}

func say(player *apitest.Client, g oapi.Game, text string) oapi.Message {
	return apitest.Read[oapi.Message](post(player, g, text))
}

func chatOf(player *apitest.Client, g oapi.Game, headers ...string) []string {
	messages := apitest.Read[oapi.MessageList](player.Get(apitest.Path(g, "/messages"), headers...)).Items
	return view.Map(messages, func(m oapi.Message) string { return m.Text })
}

func unreadOf(player *apitest.Client) []oapi.UnreadChat {
	return apitest.Read[oapi.UnreadChats](player.Get("/v1/me/unread")).Chats
}

func updateChat(player *apitest.Client, g oapi.Game, changes JSON) oapi.Chat {
	return apitest.Read[oapi.Chat](player.Do(http.MethodPatch, apitest.Path(g, "/chat"), changes))
}

func TestAChatLastsThroughASeries(t *testing.T) {
	log := &apitest.Log{}
	s := start(t, log.Capture)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	first := apitest.BeginSeries(nil, ann, bob)
	say(ann, first, " <b>Zoe\u0301</b> %s\r\n🎲 ")
	bob.Post(apitest.Path(first, "/messages"), JSON{"phrase": "good_luck"}).OK()
	equal(t, "the version", ann.Game(first.ID).Version, first.Version)
	second := ann.Game(*apitest.Finish(first, ann, bob).NextGameID)
	for range 2 {
		post(ann, second, "Once", key, "same").OK()
	}
	equal(t, "in French", chatOf(ann, second, "Accept-Language", "fr"), []string{"<b>Zoé</b> %s\n🎲", "Bonne chance\u00a0!", "Once"})
	equal(t, "unread", unreadOf(bob), []oapi.UnreadChat{{GameID: second.ID, Unread: 2, Names: []string{"ann"}}})

	equal(t, "after reading one", updateChat(bob, first, JSON{"read_up_to": 1}).Unread, 1)
	equal(t, "a mark past the end", updateChat(bob, first, JSON{"read_up_to": 99}).ReadUpTo, 3)
	updateChat(bob, first, JSON{"read_up_to": 1, "muted": true})
	say(ann, second, "Are you there?")
	equal(t, "while muted", len(unreadOf(bob)), 0)
	equal(t, "unmuted", updateChat(bob, second, JSON{"muted": false}).Unread, 1)

	ann.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "after she has gone", chatOf(bob, second), []string{"Good luck!"})
	equal(t, "where her words remain", tablesMentioning(s, "are you there"), nil)
	equal(t, "in the log", log.Mentions("are you there", "Zoé"), nil)
}

func TestWhoIsInAChat(t *testing.T) {
	s := start(t)
	account, ann, bob, cy, invited, leaver := s.Register("acct"), s.Guest(), s.Guest(), s.Guest(), s.Guest(), s.Guest()
	g := ann.Create(JSON{"visibility": "public", "seats": append(apitest.Seats(ann, bob, cy, invited), JSON{"open": true})})
	for _, player := range []*apitest.Client{bob, cy, leaver} {
		player.Act(g, "join", nil)
	}
	say(ann, g, "Ann")
	leaver.Act(g, "decline", nil)
	for _, outsider := range []*apitest.Client{invited, leaver, s.Guest()} {
		outsider.Get(apitest.Path(g, "/messages")).Refused("forbidden")
		outsider.Post("/v1/stream-tickets", JSON{"game_id": g.ID, "messages": true}).Refused("forbidden")
		post(outsider, g, "Hello").Refused("forbidden")
		equal(t, "unread by an outsider", len(unreadOf(outsider)), 0)
	}

	cy.Do(http.MethodPut, "/v1/me/blocked/"+bob.ID, nil).OK()
	say(bob, g, "Bob")
	say(cy, g, "Cy")
	equal(t, "with a block", [][]string{chatOf(ann, g), chatOf(bob, g), chatOf(cy, g)}, [][]string{{"Ann", "Bob", "Cy"}, {"Ann", "Bob"}, {"Ann", "Cy"}})
	equal(t, "unread by Cy", unreadOf(cy)[0].Unread, 1)
	moderate(newAdmin(s), bob.ID, JSON{"banned": true}).OK()
	signInWith(cy, "acct").OK()
	equal(t, "after a ban and a handover", chatOf(account, g), []string{"Ann", "Cy"})
	equal(t, "unread by the account", unreadOf(account)[0].Unread, 1)

	post(ann.At(s.Replica(func(c *app.Config) { c.ChatOff = true }).URL), g, "Hello").Refused("feature_off")
}

func TestChatIsLiveOnlyForThoseWhoAsk(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Begin(nil, ann, bob)
	far := bob.At(s.Replica().URL)
	say(ann, g, "Before")
	ticket := apitest.Read[oapi.StreamTicket](bob.Post("/v1/stream-tickets", JSON{"game_id": g.ID, "messages": true}))
	messages, counts := s.At(far.URL).Stream(ticket.URL+"&after=1"), far.Stream("/v1/me/stream?chat=true")
	events, games := far.Stream(apitest.Path(g, fmt.Sprint("/stream?after=", g.Version))), far.Stream("/v1/me/stream")
	apitest.Next[oapi.Snapshot](games, "Snapshot")
	apitest.Next[oapi.Snapshot](counts, "Snapshot")
	equal(t, "unread at first", apitest.Next[oapi.UnreadChats](counts, "UnreadChats").Chats[0].Unread, 1)

	concurrently(8, func(i int) *apitest.Response { return post([]*apitest.Client{ann, far}[i%2], g, "Together").OK() })
	for number := 2; number <= 9; number++ {
		equal(t, "the next number", apitest.Next[oapi.Message](messages, "Message").Number, number)
	}
	for unread := 1; unread != 5; {
		unread = apitest.Next[oapi.UnreadChats](counts, "UnreadChats").Chats[0].Unread
	}
	ann.Act(g, "resign", nil)
	equal(t, "the game's next event", apitest.Next[oapi.Event](events, "Event").Type, oapi.EventTypeResigned)
	equal(t, "the next of his games", apitest.Next[oapi.Glance](games, "Glance").Status, oapi.StatusFinished)
	say(ann, g, "After")
	equal(t, "after the end", apitest.Next[oapi.Message](messages, "Message").Text, "After")
}

func TestWhatAChatRefuses(t *testing.T) {
	s := start(t, limited, refuseToads)
	ann, other := s.Guest(), s.Replica(limited)
	g := ann.Create(nil)
	for _, text := range []string{"", " \n\u200b", strings.Repeat("é", 281), "a\u202eb", "a\x1b[2J", "You toad"} {
		post(ann, g, text).RefusedAt("invalid_value", "text")
	}
	ann.Post(apitest.Path(g, "/messages"), JSON{"text": "Hi", "phrase": "thanks"}).RefusedAt("invalid_value", "phrase")
	equal(t, "a burst over two replicas", outcomes(concurrently(24, func(i int) *apitest.Response {
		return post(ann.At([]string{s.URL, other.URL}[i%2]), g, strings.Repeat("🎲", 280))
	})), map[string]int{"": 20, "rate_limited": 4})
	s.Clock.Skip(time.Minute)
	say(ann, g, "Later")
}
