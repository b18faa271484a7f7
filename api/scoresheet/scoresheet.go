// Package scoresheet prints scoresheets as PDF.
package scoresheet

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"valyum/api/i18n"
	"valyum/domain/rules"
)

// With more columns a page turns to landscape. With more still, the remaining players go on another page.
const (
	maxPortraitColumns  = 8
	maxLandscapeColumns = 18
	blankColumns        = 6
)

// Sheet is one table's scoresheet.
type Sheet struct {
	Rules   rules.Rules
	Games   int // 3 in a series, else 1
	Title   string
	Players []Player // none for a blank sheet
}

// Player is a name, with what has been written so far in each game.
type Player struct {
	Name  string
	Games []rules.Sheet
}

func (s *Sheet) columnsPerPlayer() int { return s.Games * s.Rules.Variant.Columns }

// Print lays out the sheets on paper of a size, "a4" or "letter".
func Print(sheets []Sheet, paper string, l i18n.Language) ([]byte, error) {
	document := newDocument(paper)
	for _, s := range sheets {
		if len(s.Players) == 0 {
			s.Players = make([]Player, max(2, blankColumns/s.columnsPerPlayer()))
		}
		for players := range slices.Chunk(s.Players, maxLandscapeColumns/s.columnsPerPlayer()) {
			(&page{document: document, Sheet: &s, players: players, language: l}).draw()
		}
	}
	var out bytes.Buffer
	err := document.Output(&out)
	return out.Bytes(), err
}

// page is some of a sheet's players. Lengths are in millimetres.
type page struct {
	*document
	*Sheet
	players                       []Player
	language                      i18n.Language
	labelWidth, cellWidth, height float64
}

func (p *page) draw() {
	const titleHeight, spareRows, widestCell, tallestRow = 18, 6, 32, 13
	r, translate := p.Rules.Ruleset, p.language.Translate
	columns := len(p.players) * p.columnsPerPlayer()
	width, height := p.newPage(columns > maxPortraitColumns)
	p.cellWidth = min(widestCell, (width-62)/float64(columns))
	p.labelWidth, p.height = width-p.cellWidth*float64(columns), min(tallestRow, (height-titleHeight)/float64(len(r.Boxes)+spareRows))

	heading := []string{translate(r.Name), translate(p.Rules.Variant.Name)}
	if p.Games > 1 {
		heading = append(heading, "La Gaspésienne")
	}
	p.cell(width, 10, strings.Join(heading, " · "), style{size: 20, bold: true, align: "L"})
	p.Ln(10)
	p.cell(width, titleHeight-10, p.Title, style{size: 11, align: "L"})
	p.Ln(titleHeight - 10)

	p.playerRow("", func(player *Player) string { return player.Name })
	if p.Games > 1 {
		p.gameRow()
	}
	for i, box := range r.Boxes {
		if i > 0 && box.Section != r.Boxes[i-1].Section && r.Bonus.Points > 0 {
			p.sumRow(translate("Upper section"), "", func(s rules.Sums) int { return s.Upper })
			p.sumRow(translate("Bonus"), fmt.Sprintf(translate("%d points from %d"),
				r.Bonus.Points, r.Bonus.Threshold), func(s rules.Sums) int {
				return s.Bonus
			})
		}
		p.row(translate(box.Label), translate(box.Description), false, func(sheet *rules.Sheet, column int) (int, bool) {
			return sheet.At(rules.Slot{Column: column, Box: i})
		})
	}
	p.sumRow(translate("Total"), "", func(s rules.Sums) int { return s.Total })
	if p.columnsPerPlayer() > 1 {
		p.playerRow(translate("Grand total"), p.grandTotal)
	}
}

func (p *page) grandTotal(player *Player) string {
	total := 0
	for i := range player.Games {
		total += p.Rules.Total(&player.Games[i])
	}
	if len(player.Games) < p.Games || !p.Rules.Complete(&player.Games[p.Games-1]) {
		return ""
	}
	return fmt.Sprint(total)
}

func (p *page) label(label, note string, shaded bool) {
	x, y := p.GetXY()
	p.cell(p.labelWidth, p.height, "", style{boxed: true, shaded: shaded})
	p.SetXY(x, y)
	if note == "" {
		p.cell(p.labelWidth, p.height, label, style{size: 11, bold: true, align: "L"})
		return
	}
	p.cell(p.labelWidth, p.height*0.66, label, style{size: 11, bold: shaded, align: "L"})
	p.SetXY(x, y+p.height*0.54)
	p.cell(p.labelWidth, p.height*0.4, note, style{size: 7, align: "L"})
	p.SetXY(x+p.labelWidth, y)
}

// playerRow has one cell for each player.
func (p *page) playerRow(label string, text func(*Player) string) {
	p.label(label, "", label != "")
	for i := range p.players {
		p.cell(p.cellWidth*float64(p.columnsPerPlayer()), p.height, text(&p.players[i]), style{
			size:   11,
			bold:   true,
			boxed:  true,
			shaded: label != "",
		})
	}
	p.Ln(p.height)
}

func (p *page) gameRow() {
	p.cell(p.labelWidth, p.height/2, "", style{boxed: true})
	for i := range len(p.players) * p.Games {
		p.cell(p.cellWidth*float64(p.Rules.Variant.Columns), p.height/2,
			fmt.Sprintf(p.language.Translate("Game %d"), i%p.Games+1), style{size: 7, boxed: true})
	}
	p.Ln(p.height / 2)
}

// sumRow leaves an unfinished game's sums blank, to be filled in by hand.
func (p *page) sumRow(label, note string, sum func(rules.Sums) int) {
	p.row(label, note, true, func(sheet *rules.Sheet, column int) (int, bool) {
		return sum(p.Rules.Sums(sheet, column)), p.Rules.Complete(sheet)
	})
}

// row has one cell for each column of each game.
func (p *page) row(label, note string, shaded bool, points func(sheet *rules.Sheet, column int) (int, bool)) {
	p.label(label, note, shaded)
	for _, player := range p.players {
		x, y := p.GetXY()
		for i := range p.columnsPerPlayer() {
			text := ""
			if game := i / p.Rules.Variant.Columns; game < len(player.Games) {
				if n, written := points(&player.Games[game], i%p.Rules.Variant.Columns); written {
					text = fmt.Sprint(n)
				}
			}
			p.cell(p.cellWidth, p.height, text, style{size: 12, bold: shaded, boxed: true, shaded: shaded})
		}
		p.drawDivider(x, y, p.height)
	}
	p.Ln(p.height)
}
