package layout

import (
	"slices"
	"strconv"
)

// findOccasion finds the columns that say when and where a score was made.
func (g *guesser) findOccasion() {
	g.findNight()
	g.findGame()
	g.findTable()
}

// scoresAcross reports whether the scores have rounds or games for headings.
func (g *guesser) scoresAcross() bool { return len(g.with(ScoreRole).where((*column).titled)) > 0 }

// roundsAcross reports whether the scores' own headings give their rounds.
func (g *guesser) roundsAcross() bool {
	return len(g.with(ScoreRole).where(func(c *column) bool { return c.title.hasNight() })) > 0
}

// names is the columns that tell one row's players from another's.
func (g *guesser) names() table { return g.with(PlayerRole, FirstNameRole, LastNameRole) }

func (g *guesser) namesRepeat(within ...*column) bool {
	return len(g.names()) > 0 && repeats(append(g.names(), within...)...) > 0
}

// findNight prefers a plain heading for the round, then one for the date, then vaguer ones, and last the time at which a form was sent.
func (g *guesser) findNight() {
	const vaguerRounds, timestamps = 4, 3 // ranks in the vocabulary
	rounds := g.unused().where(func(c *column) bool {
		return c.index == 0 && (c.exact() || !c.holdsScores()) && (c.holdsCounts() && !c.holdsDates() || c.is(roundTopic) && c.holdsDates() && !c.is(dateTopic))
	})
	dates := g.unused().where(func(c *column) bool { return c.holdsDates() && !c.irrelevant() })
	plainRounds := rounds.where(func(c *column) bool { return c.ranks[roundTopic] < vaguerRounds }).best(roundTopic).alike()
	plainDates := dates.where(func(c *column) bool { return c.ranks[dateTopic] == 1 }).alike()
	if plainRounds.assign(RoundRole) {
		plainDates.assign(DateRole)
		return
	}
	// Beside the scores of a grid, other dates are about the player.
	if g.scoresAcross() && !g.namesRepeat() && (g.roundsAcross() || len(plainDates) == 0) || plainDates.assign(DateRole) {
		return
	}
	asked := dates.where(func(c *column) bool {
		return c.ranks[dateTopic]%loose != timestamps && (c.about(dateTopic, roundTopic))
	})
	written := dates.where(func(c *column) bool { return !c.mostly(c.numbers) })
	headed := g.unused().where(func(c *column) bool { return c.index == 0 && (c.is(roundTopic) || c.ranks[dateTopic] == 1) })
	switch {
	case rounds.best(roundTopic).alike().assign(RoundRole):
	case asked.best(dateTopic).first().assign(DateRole), asked.first().assign(DateRole), dates.best(dateTopic).first().assign(DateRole):
	case headed.best(roundTopic).alike().assign(RoundRole), headed.first().assign(DateRole):
	case g.nightKnown:
	case written.first().assign(DateRole):
	default:
		g.take(g.unused().where(g.numbersRounds).first(), RoundRole)
	}
}

// numbersRounds reports whether a column with an unknown heading counts up in a way that gives each player one score a round.
func (g *guesser) numbersRounds(c *column) bool {
	if c.exact() || c.irrelevant() || !c.holdsCounts() || c.holdsScores() {
		return false
	}
	if len(g.names()) == 0 || !c.mostly(c.numbers) {
		return headingTitle(c.values[0]).round > 0
	}
	return g.namesRepeat() && !g.namesRepeat(c) && slices.IsSortedFunc(c.carried(), func(a, b string) int { return atoi(a) - atoi(b) })
}

func (g *guesser) findGame() {
	games := g.unused().where(func(c *column) bool { return c.index == 0 && (c.exact() || !g.scoresAcross()) }).where(func(c *column) bool {
		return c.holdsCounts() && !c.holdsDates() && !c.holdsScores() || c.empty() || c.is(gameTopic) && c.numbers > 0
	}).best(gameTopic).alike()
	matches := g.unused().where((*column).holdsCounts).best(matchTopic).first()
	night := g.with(RoundRole, DateRole)
	switch {
	case len(night) == 0 && !g.nightKnown && !g.roundsAcross():
		_ = !g.options.Series && games.assign(RoundRole) || matches.assign(RoundRole)
		games.unused().assign(GameRole)
	case games.assign(GameRole):
	case g.has(RoundRole) && g.namesRepeat(g.with(RoundRole)...):
		g.findRoundsWithinNights()
	}
}

// findRoundsWithinNights handles rounds that start again each week or date: they are that night's games.
func (g *guesser) findRoundsWithinNights() {
	round := g.with(RoundRole)[0]
	for _, c := range g.where(func(c *column) bool {
		return c.Role == DateRole || c.Role == "" && (c.is(roundTopic, matchTopic) || c.holdsDates())
	}) {
		if repeats(append(g.names(), round)...) < 2 || g.namesRepeat(round, c) {
			continue
		}
		switch {
		case c.holdsDates():
			c.Role, round.Role = DateRole, GameRole
		case c.about(matchTopic) || c.ranks[roundTopic] == 3 || c.position > round.position && c.distinct() > round.distinct():
			c.Role = GameRole
		default:
			c.Role, round.Role = RoundRole, GameRole
		}
		return
	}
}

func (g *guesser) findTable() {
	seats := func(c *column) bool {
		return !c.holdsDates() && (c.exact() || !g.scoresAcross()) && (len(g.names()) != 1 || g.groupsRows(c))
	}
	tables := g.unused().where(func(c *column) bool {
		return c.index == 0 && (c.ranks[tableTopic] == 1 || c.about(tableTopic) && !c.empty() && seats(c))
	})
	if tables.best(tableTopic).alike().assign(TableRole) || g.has(OpponentRole) || len(g.with(PlayerRole, LastNameRole)) != 1 {
		return
	}
	if g.unused().best(matchTopic).where(seats).where(g.groupsRows).first().assign(TableRole) || g.has(GameRole) {
		return
	}
	if !g.take(g.unused().where(g.namesOpponents).first(), OpponentRole) {
		g.take(g.unused().where(g.numbersTables).first(), TableRole)
	}
}

// namesOpponents reports whether, whenever a column has Ben in Ann's row, it has Ann in his.
func (g *guesser) namesOpponents(c *column) bool {
	players := g.with(PlayerRole)
	if len(players) != 1 || c.known() || !c.holdsNames() || len(g.with(ScoreRole)) != 1 {
		return false
	}
	met := map[[2]string]bool{}
	for i, player := range players[0].values {
		met[[2]string{player, c.values[i]}] = player != c.values[i]
	}
	mutual := 0
	for i, player := range players[0].values {
		if met[[2]string{c.values[i], player}] {
			mutual++
		}
	}
	return 5*mutual >= 4*len(c.values)
}

// numbersTables reports whether a column before the scores counts 1, 2, 3 or A, B, C through the groups of each round,
// or gives each of them a number, as "Play ID" does.
func (g *guesser) numbersTables(c *column) bool {
	scores := g.with(ScoreRole)
	if c.exact() && !c.is(gameTopic) || c.irrelevant() || c.about(idTopic) || len(scores) != 1 || c.position > scores[0].position || !g.splitsRounds(c) {
		return false
	}
	if c.numberSign {
		return true
	}
	last := 0
	for _, value := range c.carried() {
		n, err := strconv.Atoi(tableLabel(value))
		if len(value) == 1 && err != nil {
			n = int(value[0]-'A') + 1
		}
		if n != last && n != last+1 && n != 1 || n == 0 {
			return false
		}
		last = n
	}
	return true
}
