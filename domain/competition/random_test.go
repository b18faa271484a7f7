package competition_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/standings"
)

var seeds = flag.Int("seasons", 120, "how many random seasons to run")

const actionsPerSeason = 130

// organiser takes random actions on a season.
type organiser struct {
	*testing.T
	random *rand.Rand
	season *competition.Season
	games  map[uuid.UUID]*gametest.Table
}

// action changes a season. Both results are nil if there is nothing for it to act on.
type action func(s *competition.Season) (*competition.Change, error)

// move is an action with its undoing, if it has one.
type move struct {
	do, undo action
	// anySeating lets the undoing give other labels and orders of seats, since a request cannot name them.
	anySeating bool
}

var moves = map[string]func(*organiser) move{
	"draw": (*organiser).draw, "round robin": (*organiser).roundRobin, "delete round": (*organiser).deleteRound,
	"hold": (*organiser).hold, "reseat": (*organiser).reseat, "type": (*organiser).typeResults, "void": (*organiser).void,
	"import": (*organiser).importRound, "add member": (*organiser).addMember, "withdraw": (*organiser).withdraw,
	"bring back": (*organiser).bringBack, "ban": (*organiser).ban, "remove": (*organiser).remove, "forget": (*organiser).forget,
	"merge": (*organiser).merge, "unmerge": (*organiser).unmerge, "start game": (*organiser).startGame, "play": (*organiser).play,
	"schedule": (*organiser).schedule, "reply": (*organiser).reply, "seat scheduled": (*organiser).seatScheduled,
	"latecomer": (*organiser).latecomer, "adjust": (*organiser).adjust, "delete member": (*organiser).deleteMember,
	"report": (*organiser).report, "report by code": (*organiser).reportByCode, "confirm": (*organiser).confirm,
	"dispute": (*organiser).dispute, "discard": (*organiser).discard,
	"playoff": (*organiser).startPlayoff, "playoff match": (*organiser).playoffMatch, "replay": (*organiser).replay,
	"delete playoff": (*organiser).deletePlayoff, "finish": (*organiser).finish, "reopen": (*organiser).reopen,
}

// How often each is tried. Those not listed have a weight of 1.
var weights = map[string]int{
	"type": 8, "reseat": 5, "withdraw": 4, "bring back": 6, "merge": 3, "unmerge": 4, "void": 2, "play": 3, "start game": 2,
	"add member": 2, "reply": 2, "report": 5, "confirm": 4, "dispute": 5, "latecomer": 2, "delete playoff": 3, "playoff match": 8, "replay": 2, "finish": 2, "reopen": 4,
}

func TestRandomActionsKeepTheInvariants(t *testing.T) {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(moves)) {
		names = append(names, slices.Repeat([]string{name}, max(1, weights[name]))...)
	}
	changed := map[string]int{}
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			o := newOrganiser(t, seed)
			for step := range actionsPerSeason {
				name := pick(o, names)
				if step == 0 {
					name = "round robin"
				}
				if o.try(fmt.Sprintf("step %d (%s)", step, name), moves[name](o)) {
					changed[name]++
				}
			}
		})
	}
	t.Log(changed)
	for name := range moves {
		if changed[name] < *seeds/4 {
			t.Errorf("%s changed a season only %d times", name, changed[name])
		}
	}
}

func newOrganiser(t *testing.T, seed int) *organiser {
	o := &organiser{T: t, random: rand.New(rand.NewPCG(uint64(seed), 0)), games: map[uuid.UUID]*gametest.Table{}}
	o.season = newSeason(t, strings.Fields("A B C D E F G H I")[:4+seed%6]...)
	o.season.Scoring.Method, o.season.Scoring.Places = pick(o, []standings.Method{standings.ByShare, standings.ByPlace}), []float64{5, 3, 2, 1}
	o.season.Scoring.NoShows = pick(o, []standings.NoShows{standings.NoShowLoses, standings.NoShowIgnored})
	o.season.Scoring.ByePoints, o.season.Scoring.RankBy = pick(o, []float64{0, 3}), pick(o, []standings.RankBy{standings.ByTotal, standings.ByAverage})
	o.season.Scoring.TieBreaks = append([]standings.Criterion{standings.Buchholz}, o.season.Scoring.TieBreaks...)[seed%2:]
	o.season.SelfReporting = pick(o, []competition.SelfReporting{competition.ReportingConfirmed, competition.ReportingTrusted})
	for i, m := range o.season.Roster.Members {
		if o.random.IntN(3) > 0 {
			m.Player = gametest.Player(i)
		}
	}
	return o
}

