package competition

import (
	"sync"

	"valyum/domain/fault"
	"valyum/domain/rules"
	"valyum/domain/series"
)

// Judge knows which scores a season's sheets can add up to.
type Judge struct {
	rules       rules.Rules
	series      bool
	game, match rules.Totals
}

// judges keeps the few that exist. Each takes about a millisecond to make, and every answer with a season needs one.
var judges sync.Map // by judgeKey

type judgeKey struct {
	ruleset, variant string
	series           bool
}

// Judge returns the season's judge.
func (s Settings) Judge() Judge {
	key := judgeKey{s.Ruleset, s.Variant, s.Series}
	if known, found := judges.Load(key); found {
		return known.(Judge)
	}
	chosen, _ := rules.Choose(s.Ruleset, s.Variant, false) // checked when the season was made
	j := Judge{rules: chosen, series: s.Series, game: chosen.PossibleTotals()}
	j.match = j.game
	if j.series {
		j.match = j.game.Times(series.Length)
	}
	judges.Store(key, j)
	return j
}

func (j Judge) totals(game int) rules.Totals {
	if game == 0 {
		return j.match
	}
	return j.game
}

// Objection says why a result cannot be, if it cannot.
func (j Judge) Objection(r Result) (why fault.Message, objects bool) {
	for game, score := range r.Scores {
		switch totals := j.totals(game); {
		case !score.Known:
		case r.Status == NoShow:
			return fault.Say("a no-show has no score"), true
		case game > 0 && !j.series:
			return fault.Say("a match in this season is one game, not a series"), true
		case game > 0 && r.Scores[0].Known:
			return fault.Say("give either the games of a series or its total"), true
		case score.Points < 0 || score.Points > totals.Highest() || r.Status == Played && !totals.Has(score.Points):
			return fault.Say("%d is impossible, since no finished %s sheet in %s gives it, and the most is %d",
				score.Points, fault.Term(j.rules.Ruleset.Name), fault.Term(j.rules.Variant.Name), totals.Highest()), true
		}
	}
	return fault.Message{}, false
}

// ScoreRange is the scores from Min to Max, both included.
type ScoreRange struct{ Min, Max int }

// Likely is what people get in a whole match (game 0) or in one game of it.
func (j Judge) Likely(game int) ScoreRange {
	low, high := 30, 92 // per cent of the highest
	if j.rules.Variant.Order != rules.AnyOrder {
		low, high = 10, 70
	}
	highest := j.totals(game).Highest()
	return ScoreRange{Min: (low*highest + 99) / 100, Max: high * highest / 100}
}

// Unlikely reports whether a possible score is far outside what people get.
func (j Judge) Unlikely(game, points int) bool {
	likely := j.Likely(game)
	return points < likely.Min || points > likely.Max
}

// Highest is the most that a match can give.
func (j Judge) Highest() int { return j.match.Highest() }
