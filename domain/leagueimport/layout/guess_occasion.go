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

// unnumbered is the unused columns whose headings have no index: "Week", but not "Week 2".
func (g *guesser) unnumbered() table {
	return g.unused().where(func(c *column) bool { return c.index == 0 })
}

func (c *column) couldHoldRounds() bool {
	if c.holdsDates() {
		return c.is(roundTopic) && !c.is(dateTopic)
	}
	return c.holdsCounts() && (c.exact() || !c.holdsScores())
}

// findNight prefers a plain heading for the round, then one for the date, and only then looks further.
func (g *guesser) findNight() {
	rounds := g.unnumbered().where((*column).couldHoldRounds)
	dates := g.unused().where(func(c *column) bool { return c.holdsDates() && !c.irrelevant() })
	plainRounds := rounds.where(func(c *column) bool { return c.ranks[roundTopic] < vaguerRounds }).best(roundTopic).alike()
	plainDates := dates.where(func(c *column) bool { return c.ranks[dateTopic] == 1 }).alike()
	switch {
	case len(plainRounds) > 0:
		plainRounds.assign(RoundRole)
		plainDates.assign(DateRole)
	case g.scoresAcross() && !g.namesRepeat() && (g.roundsAcross() || len(plainDates) == 0):
		// Beside the scores of a grid, a date is about the player.
	case len(plainDates) > 0:
		plainDates.assign(DateRole)
	default:
		g.findVaguerNight(rounds, dates)
	}
}

// findVaguerNight takes the first of these that there is. The date that a form asks for beats the time at which it was sent.
func (g *guesser) findVaguerNight(rounds, dates table) {
	asked := dates.where(func(c *column) bool { return c.ranks[dateTopic]%loose != timestamps && c.about(dateTopic, roundTopic) })
	headed := g.unnumbered().where(func(c *column) bool { return c.is(roundTopic) || c.ranks[dateTopic] == 1 })
	written := dates.where(func(c *column) bool { return !c.mostly(c.numbers) })
	switch {
	case rounds.best(roundTopic).alike().assign(RoundRole):
	case asked.best(dateTopic).first().assign(DateRole):
	case asked.first().assign(DateRole):
	case dates.best(dateTopic).first().assign(DateRole):
	case headed.best(roundTopic).alike().assign(RoundRole): // whatever its values
	case headed.first().assign(DateRole):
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

func (g *guesser) couldHoldGames(c *column) bool {
	if !c.exact() && g.scoresAcross() {
		return false
	}
	return c.empty() || c.is(gameTopic) && c.numbers > 0 || c.holdsCounts() && !c.holdsDates() && !c.holdsScores()
}

// findGame takes games or matches for the rounds where nothing else gives them.
func (g *guesser) findGame() {
	games := g.unnumbered().where(g.couldHoldGames).best(gameTopic).alike()
	hasNights := g.has(RoundRole, DateRole) || g.nightKnown || g.roundsAcross()
	switch {
	case !hasNights && len(games) > 0 && !g.options.Series:
		games.assign(RoundRole)
	case !hasNights:
		games.assign(GameRole)
		g.unused().where((*column).holdsCounts).best(matchTopic).first().assign(RoundRole)
	case len(games) > 0:
		games.assign(GameRole)
	case g.has(RoundRole) && g.namesRepeat(g.with(RoundRole)...):
		g.findRoundsWithinNights()
	}
}

// findRoundsWithinNights handles rounds that start again each week or date: they are that night's games.
func (g *guesser) findRoundsWithinNights() {
	round := g.with(RoundRole)[0]
	candidates := g.where(func(c *column) bool {
		return c.Role == DateRole || c.Role == "" && (c.is(roundTopic, matchTopic) || c.holdsDates())
	})
	for _, c := range candidates {
		if repeats(append(g.names(), round)...) < 2 || g.namesRepeat(round, c) {
			continue
		}
		switch {
		case c.holdsDates():
			c.Role, round.Role = DateRole, GameRole
		case c.about(matchTopic) || c.ranks[roundTopic] == leg || c.position > round.position && c.distinct() > round.distinct():
			c.Role = GameRole
		default:
			c.Role, round.Role = RoundRole, GameRole
		}
		return
	}
}

// couldHoldTables asks more of a heading than "Table": its values must put the rows in groups.
func (g *guesser) couldHoldTables(c *column) bool {
	if c.ranks[tableTopic] == 1 {
		return true
	}
	return !c.empty() && !c.holdsDates() && (c.exact() || !g.scoresAcross()) && (len(g.names()) != 1 || g.groupsRows(c))
}

// findTable finds who played whom, unless the rows themselves say.
func (g *guesser) findTable() {
	tables := g.unnumbered().where(func(c *column) bool { return c.about(tableTopic) && g.couldHoldTables(c) })
	switch {
	case tables.best(tableTopic).alike().assign(TableRole):
	case g.has(OpponentRole) || len(g.with(PlayerRole, LastNameRole)) != 1:
	case g.unused().best(matchTopic).where(g.couldHoldTables).where(g.groupsRows).first().assign(TableRole):
	case g.has(GameRole):
	case g.take(g.unused().where(g.namesOpponents).first(), OpponentRole):
	default:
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
	explained := c.exact() && !c.is(gameTopic) || c.irrelevant() || c.about(idTopic)
	if explained || len(scores) != 1 || c.position > scores[0].position || !g.splitsRounds(c) {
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
