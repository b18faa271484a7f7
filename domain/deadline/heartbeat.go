package deadline

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"valyum/domain/fault"
)

const (
	// MaxGap is the longest time without a heartbeat from any replica that is not recorded as an outage.
	MaxGap = 2 * time.Second
	// beatEvery is shared by all replicas: one that finds a newer heartbeat writes none.
	beatEvery = MaxGap / 5
	// suspiciousGap is how far from the last heartbeat the clock may be at a start, without a check that it has not jumped.
	suspiciousGap = 10 * time.Minute
)

// ErrStopped says that the turn clocks stand still, because nothing can be saved.
var ErrStopped = fault.Unavailable.New("the server cannot save anything just now: try again shortly")

// LastHeartbeat is when any replica last found the service up.
type LastHeartbeat struct {
	At           time.Time // zero if none ever has
	Halted       bool      // whether the database is refusing writes, which is an outage although it answers
	DatabaseTime time.Time // when this was read
}

func (l LastHeartbeat) isSuspicious() bool {
	return !l.At.IsZero() && l.DatabaseTime.Sub(l.At).Abs() > suspiciousGap
}

// Store keeps pauses.
type Store interface {
	VacationStore
	LastHeartbeat(ctx context.Context) (LastHeartbeat, error)
	// SaveHeartbeat records that the service is up, and an outage if the last heartbeat is more than MaxGap old.
	SaveHeartbeat(ctx context.Context, now time.Time) error
	// SetBack brings the heartbeat and the outages back from the future, and makes every game due for a sweep.
	SetBack(ctx context.Context, now time.Time) error
}

// Service keeps track of outages and vacations.
type Service struct {
	store Store
	clock *Clock
	now   func() time.Time
	// tryingSince is when the first heartbeat began that has not been followed by a success.
	tryingSince atomic.Pointer[time.Time]
}

// NewService returns a service, whose heartbeats keep a clock in step with the database. Outside tests, now reads that clock.
func NewService(store Store, clock *Clock, now func() time.Time) *Service {
	return &Service{store: store, clock: clock, now: now}
}

// Start sets the clock, and records an outage if the service was down until now.
func (s *Service) Start(ctx context.Context) error {
	err := s.setClock(ctx)
	if err == nil {
		_, err = s.Heartbeat(ctx)
	}
	if errors.Is(err, ErrStopped) {
		return nil // reads can still be served
	}
	return err
}

// setClock uses the very reading that it has checked, since the database's clock may jump before the next.
// It tells a long outage from a jump by whether another replica is still beating. If so, that one's time is right.
func (s *Service) setClock(ctx context.Context) error {
	asked := time.Now()
	last, err := s.store.LastHeartbeat(ctx)
	firstBeat := last.At
	if err == nil && last.isSuspicious() {
		time.Sleep(MaxGap / 2)
		asked = time.Now()
		last, err = s.store.LastHeartbeat(ctx)
	}
	if err != nil {
		return err
	}
	if last.isSuspicious() && last.At.Equal(firstBeat) {
		s.clock.doubt()
	} else if last.isSuspicious() {
		last.DatabaseTime = last.At
	}
	s.clock.Follow(last, asked)
	return nil
}

// Heartbeat records that the service is up. It returns the time up to which all outages are now recorded.
func (s *Service) Heartbeat(ctx context.Context) (now time.Time, err error) {
	asked := time.Now()
	s.tryingSince.CompareAndSwap(nil, &asked)
	last, err := s.store.LastHeartbeat(ctx)
	if err != nil {
		return now, err
	}
	s.clock.Follow(last, asked)
	now = s.now()
	switch {
	case last.Halted:
		err = ErrStopped
	case last.At.After(now.Add(MaxGap)):
		err = s.store.SetBack(ctx, now)
	case last.At.Before(now.Add(-beatEvery)):
		err = s.store.SaveHeartbeat(ctx, now)
	}
	if err == nil {
		s.tryingSince.Store(nil)
	}
	return now, err
}

// Stalled reports whether this replica has been trying for longer than MaxGap to save a heartbeat, as when commits wait for a standby.
func (s *Service) Stalled() bool {
	since := s.tryingSince.Load()
	return since != nil && time.Since(*since) > MaxGap
}
