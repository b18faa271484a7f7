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
func (s *Service) Hint(ctx context.Context, player, id uuid.UUID) (GameRecord, solver.Analysis, error) {
	record, err := s.Game(ctx, player, id)
	switch {
	case err != nil:
	case !record.Hints:
		err = fault.Forbidden.New("this game was created without hints")
	case record.Status != game.Active:
		err = fault.GameNotActive.New("hints are given only while a game is in progress")
	case record.Mover() != player:
		err = fault.NotYourTurn.New("a hint is for your own turn")
	}
	if err != nil {
		return record, solver.Analysis{}, err
	}
	perfect, err := solver.For(ctx, record.Rules)
	if err != nil {
		return record, solver.Analysis{}, err
	}
	return record, perfect.Analyse(record.Position()), nil
}

// Review analyses every decision of a finished game.
func (s *Service) Review(ctx context.Context, reader, id uuid.UUID) (GameRecord, []review.Seat, error) {
	record, log, err := s.Events(ctx, reader, id, 0, math.MaxInt)
	switch {
	case err != nil:
		return record, nil, err
	case record.RealDice:
		return record, nil, fault.WrongDiceMode.New("a game with real dice has no record of its throws to review")
	case record.Status != game.Finished:
		return record, nil, fault.GameNotOver.New("only a finished game has a review")
	}
	perfect, err := solver.For(ctx, record.Rules)
	if err != nil {
		return record, nil, err
	}
	return record, review.Of(&record.Game, log, perfect), nil
}
