package api

import (
	"context"
	"maps"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/stream"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *server) stream(ctx context.Context, topic uuid.UUID, source stream.Source) streaming {
	a := admitted(ctx)
	return func(w http.ResponseWriter) error {
		return s.Streams.Serve(w, stream.Reader{Client: a.client(), Session: a.session.ID}, topic, source)
	}
}

func (s *server) StreamGame(ctx context.Context, r oapi.StreamGameRequestObject) (oapi.StreamGameResponseObject, error) {
	reader := me(ctx)
	table, err := s.Play.Game(ctx, reader, ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	known, sent := &table, min(table.Version, max(optional.Value(r.Params.LastEventID), optional.Value(r.Params.After)))
	if sent == table.Version && logIsClosed(&table.Game) {
		return oapi.StreamGame204Response{}, nil // which tells an EventSource to stop reconnecting
	}
	return s.stream(ctx, table.ID, func(ctx context.Context) (messages []stream.Message, ended bool, err error) {
		var events []game.Event
		known, events, err = s.Play.News(ctx, reader, known, sent)
		for i := range events {
			sent = events[i].Version
			messages = append(messages, stream.Message{ID: sent, Data: view.Event(known, &events[i])})
		}
		return messages, err == nil && logIsClosed(&known.Game), err
	}), nil
}

// logIsClosed is false for a finished real-dice game, which can still be corrected.
func logIsClosed(g *game.Game) bool { return g.Status == game.Cancelled || g.Over() && !g.RealDice }

func (s *server) StreamMyGames(ctx context.Context, _ oapi.StreamMyGamesRequestObject) (oapi.StreamMyGamesResponseObject, error) {
	player := me(ctx)
	var known map[uuid.UUID]play.Glance // the unfinished games as last sent; nil before the snapshot
	return s.stream(ctx, player, func(ctx context.Context) (messages []stream.Message, ended bool, err error) {
		glances, now, err := s.Play.Glances(ctx, player, slices.Collect(maps.Keys(known)))
		if err != nil {
			return nil, false, err
		}
		if known == nil {
			messages = []stream.Message{{Name: "snapshot", Data: oapi.Snapshot{Games: view.Each(glances, view.Glance), ServerTime: now}}}
		}
		current := map[uuid.UUID]play.Glance{}
		for _, glance := range glances {
			if known != nil && glance != known[glance.GameID] {
				messages = append(messages, stream.Message{Data: view.Glance(glance)})
			}
			if glance.Ongoing {
				current[glance.GameID] = glance
			}
		}
		known = current
		return messages, false, nil
	}), nil
}

func (s *server) CreateStreamTicket(ctx context.Context, r oapi.CreateStreamTicketRequestObject) (oapi.CreateStreamTicketResponseObject, error) {
	path := "/v1/me/stream"
	if r.Body.GameID != nil {
		table, err := s.Play.Game(ctx, me(ctx), ids.Parse(*r.Body.GameID))
		if err != nil {
			return nil, err
		}
		path = "/v1/games/" + table.ID.String() + "/stream"
	}
	ticket, err := s.Accounts.Ticket(ctx, admitted(ctx).session, path)
	return oapi.CreateStreamTicket201JSONResponse{Ticket: ticket, URL: path + "?ticket=" + ticket, ExpiresIn: int(account.TicketLifetime.Seconds())}, err
}
