package names

import (
	"strings"
	"testing"
)

func TestNamesThatPoseAsStaff(t *testing.T) {
	for name, refused := range map[string]bool{
		"admin": true, "Admin1": true, "adm1n": true, "a.d.m.i.n": true, "аdmin": true, "ad\u200bmin": true, "ＡＤＭＩＮ": true,
		"Valyum Support": true, "valyum_team": true, "ValyumAdmin": true, "VaIyum": true, "L’équipe Valyum": true, "Modératrice": true,
		"Support": true, "admin_zed": true, "Zed (moderator)": true, "Zed, Valyum Support": true, "support-de-valyum": true,
		"Customer Support": true, "Support technique": true, "Zed [MOD]": true, "Valyum Bot": true, "Tech Bot": false,
		"Badminton": false, "Stafford": false, "Valyum fan": false, "Model": false, "The Team": false, "Rooter": false,
		"Child Support Band": false, "admiral": false, "Léa": false, "12345": false, "Ила": false,
	} {
		if err := CheckNotStaff("name", name); (err != nil) != refused {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestRefusedWords(t *testing.T) {
	list, err := ParseRefusedWords("# insults\r\nToad\r\n\r\n  crétin  # French\r\nrotten egg\rsnot*\n*weasel*\n💩\n☠\ufe0f\n*笨蛋*\n")
	if err != nil {
		t.Fatal(err)
	}
	for text, refused := range map[string]bool{
		"toad": true, "You TOAD!": true, "big_toad99": true, "BigToad": true, "t0ad": true, "to\u00adad": true, "tOaD": true,
		"Cretin": true, "a rotten\n egg": true, "snotty": true, "xxweaselsxx": true, "a💩b": true, "☠": true, "你是笨蛋吗": true,
		"toadstool": false, "rotten luck, no egg": false, "is not": false, "insults": false, "French": false, "": false,
	} {
		if err := list.Check("text", text); (err != nil) != refused {
			t.Errorf("%q: %v", text, err)
		}
	}
	_, err = ParseRefusedWords("toad\n*\nto*d\ntoad, weasel\ncr\ufffdtin")
	want := []string{
		`line 2, "*": a * can only stand before or after a word`,
		`line 3, "to*d": a * can only stand before or after a word`,
		`line 4, "toad, weasel": put each word or phrase on a line of its own`,
		"line 5, \"cr\ufffdtin\": save the file as UTF-8",
	}
	if err == nil || err.Error() != strings.Join(want, "\n") {
		t.Error(err)
	}
}
