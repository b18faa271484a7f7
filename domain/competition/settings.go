package competition

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/names"
	"valyum/domain/rules"
	"valyum/domain/standings"
)

// Settings are a season without its rounds. Its ruleset, variant and kind of match never change.
type Settings struct {
	ID         uuid.UUID
	LeagueID   uuid.UUID
	Name       string
	Ruleset    string
	Variant    string
	Series     bool // whether a match is a La Gaspésienne
	Scoring    standings.Scoring
	HouseRules HouseRules

	Playoff    *Playoff // nil if there is none. What it points to never changes.
	FinishedAt time.Time
	Champions  []uuid.UUID // kept, so that a list of seasons reads no results

	SelfReporting SelfReporting
	Secret        uuid.UUID // signs the codes on printed sheets
	CalendarKey   uuid.UUID // lets a calendar app read a private league's season
}

// HouseRules apply to the games that a season starts from now on.
type HouseRules struct {
	ZeroOnlyWhenForced bool
	SeriesStarter      game.SeriesStarter
}

// SettingsEdit lists changes to a season's settings. What is nil stays as it is.
type SettingsEdit struct {
	Name       *string
	Method     *standings.Method
	Places     *[]float64
	BestRounds *int
	TieBreaks  *[]standings.Criterion
	NoShows    *standings.NoShows
	ByePoints  *float64
	RankBy     *standings.RankBy
	MinRounds  *int

	SelfReporting      *SelfReporting
	ZeroOnlyWhenForced *bool
	SeriesStarter      *game.SeriesStarter
}

// Defaults returns the settings that a league's season has until its organiser chooses others.
func Defaults(ruleset, variant string) Settings {
	return Settings{
		Ruleset: ruleset, Variant: variant, Scoring: standings.Default(), SelfReporting: ReportingOff,
		HouseRules: HouseRules{SeriesStarter: game.RunningTotal},
	}
}

// NewSeason asks for a season. What is nil is as in the model that it follows.
type NewSeason struct {
	SettingsEdit
	Ruleset, Variant *string
	Series           *bool
}

// NewSettings gives a new season the choices of a model, which is an earlier season or the Defaults, and then its organiser's.
func NewSettings(id, league uuid.UUID, model Settings, request NewSeason) (Settings, error) {
	s := Settings{
		ID: id, LeagueID: league, Series: *cmp.Or(request.Series, &model.Series),
		Ruleset: *cmp.Or(request.Ruleset, &model.Ruleset), Variant: *cmp.Or(request.Variant, &model.Variant),
		Scoring: model.Scoring, HouseRules: model.HouseRules, SelfReporting: model.SelfReporting,
		Secret: uuid.New(), CalendarKey: uuid.New(),
	}
	if err := rules.CheckNames(fault.InvalidValue, s.Ruleset, s.Variant); err != nil {
		return s, err
	}
	return s.With(request.SettingsEdit)
}

// With returns the settings after an edit. A finished season takes only a new name.
func (s Settings) With(edit SettingsEdit) (_ Settings, err error) {
	if s.Finished() && edit != (SettingsEdit{Name: edit.Name}) {
		return s, errFinished
	}
	if s.Name, err = names.Display("name", *cmp.Or(edit.Name, &s.Name)); err != nil {
		return s, err
	}
	old := s.Scoring
	if edit.Places != nil {
		old.Method = standings.ByPlace
	}
	s.Scoring = standings.Scoring{
		Method:     *cmp.Or(edit.Method, &old.Method),
		Places:     *cmp.Or(edit.Places, &old.Places),
		BestRounds: *cmp.Or(edit.BestRounds, &old.BestRounds),
		TieBreaks:  *cmp.Or(edit.TieBreaks, &old.TieBreaks),
		NoShows:    *cmp.Or(edit.NoShows, &old.NoShows),
		ByePoints:  *cmp.Or(edit.ByePoints, &old.ByePoints),
		RankBy:     *cmp.Or(edit.RankBy, &old.RankBy),
		MinRounds:  *cmp.Or(edit.MinRounds, &old.MinRounds),
	}
	s.SelfReporting = *cmp.Or(edit.SelfReporting, &s.SelfReporting)
	s.HouseRules = HouseRules{
		ZeroOnlyWhenForced: *cmp.Or(edit.ZeroOnlyWhenForced, &s.HouseRules.ZeroOnlyWhenForced),
		SeriesStarter:      *cmp.Or(edit.SeriesStarter, &s.HouseRules.SeriesStarter),
	}
	if s.Scoring.Method == standings.ByPlace && len(s.Scoring.Places) == 0 {
		return s, fault.InvalidValue.At("scoring.place_points", "give the points for each place, first place first")
	}
	return s, nil
}
