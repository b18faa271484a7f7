package league

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/series"
)

var errFormerKeeper = fault.Forbidden.New("you are no longer at this table or an organiser of its league, so you cannot change its sheet")

// Record has a league's game report to its table, in the game's transaction. Its refusal undoes the move.
func (s *Service) Record(ctx context.Context, outcome play.Outcome) error {
	g := outcome.Game
	if g.SeasonID == uuid.Nil {
		return nil
	}
	settings, err := s.store.SeasonSettings(ctx, g.SeasonID)
	if errors.Is(err, fault.NotFound) { // deleted since the game began
		return nil
	} else if err != nil {
		return err
	}
	return s.editInTx(ctx, outcome.Actor, settings.LeagueID, func(ctx context.Context, e *editor) error {
		change, err := e.report(ctx, outcome)
		if err != nil {
			return err
		}
		if change == nil || len(change.Rounds) == 0 {
			e.unchanged = true
			return nil
		}
		return e.save(ctx, change)
	})
}

// report returns no change for a game whose season or table is gone.
func (e *editor) report(ctx context.Context, outcome play.Outcome) (*competition.Change, error) {
	g, played := outcome.Game, outcome.Series
	if played == nil {
		played = series.Series{*g}
	}
	settings, err := e.store.SeasonSettings(ctx, g.SeasonID) // again, now that they cannot change
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	round, err := e.store.RoundOfMatch(ctx, cmp.Or(g.ChallengeID, played[0].ID))
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	table := round.Tables[0]
	season, err := e.loadForReport(ctx, settings, round, g)
	if err != nil {
		return nil, err
	}
	ref := competition.TableRef{Round: round.Number, Label: table.Label}
	keeperActs := g.RealDice && outcome.Actor == g.Creator && g.Status != game.Cancelled
	switch {
	case g.ChallengeID != uuid.Nil:
		return season.ReportEntry(e.now(), ref, g)
	case keeperActs && !e.League.RunBy(g.Creator) && !season.PlaysAt(table, g.Creator):
		return nil, errFormerKeeper
	case outcome.Series != nil:
		// Read under the league's lock, so that of two games changed at once the later report has both.
		if played, err = e.games.GameWithSeries(ctx, played[0].ID); err != nil {
			return nil, err
		}
	}
	return season.ReportGame(e.actor(cmp.Or(outcome.Actor, g.Creator)), ref, played)
}

// loadForReport makes a season of one table and its members, so that a report costs the same in a season of any size.
// It adds the round's other tables only if the report could release the round, take someone out of it, or advance a playoff.
func (e *editor) loadForReport(
	ctx context.Context, settings competition.Settings, round *competition.Round, g *game.Game,
) (*competition.Season, error) {
	if round.InPlayoff() {
		return e.loadPart(ctx, g.Creator, settings, oneRound(round.Number))
	}
	var seated []uuid.UUID
	for _, seat := range round.Tables[0].Occupied() {
		if g.ChallengeID == uuid.Nil || seat.Entrant == g.Creator {
			seated = append(seated, seat.Member)
		}
	}
	members, err := e.store.SomeMembers(ctx, settings.LeagueID, seated, g.Creator)
	season := &competition.Season{Settings: settings, Roster: competition.NewRoster(members), Rounds: []*competition.Round{round}}
	if err == nil && (round.Held || g.RealDice && g.Status == game.Cancelled) {
		season.Rounds, err = e.store.Rounds(ctx, settings.ID, round.Number, round.Number)
	}
	return season, err
}
