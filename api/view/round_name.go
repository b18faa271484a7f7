package view

import (
	"fmt"

	"valyum/api/i18n"
	"valyum/domain/competition"
)

// RoundName is what a sheet or a calendar calls a round. One of a playoff has its name in the bracket,
// and then its number, by which refusals and the log name it.
func RoundName(season *competition.Season, r *competition.Round, language i18n.Language) string {
	number := fmt.Sprintf(language.Translate("Round %d"), r.Number)
	if !r.InPlayoff() {
		return number
	}
	name := fmt.Sprintf(language.Translate("Playoff round %d"), r.Stage)
	fromTheLast := []string{"Final", "Semi-finals", "Quarter-finals"}
	if left := len(season.Bracket(true).Rounds) - r.Stage; left < len(fromTheLast) {
		name = language.Translate(fromTheLast[left])
	}
	return name + " · " + number
}

// TableName is RoundName with a table's label. The match for third place is in the final's round, but is not the final.
func TableName(season *competition.Season, r *competition.Round, t *competition.Table, language i18n.Language) string {
	name := RoundName(season, r, language)
	if r.InPlayoff() && t == season.ThirdPlaceTable() {
		name = fmt.Sprintf(language.Translate("Third place · Round %d"), r.Number)
	}
	return name + " · " + fmt.Sprintf(language.Translate("Table %s"), t.Label)
}
