package notice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// WebhookStore keeps the webhooks that have answered 410 Gone, by their receiver's id.
type WebhookStore interface {
	DisabledWebhooks(ctx context.Context) (map[string]time.Time, error)
	DisableWebhook(ctx context.Context, receiverID string, at time.Time) error
	EnableWebhooks(ctx context.Context) (count int, err error)
}

// post disables a webhook that answers 410 Gone, as Standard Webhooks asks.
func (s *Service) post(ctx context.Context, d Delivery) error {
	if !slices.Contains(s.config.Webhooks, d.Webhook) {
		return errChannelOff
	}
	if wanted, err := s.withoutDisabled(ctx, []Delivery{d}); err != nil || len(wanted) == 0 {
		return err
	}
	err := s.senders.Webhook.Post(ctx, d)
	if !errors.Is(err, ErrGone) {
		return err
	}
	if err := s.store.DisableWebhook(ctx, d.Receiver().ID(), s.now()); err != nil {
		return err
	}
	return fmt.Errorf("%s answered 410, and gets nothing more until an admin resumes the webhooks: %w", d.Receiver().Host(), err)
}

func (s *Service) withoutDisabled(ctx context.Context, deliveries []Delivery) ([]Delivery, error) {
	if len(deliveries) == 0 || len(s.config.Webhooks) == 0 {
		return deliveries, nil
	}
	disabled, err := s.store.DisabledWebhooks(ctx)
	return slices.DeleteFunc(deliveries, func(d Delivery) bool { return d.Channel == Webhook && !disabled[d.Receiver().ID()].IsZero() }), err
}

// ResumeWebhooks has the disabled webhooks get new notices again, and returns how many there were.
func (s *Service) ResumeWebhooks(ctx context.Context) (int, error) {
	return s.store.EnableWebhooks(ctx)
}
