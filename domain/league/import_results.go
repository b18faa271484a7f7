package league

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"
)

// resultImporter lays a file's results over a season's. What the file does not mention stays as it is.
type resultImporter struct {
	*importer
	book  *Book
	judge judge
	by    uuid.UUID
}

// entry is all that a file says of one member in one round.
type entry struct {
	Line   // the first
	member *Member
	result Result
}

func (im *resultImporter) run(lines []Line) {
	im.numberByDate(lines)
	byRound := map[int][]Line{}
	for _, line := range lines {
		byRound[line.Round] = append(byRound[line.Round], line)
	}
	for _, number := range slices.Sorted(maps.Keys(byRound)) {
		entries := im.gather(byRound[number])
		if _, exists := im.book.position(number); !exists && !slices.ContainsFunc(entries, func(e *entry) bool { return !e.Absent }) {
			continue
		}
		r, err := im.book.ensureRound(number)
		if err != nil {
			im.refuse(byRound[number][0].Row, "%v", err)
			continue
		}
		if i := slices.IndexFunc(byRound[number], func(l Line) bool { return !l.Date.IsZero() }); i >= 0 && r.Date.IsZero() {
			r.Date = byRound[number][i].Date
			im.book.touch(r)
		}
		im.lay(r, entries)
	}
}

// gather makes one entry of each member's lines in a round.
func (im *resultImporter) gather(lines []Line) (entries []*entry) {
	byMember := map[*Member]*entry{}
	for _, line := range lines {
		if line.Absent && im.club.named(line.Name) == nil {
			continue // the absence of someone unknown says nothing
		}
		m := im.member(line)
		if m == nil {
			continue
		}
		if line.Game == 1 && !im.judge.series {
			line.Game = 0
		}
		e := byMember[m]
		switch {
		case e == nil:
			e = &entry{Line: line, member: m}
			byMember[m], entries = e, append(entries, e)
		case tableKey(e.Table) != tableKey(line.Table):
			im.refuse(line.Row, "%s is at two tables in round %d, here and in row %d", m.Name, line.Round, e.Row)
			continue
		case line.Game == 0 || e.Game == 0 || e.result.Scores[line.Game].Known || e.Absent != line.Absent:
			im.refuse(line.Row, "%s is twice in one game of round %d, here and in row %d", m.Name, line.Round, e.Row)
			continue
		}
		e.result.Scores[line.Game] = line.Score
		e.result.Status, e.result.LeftAt = cmp.Or(line.Status, e.result.Status), cmp.Or(line.LeftAt, e.result.LeftAt)
		im.judgeLine(line)
	}
	return entries
}

func (im *resultImporter) judgeLine(line Line) {
	alone := Result{Status: line.Status}
	alone.Scores[line.Game] = line.Score
	if objection := im.judge.objection(alone); objection != "" {
		im.refuse(line.Row, "%s: %s", line.Name, objection)
	} else if line.Score.Known && line.Status == Played && im.judge.unlikely(line.Game, line.Score.Points) {
		im.warn(line.Row, "%d is an unlikely score for %s", line.Score.Points, line.Name)
	}
}

// layout finds a round's tables and seats without searching.
type layout struct {
	*Round
	byLabel map[string]*Table
	tableOf map[uuid.UUID]*Table
	seatOf  map[uuid.UUID]*Seat
	rows    map[*Table]int // the first row that names each table
}

func (im *resultImporter) lay(r *Round, entries []*entry) {
	l := layout{r, map[string]*Table{}, map[uuid.UUID]*Table{}, map[uuid.UUID]*Seat{}, map[*Table]int{}}
	for _, t := range r.Tables {
		l.byLabel[tableKey(t.Label)] = t
		for _, seat := range t.Seats {
			l.tableOf[seat.Member], l.seatOf[seat.Member] = t, seat
		}
	}
	earlier := maps.Clone(l.tableOf)
	listed := map[uuid.UUID]bool{}
	for _, e := range entries {
		listed[e.member.ID] = true
		im.place(l, e)
	}
	for _, t := range r.Tables {
		// A seat that was given up has no member.
		t.Seats = slices.DeleteFunc(t.Seats, func(s *Seat) bool { return s.Member == uuid.Nil })
		if row := l.rows[t]; row > 0 {
			im.warnOfTable(row, r, t, listed, slices.ContainsFunc(t.Seats, func(s *Seat) bool { return earlier[s.Member] == nil }))
		}
	}
	r.Tables = slices.DeleteFunc(r.Tables, func(t *Table) bool { return len(t.Seats) == 0 })
	r.Byes = slices.DeleteFunc(r.Byes, func(m uuid.UUID) bool { return l.seatOf[m] != nil })
}

