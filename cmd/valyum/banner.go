package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"

	"valyum/store/backup"
)

func (c *serveCommand) printBanner(n *network, dataLocation string, backups backup.Schedule) {
	var text strings.Builder
	line := func(label, value string) { fmt.Fprintf(&text, "  %-15s%s\n", label+":", value) }
	address := n.ownURLs[0]
	fmt.Fprintf(&text, "Valyum is serving on %s\n\n", address)
	if c.WebClient == "on" {
		line("Play", cmp.Or(n.publicURL, address))
	}
	line("Try the API", address+"/docs")
	if c.Registration == "open" {
		line("Get a token", "curl -X POST "+address+"/v1/guests")
	}
	if n.metrics != nil {
		line("Metrics", fmt.Sprintf("http://%s/metrics", n.metrics.Addr()))
	}
	line("Data is in", dataLocation)
	line("Backups", cmp.Or(backups.Folder, "none, until you give a --backup-dir"))
	if c.LAN {
		fmt.Fprintf(&text, "\nPlayers on the same network scan this, or type %s\n\n%s", n.publicURL, terminalQRCode(n.publicURL))
		if len(n.ownURLs) > 1 && c.PublicURL == "" {
			fmt.Fprintf(&text, "\nIf they cannot connect, start again with one of these as --public-url: %s\n", strings.Join(n.ownURLs[1:], " "))
		}
	}
	fmt.Printf("%s\nPress Ctrl-C to stop.\n", &text)
}

// terminalQRCode draws two rows of squares on each line. It sets its colours, since not every camera reads white on black.
func terminalQRCode(url string) string {
	const quietZone, blackOnWhite, reset = 4, "\x1b[30;107m", "\x1b[0m"
	code, err := qr.Encode(url, qr.M, qr.Auto)
	if err != nil { // too long for one
		return ""
	}
	dark := func(x, y int) int {
		if image.Pt(x, y).In(code.Bounds()) && color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
			return 1
		}
		return 0
	}
	var text strings.Builder
	area := code.Bounds().Inset(-quietZone)
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		text.WriteString("  " + blackOnWhite)
		for x := area.Min.X; x < area.Max.X; x++ {
			text.WriteString([2][2]string{{" ", "▄"}, {"▀", "█"}}[dark(x, y)][dark(x, y+1)])
		}
		text.WriteString(reset + "\n")
	}
	return text.String()
}
