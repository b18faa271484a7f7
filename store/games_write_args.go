package store

import (
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// column is a slice that pgx encodes without reflection.
type column[T any] = pgtype.FlatArray[T]

// The statements in games_write.go take their rows as one array for each column, which is the shape that unnest needs.
// An event or a notice refers to its game by position, counted from 1.
type (
	gameColumns struct {
		ids, moverIDs              column[pgtype.UUID]
		oldVersions, newVersions   column[int32]
		cacheEpochs                column[int64]
		statuses, playerIDs        column[string]
		listings                   column[pgtype.Text]
		states                     column[[]byte]
		clockSince, sweepBy, times column[pgtype.Timestamptz]
	}
	eventColumns struct {
		positions, versions column[int32]
		requestKeys         column[pgtype.UUID]
		fingerprints        column[pgtype.Int8]
		payloads            column[[]byte]
	}
	noticeColumns struct {
		positions   column[int32]
		playerIDs   column[pgtype.UUID]
		kinds       column[string]
		dueAt       column[pgtype.Timestamptz]
		viaWebhooks column[bool]
	}
)

// writeArgs returns the arguments of selectWrites and insertEventsAndNotices.
func writeArgs(writes []play.Write) (pgx.StrictNamedArgs, error) {
	var games gameColumns
	var events eventColumns
	var notices noticeColumns
	for i, w := range writes {
		position := int32(i + 1)
		games.add(w)
		notices.add(position, w.Notice)
		if err := events.add(position, w); err != nil {
			return nil, err
		}
	}
	return pgx.StrictNamedArgs{
		"game_ids":     games.ids,
		"old_versions": games.oldVersions,
		"new_versions": games.newVersions,
		"cache_epochs": games.cacheEpochs,
		"statuses":     games.statuses,
		"mover_ids":    games.moverIDs,
		"player_ids":   games.playerIDs,
		"states":       games.states,
		"clock_since":  games.clockSince,
		"listings":     games.listings,
		"sweep_by":     games.sweepBy,
		"times":        games.times,

		"event_positions":    events.positions,
		"event_versions":     events.versions,
		"event_request_keys": events.requestKeys,
		"event_fingerprints": events.fingerprints,
		"event_payloads":     events.payloads,

		"notice_positions":    notices.positions,
		"notice_player_ids":   notices.playerIDs,
		"notice_kinds":        notices.kinds,
		"notice_due_at":       notices.dueAt,
		"notice_via_webhooks": notices.viaWebhooks,
	}, nil
}

func (c *gameColumns) add(w play.Write) {
	g, first := &w.Game, w.Events[0]
	c.ids = append(c.ids, nullableID(g.ID))
	c.oldVersions = append(c.oldVersions, int32(first.Version-1))
	c.newVersions = append(c.newVersions, int32(g.Version))
	c.cacheEpochs = append(c.cacheEpochs, w.CacheEpoch)
	c.statuses = append(c.statuses, string(g.Status))
	c.moverIDs = append(c.moverIDs, nullableID(g.Mover()))
	c.playerIDs = append(c.playerIDs, arrayText(g.Players()))
	c.states = append(c.states, codec.EncodeGame(g))
	c.clockSince = append(c.clockSince, clockSince(g))
	c.listings = append(c.listings, listing(g))
	c.sweepBy = append(c.sweepBy, nullableTime(w.SweepBy))
	c.times = append(c.times, nullableTime(first.At))
}

func (c *eventColumns) add(position int32, w play.Write) error {
	for i, e := range w.Events {
		payload, err := codec.EncodeEvent(e)
		if err != nil {
			return err
		}
		hasKey := i == 0 && w.Request.HasKey() // the idempotency key goes on the request's first event
		c.positions = append(c.positions, position)
		c.versions = append(c.versions, int32(e.Version))
		c.requestKeys = append(c.requestKeys, pgtype.UUID{Bytes: w.Request.Key, Valid: hasKey})
		c.fingerprints = append(c.fingerprints, pgtype.Int8{Int64: w.Request.Fingerprint, Valid: hasKey})
		c.payloads = append(c.payloads, payload)
	}
	return nil
}

func (c *noticeColumns) add(position int32, n play.OutboxNotice) {
	for _, player := range n.Players {
		c.positions = append(c.positions, position)
		c.playerIDs = append(c.playerIDs, nullableID(player))
		c.kinds = append(c.kinds, string(n.Kind))
		c.dueAt = append(c.dueAt, nullableTime(n.DueAt))
		c.viaWebhooks = append(c.viaWebhooks, n.ViaWebhooks)
	}
}

func nullableID(id uuid.UUID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: id != uuid.Nil} }

func nullableTime(t time.Time) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()}
}

// arrayText is needed because unnest would flatten an array of arrays.
func arrayText(ids []uuid.UUID) string {
	return "{" + strings.Join(uuid.UUIDs(ids).Strings(), ",") + "}"
}

func clockSince(g *game.Game) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: g.Turn.Since, Valid: g.TurnTime != 0 && !g.Turn.Since.IsZero()}
}

func listing(g *game.Game) pgtype.Text {
	open := g.Status == game.Waiting && len(g.SeatsIn(game.Open)) > 0
	if g.QuickMatch {
		return pgtype.Text{String: "quick", Valid: open}
	}
	return pgtype.Text{String: "lobby", Valid: open && g.Public}
}
