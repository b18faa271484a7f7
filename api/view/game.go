package view

import (
	"cmp"
	"slices"
	"time"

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
func Game(record *play.GameRecord, reader uuid.UUID, now time.Time) oapi.Game {
	shown := oapi.Game{
		Settings:    currentSettings(record),
		ID:          record.ID.String(),
		Version:     record.Version,
		Status:      oapi.Status(record.Status),
		CreatorID:   record.Creator.String(),
		JoinCode:    joinCode(record, reader),
		SeriesID:    ID(record.SeriesID),
		NextGameID:  ID(record.NextGameID),
		Seats:       seats(record, reader, now),
		Opening:     opening(record.Opening),
		Starter:     seatNumber(record.Starter),
		Turn:        turn(record),
		SeasonID:    ID(record.SeasonID),
		ChallengeID: ID(record.ChallengeID),
		RematchOf:   ID(record.RematchOf),
		RematchID:   ID(record.RematchID),
		ExpiresAt:   optional.Of(record.ExpiresAt()),
		Voided:      slices.ContainsFunc(record.RankingOutcomes, func(v play.RankingOutcome) bool { return v.Voided && !v.OfSeries }),
		CreatedAt:   record.CreatedAt,
		EndedAt:     optional.Of(record.EndedAt),
		Series:      seriesProgress(record),
		League:      leagueContext(&record.League),
		End:         gameEnd(record),
		Unseen:      record.Over() && slices.Contains(record.UnseenBy, reader),
	}
	if record.Status == game.Active {
		shown.ClosesAt = optional.Of(record.ClosesAt.UTC())
	}
	if !record.RealDice {
		shown.Fairness = &oapi.Fairness{Scheme: dice.Scheme, Commitment: record.Commitment, Secret: optional.Of(record.RevealedSecret())}
	}
	return shown
}

func gameEnd(record *play.GameRecord) *oapi.GameEnd {
	reason, seats := record.End()
	if reason == "" {
		return nil
	}
	return &oapi.GameEnd{Reason: oapi.GameEndReason(reason), Seats: append([]int{}, seats...)}
}

// Invite shows a waiting game to someone who has its join code.
func Invite(record *play.GameRecord) oapi.Invite {
	shown := oapi.Invite{
		Settings:  settings(&record.Settings),
		GameID:    record.ID.String(),
		SeriesID:  ID(record.SeriesID),
		ExpiresAt: record.ExpiresAt(),
	}
	for seat := range record.Seats {
		shown.Seats = append(shown.Seats, occupant(record, seat))
	}
	return shown
}

func joinCode(record *play.GameRecord, reader uuid.UUID) *string {
	if record.Status != game.Waiting || !slices.Contains(record.Members(), reader) {
		return nil
	}
	return optional.Of(record.JoinCode)
}

// currentSettings has the visibility that a league's game has now, rather than the one that it was created with.
func currentSettings(record *play.GameRecord) oapi.Settings {
	shown := settings(&record.Settings)
	shown.Visibility = visibility(record.IsPublic())
	return shown
}

func settings(s *game.Settings) oapi.Settings {
	shown := oapi.Settings{
		Ruleset:         s.Rules.Ruleset.ID,
		RulesetRevision: s.Rules.Ruleset.Revision,
		Variant:         s.Rules.Variant.ID,
		Dice:            oapi.DiceModeServer,
		Visibility:      visibility(s.Public),
		Ranked:          s.Ranked,
		Hints:           s.Hints,
		InviteSeconds:   int(s.InviteTime.Seconds()),
		TurnSeconds:     optional.Of(int(s.TurnTime.Seconds())),
		OnTimeout:       oapi.OnTimeout(s.OnTimeout),
		HouseRules: oapi.HouseRules{
			ZeroOnlyWhenForced: s.Rules.ZeroOnlyWhenForced,
			SeriesStarter:      oapi.SeriesStarter(s.SeriesStarter),
		},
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

var botNames = map[bot.Level]string{
	bot.Beginner: "Beginner bot", bot.Club: "Club bot", bot.Expert: "Expert bot", bot.Champion: "Champion bot",
}

// SeatName is what a seat is called, or "" if nobody took it.
func SeatName(record *play.GameRecord, seat int) string {
	s := &record.Seats[seat]
	return cmp.Or(record.Profiles[s.Player].Name, s.Name, botNames[s.Bot])
}

func occupant(record *play.GameRecord, seat int) oapi.Occupant {
	s := &record.Seats[seat]
	shown := oapi.Occupant{
		Seat:     seat,
		Kind:     oapi.SeatKind(s.Kind),
		State:    oapi.SeatState(s.State),
		PlayerID: ID(s.Player),
		Username: optional.Of(record.Profiles[s.Player].Username),
		Name:     optional.Of(SeatName(record, seat)),
		Bot:      optional.Of(string(s.Bot)),
	}
	if names := record.League.RosterNames; seat < len(names) {
		shown.RosterName = optional.Of(names[seat])
	}
	return shown
}

func seats(record *play.GameRecord, reader uuid.UUID, now time.Time) []oapi.Seat {
	shown := make([]oapi.Seat, len(record.Seats))
	for i := range record.Seats {
		shown[i] = oapi.Seat{
			Occupant: occupant(record, i),
			Columns:  Columns(record.Rules, &record.Seats[i].Sheet),
			Total:    record.Total(i),
			Misses:   record.Seats[i].Misses,
		}
		shown[i].PersonalBest = personalBestAt(record, i, false)
		shown[i].VacationUntil = optional.Of(record.VacationShownTo(reader, i, now))
	}
	if record.Status == game.Finished {
		for _, result := range record.Results() {
			shown[result.Seat].Place = &result.Place
		}
	}
	return shown
}

func personalBestAt(record *play.GameRecord, seat int, ofSeries bool) *oapi.PersonalBest {
	for _, v := range record.RankingOutcomes {
		if v.Player == record.Seats[seat].Player && v.OfSeries == ofSeries {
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
		shown[column] = oapi.Column{
			Boxes: make(map[string]int, len(r.Ruleset.Boxes)),
			Upper: sums.Upper,
			Bonus: sums.Bonus,
			Total: sums.Total,
		}
		for i, box := range r.Ruleset.Boxes {
			if points, filled := sheet.At(rules.Slot{Column: column, Box: i}); filled {
				shown[column].Boxes[box.ID] = points
			}
		}
	}
	return shown
}

func turn(g *play.GameRecord) *oapi.Turn {
	if g.Status != game.Active {
		return nil
	}
	sheet := &g.Seats[g.Turn.Seat].Sheet
	shown := &oapi.Turn{
		Seat: g.Turn.Seat, Number: g.TurnNumber(), Dice: g.Turn.Dice.List(), Options: []oapi.Option{},
		Deadline: optional.Of(g.Deadline()), VacationUntil: optional.Of(g.ResumesAt()), IdleDeadline: optional.Of(g.IdleDeadline()),
	}
	if g.RealDice {
		shown.Options = Map(g.Rules.Open(sheet), func(s rules.Slot) oapi.Option {
			return oapi.Option{Column: s.Column, Box: g.Rules.Box(s).ID}
		})
		return shown
	}
	shown.RollsLeft = game.MaxThrows - g.Turn.Throws
	if g.Turn.Throws > 0 {
		shown.Options = Map(g.Rules.Options(sheet, g.Turn.Dice), func(o rules.Option) oapi.Option { return option(g.Rules, o) })
	}
	return shown
}

func option(r rules.Rules, o rules.Option) oapi.Option {
	return oapi.Option{Column: o.Column, Box: r.Box(o.Slot).ID, Points: &o.Points}
}

func opening(rounds [][]game.OpeningThrow) oapi.Opening {
	return Map(rounds, func(round []game.OpeningThrow) []oapi.OpeningThrow {
		return Map(round, func(t game.OpeningThrow) oapi.OpeningThrow { return oapi.OpeningThrow{Seat: t.Seat, Dice: t.Dice} })
	})
}

func seatNumber(seat int) *int {
	if seat == game.NoSeat {
		return nil
	}
	return &seat
}
