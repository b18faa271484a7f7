package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/analysis"
	"valyum/domain/game"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Review shows how each seat played.
func Review(r analysis.Review) oapi.Review {
	return oapi.Review{
		Exact: solver.Exact(r.Rules), Chances: reviewChances(r.Chances),
		Seats: Map(r.Seats, func(s review.Seat) oapi.SeatReview { return seatReview(r.Rules, s) }),
	}
}

func seatReview(r rules.Rules, s review.Seat) oapi.SeatReview {
	return oapi.SeatReview{
		Seat: s.Seat, Complete: s.Complete, Total: s.Total,
		Grade: oapi.SeatReviewGrade(s.Grade), GradeToWin: optional.Of(oapi.SeatReviewGrade(s.GradeToWin)),
		Par: rounded(s.Par, decimals), Luck: rounded(s.Luck, decimals), Errors: rounded(s.Errors, decimals),
		AutoErrors: rounded(s.AutoErrors, decimals),
		Decisions:  Map(s.Decisions, func(d review.Decision) oapi.Decision { return decision(r, d) }),
	}
}

func decision(r rules.Rules, d review.Decision) oapi.Decision {
	shown := oapi.Decision{
		Turn: d.Turn, Throw: d.Throw, Dice: d.Dice.List(), Auto: d.Auto, Best: valuedMove(r, d.Best),
		Luck: rounded(d.Luck, decimals), Error: rounded(d.Loss, decimals),
	}
	if d.Chosen != nil {
		shown.Chosen = new(valuedMove(r, *d.Chosen))
	}
	if c := d.Chance; c != nil {
		shown.ChanceBefore, shown.Chance, shown.ChanceExact = &c.Before, &c.After, &c.Exact
		shown.Best.Chance, shown.BestToWin, shown.GoodGamble = &c.Best, forecastMove(r, c.BestToWin), &c.GoodGamble
		if shown.Chosen != nil {
			shown.Chosen.Chance = &c.Chosen
		}
	}
	return shown
}

func reviewChances(c *review.Chances) *oapi.ReviewChances {
	if c == nil {
		return nil
	}
	shown := &oapi.ReviewChances{Target: optional.Of(c.Target), Timeline: Map(c.Timeline, moment)}
	if p := c.TurningPoint; p != nil {
		shown.TurningPoint = &oapi.TurningPoint{
			Seat: p.Seat, Turn: p.Turn, Throw: p.Throw, Kind: oapi.TurningPointKindThrow, ChanceBefore: p.Before, Chance: p.After,
		}
		if p.Choice {
			shown.TurningPoint.Kind = oapi.TurningPointKindChoice
		}
	}
	return shown
}

func moment(m review.Moment) oapi.Moment {
	shown := oapi.Moment{Chances: m.Chances, ChanceExact: m.Exact}
	if m.Seat != game.NoSeat {
		shown.Seat, shown.Turn = &m.Seat, &m.Turn
	}
	return shown
}

// PlayerErrors shows how well a player has played lately.
func PlayerErrors(e analysis.Errors) oapi.PlayerErrors {
	return oapi.PlayerErrors{
		Games: Map(e.Games, func(g analysis.GameErrors) oapi.GameErrors {
			return oapi.GameErrors{GameID: ID(g.GameID), FinishedAt: g.FinishedAt, Turns: g.Turns, ErrorsPerTurn: rounded(g.PerTurn, decimals)}
		}),
		Kinds: Map(e.Kinds, func(k analysis.KindErrors) oapi.KindErrors {
			return oapi.KindErrors{Kind: oapi.MistakeKind(k.Kind), Mistakes: k.Count, Errors: rounded(k.Points, decimals)}
		}),
	}
}

// Puzzle shows a position that a player got wrong.
func Puzzle(p analysis.Puzzle) oapi.Puzzle {
	return oapi.Puzzle{
		GameID: p.GameID.String(), FinishedAt: p.FinishedAt, Turn: p.Turn, Ruleset: p.Rules.Ruleset.ID, Variant: p.Rules.Variant.ID,
		Columns: Columns(p.Rules, &p.Position.Sheet), Dice: p.Position.Dice.List(), RollsLeft: p.Position.RollsLeft,
		Kind: oapi.MistakeKind(p.Kind()), Error: rounded(p.Loss, decimals),
		Chosen: valuedMove(p.Rules, p.Chosen), Moves: valuedMoves(p.Rules, p.Moves),
	}
}
