package notice

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// giveUpAfter is the age at which an undelivered notice is dropped.
const giveUpAfter = 3 * 24 * time.Hour

// A sender returns these when retrying cannot help. Any other error is retried.
var (
	ErrPermanent = errors.New("trying again will not help")
	ErrGone      = fmt.Errorf("the receiver is gone, so %w", ErrPermanent)
)

var errChannelOff = fmt.Errorf("its receiver is no longer configured, so %w", ErrPermanent)

// HeldError says that a delivery is put off, because its player is looking. It is no failure.
type HeldError struct{ Wait time.Duration }

func (e HeldError) Error() string { return fmt.Sprint("held for ", e.Wait) }

// RetryAfterError says that the receiver asked for a pause.
type RetryAfterError struct{ Wait time.Duration }

func (e RetryAfterError) Error() string { return fmt.Sprint("the receiver asked to wait for ", e.Wait) }

// Senders has one for each channel, which makes one attempt at a delivery. It is nil if the channel is off.
type Senders struct {
	Webhook      WebhookSender
	WebPush, FCM PushSender
	Mail         MailSender
}

// WebhookSender posts to the operator's receivers.
type WebhookSender interface {
	Post(ctx context.Context, d Delivery) error
}

// PushSender sends to a device.
type PushSender interface {
	Push(ctx context.Context, p Push) error
}

// MailSender sends a mail.
type MailSender interface {
	Send(ctx context.Context, m Mail) error
}

// Deliver makes one attempt. A channel that has been taken away since the delivery was queued gets nothing.
func (s *Service) Deliver(ctx context.Context, d Delivery) error {
	if s.now().Sub(d.At) > giveUpAfter {
		return fmt.Errorf("the notice is out of date, so %w", ErrPermanent)
	}
	switch d.Channel {
	case Email:
		return s.mail(ctx, d)
	case Webhook:
		return s.post(ctx, d)
	default:
		return s.push(ctx, d)
	}
}
