package deadline_test

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"valyum/domain/deadline"
)

// jumpyDatabase has another replica beating on time. Its clock is off at the readings whose bits are set in wrong.
type jumpyDatabase struct {
	deadline.Store
	jump  time.Duration
	wrong int
}

func (d *jumpyDatabase) LastHeartbeat(context.Context) (deadline.LastHeartbeat, error) {
	off := d.jump * time.Duration(d.wrong%2)
	d.wrong /= 2
	return deadline.LastHeartbeat{At: time.Now(), DatabaseTime: time.Now().Add(off)}, nil
}

func (*jumpyDatabase) SaveHeartbeat(context.Context, time.Time) error { return nil }
func (*jumpyDatabase) SetBack(context.Context, time.Time) error       { return nil }

func TestAReplicaKeepsTimeWheneverInItsStartAJumpBeginsOrEnds(t *testing.T) {
	for _, jump := range []time.Duration{24 * time.Hour, -24 * time.Hour} {
		for wrong := range 1 << 4 {
			synctest.Test(t, func(t *testing.T) {
				clock := deadline.NewClock(slog.New(slog.DiscardHandler))
				err := deadline.NewService(&jumpyDatabase{jump: jump, wrong: wrong}, clock, clock.Now).Start(t.Context())
				if off := time.Until(clock.Now()); err != nil || off != 0 {
					t.Errorf("with a jump of %s at readings %04b, the clock is off by %s: %v", jump, wrong, off, err)
				}
			})
		}
	}
}
