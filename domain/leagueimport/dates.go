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
	numbers, next, named := map[sitting]int{}, im.draft.NextNumber(), map[int]bool{}
	onDate := map[time.Time]int{}
	for _, r := range im.draft.Rounds {
		numbers[sitting{r.Date, onDate[r.Date]}] = r.Number
		onDate[r.Date]++
	}
	unnumbered := map[sitting][]*layout.Line{}
	for _, line := range lines {
		next, named[line.Round] = max(next, line.Round+1), true
		if when := (sitting{line.Date, line.Sitting}); line.Round == 0 {
			unnumbered[when] = append(unnumbered[when], line)
		} else if numbers[when] == 0 {
			numbers[when] = line.Round
		}
	}
	drawn := slices.DeleteFunc(slices.Clone(im.draft.Rounds), func(r *competition.Round) bool {
		return !r.Date.IsZero() || named[r.Number] || r.Begun()
	})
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
