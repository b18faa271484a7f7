package fault

import (
	"fmt"
	"strings"
)

// Message is a sentence for a person, kept apart from its arguments so that it can be translated.
// Format is written as Go's errors are, without a capital or a full stop: the API adds those.
// An argument that is itself a Message or a Term is translated too, and any other is shown as it is.
type Message struct {
	Format string
	Args   []any
}

// Term is a name from the rules, such as a box's label, as an argument of a Message.
type Term string

// Say returns a message.
func Say(format string, args ...any) Message {
	if false {
		_ = fmt.Sprintf(format, args...) // makes go vet check the callers' formats
	}
	return Message{Format: format, Args: args}
}

// List joins numbers or names with commas, as an argument of a Message. They are not translated.
func List[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}

// String is the message in English.
func (m Message) String() string { return fmt.Sprintf(m.Format, m.Args...) }
