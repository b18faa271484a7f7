package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/challenge"
	"valyum/domain/dice"
)

// Challenge shows a challenge to someone who is in it or has its code.
func Challenge(v *challenge.View) oapi.Challenge {
	shown := oapi.Challenge{
		ID:        v.ID.String(),
		Kind:      oapi.ChallengeKind(v.Kind),
		Name:      optional.Of(v.Name),
		Ruleset:   v.Ruleset,
		Variant:   v.Variant,
		CreatorID: ID(v.Creator),
		SeasonID:  ID(v.SeasonID),
		League:    leagueContext(&v.League),
		JoinCode:  optional.Of(v.JoinCode),
		OpensAt:   v.OpensAt,
		ClosesAt:  v.ClosesAt,
		Closed:    v.Closed,
		Entries:   v.Finished,
		MyGameID:  ID(v.MyGame),
		Fairness:  &oapi.Fairness{Scheme: dice.Scheme, Commitment: v.Secret.Commitment()},
	}
	if v.Closed {
		shown.Fairness.Secret = new(v.Secret.Hex())
	}
	return shown
}

// ChallengeEntry shows one line of a challenge's leaderboard.
func ChallengeEntry(e *challenge.Entry) oapi.ChallengeEntry {
	return oapi.ChallengeEntry{
		Rank:     e.Rank,
		PlayerID: e.Player.String(),
		Username: optional.Of(e.Username),
		Name:     e.Name,
		Total:    int(e.Total),
		Complete: e.Complete,
		GameID:   ID(e.GameID),
	}
}
