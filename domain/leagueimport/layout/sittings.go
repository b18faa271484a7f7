package layout

import (
	"cmp"
	"slices"

	"valyum/domain/series"
)

// arrangeGames sorts out the nights on which people played more than once. In a series those games make one match.
// Otherwise nobody plays twice in a round, so the night becomes several rounds.
func (r *reader) arrangeGames(f *File) {
	nights := groupBy(f.Lines, (*Line).night)
	for _, lines := range nights {
		// In a numbered round, a name that comes twice is more likely a slip.
		rowsAreTables := lines[0].Match > 0 && mostPlayAgain(lines)
		if lines[0].Round == 0 || rowsAreTables {
			for _, table := range groupBy(lines, (*Line).game) {
				numberGames(table, r.options.Series)
			}
		}
		if r.options.Series {
			checkSeriesLength(f, lines)
		} else {
			fillSittings(lines, lines[0].Round == 0 || rowsAreTables)
		}
	}
	if f.Reading.Layout == NamesAcross {
		forgetLoneMatches(nights)
	}
	f.Lines = slices.DeleteFunc(f.Lines, func(l *Line) bool { return l.Game > series.Length })
	r.spreadOverRounds(f, nights)
}

func mostPlayAgain(lines []*Line) bool {
	people, again := groupBy(lines, func(l *Line) int32 { return l.person }), 0
	for _, own := range people {
		if len(own) > 1 {
			again++
		}
	}
	return 2*again > len(people)
}

// numberGames numbers the games of a table whose players come several times without a number.
// It leaves alone what looks like rows entered twice, which are then refused.
func numberGames(lines []*Line, isSeries bool) {
	people := groupBy(lines, func(l *Line) int32 { return l.person })
	if lines[0].Game > 0 || len(people) == len(lines) {
		return
	}
	numbers := map[*Line]int{}
	if slices.ContainsFunc(people, func(own []*Line) bool { return len(own) != len(people[0]) }) {
		// Not everyone stayed, so the order of the rows must tell: a game ends when a name comes again.
		current, latest := 1, map[int32]int{}
		for _, line := range lines {
			if latest[line.person] == current {
				current++
			}
			numbers[line], latest[line.person] = current, current
		}
	} else {
		for _, own := range people {
			for i, line := range own {
				numbers[line] = i + 1
			}
		}
	}
	games := groupBy(lines, func(l *Line) int { return numbers[l] })
	if isSeries && len(games) != series.Length || len(people) > 1 && hasCopyOrLoner(games) || len(people) == 1 && lines[0].Match == 0 {
		return
	}
	for _, line := range lines {
		line.Game = numbers[line]
	}
}

func hasCopyOrLoner(games [][]*Line) bool {
	type result struct {
		person int32
		points int
	}
	seen := map[result]bool{}
	for _, lines := range games {
		isNew := false
		for _, line := range lines {
			isNew = isNew || !seen[result{line.person, line.Score.Points}]
			seen[result{line.person, line.Score.Points}] = true
		}
		if !isNew || len(lines) == 1 {
			return true
		}
	}
	return false
}

func checkSeriesLength(f *File, lines []*Line) {
	for _, line := range lines {
		if line.Game > series.Length {
			f.Problems.Add(line.Place, "a series has %d games, so there is no game %d", series.Length, line.Game)
		}
	}
}

// fillSittings puts each game of a night in the first round in which its players and its table are free.
// Without free, only games with different numbers may go to different rounds.
func fillSittings(lines []*Line, free bool) {
	games := groupBy(lines, (*Line).game)
	slices.SortStableFunc(games, func(a, b []*Line) int { return a[0].Game - b[0].Game })
	if first, last := games[0][0].Game, games[len(games)-1][0].Game; !free && (first == last || first == 0) {
		for _, line := range lines {
			line.Game = 0
		}
		return
	}
	nextOfPerson, nextOfTable, unlabelled := map[int32]int{}, map[string]int{}, map[int]int{}
	for _, seats := range games {
		sitting, table := 0, seats[0].Table
		if seats[0].Match == 0 && table != "" {
			sitting = nextOfTable[table]
		}
		for _, line := range seats {
			sitting = max(sitting, nextOfPerson[line.person])
		}
		for _, line := range seats {
			line.Sitting, nextOfPerson[line.person] = sitting, sitting+1
		}
		nextOfTable[table] = sitting + 1
		if table == "" {
			unlabelled[sitting]++
		}
	}
	for _, line := range lines {
		if line.Table == "" && line.Match == 0 && unlabelled[line.Sitting] > 1 {
			line.Match = -1 - line.Game
		}
		line.Game = 0
	}
}

// forgetLoneMatches lets a row that has everyone's score for a round follow the tables that were drawn for it.
// So do the rows of a series, which are one match even if somebody's game is missing.
func forgetLoneMatches(nights [][]*Line) {
	oneMatch := func(lines []*Line) bool {
		return !slices.ContainsFunc(lines, func(l *Line) bool { return l.Match != lines[0].Match })
	}
	for _, night := range nights {
		for _, lines := range groupBy(night, func(l *Line) int { return l.Sitting }) {
			overlap := slices.ContainsFunc(groupBy(lines, func(l *Line) int32 { return l.person }), func(own []*Line) bool { return !oneMatch(own) })
			if overlap || oneMatch(lines) {
				for _, line := range lines {
					line.Match = 0
				}
			}
		}
	}
}

// spreadOverRounds says which nights make several rounds. A date can simply have several. A numbered round pushes the later
// ones back, which is safe only if the file has the season from its start, or the organiser has said where it begins.
func (r *reader) spreadOverRounds(f *File, nights [][]*Line) {
	sittings := func(lines []*Line) int {
		return 1 + slices.MaxFunc(lines, func(a, b *Line) int { return a.Sitting - b.Sitting }).Sitting
	}
	first := slices.IndexFunc(nights, func(lines []*Line) bool { return sittings(lines) > 1 })
	if first < 0 {
		return
	}
	at, name, games := nights[first][0].Place, nights[first][0].night().name(), sittings(nights[first])
	const several = "%s has %d games of the same people, and nobody plays twice in a round"
	allDated := !slices.ContainsFunc(f.Lines, func(l *Line) bool { return l.Date.IsZero() })
	numbered := slices.DeleteFunc(slices.Clone(nights), func(lines []*Line) bool { return lines[0].Round == 0 })
	slices.SortFunc(numbered, func(a, b []*Line) int { return a[0].Round - b[0].Round })
	switch {
	case len(numbered) > 0 && numbered[0][0].Round != cmp.Or(r.options.Round, 1) && !allDated:
		f.Problems.Add(at, several+": import the season from its first round, or add the dates", name, games)
	case len(numbered) > 0 && numbered[0][0].Round != cmp.Or(r.options.Round, 1):
		f.Warnings.Add(at, several+", so each game of a date becomes a round", name, games)
		for _, line := range f.Lines {
			line.Round = 0
		}
	default:
		f.Warnings.Add(at, several+", so each game becomes a round, here and on any such date or round", name, games)
		extra := 0
		for _, lines := range numbered {
			more := sittings(lines) - 1
			for _, line := range lines {
				line.Round, line.Sitting = line.Round+extra+line.Sitting, 0
			}
			extra += more
		}
	}
}
