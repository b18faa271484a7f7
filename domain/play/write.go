package play

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/notice"
)

// Write is a change with all that must follow from it. The store takes it in one statement, so a crash loses none of it.
type Write struct {
	*game.Change
	Request idempotency.Request
	Notice  Announcement
	// LookBy is the latest time for the sweeper's next look; zero if it need not look again.
	LookBy time.Time
	// Stamp, unless 0, is a further condition: the table's stamp must still be this.
	Stamp int64
}

// Announcement is a notice for some players. The store keeps it only for those whom some channel can reach.
type Announcement struct {
	Kind       notice.Kind
	Players    []uuid.UUID
	DueAt      time.Time
	ReachesAll bool // whether even a player without a push subscription can be reached
}

// commit remembers a player's change. An ordinary move is one statement; anything else is a transaction.
func (s *Service) commit(ctx context.Context, caller Caller, table Table, c *game.Change) (Table, error) {
	if c.Game.Status == game.Active && table.Status == game.Active {
		err := s.store.SaveMove(ctx, s.write(caller, &table, c))
		table.Game = c.Game
		return table, err
	}
	if c.Finishes() && c.Game.Ranked {
		select {
		case s.finishing <- struct{}{}:
			defer func() { <-s.finishing }()
		case <-ctx.Done():
			return Table{}, fault.Unavailable.New("too many games are ending at once: send the request again")
		}
	}
	if err := s.store.InTx(ctx, func(ctx context.Context) error { return s.save(ctx, caller, &table, c) }); err != nil {
		return Table{}, err
	}
	// The people and the verdicts may have changed too. The game stays as this request left it.
	table, err := s.table(ctx, table.ID)
	table.Game = c.Game
	return table, err
}

// save writes a change in the caller's transaction. If it finishes the game, so do the series' next game and the result.
func (s *Service) save(ctx context.Context, caller Caller, before *Table, c *game.Change) error {
	outcome, next, err := s.follow(ctx, c)
	if err != nil {
		return err
	}
	if err := s.store.SaveGame(ctx, s.write(caller, before, c)); err != nil || !c.Finishes() && before.Status != game.Finished {
		return err
	}
	if next != nil {
		if err := s.insert(ctx, caller.Player, next); err != nil {
			return err
		}
	}
	for _, recorder := range s.recorders {
		if err := recorder.Record(ctx, outcome); err != nil {
			return err
		}
	}
	return nil
}

// follow works out where a change leaves its series, and the next game if one must begin.
func (s *Service) follow(ctx context.Context, c *game.Change) (outcome Outcome, next *game.Change, err error) {
	outcome.Game = &c.Game
	if c.Game.SeriesID == uuid.Nil {
		return outcome, nil, nil
	}
	match, err := s.match(ctx, c.Game.SeriesID)
	if err != nil {
		return outcome, nil, err
	}
	if match.Series[c.Game.SeriesGame-1].Version != c.Events[0].Version-1 {
		return outcome, nil, ErrConflict
	}
	outcome.Series = match.Series
	outcome.Series[c.Game.SeriesGame-1] = c.Game
	if c.Finishes() && outcome.Series.NeedsNextGame() {
		if next, err = outcome.Series.Next(ids.New(), s.config.NewSecret(), c.Game.EndedAt); err == nil {
			c.LeadTo(next.Game.ID)
		}
	}
	return outcome, next, err
}

func (s *Service) insert(ctx context.Context, actor uuid.UUID, c *game.Change) error {
	joinCode := ""
	if c.Game.Status == game.Waiting && !c.Game.QuickMatch {
		joinCode = ids.NewCode()
	}
	return s.store.InsertGame(ctx, s.write(Caller{Player: actor}, &Table{}, c), joinCode)
}

func (s *Service) write(caller Caller, before *Table, c *game.Change) Write {
	// Pauses are left out of the next look: too early is harmless, and a vacation can end at any time.
	unpaused := Table{Game: c.Game}
	after := Table{Game: c.Game, Pauses: before.Pauses}
	kind, audience := after.newsSince(&before.Game)
	audience = slices.DeleteFunc(audience, func(player uuid.UUID) bool { return player == caller.Player || player == uuid.Nil })
	w := Write{Change: c, Request: caller.Request, LookBy: unpaused.nextLook(), Notice: s.announcement(&after, kind, audience...)}
	if before.remembered {
		w.Stamp = before.Stamp
	}
	return w
}

func (s *Service) announcement(t *Table, kind notice.Kind, players ...uuid.UUID) Announcement {
	return Announcement{Kind: kind, Players: players, DueAt: t.DueAt(), ReachesAll: s.config.Webhooks}
}

// newsSince says what a change means, and for whom.
func (t *Table) newsSince(before *game.Game) (notice.Kind, []uuid.UUID) {
	switch {
	case t.Over() && !before.Over():
		return notice.GameOver, t.Members()
	case t.Status == game.Waiting && before.Version == 0:
		return notice.Invitation, t.Invitees()
	case t.Status == game.Active && (before.Status != game.Active || t.Turn.Seat != before.Turn.Seat || t.TurnNumber() != before.TurnNumber()):
		return notice.YourTurn, []uuid.UUID{t.Mover()}
	}
	return "", nil
}
