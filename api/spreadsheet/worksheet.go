package spreadsheet

import (
	"encoding/xml"
	"errors"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"valyum/domain/leagueimport/layout"
)

// worksheet turns the XML of one sheet into rows.
type worksheet struct {
	*workbook
	sheet *layout.Sheet

	number int // of the row that is being read
	hidden bool
	cells  []string
	kinds  []layout.Kind

	column         int // of the cell that is being read, from 1
	valueType      string
	style          string
	value, formula []byte
	inline         richText
	hasValue       bool
	hasFormula     bool
	gathering      *[]byte
}

func (w *worksheet) visit(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		if err := w.start(token); err != nil {
			return err
		}
	case xml.CharData:
		if w.gathering != nil {
			return gather(w.gathering, token)
		}
	case xml.EndElement:
		w.gathering = nil
		switch token.Name.Local {
		case "c":
			return w.endCell()
		case "row":
			err := w.used.add(w.sheet, w.number, w.cells, w.kinds, w.hidden)
			w.cells, w.kinds = w.cells[:0], w.kinds[:0]
			return err
		}
	}
	return w.inline.visit(token)
}

// start handles an opening tag. A row or a cell that does not give its place follows the last.
func (w *worksheet) start(element xml.StartElement) (err error) {
	switch element.Name.Local {
	case "col":
		w.hideColumns(element)
	case "row":
		w.number, w.column, w.hidden = w.number+1, 0, isSet(element, "hidden")
		if number, err := strconv.ParseInt(attribute(element, "r"), 10, 32); err == nil && int(number) > w.number {
			w.number = int(number)
		}
	case "c":
		w.column, w.valueType, w.style = w.column+1, attribute(element, "t"), attribute(element, "s")
		w.value, w.formula, w.hasValue, w.hasFormula = w.value[:0], w.formula[:0], false, false
		if name := attribute(element, "r"); name != "" {
			w.column, _, err = excelize.CellNameToCoordinates(name)
		}
	case "v":
		w.gathering, w.hasValue = &w.value, true
	case "f":
		w.gathering, w.hasFormula = &w.formula, true
	}
	return err
}

func (w *worksheet) hideColumns(element xml.StartElement) {
	if !isSet(element, "hidden") {
		return
	}
	first, _ := strconv.Atoi(attribute(element, "min"))
	last, _ := strconv.Atoi(attribute(element, "max"))
	for column := len(w.sheet.HiddenColumns) + 1; column <= min(last, maxColumns); column++ { // they come in order
		w.sheet.HiddenColumns = append(w.sheet.HiddenColumns, column >= first)
	}
}

func (w *worksheet) endCell() error {
	text, err := w.cellText()
	kind := layout.Typed
	switch {
	case err != nil:
		return err
	case w.hasFormula && (text != "" || w.hasValue && w.valueType != "" && w.valueType != "n"): // a formula may give ""
		kind = layout.Computed
	case w.hasFormula:
		kind = layout.Uncomputed
		text, err = tidy("=" + string(w.formula))
	}
	switch {
	case text == "" || w.column < 1:
		return err
	case w.column > maxColumns:
		return tooManyColumns(w.number)
	}
	for len(w.cells) < w.column {
		w.cells, w.kinds = append(w.cells, ""), append(w.kinds, layout.Typed)
	}
	w.cells[w.column-1], w.kinds[w.column-1] = text, kind
	return nil
}

func (w *worksheet) cellText() (string, error) {
	inline, err := w.inline.take()
	switch value := string(w.value); {
	case value == "":
		return inline, err
	case w.valueType == "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(w.strings) {
			return "", errors.New("no such shared string")
		}
		return w.strings[i], nil
	case w.valueType == "b":
		return strconv.FormatBool(value == "1"), nil
	default:
		return tidy(w.dateOrNumber(value))
	}
}

// dateOrNumber writes a date as such. A small number is left alone: it is a score in a cell that has the wrong format.
func (w *worksheet) dateOrNumber(value string) string {
	const earliest, latest = 10_000, 100_000
	if style, err := strconv.Atoi(w.style); err != nil || style < 0 || style >= len(w.dateStyles) || !w.dateStyles[style] {
		return value
	}
	days, err := strconv.ParseFloat(value, 64)
	if err != nil || days < earliest || days > latest {
		return value
	}
	date, err := excelize.ExcelDateToTime(days, w.book.DatesFrom1904)
	if err != nil {
		return value
	}
	return date.Format(time.DateOnly)
}
