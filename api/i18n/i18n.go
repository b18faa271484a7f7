// Package i18n puts what the rules and the printed sheet say into the reader's language.
package i18n

import (
	"cmp"

	"golang.org/x/text/language"
)

// Language is one that the service speaks. English text is the key to the others.
type Language struct {
	Tag     string
	phrases map[string]string
}

var (
	languages = []Language{{Tag: "en"}, {Tag: "fr", phrases: french}}
	matcher   = language.NewMatcher([]language.Tag{language.English, language.French})
)

// Choose reads an Accept-Language header. The default is English.
func Choose(accepted string) Language {
	_, index := language.MatchStrings(matcher, accepted)
	return languages[index]
}

// Translate translates a phrase.
func (l Language) Translate(english string) string { return cmp.Or(l.phrases[english], english) }
