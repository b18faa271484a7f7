package analysis

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Columns is a sheet as a user gives it: each column's filled boxes.
type Columns = []map[string]int

// PositionRequest is a position as a user gives it, with at most one of a target and opponents.
type PositionRequest struct {
	Columns   Columns
	Dice      []int
	RollsLeft *int
	Target    *int
	Opponents []Columns // in order of play
}

// Valued is a position's worth. It has a forecast if there is anything to win, and otherwise only an analysis.
type Valued struct {
	Analysis solver.Analysis
	Forecast *solver.Forecast
	Target   int // of a lone player in a game, if they have a score to beat
}

// Position values any position.
func (s *Service) Position(ctx context.Context, caller uuid.UUID, r rules.Rules, request PositionRequest) (Valued, error) {
	position, err := solver.NewPosition(r, request.Columns, request.Dice, request.RollsLeft)
	switch {
	case err != nil:
		return Valued{}, err
	case request.Target == nil && request.Opponents == nil:
		return forPoints(ctx, r, position)
	}
	contest, err := request.contest(r, position.Sheet)
	if err != nil {
		return Valued{}, err
	}
	forecaster, err := solver.ForecasterFor(ctx, r)
	if err != nil {
		return Valued{}, err
	}
	forecast, err := s.forecast(ctx, caller, position, func() *solver.Outlook { return forecaster.Outlook(contest) })
	return Valued{Forecast: forecast}, err
}

func (p *PositionRequest) contest(r rules.Rules, sheet rules.Sheet) (solver.Contest, error) {
	contest := solver.Contest{Players: []solver.Player{{Sheet: sheet}}}
	if p.Target != nil && p.Opponents != nil {
		return contest, fault.InvalidValue.At("target", `give either "target" or "opponents", not both`)
	}
	if p.Target != nil {
		contest.Target = *p.Target
	}
	for i, columns := range p.Opponents {
		sheet, err := solver.NewSheet(r, fmt.Sprintf("opponents[%d].columns", i), columns)
		if err != nil {
			return contest, err
		}
		contest.Players = append(contest.Players, solver.Player{Sheet: sheet})
	}
	return contest, nil
}

func forPoints(ctx context.Context, r rules.Rules, position *solver.Position) (Valued, error) {
	perfect, err := solver.For(ctx, r)
	if err != nil {
		return Valued{}, err
	}
	return Valued{Analysis: perfect.Analyse(position)}, nil
}

func (s *Service) forecast(ctx context.Context, caller uuid.UUID, p *solver.Position, outlook func() *solver.Outlook) (*solver.Forecast, error) {
	var forecast solver.Forecast
	err := s.forecasts.Do(ctx, caller, func() error {
		forecast = outlook().Forecast(p.Dice, p.RollsLeft)
		return nil
	})
	return &forecast, err
}

// Hint values the player's own turn, in a game created with hints.
func (s *Service) Hint(ctx context.Context, player, id uuid.UUID) (play.GameRecord, Valued, error) {
	record, err := s.games.Game(ctx, player, id)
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
		return record, Valued{}, err
	}
	valued, err := s.valueTurn(ctx, player, &record)
	return record, valued, err
}

// ChanceOfBest values the turn of a lone player, for their chance of beating their best score.
func (s *Service) ChanceOfBest(ctx context.Context, player, id uuid.UUID) (Valued, error) {
	record, err := s.games.Game(ctx, player, id)
	if err != nil {
		return Valued{}, err
	}
	switch seat, alone := loneSeat(&record.Game); {
	case record.Status != game.Active:
		return Valued{}, fault.GameNotActive.New("a chance is given only while a game is in progress")
	case !alone || seat.Player != player:
		return Valued{}, fault.Forbidden.New("the chance of beating your best is for a game that you play alone")
	case record.Ranked || record.ChallengeID != uuid.Nil || record.SeasonID != uuid.Nil:
		return Valued{}, fault.Forbidden.New("no chance is shown while a ranked game, a challenge or a league's game is in progress")
	}
	return s.valueTurn(ctx, player, &record)
}

func (s *Service) valueTurn(ctx context.Context, player uuid.UUID, record *play.GameRecord) (Valued, error) {
	stakes, err := s.stakes(ctx, record)
	switch {
	case err != nil:
		return Valued{}, err
	case stakes == nil:
		return forPoints(ctx, record.Rules, record.Position())
	}
	forecast, err := s.forecast(ctx, player, record.Position(), func() *solver.Outlook { return stakes.Outlook(&record.Game) })
	return Valued{Forecast: forecast, Target: stakes.Target}, err
}
