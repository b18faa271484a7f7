package spreadsheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"

	"valyum/domain/fault"
	"valyum/domain/leagueimport/layout"
)

func TestLimits(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	must(archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", Method: zip.Deflate, UncompressedSize64: maxUnpacked + 1}))
	must(0, archive.Close())
	long, shared := "<si><t>"+strings.Repeat("é", 32_000)+"</t></si>", `<c t="s"><v>0</v></c>`
	for file, limit := range map[string]string{
		plainFile + strings.Repeat("1,1,A,2\n", layout.MaxRows):          "200000 rows",
		"name,1,2\n" + strings.Repeat("A,200,200\n", layout.MaxRows/2+1): "or results",
		plainFile + strings.Repeat("x,", maxColumns+1):                   "1000 columns",
		plainFile + strings.Repeat(",", 2*maxPiece):                      "256 KiB",
		plainFile + strings.Repeat("x", maxCellChars+1):                  "32767 characters",
		bomb.String(): "128 MiB",
		rawWorkbook(`<row><c r="XFD1"><v>1</v></c></row>`, "", ""):                    "1000 columns",
		rawWorkbook("", "<si><t>"+strings.Repeat("\n", 2*maxPiece)+"</t></si>", ""):   "32767 characters",
		rawWorkbook("", "<si>"+strings.Repeat("<t>12345678</t>", 40_000)+"</si>", ""): "32767 characters",
		rawWorkbook(strings.Repeat("<row>"+shared+shared+"</row>", 50_000), long, ""): "32 MiB of text",
	} {
		if _, err := readResults(file, layout.Options{}); !errors.Is(err, fault.BodyTooLarge) || !strings.Contains(err.Error(), limit) {
			t.Errorf("%s: %v", limit, err)
		}
	}
}

func TestALongNoteDoesNoHarm(t *testing.T) {
	file := "round,player,score,notes\n1,Ann,212," + strings.Repeat("é", maxCellChars) + strings.Repeat("\r\n", 1<<20)
	if got := outcome(file); got != "1 Ann 212" {
		t.Error(got)
	}
}

// countdown is a request that ends after it has been asked so many times whether it has.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkStopsWithItsRequest(t *testing.T) {
	const rows, mostChecksAfterTheEnd = 20_000, 20
	csv := plainFile + strings.Repeat("3,1,Somebody with a long name,200\n", rows)
	for _, file := range []string{csv, rawWorkbook(strings.Repeat("<row>"+text("Ann")+"</row>", rows), "", "")} {
		ctx := &countdown{t.Context(), 100}
		if _, err := Open(ctx, []byte(file), ""); !errors.Is(err, context.Canceled) || ctx.left < -mostChecksAfterTheEnd {
			t.Errorf("opening: %v, with %d checks after the end", err, -ctx.left)
		}
	}
	read, err := layout.Results(&countdown{t.Context(), 100}, must(Open(t.Context(), []byte(csv), "")), layout.Options{})
	if !errors.Is(err, context.Canceled) || len(read.Lines) > 100 {
		t.Errorf("reading: %v, after %d lines", err, len(read.Lines))
	}
}

func TestARequestMayEndAtAnyPoint(t *testing.T) {
	for _, file := range append(samples(".xlsx"), samples(".csv")...) {
		book := must(Open(t.Context(), file, ""))
		for checks := 0; ; checks++ {
			ctx := &countdown{t.Context(), checks}
			if _, err := layout.Results(ctx, book, layout.Options{}); errors.Is(err, context.Canceled) != (ctx.left < 0) {
				t.Fatalf("after %d checks: %v", checks, err)
			} else if err == nil {
				break
			}
		}
	}
}

func TestOnlyAFileThatMayTakeLongIsLarge(t *testing.T) {
	for file, want := range map[string]bool{
		plainFile: false, rawWorkbook("", "", ""): false, "PK\x03\x04": true,
		strings.Repeat(plainFile, 2000): true, rawWorkbook(strings.Repeat("<row/>", 200_000), "", ""): true,
	} {
		if IsLarge([]byte(file)) != want {
			t.Errorf("%d bytes: want %v", len(file), want)
		}
	}
}
