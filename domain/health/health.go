// Package health describes what the host must keep an eye on.
package health

import (
	"time"

	"valyum/domain/notice"
)

// Report is the server's state. Disks and the certificate are those of the replica that made it.
type Report struct {
	Saving      bool     // false while the database refuses writes
	Backups     *Backups // nil if none are scheduled
	Disks       []Disk
	Receivers   []Receiver
	Certificate *Certificate // nil unless this server speaks HTTPS itself
}

// Backups is how the scheduled backups have gone.
type Backups struct {
	Every    time.Duration
	LastGood Backup    // zero if there has been none
	FailedAt time.Time // zero unless an attempt has failed since
	Failure  string
}

// Backup is a file that was written and read back.
type Backup struct {
	At    time.Time
	Path  string
	Bytes int64
	// Missing says that the file is no longer there.
	Missing bool
}

// Overdue reports whether a whole interval has been missed.
func (b *Backups) Overdue(now time.Time) bool {
	return !b.LastGood.At.IsZero() && now.Sub(b.LastGood.At) > 2*b.Every
}

// DiskUse is what a disk holds.
type DiskUse string

// The uses.
const (
	ForData    DiskUse = "data"
	ForBackups DiskUse = "backups"
)

// Disk is the space where a folder is.
type Disk struct {
	Use                   DiskUse
	FreeBytes, TotalBytes int64
}

// Receiver is how the deliveries to one receiver are going.
type Receiver struct {
	notice.Receiver
	Waiting    int // still to be made
	Failing    int // of those, the ones that have failed at least once
	GivenUp    int // in the last day
	LastError  string
	DisabledAt time.Time // zero unless it is a webhook that has answered 410 Gone
}

// Certificate is the state of the server's own TLS certificate.
type Certificate struct {
	ExpiresAt time.Time // zero while there is none
	Problem   string    // empty if all is well
}
