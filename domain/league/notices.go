package league

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/notice"
)

// news gathers the notices that a change calls for.
type news struct {
	*editor
	season  *competition.Season
	notices []notice.Notice
}

// notify tells members that they are seated, and that a report awaits them. Whoever acted is not told.
func (e *editor) notify(ctx context.Context, c *competition.Change) error {
	n := &news{editor: e, season: c.Season}
	if err := n.addPlaces(ctx, c.NewPlaces()); err != nil {
		return err
	}
	for _, reported := range c.NewReports() {
		n.addReport(reported.Round, reported.Table)
	}
	return e.store.InsertLeagueNotices(ctx, n.notices)
}

// notifyOfEnd needs the whole roster.
func (e *editor) notifyOfEnd(ctx context.Context, season *competition.Season) error {
	n := &news{editor: e, season: season}
	for _, m := range season.Roster.Members {
		if m.Active() {
			n.add(notice.SeasonFinished, m.Player, competition.TableRef{})
		}
	}
	return e.store.InsertLeagueNotices(ctx, n.notices)
}

func (n *news) add(kind notice.Kind, player uuid.UUID, at competition.TableRef) {
	if player == uuid.Nil || player == n.player {
		return
	}
	n.notices = append(n.notices, notice.Notice{Kind: kind, Player: player, At: n.now(), League: &notice.LeagueSubject{
		LeagueName: n.League.Name, SeasonID: n.season.ID, SeasonName: n.season.Name, Round: at.Round, Table: at.Label,
	}})
}

func (n *news) addPlaces(ctx context.Context, places map[uuid.UUID]competition.TableRef) error {
	if len(places) == 0 {
		return nil
	}
	// The season may have been read without those on a bye.
	members, err := n.store.SomeMembers(ctx, n.League.ID, slices.Collect(maps.Keys(places)), uuid.Nil)
	for _, m := range members {
		if m.Active() {
			n.add(notice.Seated, m.Player, places[m.ID])
		}
	}
	return err
}

// addReport tells those at the table who can act on a report. One that none of them can confirm goes to the organisers.
func (n *news) addReport(r *competition.Round, t *competition.Table) {
	var kind notice.Kind
	var told []uuid.UUID
	switch t.Report.Status {
	case competition.ReportWaiting:
		kind = notice.ReportWaiting
		for _, m := range n.season.Confirmers(t) {
			told = append(told, m.Player)
		}
		if len(told) == 0 {
			told = n.League.Organisers
		}
	case competition.ReportDisputed:
		kind, told = notice.ReportDisputed, n.League.Organisers
	case competition.ReportCounted:
		kind = notice.ReportCounted
		for _, seat := range t.Occupied() {
			if player := n.season.Roster.Member(seat.Member).Player; n.season.PlaysAt(t, player) {
				told = append(told, player)
			}
		}
	}
	for _, player := range told {
		n.add(kind, player, competition.TableRef{Round: r.Number, Label: t.Label})
	}
}
