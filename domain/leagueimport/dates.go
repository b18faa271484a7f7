package leagueimport

import (
	"maps"
	"slices"
	"sync"
	"time"

	"valyum/domain/competition"

	"github.com/google/uuid"
)

// numberByDate gives a line that has only a date the round of that date. Other dates take, in order,
// the rounds that were drawn without a date and have not begun, and then new ones.
func (im *importer) numberByDate(lines []Line) {
	numbers, next, named := map[time.Time]int{}, im.draft.NextNumber(), map[int]bool{}
	for _, r := range slices.Backward(im.draft.Rounds) {
		numbers[r.Date] = r.Number
	}
	unnumbered := map[time.Time][]*Line{}
	for i := range lines {
		line := &lines[i]
		next, named[line.Round] = max(next, line.Round+1), true
		if line.Round == 0 {
			unnumbered[line.Date] = append(unnumbered[line.Date], line)
		} else if numbers[line.Date] == 0 {
			numbers[line.Date] = line.Round
		}
	}
	drawn := slices.DeleteFunc(slices.Clone(im.draft.Rounds), func(r *competition.Round) bool {
		return !r.Date.IsZero() || named[r.Number] || r.Begun()
	})
	scored := sync.OnceValue(im.roundsByScore)
	for _, date := range slices.SortedFunc(maps.Keys(unnumbered), time.Time.Compare) {
		night, number := unnumbered[date], numbers[date]
		if number == 0 {
			im.refuseRepeat(night, scored())
			if len(drawn) > 0 {
				number, drawn = drawn[0].Number, drawn[1:]
				im.warn(night[0].Row, "%s is taken as round %d, which had no date", date.Format(time.DateOnly), number)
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
	for line := range im.draft.Lines(true) {
		if line.Score.Known {
			key := memberScore{line.Who.ID, line.Score.Points}
			rounds[key] = append(rounds[key], line.Round)
		}
	}
	return rounds
}

// refuseRepeat keeps a night from counting twice because its date has changed.
func (im *importer) refuseRepeat(night []*Line, rounds map[memberScore][]int) {
	same := map[int]int{}
	for _, line := range night {
		named := im.named(line.Name)
		if len(named) == 0 || !line.Score.Known {
			continue
		}
		for _, round := range rounds[memberScore{named[0].ID, line.Score.Points}] {
			same[round]++
			if same[round] >= 2 && same[round]*2 > len(night) {
				im.refuse(night[0].Row, "most scores of %s are those of round %d: give that round this date, or number the rounds",
					line.Date.Format(time.DateOnly), round)
				return
			}
		}
	}
}
