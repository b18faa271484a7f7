package i18n

import (
	"testing"

	"valyum/domain/rules"
)

func TestEveryRuleHasItsFrench(t *testing.T) {
	var phrases []string
	for _, r := range rules.Rulesets {
		phrases = append(phrases, r.Name, r.Description)
		for _, box := range r.Boxes {
			phrases = append(phrases, box.Label, box.Description)
		}
	}
	for _, v := range rules.Variants {
		phrases = append(phrases, v.Name, v.Description)
	}
	for _, phrase := range phrases {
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
