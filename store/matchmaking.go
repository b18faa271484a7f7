package store

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/play"
	"valyum/domain/rules"
)

// Lobby lists the public games with an open seat, newest first.
func (s *Store) Lobby(ctx context.Context, f play.LobbyFilter) ([]play.GameRecord, error) {
	return s.queryGames(ctx, `
		where g.listing = 'lobby' and g.id < @before and @ruleset in ('', g.ruleset) and @variant in ('', g.variant)
			and not`+eitherBlocks(`@reader`, `g.player_ids`)+`
		order by g.id desc limit @limit`,
		namedArgs{"reader": f.Reader, "ruleset": f.Ruleset, "variant": f.Variant, "before": cmp.Or(f.Before, uuid.Max), "limit": f.Limit})
}

// LockQuickMatch returns the game in which the player is waiting for a match, or else the one that has waited longest.
// An advisory lock serialises the requests for one ruleset and variant, or two could each find nobody and both wait.
func (s *Store) LockQuickMatch(ctx context.Context, r rules.Rules, turnTime time.Duration, player uuid.UUID) (uuid.UUID, error) {
	if err := requireTx(ctx); err != nil {
		return uuid.Nil, err
	}
	if err := s.exec(ctx, `select pg_advisory_xact_lock(hashtextextended($1, 0))`, "quick match "+r.Ruleset.ID+" "+r.Variant.ID); err != nil {
		return uuid.Nil, err
	}
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID], `
		select g.id from games g
		where g.listing = 'quick' and g.ruleset = $2 and g.variant = $3 and g.quick_turn_seconds = $4 and not`+eitherBlocks(`$1`, `g.player_ids`)+`
		order by $1 = any(g.player_ids) desc, g.id limit 1 for no key update of g`,
		player, r.Ruleset.ID, r.Variant.ID, int(turnTime.Seconds()))
}

// LockRematch returns a game's rematch, or uuid.Nil, and keeps others from proposing one meanwhile.
func (s *Store) LockRematch(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	if err := requireTx(ctx); err != nil {
		return uuid.Nil, err
	}
	if err := s.exec(ctx, `select from games where id = $1 for no key update`, id); err != nil {
		return uuid.Nil, err
	}
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID],
		`select (select id from games where rematch_of = $1 and status <> 'cancelled' for no key update)`, id)
}

// Blocked reports whether a player blocks, or is blocked by, any of the others.
func (s *Store) Blocked(ctx context.Context, player uuid.UUID, others []uuid.UUID) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool], `select`+eitherBlocks(`$1`, `$2::uuid[]`), player, others)
}

// RefusingInvitations returns those of the players who take no invitation from the inviter.
func (s *Store) RefusingInvitations(ctx context.Context, inviter uuid.UUID, players []uuid.UUID) ([]uuid.UUID, error) {
	return queryAllWithGenericPlan(ctx, s, pgx.RowTo[uuid.UUID], `
		select p.id from players p
		where p.id = any($2) and (p.deleted or p.banned or`+eitherBlocks(`$1`, `array[p.id]`)+`or p.invites_from_following
			and not exists (select from ties where player_id = p.id and kind = 'follows' and other_id = $1))`, inviter, players)
}
