package layout

import (
	"cmp"
	"slices"
	"strings"
)

// guesser gives a block's columns their roles: first the players, then their scores, then when and where they played.
// A heading suggests a role, and the values must fit it. Where no heading does, the values alone decide.
type guesser struct {
	table
	options Options
	// nightKnown says that the options or a title give the round.
	nightKnown bool
	// byValues are the columns whose headings said nothing.
	byValues table
	// total is that of a scoresheet along each row, if there is one.
	total *column
}

func (g *guesser) guess() {
	if g.findPlayers() || !g.findNamesAcross() && g.findPlayersByValues() {
		g.unused().where((*column).holdsNames).best(opponentTopic).assign(OpponentRole)
		g.findScores()
	}
	g.findOccasion()
	if g.has(PlayerRole, LastNameRole) {
		// One status beside the rounds of a grid is about membership.
		if statuses := g.unused().where(func(c *column) bool { return c.is(statusTopic) }); len(statuses) > 1 || !g.scoresAcross() {
			statuses.assign(StatusRole)
		}
		g.unused().where(func(c *column) bool { return c.about(idTopic) && !c.empty() }).best(idTopic).first().assign(IDRole)
	}
}

// take gives a role on the strength of the values alone.
func (g *guesser) take(columns table, role Role) bool {
	g.byValues = append(g.byValues, columns...)
	return columns.assign(role)
}

func (g *guesser) findPlayers() bool {
	text := g.where((*column).holdsNames)
	whole, first, last := text.best(playerTopic), text.best(firstNameTopic), text.best(lastNameTopic)
	if half := whole.where((*column).couldBeHalfAName); len(first) == 0 && sameWhose(half, last) {
		first, whole = half, nil
	} else if len(last) == 0 && sameWhose(half, first) {
		last, whole = half, nil
	}
	// "Player" beats a first and a last name, and either of those beats "Nickname".
	halves := slices.Concat(last, first)
	if len(whole) > 0 && whole[0].ranks[playerTopic] > plainNames && len(halves.where((*column).exact)) > 0 {
		whole = nil
	}
	sides := text.best(sideTopic)
	switch bestWhole := len(whole) > 0 && whole[0].ranks[playerTopic] == 1; {
	case len(first) > 0 && len(first) == len(last) && !bestWhole && (len(whole) == 0 || sameWhose(first, last)):
		return first.assign(FirstNameRole) && last.assign(LastNameRole)
	case len(whole) > 1 && (len(whole.alike()) == len(whole) || len(sides) > 1):
		return whole.assign(PlayerRole)
	case len(whole) > 0:
		return g.likeliestPlayers(whole).assign(PlayerRole)
	case len(sides) > 1:
		return sides.assign(PlayerRole)
	case len(halves) > 0:
		return halves.first().assign(PlayerRole)
	}
	// The names may be numbers, or there may be none yet.
	headed := g.where(func(c *column) bool { return c.namesPlayers() && (!c.empty() || len(text) == 0) })
	return headed.best(playerTopic).first().assign(PlayerRole)
}

// sameWhose reports whether two sets of columns are the halves of the same people's names.
func sameWhose(a, b table) bool {
	return len(a) > 0 && slices.EqualFunc(a, b, func(x, y *column) bool { return x.whose() == y.whose() })
}

// likeliestPlayers prefers the column with the most members, then the most different names, then the most full ones,
// and last the shorter heading: "Name" before "Member".
func (g *guesser) likeliestPlayers(candidates table) table {
	evidence := map[*column][]int{}
	for _, c := range candidates {
		fullNames := c.share(func(value string) bool { return strings.Contains(value, " ") && !isProse(value) })
		evidence[c] = []int{c.share(g.options.IsMember), -c.prose * 2 / max(c.filled, 1), c.distinct(), fullNames, -len(c.phrase)}
	}
	if len(candidates) == 0 {
		return nil
	}
	return table{slices.MaxFunc(candidates, func(a, b *column) int { return slices.Compare(evidence[a], evidence[b]) })}
}

