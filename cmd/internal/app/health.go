package app

import (
	"cmp"
	"context"

	"valyum/domain/deadline"
	"valyum/domain/health"
	"valyum/domain/notice"
	"valyum/store/backup"
	"valyum/store/disk"
)

func (a *App) ready(ctx context.Context) error {
	err := a.db.Ready(ctx)
	if err == nil && a.Deadlines.Stalled() {
		return deadline.ErrStopped
	}
	return err
}

func (a *App) isSaving() bool {
	return !a.db.IsDown() && !a.db.IsUnwritable() && !a.Deadlines.Stalled()
}

// health returns the disks and the certificate even when the database fails.
func (a *App) health(ctx context.Context) (health.Report, error) {
	report := health.Report{Saving: a.isSaving()}
	measure := func(use health.DiskUse, folder string) {
		if free, total, err := disk.Space(folder); err == nil { // there is no such folder with an outside database, or without backups
			report.Disks = append(report.Disks, health.Disk{Use: use, FreeBytes: free, TotalBytes: total})
		}
	}
	measure(health.ForData, a.config.DataDir)
	measure(health.ForBackups, a.config.Backups.Folder)
	if a.config.Certificates != nil {
		report.Certificate = new(a.config.Certificates.State())
	}

	backups, backupsErr := a.db.Backups(ctx)
	receivers, receiversErr := a.queue.Health(ctx)
	disabled, disabledErr := a.db.DisabledWebhooks(ctx)
	if err := cmp.Or(backupsErr, receiversErr, disabledErr); err != nil {
		return report, err
	}
	if a.config.Backups.Folder != "" {
		backups.Every = a.config.Backups.Every
		backups.LastGood.Missing = backup.IsMissing(backups.LastGood.Path)
		report.Backups = &backups
	}
	for _, r := range receivers {
		if r.Channel == notice.Webhook {
			r.DisabledAt = disabled[r.ID()].UTC()
		}
		report.Receivers = append(report.Receivers, r)
	}
	return report, nil
}
