package names_test

import (
	"errors"
	"strings"
	"testing"

	"valyum/domain/fault"
	"valyum/domain/names"
)

func TestDisplay(t *testing.T) {
	for typed, want := range map[string]string{
		"  Zoe\u0301 \u00a0 Côté\n": "Zoé Côté",
		"李雷":                        "李雷",
		"مريم":                      "مريم",
		"👩\u200d🚀":                  "👩\u200d🚀",
		"<b>=1+1</b>":               "<b>=1+1</b>",
	} {
		if got, err := names.Display("name", typed); err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "  ", "a\x00b", "a\x1b[2J", "\u202eabc", "\u200b", "\u3164", "a\xff", strings.Repeat("é", 65)} {
		if _, err := names.Display("name", typed); !errors.Is(err, fault.InvalidValue) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestUsername(t *testing.T) {
	for typed, want := range map[string]string{"\tZoe\u0301\n": "Zoé", "ＡＢＣ": "ABC", "a_b-c.9": "a_b-c.9", "さくら": "さくら", "प्रिया": "प्रिया"} {
		if got, err := names.Username(typed); err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "ab", "a b c", "abc\x00", "a/b/c", "ab\u200bc", strings.Repeat("a", 33)} {
		if _, err := names.Username(typed); !errors.Is(err, fault.InvalidValue) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestKeyJoinsSpellings(t *testing.T) {
	for a, b := range map[string]string{"ZOÉ": "zoe\u0301", "Straße": "STRASSE", "ΟΔΟΣ": "οδος", "ＡＢＣ": "abc"} {
		if names.Key(a) != names.Key(b) {
			t.Errorf("%q and %q have different keys", a, b)
		}
	}
	if names.Key("zoe") == names.Key("zoé") {
		t.Error("an accent should make another username")
	}
}

func TestLookalikes(t *testing.T) {
	var known names.Lookalikes
	for _, name := range []string{"Hélène Roy", "Player 1", "Al"} {
		known.Add(name)
	}
	for typed, want := range map[string]string{
		"Helene Roy":  "Hélène Roy",
		"Roy, Hélène": "Hélène Roy",
		"Hélène Roi":  "Hélène Roy",
		"Hélne Roy":   "Hélène Roy",
		"Player 2":    "",
		"Ed":          "",
		"Hugo Roy":    "",
	} {
		if got := known.Near(typed); got != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
