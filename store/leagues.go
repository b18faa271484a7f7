package store

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/league"
)

const selectLeagues = `select id, name, public, ruleset, variant, join_code, organisers from leagues `

// League returns a league.
func (s *Store) League(ctx context.Context, id uuid.UUID) (league.League, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[league.League], selectLeagues+`where id = $1`, id)
}

// LockLeague returns a league, in which nothing else can change until the transaction ends.
func (s *Store) LockLeague(ctx context.Context, id uuid.UUID) (league.League, error) {
	if err := requireTx(ctx); err != nil {
		return league.League{}, err
	}
	return queryOne(ctx, s, pgx.RowToStructByPos[league.League], selectLeagues+`where id = $1 for no key update`, id)
}

// LockLeaguesOf locks every league of which a player is a member.
func (s *Store) LockLeaguesOf(ctx context.Context, player uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		select from leagues where id = any(array(select league_id from league_members where player_id = $1))
		order by id for no key update`, player)
}

// LeagueOfCode finds the league of a join code, or of a member's claim code.
func (s *Store) LeagueOfCode(ctx context.Context, code string) (uuid.UUID, error) {
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID],
		`select id from leagues where join_code = $1 union all select league_id from league_members where claim_code = $1`, code)
}

// LeaguesOf lists the leagues that a player organises or is a member of, newest first.
func (s *Store) LeaguesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]league.League, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.League], selectLeagues+`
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
		insert into leagues (id, name, public, ruleset, variant, join_code, organisers) values ($1, $2, $3, $4, $5, $6, $7)
		on conflict (id) do update set (name, public, join_code, organisers) = ($2, $3, $6, $7)`,
		l.ID, l.Name, l.Public, l.Ruleset, l.Variant, l.JoinCode, l.Organisers)
}

// Members returns a league's members, oldest first.
func (s *Store) Members(ctx context.Context, leagueID uuid.UUID) ([]*league.Member, error) {
	return queryAll(ctx, s, pgx.RowToAddrOfStructByPos[league.Member],
		`select id, name, aliases, player_id, claim_code, withdrawn from league_members where league_id = $1 order by id`, leagueID)
}

// SaveLeagueMembers stores new and changed members, and deletes those merged away.
func (s *Store) SaveLeagueMembers(ctx context.Context, leagueID uuid.UUID, changed []*league.Member, removed []uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	if len(removed) > 0 {
		batch.Queue(`delete from league_members where id = any($1)`, removed)
	}
	for _, m := range changed {
		batch.Queue(`
			insert into league_members (id, league_id, name, aliases, player_id, claim_code, withdrawn) values ($1, $2, $3, $4, $5, $6, $7)
			on conflict (id) do update set (name, aliases, player_id, claim_code, withdrawn) = ($3, $4, $5, $6, $7)`,
			m.ID, leagueID, m.Name, append([]string{}, m.Aliases...), orNull(m.Player), m.ClaimCode, m.Withdrawn)
	}
	return s.sendBatch(ctx, batch)
}
