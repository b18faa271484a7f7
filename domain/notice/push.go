package notice

import (
	"context"
	"errors"
	"time"

	"valyum/domain/fault"
)

// How long a push service keeps a message for a device that is off. With 0 it would drop it, and FCM refuses over 28 days.
const (
	shortestPushLifetime = time.Minute
	usualPushLifetime    = 3 * 24 * time.Hour
	longestPushLifetime  = 28 * 24 * time.Hour
)

// Push is a notice for one device.
type Push struct {
	Notice
	To       Subscription
	Lifetime time.Duration
}

// Urgent reports whether someone waits for the player, which is worth waking a sleeping phone.
func (p Push) Urgent() bool {
	return p.Kind != GameOver && p.Kind != SeasonFinished && p.Kind != ReportCounted
}

func (s *Service) push(ctx context.Context, d Delivery) error {
	to, err := s.store.Subscription(ctx, d.Player, d.Subscription)
	if errors.Is(err, fault.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	sender := s.senders.WebPush
	if to.Channel == FCM {
		sender = s.senders.FCM
	}
	if sender == nil || to.Channel == WebPush && s.checkEndpoint(to.Endpoint) != nil {
		return errChannelOff
	}
	situation, err := s.whenAway(ctx, d.Notice)
	if situation == nil {
		return err
	}
	push := Push{Notice: d.Notice, To: to, Lifetime: usualPushLifetime}
	if !situation.DueAt.IsZero() {
		push.Lifetime = min(max(situation.DueAt.Sub(s.now()), shortestPushLifetime), longestPushLifetime)
	}
	if err = sender.Push(ctx, push); errors.Is(err, ErrGone) {
		if err := s.store.DeleteSubscription(ctx, d.Player, d.Subscription); err != nil {
			return err
		}
	}
	return err
}
