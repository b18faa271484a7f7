package layout

import (
	"slices"
)

// maxRowsAboveHeader is how many rows of titles and notes may stand above the header.
const maxRowsAboveHeader = 50

// block is a table under its header.
type block struct {
	above  []Row // titles
	over   Row   // the upper row of a header of two rows; its Number is 0 if there is none
	header Row   // its Number is 0 if there is none
	body   []Row
	boxes  []Row // of a scoresheet whose total is the body
}

// title is what the rows above the header say. A round's number wins over a date, and then the first over a later one.
func (b block) title() (o occasion) {
	for _, row := range b.above {
		title := rowTitle(row)
		if title.round > 0 && o.round == 0 {
			o.round, o.day = title.round, ""
		}
		o = o.within(title)
	}
	return o
}

// splitBlocks cuts a sheet wherever a header comes again.
func (r *reader) splitBlocks(rows []Row) []block {
	at := r.findHeader(rows)
	if at < 0 {
		top := max(slices.IndexFunc(rows, func(row Row) bool { return !row.alone() }), 0)
		return []block{{above: rows[:top], body: rows[top:]}}
	}
	var blocks []block
	for top := 0; top == 0 || top < len(rows) && r.ctx.Err() == nil; {
		b, first := r.headerAt(rows, top, at)
		end, startsBlock := len(rows), r.headerTest(rows[at])
		for at = first; at < len(rows); at++ {
			// A row of dates just under the header is part of it.
			if startsBlock(rows[at]) && (at > first || !r.isGridCorner(rows[at])) {
				end = titlesAbove(rows, first, at)
				break
			}
		}
		b.body = rows[first:end]
		blocks, top = append(blocks, r.onlyTotal(b)), end
	}
	return blocks
}

// headerAt begins a block, whose header may have a second row above or below. It returns where the body starts.
func (r *reader) headerAt(rows []Row, top, at int) (b block, first int) {
	switch {
	case at > top && r.isOver(rows[at-1], rows[at]):
		return block{above: rows[top : at-1], over: rows[at-1], header: rows[at]}, at + 1
	case at+1 < len(rows) && r.isOver(rows[at], rows[at+1]):
		return block{above: rows[top:at], over: rows[at], header: rows[at+1]}, at + 2
	}
	return block{above: rows[top:at], header: rows[at]}, at + 1
}

// isOver reports whether a row names groups of columns, such as weeks, whose own headings repeat in the next row.
func (r *reader) isOver(upper, lower Row) bool {
	if upper.alone() || upper.has(looksLikeScore) || lower.has(looksLikeScore) {
		return false
	}
	titles := len(slices.DeleteFunc(upper.filled(), func(cell string) bool { return titleOf(cell) == occasion{} }))
	if titles < 2 && lower.has(r.namesPlayers) {
		return false // only a title in two parts
	}
	seen := map[string]bool{}
	return lower.has(func(cell string) bool {
		again := seen[cell]
		seen[cell] = true
		return again && (r.meaning(cell).is(scoreTopic) || headingTitle(cell).game > 0)
	}) && (upper.Len() > lower.Len()/2)
}

// titlesAbove returns where the titles of the header at a row begin.
func titlesAbove(rows []Row, first, header int) int {
	const most = 4
	top := header
	for i := header - 1; i >= max(first, header-most); i-- {
		if rowTitle(rows[i]) != (occasion{}) {
			top = i
		} else if !rows[i].alone() {
			break
		}
	}
	return top
}

// headerTest returns the test for a row that begins a new block: it has this header's chief heading again, or the like.
func (r *reader) headerTest(header Row) func(Row) bool {
	cells := header.Cells()
	chief := slices.IndexFunc(cells, func(cell string) bool { return r.meaning(cell).namesPlayers() })
	if chief < 0 {
		chief = slices.IndexFunc(cells, func(cell string) bool { return r.meaning(cell).exact() && r.meaning(cell).index == 0 })
	}
	return func(row Row) bool {
		switch {
		case row.repeats(header):
			return true
		case isNumber(row.At(0)) && !isNumber(header.At(0)):
			return false
		case row.has(looksLikeScore):
			return chief >= 0 && row.At(chief) == header.At(chief)
		case chief >= 0 && sameHeading(row.At(chief), header.At(chief)):
			return true
		}
		return r.isGridCorner(row) || row.has(r.namesPlayers) && !row.alone() && r.isAllHeadings(row)
	}
}

// isAllHeadings allows one unknown cell in four, and needs a heading for scores.
func (r *reader) isAllHeadings(row Row) bool {
	cells := row.filled()
	unknown := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return r.meaning(cell).known() })
	return 4*len(unknown) <= len(cells) && row.has(func(cell string) bool { return r.meaning(cell).is(scoreTopic, totalTopic) })
}

func (r *reader) namesPlayers(cell string) bool { return r.meaning(cell).namesPlayers() }

// isGridCorner reports whether a row is nothing but rounds or dates, after an empty first cell.
func (r *reader) isGridCorner(row Row) bool {
	isRound := func(cell string) bool {
		return !isNumber(cell) && headingTitle(cell) != occasion{} || looksLikeDate(cell)
	}
	return row.At(0) == "" && row.has(isRound) && !row.has(func(cell string) bool {
		return !isRound(cell) && !r.meaning(cell).is(totalTopic, statisticTopic, rankTopic)
	})
}

// isBox reports whether a row is a box or a subtotal of a scoresheet that is typed as it is printed.
func (r *reader) isBox(row Row) bool {
	return r.meaning(row.At(0)).about(partTopic) && row.has(isNumber)
}

// onlyTotal reduces such a scoresheet to its last total.
func (r *reader) onlyTotal(b block) block {
	const fewestBoxes, mostRows = 3, 40
	boxes, total := 0, -1
	for i, row := range b.body[:min(len(b.body), mostRows)] {
		if r.isBox(row) {
			boxes++
		} else if r.meaning(row.At(0)).about(scoreTopic) && row.has(looksLikeScore) {
			total = i
		}
	}
	if boxes < fewestBoxes || total < 0 || len(b.body) > mostRows || b.header.has(r.namesPlayers) {
		return b
	}
	b.boxes, b.body = slices.Delete(slices.Clone(b.body), total, total+1), b.body[total:total+1]
	return b
}
