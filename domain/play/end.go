package play

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/game"
)

// EndReason says why a game is over.
type EndReason string

// The reasons.
const (
	Completed EndReason = "completed"
	Resigned  EndReason = "resigned"
	TimedOut  EndReason = "timed_out"
	Closed    EndReason = "closed"
	NoShow    EndReason = "no_show"
	Expired   EndReason = "expired"
	Declined  EndReason = "declined"
	CalledOff EndReason = "called_off"
)

// End returns why the game is over, and the seats that brought it about. The reason is empty until then.
func (record *GameRecord) End() (reason EndReason, seats []int) {
	switch {
	case !record.Over():
		return "", nil
	case record.endedWith(func(e game.Event) bool { return e.Type == game.Closed }):
		return Closed, slices.DeleteFunc(record.SeatsIn(game.Forfeited), func(seat int) bool { return !record.Seats[seat].NoShow })
	case record.Status == game.Cancelled:
		return record.cancellation()
	case !record.Deserted():
		return Completed, nil
	}
	last := slices.MaxFunc(record.SeatsIn(game.Resigned, game.Forfeited), func(a, b int) int {
		return record.Seats[a].LeftAt - record.Seats[b].LeftAt
	})
	switch leaver := &record.Seats[last]; {
	case leaver.NoShow:
		return NoShow, []int{last}
	case leaver.State == game.Forfeited || record.endedFor(game.Idle):
		return TimedOut, []int{last}
	}
	return Resigned, []int{last}
}

// EndNeedsEvents reports whether End must look at LastEvents: the state does not show why a game was cancelled,
// that it was closed, or that its resignation was the server's.
func (record *GameRecord) EndNeedsEvents() bool {
	closable := record.SeasonID != uuid.Nil || record.ChallengeID != uuid.Nil
	mayHaveIdled := record.Ranked && record.TurnTime == 0 && record.Deserted()
	return record.Status == game.Cancelled || record.Status == game.Finished && (closable || mayHaveIdled)
}

func (record *GameRecord) cancellation() (EndReason, []int) {
	switch {
	case record.endedFor(game.Expired):
		return Expired, record.SeatsIn(game.Invited, game.Open)
	case record.endedFor(game.AllDeclined):
		return Declined, record.SeatsIn(game.Declined)
	case record.endedFor(game.NoShow) || record.endedFor(game.Idle):
		return NoShow, record.firstWithBlankSheet()
	}
	return CalledOff, nil
}

// firstWithBlankSheet finds the seat whose first turn it was. Those after it never had the chance to play.
func (record *GameRecord) firstWithBlankSheet() []int {
	for step := range record.Seats {
		seat := (record.Starter + step) % len(record.Seats)
		if s := &record.Seats[seat]; s.State == game.Playing && s.Sheet.Filled() == 0 {
			return []int{seat}
		}
	}
	return nil
}

func (record *GameRecord) endedFor(reason game.Reason) bool {
	return record.endedWith(func(e game.Event) bool { return e.Reason == reason })
}

func (record *GameRecord) endedWith(matches func(game.Event) bool) bool {
	return slices.ContainsFunc(record.LastEvents, matches)
}

// unseenBy lists those who should look at how a game ended: its players, and a creator outside a league.
// Whoever ended it has the answer to their request.
func unseenBy(g *game.Game, caller Caller) []uuid.UUID {
	return slices.DeleteFunc(g.Members(), func(player uuid.UUID) bool {
		seat := g.SeatOf(player)
		concerned := seat != game.NoSeat && g.Seats[seat].TookPart() || player == g.Creator && g.SeasonID == uuid.Nil
		return !concerned || player == caller.Player && !caller.forBot
	})
}

// MarkSeen notes that a player has looked at how a game ended. For a game that was not unseen by them, it does nothing.
func (s *Service) MarkSeen(ctx context.Context, player, id uuid.UUID) error {
	if _, err := s.Game(ctx, player, id); err != nil {
		return err
	}
	return s.store.MarkSeen(ctx, id, player)
}
