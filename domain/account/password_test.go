package account

import (
	"context"
	"errors"
	"slices"
	"testing"

	"valyum/domain/fault"
)

func TestHashesWaitForASlot(t *testing.T) {
	h := newHasher(nil)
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

func TestAfterHashRunsBeforeTheSlotIsGivenUp(t *testing.T) {
	var h *hasher
	var slotsTaken []int
	h = newHasher(func() { slotsTaken = append(slotsTaken, len(h.slots)) })
	if _, err := h.hashNew(t.Context(), "password", "five dice and a pen"); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(slotsTaken, []int{1}) {
		t.Errorf("slots taken at each call: got %v, want [1]", slotsTaken)
	}
}
