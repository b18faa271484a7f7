package account

import (
	"context"
	"errors"
	"testing"

	"valyum/domain/fault"
)

func TestHashesWaitForASlot(t *testing.T) {
	h := newHasher()
	if cap(h.slots) > maxHashesAtOnce {
		t.Fatalf("%d hashes may run at once", cap(h.slots))
	}
	for range cap(h.slots) {
		h.slots <- struct{}{}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := h.hashNew(cancelled, "password", "long enough"); !errors.Is(err, fault.Unavailable) {
		t.Errorf("with every slot taken: %v", err)
	}
	<-h.slots
	hash, err := h.hashNew(t.Context(), "password", "long enough")
	if err != nil {
		t.Fatal(err)
	}
	for password, want := range map[string]bool{"long enough": true, "long enougH": false} {
		if got, err := h.matches(t.Context(), password, hash); got != want || err != nil {
			t.Errorf("%q matches: %v, %v", password, got, err)
		}
	}
}
