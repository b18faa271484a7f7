package play

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/notice"
	"valyum/domain/rules"
)

// Situation says how a notice's game stands. It is nil if the player has already done, or seen, what the notice tells of.
func (s *Service) Situation(ctx context.Context, n notice.Notice) (*notice.Situation, error) {
	record, err := s.load(ctx, n.GameID)
	if err != nil || !record.stillCallsFor(n) {
		return nil, err
	}
	return new(record.situationOf(n.Player)), nil
}

// WaitingTurns lists the games in which others wait for a player's move, the most urgent first.
// QueueDigests in store/notices.go finds in SQL who has such a game: change both together.
func (s *Service) WaitingTurns(ctx context.Context, player uuid.UUID) (turns []notice.Situation, err error) {
	records, _, err := s.GamesAwaiting(ctx, player, Urgency{})
	for i := range records {
		if situation := records[i].situationOf(player); records[i].Status == game.Active && !records[i].RealDice && situation.Opponents != nil {
			turns = append(turns, situation)
		}
	}
	return turns, err
}

func (record *GameRecord) stillCallsFor(n notice.Notice) bool {
	sameTurn := record.Mover() == n.Player && !record.Turn.Since.After(n.At)
	switch n.Kind {
	case notice.Invitation:
		return slices.Contains(record.Invitees(), n.Player)
	case notice.YourTurn:
		return sameTurn && record.Turn.Throws == 0
	case notice.Reminder:
		return sameTurn
	default:
		hasResult := slices.Contains(unseenBy(&record.Game, Caller{}), n.Player)
		return !hasResult || slices.Contains(record.UnseenBy, n.Player)
	}
}

func (record *GameRecord) situationOf(player uuid.UUID) notice.Situation {
	situation := notice.Situation{
		GameID: record.ID, Title: []string{record.Rules.Ruleset.Name}, Creator: record.Profiles[record.Creator].Name, DueAt: record.DueAt(),
	}
	if record.Rules.Variant != rules.Simple {
		situation.Title = append(situation.Title, record.Rules.Variant.Name)
	}
	if record.SeriesID != uuid.Nil {
		situation.Title = append(situation.Title, "La Gaspésienne")
	}
	for _, other := range record.Members() {
		if other != player && (record.SeatOf(other) != game.NoSeat || record.Status == game.Waiting) {
			situation.Opponents = append(situation.Opponents, record.Profiles[other].Name)
		}
	}
	return situation
}
