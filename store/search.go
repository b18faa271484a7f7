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
		where (t.term, t.player_id) > (@after_term, @after_player) and t.term >= @prefix and t.term < @prefix_end
			and not exists (select from search_terms u where u.player_id = t.player_id and u.term >= @prefix and u.term < t.term)
		order by t.term, t.player_id limit @limit`,
		namedArgs{
			"prefix": prefix, "prefix_end": prefix + string(unicode.MaxRune),
			"after_term": max(prefix, after.Term), "after_player": after.Player, "limit": limit,
		})
}
