package backup

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/store"
)

// describe lists what the database holds of ours. Sequences come last, so that they are no older than the snapshot.
func describe(ctx context.Context, conn *pgx.Conn) (m Manifest, err error) {
	m = Manifest{TakenAt: time.Now().UTC().Truncate(time.Second), Sequences: map[string]int64{}}
	if m.Versions, err = store.CurrentVersions(ctx, conn); err != nil {
		return m, err
	}
	rows, _ := conn.Query(ctx, `
		with recursive ours as (
			select oid from pg_class
			where relkind = 'r' and relname = any($1) and relnamespace = (select oid from pg_namespace where nspname = current_schema())
		), depths (id, depth) as (
			select oid, 0 from ours
			union select conrelid, depth + 1 from depths join pg_constraint on confrelid = id and conrelid <> id where depth < 50
		)
		select relname::text,
			array(select attname::text from pg_attribute
				where attrelid = id and attnum > 0 and not attisdropped and attgenerated = '' order by attnum),
			0::bigint
		from depths join pg_class on oid = id where id in (select oid from ours)
		group by id, relname order by max(depth), relname`, m.Versions.Tables())
	if m.Tables, err = pgx.CollectRows(rows, pgx.RowToStructByPos[Table]); err != nil {
		return m, err
	}
	var name string
	var value int64
	rows, _ = conn.Query(ctx, `select sequencename::text, last_value from (`+ownSequences+`) own where last_value is not null`, m.Versions.Tables())
	_, err = pgx.ForEachRow(rows, []any{&name, &value}, func() error { m.Sequences[name] = value; return nil })
	return m, err
}

// ownSequences selects those that number a column of the tables named in $1.
const ownSequences = `
	select s.* from pg_sequences s
	join pg_class sequence on sequence.relname = s.sequencename and sequence.relnamespace = quote_ident(s.schemaname)::regnamespace
	join pg_depend d on d.classid = 'pg_class'::regclass and d.objid = sequence.oid and d.deptype in ('a', 'i')
	join pg_class owner on owner.oid = d.refobjid
	where s.schemaname = current_schema() and owner.relname = any($1)`
