package app

import (
	"net/http"
	"net/http/pprof"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// newMetrics returns the handler of /metrics and /debug/pprof, and the function that measures requests for it.
func (a *App) newMetrics() (http.Handler, func(operation string, status int, took time.Duration)) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(healthMetrics{a})
	metrics := promauto.With(registry)
	requests := metrics.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "valyum_request_seconds",
		Help:    "Time to answer, by the contract's operation.",
		Buckets: prometheus.ExponentialBuckets(0.001, 2.5, 11),
	}, []string{"operation", "status"})
	a.failures = metrics.NewCounterVec(prometheus.CounterOpts{
		Name: "valyum_background_failures_total",
		Help: "Failed steps of background jobs.",
	}, []string{"job"})
	gauge := func(name, help string, read func() int) {
		metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("valyum_streams_open", "Open event streams.", a.Streams.Count)
	gauge("valyum_database_connections_busy", "Connections of the pool that are in use.", func() int {
		return int(a.db.Pool().Stat().AcquiredConns())
	})
	gauge("valyum_database_up", "1 while the database answers and takes writes.", func() int {
		if !a.isSaving() {
			return 0
		}
		return 1
	})
	metrics.NewCounterFunc(prometheus.CounterOpts{Name: "valyum_database_wait_seconds_total", Help: "Time spent waiting for a connection."},
		func() float64 { return a.db.Pool().Stat().EmptyAcquireWaitTime().Seconds() })

	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	// Not /cmdline, which could show a database URL.
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux, func(operation string, status int, took time.Duration) {
		requests.WithLabelValues(operation, strconv.Itoa(status)).Observe(took.Seconds())
	}
}
