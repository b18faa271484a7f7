package i18n

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"
)

const (
	maxRemembered       = 256
	maxRememberedLength = 128
)

var matcher = language.NewMatcher([]language.Tag{language.English, language.French})

// remembered has the language of recent headers. Every request is matched, and browsers send few different ones.
var remembered, _ = lru.New[string, Language](maxRemembered) // fails only for a size below 1

// Choose reads an Accept-Language header. The default is English.
func Choose(accepted string) Language {
	if chosen, ok := remembered.Peek(accepted); ok {
		return chosen
	}
	_, index := language.MatchStrings(matcher, accepted)
	if len(accepted) <= maxRememberedLength {
		remembered.Add(accepted, languages[index])
	}
	return languages[index]
}
