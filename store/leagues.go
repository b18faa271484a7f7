package store

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/league"
	"valyum/domain/play"
)

const selectLeagues = `select id, name, public, ruleset, variant, join_code, organisers, barred, revision from leagues `

func scanLeague(row pgx.CollectableRow) (l league.League, err error) {
	err = row.Scan(&l.ID, &l.Name, &l.Public, &l.Ruleset, &l.Variant, &l.JoinCode, &l.Organisers, &l.Barred, &l.Revision)
	return l, err
}

// League returns a league.
func (s *Store) League(ctx context.Context, id uuid.UUID) (league.League, error) {
	return queryOne(ctx, s, scanLeague, selectLeagues+`where id = $1`, id)
}

// LockLeague returns a league, in which nothing else can change until the transaction ends.
func (s *Store) LockLeague(ctx context.Context, id uuid.UUID) (league.League, error) {
	if err := requireTx(ctx); err != nil {
		return league.League{}, err
	}
	return queryOne(ctx, s, scanLeague, selectLeagues+`where id = $1 for no key update`, id)
}

// LeagueOfCode finds the league of a join code, or of a member's claim code.
func (s *Store) LeagueOfCode(ctx context.Context, code string) (uuid.UUID, error) {
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID],
		`select id from leagues where join_code = $1 union all select league_id from league_members where claim_code = $1`, code)
}

// LeaguesOf lists the leagues that a player organises or is a member of, newest first.
func (s *Store) LeaguesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]league.League, error) {
	return queryAll(ctx, s, scanLeague, selectLeagues+`
		where id = any(array(
				select id from leagues where organisers @> array[$1::uuid]
				union select league_id from league_members where player_id = $1))
			and id < $2
		order by id desc limit $3`, player, cmp.Or(before, uuid.Max), limit)
}

// SaveLeague stores a new or changed league.
func (s *Store) SaveLeague(ctx context.Context, l *league.League) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		insert into leagues (id, name, public, ruleset, variant, join_code, organisers, barred)
		values (@id, @name, @public, @ruleset, @variant, @join_code, @organisers, @barred)
		on conflict (id) do update set (name, public, join_code, organisers, barred) = (@name, @public, @join_code, @organisers, @barred)`,
		namedArgs{
			"id": l.ID, "name": l.Name, "public": l.Public, "ruleset": l.Ruleset, "variant": l.Variant, "join_code": l.JoinCode,
			"organisers": append([]uuid.UUID{}, l.Organisers...), "barred": l.Barred,
		})
}

// ReviseLeague gives a league a new revision. It is random, so that one is never used twice, even after a failover that loses a commit.
func (s *Store) ReviseLeague(ctx context.Context, id uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `update leagues set revision = gen_random_uuid() where id = $1`, id)
}

// LeaguesThatName lists, by id, the leagues in which a player has or had a member, is an organiser or is barred.
func (s *Store) LeaguesThatName(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		select league_id from league_members where player_id = $1 or former_player_id = $1
		union select id from leagues where organisers @> array[$1::uuid] or barred @> array[$1::uuid] order by 1`, player)
}

// LeagueRole says what a player is in the league of a season, which is nothing once that is deleted.
func (s *Store) LeagueRole(ctx context.Context, season, player uuid.UUID) (play.LeagueRole, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[play.LeagueRole], `
		select coalesce($2 = any(l.organisers), false), exists (select from league_members where player_id = $2 and league_id = l.id)
		from (select (select league_id from seasons where id = $1)) s left join leagues l on l.id = s.league_id`, season, player)
}
