package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// benchImports sends large files, and small ones that could cost much, each to a server that has just started.
func benchImports(ctx context.Context, b *bench) error {
	const rounds = 200
	members := 4 * b.Results / rounds
	// The header counts towards the limit on rows.
	largest := func() string {
		file := resultsFile(members, 1, rounds)
		return file[:strings.LastIndex(strings.TrimSpace(file), "\n")]
	}
	long := strings.Repeat("x", 32_000)
	repeated, err := sharedStringWorkbook(long, 2*b.Results)
	if err != nil {
		return err
	}
	header := "name"
	for round := range 999 {
		header += fmt.Sprint(",", round+1)
	}
	for _, upload := range []struct {
		name    string
		files   []string
		refused bool
	}{
		{fmt.Sprint(4*b.Results, " results"), []string{largest()}, false},
		{"those, and then as many that replace them", []string{largest(), largest()}, false},
		{fmt.Sprint(2*b.Results, " cells of one long text"), []string{repeated}, true},
		{"a 16 MB row of commas", []string{strings.Repeat(",", 16_000_000)}, true},
		{"a grid of unreadable scores", []string{header + strings.Repeat("\nAnn"+strings.Repeat(",?", 999), b.Results/60)}, true},
	} {
		if err := b.benchImport(ctx, upload.name, upload.files, upload.refused); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) benchImport(ctx context.Context, name string, files []string, refused bool) error {
	b.logf("Importing %s", name)
	s, err := b.serveNew(ctx, "imports")
	if err != nil {
		return err
	}
	defer s.stop()
	c := &connection{address: s.address}
	defer c.close()
	players, err := s.register(ctx, 1)
	if err != nil {
		return err
	}
	empty, err := newClub(c, players[0], 0, 0, nil)
	if err != nil {
		return err
	}
	var began time.Time
	for _, file := range files {
		began = time.Now()
		_, err := c.call(players[0].token, empty.season+"/imports?add_members=true", file)
		switch {
		case err == nil && refused:
			return fmt.Errorf("%s: not refused", name)
		case err != nil && (!refused || !strings.Contains(err.Error(), `"read":`)):
			return err
		}
	}
	b.record("importing "+name, "%.1f s; %s", time.Since(began).Seconds(), s.peakMemory())
	return nil
}

// sharedStringWorkbook has many cells that all name one shared string.
func sharedStringWorkbook(text string, cells int) (string, error) {
	book := excelize.NewFile()
	defer book.Close()
	for i := range cells {
		if err := book.SetCellStr("Sheet1", fmt.Sprint("A", i+1), text); err != nil {
			return "", err
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		return "", err
	}
	return file.String(), nil
}
