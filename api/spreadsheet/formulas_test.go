package spreadsheet

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestNoSeparatorUncoversAFormula(t *testing.T) {
	const alphabet = `x=+-@'",;| `
	random := rand.New(rand.NewPCG(1, 0))
	for range 20_000 {
		name := make([]byte, 1+random.IntN(8))
		for i := range name {
			name[i] = alphabet[random.IntN(len(alphabet))]
		}
		escaped := escapeFormulas(string(name))
		if back := unescapeFormulas(escaped); back != string(name) {
			t.Fatalf("%q is written %q and read as %q", name, escaped, back)
		}
		for separator, starts := range map[string]string{",": "=+-@", ";": "=+-@", "|": "=+-@", " ": "="} {
			for cell := range strings.SplitSeq(escaped, separator) {
				if strings.IndexAny(strings.TrimLeft(cell, `" `), starts) == 0 {
					t.Fatalf("%q is written %q, in which %q uncovers %q", name, escaped, separator, cell)
				}
			}
		}
	}
}

func TestOrdinaryNamesAreExportedAsTheyAre(t *testing.T) {
	for _, name := range []string{"Marie-Ève", "Adler, Ann", "Team A - B", "O'Neil", "ann@example.org", "Ann + Ben"} {
		if got := escapeFormulas(name); got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
}
