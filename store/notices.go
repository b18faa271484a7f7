package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/notice"
	"valyum/store/codec"
)

// InsertLeagueNotices adds notices to the outbox, in the caller's transaction.
func (s *Store) InsertLeagueNotices(ctx context.Context, notices []notice.Notice) error {
	if err := requireTx(ctx); err != nil || len(notices) == 0 {
		return err
	}
	columns := []string{"player_id", "kind", "version", "at", "league"}
	_, err := Tx(ctx).CopyFrom(ctx, pgx.Identifier{"outbox"}, columns, pgx.CopyFromSlice(len(notices), func(i int) ([]any, error) {
		n := notices[i]
		return []any{n.Player, n.Kind, 0, n.At, (*codec.LeagueSubject)(n.League)}, nil
	}))
	return translate(err)
}

// TakeNotices removes the oldest notices from the outbox, and returns them.
func (s *Store) TakeNotices(ctx context.Context, limit int) ([]notice.Pending, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	scan := func(row pgx.CollectableRow) (p notice.Pending, err error) {
		var league *codec.LeagueSubject
		var subscriptions []subscriptionJSON
		err = row.Scan(&p.Kind, &p.Player, &p.GameID, &p.Version, &p.At, (*zeronull.Timestamptz)(&p.DueAt), &league, &p.LetterID,
			&p.Muted, &p.HasAddress, &subscriptions)
		p.League = (*notice.LeagueSubject)(league)
		p.Subscriptions = decodeAll(subscriptions, subscriptionJSON.decode)
		return p, err
	}
	return queryAll(ctx, s, scan, `
		with taken as (
			delete from outbox where id = any(array(select id from outbox order by id limit $1 for update skip locked)) returning *
		)
		select n.kind, n.player_id, n.game_id, n.version, n.at, n.due_at, n.league, n.letter_id, p.muted, p.email is not null,
			(select json_agg(json_build_object('id', id, 'channel', channel, 'endpoint', endpoint)) from push_subscriptions where player_id = p.id)
		from taken n join players p on p.id = n.player_id and not p.deleted order by n.id`, limit)
}
