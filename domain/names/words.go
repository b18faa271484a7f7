package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// disguises are the signs, and the Cyrillic and Greek letters, that pass for Latin ones.
var disguises = strings.NewReplacer(
	"0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "$", "s",
	"а", "a", "е", "e", "і", "i", "м", "m", "о", "o", "р", "p", "с", "c", "ѕ", "s", "т", "t", "у", "y", "х", "x", "ԁ", "d",
	"α", "a", "ι", "i", "ο", "o", "ρ", "p",
)

// wordsOf splits a text into words, without case, accents, invisible characters or the digits that end a word.
func wordsOf(text string) (words []string) {
	shown := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, text)
	separates := func(r rune) bool { return r != '$' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	for word := range strings.FieldsFuncSeq(ligatures.Replace(Plain(shown)), separates) {
		if word = strings.TrimRightFunc(word, unicode.IsDigit); word != "" {
			words = append(words, disguises.Replace(word))
		}
	}
	return words
}

// splitAtCapitals parts the words of a name such as ValyumSupport.
func splitAtCapitals(name string) string {
	var parted strings.Builder
	previous := ' '
	for _, r := range norm.NFKC.String(name) {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			parted.WriteByte(' ')
		}
		parted.WriteRune(r)
		previous = r
	}
	return parted.String()
}