func (im *resultImporter) warnOfTable(row int, r *Round, t *Table, listed map[uuid.UUID]bool, hasNewcomer bool) {
	missing := slices.IndexFunc(t.Seats, func(s *Seat) bool { return !s.Complete() })
	unlisted := slices.IndexFunc(t.Seats, func(s *Seat) bool { return !listed[s.Member] })
	name := func(seat int) string { return im.club.Member(t.Seats[seat].Member).Name }
	switch {
	case t.Voided:
		im.warn(row, "table %s of round %d is void, so its results do not count", t.Label, r.Number)
	case missing >= 0:
		im.warn(row, "table %s of round %d does not count yet: a score of %s is missing", t.Label, r.Number, name(missing))
	case len(t.Seats) == 1:
		im.warn(row, "table %s of round %d has only one player, who beats nobody", t.Label, r.Number)
	case hasNewcomer && unlisted >= 0:
		im.warn(row, "table %s of round %d still seats %s, who is not in the file: if that was a misspelling, merge the two", t.Label, r.Number, name(unlisted))
	}
}

// destination returns the table that an entry belongs at, or nil if it has none.
func (im *resultImporter) destination(l layout, e *entry) *Table {
	switch {
	case e.Absent:
		return nil
	case e.Table == "" && l.tableOf[e.member.ID] != nil:
		return l.tableOf[e.member.ID]
	case e.Table == "" && len(l.Tables) == 1:
		return l.Tables[0]
	case e.Table == "" && len(l.Tables) > 1:
		im.refuse(e.Row, "round %d has several tables and %s is at none: give the table", l.Number, e.member.Name)
		return nil
	}
	label := cmp.Or(e.Table, "1")
	if l.byLabel[tableKey(label)] == nil {
		l.byLabel[tableKey(label)] = &Table{Label: label}
		l.Tables = append(l.Tables, l.byLabel[tableKey(label)])
	}
	return l.byLabel[tableKey(label)]
}

func (im *resultImporter) place(l layout, e *entry) {
	id := e.member.ID
	from, to, seat := l.tableOf[id], im.destination(l, e), cmp.Or(l.seatOf[id], &Seat{})
	hasGame := func(t *Table) bool { return t != nil && t.inService() }
	switch {
	case to == nil && (!e.Absent || from == nil || hasGame(from)):
		return // refused already, or absent from a night on which they had no seat or played online
	case from != to && (hasGame(from) || hasGame(to)):
		im.refuse(e.Row, "%s cannot change tables in round %d, since one of the two has a game in the service", e.member.Name, l.Number)
		return
	case to != nil:
		l.rows[to] = cmp.Or(l.rows[to], e.Row)
	}
	change := Change{Row: e.Row, Round: l.Number, Table: cmp.Or(to, from).Label, Name: e.member.Name, Old: seat.Result}
	if to != nil {
		change.New = seat.overlaid(e.result)
	}
	if from == to && change.New == change.Old {
		im.report.Unchanged++
		return
	}
	change.Effect = effectOf(change, from, to)
	if change.Effect != EffectAdded && change.Old != (Result{}) && (seat.Corrected || hasGame(from)) && !im.options.Overwrite {
		change.Effect = EffectKept
		im.warn(e.Row, "the result of %s in round %d was set in the service and is kept: import with overwrite to replace it", e.member.Name, l.Number)
	} else {
		im.apply(l, change, seat, id, from, to)
	}
	im.report.Changes = append(im.report.Changes, change)
}

// overlaid keeps the games of a series that the file leaves out, also when it gives just their total.
func (r Result) overlaid(file Result) Result {
	switch {
	case file.Scores[0].Known && r.Complete() && r.Total() == file.Total() && file.Status == Played && r.Status != NoShow:
		return r
	case !file.Scores[0].Known && file.Status != NoShow:
		for game := 1; game < len(r.Scores); game++ {
			file.Scores[game] = cmp.Or(file.Scores[game], r.Scores[game])
		}
	}
	return file
}

func effectOf(c Change, from, to *Table) Effect {
	switch {
	case to == nil:
		return EffectRemoved
	case c.Old == Result{} || from == to && c.New.extends(c.Old):
		return EffectAdded
	case c.Old == c.New:
		return EffectMoved
	}
	return EffectCorrected
}

func (im *resultImporter) apply(l layout, c Change, seat *Seat, member uuid.UUID, from, to *Table) {
	if c.Effect != EffectAdded && c.Old != (Result{}) {
		action := Corrected
		if c.Effect == EffectMoved {
			action = Moved
		}
		reason := cmp.Or(im.options.Reason, "imported from a file")
		im.book.log(Correction{By: im.by, Action: action, Reason: reason, Round: c.Round, Table: c.Table, Member: member, Old: c.Old, New: c.New})
	}
	if from != to {
		seat.Member = uuid.Nil
		seat = &Seat{Member: member}
		if l.seatOf[member] = seat; to != nil {
			to.Seats = append(to.Seats, seat)
		}
	}
	seat.Result, seat.Corrected = c.New, to != nil && to.inService()
	im.book.touch(l.Round)
}
