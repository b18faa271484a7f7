package codec

import (
	"bytes"
	"encoding/hex"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
)

// The files in testdata were written by release 1.0.0. Never change them.

var noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

func id(n byte) uuid.UUID { return uuid.UUID{0: n, 15: n} }

// sampleGame sets every field of format 1, with neighbours different from each other so that swapping two shows.
func sampleGame() game.Game {
	g := game.Game{
		Setup: game.Setup{
			Settings: game.Settings{
				Rules:         rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny, ZeroOnlyWhenForced: true},
				SeriesStarter: game.PreviousGame, RealDice: true, Ranked: true, Hints: true,
				InviteTime: time.Hour, TurnTime: time.Minute, OnTimeout: game.Forfeit,
			},
			ID: id(1), Creator: id(2), SeriesID: id(3), SeasonID: id(4), ChallengeID: id(5), RematchOf: id(6),
			Commitment: "c0ffee", SeriesGame: 2, Contenders: []int{0, 1},
		},
		Version: 300, Status: game.Active, Starter: 1, NextGameID: id(7),
		Seats: []game.Seat{
			{
				Occupant:   game.Occupant{Kind: game.PlayerSeat, State: game.Forfeited, Player: id(8)},
				ClientSeed: "seed",
				Misses:     3,
				LeftAt:     9,
				NoShow:     true,
			},
			{Occupant: game.Occupant{Kind: game.BotSeat, State: game.Playing, Name: "Zoé", Bot: bot.Club}},
		},
		Opening:   [][]game.OpeningThrow{{{Seat: 0, Dice: []int{4}}, {Seat: 1, Dice: []int{2}}}},
		Turn:      game.Turn{Seat: 1, Dice: dice.Dice{1, 2, 3, 4, 6}, Throws: 2, Since: noon.Add(time.Second)},
		Entries:   []game.Entry{{Seat: 0, Slot: rules.Slot{Column: 1, Box: 13}, Dice: dice.Dice{5, 5, 5, 5, 5}}},
		CreatedAt: noon, UpdatedAt: noon.Add(2 * time.Second), EndedAt: noon.Add(3 * time.Second),
	}
	g.Seats[0].Sheet.Write(rules.Slot{Column: 1, Box: 13}, 30)
	g.Seats[1].Sheet.Write(rules.Slot{Box: 1}, 0)
	return g
}

// sampleGames adds a game for each flag of the setup, since the flags share one number.
func sampleGames() []game.Game {
	games := []game.Game{sampleGame()}
	for i := range 6 {
		g := game.Game{CreatedAt: noon}
		g.Rules = rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple}
		flags := []*bool{&g.RealDice, &g.Public, &g.Ranked, &g.ChosenSecret, &g.Hints, &g.QuickMatch}
		*flags[i] = true
		games = append(games, g)
	}
	return games
}

func sampleEvent() game.Event {
	g := sampleGame()
	g.Public, g.ChosenSecret, g.QuickMatch = true, true, true
	return game.Event{
		Version: 1, At: noon, Type: game.Corrected, Seat: 1, Setup: &g.Setup, Player: id(9), Opening: g.Opening,
		Occupants: []game.Occupant{g.Seats[0].Occupant, g.Seats[1].Occupant},
		Turn:      2, Throw: 3, Hold: 5, Dice: g.Turn.Dice, ClientSeed: "seed", Slot: rules.Slot{Column: 1, Box: 4}, Points: 15,
		Previous:   &rules.Option{Slot: rules.Slot{Column: 1, Box: 3}, Points: 12},
		Results:    []game.Result{{Seat: 1, Total: 200, Place: 2}},
		NextGameID: id(7), Reason: game.Idle, Auto: true,
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func goldenGames(t *testing.T) (games [][]byte) {
	t.Helper()
	for _, line := range strings.Fields(readFile(t, "game-format-1.hex")) {
		data, err := hex.DecodeString(line)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, data)
	}
	return games
}

func TestGameFormat1IsUnchanged(t *testing.T) {
	golden := goldenGames(t)
	for i, want := range sampleGames() {
		if got, err := DecodeGame(golden[i]); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("game %d reads as\n%+v, %v; want\n%+v", i, got, err, want)
		}
		if got := gameFormats[:1].encode(&want); !bytes.Equal(got, golden[i]) {
			t.Errorf("game %d is written as\n%x; want\n%x", i, got, golden[i])
		}
	}
}

func TestASecondFormatLeavesTheFirstReadable(t *testing.T) {
	added := "a new field"
	withSecond := formats{gameFormats[0], func(p *packer, g *game.Game) error {
		err := p.gameFormat1(g)
		text(p, &added)
		return err
	}}
	want := sampleGame()
	newer := withSecond.encode(&want)
	added = ""
	for _, data := range [][]byte{goldenGames(t)[0], newer} {
		if got, err := withSecond.decode(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("format %d reads as %+v, %v", data[0], got, err)
		}
	}
	if newer[0] != 2 || added != "a new field" {
		t.Errorf("written in format %d, and the new field reads as %q", newer[0], added)
	}
	if _, err := gameFormats[:1].decode(newer); err == nil || !strings.Contains(err.Error(), "newer valyum") {
		t.Errorf("a program that knows only format 1 says: %v", err)
	}
}

func TestAReleasedEventStillReads(t *testing.T) {
	got, err := DecodeEvent(1, noon, []byte(readFile(t, "event.json")))
	if want := sampleEvent(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestFormat1TellsWhoHasThrown(t *testing.T) {
	g := sampleGame()
	g.RealDice = false
	g.Seats = append(g.Seats, g.Seats[1], game.Seat{})
	g.Seats[1].Sheet = rules.Sheet{}
	read, err := DecodeGame(gameFormats[:1].encode(&g))
	// The seats have a box that the server filled, a turn in progress, a box of their own, and nothing.
	for i, want := range []bool{false, true, true, false} {
		if err != nil || read.Seats[i].Threw != want {
			t.Errorf("seat %d: %+v, %v", i, read.Seats[i], err)
		}
	}
}

func TestPlainMovesAreStoredAsArraysAndOtherMovesLoseNothing(t *testing.T) {
	faces := dice.Dice{6, 2, 3, 1, 5}
	for stored, want := range map[string]game.Event{
		`[0,1,12,62315,3,21]`:                    {Type: game.Rolled, Seat: 1, Turn: 12, Dice: faces, Throw: 3, Hold: 21},
		`[1,2,11,62315,1,13,17]`:                 {Type: game.Scored, Seat: 2, Turn: 11, Dice: faces, Slot: rules.Slot{Column: 1, Box: 13}, Points: 17},
		`[1,0,1,0,0,4,10]`:                       {Type: game.Scored, Turn: 1, Slot: rules.Slot{Box: 4}, Points: 10},
		`{"type":"scored","auto":true}`:          {Type: game.Scored, Auto: true},
		`{"type":"rolled","client_seed":"mine"}`: {Type: game.Rolled, ClientSeed: "mine"},
	} {
		want.Version, want.At = 7, noon
		if got, err := EncodeEvent(want); err != nil || string(got) != stored {
			t.Errorf("%+v is written as %s, %v; want %s", want, got, err, stored)
		}
		if got, err := DecodeEvent(7, noon, []byte(stored)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads as %+v, %v", stored, got, err)
		}
	}
	if _, err := DecodeEvent(7, noon, []byte(`[0,1,12]`)); err == nil {
		t.Error("a move that is cut short was read")
	}
}
