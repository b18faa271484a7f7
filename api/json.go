package api

import (
	"encoding/json"
	"io"

	"github.com/oapi-codegen/runtime"
	fastjson "github.com/segmentio/encoding/json"
)

// answerCodec writes answers with an encoder that gives the bytes of encoding/json in about half its time.
// Requests, which nobody can trust, are still read by encoding/json.
type answerCodec struct{ runtime.StdJSONCodec }

func (answerCodec) MarshalWrite(w io.Writer, v any) error  { return fastjson.NewEncoder(w).Encode(v) }
func (answerCodec) UnmarshalRead(r io.Reader, v any) error { return json.NewDecoder(r).Decode(v) }

// The generated code has one codec for the whole process, which must be set before any request.
func init() { runtime.SetJSONCodec(answerCodec{}) }
