package view

import (
	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/domain/game"
	"valyum/domain/play"
)

// Series shows a series to a reader, who is uuid.Nil if not signed in.
func Series(m *play.SeriesRecord, reader uuid.UUID) oapi.Series {
	shown := oapi.Series{
		Settings: currentSettings(m.Latest),
		ID:       m.ID().String(), Status: oapi.Status(m.Status()), JoinCode: joinCode(m.Latest, reader),
		GameIds: Map(m.Series, gameID), CurrentGameID: m.Latest.ID.String(),
	}
	for seat := range m.Latest.Seats {
		shown.Seats = append(shown.Seats, oapi.SeriesSeat{
			Occupant:     occupant(m.Latest, seat),
			Scores:       m.Scores(seat),
			Total:        m.Total(seat),
			PersonalBest: personalBestAt(m.Latest, seat, true),
		})
	}
	if m.Status() == game.Finished {
		for _, result := range m.Results() {
			shown.Seats[result.Seat].Place = &result.Place
		}
	}
	return shown
}

func gameID(g game.Game) string { return g.ID.String() }

func seriesProgress(record *play.GameRecord) *oapi.SeriesProgress {
	games := record.Series()
	if games == nil {
		return nil
	}
	shown := &oapi.SeriesProgress{
		GameNumber: record.SeriesGame,
		Status:     oapi.Status(games.Status()),
		GameIds:    Map(games, gameID),
		Places:     make([]*int, len(record.Seats)),
	}
	for seat := range record.Seats {
		shown.Scores = append(shown.Scores, games.Scores(seat))
		shown.Totals = append(shown.Totals, games.Total(seat))
	}
	if games.Status() == game.Finished {
		for _, result := range games.Results() {
			shown.Places[result.Seat] = &result.Place
		}
	}
	return shown
}
