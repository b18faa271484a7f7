package notice

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/quota"
)

// DigestRule gives a player a digest once a turn has waited so long, but no sooner than an interval after their last.
// A turn calls for only one, however long it goes on waiting.
type DigestRule struct{ Wait, Interval time.Duration }

var digestRule = DigestRule{Wait: 6 * time.Hour, Interval: 24 * time.Hour}

// mailLimits keep other players, and fast games, from filling a mailbox. That of reminders is for each game.
var mailLimits = map[string]quota.Limit{
	InvitationMail: {Uses: 10, Window: 24 * time.Hour},
	ReminderMail:   {Uses: 1, Window: 12 * time.Hour},
	LeagueMail:     {Uses: 20, Window: 24 * time.Hour},
	DigestMail:     {Uses: 1, Window: 20 * time.Hour}, // for one that was held up until the next is due
}

// MailStore is what mail needs of the store.
type MailStore interface {
	quota.Store
	QueueDigests(ctx context.Context, due DigestRule, now time.Time) error
	PlayerByUnsubscribeKey(ctx context.Context, key string) (uuid.UUID, error)
}

// Mail is a notice with all that its text needs.
type Mail struct {
	Delivery
	Address, Language, Username string
	Now                         time.Time

	LetterKind account.LetterKind
	Code       string // of a letter's link

	Games           []Situation // the notice's game, or those of a digest
	UnsubscribeCode string      // empty for a letter
}

// QueueDigests finds who is due a digest. Replicas may do so together.
func (s *Service) QueueDigests(ctx context.Context) error {
	if s.senders.Mail == nil {
		return nil
	}
	return s.store.QueueDigests(ctx, digestRule, s.now())
}

func (s *Service) mail(ctx context.Context, d Delivery) error {
	if s.senders.Mail == nil {
		return errChannelOff
	}
	player, err := s.accounts.Player(ctx, d.Player)
	if err != nil {
		return err
	}
	m := Mail{Delivery: d, Address: player.Email, Language: player.Language, Username: player.Username, Now: s.now()}
	if d.Kind == Letter {
		return s.accounts.SendLetter(ctx, d.Player, d.LetterID, func(l account.Letter, code string) error {
			m.Address, m.LetterKind, m.Code = l.Address, l.Kind, code
			return s.senders.Mail.Send(ctx, m)
		})
	}
	if player.Email == "" || player.Banned || slices.Contains(player.MutedMail, d.Kind.Mailing()) {
		return nil
	}
	m.Games, err = s.gamesOf(ctx, d.Notice)
	if err != nil || len(m.Games) == 0 {
		return err
	}
	m.UnsubscribeCode = d.Kind.Mailing() + "-" + player.UnsubscribeKey
	return s.sendWithinLimit(ctx, m)
}

// gamesOf returns none if there is nothing to tell now.
func (s *Service) gamesOf(ctx context.Context, n Notice) ([]Situation, error) {
	if n.Kind == Digest {
		return s.games.WaitingTurns(ctx, n.Player)
	}
	situation, err := s.whenAway(ctx, n)
	if situation == nil {
		return nil, err
	}
	return []Situation{*situation}, nil
}

func (s *Service) sendWithinLimit(ctx context.Context, m Mail) error {
	mailing, about := m.Kind.Mailing(), uuid.Nil
	if m.Kind == Reminder {
		about = m.GameID
	}
	key := quota.Key("mail", mailing, m.Player.String(), about.String())
	if wait, err := mailLimits[mailing].Take(ctx, s.store, key, s.now()); wait > 0 || err != nil {
		return err
	}
	err := s.senders.Mail.Send(ctx, m)
	if err != nil {
		err = errors.Join(err, s.store.UndoUses(context.WithoutCancel(ctx), [][]byte{key}))
	}
	return err
}

// StopMail stops the kind of mail that a code came in, or every kind.
func (s *Service) StopMail(ctx context.Context, code string, all bool) (account.Player, error) {
	mailing, key, _ := strings.Cut(code, "-")
	id, err := s.store.PlayerByUnsubscribeKey(ctx, key)
	if errors.Is(err, fault.NotFound) || !slices.Contains(Mailings, mailing) {
		return account.Player{}, fault.NotFound.At("code", "this link is incomplete, or its address no longer gets mail from this account")
	} else if err != nil {
		return account.Player{}, err
	}
	stopped := map[string]*bool{}
	for _, other := range Mailings {
		if all || other == mailing {
			stopped[other] = new(false)
		}
	}
	return s.accounts.Edit(ctx, id, account.Edit{Mailings: stopped})
}
