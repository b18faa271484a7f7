package game_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
)

var (
	noon   = gametest.Noon
	player = gametest.Player
)

func setup(ruleset *rules.Ruleset, realDice bool) game.Setup {
	return game.Setup{Settings: game.Settings{Rules: rules.Rules{Ruleset: ruleset, Variant: rules.Simple}, RealDice: realDice}}
}

func refused(t *testing.T, code fault.Code) func(*game.Change, error) {
	return func(_ *game.Change, err error) {
		t.Helper()
		if !errors.Is(err, code) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func places(results []game.Result) []int {
	var list []int
	for _, r := range results {
		list = append(list, r.Place)
	}
	return list
}

func TestOpeningThrow(t *testing.T) {
	for ruleset, best := range map[*rules.Ruleset]func([]int) int{rules.Valyum: slices.Min[[]int], rules.DiceZee: slices.Max[[]int]} {
		ties := 0
		for seed := range 200 {
			table := gametest.New(t, setup(ruleset, false), gametest.Seated(4), gametest.Secret(seed))
			throwers := []int{0, 1, 2, 3}
			for round, throws := range table.Opening {
				sums := make([]int, len(throws))
				for i, throw := range throws {
					want := table.Secret.Faces(dice.OpeningThrow(round+1, throwers[i]),
						map[string]int{"valyum": 1, "dicezee": 5}[ruleset.ID])
					if len(throws) != len(throwers) || throw.Seat != throwers[i] || !slices.Equal(throw.Dice, want) {
						t.Fatalf("%s seed %d: round %d is %v, for seats %v", ruleset.ID, seed, round+1, throws, throwers)
					}
					for _, face := range throw.Dice {
						sums[i] += face
					}
				}
				throwers = nil
				for i, sum := range sums {
					if sum == best(sums) {
						throwers = append(throwers, throws[i].Seat)
					}
				}
			}
			if !slices.Equal(throwers, []int{table.Starter}) || table.Turn.Seat != table.Starter {
				t.Fatalf("%s seed %d: seat %d starts after %v", ruleset.ID, seed, table.Starter, table.Opening)
			}
			ties += len(table.Opening) - 1
		}
		if ties == 0 {
			t.Errorf("%s: no seed gave a tie", ruleset.ID)
		}
	}
	if solo := gametest.New(t, setup(rules.Valyum, false), gametest.Seated(1), gametest.Secret(1)); len(solo.Opening) != 0 {
		t.Errorf("a solo game has the opening %v", solo.Opening)
	}
}

func TestTurnRefusals(t *testing.T) {
	table := gametest.New(t, setup(rules.Valyum, false), gametest.Seated(2), gametest.Secret(1))
	chance := game.Claim{Box: "chance"}
	waiting, stale, stranger := table.Move(), table.Move(), table.Move()
	waiting.Player, stale.Version, stranger.Player = player(1-table.Starter), 1, player(5)

	refused(t, fault.NotYourTurn)(table.Roll(waiting, nil, ""))
	refused(t, fault.StaleVersion)(table.Roll(stale, nil, ""))
	refused(t, fault.Forbidden)(table.Roll(stranger, nil, ""))
	refused(t, fault.MustRollFirst)(table.Score(table.Move(), chance))
	refused(t, fault.InvalidHold)(table.Roll(table.Move(), []int{0}, ""))
	refused(t, fault.InvalidValue)(table.Roll(table.Move(), nil, "a:b"))

	table.Do(table.Roll(table.Move(), nil, "abc"))
	refused(t, fault.InvalidValue)(table.Roll(table.Move(), nil, "other"))
	table.Do(table.Roll(table.Move(), []int{1}, "abc"))
	table.Do(table.Roll(table.Move(), nil, ""))
	if want := table.Secret.Faces(dice.SeatThrow(table.Starter, "abc", 1, 3), 5); !slices.Equal(table.Turn.Dice.List(), want) {
		t.Errorf("the seed did not hold: %v, want %v", table.Turn.Dice, want)
	}
	refused(t, fault.NoRollsLeft)(table.Roll(table.Move(), nil, ""))
	refused(t, fault.UnknownBox)(table.Score(table.Move(), game.Claim{Box: "dicezee"}))
	refused(t, fault.InvalidColumn)(table.Score(table.Move(), game.Claim{Box: "chance", Column: new(1)}))
	refused(t, fault.InvalidValue)(table.Score(table.Move(), game.Claim{Box: "chance", Points: new(30)}))
	refused(t, fault.WrongDiceMode)(table.TakeBack(table.Keeper()))

	table.Finish(rand.New(rand.NewPCG(1, 1)))
	refused(t, fault.GameNotActive)(table.Roll(table.Keeper(), nil, ""))
}

func TestEqualTotalsShareAPlace(t *testing.T) {
	table := gametest.New(t, setup(rules.Valyum, true), gametest.Seated(3), dice.Secret{})
	table.FinishWith(20, 10, 20)
	if got := places(table.Results()); !slices.Equal(got, []int{1, 3, 1}) {
		t.Errorf("places %v", got)
	}
}

func TestLeaversComeLast(t *testing.T) {
	table := gametest.New(t, setup(rules.Valyum, true), gametest.Seated(4), dice.Secret{})
	table.Do(table.Score(table.Move(), game.Claim{Box: "chance", Points: new(30)}))
	table.Do(table.Resign(player(0), nil, noon))
	refused(t, fault.SeatNotPlaying)(table.Resign(player(0), nil, noon))
	refused(t, fault.Forbidden)(table.Resign(player(1), new(2), noon))
	table.Do(table.Resign(player(1), nil, noon))
	if table.Status != game.Active || table.Turn.Seat != 2 {
		t.Fatalf("with two left the game is %s, at seat %d", table.Status, table.Turn.Seat)
	}
	table.Do(table.Resign(player(3), nil, noon))
	if got := places(table.Results()); table.Status != game.Finished || !slices.Equal(got, []int{4, 3, 1, 2}) {
		t.Errorf("with one left the game is %s, with places %v", table.Status, got)
	}
}

func TestSeating(t *testing.T) {
	occupants := append(gametest.Seated(1),
		game.Occupant{Kind: game.PlayerSeat, State: game.Invited, Player: player(1)},
		game.Occupant{Kind: game.OpenSeat, State: game.Open})
	table := gametest.New(t, setup(rules.Valyum, false), occupants, gametest.Secret(1))
	refused(t, fault.TooFewPlayers)(table.Start(player(0), noon))
	refused(t, fault.AlreadyJoined)(table.Join(player(0), noon))

	table.Do(table.Join(player(5), noon))
	refused(t, fault.NoOpenSeat)(table.Join(player(6), noon))
	table.Do(table.Decline(player(5), noon))
	table.Do(table.Join(player(6), noon))
	refused(t, fault.Forbidden)(table.Start(player(6), noon))
	table.Do(table.Start(player(0), noon))
	if table.Seats[1].State != game.Absent || table.VisibleTo(player(1)) || table.VisibleTo(player(5)) {
		t.Errorf("those who did not come still belong to the game: %+v", table.Seats)
	}
	refused(t, fault.GameNotWaiting)(table.Join(player(1), noon))
	refused(t, fault.GameNotWaiting)(table.Cancel(player(0), noon))

	table.Finish(rand.New(rand.NewPCG(1, 1)))
	if len(table.Results()) != 2 {
		t.Errorf("results %v", table.Results())
	}
	checkEnd(t, table)

	pair := gametest.New(t, setup(rules.Valyum, false), occupants[:2], gametest.Secret(1))
	pair.Do(pair.Decline(player(1), noon))
	if pair.Status != game.Cancelled {
		t.Errorf("with its only invitation declined the game is %s", pair.Status)
	}
	if _, err := game.Verify(pair.Log, pair.Secret); err != nil {
		t.Error(err)
	}
}

func TestCorrections(t *testing.T) {
	table := gametest.New(t, setup(rules.Valyum, true), gametest.Seated(2), dice.Secret{})
	refused(t, fault.NotCorrectable)(table.TakeBack(table.Keeper()))
	table.Do(table.NameStarter(table.Keeper(), 1, nil))
	refused(t, fault.ImpossiblePoints)(table.Score(table.Move(), game.Claim{Box: "fours", Points: new(13)}))
	refused(t, fault.ImpossiblePoints)(table.Score(table.Move(), game.Claim{Box: "fours", Points: new(4), Dice: []int{6, 6, 6, 4, 4}}))
	table.Do(table.Score(table.Move(), game.Claim{Box: "fours", Dice: []int{6, 6, 6, 4, 4}}))
	table.Do(table.Score(table.Move(), game.Claim{Box: "fours", Points: new(12)}))
	refused(t, fault.NotCorrectable)(table.NameStarter(table.Keeper(), 0, nil))

	table.Do(table.Correct(table.Keeper(), game.Correction{Seat: 1, Box: "fours", NewBox: new("full")}))
	table.Do(table.Correct(table.Keeper(), game.Correction{Seat: 0, Box: "fours", NewBox: new("sixes")}))
	if table.Total(0) != 12 || table.Total(1) != 25 {
		t.Errorf("moved entries give %d and %d; want the points kept, and the dice scored anew", table.Total(0), table.Total(1))
	}
	refused(t, fault.ImpossiblePoints)(table.Correct(table.Keeper(), game.Correction{Box: "sixes", NewBox: new("fives")}))
	refused(t, fault.NotCorrectable)(table.Correct(table.Keeper(), game.Correction{Box: "ones", Points: new(1)}))

	table.Do(table.TakeBack(table.Keeper()))
	if table.Total(0) != 0 || table.Turn.Seat != 0 {
		t.Errorf("after taking back: %d points, turn of seat %d", table.Total(0), table.Turn.Seat)
	}

	table.FinishWith(29, 5)
	refused(t, fault.BoxFilled)(table.Correct(table.Keeper(), game.Correction{Box: "ones", NewBox: new("twos")}))
	table.Do(table.Correct(table.Keeper(), game.Correction{Box: "ones", Points: new(2)}))
	if got := places(table.Results()); !slices.Equal(got, []int{1, 2}) || table.Status != game.Finished || table.Starter != 1 {
		t.Errorf("after a late correction: places %v, %s, starter %d", got, table.Status, table.Starter)
	}
	table.Do(table.TakeBack(table.Keeper()))
	if table.Status != game.Active {
		t.Errorf("taking back the final entry left the game %s", table.Status)
	}
	table.FinishWith(29, 5)
	if verified, err := game.Verify(table.Log, table.Secret); err != nil || !reflect.DeepEqual(verified, table.Game) {
		t.Errorf("the log does not verify to its game: %v", err)
	}
	table.Log[slices.IndexFunc(table.Log, func(e game.Event) bool { return e.Type == game.Corrected })].Previous.Points++
	if _, err := game.Verify(table.Log, table.Secret); err == nil {
		t.Error("a correction that misstates the old points passed")
	}
}

func TestVerifyCatchesEveryForgedEvent(t *testing.T) {
	table := gametest.New(t, setup(rules.DiceZee, false), gametest.Seated(2), gametest.Secret(7))
	table.Finish(rand.New(rand.NewPCG(7, 7)))
	if _, err := game.Verify(table.Log, gametest.Secret(8)); err == nil || !strings.Contains(err.Error(), "commitment") {
		t.Errorf("another secret: %v", err)
	}
	for i := 1; i < len(table.Log); i++ {
		forged := slices.Clone(table.Log)
		switch e := &forged[i]; e.Type {
		case game.Rolled:
			e.Dice[i%5] = e.Dice[i%5]%6 + 1
		case game.Scored:
			e.Points++
		case game.GameStarted:
			e.Seat = 1 - e.Seat
		default:
			e.Results = []game.Result{{Seat: 0, Total: 1, Place: 1}}
		}
		if _, err := game.Verify(forged, table.Secret); err == nil {
			t.Errorf("a forged event %d (%s) passed", i+1, forged[i].Type)
		}
		if _, err := game.Verify(slices.Delete(slices.Clone(table.Log), i, i+1), table.Secret); err == nil {
			t.Errorf("a log without event %d passed", i+1)
		}
	}
}
