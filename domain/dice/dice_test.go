package dice_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/fault"
)

const countingSecret = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

func secret(t *testing.T) dice.Secret {
	t.Helper()
	s, err := dice.ParseSecret(countingSecret)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestPublishedThrows(t *testing.T) {
	for throw, want := range map[dice.Throw][]int{
		dice.SeatThrow(0, "", 1, 1):     {6, 3, 5, 2, 1},
		dice.SeatThrow(1, "abc", 14, 3): {5, 4, 6, 6, 1},
		dice.OpeningThrow(1, 0):         {3, 3, 2, 4, 5},
		dice.SeatThrow(0, "", 2, 1):     {5, 1, 5, 6, 6}, // skips a byte of 252 or more
	} {
		if got := secret(t).Faces(throw, 5); !slices.Equal(got, want) {
			t.Errorf("%+v gives %v, want %v", throw, got, want)
		}
	}
	if got, want := secret(t).Commitment(), "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"; got != want {
		t.Errorf("commitment %s, want %s", got, want)
	}
}

func TestFacesAreEvenAcrossBlocks(t *testing.T) {
	const each = 20000
	var seen dice.Tally
	for _, face := range secret(t).Faces(dice.SeatThrow(0, "", 1, 1), each*dice.Faces) {
		seen[face]++
	}
	chiSquare := 0.0
	for _, n := range seen[1:] {
		chiSquare += float64((n-each)*(n-each)) / each
	}
	if chiSquare > 20.5 { // p = 0.001 with five degrees of freedom
		t.Errorf("faces %v give chi-square %.1f", seen[1:], chiSquare)
	}
}

func TestRethrowFillsFreePositionsFromTheLeft(t *testing.T) {
	hold, err := dice.HoldOf([]int{3, 0})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := (dice.Dice{6, 6, 6, 4, 4}).Rethrow(hold, []int{1, 2, 3}), (dice.Dice{6, 1, 2, 4, 3}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadHolds(t *testing.T) {
	for _, hold := range [][]int{{7}, {5}, {-1}, {2, 2}, {0, 1, 2, 3, 4}} {
		if _, err := dice.HoldOf(hold); !errors.Is(err, fault.InvalidHold) {
			t.Errorf("hold %v: got %v", hold, err)
		}
	}
}

func TestParse(t *testing.T) {
	if got, err := dice.Parse("6, 6,6,4 ,4"); err != nil || got != (dice.Dice{6, 6, 6, 4, 4}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"", "1,2,3,4", "1,2,3,4,5,6", "1,2,3,4,7", "0,1,2,3,4", "a,b,c,d,e", "1,2,3,4,257"} {
		if _, err := dice.Parse(text); !errors.Is(err, fault.InvalidValue) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestASecretDoesNotPrint(t *testing.T) {
	holder := struct{ Secret dice.Secret }{secret(t)}
	encoded, err := json.Marshal(holder)
	if err != nil {
		t.Fatal(err)
	}
	if text := fmt.Sprintf("%v %+v %#v %x %s", holder, holder, holder, holder, encoded); strings.ContainsAny(text, "123456789") {
		t.Errorf("the secret shows in %s", text)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"6,6,6,4,4", " 1, 2,3 ,4,5", "1,2,3,4", "0,1,2,3,257", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := dice.Parse(text)
		if err != nil {
			return
		}
		for i, typed := range strings.Split(text, ",") {
			if face, _ := strconv.Atoi(strings.TrimSpace(typed)); face < 1 || face > 6 || d.List()[i] != face {
				t.Errorf("%q gave %v", text, d)
			}
		}
	})
}
