package codec

import "github.com/google/uuid"

// LeagueSubject is the stored form of what a notice about a league concerns, in the outbox and in a job.
type LeagueSubject struct {
	LeagueName string    `json:"league_name"`
	SeasonID   uuid.UUID `json:"season_id"`
	SeasonName string    `json:"season_name"`
	Round      int       `json:"round,omitzero"`
	Table      string    `json:"table,omitzero"`
}
