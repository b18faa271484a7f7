package names

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"valyum/domain/fault"
)

const (
	shownProblems = 10
	emojiStyle    = "\ufe0f" // some keyboards add it to an emoji, and some do not
)

// RefusedWords is the operator's list of what a name or a message may not hold. The zero value refuses nothing.
type RefusedWords struct {
	phrases []string // each with a space on a side where a word must end
	signs   []string // lines with no letter, such as an emoji
}

// ParseRefusedWords reads a word or a phrase from each line. A * before or after it stands for any letters, and # begins a comment.
func ParseRefusedWords(text string) (RefusedWords, error) {
	var list RefusedWords
	var problems []error
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		bare := strings.Trim(line, "*")
		if problem := lineProblem(bare); problem != "" {
			problems = append(problems, fmt.Errorf("line %d, %.40q: %s", i+1, line, problem))
			continue
		}
		phrase := strings.Join(wordsOf(line), " ")
		if phrase == "" {
			list.signs = append(list.signs, cmp.Or(strings.TrimRight(bare, emojiStyle), bare))
			continue
		}
		if !strings.HasPrefix(line, "*") {
			phrase = " " + phrase
		}
		if !strings.HasSuffix(line, "*") {
			phrase += " "
		}
		list.phrases = append(list.phrases, phrase)
	}
	return list, errors.Join(problems[:min(len(problems), shownProblems)]...)
}

func lineProblem(bare string) string {
	switch {
	case strings.ContainsAny(bare, "\ufffd\x00"):
		return "save the file as UTF-8"
	case strings.ContainsAny(bare, ",;\t"):
		return "put each word or phrase on a line of its own"
	case bare == "" || strings.Contains(bare, "*"):
		return "a * can only stand before or after a word"
	}
	return ""
}

// Check refuses a text that holds one of the words, whatever its case and accents.
func (w RefusedWords) Check(field, text string) error {
	if len(w.phrases)+len(w.signs) == 0 {
		return nil
	}
	readings := fmt.Sprintf(" %s \n %s ", strings.Join(wordsOf(text), " "), strings.Join(wordsOf(splitAtCapitals(text)), " "))
	if containsAny(readings, w.phrases) || containsAny(text, w.signs) {
		return fault.InvalidValue.At(field, "this holds a word that is not allowed on this server")
	}
	return nil
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// Display is names.Display for a name that must also pass the list.
func (w RefusedWords) Display(field, name string) (string, error) {
	name, err := Display(field, name)
	if err != nil {
		return "", err
	}
	return name, w.Check(field, name)
}
