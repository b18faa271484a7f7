// Package i18n translates the rulesets and the printed sheets.
package i18n

import (
	"cmp"

	"golang.org/x/text/language"
)

// Language is a supported language. Its phrases are looked up by their English text.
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
