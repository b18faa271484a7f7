package scoresheet

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"codeberg.org/go-pdf/fpdf"
	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

const (
	codeSide      = 24 // millimetres
	captionHeight = 6
	modulePixels  = 6 // so that a reader's smoothing does not blur the squares
)

// drawReportCode draws the sheet's QR code, with a caption under it. On a screen it is a link too.
func (p *page) drawReportCode(x, y float64) {
	picture, err := qrCode(p.ReportURL)
	if err != nil {
		p.SetError(err)
		return
	}
	options := fpdf.ImageOptions{ImageType: "png"}
	p.RegisterImageOptionsReader(p.ReportURL, options, picture)
	p.ImageOptions(p.ReportURL, x, y, codeSide, codeSide, false, options, 0, p.ReportURL)

	p.SetXY(x-padding, y+codeSide+padding)
	p.cell(codeSide+2*padding, captionHeight-padding, p.language.Translate("Report the totals"), style{size: 8})
	p.SetXY(margin, margin)
}

// qrCode returns a PNG with two colours, since the PDF library takes no 16-bit one.
func qrCode(text string) (*bytes.Buffer, error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := modulePixels * code.Bounds().Dx()
	if code, err = barcode.Scale(code, side, side); err != nil {
		return nil, err
	}
	picture := image.NewPaletted(code.Bounds(), color.Palette{color.White, color.Black})
	draw.Draw(picture, picture.Bounds(), code, image.Point{}, draw.Src)
	var encoded bytes.Buffer
	return &encoded, png.Encode(&encoded, picture)
}