// try takes an action, checks the invariants and its undoing, and reports whether it changed anything.
func (o *organiser) try(where string, m move) bool {
	before := o.season
	if m.do == nil {
		return false
	}
	after := o.check(where, before, m.do)
	if after == nil {
		return false
	}
	if m.undo != nil && !someoneSitsAlone(before) && !playoffMayForget(before) {
		undone := o.check(where+", undone", after, m.undo)
		if undone == nil {
			_, err := m.undo(after)
			o.Fatalf("%s: cannot be undone (%v):\n%s\nbecame\n%s", where, err, fixtures(before, false), fixtures(after, false))
		}
		if got, want := fixtures(undone, m.anySeating)+table(undone), fixtures(before, m.anySeating)+table(before); got != want {
			o.Fatalf("%s: was\n%s\nand was undone to\n%s", where, linesOnlyIn(want, got), linesOnlyIn(got, want))
		}
	}
	o.season = after
	return !slices.Equal(stored(after), stored(before))
}

// someoneSitsAlone reports whether an import has left a table of one with no result. Once vacated, it comes back as a bye.
func someoneSitsAlone(s *competition.Season) bool {
	return slices.ContainsFunc(s.Rounds, func(r *competition.Round) bool {
		return slices.ContainsFunc(r.Tables, func(t *competition.Table) bool { return len(t.Seats) == 1 && !t.Begun() })
	})
}

// check returns the season after an action, or nil if it was refused.
func (o *organiser) check(where string, before *competition.Season, do action) *competition.Season {
	was := stored(before)
	change, err := do(before)
	if !slices.Equal(stored(before), was) {
		o.Fatalf("%s: changed the season that it was given", where)
	}
	if _, refused := errors.AsType[*fault.Error](err); refused {
		return nil
	} else if err != nil {
		o.Fatalf("%s: %v", where, err)
	}
	after := change.Season
	if err := errors.Join(checkPlaces(after), checkLog(before, change), checkPoints(after), checkChange(before, change),
		checkReports(before, change), checkPlayoff(after), checkFinalRanking(before, after), checkHistory(after)); err != nil {
		o.Fatalf("%s: %v\nbefore:\n%s\nafter:\n%s", where, err, fixtures(before, false), fixtures(after, false))
	}
	return after
}

func linesOnlyIn(text, other string) string {
	others := strings.Split(other, "\n")
	return strings.Join(slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return slices.Contains(others, line) }), "\n")
}

func pick[T any](o *organiser, from []T) (picked T) {
	if len(from) > 0 {
		picked = from[o.random.IntN(len(from))]
	}
	return picked
}

// someMember returns a member who matches, or nil.
func (o *organiser) someMember(matches func(*competition.Member) bool) *competition.Member {
	return pick(o, slices.DeleteFunc(slices.Clone(o.season.Roster.Members), func(m *competition.Member) bool { return !matches(m) }))
}

func current(m *competition.Member) bool { return m.MergedInto == uuid.Nil }

func (o *organiser) someTable() (competition.TableRef, *competition.Table) {
	r := pick(o, o.season.Rounds)
	if r == nil || len(r.Tables) == 0 {
		return competition.TableRef{}, nil
	}
	t := pick(o, r.Tables)
	return competition.TableRef{Round: r.Number, Label: t.Label}, t
}

func (o *organiser) someResult() competition.Result {
	return pick(o, []competition.Result{{}, {Status: competition.NoShow}, scored(150), scored(150), scored(170), scored(200)})
}

func (o *organiser) deleteNewRounds(s *competition.Season) (c *competition.Change, err error) {
	whole := s
	for number := o.season.NextNumber(); err == nil && number < whole.NextNumber(); number++ {
		if c, err = s.DeleteRound(by, number); err == nil {
			s = c.Season
		}
	}
	return whole.Edit(by, func(d *competition.Draft) error { d.Rounds = s.Rounds; return err })
}

func (o *organiser) draw() move {
	size := 2 + o.random.IntN(3)
	format := pick(o, []competition.Format{competition.Mixed{TableSize: size}, competition.ByStanding{TableSize: size}, competition.Swiss{TableSize: size}})
	if _, mixed := format.(competition.Mixed); mixed && len(o.season.Rounds) > 3 {
		format = competition.Swiss{TableSize: 2} // a mixed draw searches at length once repeats cannot be avoided
	}
	return move{undo: o.deleteNewRounds, do: func(s *competition.Season) (*competition.Change, error) {
		return s.DrawRound(by, uuid.UUID{1}, competition.NewRound{Format: format}, o.random)
	}}
}

func (o *organiser) roundRobin() move {
	if len(o.season.Rounds) > 8 {
		return move{}
	}
	return move{undo: o.deleteNewRounds, do: func(s *competition.Season) (*competition.Change, error) {
		return s.DrawRounds(by, uuid.UUID{1}, competition.RoundRobin{}, nil, o.random)
	}}
}

