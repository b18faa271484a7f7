package middleware

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"

	"github.com/labstack/echo/v4"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport"
)

var statuses = map[fault.Kind]int{
	fault.Unreadable:      http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Denied:          http.StatusForbidden,
	fault.Missing:         http.StatusNotFound,
	fault.Unsupported:     http.StatusMethodNotAllowed,
	fault.Conflict:        http.StatusConflict,
	fault.Oversized:       http.StatusRequestEntityTooLarge,
	fault.Invalid:         http.StatusUnprocessableEntity,
	fault.Throttled:       http.StatusTooManyRequests,
	fault.Broken:          http.StatusInternalServerError,
	fault.Away:            http.StatusServiceUnavailable,
}

// writeProblem is the one place where an error becomes an answer.
func writeProblem(err error, c echo.Context) {
	refusal := refusalOf(err)
	status := statuses[refusal.Code.Kind]
	if c.Response().Committed {
		return
	}
	language, header := infoOf(c).Language, c.Response().Header()
	header.Set(echo.HeaderContentType, "application/problem+json")
	header.Set("Content-Language", language.Tag)
	varyByLanguage(header)
	switch status {
	case http.StatusUnauthorized:
		header.Set(echo.HeaderWWWAuthenticate, "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set(echo.HeaderRetryAfter, strconv.Itoa(1+int(refusal.Wait.Seconds())))
	}
	problem := oapi.Problem{
		Type:   "about:blank",
		Title:  http.StatusText(status),
		Status: status,
		Code:   refusal.Code.Name,
		Detail: language.Sentence(messageOf(refusal)),
		Field:  optional.Of(refusal.Field),
	}
	if problem.Invitation = view.SpentInvitation(err); problem.Invitation != nil {
		problem.Invitation.TokenExpired = errors.Is(infoOf(c).TokenError, fault.TokenExpired)
	}
	if closed, ok := errors.AsType[*competition.ClosedTable](err); ok {
		problem.ClosedTable = &oapi.ClosedTable{SeasonID: closed.Season.String(), Round: closed.Round, Table: closed.Label}
	}
	if file, ok := errors.AsType[*leagueimport.Refusal](err); ok {
		view.AddFileRefusal(&problem, file, language)
	}
	_ = c.JSON(status, problem) // fails only if the client has gone
}

func messageOf(refusal *fault.Error) fault.Message {
	if refusal.Message.Format == "" {
		return fault.Say("%s", refusal.Detail)
	}
	return refusal.Message
}

func refusalOf(err error) *fault.Error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok {
		switch routing.Code {
		case http.StatusNotFound:
			return fault.NotFound.Refuse("", fault.Say("there is no such route; /docs lists them"))
		case http.StatusMethodNotAllowed:
			return fault.MethodNotAllowed.Refuse("", fault.Say(`this route does not take that method; the "Allow" header lists those it does`))
		case http.StatusBadRequest:
			return fault.UnreadableRequest.Refuse("", unreadableParameter(routing))
		}
	}
	return fault.Internal.Refuse("", fault.Say("the server failed; its log has the cause"))
}

var badParameter = regexp.MustCompile(`^(?:Invalid format for parameter|Expected one value for) ([\w-]+)`)

// unreadableParameter keeps only the parameter's name from the generated code's complaint, which is in English.
func unreadableParameter(complaint *echo.HTTPError) fault.Message {
	if match := badParameter.FindStringSubmatch(fmt.Sprint(complaint.Message)); match != nil {
		return fault.Say("%s is not valid", subjectOf(match[1]))
	}
	return fault.Say("the request cannot be read")
}
