package notify

import (
	"encoding/base64"
	"fmt"
	"net/url"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/notice"
)

// topic is the same for a notice and for the later one that replaces it. It has 16 bytes, since RFC 8030 allows 32 characters.
func topic(n notice.Notice) string {
	id := n.GameID
	if n.League != nil {
		about := fmt.Sprint(n.Kind.Setting(), n.League.Round)
		if n.Kind != notice.Seated { // a later seat in the round replaces an earlier one
			about += " " + n.League.Table
		}
		id = uuid.NewSHA1(n.League.SeasonID, []byte(about))
	}
	return base64.RawURLEncoding.EncodeToString(id[:])
}

// screenOf is the path of the web client's screen for a notice.
func screenOf(n notice.Notice) string {
	if n.League == nil {
		return "/games/" + n.GameID.String()
	}
	path := "/seasons/" + n.League.SeasonID.String()
	if n.League.Round != 0 {
		path += fmt.Sprint("/rounds/", n.League.Round)
	}
	if n.League.Table != "" {
		path += "/tables/" + url.PathEscape(n.League.Table)
	}
	return path
}

func title(n notice.Notice) fault.Message {
	switch n.Kind {
	case notice.YourTurn:
		return fault.Say("It is your turn")
	case notice.Reminder:
		return fault.Say("Your turn is running out")
	case notice.Invitation:
		return fault.Say("You are invited to a game")
	case notice.GameOver:
		return fault.Say("A game is over")
	case notice.Seated:
		if n.League.Table == "" {
			return fault.Say("You sit this round out")
		}
		return fault.Say("You sit at table %s", n.League.Table)
	case notice.ReportWaiting:
		return fault.Say("Confirm the totals of table %s", n.League.Table)
	case notice.ReportCounted:
		return fault.Say("The totals of table %s now count", n.League.Table)
	case notice.ReportDisputed:
		return fault.Say("The totals of table %s are disputed", n.League.Table)
	default:
		return fault.Say("The season is over: see who won")
	}
}

func whereInLeague(about *notice.LeagueSubject) fault.Message {
	if about.Round == 0 {
		return fault.Say("%s · %s", about.LeagueName, about.SeasonName)
	}
	return fault.Say("%s · %s · Round %d", about.LeagueName, about.SeasonName, about.Round)
}
