package game_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
)

func leagueTable(t *testing.T, seats int, realDice bool) *gametest.Table {
	s := setup(rules.Valyum, realDice)
	s.SeasonID = uuid.UUID{1}
	return gametest.New(t, s, gametest.Seated(seats), gametest.Secret(1))
}

func checkVerifies(t *testing.T, table *gametest.Table) {
	t.Helper()
	if verified, err := game.Verify(table.Log, table.Secret); err != nil || !reflect.DeepEqual(verified, table.Game) {
		t.Errorf("the log does not verify to its game: %v", err)
	}
}

func TestClosingMakesANoShowOfEverySeatThatNeverThrew(t *testing.T) {
	for turns, want := range []game.Status{game.Cancelled, game.Finished, game.Finished, game.Finished} {
		table, random := leagueTable(t, 3, false), rand.New(rand.NewPCG(1, 0))
		for table.Turn.Seat != (table.Starter+turns)%3 || turns == 3 && table.TurnNumber() == 1 {
			table.Step(random)
		}
		table.Do(table.Close(noon))
		for i := range 3 {
			seat := &table.Seats[(table.Starter+i)%3]
			if noShow := i >= turns; seat.NoShow != noShow || noShow && seat.Sheet.Filled() > 0 || table.Status != want {
				t.Errorf("after %d turns, the game is %s and player %d is %+v", turns, table.Status, i, seat)
			}
		}
		checkVerifies(t, table)
	}
}

func TestAClosingOfRelease1StillVerifies(t *testing.T) {
	table := leagueTable(t, 2, false)
	winner := 1 - table.Starter
	results := make([]game.Result, 2)
	results[winner], results[table.Starter] = game.Result{Seat: winner, Place: 1}, game.Result{Seat: table.Starter, Place: 2}
	table.Log = append(table.Log,
		game.Event{Version: 3, At: noon, Type: game.Closed, Seat: game.NoSeat},
		game.Event{Version: 4, At: noon, Type: game.SeatForfeited, Seat: table.Starter, Reason: game.NoShow},
		game.Event{Version: 5, At: noon, Type: game.GameFinished, Seat: game.NoSeat, Results: results})
	if _, err := game.Verify(table.Log, table.Secret); err != nil {
		t.Error(err)
	}
}

func TestOnlyAGameWithRealDiceCanBeDropped(t *testing.T) {
	refused(t, fault.WrongDiceMode)(leagueTable(t, 2, false).DropSheet(noon))
	refused(t, fault.WrongDiceMode)(gametest.New(t, setup(rules.Valyum, false), gametest.Seated(2), gametest.Secret(1)).DropSheet(noon))
	table := leagueTable(t, 3, true)
	table.Do(table.Abandon(table.Creator, noon))
	if table.Status != game.Cancelled {
		t.Errorf("without its keeper, the sheet is %s", table.Status)
	}
	refused(t, fault.GameNotActive)(table.DropSheet(noon))
	checkVerifies(t, table)
}
