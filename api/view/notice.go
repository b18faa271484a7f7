package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/notice"
	"valyum/domain/play"
)

// Notification shows a notice as the body of a webhook or a push message.
func Notification(n notice.Notice) oapi.Notification {
	return oapi.Notification{
		Type: oapi.NotificationType("game." + n.Kind), Timestamp: n.At.UTC(),
		Data: oapi.NotificationData{
			PlayerID: n.Player.String(),
			GameID:   n.GameID.String(),
			Version:  n.Version,
			DueAt:    optional.Of(n.DueAt.UTC()),
		},
	}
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
