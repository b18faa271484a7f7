// Package i18n translates what the server says to people: the rulesets, the printed sheets, refusals and notes on files.
package i18n

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"valyum/domain/fault"
)

// Language is a supported language. Its phrases are looked up by their English text.
type Language struct {
	Tag     string
	phrases map[string]string
}

var (
	french    = merged(frenchRules, frenchRefusals, frenchAccounts, frenchGames, frenchLeagues, frenchSeasons, frenchImports, frenchNotices, frenchChat)
	languages = []Language{{Tag: "en"}, {Tag: "fr", phrases: french}}
)

func merged(parts ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

// Translate translates a phrase.
func (l Language) Translate(english string) string { return cmp.Or(l.phrases[english], english) }

// Sentence translates a message, and gives it a capital and a full stop.
func (l Language) Sentence(m fault.Message) string {
	text := l.Text(m)
	if l.beginsWithOwnWords(m) {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(".?…", last) {
		text += "."
	}
	return text
}

// Text translates a message that has its own capitals and punctuation.
func (l Language) Text(m fault.Message) string {
	args := make([]any, len(m.Args))
	for i, arg := range m.Args {
		switch arg := arg.(type) {
		case fault.Message:
			args[i] = l.Text(arg)
		case fault.Term:
			args[i] = l.Translate(string(arg))
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(l.Translate(m.Format), args...)
}

// beginsWithOwnWords is false if a message begins with someone's text, such as a name, whose case must stay.
func (l Language) beginsWithOwnWords(m fault.Message) bool {
	format, first := l.Translate(m.Format), 1
	_, _ = fmt.Sscanf(format, "%%[%d]", &first) // a translation may begin with a later argument
	if !strings.HasPrefix(format, "%") || first > len(m.Args) {
		return true
	}
	inner, nested := m.Args[first-1].(fault.Message)
	return nested && l.beginsWithOwnWords(inner)
}
