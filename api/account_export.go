package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/challenge"
	"valyum/domain/chat"
	"valyum/domain/ids"
	"valyum/domain/moderation"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/social"
)

const (
	exportBatch = 100
	exportTime  = 10 * time.Minute
)

// ExportMe writes the games as it reads them, so that its memory does not grow with their number.
func (s *server) ExportMe(ctx context.Context, _ oapi.ExportMeRequestObject) (oapi.ExportMeResponseObject, error) {
	player, connection := currentPlayer(ctx), middleware.Info(ctx).Connection
	export, err := s.exportWithoutGames(ctx, player)
	if err == nil {
		err = s.exportPersonalData(ctx, player, &export)
	}
	if err != nil {
		return nil, err
	}
	whole, err := json.Marshal(export)
	head, tail, _ := bytes.Cut(whole, []byte(`"games":null`))
	return streaming(func(w http.ResponseWriter) error {
		ctx, cancel := context.WithTimeout(connection, exportTime)
		defer cancel()
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(exportTime))
		err := download{
			name:      "valyum.json",
			mediaType: echo.MIMEApplicationJSON,
			content:   slices.Concat(head, []byte(`"games":[`)),
		}.write(w)
		if err == nil {
			err = s.exportGames(ctx, w, player)
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(w, "]%s", tail)
		return err
	}), err
}

func (s *server) exportWithoutGames(ctx context.Context, id uuid.UUID) (oapi.Export, error) {
	const all = math.MaxInt32
	player, playerErr := s.Accounts.Player(ctx, id)
	vacation, vacationErr := s.Deadlines.Vacation(ctx, id)
	following, followingErr := s.Social.List(ctx, social.Follows, id, uuid.Nil, all)
	followers, followersErr := s.Social.Followers(ctx, id, uuid.Nil, all)
	blocked, blockedErr := s.Social.List(ctx, social.Blocks, id, uuid.Nil, all)
	leagues, leaguesErr := s.Leagues.Mine(ctx, id, uuid.Nil, all)
	shownLeagues, membersErr := s.showLeagues(ctx, leagues...)
	memberships, membershipsErr := s.exportMemberships(ctx, id, shownLeagues)
	challenges, challengesErr := s.Challenges.Mine(ctx, id, uuid.Nil, all)
	games, gamesErr := s.Ranking.History(ctx, ranking.HistoryQuery{
		Category: ranking.Category{Of: ranking.OfGames},
		Player:   id,
		Reader:   id,
		Limit:    all,
	})
	series, seriesErr := s.Ranking.History(ctx, ranking.HistoryQuery{
		Category: ranking.Category{Of: ranking.OfSeries},
		Player:   id,
		Reader:   id,
		Limit:    all,
	})
	show := func(p account.Player) oapi.Player { return view.Player(&p) }
	return oapi.Export{
			Account:     view.Account(player),
			Vacation:    oapi.Vacation(vacationResponse(vacation)),
			Following:   view.Map(following, show),
			Followers:   view.Map(followers, show),
			Blocked:     view.Map(blocked, show),
			Leagues:     shownLeagues,
			Memberships: memberships,
			Challenges:  view.Map(challenges, func(v challenge.View) oapi.Challenge { return view.Challenge(&v) }),
			Results:     view.Map(append(games, series...), func(r ranking.Result) oapi.Result { return view.Result(&r, nil) }),
		}, cmp.Or(playerErr, vacationErr, followingErr, followersErr, blockedErr, leaguesErr, membersErr, membershipsErr,
			challengesErr, gamesErr, seriesErr)
}

// exportPersonalData adds the ways to reach a player and to sign in, and what they have written.
func (s *server) exportPersonalData(ctx context.Context, id uuid.UUID, export *oapi.Export) error {
	email, emailErr := s.emailState(ctx)
	methods, methodsErr := s.signInMethods(ctx)
	devices, devicesErr := s.Accounts.Devices(ctx, id, uuid.Nil, math.MaxInt32)
	subscriptions, subscriptionsErr := s.Notices.Subscriptions(ctx, id)
	messages, messagesErr := s.Chat.MessagesBy(ctx, id)
	reports, reportsErr := s.Moderation.ReportsBy(ctx, id)
	export.PendingEmail, export.SignInMethods = email.PendingEmail, methods
	export.Sessions = view.Map(devices, func(d account.Device) oapi.Session { return showSession(ctx, d) })
	export.PushSubscriptions = view.Map(subscriptions, view.Subscription)
	export.Messages = view.Map(messages, func(m chat.Message) oapi.ExportedMessage {
		return oapi.ExportedMessage{GameID: m.GameID.String(), Text: middleware.Info(ctx).Language.Text(m.Words()), At: m.At}
	})
	export.AbuseReports = view.Map(reports, func(r moderation.AbuseReport) oapi.ExportedAbuseReport {
		return oapi.ExportedAbuseReport{Kind: oapi.AbuseKind(r.Kind), SubjectID: r.Subject.String(), Reason: r.Reason, CreatedAt: r.At}
	})
	return cmp.Or(emailErr, methodsErr, devicesErr, subscriptionsErr, messagesErr, reportsErr)
}

func (s *server) exportMemberships(ctx context.Context, player uuid.UUID, leagues []oapi.League) ([]oapi.ExportedMembership, error) {
	memberships := []oapi.ExportedMembership{}
	for _, l := range leagues {
		if l.MyMemberID == nil {
			continue
		}
		leagueID, member := ids.Parse(l.ID), ids.Parse(*l.MyMemberID)
		_, career, careerErr := s.Leagues.Career(ctx, player, leagueID, member)
		activities, err := s.Leagues.Activities(ctx, player, leagueID, member)
		if err = cmp.Or(careerErr, err); err != nil {
			return nil, err
		}
		memberships = append(memberships, oapi.ExportedMembership{
			LeagueID: l.ID, MemberID: *l.MyMemberID, Name: career.Who.Name,
			Results: view.Map(career.Appearances, view.MemberMatch), Seasons: view.Map(activities, view.Activity),
		})
	}
	return memberships, nil
}

func (s *server) exportGames(ctx context.Context, w io.Writer, player uuid.UUID) error {
	filter := play.Filter{Player: player, Limit: exportBatch}
	separator := ""
	for {
		batch, err := s.Play.Games(ctx, filter)
		if err != nil || len(batch) == 0 {
			return err
		}
		for i := range batch {
			record, events, err := s.Play.Events(ctx, player, batch[i].ID, 0, math.MaxInt)
			if err != nil {
				return err
			}
			_, _ = io.WriteString(w, separator) // if this fails, so does the next write
			if err := json.NewEncoder(w).Encode(view.GameLog(&record, events, player, s.Now())); err != nil {
				return err
			}
			separator = ","
		}
		filter.Before = batch[len(batch)-1].ListPosition()
	}
}
