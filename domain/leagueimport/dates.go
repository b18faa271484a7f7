package leagueimport

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"valyum/domain/competition"
	"valyum/domain/leagueimport/layout"

	"github.com/google/uuid"
)

// sitting is one of the rounds of a date, counted from 0.
type sitting struct {
	date  time.Time
	index int
}

// numberByDate gives a line that has only a date the round of that date. Other dates take, in order,
// the rounds that were drawn without a date and have not begun, and then new ones.
func (im *importer) numberByDate(lines []*layout.Line) {
	numbers, unnumbered := im.knownNumbers(lines), unnumberedNights(lines)
	drawn, next := im.freeRounds(lines)
	scored := sync.OnceValue(im.roundsByScore)
	inOrder := func(a, b sitting) int { return cmp.Or(a.date.Compare(b.date), a.index-b.index) }
	for _, when := range slices.SortedFunc(maps.Keys(unnumbered), inOrder) {
		night, number := unnumbered[when], numbers[when]
		if number == 0 && im.ctx.Err() == nil {
			im.refuseRepeat(night, scored())
			if len(drawn) > 0 {
				number, drawn = drawn[0].Number, drawn[1:]
				im.Warnings.Add(night[0].Place, "%s is taken as round %d, which had no date", when.date.Format(time.DateOnly), number)
			} else {
				number, next = next, next+1
			}
		}
		for _, line := range night {
			line.Round = number
		}
	}
}

// knownNumbers gives the round of each sitting that the season, or else a line with a number, already has.
func (im *importer) knownNumbers(lines []*layout.Line) map[sitting]int {
	numbers, onDate := map[sitting]int{}, map[time.Time]int{}
	for _, r := range im.draft.Rounds {
		numbers[sitting{r.Date, onDate[r.Date]}] = r.Number
		onDate[r.Date]++
	}
	for _, line := range lines {
		when := sitting{line.Date, line.Sitting}
		if line.Round != 0 && numbers[when] == 0 {
			numbers[when] = line.Round
		}
	}
	return numbers
}

// unnumberedNights groups the lines that have no round.
func unnumberedNights(lines []*layout.Line) map[sitting][]*layout.Line {
	nights := map[sitting][]*layout.Line{}
	for _, line := range lines {
		if line.Round == 0 {
			when := sitting{line.Date, line.Sitting}
			nights[when] = append(nights[when], line)
		}
	}
	return nights
}

// freeRounds returns the undated rounds that have not begun and that no line names, and the first number for a new round.
func (im *importer) freeRounds(lines []*layout.Line) (drawn []*competition.Round, next int) {
	next = im.draft.NextNumber()
	named := map[int]bool{}
	for _, line := range lines {
		named[line.Round] = true
		next = max(next, line.Round+1)
	}
	for _, r := range im.draft.Rounds {
		if r.Date.IsZero() && !named[r.Number] && !r.Begun() {
			drawn = append(drawn, r)
		}
	}
	return drawn, next
}

type memberScore struct {
	member uuid.UUID
	points int
}

func (im *importer) roundsByScore() map[memberScore][]int {
	rounds := map[memberScore][]int{}
	for line := range im.draft.Lines(false, true) {
		if line.Score.Known {
			key := memberScore{line.Who.ID, line.Score.Points}
			rounds[key] = append(rounds[key], line.Round)
		}
	}
	return rounds
}

// refuseRepeat keeps a night from counting twice because its date has changed.
func (im *importer) refuseRepeat(night []*layout.Line, rounds map[memberScore][]int) {
	same := map[int]int{}
	for _, line := range night {
		named := im.named(line.Name)
		if len(named) == 0 || !line.Score.Known {
			continue
		}
		for _, round := range rounds[memberScore{named[0].ID, line.Score.Points}] {
			same[round]++
			if same[round] >= 2 && same[round]*2 > len(night) {
				im.Problems.Add(night[0].Place, "most scores of %s are those of round %d: give that round this date, or number the rounds",
					line.Date.Format(time.DateOnly), round)
				return
			}
		}
	}
}

// warnIfStillToCome is for a file that numbers earlier nights from 1, and so takes over those that are scheduled.
func (im *importer) warnIfStillToCome(r *competition.Round, at layout.Place) {
	if cmp.Or(r.StartsAt(), r.Date).After(im.now) {
		im.Warnings.Add(at, "round %d is on %s, which is still to come: check that these results are for that night",
			r.Number, r.Date.Format(time.DateOnly))
	}
}

// warnIfOutOfOrder is for a new round that has a date. Rounds are never renumbered, so an earlier night can only go last.
func (im *importer) warnIfOutOfOrder(r *competition.Round, at layout.Place) {
	for _, other := range im.draft.Rounds {
		if other.Number < r.Number && other.Date.After(r.Date) {
			im.Warnings.Add(at, "%s becomes round %d, after round %d on %s: the standings follow the rounds' numbers, not their dates",
				r.Date.Format(time.DateOnly), r.Number, other.Number, other.Date.Format(time.DateOnly))
			return
		}
	}
}
