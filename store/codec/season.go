package codec

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
)

// These have the fields of the domain's types, so each converts to the other, and a new field there must be given a name here.

// Report is the stored form of a table's report.
type Report struct {
	ID        uuid.UUID                `json:"id"`
	Status    competition.ReportStatus `json:"status"`
	At        time.Time                `json:"at"`
	By        uuid.UUID                `json:"by,omitzero"`
	Objector  uuid.UUID                `json:"objector,omitzero"`
	Reason    string                   `json:"reason,omitzero"`
	Escalated bool                     `json:"escalated,omitzero"`
}

// Playoff is the stored form of a season's playoff.
type Playoff struct {
	Seeds      []uuid.UUID `json:"seeds"`
	TableSize  int         `json:"table_size"`
	Advance    int         `json:"advance"`
	ThirdPlace bool        `json:"third_place,omitzero"`
	Series     bool        `json:"series,omitzero"`
	FirstRound int         `json:"first_round"`
	MergedAway []uuid.UUID `json:"merged_away,omitzero"`
}

// Replies is the stored form of a round's replies.
type Replies []reply

type reply struct {
	Member uuid.UUID `json:"member"`
	Coming bool      `json:"coming"`
}

// EncodeReplies gives replies their stored form.
func EncodeReplies(replies []competition.Reply) Replies {
	return append(Replies{}, mapSlice(replies, func(r competition.Reply) reply { return reply(r) })...)
}

// Decode undoes EncodeReplies.
func (stored Replies) Decode() []competition.Reply {
	return mapSlice(stored, func(r reply) competition.Reply { return competition.Reply(r) })
}

// Adjustments is the stored form of a season's penalties and bonuses.
type Adjustments []adjustment

type adjustment struct {
	ID     uuid.UUID `json:"id"`
	Member uuid.UUID `json:"member"`
	Points float64   `json:"points"`
	Reason string    `json:"reason"`
	At     time.Time `json:"at"`
	Round  int       `json:"round"`
}

// EncodeAdjustments gives adjustments their stored form.
func EncodeAdjustments(adjustments []competition.Adjustment) Adjustments {
	return append(Adjustments{}, mapSlice(adjustments, func(a competition.Adjustment) adjustment { return adjustment(a) })...)
}

// Decode undoes EncodeAdjustments.
func (stored Adjustments) Decode() []competition.Adjustment {
	return mapSlice(stored, func(a adjustment) competition.Adjustment { return competition.Adjustment(a) })
}

// LeagueSubject is the stored form of what a notice about a league concerns, in the outbox and in a job.
type LeagueSubject struct {
	LeagueName string    `json:"league_name"`
	SeasonID   uuid.UUID `json:"season_id"`
	SeasonName string    `json:"season_name"`
	Round      int       `json:"round,omitzero"`
	Table      string    `json:"table,omitzero"`
}
