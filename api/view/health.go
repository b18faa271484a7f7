package view

import (
	"time"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/health"
)

// ServerStatus shows a health report.
func ServerStatus(report health.Report, now time.Time) oapi.ServerStatus {
	status := oapi.ServerStatus{Writable: report.Saving, Disks: Map(report.Disks, diskStatus), Receivers: Map(report.Receivers, receiverStatus)}
	if report.Backups != nil {
		status.Backups = backupStatus(report.Backups, now)
	}
	if c := report.Certificate; c != nil {
		status.Certificate = &oapi.CertificateStatus{ExpiresAt: optional.Of(c.ExpiresAt), LastError: optional.Of(c.Problem)}
	}
	return status
}

func backupStatus(b *health.Backups, now time.Time) *oapi.BackupStatus {
	status := &oapi.BackupStatus{
		EverySeconds: int(b.Every.Seconds()), Overdue: b.Overdue(now), FailedAt: optional.Of(b.FailedAt), LastError: optional.Of(b.Failure),
	}
	if good := b.LastGood; !good.At.IsZero() {
		status.LastGood = &oapi.BackupFile{At: good.At, Path: good.Path, Bytes: good.Bytes, Missing: good.Missing}
	}
	return status
}

func diskStatus(d health.Disk) oapi.DiskStatus {
	return oapi.DiskStatus{Use: oapi.DiskStatusUse(d.Use), FreeBytes: d.FreeBytes, TotalBytes: d.TotalBytes}
}

func receiverStatus(r health.Receiver) oapi.ReceiverStatus {
	return oapi.ReceiverStatus{
		Channel: oapi.ReceiverStatusChannel(r.Channel), Host: optional.Of(r.Host()),
		Waiting: r.Waiting, Failing: r.Failing, GivenUp: r.GivenUp, LastError: optional.Of(r.LastError), DisabledAt: optional.Of(r.DisabledAt),
	}
}
