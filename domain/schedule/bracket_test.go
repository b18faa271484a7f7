package schedule_test

import (
	"fmt"
	"testing"

	"valyum/domain/schedule"
)

func TestPlayoffSeeding(t *testing.T) {
	for want, round := range map[string]schedule.Round{
		"[[1 2]]":               schedule.Bracket(2),
		"[[1] [4 5] [2] [3 6]]": schedule.Bracket(6),
		"[[1] [8 9] [4] [5 12] [2] [7 10] [3] [6 11]]":     schedule.Bracket(12),
		"[[1 8 9 16] [2 7 10 15] [3 6 11 14] [4 5 12 13]]": schedule.Snake(16, 4),
		"[[1 6 7] [2 5 8] [3 4 9 10]]":                     schedule.Snake(10, 4),
	} {
		for _, table := range round {
			for i := range table {
				table[i]++
			}
		}
		if got := fmt.Sprint(round); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
