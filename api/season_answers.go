package api

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/domain/ids"
	"valyum/domain/league"
)

const (
	cachedAnswerBytes = 24 << 20
	answerOverhead    = 500 // bytes, for its key and its place in the cache
)

type cachedAnswer struct {
	download
	revision uuid.UUID
}

// seasonAnswer renders an answer about a season once for all who make the same request, until the league changes.
// The reader's access is checked each time.
func (s *server) seasonAnswer(ctx context.Context, id string, request any, render func(league.SeasonView) (download, error)) (download, error) {
	season, err := s.Leagues.Season(ctx, currentPlayer(ctx), ids.Parse(id))
	if err != nil {
		return download{}, err
	}
	season.Player = uuid.Nil
	return s.sharedAnswer(ctx, season, request, render)
}

// roundsAnswer is seasonAnswer for rounds. If players report, each member has their own, with their table's report.
func (s *server) roundsAnswer(ctx context.Context, id string, request any, render func(league.SeasonView) (download, error)) (download, error) {
	season, err := s.Leagues.Season(ctx, currentPlayer(ctx), ids.Parse(id))
	if err != nil {
		return download{}, err
	}
	if !season.PlayersReport() || season.Roster.OfPlayer(season.Player) == nil {
		season.Player = uuid.Nil
	}
	return s.sharedAnswer(ctx, season, request, render)
}

func (s *server) sharedAnswer(
	ctx context.Context, season league.SeasonView, request any, render func(league.SeasonView) (download, error),
) (download, error) {
	parameters, err := json.Marshal(request)
	if err != nil {
		return download{}, err
	}
	key, revision := fmt.Sprintf("%T %v %s", request, season.Party, parameters), season.League.Revision
	answer, err := s.seasonAnswers.Get(ctx, season.LeagueID, key,
		func(cached cachedAnswer) bool { return cached.revision == revision },
		func() (cachedAnswer, int, error) {
			d, err := render(season)
			d.etag = etagOf(d.content)
			return cachedAnswer{d, revision}, answerOverhead + len(key) + cap(d.content), err
		})
	return answer.download, err
}

// jsonAnswer encodes a body, unless making it has failed.
func jsonAnswer(body any, err error) (download, error) {
	if err != nil {
		return download{}, err
	}
	content, err := json.Marshal(body)
	return download{mediaType: echo.MIMEApplicationJSON, content: append(content, '\n')}, err
}
