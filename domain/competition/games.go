package competition

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/series"
)

// StartGame gives a table a game, unless it has one: online, or as a scoresheet for real dice.
func (s *Season) StartGame(by Actor, ref TableRef, realDice bool) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if t.GameID != uuid.Nil {
			return nil
		}
		return d.startGame(r, t, realDice)
	})
}

// StartGames starts an online game at each table that has not begun and whose members can all play online.
func (s *Season) StartGames(by Actor, number int) (*Change, error) {
	return s.editRound(by, number, func(d *Draft, r *Round) error {
		for _, t := range r.Tables {
			if t.Begun() || t.Voided || d.checkCanPlayOnline(t) != nil {
				continue
			}
			if err := d.startGame(r, t, false); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *Draft) startGame(r *Round, t *Table, realDice bool) error {
	switch {
	case t.Begun() || t.Voided:
		return fault.LeagueConflict.New("table %s has begun, or is void", t.Label)
	case len(t.Seats) > game.MaxSeats:
		return fault.LeagueConflict.New("table %s has more than the %d seats of a game", t.Label, game.MaxSeats)
	}
	if !realDice {
		if err := d.checkCanPlayOnline(t); err != nil {
			return err
		}
		if !r.ClosesAt.IsZero() && !r.ClosesAt.After(d.by.At) {
			return fault.LeagueConflict.New("round %d has closed: move its closing time to play online", r.Number)
		}
	}
	t.GameID, t.Running = ids.New(), !realDice
	d.started = append(d.started, StartedTable{r, t})
	return nil
}

func (s *Season) checkCanPlayOnline(t *Table) error {
	for _, seat := range t.Seats {
		switch m := s.Roster.Member(seat.Member); {
		case m.Player == uuid.Nil:
			return fault.LeagueConflict.New("%s has no account, and so cannot play online: send them their claim link", m.Name)
		case m.Banned:
			return errBanned(m)
		}
	}
	return nil
}

// PlaysAt reports whether a player has a seat at a table, as a member who has not withdrawn.
func (s *Season) PlaysAt(t *Table, player uuid.UUID) bool {
	m := s.Roster.OfPlayer(player)
	return m != nil && m.Active() && t.seatOf(m.ID) != nil
}

// ReportGame gives a table the results of its game or series, as they now stand. Those corrected by hand stay.
// It reads no other table of the round, unless the game is a scoresheet that was cancelled.
func (s *Season) ReportGame(by Actor, ref TableRef, played series.Series) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		last := played.Current()
		if last.RealDice && last.Status == game.Cancelled {
			d.freeTable(r, t, played)
			return nil
		}
		results := make([]Result, len(t.Seats))
		if last.Over() && (!d.Series || !played.NeedsNextGame()) {
			results, t.Running = resultsOf(played, d.Series), false
		}
		for i := range t.Seats {
			d.report(r, t, &t.Seats[i], results[i])
		}
		return nil
	})
}

// freeTable lets a table whose scoresheet was cancelled start again, without those who have withdrawn meanwhile.
// If the sheet had entries, its totals go to the log, and those members are no-shows, as at any table that has begun.
func (d *Draft) freeTable(r *Round, t *Table, played series.Series) {
	t.GameID = uuid.Nil
	hadEntries := len(played[0].Entries) > 0
	for i, seat := range t.Seats {
		if hadEntries && !seat.HasResult() {
			seat.Result = Result{Scores: scoresOf(played, i, d.Series), Status: Unfinished}
			d.record(Removed, "its scoresheet was cancelled", r, t, seat, Result{})
		}
	}
	for _, seat := range t.Occupied() {
		switch {
		case d.Roster.Member(seat.Member).Active() || seat.HasResult():
		case hadEntries:
			d.withdrawAsNoShow(r, t, seat.Member)
		default:
			d.withdrawFrom(r, seat.Member)
		}
	}
}

