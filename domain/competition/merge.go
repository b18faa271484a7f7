package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Merge is what merging one member into another did to a round. Of their two places, one stayed and one gave way.
type Merge struct {
	From, Into uuid.UUID
	Inherited  bool // whether it was From's place that stayed

	// The place that gave way: a seat at a table that had begun, or else a vacancy, or neither.
	Table   string
	Seat    Seat
	Vacancy Vacancy
	// Reclaim is set if its member had the place although they were withdrawn.
	Reclaim bool
}

// Merge makes two spellings of one person one member, with the results of both.
func (r *Roster) Merge(by Actor, seasons []*Season, fromID, intoID uuid.UUID) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		from, err := d.Find(fault.NotFound, "member_id", fromID)
		if err != nil {
			return nil, err
		}
		into, err := d.Find(fault.InvalidValue, "into", intoID)
		switch {
		case err != nil:
			return nil, err
		case from == into:
			return nil, fault.InvalidValue.At("into", "a member can only be merged into another member")
		case from.Player != uuid.Nil && into.Player != uuid.Nil:
			return nil, fault.LeagueConflict.New("two different players have claimed these members: unlink one of the accounts first")
		case from.Banned:
			return nil, errBanned(from)
		}
		for _, season := range d.seasons {
			if err := season.mergeEntrant(from, into); err != nil {
				return nil, err
			}
		}
		for season, round := range d.eachRound {
			if err := season.mergeIn(round, from, into); err != nil {
				return nil, err
			}
		}
		if from.Player != uuid.Nil {
			into.Player, from.PassedPlayer, from.Player = from.Player, from.Player, uuid.Nil
		}
		from.MergedInto = into.ID
		return into, d.keepFinalRankings(from, into)
	})
}

// strength ranks the places that a member can have in a round. In a merge, the stronger stays.
type strength int

const (
	noPlace strength = iota
	onlyVacancy
	onBye
	wasNoShow
	yetToPlay
	hasPlayed // or is playing
)

func (r *Round) strengthOf(member uuid.UUID) strength {
	t := r.tableOf(member)
	switch {
	case t != nil && t.seatOf(member).Status == NoShow:
		return wasNoShow
	case t != nil && (t.seatOf(member).HasResult() || t.GameID != uuid.Nil || t.Report != nil):
		return hasPlayed
	case t != nil:
		return yetToPlay
	case r.hasBye(member):
		return onBye
	case r.vacancyOf(member) != nil:
		return onlyVacancy
	}
	return noPlace
}

func (d *Draft) mergeIn(r *Round, from, into *Member) error {
	r.passReply(from, into)
	ofFrom, ofInto := r.strengthOf(from.ID), r.strengthOf(into.ID)
	if ofFrom == noPlace {
		return nil
	}
	if ofFrom == hasPlayed && ofInto == hasPlayed && !r.isCopy(from.ID, into.ID) {
		return fault.LeagueConflict.New("%s and %s both played in round %d of %s, so they are two people", from.Name, into.Name, r.Number, d.Name)
	}
	m := Merge{From: from.ID, Into: into.ID, Inherited: inherits(into, ofFrom, ofInto)}
	reason := mergeReason(from, into)
	if m.Inherited {
		d.giveWay(r, &m, into, from.ID, reason)
		d.passPlace(r, from.ID, into.ID, Merged, reason)
		d.fitInheritedPlace(r, from, into)
	} else {
		d.giveWay(r, &m, from, into.ID, reason)
	}
	r.Merges = append(r.Merges, m)
	return nil
}

// The log stores a reason as text, for readers in any language, so these two have no words.
func mergeReason(from, into *Member) string   { return from.Name + " = " + into.Name }
func unmergeReason(from, into *Member) string { return from.Name + " ≠ " + into.Name }

// inherits reports whether a member takes the place of one merged into them.
func inherits(into *Member, offered, own strength) bool {
	if into.Active() {
		return offered > own && offered > onlyVacancy // they have withdrawn from nothing
	}
	return offered > own && (offered != yetToPlay || own != wasNoShow) // they would not play it
}

// fitInheritedPlace withdraws a member who is not active from the place that they have just inherited. For one who is,
// an inherited no-show stands, even if a withdrawal caused it.
func (d *Draft) fitInheritedPlace(r *Round, from, into *Member) {
	if t := r.tableOf(into.ID); t != nil && into.Active() {
		t.seatOf(into.ID).Withdrawn = false
	} else if from.Active() && !into.Active() {
		d.withdrawFrom(r, into.ID)
	}
}

// isCopy reports whether one typed result stands at a table under two names.
func (r *Round) isCopy(a, b uuid.UUID) bool {
	t := r.tableOf(a)
	return !t.ScoredByGames() && !t.hasOpenReport() && t.seatOf(b) != nil && t.seatOf(a).Result == t.seatOf(b).Result
}

// giveWay takes a member's place away, and notes it in the merge. At another table that has begun, an empty seat
// stays behind, so that those who came are treated as after any no-show.
func (d *Draft) giveWay(r *Round, m *Merge, loser *Member, winner uuid.UUID, reason string) {
	m.Reclaim = r.hasPlace(loser.ID) && !loser.Active()
	if t := r.tableOf(loser.ID); t != nil && t.Begun() {
		seat := t.seatOf(loser.ID)
		m.Table, m.Seat = t.Label, *seat
		m.Seat.Proposed = nil // the report will not outlast the seat
		d.record(Merged, reason, r, t, *seat, Result{})
		if t.seatOf(winner) != nil && t.GameID == uuid.Nil {
			t.removeSeat(loser.ID)
		} else {
			*seat = emptySeat(seat.Position)
		}
	} else if r.hasPlace(loser.ID) {
		r.vacate(loser.ID)
	}
	if v := r.vacancyOf(loser.ID); v != nil {
		m.Vacancy = *v
		r.removeVacancy(loser.ID)
	}
}

// passPlace gives one member's seat, bye and vacancy to another, who has none.
func (d *Draft) passPlace(r *Round, from, to uuid.UUID, action Action, reason string) {
	if t := r.tableOf(from); t != nil {
		seat := t.seatOf(from)
		seat.Member = to
		d.record(action, reason, r, t, *seat, seat.Result)
	}
	if i := slices.Index(r.Byes, from); i >= 0 {
		r.Byes[i] = to
	}
	if v := r.vacancyOf(from); v != nil {
		v.Member = to
	}
}
