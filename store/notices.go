package store

import (
	"context"
	"time"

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

// QueueDigests puts a digest in the outbox for each player who is due one, and notes its time.
// The games that call for one must agree with WaitingTurns in domain/play/notices.go, which lists them in the mail.
func (s *Store) QueueDigests(ctx context.Context, due notice.DigestRule, now time.Time) error {
	return s.exec(ctx, `
		with due as (
			select id from players p
			where email is not null and not banned and not coalesce(@digest = any(muted_mail), false)
				and (digest_at is null or digest_at <= @now::timestamptz - @interval::interval)
				and not exists (select from vacations where player_id = p.id and starts_at <= @now and ends_at > @now)
				and exists (
					select from game_members m join games g on g.id = m.game_id join events e on (e.game_id, e.version) = (g.id, g.version)
					where m.player_id = p.id and m.ongoing and g.mover_id = p.id and cardinality(g.player_ids) > 1
						and e.at + @wait::interval <= @now and e.at + @wait::interval > coalesce(p.digest_at, '-infinity'))
			for no key update skip locked
		), noted as (
			update players set digest_at = @now where id in (select id from due) returning id
		)
		insert into outbox (player_id, kind, version, at) select id, @digest, 0, @now from noted`,
		namedArgs{"digest": notice.Digest, "interval": due.Interval, "wait": due.Wait, "now": now})
}
