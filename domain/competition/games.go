package competition

import (
	"cmp"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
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
			if r.TooLateToStart(t) || t.Voided || d.checkCanPlayOnline(t) != nil {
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
	case t.Voided:
		return errVoid(t)
	case t.hasOpenReport():
		return errBegun(t)
	case r.TooLateToStart(t):
		return fault.LeagueConflict.New("table %s already has a game or a result", t.Label)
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
	d.started = append(d.started, RoundTable{r, t})
	return nil
}

// TooLateToStart reports whether a table can no longer start a game. In a playoff, someone who has withdrawn
// keeps their seat as a no-show, which does not stop the others.
func (r *Round) TooLateToStart(t *Table) bool {
	if r.InPlayoff() {
		return t.begunByPlay() || t.Complete()
	}
	return t.Begun()
}

// StateInGame is how the seat begins its table's game, which is played without a no-show.
func (s Seat) StateInGame() game.SeatState {
	if s.Status == NoShow {
		return game.Absent
	}
	return game.Playing
}

func errVoid(t *Table) error { return fault.LeagueConflict.New("table %s is void", t.Label) }

func (s *Season) checkCanPlayOnline(t *Table) error {
	var members []uuid.UUID
	for _, seat := range t.Seats {
		if seat.StateInGame() == game.Playing {
			members = append(members, seat.Member)
		}
	}
	return cmp.Or(s.Roster.checkHaveAccounts(members), s.Roster.checkNotBanned(members))
}

// maxNamed keeps a refusal readable when a whole large roster lacks accounts.
const maxNamed = 50

func (r *Roster) checkHaveAccounts(members []uuid.UUID) error {
	var names []string
	for _, id := range members {
		if m := r.Member(id); m.Player == uuid.Nil {
			names = append(names, m.Name)
		}
	}
	switch {
	case len(names) == 0:
		return nil
	case len(names) == 1:
		return fault.LeagueConflict.New("%s has no account, and so cannot play online: send them their claim link", names[0])
	case len(names) > maxNamed:
		return fault.LeagueConflict.New("%d members have no account, and so cannot play online; among them are %s",
			len(names), fault.List(names[:maxNamed]))
	}
	last := len(names) - 1
	return fault.LeagueConflict.New("%s and %s have no account, and so cannot play online: send them their claim links",
		fault.List(names[:last]), names[last])
}

// PlaysAt reports whether a player has a seat at a table, as a member who has not withdrawn.
func (s *Season) PlaysAt(t *Table, player uuid.UUID) bool {
	m := s.MemberAt(t, player)
	return m != nil && m.Active()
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
