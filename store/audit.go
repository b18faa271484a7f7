package store

import (
	"cmp"
	"context"
	"math"

	"github.com/jackc/pgx/v5"

	"valyum/domain/moderation"
)

// InsertAuditEntry appends to the audit log.
func (s *Store) InsertAuditEntry(ctx context.Context, e moderation.AuditEntry) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		insert into audit_log (at, admin_id, action, subject_id, detail, reason) values (@at, @admin, @action, @subject, @detail, @reason)`,
		namedArgs{"at": e.At, "admin": orNull(e.Admin), "action": e.Action, "subject": orNull(e.Subject), "detail": e.Detail, "reason": e.Reason})
}

// AuditLog lists the audit log, newest first.
func (s *Store) AuditLog(ctx context.Context, before int64, limit int) ([]moderation.AuditEntry, error) {
	scan := func(row pgx.CollectableRow) (e moderation.AuditEntry, err error) {
		err = row.Scan(&e.Seq, &e.At, &e.Admin, &e.Action, &e.Subject, &e.Detail, &e.Reason, &e.AdminName, &e.SubjectName)
		return e, err
	}
	return queryAll(ctx, s, scan, `
		select seq, at, admin_id, action, subject_id, detail, reason,
			coalesce((select coalesce(username, name) from players where id = admin_id), ''),
			coalesce((select coalesce(username, name) from players where id = subject_id), (select name from leagues where id = subject_id), '')
		from audit_log where seq < $1 order by seq desc limit $2`,
		cmp.Or(before, math.MaxInt64), limit)
}
