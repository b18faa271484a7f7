package rules

import "slices"

// MaxColumns is the most columns that a variant may give a player.
const MaxColumns = 2

// Order says in which order the boxes of a column are filled.
type Order string

// The orders.
const (
	AnyOrder Order = "any"
	Forward  Order = "forward"
	Backward Order = "backward"
)

// Variant is a way to fill any ruleset's scoresheet.
type Variant struct {
	ID          string
	Name        string
	Description string
	Columns     int
	Order       Order
}

// The variants.
var (
	Simple   = Variant{"simple", "Simple", "One column each, boxes in any order.", 1, AnyOrder}
	Balconny = Variant{"balconny", "The Balconny", "Two columns each, played at once and added.", 2, AnyOrder}
	Straight = Variant{"straight", "The Straight", "Boxes are filled in scoresheet order, ones first.", 1, Forward}
	Down     = Variant{"down", "The Down", "Boxes are filled in reverse order, ones last.", 1, Backward}
)

// Variants lists the variants, the default first.
var Variants = []Variant{Simple, Balconny, Straight, Down}

// FindVariant returns the variant with an id.
func FindVariant(id string) (Variant, bool) {
	index := slices.IndexFunc(Variants, func(v Variant) bool { return v.ID == id })
	if index < 0 {
		return Variant{}, false
	}
	return Variants[index], true
}
