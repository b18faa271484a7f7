package account

import (
	"strings"
	"testing"
)

func TestParseAddress(t *testing.T) {
	for typed, want := range map[string]string{
		" Ann.Lee+dice@Example.ORG\n": "Ann.Lee+dice@example.org",
		"o'neil@gaspé.example":        "o'neil@xn--gasp-epa.example",

		"": "", "ann": "", "ann@": "", "@example.org": "", "ann@example": "", "ann@127.0.0.1": "", "ann..lee@example.org": "",
		"Ann <ann@example.org>": "", "ann@example.org, bob@example.org": "", "zoé@example.org": "", `"a b"@example.org`: "",
		"ann@example.org\r\nBcc: bob@example.org": "", strings.Repeat("a", 250) + "@example.org": "",
	} {
		if got, err := parseAddress(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}
