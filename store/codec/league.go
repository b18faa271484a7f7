package codec

import (
	"cmp"

	"github.com/google/uuid"

	"valyum/domain/competition"
)

// LeagueResult is the stored form of a member's result.
type LeagueResult struct {
	Score  *int               `json:"score,omitzero"`
	Games  [3]*int            `json:"games,omitzero"`
	Status competition.Status `json:"status,omitzero"`
	LeftAt int                `json:"left_at,omitzero"`
}

// EncodeResult gives a result its stored form.
func EncodeResult(r competition.Result) LeagueResult {
	stored := LeagueResult{Status: r.Status, LeftAt: r.LeftAt}
	for i, field := range stored.scores() {
		if r.Scores[i].Known {
			*field = &r.Scores[i].Points
		}
	}
	return stored
}

// Decode undoes EncodeResult.
func (stored LeagueResult) Decode() competition.Result {
	r := competition.Result{Status: stored.Status, LeftAt: stored.LeftAt}
	for i, field := range stored.scores() {
		if *field != nil {
			r.Scores[i] = competition.Score{Points: **field, Known: true}
		}
	}
	return r
}

func (stored *LeagueResult) scores() [4]**int {
	return [4]**int{&stored.Score, &stored.Games[0], &stored.Games[1], &stored.Games[2]}
}

// LeagueSeat is the stored form of a seat at a league's table.
type LeagueSeat struct {
	Member uuid.UUID `json:"member"`
	LeagueResult
	Position  int           `json:"position,omitzero"` // left out if it is the seat's place in the list
	Corrected bool          `json:"corrected,omitzero"`
	Withdrawn bool          `json:"withdrawn,omitzero"`
	Entrant   uuid.UUID     `json:"entrant,omitzero"`
	Reported  *LeagueResult `json:"reported,omitzero"`
	Proposed  *LeagueResult `json:"proposed,omitzero"`
	Walkover  bool          `json:"walkover,omitzero"`
}

func encodeSeat(s competition.Seat, listPosition int) LeagueSeat {
	stored := LeagueSeat{
		Member: s.Member, LeagueResult: EncodeResult(s.Result),
		Corrected: s.Corrected, Withdrawn: s.Withdrawn, Walkover: s.Walkover, Entrant: s.Entrant,
	}
	if s.Position != listPosition {
		stored.Position = s.Position
	}
	if s.Reported != nil {
		stored.Reported = new(EncodeResult(*s.Reported))
	}
	if s.Proposed != nil {
		stored.Proposed = new(EncodeResult(*s.Proposed))
	}
	return stored
}

func (s LeagueSeat) decode(listPosition int) competition.Seat {
	seat := competition.Seat{
		Member: s.Member, Result: s.Decode(), Position: cmp.Or(s.Position, listPosition),
		Corrected: s.Corrected, Withdrawn: s.Withdrawn, Walkover: s.Walkover, Entrant: s.Entrant,
	}
	if s.Reported != nil {
		seat.Reported = new(s.Reported.Decode())
	}
	if s.Proposed != nil {
		seat.Proposed = new(s.Proposed.Decode())
	}
	return seat
}

// EncodeSeats gives a table's seats their stored form.
func EncodeSeats(seats []competition.Seat) []LeagueSeat {
	stored := make([]LeagueSeat, len(seats))
	for i, seat := range seats {
		stored[i] = encodeSeat(seat, i+1)
	}
	return stored
}

// DecodeSeats undoes EncodeSeats.
func DecodeSeats(stored []LeagueSeat) []competition.Seat {
	seats := make([]competition.Seat, len(stored))
	for i, seat := range stored {
		seats[i] = seat.decode(i + 1)
	}
	return seats
}

// RoundUndo is the stored form of what a round remembers of withdrawals and merges.
type RoundUndo struct {
	Vacancies []vacancy `json:"vacancies,omitzero"`
	Merges    []merge   `json:"merges,omitzero"`
}

type vacancy struct {
	Member   uuid.UUID `json:"member"`
	Table    string    `json:"table,omitzero"`
	Position int       `json:"position,omitzero"`
	Voided   bool      `json:"voided,omitzero"`
}

type merge struct {
	From      uuid.UUID  `json:"from"`
	Into      uuid.UUID  `json:"into"`
	Inherited bool       `json:"inherited,omitzero"`
	Table     string     `json:"table,omitzero"`
	Seat      LeagueSeat `json:"seat,omitzero"`
	Vacancy   vacancy    `json:"vacancy,omitzero"`
	Reclaim   bool       `json:"reclaim,omitzero"`
}

// EncodeUndo gives a round's vacancies and merges their stored form.
func EncodeUndo(r *competition.Round) RoundUndo {
	return RoundUndo{
		Vacancies: mapSlice(r.Vacancies, func(v competition.Vacancy) vacancy { return vacancy(v) }),
		Merges: mapSlice(r.Merges, func(m competition.Merge) merge {
			return merge{
				From: m.From, Into: m.Into, Inherited: m.Inherited,
				Table: m.Table, Seat: encodeSeat(m.Seat, 0), Vacancy: vacancy(m.Vacancy), Reclaim: m.Reclaim,
			}
		}),
	}
}

// Decode undoes EncodeUndo.
func (u RoundUndo) Decode() ([]competition.Vacancy, []competition.Merge) {
	return mapSlice(u.Vacancies, func(v vacancy) competition.Vacancy { return competition.Vacancy(v) }),
		mapSlice(u.Merges, func(m merge) competition.Merge {
			return competition.Merge{
				From: m.From, Into: m.Into, Inherited: m.Inherited,
				Table: m.Table, Seat: m.Seat.decode(0), Vacancy: competition.Vacancy(m.Vacancy), Reclaim: m.Reclaim,
			}
		})
}
