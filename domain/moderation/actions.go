package moderation

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
)

// Player returns a player by id or username.
func (m Moderator) Player(ctx context.Context, who string) (account.Player, error) {
	return m.service.Accounts.Find(ctx, who)
}

// EditPlayer makes or unmakes an admin, bans or renames. A banned player also leaves their unfinished games,
// and is withdrawn from their leagues.
func (m Moderator) EditPlayer(ctx context.Context, who string, edit account.AdminEdit) (account.Player, error) {
	player, err := m.Player(ctx, who)
	if err != nil {
		return player, err
	}
	if player.ID == m.admin && edit.Banned != nil && *edit.Banned {
		return player, fault.InvalidValue.At("banned", "you cannot ban yourself")
	}
	err = m.audited(ctx, func(ctx context.Context) (_ []AuditEntry, err error) {
		if edit.Banned != nil {
			if err := m.service.Leagues.SetBanned(ctx, player.ID, *edit.Banned); err != nil {
				return nil, err
			}
		}
		var before account.Player
		before, player, err = m.service.Accounts.EditAsAdmin(ctx, player.ID, edit)
		return auditEntries(before, player), err
	})
	if err != nil || !player.Banned {
		return player, err
	}
	// This comes after the commit, since games must be locked before players.
	return player, m.service.Games.LeaveAll(ctx, player.ID)
}

func auditEntries(before, after account.Player) (entries []AuditEntry) {
	note := func(happened bool, action Action, detail string) {
		if happened {
			entries = append(entries, AuditEntry{Action: action, Subject: after.ID, Detail: detail})
		}
	}
	note(after.Admin && !before.Admin, AdminGranted, "")
	note(!after.Admin && before.Admin, AdminRevoked, "")
	note(after.Banned && !before.Banned, Banned, "")
	note(!after.Banned && before.Banned, Unbanned, "")
	note(after.Username != before.Username, Renamed, fmt.Sprintf("username %s to %s", before.Username, after.Username))
	note(after.Name != before.Name, Renamed, fmt.Sprintf("name %s to %s", before.Name, after.Name))
	return entries
}

// IssueReset returns a code with which a player sets a new password.
func (m Moderator) IssueReset(ctx context.Context, who string) (code account.OneTimeCode, err error) {
	err = m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		player, err := m.Player(ctx, who)
		if err == nil {
			code, err = m.service.Accounts.IssueReset(ctx, player)
		}
		return []AuditEntry{{Action: ResetIssued, Subject: player.ID}}, err
	})
	return code, err
}

// IssueSignupCode returns a code with which a number of people can create an account.
func (m Moderator) IssueSignupCode(ctx context.Context, uses int) (code account.OneTimeCode, err error) {
	const maxUses = 10_000
	if uses < 1 || uses > maxUses {
		return code, fault.InvalidValue.At("uses", "an invitation admits %d to %d people", 1, maxUses)
	}
	err = m.audited(ctx, func(ctx context.Context) (_ []AuditEntry, err error) {
		code, err = m.service.Accounts.IssueSignupCode(ctx, uses)
		return []AuditEntry{{Action: SignupCodeIssued, Detail: fmt.Sprint("uses: ", uses)}}, err
	})
	return code, err
}

// Void takes a game off the boards. For one that is void already, it logs nothing.
func (m Moderator) Void(ctx context.Context, game uuid.UUID) error {
	return m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		changed, err := m.service.Ranking.Void(ctx, game)
		if err != nil || !changed {
			return nil, err
		}
		return []AuditEntry{{Action: GameVoided, Subject: game}}, nil
	})
}

// Appoint makes a player an organiser of a league.
func (m Moderator) Appoint(ctx context.Context, league uuid.UUID, who string) error {
	return m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		player, err := m.Player(ctx, who)
		if player.Banned {
			return nil, fault.InvalidValue.New("a banned player cannot organise a league: lift the ban first")
		}
		if err == nil {
			err = m.service.Leagues.Appoint(ctx, league, player.ID)
		}
		return []AuditEntry{{Action: OrganiserAppointed, Subject: player.ID, Detail: "league " + league.String()}}, err
	})
}

// EditLeague renames a league, unless the name is nil, and can make it private.
func (m Moderator) EditLeague(ctx context.Context, id uuid.UUID, name *string, makePrivate bool) error {
	return m.audited(ctx, func(ctx context.Context) (entries []AuditEntry, err error) {
		before, after, err := m.service.Leagues.EditAsAdmin(ctx, id, name, makePrivate)
		if after.Name != before.Name {
			entries = append(entries, AuditEntry{Action: LeagueEdited, Subject: id, Detail: fmt.Sprintf("name %s to %s", before.Name, after.Name)})
		}
		if after.Public != before.Public {
			entries = append(entries, AuditEntry{Action: LeagueEdited, Subject: id, Detail: "made private"})
		}
		return entries, err
	})
}

// RemoveMessage takes a message out of its chat, if it is still there.
func (m Moderator) RemoveMessage(ctx context.Context, id uuid.UUID) error {
	return m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		author, err := m.service.Store.DeleteMessage(ctx, id)
		if errors.Is(err, fault.NotFound) {
			return nil, nil
		}
		return []AuditEntry{{Action: MessageRemoved, Subject: author}}, err
	})
}

// ResumeWebhooks has the webhooks that answered 410 Gone get notifications again, and returns how many there were.
func (m Moderator) ResumeWebhooks(ctx context.Context) (count int, err error) {
	err = m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		count, err = m.service.Notices.ResumeWebhooks(ctx)
		if err != nil || count == 0 {
			return nil, err
		}
		return []AuditEntry{{Action: WebhooksResumed}}, nil
	})
	return count, err
}

// RotateKey replaces the key that signs tokens.
func (m Moderator) RotateKey(ctx context.Context) error {
	return m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		if err := m.service.Accounts.RotateKey(ctx); err != nil {
			return nil, err
		}
		return []AuditEntry{{Action: KeyRotated}}, nil
	})
}
