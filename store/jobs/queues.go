package jobs

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/riverqueue/river"

	"valyum/domain/notice"
)

const (
	workers     = 16
	mailWorkers = 3 // mail servers limit a client's connections
)

// channelQueues take the deliveries that have no queue of their receiver's own: those queued by 1.0.0, for one.
var channelQueues = map[notice.Channel]string{notice.Webhook: "webhooks", notice.WebPush: "push", notice.FCM: "fcm", notice.Email: "mail"}

func queueOf(r notice.Receiver) string {
	if r.Address == "" {
		return channelQueues[r.Channel]
	}
	return channelQueues[r.Channel] + "-" + r.ID()
}

func channelOf(queue string) notice.Channel {
	name, _, _ := strings.Cut(queue, "-")
	for channel := range channelQueues {
		if channelQueues[channel] == name {
			return channel
		}
	}
	return ""
}

func queueConfigs(receivers []notice.Receiver) map[string]river.QueueConfig {
	configs := map[string]river.QueueConfig{}
	for _, queue := range channelQueues {
		configs[queue] = river.QueueConfig{MaxWorkers: workers}
	}
	for _, r := range receivers {
		configs[queueOf(r)] = river.QueueConfig{MaxWorkers: workers}
	}
	configs[channelQueues[notice.Email]] = river.QueueConfig{MaxWorkers: mailWorkers}
	return configs
}

// adoptOrphans moves the jobs of receivers that have been taken away to their channel's queue, where they are settled.
func (q *Queue) adoptOrphans(ctx context.Context) error {
	_, err := q.pool.Exec(ctx, `update river_job set queue = split_part(queue, '-', 1) where finalized_at is null and queue <> all($1)`,
		slices.Collect(maps.Keys(queueConfigs(q.receivers))))
	return err
}

// RescheduleFarOff makes due the jobs that a clock, while it was ahead, put off for longer than any job waits.
// A receiver may ask for an hour, and River's back-off is the attempt's number to the fourth power, in seconds, give or take a tenth.
func (q *Queue) RescheduleFarOff(ctx context.Context) error {
	_, err := q.pool.Exec(ctx, `
		update river_job set scheduled_at = now()
		where state in ('available', 'scheduled', 'retryable') and scheduled_at > now() + interval '1 minute'
			and (state = 'available' or scheduled_at > now() + interval '61 minutes' + 1.1 * attempt ^ 4 * interval '1 second')`)
	return err
}
