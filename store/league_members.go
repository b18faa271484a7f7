package store

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/competition"
)

const (
	memberColumns = `id, name, aliases, player_id, claim_code, withdrawn, banned, former_player_id, removed, merged_into, passed_player_id`
	selectMembers = `select ` + memberColumns + ` from league_members `
)

func scanMember(row pgx.CollectableRow) (*competition.Member, error) {
	var m competition.Member
	err := row.Scan(&m.ID, &m.Name, &m.Aliases, &m.Player, &m.ClaimCode, &m.Withdrawn, &m.Banned, &m.FormerPlayer, &m.Removed,
		&m.MergedInto, &m.PassedPlayer)
	return &m, err
}

// IsMember reports whether a player has a member in a league.
func (s *Store) IsMember(ctx context.Context, league, player uuid.UUID) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool], `select exists (select from league_members where player_id = $2 and league_id = $1)`, league, player)
}

// MembersOfPlayer returns a player's member in each of some leagues that has one, by the league's id.
func (s *Store) MembersOfPlayer(ctx context.Context, player uuid.UUID, leagues []uuid.UUID) (map[uuid.UUID]uuid.UUID, error) {
	members := map[uuid.UUID]uuid.UUID{}
	err := queryEach(ctx, s, func(row pgx.CollectableRow) error {
		var league, member uuid.UUID
		err := row.Scan(&league, &member)
		members[league] = member
		return err
	}, `select league_id, id from league_members where player_id = $1 and league_id = any($2)`, player, leagues)
	return members, err
}

// Members returns a league's members, oldest first.
func (s *Store) Members(ctx context.Context, league uuid.UUID) ([]*competition.Member, error) {
	return queryAll(ctx, s, scanMember, selectMembers+`where league_id = $1 order by id`, league)
}

// SomeMembers returns the members with some ids, and a player's.
func (s *Store) SomeMembers(ctx context.Context, league uuid.UUID, ids []uuid.UUID, player uuid.UUID) ([]*competition.Member, error) {
	return queryAllWithGenericPlan(ctx, s, scanMember, selectMembers+`
		where id = any($2::uuid[] || array(select id from league_members where player_id = $3 and league_id = $1))
			and league_id = $1`, league, ids, player)
}

// PageOfMembers returns some of the members who are not merged away, and those merged into them, oldest first.
func (s *Store) PageOfMembers(ctx context.Context, league uuid.UUID, offset, limit int) ([]*competition.Member, error) {
	return queryAll(ctx, s, scanMember, `
		with page as (`+selectMembers+`where league_id = $1 and merged_into is null order by id offset $2 limit $3)
		select * from page union all `+selectMembers+`where merged_into = any(array(select id from page))
		order by id`, league, offset, limit)
}

// MemberByClaimCode returns the member that has a claim code.
func (s *Store) MemberByClaimCode(ctx context.Context, code string) (*competition.Member, error) {
	return queryOne(ctx, s, scanMember, selectMembers+`where claim_code = $1`, code)
}

// SaveMembers stores new and changed members.
func (s *Store) SaveMembers(ctx context.Context, league uuid.UUID, members []*competition.Member) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	// A player may pass from one member to another, and the index allows them only one at a time: the unclaimed go first.
	var unclaimed, claimed []*competition.Member
	for _, m := range members {
		if m.Player == uuid.Nil {
			unclaimed = append(unclaimed, m)
		} else {
			claimed = append(claimed, m)
		}
	}
	const batchSize = 1000 // bounds the memory of a large import
	for some := range slices.Chunk(append(unclaimed, claimed...), batchSize) {
		batch := &pgx.Batch{}
		for _, m := range some {
			queueMember(batch, league, m)
		}
		if err := s.sendBatch(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func queueMember(batch *pgx.Batch, league uuid.UUID, m *competition.Member) {
	const values = `(@id, @name, @aliases, @player_id, @claim_code, @withdrawn, @banned, @former_player_id, @removed,
		@merged_into, @passed_player_id, @league_id)`
	batch.Queue(`
		insert into league_members (`+memberColumns+`, league_id) values `+values+`
		on conflict (id) do update set (`+memberColumns+`, league_id) = `+values,
		namedArgs{
			"id": m.ID, "league_id": league, "name": m.Name, "aliases": append([]string{}, m.Aliases...), "player_id": orNull(m.Player),
			"claim_code": m.ClaimCode, "withdrawn": m.Withdrawn, "banned": m.Banned, "former_player_id": orNull(m.FormerPlayer),
			"removed": m.Removed, "merged_into": orNull(m.MergedInto), "passed_player_id": orNull(m.PassedPlayer),
		})
}
