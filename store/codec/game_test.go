package codec_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"valyum/domain/competition"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
	"valyum/store/codec"
)

// fill gives every field that can be set a value other than zero.
func fill(v reflect.Value, random *rand.Rand) {
	switch value := v.Addr().Interface().(type) {
	case *time.Time:
		*value = time.UnixMilli(random.Int64N(1 << 42)).UTC()
	case *rules.Rules:
		*value = rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny, ZeroOnlyWhenForced: true}
	case *rules.Sheet:
		value.Write(rules.Slot{Box: 1}, 0)
		value.Write(rules.Slot{Column: 1, Box: 13}, 30)
	case *competition.Score:
		*value = competition.Score{Points: random.IntN(300), Known: true}
	case *dice.Secret: // has a column of its own
	default:
		fillPlain(v, random)
	}
}

func fillPlain(v reflect.Value, random *rand.Rand) {
	switch {
	case v.CanInt():
		v.SetInt(random.Int64N(2000) - 100)
	case v.CanUint():
		v.SetUint(1 + random.Uint64N(255))
	case v.Kind() == reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case v.Kind() == reflect.String:
		v.SetString(fmt.Sprint("é", random.Int()))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), random)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), random)
		}
	default:
		if v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			fill(v.Index(i), random)
		}
	}
}

func TestEveryFieldOfAGameIsStored(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for range 20 {
		var g game.Game
		fill(reflect.ValueOf(&g).Elem(), random)
		data := codec.EncodeGame(&g)
		if read, err := codec.DecodeGame(data); err != nil || !reflect.DeepEqual(read, g) {
			t.Fatalf("%v: wrote\n%+v\nand read\n%+v", err, g, read)
		}
		for size := range data {
			if _, err := codec.DecodeGame(data[:size]); err == nil {
				t.Fatalf("the first %d of %d bytes passed for a game", size, len(data))
			}
		}
	}
}

func TestEveryEventOfARandomGameIsStoredWhole(t *testing.T) {
	for seed := range 20 {
		setup := game.Setup{Settings: game.Settings{Rules: rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny}, RealDice: seed%2 == 1}}
		table := gametest.New(t, setup, gametest.Seated(3), gametest.Secret(seed))
		table.Finish(rand.New(rand.NewPCG(uint64(seed), 0)))
		for _, want := range table.Log[1:] {
			stored, err := codec.EncodeEvent(want)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := codec.DecodeEvent(want.Version, want.At, stored); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d: %s reads as %+v, %v; want %+v", seed, stored, got, err, want)
			}
		}
	}
}

func TestEveryFieldOfALeaguesSeatsAndRoundsIsStored(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 0))
	for range 20 {
		var written struct {
			Seats     []competition.Seat
			Vacancies []competition.Vacancy
			Merges    []competition.Merge
		}
		fill(reflect.ValueOf(&written).Elem(), random)
		read := written
		var seats []codec.LeagueSeat
		var undo codec.RoundUndo
		data, err := json.Marshal([]any{
			codec.EncodeSeats(written.Seats), codec.EncodeUndo(&competition.Round{Vacancies: written.Vacancies, Merges: written.Merges}),
		})
		err = errors.Join(err, json.Unmarshal(data, &[]any{&seats, &undo}))
		read.Seats = codec.DecodeSeats(seats)
		read.Vacancies, read.Merges = undo.Decode()
		if err != nil || !reflect.DeepEqual(read, written) {
			t.Fatalf("%v: wrote\n%+v\nand read\n%+v", err, written, read)
		}
	}
}
