package play

import (
	"context"
	"math"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/review"
	"valyum/domain/solver"
)

// Hint analyses the player's own turn, in a game created with hints.
func (s *Service) Hint(ctx context.Context, player, id uuid.UUID) (Table, solver.Analysis, error) {
	t, err := s.Game(ctx, player, id)
	switch {
	case err != nil:
	case !t.Hints:
		err = fault.Forbidden.New(`this game was created without "hints": true`)
	case t.Status != game.Active:
		err = fault.GameNotActive.New("this game is %s", t.Status)
	case t.Mover() != player:
		err = fault.NotYourTurn.New("a hint is for your own turn")
	}
	if err != nil {
		return t, solver.Analysis{}, err
	}
	perfect, err := solver.For(ctx, t.Rules)
	if err != nil {
		return t, solver.Analysis{}, err
	}
	return t, perfect.Analyse(t.Position()), nil
}

// Review goes through a finished game's decisions.
func (s *Service) Review(ctx context.Context, reader, id uuid.UUID) (Table, []review.Seat, error) {
	t, log, err := s.Events(ctx, reader, id, 0, math.MaxInt)
	switch {
	case err != nil:
		return t, nil, err
	case t.RealDice:
		return t, nil, fault.WrongDiceMode.New("a game with real dice has no record of its throws to review")
	case t.Status != game.Finished:
		return t, nil, fault.GameNotOver.New("only a finished game has a review, and this one is %s", t.Status)
	}
	perfect, err := solver.For(ctx, t.Rules)
	if err != nil {
		return t, nil, err
	}
	return t, review.Of(&t.Game, log, perfect), nil
}
