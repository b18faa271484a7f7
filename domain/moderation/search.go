package moderation

import (
	"context"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/ids"
)

// Search is what an admin looks for, and where the page begins. The newest comes first.
type Search struct {
	Text   string
	ID     uuid.UUID // if that is what was typed
	Before uuid.UUID
	Limit  int
}

// NewSearch reads what was typed. Nothing finds everything.
func NewSearch(typed string, before uuid.UUID, limit int) Search {
	text := strings.Join(strings.Fields(typed), " ")
	return Search{Text: text, ID: ids.Parse(text), Before: before, Limit: limit}
}

// League is all that an admin sees of one that they are not in.
type League struct {
	ID         uuid.UUID
	Name       string
	Public     bool
	Members    int
	Organisers []account.Player // with their ids and names only
}

// SearchStore finds by any part of a name. It reads every row, which only admins may ask for.
type SearchStore interface {
	FindAnyPlayers(ctx context.Context, s Search) ([]account.Player, error)
	FindAnyLeagues(ctx context.Context, s Search) ([]League, error)
	AnyLeague(ctx context.Context, id uuid.UUID) (League, error)
}

// Players finds players, also guests and banned ones.
func (m Moderator) Players(ctx context.Context, s Search) ([]account.Player, error) {
	return m.service.Store.FindAnyPlayers(ctx, s)
}

// Leagues finds leagues, also private ones.
func (m Moderator) Leagues(ctx context.Context, s Search) ([]League, error) {
	return m.service.Store.FindAnyLeagues(ctx, s)
}

// League returns a league, also a private one.
func (m Moderator) League(ctx context.Context, id uuid.UUID) (League, error) {
	return m.service.Store.AnyLeague(ctx, id)
}
