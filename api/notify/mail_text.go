package notify

import (
	"strings"
	"time"

	"valyum/api/i18n"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/notice"
)

const gamesInDigest = 20

// draft is a mail's text as it is being written.
type draft struct {
	notice.Mail
	language   i18n.Language
	publicURL  string
	paragraphs []string
}

func mailText(m notice.Mail, publicURL string) (subject, text string) {
	d := &draft{Mail: m, language: i18n.Choose(m.Language), publicURL: publicURL}
	d.say(fault.Say("Hello %s,", m.Username))
	var heading fault.Message
	switch m.Kind {
	case notice.Letter:
		heading = d.letter()
	case notice.Digest:
		heading = d.digest()
	default:
		heading = d.news()
	}
	if m.UnsubscribeCode != "" {
		d.link(fault.Say("To stop these e-mails:"), "/unsubscribe/"+m.UnsubscribeCode)
	}
	return d.language.Text(fault.Say("Valyum: %s", heading)), strings.Join(d.paragraphs, "\n\n") + "\n"
}

func (d *draft) say(m fault.Message) { d.paragraphs = append(d.paragraphs, d.language.Text(m)) }

// link gives a screen's address a line of its own. Any code is in the fragment, which browsers never send.
func (d *draft) link(lead fault.Message, screen string) {
	d.paragraphs = append(d.paragraphs, d.language.Text(lead)+"\n"+d.publicURL+"/#"+screen)
}

func (d *draft) letter() (subject fault.Message) {
	switch d.LetterKind {
	case account.ConfirmAddress:
		d.link(fault.Say("To use this address for your Valyum account, open this link within a day and press the button:"), "/confirm-email/"+d.Code)
		d.say(fault.Say("If this account is not yours, ignore this e-mail."))
		return fault.Say("Confirm your e-mail address")
	case account.ResetLink:
		d.link(fault.Say("To choose a new password, open this link within an hour:"), "/reset/"+d.Code)
		d.say(fault.Say("Your username, to sign in, is %s.", d.Username))
		d.say(fault.Say("If you did not ask for this, ignore this e-mail: your password stays as it is."))
		return fault.Say("Choose a new password for %s", d.Username)
	default:
		d.say(fault.Say("Your Valyum account no longer uses this e-mail address."))
		d.say(fault.Say("If you did not change it, sign in and change your password, or ask whoever runs the server for help."))
		return fault.Say("Your e-mail address has changed")
	}
}

func (d *draft) digest() (subject fault.Message) {
	d.say(fault.Say("It is your turn in these games."))
	for _, g := range d.Games[:min(len(d.Games), gamesInDigest)] {
		d.link(d.describe(g), "/games/"+g.GameID.String())
	}
	if len(d.Games) > gamesInDigest {
		d.link(fault.Say("The others are here:"), "/")
	}
	return fault.Say("Your games are waiting")
}

func (d *draft) news() (subject fault.Message) {
	subject = title(d.Notice)
	if d.Kind == notice.Invitation {
		subject = fault.Say("%s invites you to play", d.Games[0].Creator)
	}
	d.say(fault.Say("%s.", subject))
	if d.League != nil {
		d.link(whereInLeague(d.League), screenOf(d.Notice))
		return fault.Say("%s · %s", subject, d.League.LeagueName)
	}
	d.link(d.describe(d.Games[0]), screenOf(d.Notice))
	return subject
}

// describe gives the time left rather than a date, since the player's time zone is not known.
func (d *draft) describe(g notice.Situation) fault.Message {
	game := strings.Join(view.Map(g.Title, d.language.Translate), " · ")
	who := fault.Say("%s, with %s.", game, fault.List(g.Opponents))
	if len(g.Opponents) == 0 {
		who = fault.Say("%s, on your own.", game)
	}
	switch left := g.DueAt.Sub(d.Now).Round(time.Minute); {
	case g.DueAt.IsZero():
		return who
	case left >= 48*time.Hour:
		return fault.Say("%s You have %d days left.", who, int(left.Hours()/24))
	case left >= 2*time.Hour:
		return fault.Say("%s You have %d hours left.", who, int(left.Hours()))
	case left >= 2*time.Minute:
		return fault.Say("%s You have %d minutes left.", who, int(left.Minutes()))
	}
	return fault.Say("%s Your time is almost up.", who)
}
