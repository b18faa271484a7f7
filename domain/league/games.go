package league

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/challenge"
	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/play"
)

// defaultTurnTime is shorter than a friendly game's, since a round has an end.
const defaultTurnTime = 24 * time.Hour

// GameOptions say whether a table's match is played online, or kept in the service with real dice.
type GameOptions struct {
	RealDice bool
	TurnTime time.Duration // 0 for the default
}

// StartGame creates a table's game, unless it has one. An organiser or anyone at the table may; with real dice they keep the score.
func (s *Service) StartGame(ctx context.Context, caller play.Caller, ref TableRef, options GameOptions) (SeasonView, error) {
	player := caller.Player
	return s.editSeason(ctx, caller, ref.Season, asMember, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			_, t, err := season.Table(ref.inSeason())
			if err != nil {
				return nil, err
			}
			if !e.League.RunBy(player) && !season.PlaysAt(t, player) {
				return nil, fault.Forbidden.New("only an organiser, or someone at the table, may start its game")
			}
			e.turnTime = options.TurnTime
			return season.StartGame(e.by(), ref.inSeason(), options.RealDice)
		})
}

// StartGames starts an online game at each table that has not begun and whose members all have accounts.
func (s *Service) StartGames(ctx context.Context, caller play.Caller, ref RoundRef, turnTime time.Duration) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			e.turnTime = turnTime
			return season.StartGames(e.by(), ref.Number)
		})
}

// startMatch creates the game or challenge that a change has given a table.
func (e *editor) startMatch(ctx context.Context, season *competition.Season, match competition.RoundTable) error {
	r, t := match.Round, match.Table
	if t.ChallengeID != uuid.Nil {
		return e.openChallenge(ctx, season, match)
	}
	audience := e.League.audience(r)
	fixture := play.Fixture{ID: t.GameID, Creator: e.player, SeasonID: season.ID, Series: season.In(r).Series, Request: play.GameRequest{
		Ruleset: season.Ruleset, Variant: season.Variant, RealDice: !t.Running, Public: audience == play.Everyone, TurnTime: e.turnTime,
		ZeroOnlyWhenForced: season.HouseRules.ZeroOnlyWhenForced, SeriesStarter: season.HouseRules.SeriesStarter,
	}}
	if t.Running {
		fixture.Request.TurnTime = cmp.Or(e.turnTime, defaultTurnTime)
	}
	for _, seat := range t.Seats {
		m := season.Roster.Member(seat.Member)
		occupant := game.Occupant{Kind: game.PlayerSeat, State: seat.StateInGame(), Player: m.Player}
		if m.Player == uuid.Nil || m.Banned {
			occupant = game.Occupant{Kind: game.NameSeat, State: seat.StateInGame(), Name: m.Name}
		}
		fixture.Occupants = append(fixture.Occupants, occupant)
	}
	if err := e.games.StartFixture(ctx, fixture); err != nil {
		return err
	}
	return e.store.InsertFixture(ctx, e.League.ID, RoundRef{Season: season.ID, Number: r.Number}, t.GameID, audience)
}

func (e *editor) openChallenge(ctx context.Context, season *competition.Season, match competition.RoundTable) error {
	var entrants []uuid.UUID
	for _, seat := range match.Table.Seats {
		entrants = append(entrants, seat.Entrant)
	}
	return e.challenges.Open(ctx, challenge.Challenge{
		ID: match.Table.ChallengeID, Kind: challenge.League, Name: season.Name, Ruleset: season.Ruleset, Variant: season.Variant,
		Creator: e.player, SeasonID: season.ID, ClosesAt: match.Round.ClosesAt, ZeroOnlyWhenForced: season.HouseRules.ZeroOnlyWhenForced,
	}, entrants)
}
