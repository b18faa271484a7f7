package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"

	"valyum/domain/fault"
)

// Scheme numbers the way in which faces follow from a secret.
const Scheme = 1

// unbiasedBytes is the largest multiple of six that fits a byte; higher bytes would favour low faces.
const unbiasedBytes = 252

// Secret decides every die of one game. Only Hex and Bytes give it away: printing or encoding it does not.
type Secret struct{ key [32]byte }

// NewSecret draws a secret at random.
func NewSecret() Secret {
	var s Secret
	rand.Read(s.key[:])
	return s
}

// SecretOf wraps the 32 bytes of a secret.
func SecretOf(key [32]byte) Secret { return Secret{key} }

// ParseSecret reads a secret written in hexadecimal.
func ParseSecret(text string) (Secret, error) {
	key, err := hex.DecodeString(text)
	if err != nil || len(key) != len(Secret{}.key) {
		return Secret{}, fault.InvalidValue.At("secret", "a secret is 64 hexadecimal digits")
	}
	return Secret{[32]byte(key)}, nil
}

// Bytes reveals the secret.
func (s Secret) Bytes() []byte { return s.key[:] }

// Hex reveals the secret in hexadecimal.
func (s Secret) Hex() string { return hex.EncodeToString(s.key[:]) }

// Format keeps the secret out of logs and error messages.
func (Secret) Format(f fmt.State, _ rune) { _, _ = fmt.Fprint(f, "[secret]") }

// Commitment is the secret's SHA-256 in hexadecimal.
func (s Secret) Commitment() string {
	sum := sha256.Sum256(s.key[:])
	return hex.EncodeToString(sum[:])
}

// Successor is the secret of the next game in a series whose creator chose the first one.
func (s Secret) Successor() Secret { return Secret{[32]byte(s.sign("next game"))} }

// Throw names one throw of a game.
type Throw struct {
	Lane       string
	ClientSeed string
	Turn       int
	Number     int
}

// SeatThrow names a throw in a seat's turn.
func SeatThrow(seat int, clientSeed string, turn, number int) Throw {
	return Throw{Lane: strconv.Itoa(seat), ClientSeed: clientSeed, Turn: turn, Number: number}
}

// SharedThrow names a throw that is the same for everyone in a challenge.
func SharedThrow(turn, number int) Throw { return Throw{Lane: "shared", Turn: turn, Number: number} }

// OpeningThrow names a seat's throw for the start.
func OpeningThrow(round, seat int) Throw {
	return Throw{Lane: "opening", Turn: round, Number: seat}
}

// Faces returns the first n faces of a throw.
func (s Secret) Faces(t Throw, n int) []int {
	faces := make([]int, 0, n)
	for block := 0; len(faces) < n; block++ {
		for _, b := range s.sign(fmt.Sprintf("%s:%s:%d:%d:%d", t.Lane, t.ClientSeed, t.Turn, t.Number, block)) {
			if b < unbiasedBytes && len(faces) < n {
				faces = append(faces, int(b%Faces)+1)
			}
		}
	}
	return faces
}

func (s Secret) sign(message string) []byte {
	mac := hmac.New(sha256.New, s.key[:])
	mac.Write([]byte(message))
	return mac.Sum(nil)
}

var clientSeedForm = regexp.MustCompile(`^[A-Za-z0-9_-]{0,64}$`)

// CheckClientSeed refuses a seed that could be confused with the rest of a throw's name.
func CheckClientSeed(seed string) error {
	if !clientSeedForm.MatchString(seed) {
		return fault.InvalidValue.At("client_seed", "a seed has up to 64 characters among A-Z, a-z, 0-9, _ and -")
	}
	return nil
}
