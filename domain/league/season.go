package league

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/names"
	"valyum/domain/play"
	"valyum/domain/rules"
	"valyum/domain/standings"
)

// Season is one competition of a league. Its ruleset, variant and kind of match never change.
type Season struct {
	ID       uuid.UUID
	LeagueID uuid.UUID
	Name     string
	Ruleset  string
	Variant  string
	Series   bool // whether a match is a La Gaspésienne
	Scoring  standings.Scoring
	// Plan is further rounds, by table, that the last draw found could follow without a repeat.
	Plan [][][]uuid.UUID
}

// SeasonEdit lists changes to a season. What is nil stays as it is.
type SeasonEdit struct {
	Name       *string
	Method     *standings.Method
	Places     *[]float64
	BestRounds *int
	TieBreaks  *[]standings.Criterion
	NoShows    *standings.NoShows
}

func (e SeasonEdit) apply(s *Season) (err error) {
	if s.Name, err = names.Display("name", *cmp.Or(e.Name, &s.Name)); err != nil {
		return err
	}
	old := s.Scoring
	if e.Places != nil {
		old.Method = standings.ByPlace
	}
	s.Scoring = standings.Scoring{
		Method: *cmp.Or(e.Method, &old.Method), Places: *cmp.Or(e.Places, &old.Places), BestRounds: *cmp.Or(e.BestRounds, &old.BestRounds),
		TieBreaks: *cmp.Or(e.TieBreaks, &old.TieBreaks), NoShows: *cmp.Or(e.NoShows, &old.NoShows),
	}
	if s.Scoring.Method == standings.ByPlace && len(s.Scoring.Places) == 0 {
		return fault.InvalidValue.At("scoring.place_points", "give the points for each place, first place first")
	}
	return nil
}

// CreateSeason adds a season. An empty ruleset or variant is the league's.
func (s *Service) CreateSeason(ctx context.Context, caller play.Caller, season Season, edit SeasonEdit) (_ Season, replayed bool, err error) {
	_, err = s.editClub(ctx, caller.Player, season.LeagueID, asOrganiser, func(ctx context.Context, c *Club) (err error) {
		season.ID, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
			season.ID, season.Scoring = id, standings.Default()
			season.Ruleset, season.Variant = cmp.Or(season.Ruleset, c.Ruleset), cmp.Or(season.Variant, c.Variant)
			if err := cmp.Or(rules.CheckNames(fault.InvalidValue, season.Ruleset, season.Variant), edit.apply(&season)); err != nil {
				return err
			}
			return s.store.SaveSeason(ctx, &season)
		})
		return err
	})
	if err == nil {
		season, err = s.store.Season(ctx, season.ID)
	}
	return season, replayed, err
}

// Seasons lists a league's seasons, newest first.
func (s *Service) Seasons(ctx context.Context, reader, leagueID uuid.UUID) ([]Season, error) {
	if _, err := s.Club(ctx, reader, leagueID); err != nil {
		return nil, err
	}
	seasons, err := s.store.Seasons(ctx, leagueID)
	slices.Reverse(seasons)
	return seasons, err
}

// EditSeason changes a season's name or scoring. The standings follow at once.
func (s *Service) EditSeason(ctx context.Context, player, id uuid.UUID, edit SeasonEdit) (*Book, error) {
	return s.editBook(ctx, player, id, asOrganiser, func(ctx context.Context, b *Book) error {
		if err := edit.apply(&b.Season); err != nil {
			return err
		}
		return s.store.SaveSeason(ctx, &b.Season)
	})
}
