package league

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/challenge"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/series"
)

// Challenges plays a round in which everyone has the same dice.
type Challenges interface {
	Open(ctx context.Context, c challenge.Challenge, admitted []uuid.UUID) error
	Reschedule(ctx context.Context, id uuid.UUID, to time.Time) error
	Close(ctx context.Context, id uuid.UUID) (closed bool, err error)
}

// addChallenge adds a round of one table, at which each member plays alone online.
func (s *Service) addChallenge(ctx context.Context, b *Book, by uuid.UUID, members []uuid.UUID, edit RoundEdit) error {
	if b.Season.Series {
		return fault.InvalidValue.At("challenge", "a challenge is one game, and a match in this season is a series")
	}
	r, err := b.ensureRound(b.nextNumber())
	if err != nil {
		return err
	}
	t := r.seat(members)
	t.ChallengeID, t.Running = ids.New(), true
	if err := cmp.Or(edit.apply(r), b.checkAccounts(t)); err != nil {
		return err
	}
	players := make([]uuid.UUID, len(members))
	for i, member := range members {
		players[i] = b.Club.Member(member).Player
	}
	return s.challenges.Open(ctx, challenge.Challenge{
		ID: t.ChallengeID, Kind: challenge.League, Name: b.Season.Name, Ruleset: b.Season.Ruleset, Variant: b.Season.Variant,
		Creator: by, SeasonID: b.Season.ID, ClosesAt: r.ClosesAt,
	}, players)
}

func (b *Book) reportEntry(entry *game.Game) {
	m := b.Club.OfPlayer(entry.Creator)
	for _, r := range b.Rounds {
		for _, t := range r.Tables {
			if t.ChallengeID != entry.ChallengeID || m == nil {
				continue
			}
			if seat := t.seatOf(m.ID); seat != nil && !seat.Corrected {
				seat.Result = resultsOf(series.Series{*entry}, false)[0]
				b.touch(r)
			}
		}
	}
}

// endChallenge makes no-shows of those who never entered.
func (t *Table) endChallenge() {
	for _, seat := range t.Seats {
		if seat.Result == (Result{}) {
			seat.Status = NoShow
		}
	}
	t.Running = false
}
