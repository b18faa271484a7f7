package analysis

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

const (
	recordGames = 100
	puzzleGames = 20
	maxPuzzles  = 10
	// leastPuzzleLoss leaves out choices so close that they teach nothing.
	leastPuzzleLoss = 0.5
	// keptMistakes limits the summaries in memory to about 10 MiB.
	keptMistakes = 40_000
)

type seatKey struct{ game, player uuid.UUID }

// summary returns a player's mistakes in a finished game. That never changes, so the latest are kept.
func (s *Service) summary(ctx context.Context, player, id uuid.UUID) (review.Summary, error) {
	always := func(review.Summary) bool { return true }
	return s.summaries.Get(ctx, player, seatKey{game: id, player: player}, always, func() (review.Summary, int, error) {
		f, err := s.loadFinished(ctx, player, id)
		if err != nil {
			return review.Summary{}, 0, err
		}
		summary := review.Summarise(&f.Game, f.log, f.solver, f.SeatOf(player), f.stakes)
		return summary, 1 + len(summary.Mistakes), nil
	})
}

// Errors is how well a player has played in their latest ranked games.
type Errors struct {
	Games []GameErrors // newest first
	Kinds []KindErrors // the costliest first
}

// GameErrors is the points that a player's mistakes lost in one game.
type GameErrors struct {
	GameID     uuid.UUID // uuid.Nil if the reader may not see it
	FinishedAt time.Time
	Turns      int
	PerTurn    float64
}

// KindErrors adds up the mistakes of one kind.
type KindErrors struct {
	Kind   review.Kind
	Count  int
	Points float64
}

// Errors looks at the latest games of a player's record, but for those in which they chose too seldom to be graded.
func (s *Service) Errors(ctx context.Context, reader, player uuid.UUID, c ranking.Category) (Errors, error) {
	results, err := s.ranking.History(ctx, ranking.HistoryQuery{Category: c, Player: player, Reader: reader, Limit: recordGames})
	if err != nil {
		return Errors{}, err
	}
	var e Errors
	for _, result := range slices.DeleteFunc(results, func(r ranking.Result) bool { return r.Voided || r.Carried }) {
		summary, err := s.summary(ctx, player, result.GameID)
		if err != nil {
			return Errors{}, err
		}
		if summary.Graded {
			e.add(&result, &summary)
		}
	}
	slices.SortFunc(e.Kinds, func(x, y KindErrors) int { return cmp.Compare(y.Points, x.Points) })
	return e, nil
}

func (e *Errors) add(result *ranking.Result, summary *review.Summary) {
	played := GameErrors{FinishedAt: result.FinishedAt, Turns: summary.Turns, PerTurn: summary.ErrorsPerTurn()}
	if result.Public {
		played.GameID = result.GameID
	}
	e.Games = append(e.Games, played)
	for _, m := range summary.Mistakes {
		i := slices.IndexFunc(e.Kinds, func(k KindErrors) bool { return k.Kind == m.Kind() })
		if i < 0 {
			i, e.Kinds = len(e.Kinds), append(e.Kinds, KindErrors{Kind: m.Kind()})
		}
		e.Kinds[i].Count++
		e.Kinds[i].Points += m.Loss
	}
}

// Puzzle is a position that a player got wrong.
type Puzzle struct {
	review.Mistake
	GameID     uuid.UUID
	FinishedAt time.Time
	Rules      rules.Rules
	Moves      []solver.Move
}

// Puzzles returns the costliest mistakes of a player's latest games, ranked or not, the worst first.
func (s *Service) Puzzles(ctx context.Context, player uuid.UUID) ([]Puzzle, error) {
	// Games with real dice and those that the player only ran are of no use here, so more are listed than are needed.
	records, err := s.games.Games(ctx, play.Filter{Player: player, Statuses: []game.Status{game.Finished}, ByEnd: true, Limit: recordGames})
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, func(r play.GameRecord) bool { return r.RealDice || r.SeatOf(player) == game.NoSeat })
	var puzzles []Puzzle
	for _, record := range records[:min(len(records), puzzleGames)] {
		summary, err := s.summary(ctx, player, record.ID)
		if err != nil {
			return nil, err
		}
		for _, m := range summary.Mistakes {
			if m.Loss >= leastPuzzleLoss {
				puzzles = append(puzzles, Puzzle{Mistake: m, GameID: record.ID, FinishedAt: record.EndedAt, Rules: record.Rules})
			}
		}
	}
	slices.SortStableFunc(puzzles, func(x, y Puzzle) int { return cmp.Compare(y.Loss, x.Loss) })
	puzzles = puzzles[:min(len(puzzles), maxPuzzles)]
	for i := range puzzles {
		valued, err := forPoints(ctx, puzzles[i].Rules, &puzzles[i].Position)
		if err != nil {
			return nil, err
		}
		puzzles[i].Moves = valued.Analysis.Moves
	}
	return puzzles, nil
}
