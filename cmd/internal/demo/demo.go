// Package demo fills an empty database with made-up players, whose games bots really play.
package demo

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/api"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
	"valyum/domain/bot"
	"valyum/domain/competition"
	"valyum/domain/game"
	"valyum/domain/league"
	"valyum/domain/play"
	"valyum/domain/solver"
	"valyum/store"
)

const (
	friendlyGames = 24
	leagueRounds  = 3
)

var (
	animals = []string{"Badger", "Castor", "Élan", "Heron", "Lynx", "Marmot", "Otter", "Puffin"}
	levels  = []bot.Level{bot.Club, bot.Expert, bot.Club, bot.Beginner}
)

type demo struct {
	*app.App
	players []uuid.UUID
	ago     time.Duration // how far back the clock stands
}

// Fill returns the credentials of the league's organiser. Every player has that password.
func Fill(ctx context.Context, db *store.Store, progress io.Writer) (username, password string, err error) {
	if n, err := db.CountPlayers(ctx); err != nil {
		return "", "", err
	} else if n > 0 {
		return "", "", errors.New("this database already has players: give the demo an empty one, such as with --data-dir")
	}
	d := &demo{ago: (friendlyGames + leagueRounds) * 24 * time.Hour}
	config := app.Config{API: api.Config{Log: slog.Default()}, Clock: func() time.Time { return time.Now().Add(-d.ago) }}
	if d.App, err = app.New(ctx, db, config); err != nil {
		return "", "", err
	}
	password = strings.ToLower(rand.Text()[:12])
	for _, animal := range animals {
		grant, err := d.Accounts.Register(ctx, account.Caller{}, usernameOf(animal), password, new("Demo "+animal), "")
		if err != nil {
			return "", "", err
		}
		d.players = append(d.players, grant.Player.ID)
	}
	for _, stage := range []struct {
		title string
		run   func(context.Context) error
	}{{"Playing games", d.playFriendlies}, {"Running a league", d.runLeague}, {"Playing today's challenge", d.playToday}} {
		fmt.Fprintln(progress, stage.title)
		if err := stage.run(ctx); err != nil {
			return "", "", err
		}
	}
	return usernameOf(animals[0]), password, nil
}

func usernameOf(animal string) string { return "demo_" + strings.ToLower(animal) }

func (d *demo) nextDay() { d.ago -= 24 * time.Hour }

func (d *demo) playFriendlies(ctx context.Context) error {
	for i := range friendlyGames {
		first := i % 4 * 2
		request := play.GameRequest{Ruleset: "valyum", Public: true}
		if i%5 == 4 {
			request.Ruleset = "dicezee"
		}
		id, err := d.begin(ctx, request, d.players[first], d.players[(first+1+i/4)%len(animals)])
		if err == nil {
			err = d.playOut(ctx, id)
		}
		d.nextDay()
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *demo) begin(ctx context.Context, request play.GameRequest, host, guest uuid.UUID) (uuid.UUID, error) {
	request.Seats = []play.SeatRequest{{PlayerID: new("me")}, {PlayerID: new(guest.String())}}
	created, err := d.Play.Create(ctx, play.Caller{Player: host}, request)
	if err == nil {
		_, err = d.Play.Join(ctx, play.Caller{Player: guest}, created.ID, "")
	}
	return created.ID, err
}

// playOut has each player's bot make their moves.
func (d *demo) playOut(ctx context.Context, id uuid.UUID) error {
	played, err := d.Play.GameWithSeries(ctx, id)
	if err != nil {
		return err
	}
	g := played.Current()
	_, err = solver.For(ctx, g.Rules)
	for err == nil && g.Status == game.Active {
		var move solver.Move
		var result play.ActionResult
		if g.Turn.Throws > 0 {
			move = levels[slices.Index(d.players, g.Mover())%len(levels)].Strategy(g.Rules)(g.Position())
		}
		if caller := (play.Caller{Player: g.Mover()}); move.Scores {
			result, err = d.Play.Score(ctx, caller, id, g.Version, game.Claim{Box: g.Rules.Box(move.Option.Slot).ID})
		} else {
			result, err = d.Play.Roll(ctx, caller, id, g.Version, move.Hold.Positions(), "")
		}
		g = &result.Game
	}
	return err
}

func (d *demo) runLeague(ctx context.Context) error {
	organiser := play.Caller{Player: d.players[0]}
	club, _, err := d.Leagues.Create(ctx, organiser, league.League{Name: "Demo dice club", Ruleset: "valyum", Public: true})
	if err != nil {
		return err
	}
	format := competition.Mixed{TableSize: 4}
	draw := competition.NewRound{Format: format, Present: []uuid.UUID{}}
	for _, player := range d.players {
		joined, err := d.Leagues.Accept(ctx, play.Caller{Player: player}, club.JoinCode, nil)
		if err != nil {
			return err
		}
		draw.Online = append(draw.Online, joined.Member.ID)
	}
	season, _, err := d.Leagues.CreateSeason(ctx, organiser, club.ID, nil,
		competition.NewSeason{SettingsEdit: competition.SettingsEdit{Name: new("Demo season")}})
	if err != nil {
		return err
	}
	for range leagueRounds {
		drawn, err := d.Leagues.DrawRound(ctx, organiser, season.ID, draw, 0)
		if err != nil {
			return err
		}
		for _, table := range drawn.Rounds[0].Tables {
			if err := d.playOut(ctx, table.GameID); err != nil {
				return err
			}
		}
		d.nextDay()
	}
	_, err = d.Leagues.DrawRound(ctx, organiser, season.ID, competition.NewRound{Format: format}, 0) // on paper, and still to be played
	return err
}

// playToday also leaves a game in progress and one in the lobby.
func (d *demo) playToday(ctx context.Context) error {
	daily, err := d.Challenges.Daily(ctx, uuid.Nil, time.Time{})
	if err != nil {
		return err
	}
	for _, player := range d.players[1:5] {
		entry, err := d.Challenges.Enter(ctx, play.Caller{Player: player}, daily[0].ID, "")
		if err == nil {
			err = d.playOut(ctx, entry.ID)
		}
		if err != nil {
			return err
		}
	}
	_, beginErr := d.begin(ctx, play.GameRequest{Ruleset: "valyum"}, d.players[0], d.players[1])
	_, err = d.Play.Create(ctx, play.Caller{Player: d.players[2]}, play.GameRequest{
		Ruleset: "dicezee",
		Public:  true,
		Seats:   []play.SeatRequest{{PlayerID: new("me")}, {Open: true}},
	})
	return errors.Join(beginErr, err)
}
