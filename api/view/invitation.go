package view

import (
	"errors"

	"valyum/api/oapi"
	"valyum/domain/league"
	"valyum/domain/play"
)

// SpentInvitation says what became of the invitation that an error refuses. It is nil for any other error.
func SpentInvitation(err error) *oapi.SpentInvitation {
	if spent, ok := errors.AsType[*play.SpentInvite](err); ok {
		return &oapi.SpentInvitation{Outcome: oapi.SpentInvitationOutcome(spent.Outcome), GameID: ID(spent.GameID)}
	}
	if used, ok := errors.AsType[*league.UsedClaim](err); ok {
		return &oapi.SpentInvitation{Outcome: oapi.SpentInvitationOutcomeClaimed, LeagueID: ID(used.LeagueID)}
	}
	return nil
}
