package view

import (
	"valyum/api/oapi"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// decimals is the precision to which the solver's figures can be trusted.
const decimals = 4

// Analysis shows a position's value and moves.
func Analysis(r rules.Rules, a solver.Analysis) oapi.Analysis {
	return oapi.Analysis{
		Exact: solver.Exact(r), ExpectedTotal: rounded(a.Expected, decimals),
		Moves: Map(a.Moves, func(m solver.Move) oapi.ValuedMove { return valuedMove(r, m) }),
	}
}

func valuedMove(r rules.Rules, m solver.Move) oapi.ValuedMove {
	shown := oapi.ValuedMove{ExpectedTotal: rounded(m.Expected, decimals)}
	if m.Scores {
		shown.Column, shown.Box, shown.Points = &m.Option.Column, new(r.Box(m.Option.Slot).ID), &m.Option.Points
	} else {
		shown.Hold = new(m.Hold.Positions())
	}
	return shown
}

// Review shows how each seat played.
func Review(r rules.Rules, seats []review.Seat) oapi.Review {
	return oapi.Review{Exact: solver.Exact(r), Seats: Map(seats, func(s review.Seat) oapi.SeatReview {
		return oapi.SeatReview{
			Seat: s.Seat, Complete: s.Complete, Total: s.Total, Grade: oapi.SeatReviewGrade(s.Grade),
			Par: rounded(s.Par, decimals), Luck: rounded(s.Luck, decimals), Errors: rounded(s.Errors, decimals),
			AutoErrors: rounded(s.AutoErrors, decimals),
			Decisions:  Map(s.Decisions, func(d review.Decision) oapi.Decision { return decision(r, d) }),
		}
	})}
}

func decision(r rules.Rules, d review.Decision) oapi.Decision {
	shown := oapi.Decision{
		Turn: d.Turn, Throw: d.Throw, Dice: d.Dice.List(), Auto: d.Auto, Best: valuedMove(r, d.Best),
		Luck: rounded(d.Luck, decimals), Error: rounded(d.Loss, decimals),
	}
	if d.Chosen != nil {
		shown.Chosen = new(valuedMove(r, *d.Chosen))
	}
	return shown
}
