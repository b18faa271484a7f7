package competition

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

const maxDrawn = 1000

// NewRound asks for a round.
type NewRound struct {
	RoundEdit
	Scheduled *int // the round to seat; nil for a new one
	Format    Format
	Challenge bool        // in place of the format: everyone present plays alone online, on the same dice
	Present   []uuid.UUID // nil for those who are expected, or in a new round for everyone who has not withdrawn
	Absent    []uuid.UUID
	Online    []uuid.UUID // they sit among themselves, and their games start at once
}

// DrawRound adds a round, or seats one that was scheduled.
func (s *Season) DrawRound(by Actor, drawID uuid.UUID, request NewRound, random *rand.Rand) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		r, err := d.roundToSeat(drawID, request.Scheduled)
		if err != nil {
			return err
		}
		if request.Present == nil {
			request.Present = d.expected(r)
			if len(r.Replied(true)) == 1 && len(request.Online) == 0 {
				return fault.InvalidValue.At("present", "only one member has said that they will come: choose who is present")
			}
		}
		inTheRoom, err := d.Roster.whoIsInTheRoom(request)
		if err != nil {
			return err
		}
		if request.Challenge {
			return d.seatChallenge(r, slices.Concat(inTheRoom, request.Online), request.RoundEdit)
		}
		if err := request.apply(r); err != nil {
			return err
		}
		if len(inTheRoom) > 0 {
			draw, err := request.Format.Draw(s, inTheRoom, random)
			if err != nil {
				return err
			}
			r.seat(draw.Rounds[0])
			d.Plan = draw.Plan
		}
		return d.seatOnline(r, request, random)
	})
}

// DrawRounds adds all the rounds that a format draws for some members, or with nil for everyone who has not withdrawn.
func (s *Season) DrawRounds(by Actor, drawID uuid.UUID, format Format, members []uuid.UUID, random *rand.Rand) (*Change, error) {
	if members == nil {
		members = s.Roster.active()
	}
	if err := s.Roster.checkListed("member_ids", members); err != nil {
		return nil, err
	}
	if err := s.Roster.checkNotBanned(members); err != nil {
		return nil, err
	}
	draw, err := format.Draw(s, members, random)
	if err != nil {
		return nil, err
	}
	return s.Edit(by, func(d *Draft) error {
		d.Plan = draw.Plan
		for _, seating := range draw.Rounds {
			r, err := d.addRound(drawID)
			if err != nil {
				return err
			}
			r.seat(seating)
		}
		return nil
	})
}

func (d *Draft) addRound(drawID uuid.UUID) (*Round, error) {
	r, err := d.EnsureRound(d.NextNumber())
	if err == nil {
		r.DrawID = drawID
	}
	return r, err
}

func (d *Draft) roundToSeat(drawID uuid.UUID, scheduled *int) (*Round, error) {
	if scheduled == nil {
		return d.addRound(drawID)
	}
	r, err := d.Round(*scheduled)
	if err != nil {
		return nil, err
	} else if len(r.Tables) > 0 || r.InPlayoff() {
		return nil, fault.LeagueConflict.New("round %d is already seated", r.Number)
	}
	r.Byes = nil // emptying a seating leaves them
	r.takeForDraw(drawID)
	return r, nil
}

func (r *Round) seat(seating Seating) []*Table {
	r.Byes = append(r.Byes, seating.Byes...)
	return r.addTables(seating.Tables)
}

func (d *Draft) seatOnline(r *Round, request NewRound, random *rand.Rand) error {
	if len(request.Online) == 0 {
		return nil
	}
	// Checking table by table would name only some of those who need an account.
	if err := d.Roster.checkHaveAccounts(request.Online); err != nil {
		return err
	}
	draw, err := request.Format.Draw(d.original, request.Online, random)
	if err != nil {
		return err
	}
	for _, t := range r.seat(draw.Rounds[0]) {
		if err := d.startGame(r, t, false); err != nil {
			return err
		}
	}
	return nil
}

// seatChallenge gives a round one table, at which each member plays alone online.
func (d *Draft) seatChallenge(r *Round, members []uuid.UUID, edit RoundEdit) error {
	if d.Series {
		return fault.InvalidValue.At("challenge", "a challenge is one game, and a match in this season is a series")
	}
	t := r.addTables([][]uuid.UUID{members})[0]
	t.ChallengeID, t.Running = ids.New(), true
	for i, member := range members {
		t.Seats[i].Entrant = d.Roster.Member(member).Player
	}
	d.started = append(d.started, RoundTable{r, t})
	if err := edit.apply(r); err != nil {
		return err
	}
	return d.checkCanPlayOnline(t)
}

// whoIsInTheRoom checks a request's lists of members, and returns those who play at real tables.
func (r *Roster) whoIsInTheRoom(request NewRound) ([]uuid.UUID, error) {
	err := cmp.Or(r.checkListed("absent", request.Absent), r.checkListed("online", request.Online), r.checkListed("present", request.Present))
	if err != nil {
		return nil, err
	}
	elsewhere := slices.Concat(request.Absent, request.Online)
	inTheRoom := slices.DeleteFunc(slices.Clone(request.Present), func(id uuid.UUID) bool { return slices.Contains(elsewhere, id) })
	switch {
	case len(request.Online) == 1:
		return nil, fault.InvalidValue.At("online", "one member cannot play online alone")
	case len(inTheRoom) == 1 || len(inTheRoom) > maxDrawn || len(inTheRoom)+len(request.Online) == 0:
		return nil, fault.InvalidValue.At("present", "a draw takes 2 to %d members, not %d", maxDrawn, len(inTheRoom))
	}
	return inTheRoom, r.checkNotBanned(inTheRoom)
}

func (r *Roster) active() (members []uuid.UUID) {
	for _, m := range r.Members {
		if m.Active() {
			members = append(members, m.ID)
		}
	}
	return members
}

func (r *Roster) checkListed(field string, listed []uuid.UUID) error {
	seen := map[uuid.UUID]bool{}
	for i, id := range listed {
		m, err := r.Find(fault.InvalidValue, fmt.Sprintf("%s[%d]", field, i), id)
		if err != nil {
			return err
		}
		if seen[id] {
			return fault.InvalidValue.At(field, "%s is listed twice", m.Name)
		}
		seen[id] = true
	}
	return nil
}

func (r *Roster) checkNotBanned(members []uuid.UUID) error {
	for _, id := range members {
		if m := r.Member(id); m.Banned {
			return errBanned(m)
		}
	}
	return nil
}
