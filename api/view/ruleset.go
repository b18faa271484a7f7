package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/rules"
)

// Ruleset shows all that is needed to draw a scoresheet.
func Ruleset(r *rules.Ruleset) oapi.Ruleset {
	shown := oapi.Ruleset{
		ID: r.ID, Revision: r.Revision, Name: r.Name, Description: r.Description,
		Opening: oapi.OpeningRule{Dice: r.Opening.Dice, Starts: oapi.OpeningRuleStartsHighest},
		Bonus:   optional.Of(oapi.Bonus{Threshold: r.Bonus.Threshold, Points: r.Bonus.Points}),
		Boxes: Each(r.Boxes, func(b rules.Box) oapi.Box {
			return oapi.Box{ID: b.ID, Label: b.Label, Section: oapi.BoxSection(b.Section), Description: b.Description, PossiblePoints: b.PossiblePoints()}
		}),
		Variants: Each(rules.Variants, func(v rules.Variant) oapi.Variant {
			return oapi.Variant{ID: v.ID, Name: v.Name, Description: v.Description, Columns: v.Columns, Order: oapi.VariantOrder(v.Order)}
		}),
	}
	if r.Opening.LowestStarts {
		shown.Opening.Starts = oapi.OpeningRuleStartsLowest
	}
	return shown
}
