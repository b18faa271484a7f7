package codec

import (
	"github.com/google/uuid"

	"valyum/domain/league"
)

// LeagueTable is the stored form of a round's table.
type LeagueTable struct {
	Label       string       `json:"label"`
	Seats       []leagueSeat `json:"seats"`
	GameID      uuid.UUID    `json:"game_id,omitzero"`
	ChallengeID uuid.UUID    `json:"challenge_id,omitzero"`
	Running     bool         `json:"running,omitzero"`
	Voided      bool         `json:"voided,omitzero"`
}

type leagueSeat struct {
	Member uuid.UUID `json:"member"`
	LeagueResult
	Corrected bool `json:"corrected,omitzero"`
}

// LeagueResult is the stored form of a member's result.
type LeagueResult struct {
	Score  *int          `json:"score,omitzero"`
	Games  [3]*int       `json:"games,omitzero"`
	Status league.Status `json:"status,omitzero"`
	LeftAt int           `json:"left_at,omitzero"`
}

// EncodeResult gives a result its stored form.
func EncodeResult(r league.Result) LeagueResult {
	stored := LeagueResult{Status: r.Status, LeftAt: r.LeftAt}
	for i, field := range stored.scores() {
		if r.Scores[i].Known {
			*field = &r.Scores[i].Points
		}
	}
	return stored
}

// Decode undoes EncodeResult.
func (stored LeagueResult) Decode() league.Result {
	r := league.Result{Status: stored.Status, LeftAt: stored.LeftAt}
	for i, field := range stored.scores() {
		if *field != nil {
			r.Scores[i] = league.Score{Points: **field, Known: true}
		}
	}
	return r
}

func (stored *LeagueResult) scores() [4]**int {
	return [4]**int{&stored.Score, &stored.Games[0], &stored.Games[1], &stored.Games[2]}
}

// EncodeTables gives a round's tables their stored form.
func EncodeTables(tables []*league.Table) []LeagueTable {
	return append([]LeagueTable{}, mapSlice(tables, func(t *league.Table) LeagueTable {
		return LeagueTable{
			Label:       t.Label,
			GameID:      t.GameID,
			ChallengeID: t.ChallengeID,
			Running:     t.Running,
			Voided:      t.Voided,
			Seats: mapSlice(t.Seats, func(s *league.Seat) leagueSeat {
				return leagueSeat{Member: s.Member, LeagueResult: EncodeResult(s.Result), Corrected: s.Corrected}
			}),
		}
	})...)
}

// DecodeTables undoes EncodeTables.
func DecodeTables(tables []LeagueTable) []*league.Table {
	return mapSlice(tables, func(t LeagueTable) *league.Table {
		return &league.Table{
			Label:       t.Label,
			GameID:      t.GameID,
			ChallengeID: t.ChallengeID,
			Running:     t.Running,
			Voided:      t.Voided,
			Seats: mapSlice(t.Seats, func(s leagueSeat) *league.Seat {
				return &league.Seat{Member: s.Member, Result: s.Decode(), Corrected: s.Corrected}
			}),
		}
	})
}
