package spreadsheet

import (
	"context"
	"encoding/xml"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"valyum/domain/fault"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// workbook reads an .xlsx file as a stream. Excelize, which writes the exports, holds a whole file in memory,
// cannot be stopped, and does not tell a formula without a value from an empty cell.
type workbook struct {
	*archive
	book       *layout.Book
	strings    []string
	dateStyles []bool // by style
	used       budget
}

func readWorkbook(ctx context.Context, book *layout.Book, data []byte) error {
	parts, err := openArchive(data)
	switch {
	case err != nil:
	case parts.has("content.xml") && parts.has("META-INF/manifest.xml"):
		return leagueimport.RefuseFile("this is an OpenDocument file (.ods): save it as .xlsx or CSV")
	case parts.has("xl/workbook.bin"):
		return leagueimport.RefuseFile("this is a binary workbook (.xlsb): save it as .xlsx or CSV")
	case parts.has("Index/Document.iwa"):
		return leagueimport.RefuseFile("this is a Numbers file (.numbers): export it as .xlsx or CSV")
	default:
		err = (&workbook{archive: parts, book: book}).read(ctx)
	}
	if _, refused := errors.AsType[*fault.Error](err); err != nil && !refused {
		return leagueimport.RefuseFile("this is not an .xlsx workbook that can be read: save it again as .xlsx or CSV")
	}
	return err
}

func (w *workbook) read(ctx context.Context) error {
	root, err := w.relationsOf(ctx, "")
	if err != nil {
		return err
	}
	related, err := w.relationsOf(ctx, root.others["officeDocument"])
	if err != nil {
		return err
	}
	parts, err := w.listSheets(ctx, root.others["officeDocument"], related)
	if err != nil {
		return err
	}
	if part := related.others["sharedStrings"]; w.has(part) {
		if err := w.readStrings(ctx, part); err != nil {
			return err
		}
	}
	if part := related.others["styles"]; w.has(part) {
		if err := w.readStyles(ctx, part); err != nil {
			return err
		}
	}
	for i, part := range parts {
		if err := w.scan(ctx, part, (&worksheet{workbook: w, sheet: &w.book.Sheets[i]}).visit); err != nil {
			return err
		}
	}
	return nil
}

// listSheets adds the visible worksheets to the book, and returns their parts.
func (w *workbook) listSheets(ctx context.Context, part string, related relations) (parts []string, err error) {
	err = w.scanElements(ctx, part, func(element xml.StartElement) error {
		switch state, part := attribute(element, "state"), related.worksheets[attribute(element, "id")]; {
		case element.Name.Local == "workbookPr" && isSet(element, "date1904"):
			w.book.DatesFrom1904 = true
		case element.Name.Local != "sheet" || part == "" || state != "" && state != "visible":
		case len(parts) == maxSheets:
			return errTooManySheets
		default:
			name := []rune(attribute(element, "name"))
			w.book.Sheets, parts = append(w.book.Sheets, layout.Sheet{Name: string(name[:min(len(name), keptChars)])}), append(parts, part)
		}
		return nil
	})
	if err == nil && len(parts) == 0 {
		return nil, errors.New("no sheets")
	}
	return parts, err
}

func (w *workbook) readStrings(ctx context.Context, part string) error {
	const overhead = 16 // of each string in memory
	var item richText
	size := 0
	return w.scan(ctx, part, func(token xml.Token) error {
		if end, ok := token.(xml.EndElement); !ok || end.Name.Local != "si" {
			return item.visit(token)
		}
		text, err := item.take()
		w.strings = append(w.strings, strings.Clone(text))
		size += overhead + len(text)
		if size > maxText {
			return errTooMuchText
		}
		return err
	})
}

var (
	// notFormatCodes is the text, colours and escapes in a number format.
	notFormatCodes = regexp.MustCompile(`"[^"]*"|\[[^]]*]|\\.`)
	// escapedCharacter is how a workbook writes a character that XML cannot hold.
	escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)
)

// readStyles finds the styles that show a number as a date.
func (w *workbook) readStyles(ctx context.Context, part string) error {
	const maxFormats = 1 << 16
	isDate, inCellStyles := make([]bool, maxFormats), false
	for _, builtIn := range []int{14, 15, 16, 17, 22} {
		isDate[builtIn] = true
	}
	return w.scanElements(ctx, part, func(element xml.StartElement) error {
		format, _ := strconv.ParseUint(attribute(element, "numFmtId"), 10, 16) // a missing one is the general format
		switch name := element.Name.Local; {
		case name == "numFmt":
			isDate[format] = strings.ContainsAny(notFormatCodes.ReplaceAllString(attribute(element, "formatCode"), ""), "dDyY")
		case name == "cellXfs" || name == "cellStyleXfs":
			inCellStyles = name == "cellXfs"
		case name == "xf" && inCellStyles && len(w.dateStyles) < maxFormats:
			w.dateStyles = append(w.dateStyles, isDate[format])
		}
		return nil
	})
}

// richText gathers the runs of a string, without the phonetic guides that Japanese text may have.
type richText struct {
	text            []byte
	inText, inGuide bool
}

func (r *richText) visit(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		r.inText, r.inGuide = token.Name.Local == "t", r.inGuide || token.Name.Local == "rPh"
	case xml.EndElement:
		r.inText, r.inGuide = false, r.inGuide && token.Name.Local != "rPh"
	case xml.CharData:
		if r.inText && !r.inGuide {
			return gather(&r.text, token)
		}
	}
	return nil
}

func gather(text *[]byte, more []byte) error {
	if len(*text)+len(more) > maxPiece {
		return errCellTooLong
	}
	*text = append(*text, more...)
	return nil
}

// take returns the text so far, and begins another.
func (r *richText) take() (string, error) {
	text := string(r.text)
	r.text = r.text[:0]
	if strings.Contains(text, "_x") {
		text = escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern has checked it
			return string(rune(code))
		})
	}
	return tidy(text)
}
