package play

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/notice"
)

// Write is a change with everything that must be stored with it. It is written in one statement, so a crash loses none of it.
type Write struct {
	*game.Change
	Request idempotency.Request
	Notice  OutboxNotice
	// UnseenBy lists, for a game that is over, the players who have yet to look at how it ended.
	UnseenBy []uuid.UUID
	// SweepBy is the latest time at which the sweeper must check the game; zero if it need not.
	SweepBy time.Time
	// Handovers is the count that the game was read with, and must still have.
	Handovers int
	// CacheEpoch is set for a change to a cached game, which is written only if the store's epoch is still this one.
	CacheEpoch int64
}

// OutboxNotice is a notice for some players. The store keeps it only for those whom some channel can reach.
type OutboxNotice struct {
	Kind        notice.Kind
	Players     []uuid.UUID
	DueAt       time.Time
	ViaWebhooks bool // whether even a player without a push subscription can be reached
	ViaMail     bool // whether one with an e-mail address can
}

// commit stores a player's change. An ordinary move is one statement; anything else is a transaction.
func (s *Service) commit(ctx context.Context, caller Caller, record GameRecord, c *game.Change) (GameRecord, error) {
	if c.Game.Status == game.Active && record.Status == game.Active && !record.IsLeagueSheet() {
		err := s.store.SaveMove(ctx, s.newWrite(caller, &record, c))
		s.wakeSweeperFor(ctx, &c.Game)
		record.Game = c.Game
		return record, err
	}
	return s.commitInTx(ctx, caller, record, c)
}

func (s *Service) commitInTx(ctx context.Context, caller Caller, record GameRecord, c *game.Change) (GameRecord, error) {
	save := func() error {
		return s.store.InTx(ctx, func(ctx context.Context) error { return s.save(ctx, caller, &record, c) })
	}
	var err error
	switch {
	case record.SeasonID != uuid.Nil:
		err = s.leagueFinishes.Do(ctx, record.League.ID, save)
	case c.Finishes() && record.Ranked:
		err = s.finishes.Do(ctx, record.ID, save)
	default:
		err = save()
	}
	if err != nil {
		return GameRecord{}, err
	}
	if record.Audience == Organisers && c.Game.Over() {
		s.afterHeldGame(ctx, record.League.ID)
	}
	// Profiles and ranking outcomes may have changed too, so read them again. The game itself stays as this request left it.
	record, err = s.load(ctx, record.ID)
	record.Game, record.LastEvents = c.Game, c.Events
	return record, err
}

// save writes a change in the caller's transaction. If the game finishes, it also starts the series' next game and calls the recorders.
func (s *Service) save(ctx context.Context, caller Caller, before *GameRecord, c *game.Change) error {
	outcome, next, err := s.advanceSeries(ctx, c)
	if err != nil {
		return err
	}
	if err := s.store.SaveGame(ctx, s.newWrite(caller, before, c)); err != nil {
		return err
	}
	s.wakeSweeperFor(ctx, &c.Game)
	concernsLeague := before.IsLeagueSheet() || before.SeasonID != uuid.Nil && c.Game.Over()
	if !c.Finishes() && before.Status != game.Finished && !concernsLeague {
		return nil
	}
	outcome.Actor = caller.Player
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

// advanceSeries works out where a change leaves its series, and the next game if one must begin.
func (s *Service) advanceSeries(ctx context.Context, c *game.Change) (outcome Outcome, next *game.Change, err error) {
	outcome.Game = &c.Game
	if c.Game.SeriesID == uuid.Nil {
		return outcome, nil, nil
	}
	loaded, err := s.loadSeries(ctx, c.Game.SeriesID)
	if err != nil {
		return outcome, nil, err
	}
	if loaded.Series[c.Game.SeriesGame-1].Version != c.Events[0].Version-1 {
		return outcome, nil, ErrConflict
	}
	outcome.Series = loaded.Series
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
	err := s.store.InsertGame(ctx, s.newWrite(Caller{Player: actor}, &GameRecord{}, c), joinCode)
	s.wakeSweeperFor(ctx, &c.Game)
	return err
}

func (s *Service) newWrite(caller Caller, before *GameRecord, c *game.Change) Write {
	// The next sweep ignores pauses: checking too early is harmless, and a vacation can end at any time.
	unpaused := GameRecord{Game: c.Game}
	after := GameRecord{Game: c.Game, Pauses: before.Pauses}
	kind, recipients := after.noticeSince(&before.Game)
	recipients = slices.DeleteFunc(recipients, func(player uuid.UUID) bool { return player == caller.Player || player == uuid.Nil })
	w := Write{Change: c, Request: caller.Request, SweepBy: unpaused.nextSweep(), Notice: s.outboxNotice(&after, kind, recipients...)}
	w.Handovers = before.Handovers
	if c.Game.Over() {
		w.UnseenBy = unseenBy(&c.Game, caller)
	}
	if before.fromCache {
		w.CacheEpoch = before.CacheEpoch
	}
	return w
}

func (s *Service) outboxNotice(record *GameRecord, kind notice.Kind, players ...uuid.UUID) OutboxNotice {
	return OutboxNotice{
		Kind: kind, Players: players, DueAt: record.DueAt(),
		ViaWebhooks: s.config.Webhooks, ViaMail: s.config.Mail && kind.Mailing() != "",
	}
}

// noticeSince returns the notice that a change calls for, and its recipients.
func (record *GameRecord) noticeSince(before *game.Game) (notice.Kind, []uuid.UUID) {
	switch {
	case record.Over() && !before.Over():
		return notice.GameOver, record.Members()
	case record.Status == game.Waiting && before.Version == 0:
		return notice.Invitation, record.Invitees()
	case record.Status == game.Active &&
		(before.Status != game.Active || record.Turn.Seat != before.Turn.Seat || record.TurnNumber() != before.TurnNumber()):
		return notice.YourTurn, []uuid.UUID{record.Mover()}
	}
	return "", nil
}
