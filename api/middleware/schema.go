package middleware

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/domain/fault"
)

// checkSchema writes its own message for a violation, since the validator's repeats the value, which may be a password.
func checkSchema(schema *openapi3.Schema, field string, value any) error {
	err := schema.VisitJSON(value)
	if err == nil {
		return nil
	}
	violation, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return fault.InvalidValue.At(cmp.Or(field, "body"), "is not valid")
	}
	for _, step := range violation.JSONPointer() {
		field = subfield(field, step)
	}
	if object, ok := violation.Value.(map[string]any); ok && violation.SchemaField != "type" {
		known := slices.Sorted(maps.Keys(violation.Schema.Properties))
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if violation.SchemaField != "required" && !slices.Contains(known, key) {
				return fault.UnknownField.At(subfield(field, key), "there is no such field; the fields are [%s]", strings.Join(known, ", "))
			}
		}
	}
	return fault.InvalidValue.At(cmp.Or(field, "body"), "%s", explain(violation))
}

func explain(violation *openapi3.SchemaError) string {
	switch violation.SchemaField {
	case "required":
		return "is required"
	case "nullable":
		return "cannot be null: give a value, or leave the field out"
	}
	return violation.Reason
}

// subfield names a part of a field, as in seats[1].name.
func subfield(field, step string) string {
	if field == "" {
		return step
	}
	if _, err := strconv.Atoi(step); err == nil {
		return field + "[" + step + "]"
	}
	return field + "." + step
}
