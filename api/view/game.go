package view

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/rules"
)

// Game shows a game to a reader, who is uuid.Nil if not signed in.
func Game(t *play.Table, reader uuid.UUID) oapi.Game {
	shown := oapi.Game{
		Settings: settings(&t.Settings),
		ID:       t.ID.String(), Version: t.Version, Status: oapi.Status(t.Status), CreatorID: t.Creator.String(),
		JoinCode: joinCode(t, reader), SeriesID: ID(t.SeriesID), NextGameID: ID(t.NextGameID),
		Seats: seats(t), Opening: opening(t.Opening), Starter: seatNumber(t.Starter), Turn: turn(t),
		SeasonID: ID(t.SeasonID), ChallengeID: ID(t.ChallengeID), RematchOf: ID(t.RematchOf), RematchID: ID(t.RematchID), ExpiresAt: optional.Of(t.ExpiresAt()),
		Voided:    slices.ContainsFunc(t.Verdicts, func(v play.Verdict) bool { return v.Voided && !v.OfSeries }),
		CreatedAt: t.CreatedAt, EndedAt: optional.Of(t.EndedAt),
	}
	if !t.RealDice {
		shown.Fairness = &oapi.Fairness{Scheme: dice.Scheme, Commitment: t.Commitment, Secret: optional.Of(t.RevealedSecret())}
	}
	return shown
}

// Invite shows a waiting game to someone who has its join code.
func Invite(t *play.Table) oapi.Invite {
	shown := oapi.Invite{Settings: settings(&t.Settings), GameID: t.ID.String(), SeriesID: ID(t.SeriesID), ExpiresAt: t.ExpiresAt()}
	for seat := range t.Seats {
		shown.Seats = append(shown.Seats, occupant(t, seat))
	}
	return shown
}

func joinCode(t *play.Table, reader uuid.UUID) *string {
	if t.Status != game.Waiting || !slices.Contains(t.Members(), reader) {
		return nil
	}
	return optional.Of(t.JoinCode)
}

func settings(s *game.Settings) oapi.Settings {
	shown := oapi.Settings{
		Ruleset: s.Rules.Ruleset.ID, RulesetRevision: s.Rules.Ruleset.Revision, Variant: s.Rules.Variant.ID,
		Dice: oapi.DiceModeServer, Visibility: visibility(s.Public), Ranked: s.Ranked, Hints: s.Hints,
		InviteSeconds: int(s.InviteTime.Seconds()), TurnSeconds: optional.Of(int(s.TurnTime.Seconds())), OnTimeout: oapi.OnTimeout(s.OnTimeout),
		HouseRules: oapi.HouseRules{ZeroOnlyWhenForced: s.Rules.ZeroOnlyWhenForced, SeriesStarter: oapi.SeriesStarter(s.SeriesStarter)},
	}
	if s.RealDice {
		shown.Dice = oapi.DiceModeReal
	}
	return shown
}

func visibility(public bool) oapi.Visibility {
	if public {
		return oapi.VisibilityPublic
	}
	return oapi.VisibilityPrivate
}

var botNames = map[bot.Level]string{bot.Beginner: "Beginner bot", bot.Club: "Club bot", bot.Expert: "Expert bot"}

// SeatName is what a seat is called, or "" if nobody took it.
func SeatName(t *play.Table, seat int) string {
	s := &t.Seats[seat]
	return cmp.Or(t.People[s.Player].Name, s.Name, botNames[s.Bot])
}

func occupant(t *play.Table, seat int) oapi.Occupant {
	s := &t.Seats[seat]
	return oapi.Occupant{
		Seat: seat, Kind: oapi.SeatKind(s.Kind), State: oapi.SeatState(s.State),
		PlayerID: ID(s.Player), Username: optional.Of(t.People[s.Player].Username), Name: optional.Of(SeatName(t, seat)), Bot: optional.Of(string(s.Bot)),
	}
}

func seats(t *play.Table) []oapi.Seat {
	shown := make([]oapi.Seat, len(t.Seats))
	for i := range t.Seats {
		shown[i] = oapi.Seat{Occupant: occupant(t, i), Columns: Columns(t.Rules, &t.Seats[i].Sheet), Total: t.Total(i), Misses: t.Seats[i].Misses}
		shown[i].PersonalBest = personalBestAt(t, i, false)
	}
	if t.Status == game.Finished {
		for _, result := range t.Results() {
			shown[result.Seat].Place = &result.Place
		}
	}
	return shown
}

func personalBestAt(t *play.Table, seat int, ofSeries bool) *oapi.PersonalBest {
	for _, v := range t.Verdicts {
		if v.Player == t.Seats[seat].Player && v.OfSeries == ofSeries {
			return personalBest(v.PersonalBest, v.PreviousBest)
		}
	}
	return nil
}

// Columns shows a scoresheet.
func Columns(r rules.Rules, sheet *rules.Sheet) []oapi.Column {
	shown := make([]oapi.Column, r.Variant.Columns)
	for column := range shown {
		sums := r.Sums(sheet, column)
		shown[column] = oapi.Column{Boxes: make(map[string]int, len(r.Ruleset.Boxes)), Upper: sums.Upper, Bonus: sums.Bonus, Total: sums.Total}
		for i, box := range r.Ruleset.Boxes {
			if points, filled := sheet.At(rules.Slot{Column: column, Box: i}); filled {
				shown[column].Boxes[box.ID] = points
			}
		}
	}
	return shown
}

func turn(g *play.Table) *oapi.Turn {
	if g.Status != game.Active {
		return nil
	}
	sheet := &g.Seats[g.Turn.Seat].Sheet
	shown := &oapi.Turn{
		Seat: g.Turn.Seat, Number: g.TurnNumber(), Dice: g.Turn.Dice.List(), Options: []oapi.Option{},
		Deadline: optional.Of(g.Deadline()), VacationUntil: optional.Of(g.ResumesAt()),
	}
	if g.RealDice {
		shown.Options = Each(g.Rules.Open(sheet), func(s rules.Slot) oapi.Option { return oapi.Option{Column: s.Column, Box: g.Rules.Box(s).ID} })
		return shown
	}
	shown.RollsLeft = game.MaxThrows - g.Turn.Throws
	if g.Turn.Throws > 0 {
		shown.Options = Each(g.Rules.Options(sheet, g.Turn.Dice), func(o rules.Option) oapi.Option { return option(g.Rules, o) })
	}
	return shown
}

func option(r rules.Rules, o rules.Option) oapi.Option {
	return oapi.Option{Column: o.Column, Box: r.Box(o.Slot).ID, Points: &o.Points}
}

func opening(rounds [][]game.OpeningThrow) oapi.Opening {
	return Each(rounds, func(round []game.OpeningThrow) []oapi.OpeningThrow {
		return Each(round, func(t game.OpeningThrow) oapi.OpeningThrow { return oapi.OpeningThrow{Seat: t.Seat, Dice: t.Dice} })
	})
}

func seatNumber(seat int) *int {
	if seat == game.NoSeat {
		return nil
	}
	return &seat
}
