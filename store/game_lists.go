package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
)

// ListGames lists a player's games.
func (s *Store) ListGames(ctx context.Context, f play.Filter) ([]play.GameRecord, error) {
	conditions, args := []string{`m.player_id = @player`}, namedArgs{"player": f.Player, "limit": f.Limit}
	// Only the conditions that apply are written, so that each kind of list has its own plan.
	when := func(applies bool, condition string, values namedArgs) {
		if applies {
			conditions = append(conditions, condition)
			maps.Copy(args, values)
		}
	}
	when(f.Ongoing || f.MyTurn || f.OthersTurn || f.Invited || onlyUnfinished(f.Statuses), `m.ongoing`, nil)
	when(f.Invited, `m.invited`, nil)
	when(f.MyTurn, `g.mover_id = @player`, nil)
	when(f.OthersTurn, `not m.invited and g.mover_id is distinct from @player`, nil)
	when(f.Unseen, `m.unseen`, nil)
	when(f.FirstOfSeries, `g.series_game = 1`, nil)
	when(f.Statuses != nil, `g.status = any(@statuses)`, namedArgs{"statuses": f.Statuses})
	when(f.SeriesStatuses != nil,
		`(select status from games where series_id = g.series_id order by series_game desc limit 1) = any(@series_statuses)`,
		namedArgs{"series_statuses": f.SeriesStatuses})
	when(onlyUnfinished(f.SeriesStatuses), `m.game_id = any(array(
		select first.id from game_members mine join games latest on latest.id = mine.game_id
			join games first on first.series_id = latest.series_id and first.series_game = 1
		where mine.player_id = @player and mine.ongoing))`, nil)
	when(f.Opponent != uuid.Nil,
		`exists (select from game_members o where o.game_id = m.game_id and o.player_id = @opponent)`, namedArgs{"opponent": f.Opponent})
	when(f.Ruleset != "", `g.ruleset = @ruleset`, namedArgs{"ruleset": f.Ruleset})
	when(f.Variant != "", `g.variant = @variant`, namedArgs{"variant": f.Variant})
	when(f.Season != uuid.Nil, `g.season_id = @season`, namedArgs{"season": f.Season})
	when(f.EndedSince != nil, `m.ended_at >= @ended_since`, namedArgs{"ended_since": f.EndedSince})
	when(f.EndedBefore != nil, `m.ended_at < @ended_before`, namedArgs{"ended_before": f.EndedBefore})

	before := cmp.Or(f.Before.GameID, uuid.Max)
	when(!f.ByEnd, `m.game_id < @before`, namedArgs{"before": before})
	when(f.ByEnd, `m.ended_at is not null and (m.ended_at, m.game_id) < (coalesce(@before_time::timestamptz, 'infinity'), @before)`,
		namedArgs{"before": before, "before_time": nullableTime(f.Before.EndedAt)})
	order := `m.game_id desc`
	if f.ByEnd {
		order = `m.ended_at desc, m.game_id desc`
	}
	return s.queryGames(ctx,
		`join game_members m on m.game_id = g.id where `+strings.Join(conditions, " and ")+` order by `+order+` limit @limit`, args)
}

// onlyUnfinished reports whether a list can start from the player's ongoing games, rather than walk their whole history.
func onlyUnfinished(statuses []game.Status) bool {
	return statuses != nil && !slices.Contains(statuses, game.Finished) && !slices.Contains(statuses, game.Cancelled)
}