func (o *organiser) deleteRound() move {
	ref, _ := o.someTable()
	return move{do: func(s *competition.Season) (*competition.Change, error) { return s.DeleteRound(by, ref.Round) }}
}

func (o *organiser) hold() move {
	r := pick(o, o.season.Rounds)
	if r == nil {
		return move{}
	}
	set := func(held bool) action {
		return func(s *competition.Season) (*competition.Change, error) {
			return s.EditRound(by, r.Number, competition.RoundEdit{Held: &held})
		}
	}
	return move{do: set(!r.Held), undo: set(r.Held)}
}

// reseat moves a few members, to a table of the round, to a new one or to none.
func (o *organiser) reseat() move {
	r := pick(o, o.season.Rounds)
	if r == nil {
		return move{}
	}
	groups := append(groupsOf(r), nil, nil)
	for range 1 + o.random.IntN(3) {
		m, to := o.someMember(current), o.random.IntN(len(groups))
		for i := range groups {
			groups[i] = slices.DeleteFunc(groups[i], func(id uuid.UUID) bool { return id == m.ID })
		}
		groups[to] = append(groups[to], m.ID)
	}
	groups = slices.DeleteFunc(groups, func(g []uuid.UUID) bool { return len(g) < 2 })
	to := func(groups [][]uuid.UUID) action {
		return func(s *competition.Season) (*competition.Change, error) { return s.Reseat(by, r.Number, groups) }
	}
	// A void table that is taken apart is gone, and so is a table of one or the seat of someone who is banned.
	if slices.ContainsFunc(r.Tables, func(t *competition.Table) bool {
		return t.Voided || len(t.Occupied()) < 2 || t.Begun() && !slices.ContainsFunc(t.Occupied(), competition.Seat.HasResult) ||
			slices.ContainsFunc(t.Occupied(), func(s competition.Seat) bool { return o.season.Roster.Member(s.Member).Banned })
	}) {
		return move{do: to(groups)}
	}
	return move{do: to(groups), undo: to(groupsOf(r)), anySeating: true}
}

func groupsOf(r *competition.Round) (groups [][]uuid.UUID) {
	for _, t := range r.Tables {
		var members []uuid.UUID
		for _, seat := range t.Occupied() {
			members = append(members, seat.Member)
		}
		groups = append(groups, members)
	}
	return groups
}

func (o *organiser) typeResults() move {
	ref, t := o.someTable()
	if t == nil {
		return move{}
	}
	var typed, earlier []competition.TypedResult
	for _, seat := range t.Occupied() {
		if o.random.IntN(4) > 0 {
			typed = append(typed, competition.TypedResult{Member: seat.Member, Result: o.someResult()})
			earlier = append(earlier, competition.TypedResult{Member: seat.Member, Result: seat.Result})
		}
	}
	enter := func(results []competition.TypedResult) action {
		return func(s *competition.Season) (*competition.Change, error) {
			return s.EnterResults(by, ref, results, "misread")
		}
	}
	return move{do: enter(typed), undo: enter(earlier)}
}

func (o *organiser) void() move {
	ref, t := o.someTable()
	if t == nil {
		return move{}
	}
	set := func(voided bool) action {
		return func(s *competition.Season) (*competition.Change, error) {
			return s.SetVoid(by, ref, voided, "cocked die")
		}
	}
	return move{do: set(!t.Voided), undo: set(t.Voided)}
}

func (o *organiser) importRound() move {
	var file layout.File
	number, table := 1+o.random.IntN(o.season.NextNumber()), fmt.Sprint(1+o.random.IntN(4))
	for row := range 3 {
		file.Lines = append(file.Lines, &layout.Line{
			Place: layout.Place{Row: row + 1}, Round: number, Table: table, Name: pick(o, o.season.Roster.Members).Name,
			Score: scored(150 + 10*o.random.IntN(5)).Scores[0], Absent: o.random.IntN(6) == 0,
		})
	}
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		change, _, err := leagueimport.Results(context.Background(), s, by, new(file), leagueimport.Options{Overwrite: o.random.IntN(2) == 0})
		return change, err
	}}
}

// onRoster adapts an action on the roster.
func onRoster(act func(*competition.Roster, []*competition.Season) (*competition.RosterChange, error)) action {
	return func(s *competition.Season) (*competition.Change, error) {
		c, err := act(s.Roster, []*competition.Season{s})
		if err != nil {
			return nil, err
		}
		if len(c.Seasons) == 0 {
			c.Seasons = []*competition.Change{{Season: new(*s)}}
			c.Seasons[0].Season.Roster = c.Roster
		}
		c.Seasons[0].Members = c.Members
		return c.Seasons[0], checkDeleted(s, c)
	}
}

