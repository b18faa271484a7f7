package play

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/deadline"
	"valyum/domain/game"
	"valyum/domain/series"
	"valyum/domain/solver"
)

// GameRecord is a stored game, with the data that goes with it but is not in its log.
type GameRecord struct {
	game.Game
	JoinCode          string
	Profiles          map[uuid.UUID]Profile
	RankingOutcomes   []RankingOutcome // once a ranked game is finished
	RematchID         uuid.UUID
	Pauses            []deadline.Pause // those that may affect the turn in progress
	RemindedTurnStart time.Time        // the start of the last turn for which a reminder was sent
	SecretInUse       bool             // by a challenge that is still open
	ClosesAt          time.Time        // of its challenge, or of the round that it is played online for
	League            LeagueContext    // zero outside a league
	Audience          Audience         // of a league table's game; otherwise empty
	OtherGames        []game.Game      // of its series, in order
	LastEvents        []game.Event     // if EndNeedsEvents: those of its last change, where throws and scores may be left out
	UnseenBy          []uuid.UUID      // the players who have yet to look at how it ended
	Handovers         int              // how often a guest in it has been carried into an account, which leaves its version as it is
	// CacheEpoch changes whenever any game's Profiles, Pauses, ClosesAt, League or Audience may have changed,
	// which makes every cached record stale.
	CacheEpoch int64
	fromCache  bool // false if it was just read from the store
}

// Series returns the series that the game belongs to, or nil.
func (record *GameRecord) Series() series.Series {
	if record.SeriesID == uuid.Nil {
		return nil
	}
	return slices.Insert(slices.Clone(record.OtherGames), min(record.SeriesGame-1, len(record.OtherGames)), record.Game)
}

// Contest is what the seats are playing for as the game stands.
func (record *GameRecord) Contest() solver.Contest {
	return series.Contest(&record.Game, record.Series())
}

// RevealedSecret returns the secret in hexadecimal once it may be shown, and until then "".
func (record *GameRecord) RevealedSecret() string {
	if !record.Over() || record.RealDice || record.SecretInUse {
		return ""
	}
	return record.Secret.Hex()
}

// RankingOutcome says whether one player's result in a game, or in the series that it ended, is void or a personal best.
type RankingOutcome struct {
	Player       uuid.UUID
	OfSeries     bool
	Voided       bool
	PersonalBest bool
	PreviousBest int // 0 if there was none
}

// Profile is what a game shows of an account. It is read anew each time, since names can change.
type Profile struct {
	Name          string
	Username      string
	Deleted       bool
	VacationUntil time.Time // until the game is over: the end of their latest vacation, which may have passed
}

// LeagueContext is where a game or a challenge stands in its league.
type LeagueContext struct {
	ID          uuid.UUID
	Name        string
	SeasonName  string
	Round       int // 0 if its table is gone
	Table       string
	RosterNames []string // of a game, by seat
}

// VacationShownTo is when a seat's vacation ends, or zero. It tells only those with whom the player has agreed to play,
// since anyone can send an invitation.
func (record *GameRecord) VacationShownTo(reader uuid.UUID, seat int, now time.Time) time.Time {
	s := &record.Seats[seat]
	until := record.Profiles[s.Player].VacationUntil
	if !until.After(now) || s.State != game.Playing || !slices.Contains(record.Members(), reader) {
		return time.Time{}
	}
	return until.UTC()
}
