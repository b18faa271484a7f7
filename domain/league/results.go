package league

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/rules"
	"valyum/domain/series"
)

// TableRef names a table.
type TableRef struct {
	RoundRef
	Label string
}

func (s *Service) editTable(ctx context.Context, player uuid.UUID, ref TableRef, need access, edit func(context.Context, *Book, *Round, *Table) error) (Sitting, error) {
	return s.editRound(ctx, player, ref.RoundRef, need, func(ctx context.Context, b *Book, r *Round) error {
		t, err := r.table(ref.Label)
		if err != nil {
			return err
		}
		return edit(ctx, b, r, t)
	})
}

var errNoReason = fault.InvalidValue.At("reason", "say why, for the season's log")

// EnterResults writes typed results for some of a table's seats. Changing one that is there is a correction, and takes a reason.
func (s *Service) EnterResults(ctx context.Context, player uuid.UUID, ref TableRef, typed []Seat, reason string) (Sitting, error) {
	return s.editTable(ctx, player, ref, asOrganiser, func(_ context.Context, b *Book, r *Round, t *Table) error {
		judge, seen := b.judge(), map[uuid.UUID]bool{}
		for i, entry := range typed {
			field, seat := fmt.Sprintf("results[%d]", i), t.seatOf(entry.Member)
			if seat == nil || seen[entry.Member] {
				return fault.InvalidValue.At(field+".member_id", "name each member of table %s at most once, and nobody else", t.Label)
			}
			seen[entry.Member] = true
			if objection := judge.objection(entry.Result); objection != "" {
				return fault.ImpossiblePoints.At(field, "%s", objection)
			}
			if seat.Result == entry.Result {
				continue
			}
			if !entry.extends(seat.Result) {
				if strings.TrimSpace(reason) == "" {
					return errNoReason
				}
				seat.Corrected = true
				b.log(Correction{By: player, Action: Corrected, Reason: reason, Round: r.Number, Table: t.Label, Member: seat.Member, Old: seat.Result, New: entry.Result})
			}
			seat.Result, seat.Corrected = entry.Result, seat.Corrected || t.inService()
		}
		return nil
	})
}

// extends reports whether a result only adds to an earlier one.
func (r Result) extends(earlier Result) bool {
	for game, score := range earlier.Scores {
		if score.Known && score != r.Scores[game] {
			return false
		}
	}
	return earlier == Result{} || r.Status == earlier.Status && r.LeftAt == earlier.LeftAt
}

// SetVoid takes a table out of the standings, or puts it back.
func (s *Service) SetVoid(ctx context.Context, player uuid.UUID, ref TableRef, voided bool, reason string) (Sitting, error) {
	return s.editTable(ctx, player, ref, asOrganiser, func(_ context.Context, b *Book, r *Round, t *Table) error {
		if strings.TrimSpace(reason) == "" {
			return errNoReason
		}
		action := Restored
		if voided {
			action = Voided
		}
		for _, seat := range t.Seats {
			if t.Voided != voided {
				b.log(Correction{By: player, Action: action, Reason: reason, Round: r.Number, Table: t.Label, Member: seat.Member, Old: seat.Result, New: seat.Result})
			}
		}
		t.Voided = voided
		return nil
	})
}

// judge knows which scores a season's sheets can add up to.
type judge struct {
	rules       rules.Rules
	series      bool
	game, match rules.Totals
}

func (b *Book) judge() judge {
	chosen, _ := rules.Choose(b.Season.Ruleset, b.Season.Variant, false) // checked when the season was made
	j := judge{rules: chosen, series: b.Season.Series, game: chosen.PossibleTotals()}
	if j.match = j.game; j.series {
		j.match = j.game.Times(series.Length)
	}
	return j
}

func (j judge) totals(game int) rules.Totals {
	if game == 0 {
		return j.match
	}
	return j.game
}

// objection says why a result cannot be, or "".
func (j judge) objection(r Result) string {
	for game, score := range r.Scores {
		switch totals := j.totals(game); {
		case !score.Known:
		case r.Status == NoShow:
			return "a no-show has no score"
		case game > 0 && !j.series:
			return "a match in this season is one game, not a series"
		case game > 0 && r.Scores[0].Known:
			return "give either the games of a series or its total"
		case score.Points < 0 || score.Points > totals.Highest() || r.Status == Played && !totals.Has(score.Points):
			return fmt.Sprintf("%d is impossible: no finished %s sheet in %s gives it, and the most is %d", score.Points, j.rules.Ruleset.Name, j.rules.Variant.Name, totals.Highest())
		}
	}
	return ""
}

// unlikely reports whether a possible score is far outside what people get, as a share of the highest.
func (j judge) unlikely(game, points int) bool {
	low, high := 0.3, 0.92
	if j.rules.Variant.Order != rules.AnyOrder {
		low, high = 0.1, 0.7
	}
	share := float64(points) / float64(j.totals(game).Highest())
	return share < low || share > high
}
