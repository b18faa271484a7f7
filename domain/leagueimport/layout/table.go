package layout

import (
	"hash/maphash"
	"slices"
)

// table is a block's columns.
type table []*column

func (t table) where(matches func(*column) bool) (found table) {
	for _, c := range t {
		if matches(c) {
			found = append(found, c)
		}
	}
	return found
}

func (t table) with(roles ...Role) table {
	return t.where(func(c *column) bool { return slices.Contains(roles, c.Role) })
}

func (t table) has(roles ...Role) bool { return len(t.with(roles...)) > 0 }

func (t table) unused() table { return t.with("") }

// best returns the columns whose headings name a topic best.
func (t table) best(about topic) (found table) {
	for _, c := range t {
		switch rank := c.ranks[about]; {
		case rank == 0:
		case len(found) == 0 || rank < found[0].ranks[about]:
			found = table{c}
		case rank == found[0].ranks[about]:
			found = append(found, c)
		}
	}
	return found
}

// assign gives the columns a role, and reports whether there are any.
func (t table) assign(role Role) (some bool) {
	for _, c := range t {
		c.Role = role
	}
	return len(t) > 0
}

// first is the first column alone, or none.
func (t table) first() table { return t[:min(len(t), 1)] }

// alike returns the first column, and those with the same heading.
func (t table) alike() table {
	return t.where(func(c *column) bool { return c.phrase == t[0].phrase })
}

// titleByIndex reads headings such as "Score 1" and "Score 2" as games, and others such as "Runde 1" as rounds.
func (t table) titleByIndex() {
	for _, c := range t {
		c.title = occasion{round: c.index}
		if c.about(scoreTopic) {
			c.title = occasion{game: c.index}
		}
	}
}

// playersReturn reports whether somebody is in more than one row.
func (t table) playersReturn() bool {
	var all column
	for _, c := range t.with(PlayerRole, OpponentRole) {
		all.values = append(all.values, c.values...)
	}
	return all.distinct() < all.share(anything)
}

var keySeed = maphash.MakeSeed()

// keys gives the rows that have the same values in some columns the same number.
func keys(columns ...*column) []uint64 {
	const odd = 31
	hashes := make([]uint64, len(columns[0].values))
	for _, c := range columns {
		for i, value := range c.carried() {
			hashes[i] = hashes[i]*odd + maphash.String(keySeed, value)
		}
	}
	return hashes
}

// repeats counts the rows that have an earlier row's values in some columns.
func repeats(columns ...*column) int {
	all := keys(columns...)
	slices.Sort(all)
	return len(all) - len(slices.Compact(all))
}

// occasions is the columns that say when and where a score was made.
func (t table) occasions() table { return t.with(RoundRole, DateRole, GameRole, TableRole) }

// groupSizes counts the rows that share a value in a column, within each table of each round.
func (t table) groupSizes(c *column) map[uint64]int {
	sizes := map[uint64]int{}
	if c.empty() || 2*c.share(func(value string) bool { return isOneOf(value, flags) }) > c.filled {
		return sizes
	}
	for _, group := range keys(append(t.occasions(), c)...) {
		sizes[group]++
	}
	return sizes
}

// groupsRows reports whether a column puts most rows in groups, as tables do. An odd player out may be alone.
func (t table) groupsRows(c *column) bool {
	grouped := 0
	for _, size := range t.groupSizes(c) {
		if size > 1 {
			grouped += size
		}
	}
	return grouped > 0 && 4*grouped >= 3*len(c.values)
}

// splitsRounds reports whether a column divides the players of some round, or table, into groups.
func (t table) splitsRounds(c *column) bool {
	before := 1
	if known := t.occasions(); len(known) > 0 {
		before = len(c.values) - repeats(known...)
	}
	return t.groupsRows(c) && len(t.groupSizes(c)) > before
}

// restarts reports whether a column of places goes back to 1 within a round.
func (t table) restarts(c *column) bool {
	rounds := keys(append(t.occasions(), &column{values: make([]string, len(c.values))})...)
	firsts := map[uint64]bool{}
	for i, place := range c.values {
		if place == "1" && firsts[rounds[i]] && c.values[i-1] != "1" {
			return true
		}
		firsts[rounds[i]] = firsts[rounds[i]] || place == "1"
	}
	return false
}
