package integration_test

import (
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/cmd/internal/apitest"
)

var badRequests = flag.Int("bad-requests", 12, "how many bad requests each operation gets")

var (
	oddTexts = []any{
		"", " ", "\x00", "me", "null", "-1", "1e9", "../..", "%", "'; --", "\u202e", "e\u0301", "🎲",
		strings.Repeat("é", 300), "line\nbreak",
		"00000000-0000-0000-0000-000000000000", "ffffffff-ffff-ffff-ffff-ffffffffffff",
		"0000-01-01T00:00:00Z", "9999-12-31T23:59:59-23:59", "2026-02-30T00:00:00Z", "0000-01-01", "9999-12-31", "2026-W54",
	}
	oddNumbers = []any{-1, 0, 1, 2, 8, 255, 256, math.MaxInt16 + 1, math.MaxInt32, math.MaxInt32 + 1, math.MaxInt64, math.MinInt64, 0.5, 1e300}
	oddShapes  = []any{nil, true, []any{}, []any{nil}, JSON{}, JSON{"": JSON{}}}
	oddBodies  = []any{"{", "[]", "null", "\xff\xfe", "PK\x03\x04", `{"a": 1e999}`, strings.Repeat("[", 20_000), "round,table,player,score\n99999999999,,\x00,-1"}
)

// mutator makes values that are mostly of the type that a schema asks for, since those get furthest.
type mutator struct{ *rand.Rand }

func (s mutator) pick(values []any) any { return values[s.IntN(len(values))] }

func (s mutator) value(schema *openapi3.Schema) any {
	switch {
	case s.IntN(8) == 0:
		return s.pick(slices.Concat(oddShapes, oddNumbers, oddTexts))
	case len(schema.Enum) > 0:
		return s.pick(schema.Enum)
	case schema.Type.Includes("boolean"):
		return s.IntN(2) == 0
	case schema.Min != nil && schema.Max != nil && s.IntN(2) == 0:
		return s.pick([]any{int(*schema.Min), int(*schema.Max)})
	case schema.Type.Includes("integer") || schema.Type.Includes("number"):
		return s.pick(oddNumbers)
	case schema.Items != nil:
		items := make([]any, s.pick([]any{0, 1, 2, 5, 9}).(int))
		for i := range items {
			items[i] = s.value(schema.Items.Value)
		}
		return items
	case schema.Type.Includes("object"):
		object := JSON{}
		for _, name := range schema.Required {
			object[name] = s.value(schema.Properties[name].Value)
		}
		return s.changeField(schema, object)
	}
	return s.pick(oddTexts)
}

func (s mutator) changeField(schema *openapi3.Schema, object JSON) JSON {
	if names := slices.Sorted(maps.Keys(schema.Properties)); len(names) > 0 {
		name := names[s.IntN(len(names))]
		object[name] = s.value(schema.Properties[name].Value)
	} else {
		object["chance"] = s.pick(oddNumbers)
	}
	return object
}

// mutate changes one part of a valid request.
func (s mutator) mutate(r request) request {
	parameters := slices.Concat(apitest.Contract().Paths.Value(r.template).Parameters, r.Parameters)
	if r.RequestBody != nil && s.IntN(4) > 0 || len(parameters) == 0 {
		r.body = s.body(r)
		return r
	}
	parameter := parameters[s.IntN(len(parameters))].Value
	text := fmt.Sprint(s.value(parameter.Schema.Value))
	switch parameter.In {
	case openapi3.ParameterInPath:
		r.arguments[slices.Index(pathParameter.FindAllString(r.template, -1), "{"+parameter.Name+"}")] = url.PathEscape(text)
	case openapi3.ParameterInHeader:
		r.headers = []string{parameter.Name, strings.NewReplacer("\x00", "", "\n", "").Replace(text)}
	default:
		if parameter.Name == "cursor" {
			text = base64.RawURLEncoding.EncodeToString([]byte(text))
		}
		query, _ := url.ParseQuery(r.query)
		query.Set(parameter.Name, text)
		r.query = query.Encode()
	}
	return r
}

func (s mutator) body(r request) string {
	if r.RequestBody == nil || r.RequestBody.Value.Content["application/json"] == nil || s.IntN(12) == 0 {
		return s.pick(oddBodies).(string)
	}
	object := JSON{}
	_ = json.Unmarshal([]byte(r.body), &object) // an empty body stays an empty object
	text, _ := json.Marshal(s.changeField(r.RequestBody.Value.Content["application/json"].Schema.Value, object))
	return string(text)
}

func TestBadRequestsNeverGiveA5xx(t *testing.T) {
	s := newScenario(t)
	mutator := mutator{rand.New(rand.NewPCG(8, 1))}
	statuses := map[int]int{}
	for _, op := range operations() {
		role := "player"
		if allowed := op.allowedRoles(); !slices.Contains(allowed, role) {
			role = allowed[0]
		}
		s.reset()
		for range *badRequests {
			r := mutator.mutate(s.validRequest(op))
			answer := s.send(role, r)
			statuses[answer.Status]++
			if answer.Status >= http.StatusInternalServerError {
				t.Errorf("%s with the body %.300q and the headers %q", answer, r.body, r.headers)
			}
		}
	}
	// Some requests must get past validation, or the domain is not tested.
	if statuses[http.StatusOK] == 0 || statuses[http.StatusNotFound] == 0 || statuses[http.StatusUnprocessableEntity] == 0 {
		t.Errorf("the answers were %v", statuses)
	}
}
