package spreadsheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"valyum/api/optional"
	"valyum/domain/fault"
)

func readWorkbook(data []byte) (sheets []*sheet, err error) {
	defer func() {
		if panicked := recover(); panicked != nil { // the library can panic on a damaged file
			err = fmt.Errorf("%v", panicked)
		}
		if _, refused := errors.AsType[*fault.Error](err); err != nil && !refused {
			err = refuseFile("this is not an .xlsx workbook that can be read: save it again as .xlsx or CSV")
		}
	}()
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue:      true,
		UnzipSizeLimit:    maxUnpacked,
		UnzipXMLSizeLimit: maxUnpacked,
	})
	if err != nil {
		return nil, err
	}
	defer book.Close()
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	cells := 0
	for _, name := range book.GetSheetList() {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		s := &sheet{name: name, cells: cells, datesFrom1904: optional.Value(properties.Date1904)}
		if err := readWorksheet(book, s); err != nil {
			return nil, err
		}
		sheets, cells = append(sheets, s), s.cells
	}
	if len(sheets) == 0 {
		return nil, errors.New("no sheets")
	}
	return sheets, nil
}

// checkUnpackedSize may trust the sizes that the archive declares: reading past one is an error.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	left := uint64(maxUnpacked)
	for _, file := range archive.File {
		if file.UncompressedSize64 > left {
			return fault.BodyTooLarge.At("body", "a workbook may unpack to at most %d MiB", maxUnpacked>>20)
		}
		left -= file.UncompressedSize64
	}
	return nil
}

func readWorksheet(book *excelize.File, s *sheet) error {
	rows, err := book.Rows(s.name)
	if _, isChart := errors.AsType[excelize.ErrSheetNotExist](err); isChart {
		return nil
	} else if err != nil {
		return err
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err == nil {
			err = s.add(number, cells)
		}
		if err != nil {
			return err
		}
	}
	return rows.Error()
}
