package leagueimport

import (
	"cmp"
	"maps"
	"slices"
	"unique"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/leagueimport/layout"
)

// entry is all that a file says of one member in one round.
type entry struct {
	*layout.Line // the first
	member       *competition.Member
	result       competition.Result
}

func (im *importer) addResults() {
	im.numberByDate(im.Lines)
	byRound := map[int][]*layout.Line{}
	for _, line := range im.Lines {
		byRound[line.Round] = append(byRound[line.Round], line)
	}
	im.Lines = nil
	for _, number := range slices.Sorted(maps.Keys(byRound)) {
		lines := byRound[number]
		delete(byRound, number)
		_, err := im.draft.Round(number)
		isNew := err != nil
		if isNew && !slices.ContainsFunc(lines, func(l *layout.Line) bool { return !l.Absent }) {
			continue
		}
		r, err := im.draft.EnsureRound(number)
		if err != nil {
			im.Problems.Put("", lines[0].Place, layout.MessageOf(err))
			continue
		}
		if r.InPlayoff() {
			im.Problems.Add(lines[0].Place, "round %d is one of the playoff's, whose results are typed and not imported", number)
			continue
		}
		if i := slices.IndexFunc(lines, func(l *layout.Line) bool { return !l.Date.IsZero() }); i >= 0 && r.Date.IsZero() {
			r.Date = lines[i].Date
			if isNew {
				im.warnIfOutOfOrder(r, lines[i].Place)
			}
		}
		round := roundImporter{importer: im, round: r, placer: im.draft.Placer(r), rows: map[*competition.Table]layout.Place{}}
		changes := len(im.report.Changes)
		round.run(lines)
		if len(im.report.Changes) > changes {
			im.warnIfStillToCome(r, lines[0].Place)
		}
	}
}

// roundImporter lays a file's lines over one round.
type roundImporter struct {
	*importer
	round  *competition.Round
	placer *competition.Placer
	rows   map[*competition.Table]layout.Place // the first row that concerns each table
}

func (im *roundImporter) run(lines []*layout.Line) {
	listed, newcomers := map[uuid.UUID]bool{}, map[uuid.UUID]bool{}
	entries := im.gather(lines)
	im.labelMatches(entries)
	for _, e := range entries {
		listed[e.member.ID], newcomers[e.member.ID] = true, im.placer.TableOf(e.member.ID) == nil
		im.place(e)
	}
	im.placer.Done()
	for _, t := range im.round.Tables {
		if im.rows[t].Row > 0 {
			im.warnOfTable(t, listed, newcomers)
		}
	}
}

// gather makes one entry of each member's lines.
func (im *roundImporter) gather(lines []*layout.Line) (entries []*entry) {
	byMember := map[*competition.Member]*entry{}
	for _, line := range lines {
		if im.ctx.Err() != nil {
			return nil
		}
		if line.Absent && len(im.named(line.Name)) == 0 {
			continue // the absence of someone unknown says nothing
		}
		m := im.member(line, im.placer)
		if m == nil {
			continue
		}
		e := byMember[m]
		switch {
		case e == nil:
			e = &entry{Line: line, member: m}
			byMember[m], entries = e, append(entries, e)
		case competition.TableKey(e.Table) != competition.TableKey(line.Table) || e.Match != line.Match:
			im.Problems.Add(line.Place, "%s is at two tables in round %d, here and in row %d", m.Name, line.Round, e.Row)
			continue
		case line.Game == 0 || e.Game == 0 || e.result.Scores[line.Game].Known || e.Absent != line.Absent:
			im.Problems.Add(line.Place, "%s is twice in one game of round %d, here and in row %d", m.Name, line.Round, e.Row)
			continue
		}
		e.result.Scores[line.Game] = line.Score
		e.result.Status, e.result.LeftAt = cmp.Or(line.Status, e.result.Status), cmp.Or(line.LeftAt, e.result.LeftAt)
		im.judgeLine(line)
	}
	return entries
}

func (im *importer) judgeLine(line *layout.Line) {
	alone := competition.Result{Status: line.Status}
	alone.Scores[line.Game] = line.Score
	switch objection, objects := im.judge.Objection(alone); {
	case objects && line.Score.Known && line.Score.Points == 0:
		im.Problems.Add(line.Place, "the result of %s is refused: %s; write abs for someone who did not play", line.Name, objection)
	case objects:
		im.Problems.Add(line.Place, "the result of %s is refused: %s", line.Name, objection)
	case line.Score.Known && line.Status == competition.Played && im.judge.Unlikely(line.Game, line.Score.Points):
		im.Warnings.Add(line.Place, "%d is an unlikely score for %s", line.Score.Points, line.Name)
	}
}

