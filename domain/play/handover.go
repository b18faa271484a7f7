package play

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/game"
)

const carryBatch = 20

// CarriedGame is a game whose log now names an account where it named a guest. Dice and scores do not depend on who sits.
type CarriedGame struct {
	Game     game.Game
	Events   []game.Event // those that have changed
	UnseenBy []uuid.UUID
	Seated   bool // whether the guest had a seat
}

// CarryUnfinished gives an account a guest's unfinished games and series, in the caller's transaction.
func (s *Service) CarryUnfinished(ctx context.Context, h account.Handover) error {
	ongoing, err := s.store.GameSummaries(ctx, h.Guest, nil)
	if err != nil {
		return err
	}
	ids := make([]uuid.UUID, len(ongoing))
	for i, summary := range ongoing {
		ids[i] = summary.GameID
	}
	return s.carryGames(ctx, h, ids)
}

// CarryFinished gives an account the rest of a guest's games, a few in each transaction.
func (s *Service) CarryFinished(ctx context.Context, h account.Handover) error {
	for filter := (Filter{Player: h.Guest, Limit: carryBatch}); ; {
		records, err := s.store.ListGames(ctx, filter)
		if err != nil || len(records) == 0 {
			return err
		}
		var ids []uuid.UUID
		for i := range records {
			ids, filter.Before = append(ids, records[i].ID), records[i].ListPosition()
		}
		if err := s.store.InTx(ctx, func(ctx context.Context) error { return s.carryGames(ctx, h, ids) }); err != nil {
			return err
		}
	}
}

// carryGames moves a series whole or not at all.
func (s *Service) carryGames(ctx context.Context, h account.Handover, ids []uuid.UUID) error {
	records, err := s.store.LockWithSeries(ctx, ids)
	if err != nil {
		return err
	}
	for len(records) > 0 {
		size := 1 + len(records[0].OtherGames)
		if err := s.carryMatch(ctx, h, records[:size]); err != nil {
			return err
		}
		records = records[size:]
	}
	return nil
}

// carryMatch leaves with the guest a game in which the account plays too, and an entry to a challenge that the account has entered.
func (s *Service) carryMatch(ctx context.Context, h account.Handover, match []GameRecord) error {
	first := &match[0]
	rename := renaming(&first.Game, h)
	if rename == nil {
		return nil
	}
	if first.ChallengeID != uuid.Nil {
		if entered, err := s.store.HasOtherEntry(ctx, first.ChallengeID, h.Player, first.ID); entered || err != nil {
			return err
		}
	}
	carried := make([]CarriedGame, len(match))
	for i := range match {
		log, err := s.store.Events(ctx, match[i].ID, 0, match[i].Version)
		if err != nil {
			return err
		}
		var lawful bool
		if carried[i], lawful = carry(&match[i], log, h, rename); !lawful {
			return nil
		}
	}
	return s.store.SaveCarried(ctx, h, carried)
}

// renaming says how a game's ids change, or is nil if the game stays with the guest. If the guest took a seat and the account
// was only invited, as when someone opens their own invitation on another device, the two change places.
func renaming(g *game.Game, h account.Handover) func(uuid.UUID) uuid.UUID {
	guestSeat, ownSeat := g.SeatOf(h.Guest), g.SeatOf(h.Player)
	switch {
	case !slices.Contains(g.Members(), h.Guest):
		return nil
	case guestSeat == game.NoSeat || ownSeat == game.NoSeat:
		return h.Replace
	case g.Seats[guestSeat].TookPart() && !g.Seats[ownSeat].TookPart():
		return h.Swap
	}
	return nil
}

// carry renames a game's players. Where the log named both, the result can break the rules, as if a creator had declined their own game.
func carry(record *GameRecord, log []game.Event, h account.Handover, rename func(uuid.UUID) uuid.UUID) (c CarriedGame, lawful bool) {
	namesBoth := slices.Contains(record.Players(), h.Player)
	for i := range log {
		e := &log[i]
		namesBoth = namesBoth || e.Player == h.Player
		if e.Type != game.GameCreated && e.Player == rename(e.Player) {
			continue
		}
		e.Player = rename(e.Player)
		if e.Setup != nil {
			e.Setup.Creator = rename(e.Setup.Creator)
		}
		for seat := range e.Occupants {
			e.Occupants[seat].Player = rename(e.Occupants[seat].Player)
		}
		c.Events = append(c.Events, *e)
	}
	if namesBoth {
		if _, err := game.Verify(log, record.Secret); err != nil {
			return c, false
		}
	}
	for _, player := range record.UnseenBy {
		c.UnseenBy = append(c.UnseenBy, rename(player))
	}
	c.Game, c.Seated = game.Replay(log, record.Secret), record.SeatOf(h.Guest) != game.NoSeat
	return c, true
}
