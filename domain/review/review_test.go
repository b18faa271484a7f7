package review_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"valyum/domain/bot"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

func TestTotalIsParPlusLuckMinusErrors(t *testing.T) {
	for _, r := range []rules.Rules{
		{Ruleset: rules.Valyum, Variant: rules.Simple}, {Ruleset: rules.Valyum, Variant: rules.Down},
		{Ruleset: rules.Valyum, Variant: rules.Balconny},
		{Ruleset: rules.DiceZee, Variant: rules.Simple, ZeroOnlyWhenForced: true},
	} {
		s, err := solver.For(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		const games = 40
		random, luck, squares := rand.New(rand.NewPCG(6, 0)), 0.0, 0.0
		for seed := range games {
			table := gametest.New(t, game.Setup{Settings: game.Settings{Rules: r}},
				append(gametest.Seated(1), gametest.Bots(bot.Expert)...), gametest.Secret(seed))
			for table.Status == game.Active {
				if table.BotToMove() == "" {
					table.Step(random)
				} else {
					table.Do(table.PlayBot(bot.Expert.Strategy(r), gametest.Noon))
				}
			}
			seats := review.Of(&table.Game, table.Log, s)
			for _, seat := range seats {
				if sum := seat.Par + seat.Luck - seat.Errors; !seat.Complete || math.Abs(sum-float64(table.Total(seat.Seat))) > 1e-6 {
					t.Fatalf("%s, seed %d: %f, but the total is %d", r.Variant.ID, seed, sum, table.Total(seat.Seat))
				}
				luck, squares = luck+seat.Luck, squares+seat.Luck*seat.Luck
			}
			if seats[1].Errors != 0 || seats[1].Grade != review.Perfect || seats[0].Errors <= 0 {
				t.Fatalf("%s, seed %d: random play erred by %f and the expert by %f", r.Variant.ID, seed, seats[0].Errors, seats[1].Errors)
			}
		}
		// The identity would hold even if errors were booked as bad luck. This would not.
		if math.Abs(luck) > 3*math.Sqrt(squares) {
			t.Errorf("%s: luck averages %f", r.Variant.ID, luck/games/2)
		}
	}
}
