package api

import (
	"encoding/base64"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

func FuzzCursor(f *testing.F) {
	type position struct {
		Name  string
		ID    uuid.UUID
		At    time.Time
		Value int32
	}
	for _, seed := range []string{`{"l":"list","a":{"Name":"é","Value":3,"At":"2026-12-25T00:00:00Z"}}`, `{"l":"list","a":2}`, `{"l":"other","a":{}}`, `null`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, inside string) {
		text := base64.RawURLEncoding.EncodeToString([]byte(inside))
		p, err := newPager[position]("list", nil, &text)
		if err != nil && !errors.Is(err, fault.InvalidCursor) || strings.Contains(p.position.Name, "\x00") {
			t.Fatalf("%+v, %v", p, err)
		}
		if items, _, _ := pageOfAll("list", nil, &text, []int{1, 2, 3}); len(items) > 0 && items[len(items)-1] != 3 {
			t.Errorf("the page is %v", items)
		}
	})
}
