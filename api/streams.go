package api

import (
	"context"
	"maps"
	"net/http"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/stream"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/play"
)

const myStreamPath = "/v1/me/stream"

func (s *server) stream(ctx context.Context, topic uuid.UUID, source stream.Source) streaming {
	info := middleware.Info(ctx)
	return func(w http.ResponseWriter) error {
		if info.HeadOnly {
			stream.SetHeaders(w.Header())
			w.WriteHeader(http.StatusOK)
			return nil
		}
		reader := stream.Reader{Client: info.Client(), Player: info.Session.Player, Session: info.Session.ID}
		return s.Streams.Serve(info.Connection, w, reader, topic, source)
	}
}

func (s *server) StreamGame(ctx context.Context, r oapi.StreamGameRequestObject) (oapi.StreamGameResponseObject, error) {
	reader := currentPlayer(ctx)
	record, err := s.Play.Game(ctx, reader, ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	known, sent := &record, min(record.Version, max(optional.Value(r.Params.LastEventID), optional.Value(r.Params.After)))
	if sent == record.Version && logIsFinal(&record.Game) {
		return oapi.StreamGame204Response{}, nil // which tells an EventSource to stop reconnecting
	}
	return s.stream(ctx, record.ID, func(ctx context.Context) (messages []stream.Message, ended bool, err error) {
		var events []game.Event
		known, events, err = s.Play.EventsSince(ctx, reader, known, sent)
		for i := range events {
			sent = events[i].Version
			messages = append(messages, stream.Message{ID: sent, Data: view.Event(known, &events[i])})
		}
		return messages, err == nil && logIsFinal(&known.Game), err
	}), nil
}

// logIsFinal is false for a finished real-dice game, which can still be corrected.
func logIsFinal(g *game.Game) bool { return g.Status == game.Cancelled || g.Over() && !g.RealDice }

func (s *server) StreamMyGames(ctx context.Context, r oapi.StreamMyGamesRequestObject) (oapi.StreamMyGamesResponseObject, error) {
	player := currentPlayer(ctx)
	source := s.gamesSource(player)
	if optional.Value(r.Params.Chat) {
		source = s.withUnread(player, source)
	}
	return s.stream(ctx, player, source), nil
}

func (s *server) gamesSource(player uuid.UUID) stream.Source {
	var known map[uuid.UUID]play.GameSummary // the unfinished games as last sent; nil before the snapshot
	return func(ctx context.Context) (messages []stream.Message, ended bool, err error) {
		summaries, now, err := s.Play.GameSummaries(ctx, player, slices.Collect(maps.Keys(known)))
		if err != nil {
			return nil, false, err
		}
		if known == nil {
			messages = []stream.Message{{
				Name: "snapshot",
				Data: oapi.Snapshot{Games: view.Map(summaries, view.GameSummary), ServerTime: now},
			}}
		}
		current := map[uuid.UUID]play.GameSummary{}
		for _, summary := range summaries {
			if known != nil && summary != known[summary.GameID] {
				messages = append(messages, stream.Message{Data: view.GameSummary(summary)})
			}
			if summary.Ongoing {
				current[summary.GameID] = summary
			}
		}
		known = current
		return messages, false, nil
	}
}

func (s *server) withUnread(player uuid.UUID, games stream.Source) stream.Source {
	sent := view.UnreadChats(nil)
	return func(ctx context.Context) (messages []stream.Message, ended bool, err error) {
		if messages, ended, err = games(ctx); err != nil {
			return messages, ended, err
		}
		chats, err := s.Chat.Unread(ctx, player)
		if unread := view.UnreadChats(chats); err == nil && !reflect.DeepEqual(unread, sent) {
			messages, sent = append(messages, stream.Message{Name: "unread", Data: unread}), unread
		}
		return messages, ended, err
	}
}

func (s *server) CreateStreamTicket(ctx context.Context, r oapi.CreateStreamTicketRequestObject) (oapi.CreateStreamTicketResponseObject, error) {
	path := myStreamPath
	if optional.Value(r.Body.Messages) {
		room, err := s.Chat.Room(ctx, currentPlayer(ctx), ids.Parse(optional.Value(r.Body.GameID)))
		if err != nil {
			return nil, err
		}
		path = "/v1/games/" + room.GameID.String() + "/messages/stream"
	} else if r.Body.GameID != nil {
		record, err := s.Play.Game(ctx, currentPlayer(ctx), ids.Parse(*r.Body.GameID))
		if err != nil {
			return nil, err
		}
		path = "/v1/games/" + record.ID.String() + "/stream"
	}
	ticket, err := s.streamTicket(ctx, path)
	return oapi.CreateStreamTicket201JSONResponse(ticket), err
}

func (s *server) streamTicket(ctx context.Context, path string) (oapi.StreamTicket, error) {
	ticket, err := s.Accounts.Ticket(ctx, middleware.Info(ctx).Session, path)
	return oapi.StreamTicket{Ticket: ticket, URL: path + "?ticket=" + ticket, ExpiresIn: int(account.TicketLifetime.Seconds())}, err
}
