package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// MaxNotes is how many problems, warnings or skipped rows are listed. The rest are counted.
const MaxNotes = 200

// Place is a row of a file.
type Place struct {
	Sheet int // an index into the book's sheets
	Row   int
}

// Setting is an option of an import, by the name of its parameter.
type Setting string

// The settings that a note can point to.
const (
	AddMembersSetting Setting = "add_members"
	CharsetSetting    Setting = "charset"
	ColumnsSetting    Setting = "columns"
	DateOrderSetting  Setting = "date_order"
	HeaderRowSetting  Setting = "header_row"
	OverwriteSetting  Setting = "overwrite"
	RoundSetting      Setting = "round"
	SheetSetting      Setting = "sheet"
)

// Note says something about a row. Its text names no parameter, so that a screen can name its own control.
type Note struct {
	Place
	Text    string
	Setting Setting // the one that settles the matter, if any does
}

var advice = map[Setting]string{
	AddMembersSetting: "import with add_members=true to add them",
	CharsetSetting:    "if that is wrong, name the encoding with charset=",
	ColumnsSetting:    "columns= gives each column its role",
	DateOrderSetting:  "import with date_order=dmy or mdy",
	HeaderRowSetting:  "header_row= says where it is",
	OverwriteSetting:  "import with overwrite=true to replace it",
	RoundSetting:      "round= gives the round of a whole file",
	SheetSetting:      "sheet= chooses one",
}

// Message is the text, with advice for someone who calls the API.
func (n Note) Message() string {
	if n.Setting == "" {
		return n.Text
	}
	return n.Text + "; " + advice[n.Setting]
}

// Notes is a bounded list of notes: it keeps those that come first in the file, and counts the others.
type Notes struct {
	kept  []Note
	count int
}

// Add notes something about a row.
func (n *Notes) Add(at Place, format string, args ...any) { n.Suggest("", at, format, args...) }

// Suggest notes something that a setting can settle.
func (n *Notes) Suggest(setting Setting, at Place, format string, args ...any) {
	n.count++
	if i, fits := n.position(at); fits {
		n.insert(i, Note{at, fmt.Sprintf(format, args...), setting})
	}
}

func (n *Notes) position(at Place) (i int, fits bool) {
	i, _ = slices.BinarySearchFunc(n.kept, at, func(note Note, at Place) int {
		return cmp.Or(note.Sheet-at.Sheet, note.Row-at.Row, -1) // after the notes of the same row
	})
	return i, i < MaxNotes
}

func (n *Notes) insert(i int, note Note) {
	n.kept = slices.Insert(n.kept[:min(len(n.kept), MaxNotes-1)], i, note)
}

func (n *Notes) merge(other Notes) {
	n.count += other.count
	for _, note := range other.kept {
		if i, fits := n.position(note.Place); fits {
			n.insert(i, note)
		}
	}
}

func (n *Notes) shorten() {
	const few = 10
	n.kept = slices.Clone(n.kept[:min(len(n.kept), few)])
}

// List returns the notes that were kept, in the file's order.
func (n *Notes) List() []Note { return n.kept }

// Count is the number of notes, kept or not.
func (n *Notes) Count() int { return n.count }

// Unlisted is the number of notes that were only counted.
func (n *Notes) Unlisted() int { return n.count - len(n.kept) }

func quotedList(items []string) string {
	const shown = 10
	if len(items) > shown {
		return quotedList(items[:shown]) + ", …"
	}
	return `"` + strings.Join(items, `", "`) + `"`
}
