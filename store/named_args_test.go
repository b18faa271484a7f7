package store

import (
	"slices"
	"strings"
	"testing"
)

func TestNamedArgsKeepTheirPlacesOnceAStatementIsParsed(t *testing.T) {
	t.Parallel()
	const sql = `select @second, @first, @second, '@text'`
	for _, args := range []namedArgs{{"first": 1, "second": 2}, {"first": nil, "second": 4}} {
		numbered, values, err := args.RewriteQuery(t.Context(), nil, sql, nil)
		if err != nil || numbered != `select $1, $2, $1, '@text'` || !slices.Equal(values, []any{args["second"], args["first"]}) {
			t.Errorf("%v became %q with %v: %v", args, numbered, values, err)
		}
	}
	_, _, err := namedArgs{"second": 2}.RewriteQuery(t.Context(), nil, sql, nil)
	if err == nil || !strings.Contains(err.Error(), "@first") {
		t.Errorf("without an argument: %v", err)
	}
	_, _, err = namedArgs{"first": 1, "second": 2, "third": 3}.RewriteQuery(t.Context(), nil, sql, nil)
	if err == nil || !strings.Contains(err.Error(), "too many") {
		t.Errorf("with an argument too many: %v", err)
	}
}
