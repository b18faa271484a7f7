package middleware

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"valyum/api/view"
	"valyum/domain/fault"
)

func validateParameters(c echo.Context, info *RequestInfo, next echo.HandlerFunc) error {
	if err := checkParameters(c, info.operation); err != nil {
		return err
	}
	return next(c)
}

func checkParameters(c echo.Context, operation *openapi3.Operation) error {
	query, err := url.ParseQuery(c.Request().URL.RawQuery)
	if err != nil {
		return fault.UnreadableRequest.New("the query string cannot be read: look for a bad percent escape or a semicolon")
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name) == nil {
			return fault.UnknownField.At(name, "this operation has no query parameter %q", name)
		}
	}
	for _, ref := range operation.Parameters {
		var values []string
		switch p := ref.Value; p.In {
		case openapi3.ParameterInQuery:
			values = query[p.Name]
		case openapi3.ParameterInHeader:
			values = c.Request().Header.Values(p.Name)
		default:
			values = []string{pathValue(c, p.Name)}
		}
		if err := checkParameter(ref.Value, values); err != nil {
			return err
		}
	}
	return nil
}

// pathValue undoes the escaping that echo leaves when it routes by the raw path.
func pathValue(c echo.Context, name string) string {
	if value, err := url.PathUnescape(c.Param(name)); err == nil && c.Request().URL.RawPath != "" {
		return value
	}
	return c.Param(name)
}

func checkParameter(p *openapi3.Parameter, values []string) error {
	switch {
	case len(values) == 0 && p.Required:
		return fault.InvalidValue.Refuse(p.Name, required(p.Name))
	case len(values) == 0:
		return nil
	case p.Schema.Value.Type.Is(openapi3.TypeArray) && !slices.ContainsFunc(values, func(v string) bool { return !isStorableText(v) }):
		return checkSchema(p.Schema.Value, p.Name, view.Map(values, func(v string) any { return v }))
	case len(values) > 1:
		return fault.InvalidValue.At(p.Name, "the parameter %q is given more than once", p.Name)
	case p.In == openapi3.ParameterInPath && (values[0] == "" || !isStorableText(values[0])):
		return fault.NotFound.At(p.Name, "what you asked for does not exist")
	case !isStorableText(values[0]):
		return fault.InvalidValue.At(p.Name, "%s must be UTF-8 text without NUL", subjectOf(p.Name))
	}
	return checkSchema(p.Schema.Value, p.Name, parseParameter(p.Schema.Value, values[0]))
}

// parseParameter gives a value its schema's type. What does not parse stays a string, for the schema to refuse.
func parseParameter(schema *openapi3.Schema, text string) any {
	switch {
	case schema.Type.Is(openapi3.TypeInteger):
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return n
		}
	case schema.Type.Is(openapi3.TypeBoolean):
		if b, err := strconv.ParseBool(text); err == nil {
			return b
		}
	}
	return text
}

// isStorableText reports whether PostgreSQL could store the string.
func isStorableText(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }
