package middleware

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"valyum/api/spreadsheet"
	"valyum/domain/fault"
)

const (
	maxBodyBytes = 64 << 10
	maxNesting   = 16
)

var (
	errBodyTooLarge = fault.BodyTooLarge.At("body", "this request is too large: the limit is %d KiB", maxBodyBytes>>10)
	errFileTooLarge = fault.BodyTooLarge.At("body", "this file is too large: the limit is %d MiB", spreadsheet.MaxBytes>>20)
)

var noFields = &openapi3.Schema{
	Type:                 &openapi3.Types{openapi3.TypeObject},
	AdditionalProperties: openapi3.AdditionalProperties{Has: new(false)},
}

func validateBody(c echo.Context, info *RequestInfo, next echo.HandlerFunc) (err error) {
	r := c.Request()
	switch {
	case methodOf(r) == http.MethodGet, info.operation.Extensions["x-body"] == "ignored":
	case takesFile(info.operation):
		info.File, err = readAtMost(r, spreadsheet.MaxBytes, errFileTooLarge)
	default:
		info.json, err = readJSON(r, info.operation)
	}
	if err != nil {
		return err
	}
	return next(c)
}

// readJSON decodes a body and checks it against the contract.
// It ignores the Content-Type, since curl -d calls everything a form.
func readJSON(r *http.Request, operation *openapi3.Operation) (any, error) {
	raw, err := readAtMost(r, maxBodyBytes, errBodyTooLarge)
	if err != nil {
		return nil, err
	}
	value, err := parseJSON(raw)
	if err != nil {
		return nil, err
	}
	if nesting(value) > maxNesting {
		return nil, fault.BodyTooLarge.At("body", "the body may be nested at most %d deep", maxNesting)
	}
	schema := noFields
	if operation.RequestBody != nil {
		schema = operation.RequestBody.Value.Content.Get(echo.MIMEApplicationJSON).Schema.Value
	}
	if err := checkSchema(schema, "", value); err != nil {
		return nil, err
	}
	return value, checkStrings("", value)
}

func takesFile(operation *openapi3.Operation) bool {
	return operation.RequestBody != nil && operation.RequestBody.Value.Content[echo.MIMEOctetStream] != nil
}

func nesting(value any) (depth int) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			depth = max(depth, nesting(item))
		}
	case map[string]any:
		for _, item := range value {
			depth = max(depth, nesting(item))
		}
	default:
		return 0
	}
	return depth + 1
}

func readAtMost(r *http.Request, limit int64, tooLarge error) ([]byte, error) {
	if r.ContentLength <= limit {
		raw, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
		if err != nil {
			return nil, fault.UnreadableRequest.New("the request did not arrive whole: try again")
		}
		if int64(len(raw)) <= limit {
			return raw, nil
		}
	}
	return nil, tooLarge
}

// parseJSON reads an empty body as an empty object, so that the schema names what is missing.
func parseJSON(raw []byte) (value any, err error) {
	raw = bytes.TrimPrefix(raw, []byte("\ufeff"))
	if len(bytes.TrimSpace(raw)) == 0 {
		return map[string]any{}, nil
	}
	if !utf8.Valid(raw) {
		return nil, fault.UnreadableRequest.At("body", "the body is not UTF-8")
	}
	err = json.Unmarshal(raw, &value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fault.UnreadableRequest.At("body", "the body is not JSON: it goes wrong at byte %d", syntax.Offset)
	} else if err != nil {
		return nil, fault.UnreadableRequest.At("body", "the body holds a number that is out of range")
	}
	return value, nil
}

func checkStrings(field string, value any) error {
	switch value := value.(type) {
	case string:
		if !isStorableText(value) {
			return fault.InvalidValue.At(field, "%s cannot hold a NUL character", subjectOf(field))
		}
	case []any:
		for i, item := range value {
			if err := checkStrings(subfield(field, strconv.Itoa(i)), item); err != nil {
				return err
			}
		}
	case map[string]any:
		for key, item := range value {
			if err := checkStrings(subfield(field, key), item); err != nil {
				return err
			}
		}
	}
	return nil
}
