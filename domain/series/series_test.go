package series_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/solver"
)

func first(t *testing.T, settings game.Settings, seats, seed int) *gametest.Table {
	t.Helper()
	settings.Rules = rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}
	setup := game.Setup{Settings: settings, SeriesID: uuid.UUID{1}, SeriesGame: 1}
	return gametest.New(t, setup, gametest.Seated(seats), gametest.Secret(seed))
}

func next(t *testing.T, s series.Series) *gametest.Table {
	t.Helper()
	if !s.NeedsNextGame() || s.Status() != game.Active {
		t.Fatalf("after %d games the series is %s", len(s), s.Status())
	}
	table := gametest.Empty(t)
	table.Do(s.Next(uuid.New(), gametest.Secret(1000+len(s)), gametest.Noon))
	return table
}

func TestWhoStartsGameThree(t *testing.T) {
	for rule, want := range map[game.SeriesStarter]int{game.RunningTotal: 1, game.PreviousGame: 2} {
		one := first(t, game.Settings{RealDice: true, SeriesStarter: rule}, 3, 0)
		one.FinishWith(10, 30, 5)
		two := next(t, series.Series{one.Game})
		two.FinishWith(10, 10, 20)
		three := next(t, series.Series{one.Game, two.Game})
		if two.Starter != 1 || three.Starter != want {
			t.Errorf("%s: seats %d and %d started, want 1 and %d", rule, two.Starter, three.Starter, want)
		}
		three.FinishWith(25, 5, 5)
		s := series.Series{one.Game, two.Game, three.Game}
		results := []game.Result{{Seat: 0, Total: 45, Place: 1}, {Seat: 1, Total: 45, Place: 1}, {Seat: 2, Total: 30, Place: 3}}
		if s.Status() != game.Finished || !slices.Equal(s.Results(), results) {
			t.Errorf("%s: the series is %s with %v", rule, s.Status(), s.Results())
		}
	}
}

func TestTiedLeadersWithRealDiceStartInSeatOrder(t *testing.T) {
	one := first(t, game.Settings{RealDice: true}, 3, 0)
	one.FinishWith(10, 30, 30)
	if two := next(t, series.Series{one.Game}); two.Starter != 1 || len(two.Opening) != 0 {
		t.Errorf("seat %d starts after %v", two.Starter, two.Opening)
	}
}

func TestOnlyTiedLeadersThrowForTheStart(t *testing.T) {
	ties := 0
	for seed := range 150 {
		one := first(t, game.Settings{}, 4, seed)
		one.Finish(rand.New(rand.NewPCG(uint64(seed), 0)))
		var winners, throwers []int
		for _, result := range one.Results() {
			if result.Place == 1 {
				winners = append(winners, result.Seat)
			}
		}
		two := next(t, series.Series{one.Game})
		if len(two.Opening) > 0 {
			ties++
			for _, throw := range two.Opening[0] {
				throwers = append(throwers, throw.Seat)
			}
		}
		if !slices.Contains(winners, two.Starter) || (len(winners) > 1 || throwers != nil) && !slices.Equal(throwers, winners) {
			t.Errorf("seed %d: %v led, %v threw and %d starts", seed, winners, throwers, two.Starter)
		}
	}
	if ties == 0 {
		t.Error("no seed gave a tie")
	}
}

func TestLeaversLeaveTheSeries(t *testing.T) {
	one := first(t, game.Settings{RealDice: true}, 3, 0)
	one.Do(one.Score(one.Move(), game.Claim{Box: "valyum", Points: new(30)}))
	one.Do(one.Resign(gametest.Player(0), nil, gametest.Noon))
	one.FinishWith(0, 20, 10)
	two := next(t, series.Series{one.Game})
	if two.Starter != 1 || two.Seats[0].TookPart() {
		t.Fatalf("the leaver is still in game two, which seat %d starts", two.Starter)
	}
	two.Do(two.Resign(gametest.Player(1), nil, gametest.Noon))
	s := series.Series{one.Game, two.Game}
	want := []game.Result{{Seat: 0, Total: 30, Place: 3}, {Seat: 1, Total: 20, Place: 2}, {Seat: 2, Total: 10, Place: 1}}
	if s.NeedsNextGame() || s.Status() != game.Finished || !slices.Equal(s.Results(), want) {
		t.Errorf("the series is %s with %v", s.Status(), s.Results())
	}
}

func TestAChosenSecretIsNeverShared(t *testing.T) {
	one := first(t, game.Settings{ChosenSecret: true}, 1, 3)
	one.Finish(rand.New(rand.NewPCG(3, 0)))
	two := next(t, series.Series{one.Game})
	if two.Secret != one.Secret.Successor() || two.Commitment == one.Commitment {
		t.Error("game two's secret should follow from the first, and differ from it")
	}
}

func TestAContestHasThePlayersFromTheMoverWithTheirEarlierGames(t *testing.T) {
	one := first(t, game.Settings{RealDice: true}, 4, 0)
	one.FinishWith(10, 20, 30, 5)
	two := next(t, series.Series{one.Game})
	two.Do(two.Resign(gametest.Player(0), nil, gametest.Noon))
	for _, c := range []struct {
		s           series.Series
		earlier     []int
		gamesToCome int
	}{{series.Series{one.Game, two.Game}, []int{30, 5, 20}, 1}, {nil, []int{0, 0, 0}, 0}} {
		contest := series.Contest(&two.Game, c.s)
		sameTotals := slices.EqualFunc(contest.Players, c.earlier, func(p solver.Player, total int) bool { return p.Earlier == total })
		if !sameTotals || contest.GamesToCome != c.gamesToCome {
			t.Errorf("%+v, want %v and %d to come", contest, c.earlier, c.gamesToCome)
		}
	}
}
