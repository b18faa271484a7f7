package store

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/deadline"
	"valyum/domain/notice"
	"valyum/domain/play"
)

// These are the objects that statements make with json_build_object. Decoded straight into a domain type,
// a field that was renamed there would silently stay zero. Converting these makes it a compile error.

type profileJSON struct {
	ID            uuid.UUID `json:"id"`
	Name          string    `json:"name"`
	Username      string    `json:"username"`
	Deleted       bool      `json:"deleted"`
	VacationUntil time.Time `json:"vacation_until"`
}

func profilesByID(read []profileJSON) map[uuid.UUID]play.Profile {
	profiles := make(map[uuid.UUID]play.Profile, len(read))
	for _, p := range read {
		profiles[p.ID] = play.Profile{Name: p.Name, Username: p.Username, Deleted: p.Deleted, VacationUntil: p.VacationUntil}
	}
	return profiles
}

type rankingOutcomeJSON struct {
	Player       uuid.UUID `json:"player"`
	OfSeries     bool      `json:"of_series"`
	Voided       bool      `json:"voided"`
	PersonalBest bool      `json:"personal_best"`
	PreviousBest int       `json:"previous_best"`
}

func (o rankingOutcomeJSON) decode() play.RankingOutcome { return play.RankingOutcome(o) }

type pauseJSON struct {
	Player uuid.UUID `json:"player"`
	From   time.Time `json:"from"`
	Until  time.Time `json:"until"`
}

func (p pauseJSON) decode() deadline.Pause { return deadline.Pause(p) }

type leagueContextJSON struct {
	ID          uuid.UUID `json:"id"`
	Name        string    `json:"name"`
	SeasonName  string    `json:"season_name"`
	Round       int       `json:"round"`
	Table       string    `json:"table"`
	RosterNames []string  `json:"roster_names"`
}

func (l leagueContextJSON) decode() play.LeagueContext { return play.LeagueContext(l) }

type subscriptionJSON struct {
	ID       uuid.UUID      `json:"id"`
	Channel  notice.Channel `json:"channel"`
	Endpoint string         `json:"endpoint"`
}

func (s subscriptionJSON) decode() notice.Subscription {
	return notice.Subscription{ID: s.ID, Channel: s.Channel, Endpoint: s.Endpoint}
}

type organiserJSON struct {
	ID       uuid.UUID `json:"id"`
	Username string    `json:"username"`
	Name     string    `json:"name"`
}

func (o organiserJSON) decode() account.Player {
	return account.Player{ID: o.ID, Username: o.Username, Name: o.Name}
}

// decodeAll returns nil for an empty list.
func decodeAll[JSON, T any](read []JSON, decode func(JSON) T) (all []T) {
	for _, item := range read {
		all = append(all, decode(item))
	}
	return all
}
