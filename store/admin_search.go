package store

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/moderation"
)

// holdsText is true if an expression holds @text, whatever its case and its Latin accents.
func holdsText(expression string) string {
	plain := func(text string) string {
		return `lower(regexp_replace(normalize(` + text + `, NFKD), '[\u0300-\u036f]', '', 'g'))`
	}
	return `strpos(` + plain(expression) + `, ` + plain(`@text::text`) + `) > 0`
}

func searchArgs(s moderation.Search) namedArgs {
	return namedArgs{"text": s.Text, "id": s.ID, "before": cmp.Or(s.Before, uuid.Max), "limit": s.Limit}
}

// FindAnyPlayers finds the players who are not deleted.
func (s *Store) FindAnyPlayers(ctx context.Context, search moderation.Search) ([]account.Player, error) {
	return queryAll(ctx, s, scanPlayer, `
		select `+playerColumns+` from players p
		where not deleted and id < @before and (id = @id or `+holdsText(`concat(name, ' ', username)`)+`)
		order by id desc limit @limit`, searchArgs(search))
}

const selectAnyLeagues = `
	select id, name, public, (select count(*) from league_members where league_id = l.id and merged_into is null), (
		select json_agg(json_build_object('id', id, 'username', username, 'name', name) order by id)
		from players where id = any(l.organisers) and not deleted)
	from leagues l `

func scanAnyLeague(row pgx.CollectableRow) (l moderation.League, err error) {
	var organisers []organiserJSON
	err = row.Scan(&l.ID, &l.Name, &l.Public, &l.Members, &organisers)
	l.Organisers = decodeAll(organisers, organiserJSON.decode)
	return l, err
}

// FindAnyLeagues finds leagues.
func (s *Store) FindAnyLeagues(ctx context.Context, search moderation.Search) ([]moderation.League, error) {
	return queryAll(ctx, s, scanAnyLeague, selectAnyLeagues+`
		where id < @before and (id = @id or `+holdsText(`name`)+`) order by id desc limit @limit`, searchArgs(search))
}

// AnyLeague returns a league as an admin sees it.
func (s *Store) AnyLeague(ctx context.Context, id uuid.UUID) (moderation.League, error) {
	return queryOne(ctx, s, scanAnyLeague, selectAnyLeagues+`where id = $1`, id)
}
