package chat

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"valyum/domain/fault"
	"valyum/domain/names"
)

const maxLength = 280

// Message is one player's text, or one of the phrases.
type Message struct {
	ID     uuid.UUID
	Number int // in its chat, from 1
	GameID uuid.UUID
	Player uuid.UUID
	Name   string // the player's, as it is now
	Text   string
	Phrase Phrase
	At     time.Time
}

// Phrase is a one-tap message, which each reader gets in their own language.
type Phrase string

// PhraseText is a phrase and its words.
type PhraseText struct {
	Phrase Phrase
	Words  fault.Message
}

// Phrases lists them in the order in which to offer them.
var Phrases = []PhraseText{
	{"good_luck", fault.Say("Good luck!")},
	{"nice_throw", fault.Say("Nice throw!")},
	{"bad_luck", fault.Say("Bad luck!")},
	{"well_played", fault.Say("Well played!")},
	{"thanks", fault.Say("Thanks!")},
	{"back_soon", fault.Say("Back soon.")},
}

// Words is what a message says.
func (m *Message) Words() fault.Message {
	if i := slices.IndexFunc(Phrases, func(p PhraseText) bool { return p.Phrase == m.Phrase }); i >= 0 {
		return Phrases[i].Words
	}
	return fault.Say("%s", m.Text)
}

// tidy keeps a text as it was typed, but for its ends and the form of its accents and line breaks.
func tidy(typed string) (string, error) {
	text := norm.NFC.String(strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n")))
	for _, r := range text {
		if r != '\n' && r != '\t' && names.Disruptive(r) {
			return "", fault.InvalidValue.At("text", "a message cannot hold the character %U", r)
		}
	}
	if !strings.ContainsFunc(text, names.Visible) {
		return "", fault.InvalidValue.At("text", "type a message first")
	}
	if n := utf8.RuneCountInString(text); n > maxLength {
		return "", fault.InvalidValue.At("text", "a message has at most %d characters, not %d", maxLength, n)
	}
	return text, nil
}
