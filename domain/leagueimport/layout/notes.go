package layout

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"valyum/domain/fault"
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

// Note says something about a row. Its message names no parameter, so that a screen can name its own control.
type Note struct {
	Place
	Message fault.Message
	Setting Setting // the one that settles the matter, if any does
}

var advice = map[Setting]fault.Message{
	AddMembersSetting: fault.Say("import with add_members=true to add them"),
	CharsetSetting:    fault.Say("if that is wrong, use charset= to name the encoding"),
	ColumnsSetting:    fault.Say("use columns= to give each column its role"),
	DateOrderSetting:  fault.Say("import with date_order=dmy or mdy"),
	HeaderRowSetting:  fault.Say("use header_row= to say where the header is"),
	OverwriteSetting:  fault.Say("import with overwrite=true to replace it"),
	RoundSetting:      fault.Say("use round= to give the round of a whole file"),
	SheetSetting:      fault.Say("use sheet= to choose a sheet"),
}

// Advice tells someone who calls the API how to use a setting.
func (s Setting) Advice() fault.Message { return advice[s] }

// Notes is a bounded list of notes: it keeps those that come first in the file, and counts the others.
type Notes struct {
	kept  []Note
	count int
}

// Add notes something about a row.
func (n *Notes) Add(at Place, format string, args ...any) { n.Suggest("", at, format, args...) }

// Suggest notes something that a setting can settle.
func (n *Notes) Suggest(setting Setting, at Place, format string, args ...any) {
	n.Put(setting, at, fault.Say(format, args...))
}

// Put is Suggest for a message that has been made already. The setting may be empty.
// The message's arguments must be numbers, strings, terms or messages, since they are formatted only when it is shown.
func (n *Notes) Put(setting Setting, at Place, message fault.Message) {
	n.count++
	if i, fits := n.position(at); fits {
		n.insert(i, Note{at, detached(message), setting})
	}
}

// detached copies a message's texts, since a cell shares its memory with its whole row.
// It copies the format too, or the compiler would put the arguments of every note on the heap, kept or not.
func detached(m fault.Message) (copied fault.Message) {
	copied.Format, copied.Args = strings.Clone(m.Format), make([]any, len(m.Args))
	for i, arg := range m.Args {
		switch arg := arg.(type) {
		case string:
			copied.Args[i] = strings.Clone(arg)
		case fault.Message:
			copied.Args[i] = detached(arg)
		default:
			copied.Args[i] = arg
		}
	}
	return copied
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

// MessageOf is what a refusal says, without the field that it blames.
func MessageOf(err error) fault.Message {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal.Message
	}
	return fault.Say("the cause is not known")
}

// quoted is a message because each language has its own quotation marks.
func quoted(text string) fault.Message { return fault.Say(`"%s"`, text) }

// quotedList takes at least one item.
func quotedList(items []string) fault.Message {
	const shown = 10
	if len(items) > shown {
		return fault.Say("%s, …", quotedList(items[:shown]))
	}
	all := quoted(items[0])
	for _, item := range items[1:] {
		all = fault.Say(`%s, "%s"`, all, item)
	}
	return all
}
