package play

import (
	"context"
	"slices"

	"github.com/google/uuid"
)

// Audience says who may see a league's game, besides its own players and creator. It follows the league and the round,
// and so replaces the visibility that the game was created with.
type Audience string

// The audiences.
const (
	Everyone   Audience = "everyone"
	Members    Audience = "members"    // and organisers
	Organisers Audience = "organisers" // while its round is held back
)

// LeagueRole is what a player is in a league.
type LeagueRole struct {
	Organiser, Member bool
}

// IsPublic reports whether anyone may read the game now.
func (record *GameRecord) IsPublic() bool {
	return record.Audience == Everyone || record.Audience == "" && record.Public
}

// VisibleTo reports whether the game is public or is the player's own. A few others may read it too: see mayRead.
func (record *GameRecord) VisibleTo(player uuid.UUID) bool {
	return record.IsPublic() || slices.Contains(record.Members(), player)
}

func (s *Service) mayRead(ctx context.Context, record *GameRecord, reader uuid.UUID) (bool, error) {
	switch {
	case record.VisibleTo(reader):
		return true, nil
	case record.ChallengeID != uuid.Nil:
		return s.store.MaySeeEntries(ctx, record.ChallengeID, reader)
	case record.Audience != "":
		role, err := s.store.LeagueRole(ctx, record.SeasonID, reader)
		return role.Organiser || role.Member && record.Audience == Members, err
	}
	return false, nil
}
