package middleware

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/oapi-codegen/runtime"

	"valyum/domain/fault"
)

// validatedBinder fills a handler's request from the value that was validated, so the body is decoded only once.
type validatedBinder struct{}

func (validatedBinder) Bind(target any, c echo.Context) error {
	value := infoOf(c).json
	if err := runtime.BindJSONValue(value, target); err == nil {
		return nil
	}
	return bindViaJSON(value, target)
}

// bindViaJSON takes the rare bodies that BindJSONValue refuses. That function fails on whole numbers
// of a million or more, and its errors do not name the field at fault.
func bindViaJSON(value, target any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	err = json.Unmarshal(text, target)
	if overflow, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.InvalidValue.At(overflow.Field, "%s is out of range", subjectOf(overflow.Field))
	}
	if bad, ok := errors.AsType[*time.ParseError](err); ok {
		return fault.InvalidValue.At("body", "there is no such time as %s", bad.Value)
	}
	if err != nil {
		return fault.InvalidValue.At("body", "the body does not fit this operation")
	}
	return nil
}
