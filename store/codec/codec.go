// Package codec is the stored form of games and events. Later releases must still read it,
// so it is spelt out here and does not follow the domain's names.
package codec

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/game"
	"valyum/domain/rules"
)

type setup struct {
	ID                 uuid.UUID          `json:"id"`
	Creator            uuid.UUID          `json:"creator"`
	Ruleset            string             `json:"ruleset"`
	Revision           int                `json:"revision"`
	Variant            string             `json:"variant"`
	ZeroOnlyWhenForced bool               `json:"zero_only_when_forced,omitzero"`
	SeriesStarter      game.SeriesStarter `json:"series_starter,omitzero"`
	RealDice           bool               `json:"real_dice,omitzero"`
	Public             bool               `json:"public,omitzero"`
	Ranked             bool               `json:"ranked,omitzero"`
	ChosenSecret       bool               `json:"chosen_secret,omitzero"`
	Hints              bool               `json:"hints,omitzero"`
	ChallengeID        uuid.UUID          `json:"challenge_id,omitzero"`
	InviteSeconds      int                `json:"invite_seconds,omitzero"`
	TurnSeconds        int                `json:"turn_seconds,omitzero"`
	OnTimeout          game.OnTimeout     `json:"on_timeout,omitzero"`
	RematchOf          uuid.UUID          `json:"rematch_of,omitzero"`
	SeasonID           uuid.UUID          `json:"season_id,omitzero"`
	QuickMatch         bool               `json:"quick_match,omitzero"`
	Commitment         string             `json:"commitment,omitzero"`
	SeriesID           uuid.UUID          `json:"series_id,omitzero"`
	SeriesGame         int                `json:"series_game,omitzero"`
	Contenders         []int              `json:"contenders,omitzero"`
}

func encodeSetup(s *game.Setup) setup {
	return setup{
		ID:                 s.ID,
		Creator:            s.Creator,
		Commitment:         s.Commitment,
		ChallengeID:        s.ChallengeID,
		Hints:              s.Hints,
		Ruleset:            s.Rules.Ruleset.ID,
		Revision:           s.Rules.Ruleset.Revision,
		Variant:            s.Rules.Variant.ID,
		ZeroOnlyWhenForced: s.Rules.ZeroOnlyWhenForced,
		SeriesStarter:      s.SeriesStarter,
		RealDice:           s.RealDice,
		Public:             s.Public,
		Ranked:             s.Ranked,
		ChosenSecret:       s.ChosenSecret,
		SeriesID:           s.SeriesID,
		SeriesGame:         s.SeriesGame,
		Contenders:         s.Contenders,
		RematchOf:          s.RematchOf,
		QuickMatch:         s.QuickMatch,
		SeasonID:           s.SeasonID,
		InviteSeconds:      int(s.InviteTime.Seconds()),
		TurnSeconds:        int(s.TurnTime.Seconds()),
		OnTimeout:          s.OnTimeout,
	}
}

func (s *setup) decode() (game.Setup, error) {
	recorded, err := rules.Recorded(s.Ruleset, s.Revision, s.Variant, s.ZeroOnlyWhenForced)
	return game.Setup{
		ID:          s.ID,
		Creator:     s.Creator,
		Commitment:  s.Commitment,
		ChallengeID: s.ChallengeID,
		SeriesID:    s.SeriesID,
		SeriesGame:  s.SeriesGame,
		Contenders:  s.Contenders,
		RematchOf:   s.RematchOf,
		QuickMatch:  s.QuickMatch,
		SeasonID:    s.SeasonID,
		Settings: game.Settings{
			InviteTime:    time.Duration(s.InviteSeconds) * time.Second,
			TurnTime:      time.Duration(s.TurnSeconds) * time.Second,
			OnTimeout:     s.OnTimeout,
			Rules:         recorded,
			SeriesStarter: s.SeriesStarter,
			Hints:         s.Hints,
			RealDice:      s.RealDice,
			Public:        s.Public,
			Ranked:        s.Ranked,
			ChosenSecret:  s.ChosenSecret,
		},
	}, err
}

// These have the same fields as the domain's types of the same name, so the compiler checks each conversion.
type (
	occupant struct {
		Kind   game.SeatKind  `json:"kind"`
		State  game.SeatState `json:"state"`
		Player uuid.UUID      `json:"player,omitzero"`
		Name   string         `json:"name,omitzero"`
		Bot    bot.Level      `json:"bot,omitzero"`
	}
	openingThrow struct {
		Seat int   `json:"seat"`
		Dice []int `json:"dice"`
	}
	slot struct {
		Column int `json:"column,omitzero"`
		Box    int `json:"box,omitzero"`
	}
	result struct {
		Seat  int `json:"seat"`
		Total int `json:"total"`
		Place int `json:"place"`
	}
)

func encodeOpening(opening [][]game.OpeningThrow) [][]openingThrow {
	return mapSlice(opening, func(round []game.OpeningThrow) []openingThrow {
		return mapSlice(round, func(t game.OpeningThrow) openingThrow { return openingThrow(t) })
	})
}

func decodeOpening(opening [][]openingThrow) [][]game.OpeningThrow {
	return mapSlice(opening, func(round []openingThrow) []game.OpeningThrow {
		return mapSlice(round, func(t openingThrow) game.OpeningThrow { return game.OpeningThrow(t) })
	})
}

// mapSlice converts a list, and keeps an empty one nil.
func mapSlice[From, To any](list []From, convert func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
