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

// The kinds of notice about an account. They go only by mail.
const (
	Letter Kind = "letter" // see account.Letter
	Digest Kind = "digest"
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
		return "season_finished"
	default:
		return string(k)
	}
}

// The switches with which a player stops some of their mail.
const (
	InvitationMail = "invitation"
	ReminderMail   = "reminder"
	LeagueMail     = "league"
	DigestMail     = "digest"
)

// Mailings lists those switches.
var Mailings = []string{InvitationMail, ReminderMail, LeagueMail, DigestMail}

// Mailing names the switch for a kind's mail. It is empty for a kind that is not mailed, and for a letter, which cannot be stopped.
func (k Kind) Mailing() string {
	switch {
	case slices.Contains(leagueKinds, k):
		return LeagueMail
	case slices.Contains(Mailings, string(k)):
		return string(k)
	}
	return ""
}

// Notice is one thing to tell one player. Its subject is a game, something in a league, or their account.
type Notice struct {
	Kind     Kind
	Player   uuid.UUID
	At       time.Time
	League   *LeagueSubject
	LetterID uuid.UUID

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
