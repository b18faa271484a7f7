package api

import (
	"time"

	"github.com/google/uuid"

	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
)

// memberIDs returns nil for a list that was left out, which is not the same as an empty one.
func memberIDs(list *[]string) []uuid.UUID {
	if list == nil {
		return nil
	}
	return view.Map(*list, ids.Parse)
}

// optionalID returns uuid.Nil for a parameter that is absent or empty.
func optionalID(text *string) uuid.UUID {
	if optional.Value(text) == "" {
		return uuid.Nil
	}
	return ids.Parse(*text)
}

// idIfGiven is for a field in which an empty id differs from none.
func idIfGiven(text *string) *uuid.UUID {
	if text == nil {
		return nil
	}
	return new(ids.Parse(*text))
}

func seconds(n *int) time.Duration { return time.Duration(optional.Value(n)) * time.Second }
