package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Export is a header and rows of strings, whole numbers, decimals and nil.
type Export struct {
	Name   string
	Header []any
	Rows   [][]any
}

// CSV writes UTF-8 with the byte-order mark that Excel needs. A semicolon goes with decimal commas, as Excel in French expects.
func (e Export) CSV(delimiter rune) ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = delimiter, true
	records := make([][]string, 0, 1+len(e.Rows))
	for _, row := range append([][]any{e.Header}, e.Rows...) {
		record := make([]string, len(row))
		for i, cell := range row {
			switch cell := cell.(type) {
			case nil:
			case string:
				record[i] = escapeFormulas(cell)
			case float64:
				record[i] = strconv.FormatFloat(cell, 'f', -1, 64)
				if delimiter == ';' {
					record[i] = strings.Replace(record[i], ".", ",", 1)
				}
			default:
				record[i] = fmt.Sprint(cell)
			}
		}
		records = append(records, record)
	}
	err := writer.WriteAll(records)
	return out.Bytes(), err
}

// XLSX writes a workbook. Strings are stored as text, so none is run as a formula.
func (e Export) XLSX() ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), e.Name); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(e.Name)
	if err != nil {
		return nil, err
	}
	if err := stream.SetColWidth(1, len(e.Header), 16); err != nil {
		return nil, err
	}
	for i, row := range append([][]any{e.Header}, e.Rows...) {
		if err := stream.SetRow(fmt.Sprint("A", i+1), row); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
