package view

import (
	"valyum/api/i18n"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/rules"
)

// Ruleset shows all that is needed to draw a scoresheet.
func Ruleset(r *rules.Ruleset, l i18n.Language) oapi.Ruleset {
	shown := oapi.Ruleset{
		ID: r.ID, Revision: r.Revision, Name: l.Translate(r.Name), Description: l.Translate(r.Description),
		Opening: oapi.OpeningRule{Dice: r.Opening.Dice, Starts: oapi.OpeningRuleStartsHighest},
		Bonus:   optional.Of(oapi.Bonus{Threshold: r.Bonus.Threshold, Points: r.Bonus.Points}),
		Boxes: Map(r.Boxes, func(b rules.Box) oapi.Box {
			return oapi.Box{
				ID:             b.ID,
				Label:          l.Translate(b.Label),
				Section:        oapi.BoxSection(b.Section),
				Description:    l.Translate(b.Description),
				PossiblePoints: b.PossiblePoints(),
			}
		}),
		Variants: Map(rules.Variants, func(v rules.Variant) oapi.Variant {
			return oapi.Variant{
				ID:          v.ID,
				Name:        l.Translate(v.Name),
				Description: l.Translate(v.Description),
				Columns:     v.Columns,
				Order:       oapi.VariantOrder(v.Order),
			}
		}),
	}
	if r.Opening.LowestStarts {
		shown.Opening.Starts = oapi.OpeningRuleStartsLowest
	}
	return shown
}
