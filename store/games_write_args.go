package store

import (
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// encodedWrite is a write with its stored forms. Each request encodes its own, because a group commit is sent by
// one goroutine, and every move waits for whatever that one does.
type encodedWrite struct {
	play.Write
	state     []byte
	playerIDs string
	payloads  [][]byte // one for each event
}

func encodeWrite(w play.Write) (encodedWrite, error) {
	encoded := encodedWrite{Write: w, state: codec.EncodeGame(&w.Game), playerIDs: arrayText(w.Game.Players())}
	for _, event := range w.Events {
		payload, err := codec.EncodeEvent(event)
		if err != nil {
			return encodedWrite{}, err
		}
		encoded.payloads = append(encoded.payloads, payload)
	}
	return encoded, nil
}

// writeArgs returns the arguments of selectWrites and insertEventsAndNotices.
// Those take their rows as one array for each column, which is the shape that unnest needs.
func writeArgs(writes []encodedWrite) namedArgs {
	events, notices := eventRows(writes), noticeRows(writes)
	return namedArgs{
		"game_ids":     column(writes, func(w *encodedWrite) pgtype.UUID { return nullableID(w.Game.ID) }),
		"old_versions": column(writes, func(w *encodedWrite) int32 { return int32(w.Events[0].Version - 1) }),
		"new_versions": column(writes, func(w *encodedWrite) int32 { return int32(w.Game.Version) }),
		"handovers":    column(writes, func(w *encodedWrite) int32 { return int32(w.Handovers) }),
		"cache_epochs": column(writes, func(w *encodedWrite) int64 { return w.CacheEpoch }),
		"statuses":     column(writes, func(w *encodedWrite) string { return string(w.Game.Status) }),
		"mover_ids":    column(writes, func(w *encodedWrite) pgtype.UUID { return nullableID(w.Game.Mover()) }),
		"player_ids":   column(writes, func(w *encodedWrite) string { return w.playerIDs }),
		"states":       column(writes, func(w *encodedWrite) []byte { return w.state }),
		"clock_since":  column(writes, func(w *encodedWrite) pgtype.Timestamptz { return clockSince(&w.Game) }),
		"listings":     column(writes, func(w *encodedWrite) pgtype.Text { return listing(&w.Game) }),
		"sweep_by":     column(writes, func(w *encodedWrite) pgtype.Timestamptz { return nullableTime(w.SweepBy) }),
		"times":        column(writes, func(w *encodedWrite) pgtype.Timestamptz { return nullableTime(w.Events[0].At) }),

		"event_positions":    column(events, func(e *eventRow) int32 { return e.position }),
		"event_versions":     column(events, func(e *eventRow) int32 { return e.version }),
		"event_request_keys": column(events, func(e *eventRow) pgtype.UUID { return e.requestKey }),
		"event_fingerprints": column(events, func(e *eventRow) pgtype.Int8 { return e.fingerprint }),
		"event_payloads":     column(events, func(e *eventRow) []byte { return e.payload }),

		"notice_positions":    column(notices, func(n *noticeRow) int32 { return n.position }),
		"notice_player_ids":   column(notices, func(n *noticeRow) pgtype.UUID { return nullableID(n.player) }),
		"notice_kinds":        column(notices, func(n *noticeRow) string { return string(n.Kind) }),
		"notice_due_at":       column(notices, func(n *noticeRow) pgtype.Timestamptz { return nullableTime(n.DueAt) }),
		"notice_via_webhooks": column(notices, func(n *noticeRow) bool { return n.ViaWebhooks }),
		"notice_via_mail":     column(notices, func(n *noticeRow) bool { return n.ViaMail }),
	}
}

type eventRow struct {
	position    int32 // of its game among the writes, counted from 1
	version     int32
	requestKey  pgtype.UUID
	fingerprint pgtype.Int8
	payload     []byte
}

func eventRows(writes []encodedWrite) []eventRow {
	rows := make([]eventRow, 0, len(writes))
	for i, w := range writes {
		for j, event := range w.Events {
			hasKey := j == 0 && w.Request.HasKey() // the idempotency key goes on the request's first event
			rows = append(rows, eventRow{
				position:    int32(i + 1),
				version:     int32(event.Version),
				requestKey:  pgtype.UUID{Bytes: w.Request.Key, Valid: hasKey},
				fingerprint: pgtype.Int8{Int64: w.Request.Fingerprint, Valid: hasKey},
				payload:     w.payloads[j],
			})
		}
	}
	return rows
}

type noticeRow struct {
	*play.OutboxNotice
	position int32 // as in eventRow
	player   uuid.UUID
}

func noticeRows(writes []encodedWrite) (rows []noticeRow) {
	for i := range writes {
		notice := &writes[i].Notice
		for _, player := range notice.Players {
			rows = append(rows, noticeRow{OutboxNotice: notice, position: int32(i + 1), player: player})
		}
	}
	return rows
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
