// Package social is how players find, follow and block each other.
package social

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/names"
)

// maxRelationships limits each list, so that the leaderboard of the players whom one follows can be read in one query.
const maxRelationships = 1000

// Relationship is what one player does to another: follow or block. It goes one way.
type Relationship string

// The relationships.
const (
	Follows Relationship = "follows"
	Blocks  Relationship = "blocks"
)

// Hit is a player found by a search, and the term that matched. Hits are ordered by term, then id.
type Hit struct {
	account.Player
	Term string
}

// SearchPosition is a place in the hits of a search.
type SearchPosition struct {
	Term   string
	Player uuid.UUID
}

// Store keeps relationships, and finds players.
type Store interface {
	InTx(ctx context.Context, do func(ctx context.Context) error) error
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)
	LockAccount(ctx context.Context, id uuid.UUID) (account.Account, error)
	SearchPlayers(ctx context.Context, prefix string, after SearchPosition, limit int) ([]Hit, error)

	// AddRelationship returns how many of that kind the player has now.
	AddRelationship(ctx context.Context, kind Relationship, player, other uuid.UUID) (int, error)
	RemoveRelationship(ctx context.Context, kind Relationship, player, other uuid.UUID) error
	HasRelationship(ctx context.Context, kind Relationship, player, other uuid.UUID) (bool, error)
	RelatedPlayers(ctx context.Context, kind Relationship, player, after uuid.UUID, limit int) ([]account.Player, error)
	Followers(ctx context.Context, player, after uuid.UUID, limit int) ([]account.Player, error)
}

// Games declines a player's invitations from someone whom they have just blocked.
type Games interface {
	DeclineFrom(ctx context.Context, player, inviter uuid.UUID) error
}

// Service carries out searching, following and blocking.
type Service struct {
	store Store
	games Games
}

// NewService returns a service.
func NewService(store Store, games Games) *Service { return &Service{store: store, games: games} }

// Player returns a player whose id came in a field of a request.
func (s *Service) Player(ctx context.Context, field string, id uuid.UUID) (account.Player, error) {
	a, err := s.store.Account(ctx, id)
	if errors.Is(err, fault.NotFound) || a.Deleted {
		return account.Player{}, fault.NotFound.At(field, "there is no such player")
	}
	return a.Player, err
}

// Search finds registered players by the beginning of a word of their username or name.
func (s *Service) Search(ctx context.Context, typed string, after SearchPosition, limit int) ([]Hit, error) {
	prefix := names.SearchText(typed)
	if prefix == "" {
		return nil, fault.InvalidValue.At("q", "type the beginning of a name")
	}
	return s.store.SearchPlayers(ctx, prefix, after, limit)
}

// Add makes a player follow or block another. Doing so twice is the same as once.
func (s *Service) Add(ctx context.Context, kind Relationship, player, other uuid.UUID) error {
	if player == other {
		return fault.InvalidValue.At("id", "you cannot follow or block yourself")
	}
	if _, err := s.Player(ctx, "id", other); err != nil {
		return err
	}
	err := s.store.InTx(ctx, func(ctx context.Context) error {
		if _, err := s.store.LockAccount(ctx, player); err != nil {
			return err
		}
		count, err := s.store.AddRelationship(ctx, kind, player, other)
		if count > maxRelationships {
			return fault.LimitReached.New("this list holds at most %d players: remove one first", maxRelationships)
		}
		return err
	})
	if err != nil || kind != Blocks {
		return err
	}
	return s.games.DeclineFrom(ctx, player, other)
}

// Remove undoes Add.
func (s *Service) Remove(ctx context.Context, kind Relationship, player, other uuid.UUID) error {
	return s.store.RemoveRelationship(ctx, kind, player, other)
}

// Has reports whether a player follows, or blocks, another.
func (s *Service) Has(ctx context.Context, kind Relationship, player, other uuid.UUID) (bool, error) {
	return s.store.HasRelationship(ctx, kind, player, other)
}

// List returns the players whom a player follows, or blocks, by id.
func (s *Service) List(ctx context.Context, kind Relationship, player, after uuid.UUID, limit int) ([]account.Player, error) {
	return s.store.RelatedPlayers(ctx, kind, player, after, limit)
}

// Followers returns the players who follow a player, by id, without those who are banned or whom the player blocks.
func (s *Service) Followers(ctx context.Context, player, after uuid.UUID, limit int) ([]account.Player, error) {
	return s.store.Followers(ctx, player, after, limit)
}
