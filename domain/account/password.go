package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"valyum/domain/fault"
)

const (
	minPassword = 8
	maxPassword = 256

	maxHashesAtOnce = 2
	maxHashWait     = 5 * time.Second
	saltBytes       = 16
	keyBytes        = 32

	costFormat = "m=%d,t=%d,p=%d"
)

// cost is stored in each hash, so that it can rise without locking anyone out.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

var currentCost = cost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}

// hasher runs Argon2id a few at a time, since each run takes 19 MiB and a core.
type hasher struct {
	slots chan struct{}
	after func()
}

func newHasher(after func()) *hasher {
	return &hasher{slots: make(chan struct{}, min(runtime.GOMAXPROCS(0), maxHashesAtOnce)), after: after}
}

// hashNew checks a new password, and returns its hash in the PHC string format.
func (h *hasher) hashNew(ctx context.Context, field, password string) (string, error) {
	if n := utf8.RuneCountInString(norm.NFC.String(password)); n < minPassword || n > maxPassword {
		return "", fault.InvalidValue.At(field, "a password has %d to %d characters", minPassword, maxPassword)
	}
	salt := make([]byte, saltBytes)
	rand.Read(salt)
	key, err := h.derive(ctx, password, salt, currentCost)
	if err != nil {
		return "", err
	}
	encode, c := base64.RawStdEncoding.EncodeToString, currentCost
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version,
		c.memoryKiB, c.passes, c.lanes, encode(salt), encode(key)), nil
}

// matches takes as long without a hash as with one, so that timing does not tell who is registered.
func (h *hasher) matches(ctx context.Context, password, hash string) (bool, error) {
	if hash == "" {
		_, err := h.derive(ctx, password, make([]byte, saltBytes), currentCost)
		return false, err
	}
	c, salt, want, err := parseHash(hash)
	if err != nil {
		return false, fmt.Errorf("reading a stored password hash: %w", err)
	}
	got, err := h.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare(got, want) == 1, err
}

func parseHash(hash string) (c cost, salt, key []byte, err error) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return c, nil, nil, fmt.Errorf("it has %d parts", len(parts))
	}
	if _, err = fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes); err != nil {
		return c, nil, nil, err
	}
	if salt, err = base64.RawStdEncoding.DecodeString(parts[4]); err != nil {
		return c, nil, nil, err
	}
	key, err = base64.RawStdEncoding.DecodeString(parts[5])
	return c, salt, key, err
}

func (h *hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, maxHashWait)
	defer cancel()
	select {
	case h.slots <- struct{}{}:
		defer func() { <-h.slots }()
	case <-ctx.Done():
		return nil, fault.Unavailable.New("too many people are signing in at once: try again shortly")
	}
	if h.after != nil {
		defer h.after()
	}
	// Unicode is normalised, so that composed and decomposed accents match.
	return argon2.IDKey(norm.NFC.Bytes([]byte(password)), salt, c.passes, c.memoryKiB, c.lanes, keyBytes), nil
}
