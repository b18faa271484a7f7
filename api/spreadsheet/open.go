// Package spreadsheet reads the cells of CSV files and workbooks as people really save them, and writes ones that open cleanly.
// What the cells mean is for package layout to say.
package spreadsheet

import (
	"bytes"
	"context"
	"net/http"
	"regexp"
	"strings"

	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// Open reads a file's cells, within the limits and for as long as the context lasts. The charset is a WHATWG label, or empty.
// With an error, the book has only what is known of the encoding.
func Open(ctx context.Context, data []byte, charset string) (*layout.Book, error) {
	book := &layout.Book{}
	err := read(ctx, book, data, charset)
	if err != nil {
		book.Sheets = nil
	}
	if ctx.Err() != nil {
		return book, ctx.Err()
	}
	return book, err
}

var markup = regexp.MustCompile(`(?i)^\x{feff}?\s*<(?:\?xml|!doctype|html|table)`)

// isPicture also asks for a zero byte, since a name such as "BMW" begins as a bitmap does.
func isPicture(data []byte) bool {
	return strings.HasPrefix(http.DetectContentType(data), "image/") && bytes.IndexByte(data, 0) >= 0
}

// read tells the format from the content, since a raw body has no file name.
func read(ctx context.Context, book *layout.Book, data []byte, charset string) error {
	switch start := data[:min(len(data), 300)]; {
	case isZip(data):
		return readWorkbook(ctx, book, data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return leagueimport.RefuseFile("this is an old .xls or a password-protected workbook: save it as .xlsx or CSV, without a password")
	case bytes.HasPrefix(data, []byte("%PDF-")):
		return leagueimport.RefuseFile("this is a PDF: send the spreadsheet itself, as .xlsx or CSV")
	case isPicture(data):
		return leagueimport.RefuseFile("this is a picture: send the spreadsheet itself, as .xlsx or CSV")
	case markup.Match(start):
		return leagueimport.RefuseFile("this is a web page or XML, as some .xls and .fods files are: open it, and save it as .xlsx or CSV")
	case bytes.HasPrefix(data, []byte("--")) && bytes.Contains(start, []byte("Content-Disposition")):
		return leagueimport.RefuseFile("this is a form upload: send the file itself as the body, as with curl --data-binary @file")
	}
	text, err := decode(book, data, charset)
	if err != nil {
		return err
	}
	return readDelimited(ctx, book, text)
}
