package names

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
)

var apostrophes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "‐", "-", "‑", "-")

// PersonKey is the same for all spellings of a name that differ only in case, spacing, Unicode form or typography.
func PersonKey(name string) string {
	return apostrophes.Replace(strings.Join(strings.Fields(Key(name)), " "))
}

// Lookalikes finds a name that differs from another by accents, punctuation, the order of its words, or one letter.
// Each name is indexed under all its forms with one letter removed, so a search never compares names pair by pair.
// The forms are hashed, since a large league has hundreds of thousands.
type Lookalikes struct {
	names  []string
	byForm map[uint64]int32 // an index into names
}

// maxFullyIndexed bounds the index. Later names are found only by their accents, punctuation and order of words.
const maxFullyIndexed = 10_000

var formSeed = maphash.MakeSeed()

// Add makes a name one that can be found.
func (l *Lookalikes) Add(name string) {
	if l.byForm == nil {
		l.byForm = map[uint64]int32{}
	}
	all := forms(name)
	if len(l.names) >= maxFullyIndexed {
		all = all[:min(len(all), 2)]
	}
	for _, form := range all {
		hash := maphash.String(formSeed, form)
		if _, taken := l.byForm[hash]; !taken {
			l.byForm[hash] = int32(len(l.names))
		}
	}
	l.names = append(l.names, name)
}

// Near returns an added name that is nearly this one, or "".
func (l *Lookalikes) Near(name string) string {
	for _, form := range forms(name) {
		if near, found := l.byForm[maphash.String(formSeed, form)]; found {
			return l.names[near]
		}
	}
	return ""
}

func forms(name string) []string {
	const (
		shortest = 4  // among shorter names, one letter makes another name
		longest  = 32 // bounds the index
	)
	words := strings.FieldsFunc(Plain(name), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	letters := []rune(strings.Join(words, ""))
	slices.Sort(words)
	forms := []string{string(letters), strings.Join(words, "")}
	for i := 0; i < len(letters) && len(letters) >= shortest && len(letters) <= longest; i++ {
		if !unicode.IsDigit(letters[i]) { // a number is there to tell people apart
			forms = append(forms, string(letters[:i])+string(letters[i+1:]))
		}
	}
	return slices.DeleteFunc(forms, func(form string) bool { return form == "" })
}
