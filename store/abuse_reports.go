package store

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/moderation"
)

const selectAbuseReports = `
	select r.id, kind, subject_id, text, reason, reporter_id, coalesce(reporter.name, ''), player_id, coalesce(player.name, ''),
		at, coalesce(outcome, ''), closed_at
	from abuse_reports r left join players reporter on reporter.id = reporter_id left join players player on player.id = player_id `

func scanAbuseReport(row pgx.CollectableRow) (r moderation.AbuseReport, err error) {
	err = row.Scan(&r.ID, &r.Kind, &r.Subject, &r.Text, &r.Reason, &r.Reporter, &r.ReporterName, &r.Player, &r.PlayerName,
		&r.At, &r.Outcome, &r.ClosedAt)
	return r, err
}

// InsertAbuseReport stores a report, unless its reporter has an open one on the subject. It waits for a deletion of either account,
// and then stores nothing.
func (s *Store) InsertAbuseReport(ctx context.Context, r moderation.AbuseReport) (bool, error) {
	return s.execAffected(ctx, `
		insert into abuse_reports (id, reporter_id, kind, subject_id, player_id, text, reason, at)
		select @id, @reporter, @kind, @subject, @player, @text, @reason, @at
		from (select deleted from players where id in (@reporter::uuid, @player::uuid) order by id for share) both_accounts having not bool_or(deleted)
		on conflict do nothing`,
		namedArgs{
			"id": r.ID, "reporter": r.Reporter, "kind": r.Kind, "subject": r.Subject, "player": orNull(r.Player),
			"text": r.Text, "reason": r.Reason, "at": r.At,
		})
}

// AbuseReport returns a report.
func (s *Store) AbuseReport(ctx context.Context, id uuid.UUID) (moderation.AbuseReport, error) {
	return queryOne(ctx, s, scanAbuseReport, selectAbuseReports+`where r.id = $1`, id)
}

// AbuseReports lists the open reports from the oldest, or the closed ones from the newest.
func (s *Store) AbuseReports(ctx context.Context, closed bool, after uuid.UUID, limit int) ([]moderation.AbuseReport, error) {
	if closed {
		return queryAll(ctx, s, scanAbuseReport,
			selectAbuseReports+`where closed_at is not null and r.id < $1 order by r.id desc limit $2`, cmp.Or(after, uuid.Max), limit)
	}
	return queryAll(ctx, s, scanAbuseReport, selectAbuseReports+`where closed_at is null and r.id > $1 order by r.id limit $2`, after, limit)
}

// AbuseReportsBy lists a player's reports, oldest first.
func (s *Store) AbuseReportsBy(ctx context.Context, reporter uuid.UUID) ([]moderation.AbuseReport, error) {
	return queryAll(ctx, s, scanAbuseReport, selectAbuseReports+`where reporter_id = $1 order by r.id`, reporter)
}

// CloseAbuseReports closes a report, if it is open, and the others on its subject.
func (s *Store) CloseAbuseReports(ctx context.Context, id uuid.UUID, outcome moderation.Outcome, at time.Time) (bool, error) {
	return s.execAffected(ctx, `
		update abuse_reports set (outcome, closed_at) = ($2, $3)
		where closed_at is null and subject_id = (select subject_id from abuse_reports where id = $1 and closed_at is null)`, id, outcome, at)
}
