package notice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"valyum/domain/fault"
)

// giveUpAfter is the age at which an undelivered notice is dropped.
const giveUpAfter = 3 * 24 * time.Hour

// A sender returns these when retrying cannot help. Any other error is retried.
var (
	ErrPermanent = errors.New("trying again will not help")
	ErrGone      = fmt.Errorf("the receiver is gone, so %w", ErrPermanent)
)

// RetryAfterError says that the receiver asked for a pause.
type RetryAfterError struct{ Wait time.Duration }

func (e RetryAfterError) Error() string { return fmt.Sprint("the receiver asked to wait for ", e.Wait) }

// Senders has one for each channel, which makes one attempt at a delivery. It is nil if the channel is off.
type Senders struct {
	Webhook WebhookSender
	WebPush PushSender
}

// WebhookSender posts to the operator's receivers.
type WebhookSender interface {
	Post(ctx context.Context, d Delivery) error
}

// PushSender sends to a device.
type PushSender interface {
	Push(ctx context.Context, d Delivery, to Subscription) error
}

// Deliver makes one attempt. A channel that has been taken away since the delivery was queued gets nothing.
func (s *Service) Deliver(ctx context.Context, d Delivery) error {
	if s.now().Sub(d.At) > giveUpAfter {
		return fmt.Errorf("the notice is out of date, so %w", ErrPermanent)
	}
	if d.Webhook != "" {
		if !slices.Contains(s.config.Webhooks, d.Webhook) {
			return fmt.Errorf("the webhook is no longer configured, so %w", ErrPermanent)
		}
		return s.senders.Webhook.Post(ctx, d)
	}
	to, err := s.store.Subscription(ctx, d.Player, d.Subscription)
	switch {
	case errors.Is(err, fault.NotFound):
		return nil
	case err != nil:
		return err
	case s.checkEndpoint(to.Endpoint) != nil:
		return fmt.Errorf("the push service is no longer allowed, so %w", ErrPermanent)
	}
	if err = s.senders.WebPush.Push(ctx, d, to); errors.Is(err, ErrGone) {
		return s.store.DeleteSubscription(ctx, d.Player, d.Subscription)
	}
	return err
}
