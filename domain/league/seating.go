package league

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
	"valyum/domain/schedule"
)

const (
	maxDrawn      = 1000
	maxRoundRobin = 128
)

// Draw asks for a round of tables.
type Draw struct {
	RoundEdit
	TableSize  int
	ByStanding bool
	Challenge  bool        // everyone present plays alone online, on the same dice
	Present    []uuid.UUID // nil for everyone who has not withdrawn
	Absent     []uuid.UUID
	Online     []uuid.UUID // they sit among themselves, and their games start at once
	TurnTime   time.Duration
}

// addRounds runs add once for each idempotency key, and returns the rounds that it made.
func (s *Service) addRounds(ctx context.Context, caller play.Caller, id uuid.UUID, add func(context.Context, *Book) error) (b *Book, rounds []*Round, replayed bool, err error) {
	var drawID uuid.UUID
	b, err = s.editBook(ctx, caller.Player, id, asOrganiser, func(ctx context.Context, b *Book) (err error) {
		drawID, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, drawID uuid.UUID) error {
			earlier := len(b.Rounds)
			err := add(ctx, b)
			for _, r := range b.Rounds[earlier:] {
				r.DrawID = drawID
			}
			return err
		})
		return err
	})
	if err != nil {
		return nil, nil, false, err
	}
	if rounds = slices.DeleteFunc(slices.Clone(b.Rounds), func(r *Round) bool { return r.DrawID != drawID }); len(rounds) == 0 {
		err = fault.NotFound.New("what this request made has been deleted: send it with a new key")
	}
	return b, rounds, replayed, err
}

// RoundRobin adds the rounds in which every two members meet once, or twice.
func (s *Service) RoundRobin(ctx context.Context, caller play.Caller, id uuid.UUID, members []uuid.UUID, double bool) (*Book, []*Round, bool, error) {
	return s.addRounds(ctx, caller, id, func(_ context.Context, b *Book) error {
		field, err := b.field("member_ids", members, nil)
		if err != nil {
			return err
		}
		if len(field) < 2 || len(field) > maxRoundRobin {
			return fault.InvalidValue.At("member_ids", "a round robin takes 2 to %d members, not %d", maxRoundRobin, len(field))
		}
		for _, pairs := range schedule.RoundRobin(len(field), double) {
			r, err := b.ensureRound(b.nextNumber())
			if err != nil {
				return err
			}
			for _, pair := range membersAt(field, pairs) {
				r.seat(pair)
			}
			r.Byes = slices.DeleteFunc(slices.Clone(field), func(m uuid.UUID) bool { return r.tableOf(m) != nil })
		}
		return nil
	})
}

// DrawRound adds a round of tables.
func (s *Service) DrawRound(ctx context.Context, caller play.Caller, id uuid.UUID, d Draw) (*Book, []*Round, bool, error) {
	return s.addRounds(ctx, caller, id, func(ctx context.Context, b *Book) error {
		_, absentErr := b.field("absent", append([]uuid.UUID{}, d.Absent...), nil)
		online, onlineErr := b.field("online", append([]uuid.UUID{}, d.Online...), nil)
		inTheRoom, err := b.field("present", d.Present, slices.Concat(d.Absent, d.Online))
		switch {
		case cmp.Or(absentErr, onlineErr, err) != nil:
			return cmp.Or(absentErr, onlineErr, err)
		case len(online) == 1:
			return fault.InvalidValue.At("online", "one member cannot play online alone")
		case len(inTheRoom) == 1 || len(inTheRoom) > maxDrawn || len(inTheRoom)+len(online) == 0:
			return fault.InvalidValue.At("present", "a draw takes 2 to %d members, not %d", maxDrawn, len(inTheRoom))
		case d.Challenge:
			return s.addChallenge(ctx, b, caller.Player, slices.Concat(inTheRoom, online), d.RoundEdit)
		}
		atTables, plan := b.draw(inTheRoom, d)
		onlineTables, _ := b.draw(online, d)
		r, err := b.ensureRound(b.nextNumber())
		if err != nil {
			return err
		}
		if err := d.apply(r); err != nil {
			return err
		}
		for _, members := range atTables {
			r.seat(members)
		}
		for _, members := range onlineTables {
			if err := s.startGame(ctx, b, r, r.seat(members), GameWish{By: caller.Player, TurnTime: d.TurnTime}); err != nil {
				return err
			}
		}
		b.Season.Plan = plan
		return s.store.SaveSeason(ctx, &b.Season)
	})
}

// field checks a list of members. Nil means everyone who has not withdrawn.
func (b *Book) field(name string, listed, without []uuid.UUID) ([]uuid.UUID, error) {
	if listed == nil {
		for _, m := range b.Club.Members {
			if !m.Withdrawn {
				listed = append(listed, m.ID)
			}
		}
	}
	seen := map[uuid.UUID]bool{}
	for i, id := range listed {
		if _, err := b.Club.find(fault.InvalidValue, fmt.Sprintf("%s[%d]", name, i), id); err != nil {
			return nil, err
		}
		if seen[id] {
			return nil, fault.InvalidValue.At(name, "%s is listed twice", b.Club.Member(id).Name)
		}
		seen[id] = true
	}
	return slices.DeleteFunc(slices.Clone(listed), func(id uuid.UUID) bool { return slices.Contains(without, id) }), nil
}

func (b *Book) draw(field []uuid.UUID, d Draw) (tables [][]uuid.UUID, plan [][][]uuid.UUID) {
	if len(field) == 0 {
		return nil, nil
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	if d.ByStanding {
		return membersAt(field, schedule.InOrder(b.inOrderOfStanding(field, random), d.TableSize)), nil
	}
	number := map[uuid.UUID]int{}
	for i, member := range field {
		number[member] = i
	}
	rounds := schedule.Draw(b.meetings(number), d.TableSize, b.planFor(number), random)
	for _, round := range rounds[1:] {
		plan = append(plan, membersAt(field, round))
	}
	return membersAt(field, rounds[0]), plan
}

// inOrderOfStanding puts those without a rank last, and equals in any order.
func (b *Book) inOrderOfStanding(field []uuid.UUID, random *rand.Rand) []int {
	ranks := ranksOf(b.table(maxRound, true))
	order := random.Perm(len(field))
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(ranks[field[i]], maxMembers+1) - cmp.Or(ranks[field[j]], maxMembers+1)
	})
	return order
}

func (b *Book) meetings(number map[uuid.UUID]int) schedule.Meetings {
	met := schedule.NoMeetings(len(number))
	for _, r := range b.Rounds {
		for _, t := range r.Tables {
			var table []int
			for _, seat := range t.Seats {
				if n, present := number[seat.Member]; present && !t.Voided && t.ChallengeID == uuid.Nil && seat.Status != NoShow {
					table = append(table, n)
				}
			}
			met.Add(table)
		}
	}
	return met
}

// planFor returns the season's plan, unless it has someone who is not here today.
func (b *Book) planFor(number map[uuid.UUID]int) (plan []schedule.Round) {
	for _, tables := range b.Season.Plan {
		round := make(schedule.Round, len(tables))
		for i, members := range tables {
			for _, member := range members {
				n, present := number[member]
				if !present {
					return nil
				}
				round[i] = append(round[i], n)
			}
		}
		plan = append(plan, round)
	}
	return plan
}

func membersAt(field []uuid.UUID, round schedule.Round) [][]uuid.UUID {
	tables := make([][]uuid.UUID, len(round))
	for i, table := range round {
		for _, n := range table {
			tables[i] = append(tables[i], field[n])
		}
	}
	return tables
}
