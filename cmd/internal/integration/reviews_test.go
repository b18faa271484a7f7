package integration_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func reviewOf(c *apitest.Client, g oapi.Game) []oapi.SeatReview {
	return apitest.Read[oapi.Review](c.Get(apitest.Path(g, "/review"))).Seats
}

// autoDecisions lists what the server chose, as "turn.throw".
func autoDecisions(seat oapi.SeatReview) (list []string) {
	for _, d := range seat.Decisions {
		if d.Auto {
			list = append(list, fmt.Sprint(d.Turn, ".", d.Throw))
		}
	}
	return list
}

// playWell makes the best moves for some turns of a solo game.
func playWell(me *apitest.Client, g oapi.Game, turns int) oapi.Game {
	for turns > 0 {
		g = me.Act(g, "rolls", JSON{"version": g.Version})
		for move := bestMove(me, g); ; move = bestMove(me, g) {
			if move.Box != nil {
				g, turns = me.Act(g, "scores", JSON{"version": g.Version, "box": move.Box}), turns-1
				break
			}
			g = me.Act(g, "rolls", JSON{"version": g.Version, "hold": move.Hold})
		}
	}
	return g
}

func bestMove(me *apitest.Client, g oapi.Game) oapi.ValuedMove {
	return apitest.Read[oapi.Analysis](me.Post("/v1/analysis", JSON{
		"ruleset": "valyum", "dice": g.Turn.Dice, "rolls_left": g.Turn.RollsLeft,
		"columns": []JSON{{"boxes": g.Seats[0].Columns[0].Boxes}},
	})).Moves[0]
}

func TestAReviewDoesNotBlameThePlayerForAMissedTurn(t *testing.T) {
	s := start(t, apitest.Seeded(1))
	me := s.Guest()
	g := playWell(me, me.Create(JSON{"turn_seconds": 60}), 1)
	miss := func() {
		s.Advance(2 * time.Minute)
		g = me.Game(g.ID)
	}
	miss() // all of turn 2
	g = playWell(me, g, 1)
	g = me.Act(g, "rolls", JSON{"version": g.Version})
	miss() // turn 4, after a throw
	g = playWell(me, g, 1)
	g = me.Act(g, "rolls", JSON{"version": g.Version})
	g = me.Act(g, "rolls", JSON{"version": g.Version, "hold": bestMove(me, g).Hold})
	miss() // turn 6, after a choice
	g = playWell(me, g, 8)

	seat := reviewOf(me, g)[0]
	equal(t, "the server's choices", autoDecisions(seat), []string{"2.1", "4.1", "6.2"})
	equal(t, "all errors are the server's",
		[]any{seat.Errors > 1, seat.AutoErrors, seat.Grade}, []any{true, seat.Errors, oapi.SeatReviewGradePerfect})
	equal(t, "the sum", int(math.Round(seat.Par+seat.Luck-seat.Errors)), seat.Total)
}

func TestAGradeAtClosingTimeIsForThePlayersOwnTurns(t *testing.T) {
	s := start(t, apitest.Seeded(1))
	half, early, hasty := s.Guest(), s.Guest(), s.Guest()
	challenge := apitest.Read[oapi.Challenge](half.Post("/v1/challenges", JSON{"ruleset": "valyum"}))
	code := JSON{"join_code": challenge.JoinCode}
	halfGame := playWell(half, enter(half, challenge.ID, JSON{}), 7)
	earlyGame := playWell(early, enter(early, challenge.ID, code), 6)
	hastyGame := enter(hasty, challenge.ID, code)
	for range 2 * 7 {
		hastyGame = apitest.Step(hastyGame, hasty)
	}
	s.Advance(challenge.ClosesAt.Sub(s.Clock.Now()) + time.Minute)

	rest := []string{"8.1", "9.1", "10.1", "11.1", "12.1", "13.1", "14.1"}
	seat := reviewOf(half, halfGame)[0]
	equal(t, "seven turns of 14",
		[]any{autoDecisions(seat), seat.AutoErrors, seat.Grade}, []any{rest, seat.Errors, oapi.SeatReviewGradePerfect})
	seat = reviewOf(early, earlyGame)[0]
	equal(t, "six turns",
		[]any{autoDecisions(seat), seat.Grade}, []any{slices.Insert(rest, 0, "7.1"), oapi.SeatReviewGradeUngraded})

	seat = reviewOf(hasty, hastyGame)[0]
	own := 0.0
	for _, d := range seat.Decisions[:7] {
		own += d.Error
	}
	equal(t, "never throwing again",
		[]any{math.Abs(seat.Errors-seat.AutoErrors-own) < 0.01, seat.Grade}, []any{true, oapi.SeatReviewGradePoor})
}

func TestAGameResignedAtOnceIsUngraded(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	seats := reviewOf(ann, ann.Act(apitest.Begin(nil, ann, bob), "resign", nil))
	equal(t, "both seats", []oapi.SeatReviewGrade{seats[0].Grade, seats[1].Grade},
		[]oapi.SeatReviewGrade{oapi.SeatReviewGradeUngraded, oapi.SeatReviewGradeUngraded})
}
