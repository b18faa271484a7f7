package league

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
)

// editor changes one league in a transaction that holds its lock.
type editor struct {
	*Service
	League    League
	player    uuid.UUID     // who acts
	requestID uuid.UUID     // for what an action on a season makes
	turnTime  time.Duration // of the online games that it starts; 0 for the default
	unchanged bool          // set by an action that saves nothing, so that the copies of the league's seasons stay good

	// What must wait for the commit, since games are locked before leagues and publishing can take long.
	unneededSheets  []uuid.UUID
	audienceChanged bool
}

// edit changes a league for a player who has the role.
func (s *Service) edit(ctx context.Context, player, id uuid.UUID, need role, action func(context.Context, *editor) error) (League, error) {
	// The role is checked before queueing too, so that an outsider holds nobody up.
	if _, err := s.league(ctx, player, id, need); err != nil {
		return League{}, err
	}
	var e *editor
	err := s.edits.Do(ctx, id, func() error {
		return s.store.InTx(ctx, func(ctx context.Context) error {
			l, err := s.store.LockLeague(ctx, id)
			if err != nil {
				return err
			}
			if err := s.authorise(ctx, &l, player, need); err != nil {
				return err
			}
			e = &editor{Service: s, League: l, player: player}
			return e.run(ctx, action)
		})
	})
	if err != nil {
		return League{}, err
	}
	e.afterCommit(ctx)
	return e.League, nil
}

// editInTx changes a league as part of the caller's transaction, and checks no role. It does nothing if the league has been deleted.
func (s *Service) editInTx(ctx context.Context, player, id uuid.UUID, action func(context.Context, *editor) error) error {
	l, err := s.store.LockLeague(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	e := &editor{Service: s, League: l, player: player}
	return e.run(ctx, action)
}

// run takes an action, and gives the league a new revision, which makes every replica's copies of it stale.
func (e *editor) run(ctx context.Context, action func(context.Context, *editor) error) error {
	if err := action(ctx, e); err != nil || e.unchanged {
		return err
	}
	return e.store.ReviseLeague(ctx, e.League.ID)
}

// afterCommit cannot fail the request, whose change is stored. A sheet that it misses can be cancelled by hand,
// and PublishPending does the rest.
func (e *editor) afterCommit(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), followUpTime)
	defer cancel()
	for _, sheet := range e.unneededSheets {
		_ = e.games.DropSheet(ctx, sheet)
	}
	if e.audienceChanged {
		_ = e.publishAll(ctx, e.League.ID)
	}
}

// save stores a change to a season, and does all that follows from it.
func (e *editor) save(ctx context.Context, c *competition.Change) error {
	id := c.Season.ID
	if err := e.store.SaveMembers(ctx, e.League.ID, c.Members); err != nil {
		return err
	}
	if err := e.store.SaveRounds(ctx, id, c.Rounds); err != nil {
		return err
	}
	if err := e.store.InsertCorrections(ctx, id, c.Log); err != nil {
		return err
	}
	if err := e.saveSeason(ctx, c); err != nil {
		return err
	}
	for _, match := range c.Started {
		if err := e.startMatch(ctx, c.Season, match); err != nil {
			return err
		}
	}
	if err := e.notify(ctx, c); err != nil {
		return err
	}
	e.unneededSheets = append(e.unneededSheets, c.UnneededSheets()...)
	return e.updateAudiences(ctx, c)
}

// saveSeason stores what has changed outside the season's rounds.
func (e *editor) saveSeason(ctx context.Context, c *competition.Change) (err error) {
	if c.SettingsChanged {
		err = e.store.SaveSeasonSettings(ctx, c.Season.Settings)
	}
	if c.PlanChanged && err == nil {
		err = e.store.SaveSeasonPlan(ctx, c.Season.ID, c.Season.Plan)
	}
	if c.AdjustmentsChanged && err == nil {
		err = e.store.SaveAdjustments(ctx, c.Season.ID, c.Season.Adjustments)
	}
	return err
}

func (e *editor) saveRoster(ctx context.Context, c *competition.RosterChange) error {
	for _, season := range c.Seasons {
		if err := e.save(ctx, season); err != nil {
			return err
		}
	}
	if err := e.store.DeleteMembers(ctx, e.League.ID, c.Deleted); err != nil {
		return err
	}
	return e.store.SaveMembers(ctx, e.League.ID, c.Members)
}
