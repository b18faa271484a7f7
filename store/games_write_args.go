package store

import (
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// column is a slice that pgx encodes without reflection.
type column[T any] = pgtype.FlatArray[T]

// These hold rows as columns, which is the shape that unnest takes. An event or a notice names its write by position, from 1.
type (
	gameColumns struct {
		ids, movers             column[pgtype.UUID]
		were, versions          column[int32]
		stamps                  column[int64]
		statuses, players       column[string]
		listings                column[pgtype.Text]
		states                  column[[]byte]
		clockSince, lookBy, ats column[pgtype.Timestamptz]
	}
	eventColumns struct {
		writes, versions column[int32]
		keys             column[pgtype.UUID]
		fingerprints     column[pgtype.Int8]
		payloads         column[[]byte]
	}
	noticeColumns struct {
		writes     column[int32]
		players    column[pgtype.UUID]
		kinds      column[string]
		dueAt      column[pgtype.Timestamptz]
		reachesAll column[bool]
	}
)

func writeArgs(writes []play.Write) ([]any, error) {
	var g gameColumns
	var e eventColumns
	var n noticeColumns
	for i, w := range writes {
		g.add(w)
		if err := e.add(int32(i+1), w); err != nil {
			return nil, err
		}
		n.add(int32(i+1), w.Notice)
	}
	return []any{
		g.ids, g.were, g.versions, g.stamps, g.statuses, g.movers, g.players, g.states, g.clockSince, g.listings, g.lookBy, g.ats,
		e.writes, e.versions, e.keys, e.fingerprints, e.payloads,
		n.writes, n.players, n.kinds, n.dueAt, n.reachesAll,
	}, nil
}

func (c *gameColumns) add(w play.Write) {
	g, first := &w.Game, w.Events[0]
	c.ids, c.movers, c.players = append(c.ids, nullableID(g.ID)), append(c.movers, nullableID(g.Mover())), append(c.players, arrayText(g.Players()))
	c.were, c.versions, c.stamps = append(c.were, int32(first.Version-1)), append(c.versions, int32(g.Version)), append(c.stamps, w.CacheEpoch)
	c.statuses, c.listings, c.states = append(c.statuses, string(g.Status)), append(c.listings, listing(g)), append(c.states, codec.EncodeGame(g))
	c.clockSince, c.lookBy, c.ats = append(c.clockSince, clockSince(g)), append(c.lookBy, nullableTime(w.SweepBy)), append(c.ats, nullableTime(first.At))
}

func (c *eventColumns) add(write int32, w play.Write) error {
	for i, e := range w.Events {
		payload, err := codec.EncodeEvent(e)
		if err != nil {
			return err
		}
		keyed := i == 0 && w.Request.HasKey()
		c.writes, c.versions, c.payloads = append(c.writes, write), append(c.versions, int32(e.Version)), append(c.payloads, payload)
		c.keys = append(c.keys, pgtype.UUID{Bytes: w.Request.Key, Valid: keyed})
		c.fingerprints = append(c.fingerprints, pgtype.Int8{Int64: w.Request.Fingerprint, Valid: keyed})
	}
	return nil
}

func (c *noticeColumns) add(write int32, n play.OutboxNotice) {
	for _, player := range n.Players {
		c.writes, c.players, c.kinds = append(c.writes, write), append(c.players, nullableID(player)), append(c.kinds, string(n.Kind))
		c.dueAt, c.reachesAll = append(c.dueAt, nullableTime(n.DueAt)), append(c.reachesAll, n.ViaWebhooks)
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
