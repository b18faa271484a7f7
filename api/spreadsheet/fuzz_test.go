package spreadsheet

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// importAnything takes a file all the way into a season, and accepts any refusal.
func importAnything(t *testing.T, data []byte, options layout.Options) {
	check := func(err error) bool {
		if refusal, ok := errors.AsType[*fault.Error](err); err != nil && (!ok || refusal.Code.Kind == fault.Broken) {
			t.Errorf("the error %v is no refusal", err)
		}
		return err == nil
	}
	book, err := Open(t.Context(), data, "")
	if !check(err) {
		return
	}
	season := &competition.Season{
		Settings: competition.Settings{Ruleset: "valyum", Variant: "simple", Series: options.Series},
		Roster:   competition.NewRoster(nil),
	}
	if file, err := layout.Members(t.Context(), book, options); check(err) {
		_, _, err = leagueimport.Members(t.Context(), season.Roster, file)
		check(err)
	}
	if file, err := layout.Results(t.Context(), book, options); check(err) {
		_, _, err = leagueimport.Results(t.Context(), season, competition.Actor{}, file, leagueimport.Options{AddMembers: true})
		check(err)
	}
}

func samples(extension string) (files [][]byte) {
	for _, name := range must(filepath.Glob("../../cmd/internal/integration/testdata/imports/*" + extension)) {
		files = append(files, must(os.ReadFile(name)))
	}
	return files
}

// FuzzText has a byte for each column's role, and flags for the other choices.
func FuzzText(f *testing.F) {
	roles := append([]layout.Role{""}, layout.Roles...)
	for _, file := range samples(".csv") {
		f.Add(file, []byte{}, byte(0))
	}
	f.Add([]byte("\ufeffsep=;\nJoueur;Ronde 1;Ronde 2;Total\n\"Zoé\";200;abs;200\n"), []byte{5, 9, 9}, byte(1))
	f.Add([]byte("Week 1,,,Week 2\nName,Score,,Name,Score\nAnn,212,,Ben,x\nTable 2\nMax,212\n"), []byte{}, byte(2))
	f.Add([]byte("Board,White,Result,Black\n1,Ann,212-187,Ben\n"), []byte{3, 5, 9, 10}, byte(6))
	f.Add([]byte("\xff\xfen\x00a\x00m\x00e\x00\n\x00A\x00"), []byte{}, byte(0))
	f.Fuzz(func(t *testing.T, data, columns []byte, flags byte) {
		options := layout.Options{Series: flags&1 != 0, Round: int(flags >> 1 & 1)}
		if flags&4 != 0 {
			options.HeaderRow = new(int(flags >> 6))
		}
		for _, role := range columns {
			options.Columns = append(options.Columns, roles[int(role)%len(roles)])
		}
		importAnything(t, data, options)
	})
}

// FuzzArchive changes a workbook's bytes, which mostly tries the unpacking.
func FuzzArchive(f *testing.F) {
	for _, file := range samples(".xlsx") {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, data []byte) { importAnything(t, data, layout.Options{}) })
}

// FuzzWorksheet changes the XML inside a sound archive.
func FuzzWorksheet(f *testing.F) {
	f.Add(`<col min="2" max="2" hidden="1"/><row>`+text("Date", "Name", "Score")+`</row><row r="3" hidden="1"><c s="1"><v>46037</v></c>`+
		`<c r="B3" t="s"><v>0</v></c><c><f>1+1</f><v>212</v></c></row><row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c><f>A1</f></c></row>`,
		`<si><r><t>Zo_x00E9_</t></r><rPh><t>z</t></rPh></si>`,
		`<numFmt numFmtId="164" formatCode="d mmm"/><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`)
	f.Fuzz(func(t *testing.T, sheet, sharedStrings, styles string) {
		importAnything(t, []byte(rawWorkbook(sheet, sharedStrings, styles)), layout.Options{})
	})
}
