package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/notice"
	"valyum/domain/play"
)

// Notification shows a notice as the body of a webhook or a push message.
func Notification(n notice.Notice) any {
	if about := n.League; about != nil {
		return oapi.LeagueNotification{
			Type: oapi.LeagueNotificationType(n.Kind.Type()), Timestamp: n.At.UTC(),
			Data: oapi.LeagueNotificationData{
				PlayerID: n.Player.String(), LeagueName: about.LeagueName, SeasonID: about.SeasonID.String(), SeasonName: about.SeasonName,
				Round: optional.Of(about.Round), Table: optional.Of(about.Table),
			},
		}
	}
	return oapi.Notification{
		Type: oapi.NotificationType(n.Kind.Type()), Timestamp: n.At.UTC(),
		Data: oapi.NotificationData{
			PlayerID: n.Player.String(),
			GameID:   n.GameID.String(),
			Version:  n.Version,
			DueAt:    optional.Of(n.DueAt.UTC()),
		},
	}
}

// Subscription leaves out the endpoint and the keys, with which anyone could push to the device.
func Subscription(s notice.Subscription) oapi.ListedSubscription {
	return oapi.ListedSubscription{ID: s.ID.String(), Channel: oapi.ListedSubscriptionChannel(s.Channel), SessionID: s.Session.String()}
}

// GameSummary shows one line of the stream of a player's games.
func GameSummary(g play.GameSummary) oapi.Glance {
	return oapi.Glance{
		GameID:  g.GameID.String(),
		Version: g.Version,
		Status:  oapi.Status(g.Status),
		MyTurn:  g.MyTurn,
		Invited: g.Invited,
		Ongoing: g.Ongoing,
	}
}
