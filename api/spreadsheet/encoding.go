package spreadsheet

import (
	"bytes"
	"io"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"valyum/domain/fault"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// marks are the byte-order marks, which the decoder obeys. They are listed only to report the encoding.
var marks = map[string]string{"\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"}

// misdecoded is what UTF-8's accented letters and its byte-order mark look like when read as Windows-1252.
var misdecoded = regexp.MustCompile(`Ã[\x{a0}-\x{bf}]|ï»¿`)

// decode turns a file into UTF-8, and notes its encoding in the book.
func decode(book *layout.Book, data []byte, charset string) ([]byte, error) {
	declared := charset != ""
	if !declared {
		charset = undeclared(data)
		book.EncodingAssumed = charset == "windows-1252"
	}
	from, err := htmlindex.Get(charset)
	if err != nil {
		return nil, fault.InvalidValue.At("charset", "%q is not an encoding's label, such as utf-8, windows-1252 or macintosh", charset)
	}
	book.Encoding, _ = htmlindex.Name(from) // it has just come from the index
	for mark, name := range marks {
		if bytes.HasPrefix(data, []byte(mark)) {
			book.Encoding, book.EncodingAssumed = name, false
		}
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(from.NewDecoder())), maxText+1))
	if len(text) > maxText {
		return nil, errTooMuchText
	}
	if text = bytes.TrimRight(text, "\x00"); err != nil || bytes.ContainsRune(text, 0) {
		if !declared {
			return nil, leagueimport.RefuseFile("this is not a spreadsheet, or it is damaged: save the sheet again as .xlsx or CSV")
		}
		return nil, leagueimport.RefuseFile("this is neither text in %s nor an .xlsx workbook", book.Encoding)
	}
	if !book.EncodingAssumed {
		return text, nil
	}
	if at := misdecoded.FindIndex(text); at != nil {
		row := 1 + bytes.Count(text[:at[0]], []byte("\n"))
		return nil, leagueimport.RefuseRow(row, "the file mixes UTF-8 with another encoding: save it again as CSV UTF-8")
	}
	return text, nil
}

// undeclared is the encoding of a file that declares none: UTF-16 by its zero bytes, UTF-8 if it is valid, and otherwise Windows-1252.
func undeclared(data []byte) string {
	start := data[:min(len(data), 400)]
	switch wide := bytes.Count(start, []byte{0}) > len(start)/4; {
	case wide && data[0] == 0:
		return "utf-16be"
	case wide:
		return "utf-16le"
	case utf8.Valid(data):
		return "utf-8"
	}
	return "windows-1252"
}
