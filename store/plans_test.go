package store_test

import (
	"context"
	"errors"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/play"
	"valyum/domain/rules"
	"valyum/store"
	"valyum/store/storetest"
)

func TestAMoveUsesIndexesOnTinyTablesAndLeavesThePlannerAsItWas(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t, storetest.URL(t))
	settings := game.Settings{Rules: rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}}
	g := gametest.New(t, game.Setup{ID: uuid.New(), Settings: settings}, gametest.Seated(1), gametest.Secret(1))
	roll, err := g.Roll(g.Move(), nil, "")
	if err != nil {
		t.Fatal(err)
	}
	// A handful of rows, and statistics that say so: left to itself, the planner would scan them.
	_, err = db.Pool().Exec(t.Context(), `
		insert into games (id, version, status, player_ids, secret, ruleset, variant, state)
		select gen_random_uuid(), 2, 'active', '{}', sha256(''), 'valyum', 'simple', '' from generate_series(1, 3);
		analyze games`)
	if err != nil {
		t.Fatal(err)
	}

	err = db.InTx(t.Context(), func(ctx context.Context) error {
		state := func() (scans int, planner string) {
			err := store.Tx(ctx).QueryRow(ctx, `
				select seq_scan, concat_ws(' ', current_setting('enable_seqscan'), current_setting('plan_cache_mode'))
				from pg_stat_xact_user_tables where relname = 'games'`).Scan(&scans, &planner)
			if err != nil {
				t.Fatal(err)
			}
			return scans, planner
		}
		scansBefore, plannerBefore := state()
		if err := db.SaveMove(ctx, play.Write{Change: roll}); !errors.Is(err, play.ErrConflict) {
			t.Errorf("saving a move of a game that is not stored: %v", err)
		}
		scans, planner := state()
		if scans != scansBefore || planner != "on auto" || plannerBefore != "on auto" {
			t.Errorf("%d sequential scans; the planner was %q and is %q", scans-scansBefore, plannerBefore, planner)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
