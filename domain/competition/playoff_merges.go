package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// A member's way through a playoff is one whole, so a merge passes on all of it, and its undoing takes all of it back.

func (d *Draft) mergeEntrant(from, into *Member) error {
	if d.Playoff == nil || !slices.Contains(d.Playoff.Seeds, from.ID) {
		return nil
	}
	if slices.Contains(d.Playoff.Seeds, into.ID) {
		return fault.LeagueConflict.New("%s and %s are both in the playoff of %s, so they are two people", from.Name, into.Name, d.Name)
	}
	mergedAway := append(slices.Clone(d.Playoff.MergedAway), from.ID)
	d.replaceEntrant(from, into, mergedAway, Merged, mergeReason(from, into))
	return nil
}

func (d *Draft) unmergeEntrant(from, into *Member) {
	if d.Playoff != nil && slices.Contains(d.Playoff.MergedAway, from.ID) {
		mergedAway := slices.DeleteFunc(slices.Clone(d.Playoff.MergedAway), func(id uuid.UUID) bool { return id == from.ID })
		d.replaceEntrant(into, from, mergedAway, Unmerged, unmergeReason(from, into))
	}
}

func (d *Draft) replaceEntrant(old, replacement *Member, mergedAway []uuid.UUID, action Action, reason string) {
	changed := *d.Playoff
	changed.Seeds, changed.MergedAway = slices.Clone(changed.Seeds), mergedAway
	changed.Seeds[slices.Index(changed.Seeds, old.ID)] = replacement.ID
	d.Playoff = &changed
	for _, r := range d.playoffRounds() {
		d.passPlace(r, old.ID, replacement.ID, action, reason)
	}
}
