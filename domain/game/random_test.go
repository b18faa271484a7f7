package game_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/play"
	"valyum/domain/rules"
)

func TestRandomGamesKeepTheInvariants(t *testing.T) {
	for _, ruleset := range rules.Rulesets {
		for _, variant := range rules.Variants {
			t.Run(ruleset.ID+"/"+variant.ID, func(t *testing.T) {
				t.Parallel()
				for seed := range 48 {
					t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playRandomGame(t, ruleset, variant, seed) })
				}
			})
		}
	}
}

func playRandomGame(t *testing.T, ruleset *rules.Ruleset, variant rules.Variant, seed int) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	settings := game.Settings{
		Rules:     rules.Rules{Ruleset: ruleset, Variant: variant, ZeroOnlyWhenForced: seed%3 == 0},
		RealDice:  seed%5 == 0,
		TurnTime:  time.Nanosecond,
		OnTimeout: game.Autoplay,
	}
	table := gametest.New(t, game.Setup{Settings: settings}, gametest.Seated(seed%game.MaxSeats+1), gametest.Secret(seed))
	for table.Status == game.Active {
		before, seatsBefore := table.Game, slices.Clone(table.Seats)
		if playing := table.SeatsIn(game.Playing); random.IntN(300) == 0 {
			table.Do(table.Resign(gametest.Player(playing[random.IntN(len(playing))]), nil, gametest.Noon))
		} else if !table.RealDice && table.TurnNumber() > 1 && random.IntN(12) == 0 {
			table.Do(table.TimeOut(table.Turn.Since.Add(time.Second)))
		} else {
			table.Step(random)
		}
		if !slices.Equal(before.Seats, seatsBefore) {
			t.Fatal("an action changed the game that it was given")
		}
		checkStep(t, &before, &table.Game)
	}
	checkEnd(t, table)
}

func checkStep(t *testing.T, before, after *game.Game) {
	t.Helper()
	if after.Version <= before.Version || after.Turn.Throws > game.MaxThrows {
		t.Fatalf("version %d to %d, with %d throws", before.Version, after.Version, after.Turn.Throws)
	}
	if after.Status == game.Active &&
		(after.Seats[after.Turn.Seat].State != game.Playing || (&play.GameRecord{Game: *after}).RevealedSecret() != "") {
		t.Fatalf("version %d: the turn is with a leaver, or the secret shows", after.Version)
	}
	var filled []int
	for seat := range after.Seats {
		was, is := &before.Seats[seat].Sheet, &after.Seats[seat].Sheet
		if seat != before.Turn.Seat && *was != *is {
			t.Fatalf("version %d: seat %d changed out of turn", after.Version, seat)
		}
		if is.Filled()-was.Filled() > 1 || after.Total(seat) < before.Total(seat) {
			t.Fatalf("version %d: seat %d filled two boxes or lost points", after.Version, seat)
		}
		if after.Seats[seat].State == game.Playing {
			filled = append(filled, is.Filled())
		}
	}
	if len(filled) > 0 && slices.Max(filled)-slices.Min(filled) > 1 {
		t.Fatalf("version %d: seats have filled %v boxes", after.Version, filled)
	}
}

func checkEnd(t *testing.T, table *gametest.Table) {
	t.Helper()
	written := map[[3]int]bool{}
	totals, upper := map[int]int{}, map[[2]int]int{}
	for i, e := range table.Log {
		if e.Version != i+1 {
			t.Fatalf("event %d has version %d", i+1, e.Version)
		}
		if e.Type != game.Scored {
			continue
		}
		key := [3]int{e.Seat, e.Slot.Column, e.Slot.Box}
		if written[key] {
			t.Fatalf("event %d fills a box again", e.Version)
		}
		written[key] = true
		totals[e.Seat] += e.Points
		if e.Slot.Box < 6 {
			upper[[2]int{e.Seat, e.Slot.Column}] += e.Points
		}
	}
	for key, sum := range upper {
		if table.Rules.Ruleset == rules.Valyum && sum >= 63 {
			totals[key[0]] += 25
		}
	}
	for _, result := range table.Results() {
		seat := &table.Seats[result.Seat]
		if result.Total != totals[result.Seat] {
			t.Errorf("seat %d has %d, but its events add up to %d", result.Seat, result.Total, totals[result.Seat])
		}
		if seat.State == game.Playing && !table.Deserted() && !table.Rules.Complete(&seat.Sheet) {
			t.Errorf("seat %d ended with open boxes", result.Seat)
		}
	}
	if replayed := game.Replay(table.Log, table.Secret); !reflect.DeepEqual(replayed, table.Game) {
		t.Errorf("the log replays to\n%+v\nnot\n%+v", replayed, table.Game)
	}
	if verified, err := game.Verify(table.Log, table.Secret); err != nil || !reflect.DeepEqual(verified, table.Game) {
		t.Errorf("the log does not verify to its game: %v", err)
	}
}
