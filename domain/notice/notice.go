// Package notice notifies players. It keeps their push subscriptions, and turns each
// notice that a change left in the outbox into one delivery for each channel.
package notice

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/ids"
)

const relayBatch = 200

// Pending is a notice in the outbox, with what is known of its player.
type Pending struct {
	Notice
	Muted         []string
	HasAddress    bool
	Subscriptions []Subscription // with their ids, channels and endpoints only
}

// Channel is a way to reach a player.
type Channel string

// The channels.
const (
	Webhook Channel = "webhook"
	WebPush Channel = "web_push"
	FCM     Channel = "fcm"
	Email   Channel = "email"
)

// Delivery is a notice on its way through one channel.
type Delivery struct {
	Notice
	ID           uuid.UUID // the same in every attempt
	Channel      Channel
	Webhook      string
	Subscription uuid.UUID
	PushHost     string // the entry of the operator's list that covers a browser's subscription
}

// Store keeps the outbox and the subscriptions.
type Store interface {
	PresenceStore
	MailStore
	WebhookStore
	InTx(ctx context.Context, do func(ctx context.Context) error) error
	// TakeNotices removes up to limit notices from the outbox, skipping those that another replica is taking.
	TakeNotices(ctx context.Context, limit int) ([]Pending, error)

	// SaveSubscription replaces one with the same endpoint, and keeps only a player's newest.
	SaveSubscription(ctx context.Context, s Subscription, session account.Session, keep int) (uuid.UUID, error)
	Subscription(ctx context.Context, player, id uuid.UUID) (Subscription, error)
	Subscriptions(ctx context.Context, player uuid.UUID) ([]Subscription, error)
	DeleteSubscription(ctx context.Context, player, id uuid.UUID) error
}

// Situation is how a game stands for a player now, which may be long after a notice about it.
type Situation struct {
	GameID    uuid.UUID
	Title     []string // the ruleset's name, its variant's unless that is the simple one, and the series'
	Creator   string
	Opponents []string
	DueAt     time.Time
}

// Games looks at the games that notices are about.
type Games interface {
	// Situation returns nil if the player has already done, or seen, what the notice tells of.
	Situation(ctx context.Context, n Notice) (*Situation, error)
	WaitingTurns(ctx context.Context, player uuid.UUID) ([]Situation, error)
}

// Queue attempts deliveries until they succeed. It takes them in the caller's transaction.
type Queue interface {
	Enqueue(ctx context.Context, deliveries []Delivery) error
}

// Config is the operator's choices.
type Config struct {
	Webhooks []string
	// WebhookTypes are those that webhooks get. None stands for a game's, the only ones that an older receiver knows.
	WebhookTypes []string
	PushHosts    []string
}

// Service routes notices to channels.
type Service struct {
	store    Store
	accounts *account.Service
	games    Games
	senders  Senders
	config   Config
	now      func() time.Time
	presence presence
}

// NewService returns a service.
func NewService(store Store, accounts *account.Service, games Games, senders Senders, config Config, now func() time.Time) *Service {
	return &Service{
		store: store, accounts: accounts, games: games, senders: senders, config: config, now: now,
		presence: newPresence(),
	}
}

// Relay moves a batch of notices from the outbox to the queue, and reports whether more may wait.
func (s *Service) Relay(ctx context.Context, queue Queue) (more bool, err error) {
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		pending, err := s.store.TakeNotices(ctx, relayBatch)
		more = len(pending) == relayBatch
		var deliveries []Delivery
		for _, p := range pending {
			deliveries = append(deliveries, s.route(p)...)
		}
		if err == nil {
			deliveries, err = s.withoutDisabled(ctx, deliveries)
		}
		if err != nil || len(deliveries) == 0 {
			return err
		}
		return queue.Enqueue(ctx, deliveries)
	})
	return more && err == nil, err
}

func (s *Service) route(p Pending) []Delivery {
	if slices.Contains(p.Muted, p.Kind.Setting()) {
		return nil
	}
	var deliveries []Delivery
	if s.senders.Mail != nil && (p.Kind == Letter || p.HasAddress && p.Kind.Mailing() != "") {
		deliveries = append(deliveries, Delivery{Notice: p.Notice, ID: ids.New(), Channel: Email})
	}
	if p.Kind == Letter || p.Kind == Digest {
		return deliveries
	}
	if len(s.config.WebhookTypes) == 0 && p.League == nil || slices.Contains(s.config.WebhookTypes, p.Kind.Type()) {
		for _, url := range s.config.Webhooks {
			deliveries = append(deliveries, Delivery{Notice: p.Notice, ID: ids.New(), Channel: Webhook, Webhook: url})
		}
	}
	for _, subscription := range p.Subscriptions {
		d := Delivery{Notice: p.Notice, ID: ids.New(), Channel: subscription.Channel, Subscription: subscription.ID}
		if d.Channel == WebPush {
			d.PushHost = s.pushHostOf(subscription.Endpoint)
		}
		deliveries = append(deliveries, d)
	}
	return deliveries
}
