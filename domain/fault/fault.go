// Package fault names every way in which the service refuses a request.
package fault

import (
	"slices"
	"time"
)

// Kind groups the codes that a caller handles alike.
type Kind int

// The kinds of refusal.
const (
	Unreadable      Kind = iota // 400 over HTTP
	Unauthenticated             // 401
	Denied                      // 403
	Missing                     // 404
	Unsupported                 // 405
	Conflict                    // 409
	Oversized                   // 413
	Invalid                     // 422
	Throttled                   // 429
	Broken                      // 500
	Away                        // 503
)

// Code is the stable name of a refusal. It is an error so that errors.Is can match it.
type Code struct {
	Name string
	Kind Kind
}

var codes []Code

func define(name string, kind Kind) Code {
	code := Code{Name: name, Kind: kind}
	codes = append(codes, code)
	return code
}

// Codes lists every code.
func Codes() []Code { return slices.Clone(codes) }

func (c Code) Error() string { return c.Name }

// New returns a refusal whose detail a person can act on.
func (c Code) New(format string, args ...any) error {
	return c.At("", format, args...)
}

// At returns a refusal that blames one field of the request.
func (c Code) At(field, format string, args ...any) error {
	return c.Refuse(field, Say(format, args...))
}

// Refuse is At for a message that has been made already. The field may be empty.
func (c Code) Refuse(field string, message Message) *Error {
	return &Error{Code: c, Field: field, Detail: message.String(), Message: message}
}

// Error is one refusal. Its detail is safe to show to the caller.
type Error struct {
	Code    Code
	Field   string
	Detail  string // Message, in English
	Message Message
	Rows    []RowNote     // of a refused file
	Wait    time.Duration // before another try, if that is known
}

// RowNote says something about one row of a file, counted from 1.
type RowNote struct {
	Row     int
	Message string
}

// RefuseRows refuses a file for every one of its problems, of which there is at least one.
//
// Deprecated: its rows cannot be translated, so the server no longer uses it.
func RefuseRows(problems []RowNote) error {
	first := problems[0]
	refusal := FileRefused.Refuse("", Say("nothing was changed; problems: %d, the first in row %d: %s", len(problems), first.Row, first.Message))
	refusal.Rows = problems
	return refusal
}

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Detail
	}
	return e.Field + ": " + e.Detail
}

func (e *Error) Unwrap() error { return e.Code }
