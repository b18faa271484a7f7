package standings

import (
	"cmp"
	"iter"
	"slices"
)

// Criterion is something that can set one member apart from another.
type Criterion string

// Points comes first, or else MinRounds and Average. Shared marks those whom nothing set apart.
const (
	Points     Criterion = "points"
	MinRounds  Criterion = "min_rounds"
	Average    Criterion = "average"
	Buchholz   Criterion = "buchholz"
	HeadToHead Criterion = "head_to_head"
	Wins       Criterion = "wins"
	TotalScore Criterion = "total_score"
	BestScore  Criterion = "best_score"
	Shared     Criterion = "shared"
)

// breakTies orders a group of tied rows, the first of which has the rank given. Each criterion is applied once,
// to the group as a whole, and those whom it leaves level go on to the next as a group of their own.
func breakTies(group []*Row, rank int, criteria []Criterion) {
	if len(criteria) == 0 {
		for _, row := range group {
			row.Rank, row.DecidedBy = rank, Shared
		}
		return
	}
	compare := criteria[0].order(group)
	slices.SortStableFunc(group, compare)
	for first, end := range ties(group, compare) {
		if end-first == 1 {
			group[first].Rank, group[first].DecidedBy = rank+first, criteria[0]
		} else {
			breakTies(group[first:end], rank+first, criteria[1:])
		}
	}
}

// ties yields the bounds of each run of equal items in a sorted list, even a run of one.
func ties[T any](sorted []T, compare func(a, b T) int) iter.Seq2[int, int] {
	return func(yield func(first, end int) bool) {
		for first, end := 0, 0; first < len(sorted); first = end {
			for end < len(sorted) && compare(sorted[first], sorted[end]) == 0 {
				end++
			}
			if !yield(first, end) {
				return
			}
		}
	}
}

func (c Criterion) order(group []*Row) func(a, b *Row) int {
	switch c {
	case MinRounds:
		rank := map[bool]int{true: 1, false: 2}
		return func(a, b *Row) int { return rank[a.Qualified] - rank[b.Qualified] }
	case Average:
		return func(a, b *Row) int { return b.Average.Cmp(a.Average) }
	case Buchholz:
		return func(a, b *Row) int { return b.Buchholz.Cmp(a.Buchholz) }
	case HeadToHead:
		beaten := beatenWithin(group)
		return func(a, b *Row) int { return cmp.Compare(beaten[b], beaten[a]) }
	case Wins:
		return func(a, b *Row) int { return cmp.Compare(b.Wins, a.Wins) }
	case TotalScore:
		return func(a, b *Row) int { return cmp.Compare(b.TotalScore, a.TotalScore) }
	case BestScore:
		return func(a, b *Row) int { return cmp.Compare(b.BestScore, a.BestScore) }
	default:
		return func(a, b *Row) int { return b.Points.Cmp(a.Points) }
	}
}

type finisher struct{ member, place int }

// beatenWithin counts, in halves, how many of the group each has beaten. It is empty unless every two met equally often.
func beatenWithin(group []*Row) map[*Row]int {
	matches := map[int][]finisher{}
	for member, row := range group {
		for _, o := range row.appearances {
			matches[o.match] = append(matches[o.match], finisher{member, o.place})
		}
	}
	if !metEquallyOften(group, matches) {
		return nil
	}
	beaten := map[*Row]int{}
	byPlace := func(a, b finisher) int { return a.place - b.place }
	for _, field := range matches {
		slices.SortFunc(field, byPlace)
		for first, end := range ties(field, byPlace) {
			for _, f := range field[first:end] {
				beaten[group[f.member]] += 2*(len(field)-end) + (end - first - 1)
			}
		}
	}
	return beaten
}

// metEquallyOften stops at the first member who shows otherwise, which in a large group is nearly always the first.
func metEquallyOften(group []*Row, matches map[int][]finisher) bool {
	meetings := -1
	for member, row := range group {
		met := map[int]int{}
		for _, o := range row.appearances {
			if len(matches[o.match]) == len(group) {
				continue // a match of the whole group adds one to every pair
			}
			for _, other := range matches[o.match] {
				met[other.member]++
			}
		}
		delete(met, member)
		if meetings < 0 {
			meetings = met[(member+1)%len(group)]
		}
		if meetings > 0 && len(met) != len(group)-1 {
			return false
		}
		for _, times := range met {
			if times != meetings {
				return false
			}
		}
	}
	return true
}
