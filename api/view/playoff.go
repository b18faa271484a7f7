package view

import (
	"slices"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/competition"
	"valyum/domain/league"
)

// Playoff shows the bracket of a season that has one, without what is held back from the reader.
func Playoff(season league.SeasonView) oapi.Playoff {
	b := season.Bracket(season.Organiser)
	return oapi.Playoff{
		TableSize: b.TableSize, Advance: b.Advance, ThirdPlace: b.ThirdPlace, Match: matchKind(b.Series), WinnerID: ID(b.Winner()),
		Seeds: Map(b.Seeds, func(member uuid.UUID) oapi.Seed {
			return oapi.Seed{Seed: b.SeedOf(member), MemberID: member.String(), Name: season.Roster.Member(member).Name}
		}),
		Rounds: Map(b.Rounds, func(round competition.BracketRound) (shown oapi.PlayoffRound) {
			if round.Round != nil {
				shown.Round = &round.Round.Number
			}
			hidden := round.Round != nil && season.Hides(round.Round)
			shown.Matches = Map(round.Matches, func(m *competition.Match) oapi.PlayoffMatch { return playoffMatch(season, m, hidden) })
			return shown
		}),
	}
}

func playoffMatch(season league.SeasonView, m *competition.Match, hidden bool) oapi.PlayoffMatch {
	return oapi.PlayoffMatch{
		Table: optional.Of(m.Label), ThirdPlace: m.ThirdPlace, State: matchState(m), DecidedBySeed: m.BySeed,
		Disputed: m.Table != nil && m.Table.State() == competition.TableDisputed,
		Seats: Map(m.Entrants, func(member uuid.UUID) oapi.PlayoffSeat {
			if member == uuid.Nil {
				return oapi.PlayoffSeat{}
			}
			place := slices.Index(m.Order, member) + 1
			seat := oapi.PlayoffSeat{
				Seed: new(season.Playoff.SeedOf(member)), MemberID: ID(member), Name: &season.Roster.Member(member).Name,
				Place: optional.Of(place), Advances: place > 0 && place <= m.Advance,
			}
			if !hidden {
				seat.Result = memberResult(m.ResultOf(member))
			}
			return seat
		}),
	}
}

func matchState(m *competition.Match) oapi.PlayoffMatchState {
	switch {
	case m.Label == "":
		return oapi.PlayoffMatchStateBye
	case m.Table == nil:
		return oapi.PlayoffMatchStateFuture
	case m.Table.Voided:
		return oapi.PlayoffMatchStateVoid
	case m.Decided():
		return oapi.PlayoffMatchStateDecided
	}
	return oapi.PlayoffMatchStateOpen
}
