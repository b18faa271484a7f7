//go:build linux && stack

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

// scan reads the QR code in a terminal's text, as a camera would see it.
func scan(t *testing.T, text string) string {
	const scale = 4
	picture := image.NewGray(image.Rect(0, 0, 60*scale, 60*scale)) // the terminal is black
	for line, squares := range matches("\x1b\\[30;107m(.*)\x1b", text) {
		for x, square := range []rune(squares) {
			for half, dark := range []string{"▀█", "▄█"} {
				for i := 0; i < scale*scale && !strings.ContainsRune(dark, square); i++ {
					picture.Set(x*scale+i%scale, (2*line+half)*scale+i/scale, color.White)
				}
			}
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return shell(t, `zbarimg --quiet --raw --nodbus "$1"`, write(t, filepath.Join(t.TempDir(), "code.png"), file.Bytes()))
}

func TestOneFlagServesAHallWithNoInternet(t *testing.T) {
	t.Parallel()
	if !inOwnNamespaces(t) {
		return
	}
	url := storetest.URL(t)
	shell(t, `
		ip link add docker0 up type veth peer container; ip link set container up; ip address add 172.17.0.1/16 dev docker0
		ip link add eth0 up type veth peer unplugged; ip address add 10.0.0.5/24 dev eth0
		until ip link show docker0 | grep -q 'state UP'; do sleep 0.1; done`)
	fail(t, "on no network", "serve", "--lan", "--database-url", url)

	shell(t, `
		ip link add wlan0 up type veth peer router; ip link set router up; ip address add 192.168.1.23/24 dev wlan0
		until ip link show wlan0 | grep -q 'state UP'; do sleep 0.1; done`)
	const address = "http://192.168.1.23:8080"
	server := startServer(t, command(t, nil, "serve", "--lan", "--database-url", url))
	var banner string
	for !strings.Contains(banner, "Ctrl-C") {
		line, err := server.stdout.ReadString('\n')
		server.Check(err)
		banner += line
	}
	if server.URL != address || scan(t, banner) != address || !strings.Contains(banner, "--public-url: http://172.17.0.1:8080\n") {
		t.Errorf("it serves on %s, and says:\n%s", server.URL, banner)
	}
	server.Guest()
	if told := apitest.Read[oapi.ServerInfo](server.At("http://127.0.0.1:8080").Get("/v1/server")).PublicURL; *told != address {
		t.Errorf("on the host's own browser, links begin with %s", *told)
	}
}
