package play

import (
	"context"
	"slices"

	"valyum/domain/game"

	"github.com/google/uuid"
)

// Audience says who may see a league's game, besides its own players and keeper. It follows the league and the round,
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

// ChallengeRole is what a player is in a challenge, and how that stands.
type ChallengeRole struct {
	Daily, Closed bool
	Creator       bool
	Admitted      bool // whether they have entered or been seated
	FilledSheet   bool
}

// SeesEntries reports whether the player has filled their own sheet, or the challenge has closed and was open to them.
// Giving up is not enough: it would cost nothing to read the dice and pass them on.
func (r ChallengeRole) SeesEntries() bool {
	return r.FilledSheet || r.Closed && (r.Daily || r.Creator || r.Admitted)
}

// IsPublic reports whether anyone may read the game now.
func (record *GameRecord) IsPublic() bool {
	return record.Audience == Everyone || record.Audience == "" && record.Public
}

// VisibleTo reports whether the game is public or is the player's own. A few others may read it too: see mayRead.
func (record *GameRecord) VisibleTo(player uuid.UUID) bool {
	return record.IsPublic() || record.belongsTo(player)
}

// belongsTo leaves out an organiser who only started a league's online game, and who sees it for as long as their role allows.
func (record *GameRecord) belongsTo(player uuid.UUID) bool {
	if record.Audience != "" && !record.RealDice {
		return record.SeatOf(player) != game.NoSeat
	}
	return slices.Contains(record.Members(), player)
}

func (s *Service) mayRead(ctx context.Context, record *GameRecord, reader uuid.UUID) (bool, error) {
	switch {
	case record.VisibleTo(reader):
		return true, nil
	case record.ChallengeID != uuid.Nil:
		role, err := s.store.ChallengeRole(ctx, record.ChallengeID, reader)
		return role.SeesEntries(), err
	case record.Audience != "":
		role, err := s.store.LeagueRole(ctx, record.SeasonID, reader)
		return role.sees(record.Audience), err
	}
	return false, nil
}

func (r LeagueRole) sees(audience Audience) bool {
	return r.Organiser || r.Member && audience == Members
}

// readable removes from a player's own list the leagues' games that they started, and may no longer see.
func (s *Service) readable(ctx context.Context, records []GameRecord, player uuid.UUID) (_ []GameRecord, err error) {
	roles := map[uuid.UUID]LeagueRole{} // by season
	kept := 0
	for i := range records {
		record := &records[i]
		own := record.Audience == "" || record.VisibleTo(player)
		if _, known := roles[record.SeasonID]; !own && !known {
			if roles[record.SeasonID], err = s.store.LeagueRole(ctx, record.SeasonID, player); err != nil {
				return nil, err
			}
		}
		if own || roles[record.SeasonID].sees(record.Audience) {
			records[kept] = *record
			kept++
		}
	}
	return records[:kept], nil
}
