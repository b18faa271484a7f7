package store

import (
	"context"
	"fmt"
	"sync"

	"github.com/jackc/pgx/v5"
)

// namedArgs gives values to a statement's @names. It is pgx.StrictNamedArgs, except that a statement is parsed
// only once: parsing the move statement for each group commit took 2% of the server's time.
type namedArgs map[string]any

// numberedStatement has $1, $2 and so on in place of its names.
type numberedStatement struct {
	sql   string
	names []any
}

var numberedStatements sync.Map // by their SQL with names

// RewriteQuery implements pgx.QueryRewriter.
func (a namedArgs) RewriteQuery(ctx context.Context, _ *pgx.Conn, sql string, _ []any) (string, []any, error) {
	statement, err := a.number(ctx, sql)
	if err != nil {
		return "", nil, err
	}
	if len(a) > len(statement.names) {
		return "", nil, fmt.Errorf("too many arguments: the statement takes only %v", statement.names)
	}
	values := make([]any, len(statement.names))
	for i, name := range statement.names {
		var given bool
		if values[i], given = a[name.(string)]; !given {
			return "", nil, fmt.Errorf("the argument @%s is missing", name)
		}
	}
	return statement.sql, values, nil
}

func (a namedArgs) number(ctx context.Context, sql string) (statement numberedStatement, err error) {
	if known, ok := numberedStatements.Load(sql); ok {
		return known.(numberedStatement), nil
	}
	// With each name as its own value, pgx returns the names in the order of their numbers.
	names := pgx.StrictNamedArgs{}
	for name := range a {
		names[name] = name
	}
	if statement.sql, statement.names, err = names.RewriteQuery(ctx, nil, sql, nil); err != nil {
		return statement, err
	}
	numberedStatements.Store(sql, statement)
	return statement, nil
}
