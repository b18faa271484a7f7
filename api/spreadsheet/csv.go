package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	delimiters = ",;\t|"
	// sniffBytes is how much of a file is tried with each delimiter.
	sniffBytes = 64 << 10
)

var (
	lineEnds = regexp.MustCompile(`\r+\n|\r`)
	// padding is spaces between a quote and the delimiter or line end beside it.
	paddingAfter = regexp.MustCompile(`" +([,;\t|\n])`)
	excelSepLine = regexp.MustCompile(`(?i)^"?sep=.?"?\n`)
)

func readDelimited(data []byte) (*sheet, error) {
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	if strings.Contains(text, "\r") {
		text = lineEnds.ReplaceAllString(text, "\n")
	}
	text = excelSepLine.ReplaceAllString(text, "")
	best, bestConfidence := ',', -1
	for _, delimiter := range delimiters {
		if sample, _ := split(text[:min(len(text), sniffBytes)], delimiter, true); findHeader(sample).confidence > bestConfidence {
			best, bestConfidence = delimiter, findHeader(sample).confidence
		}
	}
	s, err := split(text, best, false)
	if _, misquoted := errors.AsType[*csv.ParseError](err); misquoted {
		return split(paddingAfter.ReplaceAllString(text, `"$1`), best, true)
	}
	return s, err
}

// decodeText reads UTF-16 by its mark or its zero bytes, then UTF-8 if it is valid, and otherwise Windows-1252.
func decodeText(data []byte) (string, error) {
	from := unicode.UTF8BOM
	start := data[:min(len(data), 400)]
	switch zeros := bytes.Count(start, []byte{0}); {
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || zeros > len(start)/4 && data[0] == 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || zeros > len(start)/4:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		from = charmap.Windows1252
	}
	text, err := from.NewDecoder().Bytes(data)
	text = bytes.TrimRight(text, "\x00")
	if err != nil || bytes.ContainsRune(text, 0) {
		return "", refuseFile("this is neither text nor an .xlsx workbook")
	}
	if from == charmap.Windows1252 {
		if at := misdecoded.FindIndex(text); at != nil {
			return "", refuseRow(1+bytes.Count(text[:at[0]], []byte("\n")),
				"the file mixes UTF-8 with another encoding: save it again as CSV UTF-8")
		}
	}
	return string(text), nil
}

// misdecoded is what UTF-8's accented letters and its byte-order mark look like when read as Windows-1252.
var misdecoded = regexp.MustCompile(`Ã[\x{a0}-\x{bf}]|ï»¿`)

// split parses CSV. With lazyQuotes it accepts stray quotes, unless one would swallow the rows after it.
func split(text string, delimiter rune, lazyQuotes bool) (*sheet, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, -1, lazyQuotes, delimiter != '\t'
	s := &sheet{commaSplit: delimiter == ','}
	for breaksInCells := 0; ; {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return s, nil
		} else if err != nil {
			return s, err
		}
		line, _ := reader.FieldPos(0)
		number := line - breaksInCells
		for i, cell := range cells {
			breaks := strings.Count(cell, "\n")
			breaksInCells += breaks
			if lazyQuotes && breaks > 0 {
				return s, refuseRow(number, "a quotation mark here is not closed")
			}
			cells[i] = unescapeFormulas(cell)
		}
		if err := s.add(number, cells); err != nil {
			return s, err
		}
	}
}
