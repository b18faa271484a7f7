package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"time"

	"valyum/api/gamelog"
	"valyum/domain/game"
)

const fetchTimeout = 30 * time.Second

type verifyCommand struct {
	Game  string `arg:"" help:"A game's URL, a file with its saved log, or - for standard input."`
	Token string `help:"An access token, for the URL of a private game."`
}

func (c *verifyCommand) Run(ctx context.Context) error {
	source, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer source.Close()
	log, err := gamelog.Read(source)
	if err != nil {
		return err
	}
	g, err := log.Verify()
	if err != nil {
		return fmt.Errorf("NOT verified: %w", err)
	}
	if isURL(c.Game) && !strings.Contains(strings.ToLower(c.Game), g.ID.String()) {
		return fmt.Errorf("NOT verified: the server answered with another game, %s", g.ID)
	}
	report(&g, log)
	return nil
}

func (c *verifyCommand) open(ctx context.Context) (io.ReadCloser, error) {
	switch {
	case c.Game == "-":
		return os.Stdin, nil
	case isURL(c.Game):
		return c.fetch(ctx)
	}
	return os.Open(c.Game)
}

func isURL(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

// fetch takes the URL of a game, of its events or of its log.
func (c *verifyCommand) fetch(ctx context.Context) (io.ReadCloser, error) {
	address, err := url.Parse(c.Game)
	if err != nil {
		return nil, err
	}
	gamePath := strings.TrimSuffix(strings.TrimSuffix(path.Clean(address.Path), "/events"), "/log")
	address.Path, address.RawQuery = gamePath+"/log", ""
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), http.NoBody)
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := (&http.Client{Timeout: fetchTimeout}).Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		_ = response.Body.Close()
		return nil, fmt.Errorf("%s answered %s; a game's URL ends in /v1/games/<id>, and a private game needs a fresh --token",
			address.Redacted(), response.Status)
	}
	return response.Body, nil
}

func report(g *game.Game, log gamelog.Log) {
	counts := map[game.EventType]int{}
	for _, e := range log.Events {
		counts[game.EventType(e.Type)]++
	}
	fmt.Printf("Verified %s game %s (%s, %s).\n", g.Status, g.ID, g.Rules.Ruleset.Name, g.Rules.Variant.Name)
	if g.RealDice {
		fmt.Println("  It was played with real dice, so there are no throws to check.")
	} else {
		fmt.Printf("  The secret matches the commitment %s.\n", g.Commitment)
		fmt.Printf("  The opening and all %d throws follow from the secret.\n", counts[game.Rolled])
		if g.Contenders != nil {
			fmt.Printf("  As game %d of a series, only seats %v could start. That they led is not checked here.\n",
				g.SeriesGame, g.Contenders)
		}
	}
	fmt.Printf("  All %d scores follow the rules.\n", counts[game.Scored])
	if g.Status == game.Finished {
		for _, result := range g.Results() {
			fmt.Printf("  Seat %d: %d points, place %d, client seed %s.\n", result.Seat,
				result.Total, result.Place, cmp.Or(g.Seats[result.Seat].ClientSeed, "(none)"))
		}
	}
}
