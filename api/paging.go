package api

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"iter"
	"slices"

	"valyum/api/optional"
	"valyum/domain/fault"
)

const defaultLimit = 25

// pager reads and writes the cursors of one list. P is a position in that list.
type pager[P any] struct {
	list      string
	limit     int
	position  P // zero on the first page
	hasCursor bool
}

type cursor[P any] struct {
	List string `json:"l"`
	At   *P     `json:"a"`
}

// newPager refuses a cursor that another list gave out.
func newPager[P any](list string, limit *int, text *string) (pager[P], error) {
	p := pager[P]{list: list, limit: defaultLimit}
	if limit != nil {
		p.limit = *limit
	}
	if optional.Value(text) == "" {
		return p, nil
	}
	var c cursor[P]
	raw, err := base64.RawURLEncoding.DecodeString(*text)
	if err != nil || json.Unmarshal(raw, &c) != nil || c.List != list || c.At == nil || bytes.Contains(raw, []byte(`\u0000`)) {
		return p, fault.InvalidCursor.At("cursor", "this cursor is not one of this list: start again without one")
	}
	p.position, p.hasCursor = *c.At, true
	return p, nil
}

// cursor returns the text of a position, or nil for none.
func (p pager[P]) cursor(at *P) *string {
	if at == nil {
		return nil
	}
	raw, _ := json.Marshal(cursor[P]{List: p.list, At: at}) // positions are plain data
	return new(base64.RawURLEncoding.EncodeToString(raw))
}

// fetchLimit is how many items to ask for. The one extra tells whether another page follows.
func (p pager[P]) fetchLimit() int { return p.limit + 1 }

// page trims the fetched items to one page, converts each to its view, and returns the cursor of the next page.
func page[Item, View, P any](p pager[P], items []Item, position func(*Item) P, show func(*Item) View) ([]View, *string) {
	var next *string
	if len(items) > p.limit {
		items = items[:p.limit]
		next = p.cursor(new(position(&items[p.limit-1])))
	}
	views := make([]View, len(items))
	for i := range items {
		views[i] = show(&items[i])
	}
	return views, next
}

// pageOfAll pages through a list that is already in memory.
func pageOfAll[Item any](list string, limit *int, text *string, all []Item) (items []Item, next *string, err error) {
	return pageOfSeq(list, limit, text, slices.Values(all))
}

// pageOfSeq pages through a sequence by counting its items.
func pageOfSeq[Item any](list string, limit *int, text *string, all iter.Seq[Item]) (items []Item, next *string, err error) {
	p, err := newPager[uint32](list, limit, text)
	if err != nil {
		return nil, nil, err
	}
	items = []Item{}
	var position uint32
	for item := range all {
		if len(items) == p.limit {
			return items, p.cursor(&position), nil
		}
		if position >= p.position {
			items = append(items, item)
		}
		position++
	}
	return items, nil, nil
}
