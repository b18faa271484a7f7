package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/domain/health"
	"valyum/store"
	"valyum/store/disk"
)

const (
	retryAfter = 5 * time.Minute
	// spareBytes is left for the database, which may be on the same disk.
	spareBytes = 64 << 20
	// Timeout keeps a stalled connection from stopping the backups for good.
	Timeout = 6 * time.Hour
	// TimeInName is how a file's name gives a time in UTC.
	TimeInName = "20060102T150405Z"
)

// Schedule is the operator's choices.
type Schedule struct {
	Folder string // absolute; empty for no backups
	Every  time.Duration
	Keep   int
}

// Scheduler takes one replica's share of the scheduled backups.
type Scheduler struct {
	Schedule
	Store *store.Store
	Now   func() time.Time
	Log   *slog.Logger

	retryAt time.Time
	// foundOne is set once the last backup has been seen in the folder. It stays set, or replicas
	// that do not share the folder would take turns for ever, and prune all the older backups.
	foundOne bool
}

// TakeIfDue takes a backup if one is due and no other replica is taking it. It must not be called concurrently.
func (s *Scheduler) TakeIfDue(ctx context.Context) error {
	if _, due, err := s.lastAndDue(ctx); !due || time.Now().Before(s.retryAt) {
		return err
	}
	return s.Store.WithBackupLock(ctx, func(config *pgx.ConnConfig) error {
		last, due, err := s.lastAndDue(ctx) // another replica may have just finished
		if !due {
			return err
		}
		if err = s.take(ctx, config, last); err == nil {
			return nil
		}
		s.retryAt = time.Now().Add(min(s.Every, retryAfter))
		_ = s.Store.RecordFailedBackup(ctx, s.Now(), err) // the log has it in any case
		return err
	})
}

// lastAndDue does not wait for a backup that is gone or in another folder, or that a wrong clock dated in the future.
func (s *Scheduler) lastAndDue(ctx context.Context) (last health.Backup, due bool, err error) {
	backups, err := s.Store.Backups(ctx)
	last = backups.LastGood
	s.foundOne = s.foundOne || filepath.Dir(last.Path) == s.Folder && !IsMissing(last.Path)
	return last, err == nil && (!s.foundOne || s.Now().Sub(last.At).Abs() >= s.Every), err
}

// IsMissing reports whether a backup's file is gone, as when its disk has been unplugged.
func IsMissing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}

func (s *Scheduler) take(ctx context.Context, config *pgx.ConnConfig, last health.Backup) error {
	mark, err := s.Store.BackupMark(ctx)
	if err != nil {
		return err
	}
	ourName := `valyum-\d{8}T\d{6}Z-` + regexp.QuoteMeta(mark) + `\.zip`
	if err := s.remove(`^\.`+ourName+`\.\d+\.partial$`, "", 0); err != nil { // what a crash has left
		return err
	}
	if free, _, err := disk.Space(s.Folder); err == nil && free < last.Bytes+spareBytes {
		return fmt.Errorf("%s has %d MiB free, and a backup needs %d MiB", s.Folder, free>>20, (last.Bytes+spareBytes)>>20)
	}
	now := s.Now()
	name := fmt.Sprintf("valyum-%s-%s.zip", now.UTC().Format(TimeInName), mark)
	path := filepath.Join(s.Folder, name)
	if _, err := Save(ctx, config, path); err != nil {
		return err
	}
	file, err := os.Stat(path)
	if err != nil {
		return err
	}
	s.foundOne = true
	s.Log.Info("saved a backup", "file", path, "bytes", file.Size())
	return errors.Join(
		s.Store.RecordBackup(ctx, health.Backup{At: now, Path: path, Bytes: file.Size()}),
		s.remove("^"+ourName+"$", name, s.Keep-1))
}

// remove deletes the folder's files that match a pattern, except one by its name and the newest few of the others.
func (s *Scheduler) remove(pattern, except string, keep int) error {
	files, err := os.ReadDir(s.Folder)
	matches := regexp.MustCompile(pattern).MatchString
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !matches(file.Name()) || file.Name() == except })
	for _, file := range files[:max(0, len(files)-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(s.Folder, file.Name())))
	}
	return err
}
