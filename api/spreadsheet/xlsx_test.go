package spreadsheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"valyum/domain/leagueimport/layout"
)

// rawWorkbook packs the XML of one sheet, its shared strings and its styles.
func rawWorkbook(sheet, sharedStrings, styles string) string {
	relation := func(kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="%s" Type="http://x/%[1]s" Target="%s"/>`, kind, target)
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels":                relation("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": relation("worksheet", "/xl/s.xml") + relation("sharedStrings", "t.xml") + relation("styles", "u.xml"),
		"xl/workbook.xml":            `<sheet name="S" r:id="worksheet"/>`,
		"xl/s.xml":                   sheet,
		"xl/t.xml":                   sharedStrings,
		"xl/u.xml":                   styles,
	} {
		must(must(archive.Create(name)).Write([]byte("<part>" + content + "</part>")))
	}
	must(0, archive.Close())
	return file.String()
}

func text(cells ...string) string {
	return `<c t="inlineStr"><is><t>` + strings.Join(cells, `</t></is></c><c t="inlineStr"><is><t>`) + `</t></is></c>`
}

func TestTheCellsOfAWorkbook(t *testing.T) {
	book := must(Open(t.Context(), []byte(rawWorkbook(
		`<row r="3"><c r="B3" t="s"><v>0</v></c><c t="b"><v>1</v></c><c s="1"><v>46037.9</v></c><c s="2"><v>46037</v></c><c s="1"><v>212</v></c>`+
			`<c s="3"><v>46037</v></c><c t="e"><v>#N/A</v></c><c t="str"><f>""</f><v></v></c><c><f>A1+1</f><v></v></c><c r="Z3" s="1"/></row>`,
		`<si><r><t>Zo</t></r><r><t>é_x000D_</t></r><rPh><t>ゾエ</t></rPh></si>`,
		`<numFmt numFmtId="164" formatCode="d mmm"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>`+
			`<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>`)), ""))
	row := book.Sheets[0].Rows[0]
	if got, want := fmt.Sprint(row.Number, strings.Join(row.Cells(), "|")), "3|Zoé|true|2026-01-15|2026-01-15|212|46037|#N/A||=A1+1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFormulas(t *testing.T) {
	list := func(score string) string {
		return rawWorkbook("<row>"+text("round", "player", "score")+"</row><row>"+text("1", "Ann", "212")+"</row><row>"+text("1", "Ben")+score+"</row>", "", "")
	}
	grid := rawWorkbook("<row>"+text("name", "R1", "R2")+"</row><row>"+text("Ann", "212")+"<c><f>B2</f></c></row>", "", "")
	for file, want := range map[string]string{
		list("<c><f>90+97</f><v>187</v></c>"): "1 Ann 212, 1 Ben 187",
		list("<c><f>90+97</f></c>"):           "no stored value",
		grid:                                  "no stored value",
		list("<c><f>A9</f><v>0</v></c>"):      "a formula gives Ben 0",
	} {
		read := must(readResults(file, layout.Options{}))
		if got := outcome(file) + fmt.Sprint(read.Warnings.List()); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWhatIsHiddenIsReadWithAWarning(t *testing.T) {
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range [][]any{{"Name", "Week 1", "Week 2"}, {"Ann", 212, 141}, {"Ben", 187, 199}} {
		must(0, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	must(0, book.SetRowVisible("Sheet1", 3, false))
	must(0, book.SetColVisible("Sheet1", "C", false))
	must(book.NewSheet("Old"))
	must(0, book.SetSheetVisible("Old", false))
	read := must(readResults(must(book.WriteToBuffer()).String(), layout.Options{}))
	warnings := read.Warnings.List()
	if len(read.Lines) != 4 || len(read.Reading.Sheets) != 1 || len(warnings) != 2 ||
		!strings.Contains(warnings[0].Message.String(), `"Week 2" is hidden`) || warnings[1].Row != 3 ||
		!strings.Contains(warnings[1].Message.String(), "row is hidden") {
		t.Errorf("%d lines of %q, %v", len(read.Lines), read.Reading.Sheets, warnings)
	}
}
