package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheFileOfProviders(t *testing.T) {
	const good = `{"id": "club", "issuer": "https://id.invalid", "client_id": "dice", "client_secret": "hidden"}`
	for text, want := range map[string]string{
		"\ufeff[" + good + "]\r\n":    "<nil>",
		good:                          "give a JSON list",
		"[" + good + "," + good + "]": "an earlier provider",
		"[" + strings.Replace(good, "https", "http", 1) + "]":           "must be an https URL",
		"[" + strings.Replace(good, "club", "Our club", 1) + "]":        "small letters",
		"[" + strings.Replace(good, "client_secret", "secret", 1) + "]": `unknown field "secret"`,
		"[" + strings.Replace(good, "client_secret", "prompt", 1) + "]": "must be login",
	} {
		path := filepath.Join(t.TempDir(), "providers.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := providerFlags{OIDCProviders: path}.providers("https://dice.invalid")
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, "hidden") {
			t.Errorf("%s: %s", text, got)
		}
	}
}
