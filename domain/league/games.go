package league

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/series"
)

// defaultTurnTime is shorter than a friendly game's, since a round has an end.
const defaultTurnTime = 24 * time.Hour

// GameWish asks for a table's match to be played online, or kept in the service with real dice.
type GameWish struct {
	By       uuid.UUID
	RealDice bool
	TurnTime time.Duration // 0 for the default
}

// StartGame creates a table's game, unless it has one. An organiser or anyone at the table may; with real dice they keep the score.
func (s *Service) StartGame(ctx context.Context, ref TableRef, wish GameWish) (Sitting, error) {
	return s.editTable(ctx, wish.By, ref, asReader, func(ctx context.Context, b *Book, r *Round, t *Table) error {
		if m := b.Club.OfPlayer(wish.By); !b.Club.RunBy(wish.By) && (m == nil || t.seatOf(m.ID) == nil) {
			return fault.Forbidden.New("only an organiser, or someone at the table, may start its game")
		}
		if t.GameID != uuid.Nil {
			return nil
		}
		return s.startGame(ctx, b, r, t, wish)
	})
}

// StartGames starts an online game at each table that has not begun and whose members all have accounts.
func (s *Service) StartGames(ctx context.Context, ref RoundRef, wish GameWish) (Sitting, error) {
	return s.editRound(ctx, wish.By, ref, asOrganiser, func(ctx context.Context, b *Book, r *Round) error {
		for _, t := range r.Tables {
			if t.begun() || t.Voided || b.checkAccounts(t) != nil {
				continue
			}
			if err := s.startGame(ctx, b, r, t, wish); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *Book) checkAccounts(t *Table) error {
	for _, seat := range t.Seats {
		if m := b.Club.Member(seat.Member); m.Player == uuid.Nil {
			return fault.LeagueConflict.New("%s has no account, and so cannot play online: send them their claim link", m.Name)
		}
	}
	return nil
}

func (s *Service) startGame(ctx context.Context, b *Book, r *Round, t *Table, wish GameWish) (err error) {
	switch missing := b.checkAccounts(t); {
	case t.begun() || t.Voided:
		return fault.LeagueConflict.New("table %s has begun, or is void", t.Label)
	case len(t.Seats) > game.MaxSeats:
		return fault.LeagueConflict.New("table %s has more than the %d seats of a game", t.Label, game.MaxSeats)
	case !wish.RealDice && missing != nil:
		return missing
	case !wish.RealDice && !r.ClosesAt.IsZero() && !r.ClosesAt.After(b.now):
		return fault.LeagueConflict.New("round %d has closed: move its closing time to play online", r.Number)
	}
	fixture := play.Fixture{Creator: wish.By, SeasonID: b.Season.ID, Series: b.Season.Series, Plan: play.GameRequest{
		Ruleset: b.Season.Ruleset, Variant: b.Season.Variant, RealDice: wish.RealDice, Public: b.Club.Public && !r.Held, TurnTime: wish.TurnTime,
	}}
	if !wish.RealDice {
		fixture.Plan.TurnTime = cmp.Or(wish.TurnTime, defaultTurnTime)
	}
	for _, seat := range t.Seats {
		m := b.Club.Member(seat.Member)
		occupant := game.Occupant{Kind: game.PlayerSeat, State: game.Playing, Player: m.Player}
		if m.Player == uuid.Nil {
			occupant.Kind, occupant.Name = game.NameSeat, m.Name
		}
		fixture.Occupants = append(fixture.Occupants, occupant)
	}
	t.GameID, err = s.games.StartFixture(ctx, fixture)
	t.Running = !wish.RealDice
	return err
}

// Record has a league's game report its result, at its end and after each correction that follows.
func (s *Service) Record(ctx context.Context, outcome play.Outcome) error {
	g := outcome.Game
	if g.SeasonID == uuid.Nil {
		return nil
	}
	first := g.ID
	if outcome.Series != nil {
		first = outcome.Series[0].ID
	}
	_, err := s.editBook(ctx, uuid.Nil, g.SeasonID, asService, func(ctx context.Context, b *Book) error {
		if g.ChallengeID != uuid.Nil {
			b.reportEntry(g)
			return nil
		}
		// Read under the league's lock, so that of two games changed at once the later report has both.
		played, err := s.games.GameWithSeries(ctx, first)
		for _, r := range b.Rounds {
			for _, t := range r.Tables {
				if err == nil && t.GameID == first {
					b.report(r, t, played)
				}
			}
		}
		return err
	})
	return err
}

func (b *Book) report(r *Round, t *Table, played series.Series) {
	results := resultsOf(played, b.Season.Series)
	t.Running = t.Running && results == nil
	for i, seat := range t.Seats {
		var result Result
		if results != nil {
			result = results[i]
		}
		if seat.Corrected || seat.Result == result {
			continue
		}
		if seat.Result != (Result{}) {
			b.log(Correction{By: played[0].Creator, Action: Corrected, Reason: "corrected in the game", Round: r.Number, Table: t.Label, Member: seat.Member, Old: seat.Result, New: result})
		}
		seat.Result = result
	}
	b.touch(r)
}

// resultsOf returns each seat's result, or nil while the match is being played.
func resultsOf(played series.Series, isSeries bool) []Result {
	last := played.Current()
	if last.Status != game.Finished || isSeries && played.NeedsNextGame() {
		return nil
	}
	places := played.Results()
	results := make([]Result, len(last.Seats))
	for _, placed := range places {
		r, seat := &results[placed.Seat], &last.Seats[placed.Seat]
		if played[0].Seats[placed.Seat].NoShow {
			r.Status = NoShow
			continue
		}
		if r.Scores[0] = (Score{Points: placed.Total, Known: true}); isSeries {
			r.Scores[0] = Score{}
			for i, points := range played.Scores(placed.Seat) {
				r.Scores[i+1] = Score{Points: points, Known: true}
			}
		}
		if seat.State != game.Playing {
			r.Status, r.LeftAt = Left, len(places)+1-placed.Place
		} else if !last.Rules.Complete(&seat.Sheet) || !r.Complete() {
			r.Status = Unfinished
		}
	}
	return results
}
