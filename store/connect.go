package store

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Defaults for what the database URL does not set.
const (
	defaultConnections    = 16
	defaultConnectTimeout = 5 * time.Second
)

const queueConnections = 4

// withoutPreparedStatements is for poolers, many of which do not keep them.
const withoutPreparedStatements = pgx.QueryExecModeCacheDescribe

// Address says where a database is.
type Address struct {
	URL string
	// DirectURL bypasses the pooler in transaction mode that URL leads to, for LISTEN and for long transactions.
	DirectURL string
}

// Direct returns the settings of a single connection, which bypasses a pooler if it can, and works through one if not.
func (a Address) Direct() (*pgx.ConnConfig, error) {
	_, direct, err := a.parse()
	return direct, err
}

func (a Address) parse() (pool *pgxpool.Config, direct *pgx.ConnConfig, err error) {
	if pool, err = parseURL(a.URL); err != nil {
		return nil, nil, fmt.Errorf("reading the database URL: %w", err)
	}
	unpooled, err := parseURL(cmp.Or(a.DirectURL, a.URL))
	if err != nil {
		return nil, nil, fmt.Errorf("reading the direct database URL: %w", err)
	}
	unpooled.ConnConfig.DefaultQueryExecMode = withoutPreparedStatements
	return pool, unpooled.ConnConfig, nil
}

// forPooler adapts the pool's settings to a pooler in transaction mode, unless the URL has made its own choice.
func (a Address) forPooler(pool *pgxpool.Config) {
	if !strings.Contains(a.URL, "default_query_exec_mode") {
		pool.ConnConfig.DefaultQueryExecMode = withoutPreparedStatements
	}
}

func parseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, defaultConnectTimeout)
	return config, nil
}

// Connect opens a single connection, outside any pool.
func Connect(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("connecting to the database: %w", err)
	}
	return conn, nil
}

// newPool makes no connection yet.
func (s *Store) newPool(ctx context.Context, config *pgxpool.Config) (*pgxpool.Pool, error) {
	config.BeforeConnect = func(context.Context, *pgx.ConnConfig) error {
		if s.IsDown() {
			return errDatabaseDown
		}
		return nil
	}
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		registerTypes(conn.TypeMap())
		s.breaker.sockets.Store(conn, conn.PgConn().Conn())
		return nil
	}
	config.BeforeClose = func(conn *pgx.Conn) { s.breaker.sockets.Delete(conn) }
	return pgxpool.NewWithConfig(ctx, config)
}
