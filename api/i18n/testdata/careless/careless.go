// Package careless makes each mistake that the check of the source must find. A comment has a part of its complaint.
package careless

import (
	"io"

	"valyum/domain/fault"
)

type status string

func refuse(format string, args ...any) error { return fault.Forbidden.New(format, args...) }

func mistakes(text string, state status, inner fault.Message) []any {
	return []any{
		refuse("nobody translated this"),   // want has no French
		refuse(text),                       // want neither a constant
		fault.Say("%s", "English"),         // want a string constant
		fault.Say("%s", io.EOF),            // want an error
		fault.Say("%s", io.EOF.Error()),    // want already English
		fault.Say("%s", inner.String()),    // want already English
		fault.Say("%s", state),             // want a named string
		fault.Say("%v", []int{1}),          // want a slice
		fault.Say("%s", fault.Term("Nix")), // want has no French
		&fault.Error{Detail: text},         // want built outside
		fault.Message{Format: text},        // want built outside

		fault.Say("%s: %s, %d (%s) %s", inner, text, 1, string(state), fault.Term("Chance")),
		fault.Message{},
		fault.Message{Format: inner.Format},
	}
}
