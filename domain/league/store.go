package league

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/competition"
	"valyum/domain/idempotency"
	"valyum/domain/notice"
	"valyum/domain/play"
)

// Store keeps leagues. A lookup that finds nothing returns fault.NotFound.
type Store interface {
	idempotency.Store
	// InSnapshot runs reads that all see the same instant.
	InSnapshot(ctx context.Context, do func(ctx context.Context) error) error
	Account(ctx context.Context, id uuid.UUID) (account.Account, error)
	RefusingInvitations(ctx context.Context, inviter uuid.UUID, players []uuid.UUID) ([]uuid.UUID, error)

	League(ctx context.Context, id uuid.UUID) (League, error)
	// LockLeague gives the right to change anything in the league. It comes after a game's lock and before a player's.
	LockLeague(ctx context.Context, id uuid.UUID) (League, error)
	// LeagueOfCode finds the league of a join code, or of a member's claim code.
	LeagueOfCode(ctx context.Context, code string) (uuid.UUID, error)
	LeaguesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]League, error)
	// LeaguesThatName lists, in the order of their locks, the leagues in which a player has or had a member, is an organiser or is barred.
	LeaguesThatName(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error)
	SaveLeague(ctx context.Context, l *League) error
	// ReviseLeague gives a league a new revision.
	ReviseLeague(ctx context.Context, id uuid.UUID) error
	// DeleteLeague needs its seasons deleted first.
	DeleteLeague(ctx context.Context, id uuid.UUID) error

	IsMember(ctx context.Context, league, player uuid.UUID) (bool, error)
	// MembersOfPlayer maps a league's id to the member's.
	MembersOfPlayer(ctx context.Context, player uuid.UUID, leagues []uuid.UUID) (map[uuid.UUID]uuid.UUID, error)
	Members(ctx context.Context, league uuid.UUID) ([]*competition.Member, error)
	// SomeMembers returns those with the ids, and a player's.
	SomeMembers(ctx context.Context, league uuid.UUID, ids []uuid.UUID, player uuid.UUID) ([]*competition.Member, error)
	// PageOfMembers counts only those who are not merged away, and adds those merged into them.
	PageOfMembers(ctx context.Context, league uuid.UUID, offset, limit int) ([]*competition.Member, error)
	MemberByClaimCode(ctx context.Context, code string) (*competition.Member, error)
	SaveMembers(ctx context.Context, league uuid.UUID, members []*competition.Member) error
	DeleteMembers(ctx context.Context, league uuid.UUID, members []uuid.UUID) error

	SeasonSettings(ctx context.Context, id uuid.UUID) (competition.Settings, error)
	Seasons(ctx context.Context, league uuid.UUID) ([]competition.Settings, error)
	SaveSeasonSettings(ctx context.Context, s competition.Settings) error
	// DeleteSeason gives the season's games an audience, and leaves the fixtures that this changes pending.
	DeleteSeason(ctx context.Context, league, season uuid.UUID, audience play.Audience) error
	SeasonPlan(ctx context.Context, season uuid.UUID) (competition.Plan, error)
	SaveSeasonPlan(ctx context.Context, season uuid.UUID, plan competition.Plan) error
	Adjustments(ctx context.Context, season uuid.UUID) ([]competition.Adjustment, error)
	SaveAdjustments(ctx context.Context, season uuid.UUID, adjustments []competition.Adjustment) error

	Rounds(ctx context.Context, season uuid.UUID, first, last int) ([]*competition.Round, error)
	// RoundOfMatch returns the round of a table's first game or challenge, with that table alone.
	RoundOfMatch(ctx context.Context, match uuid.UUID) (*competition.Round, error)
	SaveRounds(ctx context.Context, season uuid.UUID, changes []competition.RoundChange) error
	// RoundsToClose lists the open rounds whose closing time has come.
	RoundsToClose(ctx context.Context, by time.Time) ([]RoundRef, error)
	// CurrentSeasons lists, newest first, the seasons in whose current rounds a player's active member sits, but for void tables
	// and challenges. A round is current until its closing time; or else for competition.DateLasts from its date;
	// or else for competition.UndatedLasts from its draw.
	CurrentSeasons(ctx context.Context, player uuid.UUID, now time.Time) ([]CurrentSeason, error)
	// CurrentByes gives every current round of an open season that a player's active member sits out, with its tables that are not void.
	// Here a round with no date or closing time is current for competition.NightLasts.
	CurrentByes(ctx context.Context, player uuid.UUID, now time.Time) ([]Bye, error)
	// ScheduledRounds gives the earliest round that is not seated and is dated after a time, in each open season of a player's active members.
	ScheduledRounds(ctx context.Context, player uuid.UUID, after time.Time, limit int) ([]ScheduledRound, error)

	InsertCorrections(ctx context.Context, season uuid.UUID, corrections []competition.Correction) error
	Corrections(ctx context.Context, season uuid.UUID, before int64, limit int) ([]LogEntry, error)
	CorrectionsBy(ctx context.Context, season, player uuid.UUID, actions []competition.Action) ([]LogEntry, error)
	// RenameInLogs gives a member's entries a new name, and erases the old ones from what merges wrote.
	RenameInLogs(ctx context.Context, league, member uuid.UUID, name string, oldNames []string) error

	InsertLeagueNotices(ctx context.Context, notices []notice.Notice) error

	InsertFixture(ctx context.Context, league uuid.UUID, round RoundRef, firstGame uuid.UUID, audience play.Audience) error
	// SetRoundAudience and ReplaceAudience leave the fixtures that they change pending.
	SetRoundAudience(ctx context.Context, league uuid.UUID, round RoundRef, audience play.Audience, roundDeleted bool) error
	ReplaceAudience(ctx context.Context, league uuid.UUID, from, to play.Audience) error
	LeaguesWithPendingFixtures(ctx context.Context) ([]uuid.UUID, error)
	// TakePendingFixtures returns some pending fixtures, which are then no longer so.
	TakePendingFixtures(ctx context.Context, league uuid.UUID, limit int) ([]PendingFixture, error)
}
