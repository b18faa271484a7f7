package challenge

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/play"
	"valyum/domain/rules"
)

const (
	day           = 24 * time.Hour
	defaultLength = 7 * day
	maxLength     = 90 * day
)

var errClosingTime = fault.InvalidValue.At("closes_at", "a challenge needs a closing time within the next %d days", maxLength/day)

// Daily returns a UTC day's challenges, one for each ruleset; a zero day is today. Today's are made when first asked for.
func (s *Service) Daily(ctx context.Context, reader uuid.UUID, on time.Time) ([]View, error) {
	today := s.now().Truncate(day)
	on = cmp.Or(on, today)
	found, err := s.store.DailyChallenges(ctx, reader, on)
	if err != nil || !on.Equal(today) || len(found) >= len(rules.Rulesets) {
		return inRulesetOrder(found), err
	}
	for _, r := range rules.Rulesets {
		c := Challenge{
			ID:       ids.New(),
			Kind:     Daily,
			Ruleset:  r.ID,
			Variant:  rules.Simple.ID,
			Secret:   s.newSecret(),
			OpensAt:  today,
			ClosesAt: today.Add(day),
		}
		if err := s.store.InsertChallenge(ctx, &c, nil); err != nil {
			return nil, err
		}
	}
	found, err = s.store.DailyChallenges(ctx, reader, on)
	return inRulesetOrder(found), err
}

func inRulesetOrder(list []View) []View {
	place := func(v View) int {
		return slices.IndexFunc(rules.Rulesets, func(r *rules.Ruleset) bool { return r.ID == v.Ruleset })
	}
	return slices.SortedFunc(slices.Values(list), func(a, b View) int { return place(a) - place(b) })
}

// Create makes a private challenge from a name, a ruleset, a variant and a closing time, of which only the ruleset is needed.
func (s *Service) Create(ctx context.Context, caller play.Caller, c Challenge) (v View, replayed bool, err error) {
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) (err error) {
		if c.Name != "" {
			if c.Name, err = s.refused.Display("name", c.Name); err != nil {
				return err
			}
		}
		c.ID, c.Kind, c.Creator, c.JoinCode = id, Private, caller.Player, ids.NewCode()
		c.ClosesAt = cmp.Or(c.ClosesAt, s.now().Add(defaultLength))
		return s.Open(ctx, c, nil)
	})
	if err == nil {
		v, err = s.Challenge(ctx, caller.Player, id)
	}
	return v, replayed, err
}

// Open gives a challenge its dice and stores it, with the players who are admitted from the start.
func (s *Service) Open(ctx context.Context, c Challenge, admitted []uuid.UUID) error {
	chosen, err := rules.Choose(c.Ruleset, c.Variant, false)
	if err != nil {
		return err
	}
	c.Variant, c.Secret, c.OpensAt = chosen.Variant.ID, s.newSecret(), s.now()
	if !c.ClosesAt.After(c.OpensAt) || c.ClosesAt.Sub(c.OpensAt) > maxLength {
		return errClosingTime
	}
	return s.store.InsertChallenge(ctx, &c, admitted)
}