// unexplainedText is the columns of text whose headings name nothing.
func (g *guesser) unexplainedText() table {
	return g.unused().where(func(c *column) bool { return c.holdsNames() && !c.exact() && !c.irrelevant() && !c.holdsCounts() })
}

// unexplainedScores is the columns of scores whose headings do not rule them out.
func (g *guesser) unexplainedScores() table {
	return g.unused().where(func(c *column) bool {
		return c.holdsScores() && !c.irrelevant() && !c.numberSign && !c.is(idTopic, groupTopic, roundTopic, dateTopic, tableTopic, matchTopic, gameTopic)
	})
}

// findNamesAcross takes the headings for players if they stand over scores and mean nothing else.
func (g *guesser) findNamesAcross() bool {
	people := g.where(func(c *column) bool {
		name := cmp.Or(c.group, personIn(c.own))
		isPerson := g.options.IsMember(name) || c.index > 0 && c.is(playerTopic) || couldHeadScores(name, c.holdsScores())
		return isPerson && (c.holdsScores() || c.empty() && c.position > 0) && (c.group == "" || c.about(scoreTopic))
	})
	text, when := g.unexplainedText(), g.where(func(c *column) bool { return c.holdsDates() || c.is(roundTopic, gameTopic) })
	members := people.where(func(c *column) bool { return g.options.IsMember(personIn(c.own)) })
	if len(people) < 2 || len(people.where((*column).holdsScores)) == 0 ||
		len(text) > 0 && len(members) == 0 && (len(when) == 0 || repeats(when...) > 0) {
		return false
	}
	return people.where(func(c *column) bool { return !c.summarises(people) }).assign(ScoreRole)
}

// couldHeadScores reports whether a heading could be a player. Over scores, so can "Lane" or "Chance", but not "Total".
func couldHeadScores(name string, overScores bool) bool {
	m := meaningOf(name)
	onlyAWord := !m.exact() || overScores && m.is(tableTopic, rankTopic, partTopic) && !strings.Contains(m.phrase, "total")
	return onlyAWord && (!m.known() || !isProse(name)) && couldBeName(name) && !strings.HasSuffix(name, "?") &&
		headingTitle(name) == occasion{} && !isSummaryLabel(name)
}

// summarises reports whether a column such as "Max" only sums up the others in each row.
func (c *column) summarises(others table) bool {
	could := sum
	if isSummaryHint(c.own) {
		could = promisedBy(c.own)
	} else if len(c.values) < 2 || !c.holdsScores() {
		return false
	}
	for i, value := range c.values {
		var row tally
		for _, other := range others {
			if x, ok := number(other.values[i]); ok && other != c {
				row.add(x)
			}
		}
		if x, ok := number(value); ok {
			could &= row.explains(x)
		}
		if could == 0 || row.count < 2 && value != "" {
			return false
		}
	}
	return true
}

func (g *guesser) findPlayersByValues() bool {
	if filled := g.where(func(c *column) bool { return c.share(anything) > 0 }); len(filled) == 1 {
		return filled.assign(PlayerRole)
	}
	text, scores := g.unexplainedText(), g.unexplainedScores()
	if len(text) == 0 { // as in a league of teams
		text = g.where(func(c *column) bool { return c.holdsNames() && !c.holdsCounts() && (c.about(groupTopic) || !c.exact()) })
	}
	corner := slices.IndexFunc(g.table, (*column).titled) - 1
	headedText := text.where(func(c *column) bool { return c.position <= corner && c.Heading != "" })
	switch {
	case corner >= 0 && g.table[corner].Heading == "" && len(headedText) == 0:
		return table{g.table[corner]}.assign(PlayerRole) // a grid's corner is often left empty
	case len(text) > 1 && len(text) == len(scores) && len(scores.where(func(c *column) bool { return c.titled() && c.group == "" })) == 0:
		return g.take(text, PlayerRole)
	}
	return g.take(g.likeliestPlayers(text), PlayerRole)
}
