package api

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/challenge"
	"valyum/domain/play"
)

// GetHome gives the first page of several lists, each as its own operation does.
func (s *server) GetHome(ctx context.Context, _ oapi.GetHomeRequestObject) (oapi.GetHomeResponseObject, error) {
	lobby, err := s.listLobby(ctx, oapi.ListLobbyParams{})
	home := oapi.GetHome200JSONResponse{Lobby: lobby}
	if err != nil || currentPlayer(ctx) == uuid.Nil {
		return home, err
	}
	// The snapshot is read first: whatever changes after it makes the stream's differ.
	summaries, now, snapshotErr := s.Play.GameSummaries(ctx, currentPlayer(ctx), nil)
	turns, turnsErr := s.listTurns(ctx, oapi.ListMyTurnsParams{})
	tables, tablesErr := s.listTables(ctx)
	waiting, waitingErr := s.listGames(ctx, oapi.ListGamesParams{Turn: new(oapi.ListGamesParamsTurnOthers)})
	unseen, unseenErr := s.listGames(ctx, oapi.ListGamesParams{Unseen: new(true), Order: new(oapi.ListGamesParamsOrderEnded)})
	unread, unreadErr := s.Chat.Unread(ctx, currentPlayer(ctx))
	ticket, ticketErr := s.streamTicket(ctx, myStreamPath)
	home.Mine = &oapi.MyHome{
		Turns:            turns,
		Tables:           tables,
		WaitingForOthers: waiting,
		Unseen:           unseen,
		Unread:           view.UnreadChats(unread),
		Snapshot:         oapi.Snapshot{Games: view.Map(summaries, view.GameSummary), ServerTime: now},
		Stream:           ticket,
	}
	return home, cmp.Or(snapshotErr, turnsErr, tablesErr, waitingErr, unseenErr, unreadErr, ticketErr)
}

func (s *server) ListMyTurns(ctx context.Context, r oapi.ListMyTurnsRequestObject) (oapi.ListMyTurnsResponseObject, error) {
	list, err := s.listTurns(ctx, r.Params)
	return oapi.ListMyTurns200JSONResponse(list), err
}

func (s *server) listTurns(ctx context.Context, params oapi.ListMyTurnsParams) (oapi.TurnList, error) {
	p, err := newPager[play.Urgency]("turns", params.Limit, params.Cursor)
	if err != nil {
		return oapi.TurnList{}, err
	}
	records, now, gamesErr := s.Play.GamesAwaiting(ctx, currentPlayer(ctx), p.position)
	rounds, roundsErr := s.Challenges.Awaiting(ctx, currentPlayer(ctx))
	items, next := page(p, records, (*play.GameRecord).Urgency, func(record *play.GameRecord) oapi.Game { return s.showGame(ctx, record) })
	return oapi.TurnList{
		Items:      items,
		NextCursor: next,
		Challenges: view.Map(rounds, func(v challenge.View) oapi.Challenge { return view.Challenge(&v) }),
		ServerTime: now,
	}, cmp.Or(gamesErr, roundsErr)
}

func (s *server) ListMyTables(ctx context.Context, _ oapi.ListMyTablesRequestObject) (oapi.ListMyTablesResponseObject, error) {
	list, err := s.listTables(ctx)
	return oapi.ListMyTables200JSONResponse(list), err
}

func (s *server) listTables(ctx context.Context) (oapi.MyTableList, error) {
	tables, tablesErr := s.Leagues.NextTables(ctx, currentPlayer(ctx))
	scheduled, scheduledErr := s.Leagues.ScheduledRounds(ctx, currentPlayer(ctx))
	byes, byesErr := s.Leagues.Byes(ctx, currentPlayer(ctx))
	return oapi.MyTableList{
		Tables: view.Map(tables, view.NextTable), Scheduled: view.Map(scheduled, view.ScheduledRound), Byes: view.Map(byes, view.Bye),
	}, cmp.Or(tablesErr, scheduledErr, byesErr)
}
