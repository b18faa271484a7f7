// Package jobs delivers notices through River, a job queue in PostgreSQL: at least once, with back-off, across crashes.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"valyum/domain/notice"
	"valyum/store"
	"valyum/store/codec"
)

const (
	attemptTimeout = 15 * time.Second
	// mailAttemptTimeout covers connecting, and the minute that a mail server has to accept a mail.
	mailAttemptTimeout = 75 * time.Second
	// rescueAfter is when a running attempt is assumed to have died with its replica, and is retried. River waits out a longer timeout first.
	rescueAfter = 20 * time.Second
	// fcmFirstRetry is the least wait that FCM asks for. River's own is a second at first, and then 16.
	fcmFirstRetry = 10 * time.Second
	pollInterval  = 500 * time.Millisecond
	stopGrace     = 3 * time.Second
)

// Deliver makes one attempt at a delivery.
type Deliver func(ctx context.Context, d notice.Delivery) error

// Queue is the deliveries that are still to be made.
type Queue struct {
	client    *river.Client[pgx.Tx]
	pool      *pgxpool.Pool
	receivers []notice.Receiver
}

// New returns a queue. It delivers nothing until it is run.
func New(db *store.Store, receivers []notice.Receiver, deliver Deliver, log *slog.Logger) (*Queue, error) {
	registry := river.NewWorkers()
	river.AddWorker(registry, &worker{receivers: receivers, deliver: deliver, log: log})
	client, err := river.NewClient(riverpgxv5.New(db.QueuePool()), &river.Config{
		Queues:  queueConfigs(receivers),
		Workers: registry,
		Logger:  slog.New(riverLog{log.Handler(), db}),

		JobTimeout: attemptTimeout, RescueStuckJobsAfter: rescueAfter, SoftStopTimeout: stopGrace,
		PollOnly: true, FetchPollInterval: pollInterval,
	})
	return &Queue{client: client, pool: db.QueuePool(), receivers: receivers}, err
}

// Enqueue adds deliveries in the caller's transaction.
func (q *Queue) Enqueue(ctx context.Context, deliveries []notice.Delivery) error {
	tx := store.Tx(ctx)
	if tx == nil {
		return store.ErrNoTransaction
	}
	jobs := make([]river.InsertManyParams, len(deliveries))
	for i, d := range deliveries {
		jobs[i] = river.InsertManyParams{Args: encode(d), InsertOpts: &river.InsertOpts{Queue: queueOf(d.Receiver())}}
	}
	_, err := q.client.InsertManyTx(ctx, tx, jobs)
	return err
}

// Run delivers until ctx ends.
func (q *Queue) Run(ctx context.Context) error {
	if err := q.adoptOrphans(ctx); err != nil {
		return err
	}
	if err := q.client.Start(ctx); err != nil {
		return err
	}
	<-q.client.Stopped()
	return nil
}

type worker struct {
	river.WorkerDefaults[delivery]
	receivers []notice.Receiver
	deliver   Deliver
	log       *slog.Logger
}

func (w *worker) Work(ctx context.Context, job *river.Job[delivery]) error {
	d := job.Args.decode(job.Queue, w.receivers)
	err := w.deliver(ctx, d)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() != nil {
		err = fmt.Errorf("no answer came in %s", w.Timeout(job))
	}
	if held, ok := errors.AsType[notice.HeldError](err); ok {
		return river.JobSnooze(held.Wait)
	}
	if err != nil {
		w.log.Warn("a notification was not delivered", "queue", job.Queue, "host", d.Receiver().Host(), "attempt", job.Attempt, "error", err)
	}
	if busy, ok := errors.AsType[notice.RetryAfterError](err); ok {
		return river.JobSnooze(busy.Wait)
	}
	if errors.Is(err, notice.ErrGone) {
		return nil // its subscription has been deleted, or its webhook disabled, so it is settled
	}
	if errors.Is(err, notice.ErrPermanent) {
		return river.JobCancel(err)
	}
	return err
}

func (*worker) Timeout(job *river.Job[delivery]) time.Duration {
	if channelOf(job.Queue) == notice.Email {
		return mailAttemptTimeout
	}
	return attemptTimeout
}

// NextRetry returns zero for River's own back-off.
func (*worker) NextRetry(job *river.Job[delivery]) time.Time {
	if channelOf(job.Queue) == notice.FCM && len(job.Errors) == 0 {
		return time.Now().Add(fcmFirstRetry + rand.N(fcmFirstRetry/2))
	}
	return time.Time{}
}

// delivery is the stored form of a job, which later releases must still read.
type delivery struct {
	ID           uuid.UUID   `json:"id"`
	ReceiverID   string      `json:"receiver,omitzero"`
	Webhook      string      `json:"webhook,omitzero"` // only in the jobs of 1.0.0
	Subscription uuid.UUID   `json:"subscription,omitzero"`
	About        notice.Kind `json:"kind"`
	Player       uuid.UUID   `json:"player"`
	GameID       uuid.UUID   `json:"game_id"`
	Version      int         `json:"version"`
	At           time.Time   `json:"at"`
	DueAt        time.Time   `json:"due_at,omitzero"`

	League   *codec.LeagueSubject `json:"league,omitzero"`
	LetterID uuid.UUID            `json:"letter,omitzero"`
}

func (delivery) Kind() string { return "deliver_notice" }

func encode(d notice.Delivery) delivery {
	job := delivery{
		ID: d.ID, Subscription: d.Subscription,
		About: d.Kind, Player: d.Player, GameID: d.GameID, Version: d.Version, At: d.At, DueAt: d.DueAt,
		League: (*codec.LeagueSubject)(d.League), LetterID: d.LetterID,
	}
	if receiver := d.Receiver(); receiver.Address != "" {
		job.ReceiverID = receiver.ID()
	}
	return job
}

// decode leaves the address empty if its receiver is no longer configured.
func (d delivery) decode(queue string, receivers []notice.Receiver) notice.Delivery {
	decoded := notice.Delivery{ID: d.ID, Channel: channelOf(queue), Webhook: d.Webhook, Subscription: d.Subscription, Notice: notice.Notice{
		Kind: d.About, Player: d.Player, GameID: d.GameID, Version: d.Version, At: d.At, DueAt: d.DueAt,
		League: (*notice.LeagueSubject)(d.League), LetterID: d.LetterID,
	}}
	for _, r := range receivers {
		switch {
		case r.ID() != d.ReceiverID:
		case r.Channel == notice.Webhook:
			decoded.Webhook = r.Address
		default:
			decoded.PushHost = r.Address
		}
	}
	return decoded
}

// riverLog drops River's reports of routine work, and its many errors during an outage, which the store has logged once.
type riverLog struct {
	slog.Handler
	db *store.Store
}

func (h riverLog) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && !h.db.IsDown() && !h.db.IsUnwritable() && h.Handler.Enabled(ctx, level)
}
