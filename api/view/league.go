package view

import (
	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/competition"
	"valyum/domain/league"
	"valyum/domain/play"
)

// League shows a league, with the reader's member or uuid.Nil. Only organisers see its join code.
func League(l *league.League, reader, member uuid.UUID) oapi.League {
	shown := oapi.League{
		ID:           l.ID.String(),
		Name:         l.Name,
		Ruleset:      l.Ruleset,
		Variant:      l.Variant,
		Visibility:   visibility(l.Public),
		OrganiserIds: Map(l.Organisers, uuid.UUID.String),
		MyMemberID:   ID(member),
	}
	if l.RunBy(reader) {
		shown.JoinCode = &l.JoinCode
	}
	return shown
}

// Member shows a member. Only organisers see a claim code, and who was merged into them.
func Member(l *league.League, roster *competition.Roster, m *competition.Member, reader uuid.UUID) oapi.Member {
	shown := oapi.Member{
		ID: m.ID.String(), LeagueID: l.ID.String(), Name: m.Name, PlayerID: ID(m.Player), Withdrawn: !m.Active(), Merged: []oapi.MergedMember{},
	}
	if !l.RunBy(reader) {
		return shown
	}
	if m.Claimable() {
		shown.ClaimCode = &m.ClaimCode
	}
	for _, merged := range roster.MergedInto(m.ID) {
		shown.Merged = append(shown.Merged, oapi.MergedMember{ID: merged.ID.String(), Name: merged.Name})
	}
	return shown
}

// NextTable shows where a member is to play next.
func NextTable(t league.NextTable) oapi.MyTable {
	r, table := t.Round, t.Round.Tables[0]
	return oapi.MyTable{
		SeasonID: t.SeasonID.String(), League: leagueContext(&t.League),
		Date: date(r.Date), StartsAt: optional.Of(r.StartsAt().UTC()), Venue: optional.Of(r.Venue),
		Opponents: Map(t.Opponents, func(m *competition.Member) oapi.TableOpponent {
			return oapi.TableOpponent{MemberID: m.ID.String(), Name: m.Name}
		}),
		GameID: ID(table.GameID), State: oapi.TableState(table.State()), CanConfirm: t.CanConfirm,
	}
}

// ScheduledRound shows a round to which a member can reply.
func ScheduledRound(next league.ScheduledRound) oapi.MyScheduledRound {
	r := next.Round
	return oapi.MyScheduledRound{
		SeasonID: next.SeasonID.String(), League: leagueContext(&next.League), MemberID: next.Member.String(),
		Date: *date(r.Date), StartsAt: optional.Of(r.StartsAt().UTC()), Venue: optional.Of(r.Venue), Coming: r.ReplyOf(next.Member),
	}
}

// Bye shows a round that a member sits out.
func Bye(bye league.Bye) oapi.MyBye {
	return oapi.MyBye{SeasonID: bye.SeasonID.String(), League: leagueContext(&bye.League), Date: date(bye.Round.Date)}
}

func leagueContext(l *play.LeagueContext) *oapi.LeagueContext {
	if l.ID == uuid.Nil {
		return nil
	}
	return &oapi.LeagueContext{ID: l.ID.String(), Name: l.Name, SeasonName: l.SeasonName, Round: optional.Of(l.Round), Table: optional.Of(l.Table)}
}
