package middleware

import (
	"github.com/getkin/kin-openapi/openapi3"

	"valyum/api/optional"
	"valyum/domain/fault"
)

// measure is what a limit in the contract bounds.
type measure int

const (
	byValue measure = iota
	byLength
	byCount
	byRepeats
)

// limit names the bounds on one field or parameter. The items of an array end in [], as in results[].games.
type limit struct {
	field   string
	measure measure
}

type sentence func(least, most int) fault.Message

// limitSentences words each limit for a person, who may well meet one in a form. The numbers come from the contract.
var limitSentences = map[limit]sentence{
	{"seats", byCount}: func(least, most int) fault.Message {
		return fault.Say("a game has %d to %d seats", least, most)
	},
	{"opponents", byCount}: func(least, most int) fault.Message {
		return fault.Say("a position has %d to %d opponents", least, most)
	},
	{"turn_seconds", byValue}: func(least, most int) fault.Message {
		return fault.Say("a turn lasts from %s to %s", duration(least), duration(most))
	},
	{"invite_seconds", byValue}: func(least, most int) fault.Message {
		return fault.Say("an invitation lasts from %s to %s", duration(least), duration(most))
	},
	{"q", byLength}: func(least, most int) fault.Message {
		return fault.Say("a search has %d to %d characters", least, most)
	},
	{"reason", byLength}: func(_, most int) fault.Message {
		return fault.Say("a reason has at most %d characters", most)
	},
	{"uses", byValue}: func(least, most int) fault.Message {
		return fault.Say("an invitation admits %d to %d people", least, most)
	},
	{"name", byCount}: func(_, most int) fault.Message {
		return fault.Say("a scoresheet has room for at most %d names", most)
	},
	{"name[]", byLength}: func(_, most int) fault.Message {
		return fault.Say("a name on a scoresheet has at most %d characters", most)
	},

	{"results[].games", byCount}: func(_, most int) fault.Message {
		return fault.Say("a series has at most %d games", most)
	},
	{"table_size", byValue}: func(least, most int) fault.Message {
		return fault.Say("choose tables of %d to %d players", least, most)
	},
	{"round", byValue}: func(least, most int) fault.Message {
		return fault.Say("a round's number is from %d to %d", least, most)
	},
	{"after_round", byValue}: func(least, _ int) fault.Message {
		return fault.Say("the standings begin with round %d", least)
	},
	{"scoring.best_rounds", byValue}: func(least, most int) fault.Message {
		return fault.Say("the number of best rounds that count is from %d to %d", least, most)
	},
	{"scoring.place_points", byCount}: func(_, most int) fault.Message {
		return fault.Say("points can be given to at most %d places", most)
	},
	{"scoring.place_points[]", byValue}: func(least, most int) fault.Message {
		return fault.Say("a place earns %d to %d points", least, most)
	},
	{"scoring.tie_breaks", byRepeats}: func(_, _ int) fault.Message {
		return fault.Say("a tie-break can be chosen only once")
	},
	{"scoring.bye_points", byValue}: func(least, most int) fault.Message {
		return fault.Say("a bye earns %d to %d points", least, most)
	},
	{"scoring.min_rounds", byValue}: func(least, most int) fault.Message {
		return fault.Say("the minimum number of rounds is from %d to %d", least, most)
	},
	{"points", byValue}: func(least, most int) fault.Message {
		return fault.Say("a penalty or a bonus is from %d to %d points", least, most)
	},
	{"advance", byValue}: func(least, most int) fault.Message {
		return fault.Say("from each table, %d or %d go on", least, most)
	},
	{"dates", byCount}: func(least, most int) fault.Message {
		return fault.Say("schedule %d to %d rounds at a time", least, most)
	},
	{"venue", byLength}: func(_, most int) fault.Message {
		return fault.Say("a venue has at most %d characters", most)
	},
	{"header_row", byValue}: func(least, most int) fault.Message {
		return fault.Say("the number of the headings' row is from %d to %d", least, most)
	},
	{"charset", byLength}: func(_, most int) fault.Message {
		return fault.Say("the name of a character set has at most %d characters", most)
	},
	{"columns", byLength}: func(_, most int) fault.Message {
		return fault.Say("the list of the columns' roles has at most %d characters", most)
	},

	{"limit", byValue}: func(least, most int) fault.Message {
		return fault.Say("a page has %d to %d items", least, most)
	},
	{"cursor", byLength}: func(_, most int) fault.Message {
		return fault.Say("a cursor has at most %d characters", most)
	},
	{"after", byValue}: func(least, _ int) fault.Message {
		return fault.Say(`"after" is an event's number, so it is at least %d`, least)
	},
	{"Last-Event-ID", byValue}: func(least, _ int) fault.Message {
		return fault.Say(`"Last-Event-ID" is an event's number, so it is at least %d`, least)
	},
	{"Idempotency-Key", byLength}: func(least, most int) fault.Message {
		return fault.Say(`an "Idempotency-Key" has %d to %d characters`, least, most)
	},
}

// explainLimit returns the sentence for a schema's keyword, if that is a limit and has one.
func explainLimit(field, keyword string, schema *openapi3.Schema) (fault.Message, bool) {
	var by measure
	var least, most int
	switch keyword {
	case "minimum", "maximum":
		by, least, most = byValue, int(optional.Value(schema.Min)), int(optional.Value(schema.Max))
	case "minLength", "maxLength":
		by, least, most = byLength, int(schema.MinLength), int(optional.Value(schema.MaxLength))
	case "minItems", "maxItems":
		by, least, most = byCount, int(schema.MinItems), int(optional.Value(schema.MaxItems))
	case "uniqueItems":
		by = byRepeats
	default:
		return fault.Message{}, false
	}
	say, ok := limitSentences[limit{itemIndex.ReplaceAllString(field, "[]"), by}]
	if !ok {
		return fault.Message{}, false
	}
	return say(least, most), true
}

func duration(seconds int) fault.Message {
	const day = 24 * 60 * 60
	if seconds > day && seconds%day == 0 {
		return fault.Say("%d days", seconds/day)
	}
	return fault.Say("%d seconds", seconds)
}
