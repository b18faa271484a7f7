package scoresheet

import (
	"regexp"
	"slices"
	"strings"
)

// In points. Text that must be read whole takes more lines rather than a smaller size.
const (
	usualFontSize   = 11
	legibleFontSize = 7
)

// paragraph is text that has been broken into lines.
type paragraph struct {
	style
	lines []string
}

func (t paragraph) lineHeight() float64 { return t.size * 0.42 }

func (t paragraph) height() float64 { return float64(len(t.lines)) * t.lineHeight() }

// word ends where a line may: after a space, a hyphen or an underscore.
var word = regexp.MustCompile(`[^ _-]*[ _-]*`)

// wrap takes the largest size at which text fits in a number of lines with its words whole.
// At the smallest size it breaks words, and takes as many lines as it needs.
func (p *document) wrap(text string, width float64, lines int, s style) paragraph {
	words := word.FindAllString(printable(text), -1)
	tooWide := func(line string) bool { return p.GetStringWidth(strings.TrimSpace(line)) > width-2*p.GetCellMargin() }
	for s.size = usualFontSize; ; s.size-- {
		p.setFont(s)
		wrapped := breakLines(words, tooWide)
		if s.size == legibleFontSize || len(wrapped) <= lines && !slices.ContainsFunc(words, tooWide) {
			return paragraph{style: s, lines: wrapped}
		}
	}
}

func breakLines(words []string, tooWide func(string) bool) (lines []string) {
	for _, word := range words {
		pieces := []string{word}
		if tooWide(word) {
			// It begins a line, and is broken wherever it must be.
			pieces, lines = strings.Split(word, ""), append(lines, "")
		}
		for _, piece := range pieces {
			if last := len(lines) - 1; last >= 0 && !tooWide(lines[last]+piece) {
				lines[last] += piece
			} else {
				lines = append(lines, piece)
			}
		}
	}
	return lines
}

// paragraphs fills a cell with text, centred from top to bottom.
func (p *document) paragraphs(width, height float64, s style, texts ...paragraph) {
	x, top := p.GetXY()
	p.cell(width, height, "", s)
	y := top + (height-heightOf(texts))/2
	for _, text := range texts {
		for _, line := range text.lines {
			p.SetXY(x, y)
			p.cell(width, text.lineHeight(), strings.TrimSpace(line), text.style)
			y += text.lineHeight()
		}
	}
	p.SetXY(x+width, top)
}

func heightOf(texts []paragraph) (height float64) {
	for _, text := range texts {
		height += text.height()
	}
	return height
}
