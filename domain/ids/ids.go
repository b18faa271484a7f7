// Package ids makes the ids of things, and the codes that people pass to each other.
package ids

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"strings"
	"time"

	"github.com/google/uuid"
)

// New returns an id that sorts by time of creation, which keeps indexes compact and lists in order.
func New() uuid.UUID { return uuid.Must(uuid.NewV7()) }

// Time is when New made an id.
func Time(id uuid.UUID) time.Time { return time.Unix(id.Time().UnixTime()) }

// First is the lowest id that New can make at a time.
func First(at time.Time) (id uuid.UUID) {
	binary.BigEndian.PutUint64(id[:], uint64(at.UnixMilli())<<16)
	return id
}

// codeAlphabet is Crockford's base 32, which leaves out the letters that are mistaken for digits.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 10
)

// NewCode returns 50 random bits in a form that is easy to read out and type.
func NewCode() string {
	code := make([]byte, codeLength)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

var codeTypos = strings.NewReplacer(" ", "", "-", "", "O", "0", "I", "1", "L", "1")

// NormaliseCode forgives case, spaces, hyphens and look-alike letters in a typed code.
func NormaliseCode(typed string) string {
	return codeTypos.Replace(strings.ToUpper(strings.TrimSpace(typed)))
}

// CodeMatches reports, in constant time, whether a typed code is the real one. Nothing matches an empty code.
func CodeMatches(typed, code string) bool {
	return code != "" && subtle.ConstantTimeCompare([]byte(NormaliseCode(typed)), []byte(code)) == 1
}

// Parse reads an id given by a user. Ids are opaque, so a malformed one gives an id that matches nothing.
func Parse(text string) uuid.UUID {
	id, err := uuid.Parse(text)
	if err != nil || id == uuid.Nil {
		return uuid.Max
	}
	return id
}
