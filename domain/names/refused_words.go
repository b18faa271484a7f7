package names

import (
	"fmt"
	"strings"

	"valyum/domain/fault"
)

// RefusedWords is the operator's list of what a name or a message may not hold. The zero value refuses nothing.
type RefusedWords struct {
	phrases []string // each with a space on a side where a word must end
}

// ParseRefusedWords reads a word or a phrase from each line. A * before or after it stands for any letters, and # begins a comment.
func ParseRefusedWords(text string) (RefusedWords, error) {
	var list RefusedWords
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		phrase := strings.Join(wordsOf(line), " ")
		if phrase == "" || strings.ContainsAny(strings.Trim(line, "*"), "*,;\t\ufffd\x00") {
			return list, fmt.Errorf("line %d: give one word or phrase, in UTF-8, with * only at its ends", i+1)
		}
		if !strings.HasPrefix(line, "*") {
			phrase = " " + phrase
		}
		if !strings.HasSuffix(line, "*") {
			phrase += " "
		}
		list.phrases = append(list.phrases, phrase)
	}
	return list, nil
}

// Check refuses a text that holds one of the words, whatever its case and accents.
func (w RefusedWords) Check(field, text string) error {
	if len(w.phrases) == 0 {
		return nil
	}
	readings := fmt.Sprintf(" %s \n %s ", strings.Join(wordsOf(text), " "), strings.Join(wordsOf(splitAtCapitals(text)), " "))
	for _, phrase := range w.phrases {
		if strings.Contains(readings, phrase) {
			return fault.InvalidValue.At(field, "this holds a word that is not allowed on this server")
		}
	}
	return nil
}

// Display is names.Display for a name that must also pass the list.
func (w RefusedWords) Display(field, name string) (string, error) {
	name, err := Display(field, name)
	if err != nil {
		return "", err
	}
	return name, w.Check(field, name)
}
