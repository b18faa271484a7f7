package i18n

import (
	"sync"

	"golang.org/x/text/language"
)

const (
	maxRemembered       = 256
	maxRememberedLength = 128
)

var matcher = language.NewMatcher([]language.Tag{language.English, language.French})

// remembered has the language of recent headers. Every request is matched, and browsers send few different ones.
var remembered = struct {
	sync.RWMutex
	byHeader map[string]Language
}{byHeader: map[string]Language{}}

// Choose reads an Accept-Language header. The default is English.
func Choose(accepted string) Language {
	if accepted == "" {
		return languages[0]
	}
	remembered.RLock()
	chosen, ok := remembered.byHeader[accepted]
	remembered.RUnlock()
	if !ok {
		_, index := language.MatchStrings(matcher, accepted)
		chosen = languages[index]
		remember(accepted, chosen)
	}
	return chosen
}

func remember(accepted string, chosen Language) {
	if len(accepted) > maxRememberedLength {
		return
	}
	remembered.Lock()
	defer remembered.Unlock()
	if len(remembered.byHeader) == maxRemembered {
		clear(remembered.byHeader)
	}
	remembered.byHeader[accepted] = chosen
}
