package i18n

import (
	"fmt"
	"testing"

	"valyum/domain/fault"
	"valyum/domain/rules"
)

func rulePhrases() (phrases []string) {
	for _, r := range rules.Rulesets {
		phrases = append(phrases, r.Name, r.Description)
		for _, box := range r.Boxes {
			phrases = append(phrases, box.Label, box.Description)
		}
	}
	for _, v := range rules.Variants {
		phrases = append(phrases, v.Name, v.Description)
	}
	return phrases
}

func TestEveryRuleHasItsFrench(t *testing.T) {
	for _, phrase := range rulePhrases() {
		if french[phrase] == "" {
			t.Errorf("%q has no French", phrase)
		}
	}
}

func TestChoose(t *testing.T) {
	for header, want := range map[string]string{"": "en", "fr-CA,en;q=0.8": "fr", "de, fr;q=0.5": "fr", "en-GB, fr;q=0.9": "en", "ja": "en", ";;": "en"} {
		if got := Choose(header).Tag; got != want {
			t.Errorf("%q: %s, want %s", header, got, want)
		}
	}
}

func TestChooseRemembersFewHeaders(t *testing.T) {
	for i := range 3 * maxRemembered {
		header := fmt.Sprintf("fr;q=0.%03d", i+1)
		if first, again := Choose(header).Tag, Choose(header).Tag; first != "fr" || again != "fr" {
			t.Fatalf("%q: %s, then %s", header, first, again)
		}
	}
	if n := remembered.Len(); n > maxRemembered {
		t.Errorf("%d headers are remembered", n)
	}
}

func TestSentence(t *testing.T) {
	translated := Language{Tag: "fr", phrases: map[string]string{
		"it failed":        "échec",
		"row %d: %s":       "ligne %d : %s",
		"%s is wrong":      "%s est fausse",
		"the box %q":       "la case « %s »",
		"Ones":             "As",
		"%s beat %s":       "%[2]s a perdu contre %[1]s",
		"did you mean %s?": "vouliez-vous dire %s ?",
		"the winner is %s": "%s gagne",
	}}
	box := fault.Say("the box %q", fault.Term("Ones"))
	for _, c := range []struct {
		what            string
		message         fault.Message
		english, french string
	}{
		{"a capital and a full stop", fault.Say("it failed"), "It failed.", "Échec."},
		{"no translation", fault.Say("%d left", 2), "2 left.", "2 left."},
		{"a term", box, `The box "Ones".`, "La case « As »."},
		{"a name that is also a term", fault.Say("the box %q", "Ones"), `The box "Ones".`, "La case « Ones »."},
		{"nesting", fault.Say("row %d: %s", 3, box), `Row 3: the box "Ones".`, "Ligne 3 : la case « As »."},
		{"a leading message", fault.Say("%s is wrong", box), `The box "Ones" is wrong.`, "La case « As » est fausse."},
		{"a leading name", fault.Say("%s is wrong", "de Vries"), "de Vries is wrong.", "de Vries est fausse."},
		{"a name that leads only in French", fault.Say("the winner is %s", "bea"), "The winner is bea.", "bea gagne."},
		{"a name moved to the front", fault.Say("%s beat %s", box, "bea"), `The box "Ones" beat bea.`, "bea a perdu contre la case « As »."},
		{"a message moved to the front", fault.Say("%s beat %s", "bea", box), `bea beat the box "Ones".`, "La case « As » a perdu contre bea."},
		{"a question", fault.Say("did you mean %s?", "bea"), "Did you mean bea?", "Vouliez-vous dire bea ?"},
		{"a verb in an argument", fault.Say("%s is wrong", "100%d"), "100%d is wrong.", "100%d est fausse."},
	} {
		if got := Choose("en").Sentence(c.message); got != c.english {
			t.Errorf("%s: %q, want %q", c.what, got, c.english)
		}
		if got := translated.Sentence(c.message); got != c.french {
			t.Errorf("%s: %q, want %q", c.what, got, c.french)
		}
	}
}
