package main

import (
	"fmt"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"valyum/domain/names"
)

type moderationFlags struct {
	Chat         string `default:"on" enum:"on,off" help:"Let a game's players write to each other: on or off."`
	RefusedWords string `help:"A file of words that names and chat may not hold, one on each line." placeholder:"FILE"`
}

func (f moderationFlags) refusedWords() (words names.RefusedWords, err error) {
	if f.RefusedWords == "" {
		return words, nil
	}
	text, err := readText(f.RefusedWords)
	if err == nil {
		words, err = names.ParseRefusedWords(string(text))
	}
	if err != nil {
		return words, fmt.Errorf("--refused-words: %w", err)
	}
	return words, nil
}

// readText reads UTF-8, or what a byte-order mark says.
func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return text, err
}
