package middleware

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/domain/fault"
)

// checkSchema writes its own message for a violation, since the validator's is in English and may repeat a password.
func checkSchema(schema *openapi3.Schema, field string, value any) error {
	err := schema.VisitJSON(value)
	if err == nil {
		return nil
	}
	violation, ok := errors.AsType[*openapi3.SchemaError](err)
	if !ok {
		return fault.InvalidValue.At(cmp.Or(field, "body"), "%s is not valid", subjectOf(field))
	}
	for _, step := range violation.JSONPointer() {
		field = subfield(field, step)
	}
	if object, ok := violation.Value.(map[string]any); ok && violation.SchemaField != "type" {
		known := slices.Sorted(maps.Keys(violation.Schema.Properties))
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if violation.SchemaField != "required" && !slices.Contains(known, key) {
				return fault.UnknownField.Refuse(subfield(field, key), unknownField(key, known))
			}
		}
	}
	return fault.InvalidValue.Refuse(cmp.Or(field, "body"), explain(field, violation))
}

func unknownField(name string, known []string) fault.Message {
	if len(known) == 0 {
		return fault.Say("there is no field %q here, nor any other", name)
	}
	return fault.Say("there is no field %q here; the fields are %s", name, fault.List(known))
}

func explain(field string, violation *openapi3.SchemaError) fault.Message {
	schema, subject := violation.Schema, subjectOf(field)
	if message, ok := explainLimit(field, violation.SchemaField, schema); ok {
		return message
	}
	switch keyword := violation.SchemaField; {
	case keyword == "required":
		return required(field)
	case keyword == "nullable":
		return fault.Say("%s cannot be null: give a value, or leave it out", subject)
	case len(schema.Enum) > 0:
		return fault.Say("%s must be one of these: %s", subject, fault.List(schema.Enum))
	case len(schema.OneOf) == 2:
		return fault.Say("%s must be %s or %s", subject, describeType(schema.OneOf[0].Value), describeType(schema.OneOf[1].Value))
	case keyword == "type" || keyword == "format":
		return fault.Say("%s must be %s", subject, describeType(schema))
	}
	return fault.Say("%s is not valid", subject)
}

func required(field string) fault.Message {
	return fault.Say("the request needs a value for %q", lastName(field))
}

func describeType(schema *openapi3.Schema) fault.Message {
	switch {
	case schema.Format == "date":
		return fault.Say("a date such as 2026-12-31")
	case schema.Format == "date-time":
		return fault.Say("a date and time such as 2026-12-31T18:00:00Z")
	case schema.Type.Includes(openapi3.TypeInteger):
		return fault.Say("a whole number")
	case schema.Type.Includes(openapi3.TypeNumber):
		return fault.Say("a number")
	case schema.Type.Includes(openapi3.TypeBoolean):
		return fault.Say("true or false")
	case schema.Type.Includes(openapi3.TypeArray):
		return fault.Say("an array")
	case schema.Type.Includes(openapi3.TypeObject):
		return fault.Say("an object")
	}
	return fault.Say("a string")
}

// subjectOf names a field in a sentence, by its last part: the whole path is in the problem's field.
func subjectOf(field string) fault.Message {
	switch {
	case field == "":
		return fault.Say("the body")
	case strings.HasSuffix(field, "]"):
		return fault.Say("this item of %q", lastName(field))
	}
	return fault.Say("the value of %q", lastName(field))
}

var itemIndex = regexp.MustCompile(`\[\d+\]`)

func lastName(field string) string {
	return itemIndex.ReplaceAllString(field[strings.LastIndex(field, ".")+1:], "")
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
