package api

import (
	"maps"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/domain/fault"
)

func contractOf(t *testing.T) *openapi3.T {
	contract, err := parsedContract()
	if err != nil {
		t.Fatal(err)
	}
	return contract
}

// walk visits a schema and those within it. It leaves out the variants of a union, whose enumerations are their tags.
func walk(path string, ref *openapi3.SchemaRef, visit func(path string, schema *openapi3.Schema)) {
	if ref == nil {
		return
	}
	visit(path, ref.Value)
	for name, property := range ref.Value.Properties {
		walk(path+"."+name, property, visit)
	}
	for _, part := range append(openapi3.SchemaRefs{ref.Value.Items}, ref.Value.AllOf...) {
		walk(path, part, visit)
	}
}

func operationsOf(t *testing.T) (all []*openapi3.Operation) {
	for _, item := range contractOf(t).Paths.Map() {
		all = slices.AppendSeq(all, maps.Values(item.Operations()))
	}
	return all
}

func TestTheContractListsEveryCode(t *testing.T) {
	var listed, defined []string
	for _, code := range contractOf(t).Components.Schemas["ProblemCode"].Value.Enum {
		listed = append(listed, code.(string))
	}
	for _, code := range fault.Codes() {
		defined = append(defined, code.Name)
	}
	if !slices.Equal(slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(defined))) {
		t.Errorf("the contract has %v\nand package fault %v", listed, defined)
	}
}

func TestOgenTakesNewValuesInEveryEnumerationOfAnAnswer(t *testing.T) {
	fixed := contractOf(t).Components.Schemas["EventType"].Value
	for _, operation := range operationsOf(t) {
		for _, response := range operation.Responses.Map() {
			for _, media := range response.Value.Content {
				walk(operation.OperationID, media.Schema, func(path string, schema *openapi3.Schema) {
					if schema.Enum != nil && schema != fixed && schema.Extensions["x-ogen-type"] != "string" {
						t.Errorf("%s needs x-ogen-type: string", path)
					}
				})
			}
		}
	}
}

func TestOapiCodegenSendsNoNullThatWasNotAskedFor(t *testing.T) {
	for _, operation := range operationsOf(t) {
		if operation.RequestBody == nil {
			continue
		}
		for _, media := range operation.RequestBody.Value.Content {
			walk(operation.OperationID, media.Schema, func(path string, schema *openapi3.Schema) {
				for name, field := range schema.Properties {
					if field.Value.Type.Includes("null") && field.Value.Extensions["x-omitempty"] != true {
						t.Errorf("%s.%s needs x-omitempty: true", path, name)
					}
				}
			})
		}
	}
}

func TestOrvalRepeatsEveryListParameter(t *testing.T) {
	for _, operation := range operationsOf(t) {
		for _, ref := range operation.Parameters {
			if p := ref.Value; p.Schema.Value.Type.Is(openapi3.TypeArray) && (p.Explode == nil || !*p.Explode) {
				t.Errorf("%s of %s needs explode: true", p.Name, operation.OperationID)
			}
		}
	}
}
