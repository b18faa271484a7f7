package store

import (
	"context"
	"encoding/base64"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const (
	channel = "valyum_changes"
	// topicsPerNotify keeps a payload under PostgreSQL's 8,000 bytes.
	topicsPerNotify = 350
	// notifyInterval batches changes: a NOTIFY for each move would cut the rate of moves by two thirds.
	notifyInterval = 10 * time.Millisecond
	notifyTimeout  = 2 * time.Second
	relistenAfter  = time.Second
	pingAfter      = 10 * time.Second
)

// Waker is told which topics may have changed. A topic is the id of a game or of a player. It is only a hint to read again.
type Waker interface {
	Wake(topics ...uuid.UUID)
	WakeAll()
}

// pendingTopics gathers the topics of committed writes.
type pendingTopics struct {
	mu      sync.Mutex
	topics  map[uuid.UUID]struct{} // nil while nobody relays them
	arrived chan struct{}
}

func (c *pendingTopics) add(topics []uuid.UUID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.topics == nil || len(topics) == 0 {
		return
	}
	for _, topic := range topics {
		c.topics[topic] = struct{}{}
	}
	select {
	case c.arrived <- struct{}{}:
	default:
	}
}

func (c *pendingTopics) take() []uuid.UUID {
	c.mu.Lock()
	defer c.mu.Unlock()
	taken := slices.Collect(maps.Keys(c.topics))
	c.topics = map[uuid.UUID]struct{}{}
	return taken
}

// publish queues topics for RelayChanges: after the commit if ctx has a transaction, and otherwise at once.
func (s *Store) publish(ctx context.Context, topics []uuid.UUID) {
	if tx, ok := ctx.Value(txKey{}).(*transaction); ok {
		tx.topics = append(tx.topics, topics...)
		return
	}
	s.pendingTopics.add(topics)
}

// RelayChanges passes the changes of every replica to the waker, using LISTEN and NOTIFY, until ctx ends.
func (s *Store) RelayChanges(ctx context.Context, waker Waker, log *slog.Logger) {
	self := uuid.New()
	s.pendingTopics.take()
	var group sync.WaitGroup
	defer group.Wait()
	if !s.traits.pooled { // a pooler would hand the listening session to other clients
		group.Go(func() { s.keepListening(ctx, self, waker, log) })
	}
	for ctx.Err() == nil {
		select {
		case <-s.pendingTopics.arrived:
		case <-ctx.Done(): // the last changes still go out
		}
		topics := s.pendingTopics.take()
		waker.Wake(topics...)
		if err := s.notify(context.WithoutCancel(ctx), self, topics); err != nil {
			log.Warn("other replicas were not told of changes; their streams catch up at the next heartbeat", "error", err)
		}
		time.Sleep(notifyInterval)
	}
}

// notify sends the replica's id and then the topics, 16 bytes each.
func (s *Store) notify(ctx context.Context, self uuid.UUID, topics []uuid.UUID) error {
	ctx, cancel := context.WithTimeout(ctx, notifyTimeout)
	defer cancel()
	batch := &pgx.Batch{}
	for chunk := range slices.Chunk(topics, topicsPerNotify) {
		payload := slices.Clone(self[:])
		for _, topic := range chunk {
			payload = append(payload, topic[:]...)
		}
		batch.Queue(`select pg_notify($1, $2)`, channel, base64.StdEncoding.EncodeToString(payload))
	}
	return s.sendBatch(ctx, batch)
}

func (s *Store) keepListening(ctx context.Context, self uuid.UUID, waker Waker, log *slog.Logger) {
	for {
		err := s.listen(ctx, self, waker)
		select {
		case <-ctx.Done():
			return
		case <-time.After(relistenAfter):
			log.Warn("lost the connection that listens for other replicas' changes", "error", err)
		}
	}
}

func (s *Store) listen(ctx context.Context, self uuid.UUID, waker Waker) error {
	conn, err := pgx.ConnectConfig(ctx, s.direct)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "listen "+channel); err != nil {
		return err
	}
	waker.WakeAll() // notifications may have been missed while we were not listening
	for {
		topics, err := nextTopics(ctx, conn)
		if err != nil {
			return err
		}
		if len(topics) > 0 && topics[0] != self {
			waker.Wake(topics[1:]...)
		}
	}
}

// nextTopics waits for a notification. It pings an idle connection, to detect one that was dropped silently.
func nextTopics(ctx context.Context, conn *pgx.Conn) ([]uuid.UUID, error) {
	waitCtx, cancel := context.WithTimeout(ctx, pingAfter)
	defer cancel()
	notification, err := conn.WaitForNotification(waitCtx)
	if errors.Is(err, context.DeadlineExceeded) {
		pingCtx, cancel := context.WithTimeout(ctx, notifyTimeout)
		defer cancel()
		return nil, conn.Ping(pingCtx)
	} else if err != nil {
		return nil, err
	}
	payload, err := base64.StdEncoding.DecodeString(notification.Payload)
	var topics []uuid.UUID
	for size := len(uuid.Nil); len(payload) >= size; payload = payload[size:] {
		topics = append(topics, uuid.UUID(payload))
	}
	return topics, err
}
