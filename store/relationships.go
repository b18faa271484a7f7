package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/social"
)

// AddRelationship stores a relationship in the table ties, and returns how many of that kind the player has now.
func (s *Store) AddRelationship(ctx context.Context, kind social.Relationship, player, other uuid.UUID) (int, error) {
	if err := requireTx(ctx); err != nil {
		return 0, err
	}
	return queryOne(ctx, s, pgx.RowTo[int], `
		with added as (insert into ties (player_id, kind, other_id) values ($1, $2, $3) on conflict do nothing returning 1)
		select (select count(*) from added) + (select count(*) from ties where player_id = $1 and kind = $2)`, player, kind, other)
}

// RemoveRelationship deletes a relationship, if it exists.
func (s *Store) RemoveRelationship(ctx context.Context, kind social.Relationship, player, other uuid.UUID) error {
	return s.exec(ctx, `delete from ties where (player_id, kind, other_id) = ($1, $2, $3)`, player, kind, other)
}

// HasRelationship reports whether a relationship exists.
func (s *Store) HasRelationship(ctx context.Context, kind social.Relationship, player, other uuid.UUID) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool],
		`select exists (select from ties where (player_id, kind, other_id) = ($1, $2, $3))`, player, kind, other)
}

// RelatedPlayers lists the players whom a player follows, or blocks.
func (s *Store) RelatedPlayers(ctx context.Context, kind social.Relationship, player, after uuid.UUID, limit int) ([]account.Player, error) {
	return queryAll(ctx, s, scanPlayer, `
		select `+playerColumns+` from ties t join players p on p.id = t.other_id
		where t.player_id = $1 and t.kind = $2 and t.other_id > $3 order by t.other_id limit $4`, player, kind, after, limit)
}

// Followers lists the players who follow a player, and are neither banned nor blocked by them.
func (s *Store) Followers(ctx context.Context, player, after uuid.UUID, limit int) ([]account.Player, error) {
	return queryAll(ctx, s, scanPlayer, `
		select `+playerColumns+` from ties t join players p on p.id = t.player_id
		where t.other_id = $1 and t.kind = 'follows' and t.player_id > $2 and not p.banned
			and not exists (select from ties where (player_id, kind, other_id) = ($1, 'blocks', p.id))
		order by t.player_id limit $3`, player, after, limit)
}

// eitherBlocks is true if a player blocks, or is blocked by, any of an array of others. Both are SQL expressions.
func eitherBlocks(player, others string) string {
	return ` exists (select from ties where kind = 'blocks' and (
		ties.player_id = ` + player + ` and ties.other_id = any(` + others + `) or
		ties.other_id = ` + player + ` and ties.player_id = any(` + others + `))) `
}
