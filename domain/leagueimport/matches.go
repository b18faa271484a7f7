package leagueimport

import (
	"strconv"

	"valyum/domain/competition"
)

// labelMatches finds a table for each match that the file gives without one: the table at which one of its players
// already sits, or else a new one.
func (im *roundImporter) labelMatches(entries []*entry) {
	claimed, labels := map[string]bool{}, map[int]string{}
	for _, e := range entries {
		claimed[competition.TableKey(e.Table)] = true
	}
	for _, e := range entries {
		seated := im.placer.TableOf(e.member.ID)
		if e.Match != 0 && e.Table == "" && labels[e.Match] == "" && seated != nil && !claimed[competition.TableKey(seated.Label)] {
			labels[e.Match], claimed[competition.TableKey(seated.Label)] = seated.Label, true
		}
	}
	for _, t := range im.round.Tables {
		claimed[competition.TableKey(t.Label)] = true
	}
	last := 0
	for _, e := range entries {
		if e.Match == 0 || e.Table != "" {
			continue
		}
		for labels[e.Match] == "" {
			last++
			if !claimed[strconv.Itoa(last)] {
				labels[e.Match] = strconv.Itoa(last)
			}
		}
		e.Table = labels[e.Match]
	}
}
