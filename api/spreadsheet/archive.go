package spreadsheet

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"golang.org/x/net/html/charset"
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// archive is the parts of a workbook. Each can be read once, so that the work is bounded by the unpacked size.
type archive struct {
	parts    map[string]*zip.File
	unpacked uint64
}

// openArchive may trust the sizes that the archive declares: reading past one is an error.
func openArchive(data []byte) (*archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to disk
		return nil, err
	}
	a := &archive{parts: map[string]*zip.File{}}
	for _, file := range reader.File {
		if file.UncompressedSize64 > maxUnpacked-a.unpacked {
			return nil, errUnpacked
		}
		a.unpacked += file.UncompressedSize64
		a.parts[partKey(file.Name)] = file
	}
	return a, nil
}

func partKey(name string) string {
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

func (a *archive) has(name string) bool { return a.parts[partKey(name)] != nil }

// scan passes each XML token of a part to a function, in constant memory.
func (a *archive) scan(ctx context.Context, name string, visit func(xml.Token) error) error {
	file := a.parts[partKey(name)]
	if file == nil {
		return errors.New("no part " + name)
	}
	delete(a.parts, partKey(name))
	content, err := file.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	source := &guard{ctx: ctx, source: content}
	decoder := xml.NewDecoder(source)
	decoder.CharsetReader = charset.NewReaderLabel
	for depth := 0; ; source.reset() {
		token, err := decoder.RawToken() // Token would keep a stack as deep as the nesting
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
		switch {
		case errors.Is(err, io.EOF) && depth == 0:
			return nil
		case err != nil:
			return err
		}
		if err := visit(token); err != nil {
			return err
		}
	}
}

// scanElements is scan for a part whose facts are all in attributes.
func (a *archive) scanElements(ctx context.Context, name string, visit func(xml.StartElement) error) error {
	return a.scan(ctx, name, func(token xml.Token) error {
		if element, ok := token.(xml.StartElement); ok {
			return visit(element)
		}
		return nil
	})
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func isSet(element xml.StartElement, name string) bool {
	value := attribute(element, name)
	return value == "1" || value == "true"
}

// relations is the parts that one part refers to.
type relations struct {
	worksheets map[string]string // by id
	others     map[string]string // by the last word of their type
}

func (a *archive) relationsOf(ctx context.Context, part string) (relations, error) {
	found := relations{map[string]string{}, map[string]string{}}
	folder, name := path.Split(part)
	return found, a.scanElements(ctx, folder+"_rels/"+name+".rels", func(element xml.StartElement) error {
		const longestName = 1000
		id, target := attribute(element, "Id"), attribute(element, "Target")
		if !strings.HasPrefix(target, "/") {
			target = folder + target
		}
		switch kind := path.Base(attribute(element, "Type")); {
		case len(id)+len(target) > longestName:
		case kind == "worksheet" && len(found.worksheets) == maxSheets:
			return errTooManySheets
		case kind == "worksheet":
			found.worksheets[id] = target
		case kind == "officeDocument" || kind == "sharedStrings" || kind == "styles":
			found.others[kind] = target
		}
		return nil
	})
}
