package scoresheet

import (
	"cmp"
	"strings"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"
)

const (
	margin      = 12
	thinLine    = 0.2
	minFontSize = 5
)

// document is a PDF that is written cell by cell.
type document struct {
	*fpdf.Fpdf
	paper string
}

type style struct {
	size                float64
	align               string // centred unless "L"
	bold, boxed, shaded bool
}

func newDocument(paper string) *document {
	pdf := fpdf.New("P", "mm", paper, "")
	pdf.AddUTF8FontFromBytes("sans", "", dejavusans.TTF)
	pdf.AddUTF8FontFromBytes("sans", "B", dejavusansbold.TTF)
	pdf.SetMargins(margin, margin, margin)
	pdf.SetAutoPageBreak(false, margin)
	pdf.SetFillColor(238, 238, 238)
	pdf.SetLineWidth(thinLine)
	return &document{Fpdf: pdf, paper: paper}
}

// newPage returns the space within the margins.
func (p *document) newPage(landscape bool) (width, height float64) {
	orientation := "P"
	if landscape {
		orientation = "L"
	}
	p.AddPageFormat(orientation, p.GetPageSizeStr(p.paper))
	width, height = p.GetPageSize()
	return width - 2*margin, height - 2*margin
}

func (p *document) setFont(s style) {
	var weight string
	if s.bold {
		weight = "B"
	}
	p.SetFont("sans", weight, cmp.Or(s.size, minFontSize))
}

// cell shrinks text to fit its box, and cuts it short if that is not enough.
func (p *document) cell(width, height float64, text string, s style) {
	var border string
	if s.boxed {
		border = "1"
	}
	text, available := printable(text), width-2*p.GetCellMargin()
	p.setFont(s)
	if needed := p.GetStringWidth(text); needed > available {
		p.SetFontSize(max(minFontSize, 0.99*s.size*available/needed))
	}
	for letters := []rune(text); p.GetStringWidth(text) > available && len(letters) > 0; text = string(letters) + "…" {
		letters = letters[:len(letters)-1]
	}
	p.CellFormat(width, height, text, border, 0, cmp.Or(s.align, "C"), s.shaded, 0, "")
}

// drawDivider draws the heavier line between two players.
func (p *document) drawDivider(x, y, height float64) {
	p.SetLineWidth(3 * thinLine)
	p.Line(x, y, x, y+height)
	p.SetLineWidth(thinLine)
}

var font = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(dejavusansbold.TTF) })

// printable puts a question mark for what the font lacks, and for what lies beyond the 16 bits that the PDF library takes.
func printable(text string) string {
	f, fontErr := font()
	return strings.Map(func(r rune) rune {
		if fontErr != nil || r >= 0xffff {
			return '?'
		}
		if glyph, err := f.GlyphIndex(nil, r); err != nil || glyph == 0 {
			return '?'
		}
		return r
	}, text)
}
