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
	Rules            rules.Rules
	Games            int // 3 in a series, else 1
	Title            string
	LastWinnerStarts bool     // a series' house rule
	Players          []Player // none for a blank sheet
	Finished         bool     // whether nothing more will be written, even in empty boxes
	ReportURL        string   // for a QR code, if the table reports its own totals
}

// Player is a name, with what has been written so far in each game.
type Player struct {
	Name  string
	Note  string // under the name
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

// padding is the space above and below wrapped text, together.
const padding = 2

// page is some of a sheet's players. Lengths are in millimetres.
type page struct {
	*document
	*Sheet
	players                       []Player
	language                      i18n.Language
	labelWidth, cellWidth, height float64
}

func (p *page) draw() {
	const headingHeight, spareRows, widestCell, tallestRow = 10, 5, 32, 13
	r, translate := p.Rules.Ruleset, p.language.Translate
	columns := len(p.players) * p.columnsPerPlayer()
	width, height := p.newPage(columns > maxPortraitColumns)
	p.cellWidth = min(widestCell, (width-62)/float64(columns))
	p.labelWidth = width - p.cellWidth*float64(columns)

	// The title and the names take the height that they need, and the other rows share the rest.
	textWidth, titleHeight := width, 8.0
	if p.ReportURL != "" {
		p.drawReportCode(margin+width-codeSide, margin)
		textWidth, titleHeight = width-codeSide-padding, codeSide+captionHeight+padding-headingHeight
	}
	title := []paragraph{p.wrap(p.Title, textWidth, 2, style{align: "L"}), p.houseRules()}
	titleHeight = max(titleHeight, heightOf(title)+padding)
	names, namesHeight := p.wrapNames()
	rest, rows := height-headingHeight-titleHeight, float64(len(r.Boxes)+spareRows)
	p.height = min(tallestRow, rest/(rows+1), (rest-namesHeight)/rows)

	heading := []string{translate(r.Name), translate(p.Rules.Variant.Name)}
	if p.Games > 1 {
		heading = append(heading, "La Gaspésienne")
	}
	p.cell(textWidth, headingHeight, strings.Join(heading, " · "), style{size: 20, bold: true, align: "L"})
	p.Ln(headingHeight)
	p.paragraphs(textWidth, titleHeight, style{}, title...)
	p.Ln(titleHeight)

	p.nameRow(names, max(p.height, namesHeight))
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
		p.row(translate(box.Label), translate(box.Description), false, func(player *Player, game, column int) (int, bool) {
			return player.Games[game].At(rules.Slot{Column: column, Box: i})
		})
	}
	p.sumRow(translate("Total"), "", func(s rules.Sums) int { return s.Total })
	if p.columnsPerPlayer() > 1 {
		p.grandTotalRow()
	}
}

// houseRules has a line for each one in force, since nothing else tells a table that plays on paper.
func (p *page) houseRules() paragraph {
	text := paragraph{style: style{size: 9, align: "L"}}
	if p.Rules.ZeroOnlyWhenForced {
		text.lines = append(text.lines, p.language.Translate("House rule: a zero only when no box would score."))
	}
	if p.LastWinnerStarts && p.Games > 1 {
		text.lines = append(text.lines, p.language.Translate("House rule: the winner of the last game starts."))
	}
	return text
}

func (p *page) playerWidth() float64 { return p.cellWidth * float64(p.columnsPerPlayer()) }

// wrapNames returns each player's name and note, and the height that the longest needs.
func (p *page) wrapNames() (names [][]paragraph, height float64) {
	for _, player := range p.players {
		texts := []paragraph{p.wrap(player.Name, p.playerWidth(), 4, style{bold: true})}
		if player.Note != "" {
			texts = append(texts, paragraph{style: style{size: 8}, lines: []string{player.Note}})
		}
		names, height = append(names, texts), max(height, heightOf(texts)+padding)
	}
	return names, height
}

func (p *page) nameRow(names [][]paragraph, height float64) {
	p.cell(p.labelWidth, height, "", style{boxed: true})
	for _, texts := range names {
		p.paragraphs(p.playerWidth(), height, style{boxed: true}, texts...)
	}
	p.Ln(height)
}

// isFinal reports whether a player's sums in a game can no longer change.
func (p *page) isFinal(player *Player, game int) bool {
	return p.Finished || game < len(player.Games)-1 || game < len(player.Games) && p.Rules.Complete(&player.Games[game])
}

func (p *page) grandTotal(player *Player) string {
	total := 0
	for i := range player.Games {
		total += p.Rules.Total(&player.Games[i])
	}
	if !p.isFinal(player, p.Games-1) {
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

func (p *page) grandTotalRow() {
	p.label(p.language.Translate("Grand total"), "", true)
	for i := range p.players {
		p.cell(p.playerWidth(), p.height, p.grandTotal(&p.players[i]), style{size: 11, bold: true, boxed: true, shaded: true})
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
	p.row(label, note, true, func(player *Player, game, column int) (int, bool) {
		return sum(p.Rules.Sums(&player.Games[game], column)), p.isFinal(player, game)
	})
}

// row has one cell for each column of each game.
func (p *page) row(label, note string, shaded bool, points func(player *Player, game, column int) (int, bool)) {
	p.label(label, note, shaded)
	for _, player := range p.players {
		x, y := p.GetXY()
		for i := range p.columnsPerPlayer() {
			text := ""
			if game := i / p.Rules.Variant.Columns; game < len(player.Games) {
				if n, written := points(&player, game, i%p.Rules.Variant.Columns); written {
					text = fmt.Sprint(n)
				}
			}
			p.cell(p.cellWidth, p.height, text, style{size: 12, bold: shaded, boxed: true, shaded: shaded})
		}
		p.drawDivider(x, y, p.height)
	}
	p.Ln(p.height)
}