// neverRefused makes a refusal a failure: no league may stand in the way of a ban, or of deleting an account.
func neverRefused(c *competition.RosterChange, err error) (*competition.RosterChange, error) {
	if err != nil {
		return nil, errors.New("refused: " + err.Error())
	}
	return c, nil
}

func (o *organiser) addMember() move {
	name := string(rune('A' + o.random.IntN(12)))
	return move{do: onRoster(func(r *competition.Roster, _ []*competition.Season) (*competition.RosterChange, error) {
		return r.Add(name, o.random.IntN(2) == 0)
	})}
}

func setWithdrawn(m *competition.Member, withdrawn bool) action {
	return onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return r.EditMember(by, seasons, m.ID, competition.MemberEdit{Withdrawn: &withdrawn})
	})
}

func (o *organiser) withdraw() move {
	if m := o.someMember((*competition.Member).Active); m != nil {
		return move{do: setWithdrawn(m, true), undo: setWithdrawn(m, false)}
	}
	return move{}
}

func (o *organiser) bringBack() move {
	m := o.someMember(func(m *competition.Member) bool { return current(m) && !m.Active() })
	switch {
	case m == nil:
		return move{}
	case m.Banned:
		return move{do: setBanned(m, false)}
	}
	return move{do: setWithdrawn(m, false)}
}

func setBanned(m *competition.Member, banned bool) action {
	return onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return neverRefused(r.SetBanned(by, seasons, m.Player, banned))
	})
}

func (o *organiser) ban() move {
	if m := o.someMember(func(m *competition.Member) bool { return m.Active() && m.Player != uuid.Nil }); m != nil {
		return move{do: setBanned(m, true), undo: setBanned(m, false)}
	}
	return move{}
}

func (o *organiser) remove() move {
	m := o.someMember(current)
	return move{do: onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return r.Remove(by, seasons, m.ID, false)
	})}
}

func (o *organiser) forget() move {
	m := o.someMember(func(m *competition.Member) bool { return m.Player != uuid.Nil })
	if m == nil {
		return move{}
	}
	return move{do: onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return neverRefused(r.Forget(competition.Actor{Player: m.Player}, seasons))
	})}
}

func unmerge(m *competition.Member) action {
	return onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return r.Unmerge(by, seasons, m.ID)
	})
}

func (o *organiser) merge() move {
	from, into := o.someMember(current), o.someMember(current)
	return move{undo: unmerge(from), do: onRoster(func(r *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return r.Merge(by, seasons, from.ID, into.ID)
	})}
}

func (o *organiser) unmerge() move {
	if m := o.someMember(func(m *competition.Member) bool { return !current(m) }); m != nil {
		return move{do: unmerge(m)}
	}
	return move{}
}

func (o *organiser) startGame() move {
	ref, _ := o.someTable()
	realDice := o.random.IntN(2) == 0
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		c, err := s.StartGame(by, ref, realDice)
		if err == nil && len(c.Started) > 0 {
			_, t, _ := c.Season.Table(ref)
			setup := game.Setup{ID: t.GameID, SeasonID: uuid.UUID{1}, Settings: game.Settings{
				Rules: rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}, RealDice: realDice,
			}}
			occupants := gametest.Seated(len(t.Seats))
			for i, seat := range t.Seats {
				occupants[i].State = seat.StateInGame()
			}
			o.games[t.GameID] = gametest.New(o.T, setup, occupants, gametest.Secret(o.random.Int()))
		}
		return c, err
	}}
}

// play takes a table's game further, and reports it.
func (o *organiser) play() move {
	var refs []competition.TableRef
	for _, r := range o.season.Rounds {
		for _, t := range r.Tables {
			if g := o.games[t.GameID]; g != nil && (!g.Over() || g.RealDice) {
				refs = append(refs, competition.TableRef{Round: r.Number, Label: t.Label})
			}
		}
	}
	ref := pick(o, refs)
	_, t, err := o.season.Table(ref)
	if err != nil {
		return move{}
	}
	g := o.games[t.GameID]
	switch {
	case g.Over():
		g.Do(g.TakeBack(g.Keeper()))
	case o.random.IntN(2) == 0:
		g.Finish(o.random)
	case g.RealDice:
		g.Do(g.DropSheet(gametest.Noon))
	default:
		for range o.random.IntN(5) {
			g.Step(o.random)
		}
		g.Do(g.Close(gametest.Noon))
	}
	return move{do: func(s *competition.Season) (*competition.Change, error) {
		c, err := s.ReportGame(by, ref, series.Series{g.Game})
		if err != nil && !g.RealDice {
			return nil, errors.New("the end of an online game was refused: " + err.Error())
		} else if err != nil {
			return nil, err
		}
		return c, checkNoResultWithoutAThrow(c.Season, ref, &g.Game)
	}}
}
