package notice

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// Kind is what has happened.
type Kind string

// The kinds of notice about a game.
const (
	YourTurn   Kind = "your_turn"
	Reminder   Kind = "reminder"
	Invitation Kind = "invitation"
	GameOver   Kind = "game_over"
)

// The kinds of notice about a league.
const (
	Seated         Kind = "round.seated"
	ReportWaiting  Kind = "report.waiting"
	ReportCounted  Kind = "report.counted" // at once, in a season that trusts its players
	ReportDisputed Kind = "report.disputed"
	SeasonFinished Kind = "season.finished"
)

var (
	gameKinds   = []Kind{YourTurn, Reminder, Invitation, GameOver}
	leagueKinds = []Kind{Seated, ReportWaiting, ReportCounted, ReportDisputed, SeasonFinished}
)

// Type is the name by which receivers know a kind.
func (k Kind) Type() string {
	if slices.Contains(gameKinds, k) {
		return "game." + string(k)
	}
	return string(k)
}

// Types lists the type of every kind.
func Types() (types []string) {
	for _, kind := range slices.Concat(gameKinds, leagueKinds) {
		types = append(types, kind.Type())
	}
	return types
}

// Setting names the switch with which a player mutes a kind.
func (k Kind) Setting() string {
	switch k {
	case Seated:
		return "seated"
	case ReportWaiting, ReportCounted, ReportDisputed:
		return "report"
	case SeasonFinished:
		return "season_over"
	default:
		return string(k)
	}
}

// Notice is one thing to tell one player. Its subject is something in a league, or else a game.
type Notice struct {
	Kind   Kind
	Player uuid.UUID
	At     time.Time
	League *LeagueSubject

	GameID  uuid.UUID
	Version int
	DueAt   time.Time // the deadline or the invitation's end, if there is one
}

// LeagueSubject is a season, one of its rounds, or a table. It has names, so that a phone can show them without a request.
type LeagueSubject struct {
	LeagueName string
	SeasonID   uuid.UUID
	SeasonName string
	Round      int
	Table      string
}
