package app

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"valyum/domain/health"
)

const healthTimeout = 3 * time.Second

var (
	lastBackup = prometheus.NewDesc("valyum_backup_last_success_timestamp_seconds",
		"When the last good scheduled backup was taken, or 0.", nil, nil)
	diskFree = prometheus.NewDesc("valyum_disk_free_bytes",
		"Free space where the managed data and the backups are.", []string{"use"}, nil)
	certificateExpiry = prometheus.NewDesc("valyum_certificate_expiry_timestamp_seconds",
		"When the server's own certificate expires, or 0 while it has none.", nil, nil)
	deliveriesFailing = prometheus.NewDesc("valyum_deliveries_failing",
		"Deliveries that have failed and will be tried again.", []string{"channel"}, nil)
	deliveriesGivenUp = prometheus.NewDesc("valyum_deliveries_given_up",
		"Deliveries that were given up in the last day.", []string{"channel"}, nil)
	webhooksDisabled = prometheus.NewDesc("valyum_webhooks_disabled",
		"Webhooks that have answered 410 Gone.", nil, nil)
)

// healthMetrics makes a health report for each scrape.
type healthMetrics struct{ app *App }

// Describe names nothing, since which metrics there are depends on the settings.
func (healthMetrics) Describe(chan<- *prometheus.Desc) {}

func (m healthMetrics) Collect(metrics chan<- prometheus.Metric) {
	gauge := func(metric *prometheus.Desc, value int64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, float64(value), labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), healthTimeout)
	defer cancel()
	report, err := m.app.health(ctx)
	for _, d := range report.Disks {
		gauge(diskFree, d.FreeBytes, string(d.Use))
	}
	if report.Certificate != nil {
		gauge(certificateExpiry, max(0, report.Certificate.ExpiresAt.Unix()))
	}
	if err != nil {
		return // valyum_database_up says so
	}
	if report.Backups != nil {
		gauge(lastBackup, max(0, report.Backups.LastGood.At.Unix()))
	}
	byChannel, disabled := map[string]health.Receiver{}, int64(0)
	for _, r := range report.Receivers {
		sum := byChannel[string(r.Channel)]
		byChannel[string(r.Channel)] = health.Receiver{Failing: sum.Failing + r.Failing, GivenUp: sum.GivenUp + r.GivenUp}
		if !r.DisabledAt.IsZero() {
			disabled++
		}
	}
	for channel, sum := range byChannel {
		gauge(deliveriesFailing, int64(sum.Failing), channel)
		gauge(deliveriesGivenUp, int64(sum.GivenUp), channel)
	}
	gauge(webhooksDisabled, disabled)
}
