package layout

import (
	"cmp"
	"slices"
	"strings"

	"valyum/domain/fault"
)

var roleNames = map[Role]fault.Message{
	RoundRole:         fault.Say("the round"),
	DateRole:          fault.Say("the date"),
	TableRole:         fault.Say("the table"),
	GameRole:          fault.Say("the game's number"),
	PlayerRole:        fault.Say("the player"),
	FirstNameRole:     fault.Say("the first name"),
	LastNameRole:      fault.Say("the last name"),
	IDRole:            fault.Say("the member's number"),
	ScoreRole:         fault.Say("the score"),
	OpponentRole:      fault.Say("the opponent"),
	OpponentScoreRole: fault.Say("the opponent's score"),
	StatusRole:        fault.Say("the status"),
	TotalRole:         fault.Say("the total"),
}

// noteDoubts warns of the guesses that rest on values alone, and of the unused columns that could change the result.
func (s *sheetReader) noteDoubts(p *plan) {
	at := s.place(p.header)
	if p.over.Number > 0 {
		s.Warnings.Add(at, "the header has two rows, %d and %d, which are read together", p.over.Number, p.header.Number)
	}
	if p.sideBySide && len(p.tracks) == 1 && p.over.Number == 0 {
		s.Warnings.Add(at, "the blocks that stand side by side are read as one list")
	}
	if p.byOutcome && p.winner < 0 {
		s.Warnings.Suggest(ColumnsSetting, at, "no column says who won, so the winner's score goes to the first player of each row")
	}
	if p.byPosition {
		s.Warnings.Add(at, "the headings of the scores are no rounds or full dates, so they are numbered in their order")
	}
	for _, c := range p.columns {
		switch {
		case c.Role != "" && c.position < len(s.sheet.HiddenColumns) && s.sheet.HiddenColumns[c.position]:
			s.Warnings.Suggest(ColumnsSetting, at, "the column %s is hidden, and is read like the others", c.label())
		case slices.Contains(p.byValues, c) && (c.Role != ScoreRole || !p.byPosition):
			s.Warnings.Suggest(ColumnsSetting, at, "the column %s is taken for %s because of its values", c.label(), roleNames[c.Role])
		case c.Role == "" && c.position >= len(p.chosen) && !c.empty():
			s.noteUnused(p, c, at)
		}
	}
}

func (s *sheetReader) noteUnused(p *plan, c *column, at Place) {
	scores := p.columns.with(ScoreRole)
	holds := p.mightHold(c)
	switch {
	case holds == nothingOfUse:
	case holds == moreScores && p.layout == Grid && c.group == "" &&
		c.position > scores[0].position && c.position < scores[len(scores)-1].position:
		s.Problems.Suggest(ColumnsSetting, at, "the heading %s, between two rounds, is neither a round's number nor a date", c.label())
	default:
		s.Warnings.Put(ColumnsSetting, at, holds.warning(c))
	}
}

// content is what an unused column could add to the result.
type content uint8

const (
	nothingOfUse content = iota
	moreNames
	moreOpponents
	moreScores
	moreDates
	moreRounds
	moreTables
)

func (holds content) warning(c *column) fault.Message {
	switch holds {
	case moreNames:
		return fault.Say("the column %s is not used, but it may hold names", c.label())
	case moreOpponents:
		return fault.Say("the column %s is not used, but it may hold opponents", c.label())
	case moreScores:
		return fault.Say("the column %s is not used, but it may hold scores", c.label())
	case moreDates:
		return fault.Say("the column %s is not used, but it may hold dates", c.label())
	case moreRounds:
		return fault.Say("the column %s is not used, but it may hold rounds or games", c.label())
	default:
		return fault.Say("the column %s is not used, but it may hold tables", c.label())
	}
}

func (p *plan) mightHold(c *column) content {
	rowsAreTables := p.columns.has(OpponentRole) || p.layout == Matches || p.layout == NamesAcross
	switch {
	case c.is(rankTopic) && p.layout == List && len(p.seats) == 1 && !p.titled && p.columns.restarts(c):
		return moreTables
	case c.irrelevant() || c.about(idTopic) || p.layout != List && (c.is(totalTopic) || isSummaryHint(c.own)),
		p.layout == NamesAcross && c.about(sideTopic):
		return nothingOfUse
	case c.holdsNames() && (c.about(playerTopic, firstNameTopic, lastNameTopic) || p.mayCompleteNames(c)) && !p.repeatsNames(c):
		return moreNames
	case p.layout == Names:
		return nothingOfUse
	case c.holdsDates():
		if p.columns.has(RoundRole) || p.layout == Grid || c.about(dateTopic) {
			return nothingOfUse
		}
		return moreDates
	case c.holdsScores() && !c.numberSign && !c.is(groupTopic) && !p.isPartOfScore(c), c.holdsScoreLines():
		return moreScores
	case c.about(roundTopic, gameTopic) && (c.holdsCounts() || c.distinct() > 1) && p.layout != Grid:
		return moreRounds
	case rowsAreTables || c.about(scoreTopic) || p.columns.has(TableRole) && !c.about(groupTopic):
		return nothingOfUse
	case c.holdsNames() && !c.about(sideTopic) && p.namesOtherPlayers(c):
		return moreOpponents
	case p.columns.splitsRounds(c) && !slices.Contains(c.values, "0"): // tables are counted from 1
		return moreTables
	}
	return nothingOfUse
}

