package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"valyum/api"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
	"valyum/domain/ids"
	"valyum/domain/moderation"
	"valyum/store"
)

type adminCommand struct {
	databaseFlags
	Reason    string `env:"-" help:"Why, for the audit log."`
	PublicURL string `help:"Where players reach the service, for links." placeholder:"URL"`

	Grant  playerArgument `cmd:"" help:"Make a player an admin."`
	Revoke playerArgument `cmd:"" help:"Stop a player being an admin."`
	Ban    playerArgument `cmd:"" help:"Shut a player out, and take them out of their games and off the boards."`
	Unban  playerArgument `cmd:"" help:"Lift a ban."`
	Rename struct {
		playerArgument
		Username *string `env:"-" help:"The new username."`
		Name     *string `env:"-" help:"The new name."`
	} `cmd:"" help:"Change a player's username or name."`
	ResetPassword playerArgument `cmd:"" help:"Print a link with which a player sets a new password."`
	Invite        struct {
		Uses int `env:"-" default:"1" help:"How many people may use it."`
	} `cmd:"" help:"Print a link for registering where registration is by invitation."`
	Void struct {
		Game string `arg:"" help:"The game's id."`
	} `cmd:"" help:"Take a finished ranked game off the boards and records."`
	Appoint struct {
		League string `arg:"" help:"The league's id."`
		playerArgument
	} `cmd:"" help:"Make a player an organiser of a league."`
	RotateKey      struct{} `cmd:"" help:"Replace the key that signs tokens. Nobody is signed out."`
	ResumeWebhooks struct{} `cmd:"" help:"Send notifications again to the webhooks that answered 410 Gone."`
	Log            struct {
		Limit uint16 `env:"-" default:"50" help:"How many entries."`
	} `cmd:"" help:"Print the audit log, newest first."`
}

type playerArgument struct {
	Player string `arg:"" help:"A username or an id."`
}

func (c *adminCommand) Run(ctx context.Context, parsed *kong.Context) error {
	if err := checkPublicURL(c.PublicURL); err != nil {
		return err
	}
	return c.withStore(ctx, existing, func(_ *database, db *store.Store) error {
		replica, err := app.New(ctx, db, app.Config{API: api.Config{Log: slog.Default()}, OthersDeliver: true})
		if err != nil {
			return err
		}
		outcome, err := c.act(ctx, replica.Moderation.AsOperator().WithReason(c.Reason), parsed.Selected().Name)
		if err == nil {
			fmt.Println(outcome)
		}
		return err
	})
}

func (c *adminCommand) act(ctx context.Context, m moderation.Moderator, name string) (outcome string, err error) {
	editPlayer := func(who playerArgument, edit account.AdminEdit) (string, error) {
		p, err := m.EditPlayer(ctx, who.Player, edit)
		return fmt.Sprintf("Player %s: username %q, name %q, admin %t, banned %t.", p.ID, p.Username, p.Name, p.Admin, p.Banned), err
	}
	switch name {
	case "grant":
		return editPlayer(c.Grant, account.AdminEdit{Admin: new(true)})
	case "revoke":
		return editPlayer(c.Revoke, account.AdminEdit{Admin: new(false)})
	case "ban":
		return editPlayer(c.Ban, account.AdminEdit{Banned: new(true)})
	case "unban":
		return editPlayer(c.Unban, account.AdminEdit{Banned: new(false)})
	case "rename":
		if c.Rename.Username == nil && c.Rename.Name == nil {
			return "", errors.New("give --username, --name or both")
		}
		return editPlayer(c.Rename.playerArgument, account.AdminEdit{Username: c.Rename.Username, Name: c.Rename.Name})
	case "reset-password":
		return c.link(m.IssueReset(ctx, c.ResetPassword.Player))
	case "invite":
		return c.link(m.IssueSignupCode(ctx, c.Invite.Uses))
	case "void":
		return "Voided. The rating changes that it caused stay.", m.Void(ctx, ids.Parse(c.Void.Game))
	case "appoint":
		return "Appointed.", m.Appoint(ctx, ids.Parse(c.Appoint.League), c.Appoint.Player)
	case "resume-webhooks":
		count, err := m.ResumeWebhooks(ctx)
		return fmt.Sprintf("Webhooks resumed: %d.", count), err
	case "rotate-key":
		return "Replaced. Every replica refuses the old key within seconds.", m.RotateKey(ctx)
	}
	entries, err := m.AuditLog(ctx, 0, int(c.Log.Limit))
	return cmp.Or(strings.Join(view.Map(entries, auditLine), "\n"), "The audit log is empty."), err
}

func (c *adminCommand) link(code account.OneTimeCode, err error) (string, error) {
	text := fmt.Sprintf("%s%s\nIt works until %s.", strings.TrimSuffix(c.PublicURL, "/"),
		view.OneTimeCode(code).URL, code.ExpiresAt.Format(time.RFC3339))
	if c.PublicURL == "" {
		text += " Put the server's address in front, or give it as --public-url."
	}
	return text, err
}

// auditLine quotes what people typed, so that control characters cannot affect the terminal.
func auditLine(e moderation.AuditEntry) string {
	return fmt.Sprintf("%s %s subject=%s by=%s detail=%q reason=%q subject_name=%q", e.At.Format(time.RFC3339), e.Action,
		optional.Value(view.ID(e.Subject)), cmp.Or(optional.Value(view.ID(e.Admin)), "operator"), e.Detail, e.Reason, e.SubjectName)
}