// ReportEntry gives a member of a challenge's table the result of their game. It reads no other table of the round.
func (s *Season) ReportEntry(at time.Time, ref TableRef, entry *game.Game) (*Change, error) {
	return s.editTable(Actor{Player: entry.Creator, At: at}, ref, func(d *Draft, r *Round, t *Table) error {
		i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Entrant == entry.Creator })
		if m := d.Roster.OfPlayer(entry.Creator); i < 0 && m != nil { // release 1.0.0 stored no entrants
			i = slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Member == m.ID })
		}
		if i >= 0 {
			d.report(r, t, &t.Seats[i], resultsOf(series.Series{*entry}, false)[0])
		}
		return nil
	})
}

func (d *Draft) report(r *Round, t *Table, seat *Seat, result Result) {
	if seat.Empty() {
		return
	}
	if seat.Corrected {
		if *cmp.Or(seat.Reported, &Result{}) != result {
			seat.Reported = &result
		}
		return
	}
	if seat.HasResult() && seat.Result != result {
		d.record(Corrected, "corrected in the game", r, t, *seat, result)
	}
	seat.Result, seat.Withdrawn = result, false
}

// resultsOf returns each seat's result in a match that is over.
func resultsOf(played series.Series, isSeries bool) []Result {
	last, places := played.Current(), played.Results()
	results := make([]Result, len(last.Seats))
	for _, placed := range places {
		r, seat := &results[placed.Seat], &last.Seats[placed.Seat]
		first := &played[0].Seats[placed.Seat]
		if tookPart := first.Threw || first.Sheet.Filled() > 0; !tookPart && first.State != game.Playing {
			r.Status = NoShow
			continue
		}
		r.Scores = scoresOf(played, placed.Seat, isSeries)
		if seat.State != game.Playing {
			r.Status, r.LeftAt = Left, len(places)+1-placed.Place
		} else if !last.Rules.Complete(&seat.Sheet) || !r.Complete() {
			r.Status = Unfinished
		}
	}
	return results
}

// scoresOf returns a seat's points in each game that has been begun.
func scoresOf(played series.Series, seat int, isSeries bool) (scores [1 + series.Length]Score) {
	first := 0
	if isSeries {
		first = 1
	}
	for i := range played {
		scores[first+i] = Score{Points: played[i].Total(seat), Known: true}
	}
	return scores
}

// ChallengeID returns the round's challenge, or uuid.Nil.
func (r *Round) ChallengeID() uuid.UUID {
	if t := r.findTable(func(t *Table) bool { return t.ChallengeID != uuid.Nil }); t != nil {
		return t.ChallengeID
	}
	return uuid.Nil
}

// DueToClose reports whether the round is open and its closing time has come.
func (r *Round) DueToClose(at time.Time) bool {
	return !r.Closed && !r.ClosesAt.IsZero() && !r.ClosesAt.After(at)
}

// CloseRound marks a round that is due as closed, once its online games are over.
// If its challenge has closed, those who never entered are no-shows.
func (s *Season) CloseRound(at time.Time, number int, challengeClosed bool) (*Change, error) {
	return s.editRound(Actor{At: at}, number, func(_ *Draft, r *Round) error {
		if !r.DueToClose(at) {
			return nil
		}
		for _, t := range r.Tables {
			if t.ChallengeID != uuid.Nil && challengeClosed {
				t.endChallenge()
			}
		}
		r.Closed = !slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.Running })
		return nil
	})
}

func (t *Table) endChallenge() {
	for i := range t.Seats {
		seat := &t.Seats[i]
		if !seat.HasResult() {
			seat.Status = NoShow
		}
		seat.Withdrawn = false // it is too late to come back and enter
	}
	t.Running = false
}

// UnneededSheets lists the real-dice games whose tables the change has removed, or completed with typed results.
func (c *Change) UnneededSheets() (games []uuid.UUID) {
	for _, round := range c.Rounds {
		if round.Before == nil {
			continue
		}
		needed := map[uuid.UUID]bool{}
		if round.After != nil {
			for _, t := range round.After.Tables {
				needed[t.GameID] = !t.Complete()
			}
		}
		for _, t := range round.Before.Tables {
			if t.GameID != uuid.Nil && !t.Running && !t.Complete() && !needed[t.GameID] {
				games = append(games, t.GameID)
			}
		}
	}
	return games
}
