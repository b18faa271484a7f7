package api

import (
	"context"
	"errors"
	"math"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/stream"
	"valyum/api/view"
	"valyum/domain/chat"
	"valyum/domain/fault"
	"valyum/domain/ids"
)

func (s *server) PostMessage(ctx context.Context, r oapi.PostMessageRequestObject) (oapi.PostMessageResponseObject, error) {
	m, replayed, err := s.Chat.Post(ctx, caller(ctx), ids.Parse(r.ID), optional.Value(r.Body.Text), chat.Phrase(optional.Value(r.Body.Phrase)))
	return oapi.PostMessage201JSONResponse{
		Body:    view.Message(&m, middleware.Info(ctx).Language),
		Headers: oapi.PostMessage201ResponseHeaders{IdempotencyReplayed: optional.Of(replayed)},
	}, err
}

func (s *server) ListMessages(ctx context.Context, r oapi.ListMessagesRequestObject) (oapi.ListMessagesResponseObject, error) {
	p, err := newPager[int]("messages", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	messages, err := s.Chat.Messages(ctx, currentPlayer(ctx), ids.Parse(r.ID), max(p.position, optional.Value(r.Params.After)), p.fetchLimit())
	items, next := page(p, messages, func(m *chat.Message) int { return m.Number },
		func(m *chat.Message) oapi.Message { return view.Message(m, middleware.Info(ctx).Language) })
	return oapi.ListMessages200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) StreamMessages(ctx context.Context, r oapi.StreamMessagesRequestObject) (oapi.StreamMessagesResponseObject, error) {
	reader, language := currentPlayer(ctx), middleware.Info(ctx).Language
	room, err := s.Chat.Room(ctx, reader, ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	sent := max(optional.Value(r.Params.LastEventID), optional.Value(r.Params.After))
	return s.stream(ctx, room.Topic(), func(ctx context.Context) (events []stream.Message, ended bool, err error) {
		messages, err := s.Chat.Messages(ctx, reader, room.GameID, sent, math.MaxInt32)
		if errors.Is(err, fault.Forbidden) { // they have given their seat back
			return nil, true, nil
		}
		for i := range messages {
			sent = messages[i].Number
			events = append(events, stream.Message{ID: sent, Data: view.Message(&messages[i], language)})
		}
		return events, false, err
	}), nil
}

func (s *server) GetChat(ctx context.Context, r oapi.GetChatRequestObject) (oapi.GetChatResponseObject, error) {
	state, err := s.Chat.State(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetChat200JSONResponse(view.Chat(state, middleware.Info(ctx).Language)), err
}

func (s *server) UpdateChat(ctx context.Context, r oapi.UpdateChatRequestObject) (oapi.UpdateChatResponseObject, error) {
	state, err := s.Chat.Update(ctx, currentPlayer(ctx), ids.Parse(r.ID), optional.Value(r.Body.ReadUpTo), r.Body.Muted)
	return oapi.UpdateChat200JSONResponse(view.Chat(state, middleware.Info(ctx).Language)), err
}

func (s *server) ListUnread(ctx context.Context, _ oapi.ListUnreadRequestObject) (oapi.ListUnreadResponseObject, error) {
	unread, err := s.Chat.Unread(ctx, currentPlayer(ctx))
	return oapi.ListUnread200JSONResponse(view.UnreadChats(unread)), err
}
