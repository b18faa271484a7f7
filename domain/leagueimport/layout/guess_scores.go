package layout

import "slices"

func (g *guesser) findScores() {
	players := len(g.with(PlayerRole, LastNameRole))
	if g.has(OpponentRole) {
		g.findOpponentScores()
	}
	switch {
	case players > 1 && g.findScoreOfEach(players):
	case g.findScoresAcross():
	case g.findScore():
	case len(g.unexplainedScores()) > 0:
		g.take(g.unexplainedScores().where(func(c *column) bool { return !c.titled() }), ScoreRole)
	}
}

func (g *guesser) findOpponentScores() {
	if g.unused().where((*column).holdsScores).best(opponentTopic).assign(OpponentScoreRole) {
		return
	}
	// Without a heading of its own, it is the second of two scores, which follows the opponent.
	opponent, scores := g.with(OpponentRole)[0], g.unexplainedScores().where(func(c *column) bool { return !c.is(totalTopic) })
	if len(scores) == 2 && scores[1].position > opponent.position {
		scores[1:].assign(OpponentScoreRole)
	}
}

// findScoreOfEach finds as many scores as a row has players, or one column of results such as 212-187.
func (g *guesser) findScoreOfEach(players int) bool {
	scores := g.unexplainedScores()
	unplayed := g.unused().where(func(c *column) bool { return (c.holdsScores() || c.empty()) && !c.irrelevant() })
	for _, candidates := range []table{unplayed.best(scoreTopic), g.unused().where((*column).holdsScoreLines).first(), scores} {
		if len(candidates) == players || len(candidates) == 1 && candidates[0].holdsScoreLines() {
			return candidates.assign(ScoreRole)
		}
	}
	return false
}

// findScoresAcross finds the columns of a grid, whose headings are rounds, dates or games.
func (g *guesser) findScoresAcross() bool {
	across := g.unused().where(func(c *column) bool {
		return c.titled() && (c.group == "" || c.own == "" || c.about(scoreTopic) || c.title.game > 0)
	})
	if len(across) == 0 {
		across = g.numberedScores()
	}
	// Each week may have its league points beside its score.
	if scored := across.where((*column).holdsScores); len(scored) > 0 && scored[0].group != "" {
		across = across.where(func(c *column) bool { return c.phrase == scored[0].phrase || c.title.game > 0 })
	}
	if len(across) == 0 || g.prefersOneScore(across) {
		return false
	}
	across.assign(ScoreRole)
	g.unused().where(func(c *column) bool { return c.is(totalTopic) && c.group == "" }).first().assign(TotalRole)
	return true
}

// numberedScores finds headings such as "Score 1" and "Score 2", or "Runde 1" and "Runde 2".
func (g *guesser) numberedScores() table {
	scores := g.unexplainedScores().where(func(c *column) bool { return c.index > 0 })
	if len(scores) == 0 {
		return nil
	}
	all := g.unused().where(func(c *column) bool { return c.index > 0 && c.phrase == scores[0].phrase })
	all.titleByIndex()
	return all
}

// prefersOneScore reports whether numbered columns are only the parts of another, as a scoresheet's boxes are.
func (g *guesser) prefersOneScore(across table) bool {
	const highestBox = 30
	whole := g.unexplainedScores().where(func(c *column) bool { return !slices.Contains(across, c) })
	hasRounds := len(g.where(func(c *column) bool { return c.is(roundTopic) && c.index == 0 && !c.holdsNames() })) > 0
	switch {
	case len(across.where(func(c *column) bool { return c.largest > highestBox })) == 0:
		return len(whole) > 0 && len(across.where((*column).empty)) < len(across) || hasRounds && len(whole) > 0
	case hasRounds:
		named := whole.best(scoreTopic)
		gaps := len(across.where(func(c *column) bool { return c.filled < len(c.values) })) > 0
		return len(named) > 0 && (across[0].title.game == 0 || named[0].ranks[scoreTopic] == 1 || g.options.Series && gaps)
	}
	return false
}

// findScore finds the one score of a row.
func (g *guesser) findScore() bool {
	named, others := g.unused().where((*column).holdsScores).best(scoreTopic), g.unexplainedScores()
	if len(named) > 0 && named[0].ranks[scoreTopic] == 1 {
		return named.assign(ScoreRole)
	}
	if g.isStandings(named) {
		return true
	}
	g.total = g.sheetTotal()
	possible := others.where(func(c *column) bool {
		return g.options.HighestScore == 0 || c.largest <= float64(g.options.HighestScore)
	})
	switch {
	case g.total != nil && g.total.about(scoreTopic):
		return table{g.total}.assign(ScoreRole)
	case g.total != nil && len(named) == 0:
		return g.take(table{g.total}, ScoreRole)
	case len(named) == 1 && len(possible) == 1 && possible[0] != named[0]: // "Total" is the season's so far
		return g.take(possible, ScoreRole)
	case len(named) == 0 && (len(others) != 1 || others[0].Heading == ""):
		// A heading is believed over its values, which are then refused one by one.
		named = g.unused().where(func(c *column) bool { return c.is(scoreTopic) }).best(scoreTopic)
	}
	return named.assign(ScoreRole)
}

// isStandings reports whether a ranked table has totals, but no results.
func (g *guesser) isStandings(scores table) bool {
	if len(g.best(rankTopic)) == 0 || len(g.where(func(c *column) bool { return c.is(roundTopic, dateTopic) })) > 0 {
		return false
	}
	return len(g.best(playedTopic)) > 0 || len(g.unexplainedScores()) == 0 || !g.nightKnown && len(scores.best(totalTopic)) > 0
}

// sheetTotal finds the total of a scoresheet that is written along a row: the number that is above all the others in every row,
// where those are the boxes of a sheet or add up to it.
func (g *guesser) sheetTotal() *column {
	const fewestBoxes = 5
	parts := g.unused().where(func(c *column) bool {
		return c.mostly(c.numbers) && !c.holdsDates() && (!c.known() || c.about(scoreTopic, partTopic))
	})
	candidates := g.unexplainedScores()
	if len(parts) < 3 || len(candidates) == 0 {
		return nil
	}
	total := slices.MaxFunc(candidates, func(a, b *column) int { return int(a.largest - b.largest) })
	parts = parts.where(func(c *column) bool { return c != total })
	addsUp := true
	for i, value := range total.values {
		var row tally
		for _, c := range parts {
			x, _ := number(c.values[i])
			row.add(x)
		}
		if x, ok := number(value); ok && x > 0 && x <= row.highest {
			return nil
		} else if ok && x != row.sum {
			addsUp = false
		}
	}
	if addsUp || len(parts.where(func(c *column) bool { return !c.holdsScores() })) >= fewestBoxes || len(parts.best(partTopic)) > 0 {
		return total
	}
	return nil
}
