package api

import (
	"context"
	"fmt"
	"net/url"

	"github.com/google/uuid"

	"valyum/api/calendar"
	"valyum/api/i18n"
	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/ids"
)

func (s *server) GetCalendar(ctx context.Context, r oapi.GetCalendarRequestObject) (oapi.GetCalendarResponseObject, error) {
	season, err := s.Leagues.Calendar(ctx, currentPlayer(ctx), ids.Parse(r.ID), optional.Value(r.Params.Key))
	if err != nil {
		return nil, err
	}
	language := middleware.Info(ctx).Language
	if r.Params.Language != nil {
		language = i18n.Choose(string(*r.Params.Language))
	}
	link := func(round int) string { return s.pageURL(ctx, fmt.Sprintf("/seasons/%s/rounds/%d", season.ID, round)) }
	return download{mediaType: "text/calendar; charset=utf-8", content: calendar.Feed(season, s.Now(), language, link)}, nil
}

func (s *server) calendarLink(ctx context.Context, season, key uuid.UUID) (response oapi.OneCalendarLinkJSONResponse) {
	query := url.Values{}
	if key != uuid.Nil {
		query.Set("key", key.String())
	}
	if language := middleware.Info(ctx).Language.Tag; language != "en" {
		query.Set("language", language)
	}
	link := url.URL{Path: fmt.Sprintf("/v1/seasons/%s/calendar.ics", season), RawQuery: query.Encode()}
	response.Body.URL = s.publicURL(ctx) + link.String()
	return response
}

func (s *server) GetCalendarLink(ctx context.Context, r oapi.GetCalendarLinkRequestObject) (oapi.GetCalendarLinkResponseObject, error) {
	key, err := s.Leagues.CalendarKey(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetCalendarLink200JSONResponse{OneCalendarLinkJSONResponse: s.calendarLink(ctx, ids.Parse(r.ID), key)}, err
}

func (s *server) ReplaceCalendarLink(ctx context.Context, r oapi.ReplaceCalendarLinkRequestObject) (oapi.ReplaceCalendarLinkResponseObject, error) {
	key, replayed, err := s.Leagues.ReplaceCalendarKey(ctx, caller(ctx), ids.Parse(r.ID))
	response := s.calendarLink(ctx, ids.Parse(r.ID), key)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.ReplaceCalendarLink200JSONResponse{OneCalendarLinkJSONResponse: response}, err
}