func (im *roundImporter) warnOfTable(t *competition.Table, listed, newcomers map[uuid.UUID]bool) {
	row, number, seats := im.rows[t], im.round.Number, t.Occupied()
	missing := slices.IndexFunc(seats, func(s competition.Seat) bool { return !s.Complete() })
	unlisted := slices.IndexFunc(seats, func(s competition.Seat) bool { return !listed[s.Member] })
	name := func(seat int) string { return im.draft.Roster.Member(seats[seat].Member).Name }
	switch {
	case t.Voided:
		im.Warnings.Add(row, "table %s of round %d is void, so its results do not count", t.Label, number)
	case missing >= 0:
		im.Warnings.Add(row, "table %s of round %d does not count yet: a score of %s is missing", t.Label, number, name(missing))
	case len(t.Seats) == 1:
		im.Warnings.Add(row, "table %s of round %d has only one player, who beats nobody", t.Label, number)
	case unlisted >= 0 && slices.ContainsFunc(seats, func(s competition.Seat) bool { return newcomers[s.Member] }):
		im.Warnings.Add(row, "table %s of round %d still seats %s, who is not in the file: if that was a misspelling, merge the two",
			t.Label, number, name(unlisted))
	}
}

// destination returns the table that an entry belongs at, or nil if it has none.
func (im *roundImporter) destination(e *entry) *competition.Table {
	switch seated, tables := im.placer.TableOf(e.member.ID), im.round.Tables; {
	case e.Absent:
		return nil
	case e.Table == "" && seated != nil:
		return seated
	case e.Table == "" && len(tables) == 1:
		return tables[0]
	case e.Table == "" && len(tables) > 1:
		im.Problems.Add(e.Place, "round %d has several tables and %s is at none: give the table", im.round.Number, e.member.Name)
		return nil
	}
	return im.placer.Table(cmp.Or(e.Table, "1"))
}

func hasGame(t *competition.Table) bool { return t != nil && t.ScoredByGames() }

func (im *roundImporter) place(e *entry) {
	number, id := im.round.Number, e.member.ID
	from, seat, to := im.placer.TableOf(id), im.placer.SeatOf(id), im.destination(e)
	switch {
	case to == nil && (!e.Absent || from == nil || hasGame(from)):
		return // refused already, or absent from a night on which they had no seat or played online
	case from != to && (hasGame(from) || hasGame(to)):
		im.Problems.Add(e.Place, "%s cannot change tables in round %d, since one of the two has a game in the service", e.member.Name, number)
		return
	}
	im.rows[to], im.rows[from] = cmp.Or(im.rows[to], e.Place), cmp.Or(im.rows[from], e.Place)
	var result competition.Result
	if to != nil {
		result = overlay(seat.Result, e.result)
	}
	if from == to && result == seat.Result {
		im.report.Unchanged++
		return
	}
	change := &Change{
		Effect: effectOf(seat.Result, result, from, to), Row: e.Row, Round: number, Table: cmp.Or(to, from).Label, Name: e.member.Name,
		Old: unique.Make(seat.Result), New: unique.Make(result),
	}
	if change.Effect != Added && seat.HasResult() && (seat.Corrected || hasGame(from)) && !im.options.Overwrite {
		change.Effect = Kept
		im.Warnings.Suggest(layout.OverwriteSetting, e.Place, "the result of %s in round %d was set in the service and is kept", e.member.Name, number)
	} else {
		im.placer.Place(id, to, result, cmp.Or(im.options.Reason, "imported from a file"))
	}
	if (change.Effect == Added || change.Effect == Corrected) && from != nil && from != to {
		im.Warnings.Add(e.Place, "%s moves from table %s to table %s in round %d", e.member.Name, from.Label, to.Label, number)
	}
	im.report.Changes = append(im.report.Changes, change)
}

// overlay keeps the games of a series that the file leaves out, also when it gives just their total.
func overlay(stored, file competition.Result) competition.Result {
	switch {
	case file.Scores[0].Known && stored.Complete() && stored.Total() == file.Total() &&
		file.Status == competition.Played && stored.Status != competition.NoShow:
		return stored
	case !file.Scores[0].Known && file.Status != competition.NoShow:
		for game := 1; game < len(stored.Scores); game++ {
			file.Scores[game] = cmp.Or(file.Scores[game], stored.Scores[game])
		}
	}
	return file
}

func effectOf(old, now competition.Result, from, to *competition.Table) Effect {
	switch {
	case to == nil:
		return Removed
	case !old.HasResult() || from == to && now.Extends(old):
		return Added
	case old == now:
		return Moved
	}
	return Corrected
}
