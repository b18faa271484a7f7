// Package names tidies and checks what people call themselves.
package names

import (
	"cmp"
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
		if Disruptive(r) {
			return "", fault.InvalidValue.At(field, "a name cannot hold the character %U", r)
		}
	}
	if !strings.ContainsFunc(name, Visible) {
		return "", fault.InvalidValue.At(field, "a name needs at least one visible character")
	}
	if n := utf8.RuneCountInString(name); n > MaxLength {
		return "", fault.InvalidValue.At(field, "a name has at most %d characters, not %d", MaxLength, n)
	}
	return name, nil
}

// Disruptive reports whether a character is a control, a sign of a broken encoding, or an override that would reorder the text around it.
func Disruptive(r rune) bool {
	return unicode.IsControl(r) || r == utf8.RuneError || unicode.Is(unicode.Bidi_Control, r) && r > '\u200f'
}

// Visible reports whether a character leaves a mark by itself.
func Visible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.M, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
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

// wordJoiners stand between the words of names such as Marie-Ève, d’Arcy and zoe_c. Migration 0016 has the same list.
const wordJoiners = "-‐–_.'’"

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae")

// SearchText is a name, or what was typed to find one, as a search compares it. One that has no word stays as it is.
func SearchText(text string) string {
	plain := ligatures.Replace(Plain(text))
	words := strings.FieldsFunc(plain, func(r rune) bool { return r == ' ' || strings.ContainsRune(wordJoiners, r) })
	return cmp.Or(strings.Join(words, " "), plain)
}

// SearchTerms lists the texts by whose beginning a player is found: the username and the name, from each of their words.
func SearchTerms(username, name string) (terms []string) {
	for _, text := range [][]rune{[]rune(SearchText(username)), []rune(SearchText(name))} {
		for i := range text {
			if i == 0 || text[i-1] == ' ' {
				terms = append(terms, string(text[i:min(len(text), i+MaxLength)]))
			}
		}
	}
	return terms
}