// mayCompleteNames is true of text beside names that were guessed, or under the other half of their heading.
func (p *plan) mayCompleteNames(c *column) bool {
	afterNames := c.Heading == "" && c.position > 0 && p.columns[c.position-1].Role == PlayerRole && 2*c.names > len(c.values)
	return afterNames || !c.known() && len(p.byValues.with(PlayerRole)) > 0
}

// repeatsNames reports whether a column only has parts of the names that are read, as "Surname" beside "Full name" does.
func (p *plan) repeatsNames(c *column) bool {
	read := p.columns.with(PlayerRole, FirstNameRole, LastNameRole)
	for i, value := range c.values {
		overlaps := func(names *column) bool {
			return names.values[i] != "" && (strings.Contains(names.values[i], value) || strings.Contains(value, names.values[i]))
		}
		if value != "" && !slices.ContainsFunc(read, overlaps) {
			return false
		}
	}
	return true
}

// isPartOfScore reports whether a column is a section of a scoresheet whose total is read.
func (p *plan) isPartOfScore(c *column) bool {
	return p.layout == List && c != p.sheetTotal && p.sheetTotal != nil && p.sheetTotal.Role == ScoreRole
}

func (p *plan) namesOtherPlayers(c *column) bool {
	players := map[string]bool{}
	for _, player := range p.columns.with(PlayerRole) {
		for _, name := range player.values {
			players[name] = true
		}
	}
	return c.mostly(c.share(func(value string) bool { return players[value] }))
}

// noteAssumedEncoding shows the names that another encoding would have spelt differently.
func (r *reader) noteAssumedEncoding(f *File) {
	if !r.book.EncodingAssumed {
		return
	}
	const shown = 5
	var first Place
	var accented []string
	for _, line := range slices.Concat(f.Lines, f.Names) {
		if len(accented) < shown && !isASCII(line.Name) && !slices.Contains(accented, line.Name) {
			accented, first = append(accented, line.Name), cmp.Or(first, line.Place)
		}
	}
	if len(accented) > 0 {
		f.Warnings.Suggest(CharsetSetting, first, "the file does not say its encoding, so %s is assumed; check the accents in %s",
			r.book.Encoding, quotedList(accented))
	}
}

// noteEmptyRow warns once of an empty row between two groups of a round that has no tables.
func (s section) noteEmptyRow(i int) {
	follows := func(i int) bool {
		return s.rows[i].Number == s.rows[i-1].Number+1 && s.hasScores(s.rows[i]) && s.hasScores(s.rows[i-1])
	}
	if s.sawGap || s.layout != List || len(s.seats) > 1 || s.columns.has(TableRole, GameRole) || i < 2 || i+1 == len(s.rows) ||
		s.rows[i].Number == s.rows[i-1].Number+1 || !follows(i-1) || !follows(i+1) {
		return
	}
	now, above, track := s.rows[i], s.rows[i-1], s.tracks[0]
	same := func(column int) bool { return now.At(column) == "" || now.At(column) == above.At(column) }
	if same(track.round) && same(track.date) {
		s.sawGap = true
		s.Warnings.Add(s.place(now), "the round goes on after an empty row, and both groups are taken as one table: "+
			separateTables)
	}
}

const separateTables = "if they are two, write Table 1 and Table 2 above them"

// noteBlock warns when a round goes on under another header or title, where it may or may not be another table.
func (s *sheetReader) noteBlock(line *Line, o occasion) {
	if o.table != "" || s.Reading.Layout == Matches {
		return
	}
	now := blockMark{s.block.header, o.division}
	first, seen := s.blockOfNight[line.night()]
	switch {
	case !seen:
		s.blockOfNight[line.night()] = now
	case first == now || s.warnedOf == now:
	case first.division != now.division:
		s.warnedOf = now
		s.Warnings.Add(line.Place, "the block %q is taken as a table of its own, whose players do not meet the others", now.division)
	default:
		s.warnedOf = now
		s.Warnings.Add(line.Place, "%s goes on under a repeated header, and both blocks are taken as one table: "+
			separateTables, line.night().name())
	}
}
