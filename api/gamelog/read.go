// Package gamelog reads a game's log as the API gives it, and checks it against the secret and the rules.
package gamelog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"valyum/api/oapi"
)

// maxBytes is many times the longest log.
const maxBytes = 16 << 20

// Log is a game's events, with the game as the server showed it if that was saved too.
type Log struct {
	Game   *oapi.Game
	Events []oapi.Event
}

// Read takes the answer of /log, pages of /events one after another, a list of events, or one event to a line.
// It follows a byte-order mark, since PowerShell saves a download as UTF-16.
func Read(r io.Reader) (Log, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if err != nil {
		return Log{}, err
	}
	if len(text) > maxBytes {
		return Log{}, fmt.Errorf("this is over %d MiB, which no game's log is", maxBytes>>20)
	}
	var log Log
	for decoder := json.NewDecoder(bytes.NewReader(text)); decoder.More(); {
		var part json.RawMessage
		if err = decoder.Decode(&part); err == nil {
			err = log.add(part)
		}
		if err != nil {
			return Log{}, fmt.Errorf("this is not a game's log: %w", err)
		}
	}
	if len(log.Events) == 0 {
		return Log{}, errors.New("there are no events here: save the answer of GET /v1/games/{id}/log")
	}
	slices.SortStableFunc(log.Events, func(a, b oapi.Event) int { return a.Version - b.Version })
	return log, nil
}

func (l *Log) add(part json.RawMessage) error {
	var found struct {
		oapi.Event
		Game   *oapi.Game   `json:"game"`
		Events []oapi.Event `json:"events"`
		Items  []oapi.Event `json:"items"`
		Detail string       `json:"detail"`
		Seats  []any        `json:"seats"`
	}
	var target any = &found
	if part[0] == '[' {
		target = &found.Events
	}
	err := json.Unmarshal(part, target)
	switch {
	case found.Detail != "":
		return fmt.Errorf("the server answered %q", found.Detail)
	case found.Seats != nil:
		return errors.New("it is a game or a series without events; save the answer of GET /v1/games/{id}/log")
	case err != nil:
		return err
	case found.Type != "":
		l.Events = append(l.Events, found.Event)
	case found.Game != nil:
		l.Game = found.Game
	}
	l.Events = append(append(l.Events, found.Events...), found.Items...)
	return nil
}
