package backup

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/store"
)

// describe lists what the database holds. Sequences come last, so that they are no older than the snapshot.
func describe(ctx context.Context, conn *pgx.Conn) (Manifest, error) {
	m := Manifest{TakenAt: time.Now().UTC().Truncate(time.Second), Versions: store.Versions{}, Sequences: map[string]int64{}}
	rows, _ := conn.Query(ctx, `
		with recursive depths (id, depth) as (
			select oid, 0 from pg_class where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
			union select conrelid, depth + 1 from depths join pg_constraint on confrelid = id and conrelid <> id where depth < 50
		)
		select relname::text,
			array(select attname::text from pg_attribute
				where attrelid = id and attnum > 0 and not attisdropped and attgenerated = '' order by attnum),
			0::bigint
		from depths join pg_class on oid = id group by id, relname order by max(depth), relname`)
	tables, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Table])
	if err != nil {
		return m, err
	}
	for _, t := range tables {
		if _, holdsVersion := store.LatestVersions()[t.Name]; !holdsVersion {
			m.Tables = append(m.Tables, t)
			continue
		}
		var version int
		if err := conn.QueryRow(ctx, `select coalesce(max(version), 0) from `+quote(t.Name)).Scan(&version); err != nil {
			return m, err
		}
		m.Versions[t.Name] = version
	}
	var name string
	var value int64
	rows, _ = conn.Query(ctx,
		`select sequencename::text, last_value from pg_sequences where schemaname = current_schema() and last_value is not null`)
	_, err = pgx.ForEachRow(rows, []any{&name, &value}, func() error { m.Sequences[name] = value; return nil })
	return m, err
}
