package store

import (
	"context"
	"unicode"

	"github.com/jackc/pgx/v5"

	"valyum/domain/social"
)

// SearchPlayers finds the players with a term that begins with the prefix. Each is listed at their first such term.
func (s *Store) SearchPlayers(ctx context.Context, prefix string, after social.SearchPosition, limit int) ([]social.Hit, error) {
	scan := func(row pgx.CollectableRow) (hit social.Hit, err error) {
		err = row.Scan(playerFields(&hit.Player, &hit.Term)...)
		return hit, err
	}
	return queryAll(ctx, s, scan, `
		select `+playerColumns+`, t.term from search_terms t join players p on p.id = t.player_id
		where (t.term, t.player_id) > ($3, $4) and t.term >= $1 and t.term < $2
			and not exists (select from search_terms u where u.player_id = t.player_id and u.term >= $1 and u.term < t.term)
		order by t.term, t.player_id limit $5`,
		prefix, prefix+string(unicode.MaxRune), max(prefix, after.Term), after.Player, limit)
}
