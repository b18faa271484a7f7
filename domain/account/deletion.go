package account

import (
	"context"

	"github.com/google/uuid"
)

const deletedName = "Former player"

// Delete makes an account anonymous for good. Its games stay whole for the others who played them.
func (s *Service) Delete(ctx context.Context, id uuid.UUID) error {
	player, err := s.Player(ctx, id)
	if err == nil && !player.Deleted {
		player, err = s.erase(ctx, id)
	}
	if err == nil && player.Deleted {
		return player.CheckActive()
	}
	return err
}

// erase returns the player as they were, which another request may have just deleted.
func (s *Service) erase(ctx context.Context, id uuid.UUID) (before Player, err error) {
	if err := s.games.LeaveAll(ctx, id); err != nil {
		return before, err
	}
	defer s.InvalidateTokenCache()
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		// This comes first, since leagues must be locked before players.
		if err := s.leagues.Forget(ctx, id); err != nil {
			return err
		}
		a, err := s.store.LockAccount(ctx, id)
		if err != nil {
			return err
		}
		before = a.Player
		if err := s.store.EraseAccountData(ctx, id); err != nil {
			return err
		}
		if err := s.store.UpdateAccount(ctx, Account{Player: Player{ID: id, Name: deletedName, CreatedAt: a.CreatedAt, Deleted: true}}); err != nil {
			return err
		}
		return s.boards.Recount(ctx, id)
	})
	if err != nil {
		return before, err
	}
	return before, s.games.LeaveAll(ctx, id) // again, for a game that they entered meanwhile
}
