// Package names tidies and checks what people call themselves.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"valyum/domain/fault"
)

// MaxLength is how many characters a name may have.
const MaxLength = 64

const (
	minUsername = 3
	maxUsername = 32
)

// Display tidies a name in any script: composed accents, and single spaces between words.
func Display(field, name string) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(name), " "))
	for _, r := range name {
		// Direction overrides would reorder the text that a client shows around the name.
		overrides := unicode.Is(unicode.Bidi_Control, r) && r > '\u200f'
		if unicode.IsControl(r) || overrides || r == utf8.RuneError {
			return "", fault.InvalidValue.At(field, "a name cannot hold the character %U", r)
		}
	}
	if !strings.ContainsFunc(name, visible) {
		return "", fault.InvalidValue.At(field, "a name needs at least one visible character")
	}
	if n := utf8.RuneCountInString(name); n > MaxLength {
		return "", fault.InvalidValue.At(field, "a name has at most %d characters, not %d", MaxLength, n)
	}
	return name, nil
}

func visible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.M, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

// Username tidies a new username as RFC 8265 does, keeping its case.
func Username(username string) (string, error) {
	username, err := precis.UsernameCasePreserved.String(strings.TrimSpace(username))
	if err != nil || strings.ContainsFunc(username, forbiddenInUsername) {
		return "", fault.InvalidValue.At("username", "a username holds only letters, digits, dots, hyphens and underscores")
	}
	if n := utf8.RuneCountInString(username); n < minUsername || n > maxUsername {
		return "", fault.InvalidValue.At("username", "a username has %d to %d characters, not %d", minUsername, maxUsername, n)
	}
	return username, nil
}

func forbiddenInUsername(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune("_-.", r)
}

// Key is the same for all spellings of a username that differ only in case, width or Unicode form.
func Key(username string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(strings.TrimSpace(username))))
}

// Plain is a name without its case, its accents and its extra spaces, for finding it however it is typed.
func Plain(name string) string {
	unaccented := strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' { // the marks of other scripts are letters in their own right
			return -1
		}
		return r
	}, norm.NFD.String(Key(name)))
	return strings.Join(strings.Fields(norm.NFC.String(unaccented)), " ")
}

// SearchTerms lists the texts by whose beginning a player is found: the username, and the name from each of its words.
func SearchTerms(username, name string) []string {
	terms := []string{Plain(username)}
	for words := strings.Fields(Plain(name)); len(words) > 0; words = words[1:] {
		term := []rune(strings.Join(words, " "))
		terms = append(terms, string(term[:min(len(term), MaxLength)]))
	}
	return terms
}
