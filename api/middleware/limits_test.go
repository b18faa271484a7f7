package middleware

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/api/oapi"
)

var limitKeywords = []string{
	"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf",
	"minLength", "maxLength", "pattern", "minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties",
}

func TestEveryLimitHasItsSentence(t *testing.T) {
	unused := maps.Clone(limitSentences)
	walkRequests(t, func(operation, field string, schema *openapi3.Schema) {
		keywords := convert[map[string]any](t, schema)
		for _, keyword := range limitKeywords {
			if keywords[keyword] == nil {
				continue
			}
			message, ok := explainLimit(field, keyword, schema)
			if !ok {
				t.Errorf("%s: the %s of %s has no sentence in limitSentences", operation, keyword, field)
				continue
			}
			maps.DeleteFunc(unused, func(l limit, _ sentence) bool { return l.field == strings.ReplaceAll(field, "[0]", "[]") })
			if bound, isNumber := keywords[keyword].(float64); isNumber {
				moved := convert[*openapi3.Schema](t, map[string]any{keyword: bound + 1})
				unmoved := convert[*openapi3.Schema](t, map[string]any{keyword: bound})
				after, _ := explainLimit(field, keyword, moved)
				before, _ := explainLimit(field, keyword, unmoved)
				if after.String() == before.String() {
					t.Errorf("%s: %q does not give the %s of %s", operation, message, keyword, field)
				}
			}
		}
	})
	for l := range unused {
		t.Errorf("the contract has no limit on %s", l.field)
	}
}

// walkRequests visits the schema of every parameter, and of every part of every body.
func walkRequests(t *testing.T, visit func(operation, field string, schema *openapi3.Schema)) {
	t.Helper()
	contract, err := oapi.GetSpec()
	if err != nil {
		t.Fatal(err)
	}
	var walk func(operation, field string, ref *openapi3.SchemaRef)
	walk = func(operation, field string, ref *openapi3.SchemaRef) {
		if ref == nil {
			return
		}
		schema := ref.Value
		visit(operation, field, schema)
		for name, property := range schema.Properties {
			walk(operation, subfield(field, name), property)
		}
		for _, part := range slices.Concat(schema.AllOf, schema.AnyOf, schema.OneOf) {
			walk(operation, field, part)
		}
		walk(operation, subfield(field, "0"), schema.Items)
		walk(operation, subfield(field, "*"), schema.AdditionalProperties.Schema)
	}
	for _, item := range contract.Paths.Map() {
		for _, operation := range item.Operations() {
			for _, parameter := range operation.Parameters {
				walk(operation.OperationID, parameter.Value.Name, parameter.Value.Schema)
			}
			if operation.RequestBody != nil {
				for _, media := range operation.RequestBody.Value.Content {
					walk(operation.OperationID, "", media.Schema)
				}
			}
		}
	}
}

func convert[T any](t *testing.T, from any) (to T) {
	t.Helper()
	text, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(text, &to)
	}
	if err != nil {
		t.Fatal(err)
	}
	return to
}
