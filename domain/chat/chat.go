// Package chat is the short messages among the players of a game, or of a whole series.
package chat

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/idempotency"
	"valyum/domain/names"
	"valyum/domain/play"
	"valyum/domain/quota"
)

const mostUnreadChats = 100

// A player's limits over all their chats: one for a burst, and one for a flood that keeps just under that.
var limits = []quota.Limit{{Uses: 20, Window: time.Minute}, {Uses: 300, Window: time.Hour}}

// Room is a chat, as seen from one of its games.
type Room struct {
	ID      uuid.UUID // of the series, or else of the game
	GameID  uuid.UUID
	Players []uuid.UUID
}

// Topic wakes the chat's streams. It is not the game's id, so that moves do not.
func (r Room) Topic() uuid.UUID { return uuid.NewSHA1(r.ID, []byte("chat")) }

// State is how a chat stands for one of its players.
type State struct {
	LastNumber, ReadUpTo, Unread int
	Muted                        bool
}

// Unread is a chat with messages that a player has not read.
type Unread struct {
	GameID uuid.UUID // of a series, its latest
	Count  int
	Names  []string
}

// Store keeps chats. What it reads for a player leaves out banned authors, and those with a block between them and the player.
type Store interface {
	idempotency.Store
	quota.Store
	HoldAccount(ctx context.Context, id uuid.UUID) (account.Account, error)
	InsertMessage(ctx context.Context, room Room, m Message) error
	Message(ctx context.Context, id uuid.UUID) (Message, error)
	Messages(ctx context.Context, chat, reader uuid.UUID, after, limit int) ([]Message, error)
	MessagesBy(ctx context.Context, player uuid.UUID) ([]Message, error)
	ChatState(ctx context.Context, chat, reader uuid.UUID) (State, error)
	UpdateChat(ctx context.Context, chat, reader uuid.UUID, readUpTo int, muted *bool) error
	UnreadChats(ctx context.Context, reader uuid.UUID, limit int) ([]Unread, error)
}

// Games finds a game that a reader may see.
type Games interface {
	Game(ctx context.Context, reader, id uuid.UUID) (play.GameRecord, error)
}

// Config is the operator's choices.
type Config struct {
	Off          bool
	RateLimit    bool
	RefusedWords names.RefusedWords
}

// Service carries out what players do in chats.
type Service struct {
	store  Store
	games  Games
	config Config
	now    func() time.Time
}

// NewService returns a service.
func NewService(store Store, games Games, config Config, now func() time.Time) *Service {
	return &Service{store: store, games: games, config: config, now: now}
}

// Room returns a game's chat to one of its players.
func (s *Service) Room(ctx context.Context, player, gameID uuid.UUID) (Room, error) {
	if s.config.Off {
		return Room{}, fault.FeatureOff.New("this server has no chat")
	}
	record, err := s.games.Game(ctx, player, gameID)
	if err != nil {
		return Room{}, err
	}
	room := Room{ID: cmp.Or(record.SeriesID, record.ID), GameID: record.ID, Players: playersOf(&record.Game)}
	if !slices.Contains(room.Players, player) {
		return Room{}, fault.Forbidden.New("only those who play in a game may use its chat")
	}
	return room, nil
}

// playersOf leaves out those who are only invited, so that nobody can write to a stranger, and an organiser who only started a league's game.
func playersOf(g *game.Game) (players []uuid.UUID) {
	for _, seat := range g.SeatsIn(game.Playing, game.Resigned, game.Forfeited) {
		if player := g.Seats[seat].Player; player != uuid.Nil {
			players = append(players, player)
		}
	}
	if !slices.Contains(players, g.Creator) && (g.SeasonID == uuid.Nil || g.RealDice) {
		players = append(players, g.Creator)
	}
	return players
}

// Post adds a text or a phrase to a game's chat. A block hides it from the other player, and does not tell its author so.
func (s *Service) Post(ctx context.Context, caller play.Caller, gameID uuid.UUID, text string, phrase Phrase) (_ Message, replayed bool, err error) {
	room, err := s.Room(ctx, caller.Player, gameID)
	if err != nil {
		return Message{}, false, err
	}
	if text, err = s.checkText(text, phrase); err != nil {
		return Message{}, false, err
	}
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		if err := s.checkAuthor(ctx, caller.Player); err != nil {
			return err
		}
		return s.store.InsertMessage(ctx, room, Message{ID: id, Player: caller.Player, Text: text, Phrase: phrase, At: s.now()})
	})
	if err != nil {
		return Message{}, false, err
	}
	m, err := s.store.Message(ctx, id)
	return m, replayed, err
}

func (s *Service) checkText(text string, phrase Phrase) (string, error) {
	switch {
	case phrase != "" && text != "":
		return "", fault.InvalidValue.At("phrase", "a message is a text or a phrase, not both")
	case phrase != "":
		return "", nil
	}
	text, err := tidy(text)
	return text, cmp.Or(err, s.config.RefusedWords.Check("text", text))
}

// checkAuthor holds the account, so that no message slips in behind its deletion.
func (s *Service) checkAuthor(ctx context.Context, player uuid.UUID) error {
	a, err := s.store.HoldAccount(ctx, player)
	if err != nil {
		return err
	}
	if err := a.CheckActive(); err != nil {
		return err
	}
	if !s.config.RateLimit {
		return nil
	}
	for _, limit := range limits {
		key := quota.Key("chat", limit.Window.String(), player.String())
		if err := limit.Check(ctx, s.store, key, s.now(), fault.Say("you are writing too fast")); err != nil {
			return err
		}
	}
	return nil
}

// Messages lists those of a game's chat that follow a number.
func (s *Service) Messages(ctx context.Context, reader, gameID uuid.UUID, after, limit int) ([]Message, error) {
	room, err := s.Room(ctx, reader, gameID)
	if err != nil {
		return nil, err
	}
	return s.store.Messages(ctx, room.ID, reader, after, limit)
}

// Message returns a message to a player of its chat.
func (s *Service) Message(ctx context.Context, reader, id uuid.UUID) (Message, error) {
	m, err := s.store.Message(ctx, id)
	if err == nil {
		_, err = s.Room(ctx, reader, m.GameID)
	}
	return m, err
}

// MessagesBy lists all that a player has written.
func (s *Service) MessagesBy(ctx context.Context, player uuid.UUID) ([]Message, error) {
	return s.store.MessagesBy(ctx, player)
}

// State says how a game's chat stands for a player.
func (s *Service) State(ctx context.Context, reader, gameID uuid.UUID) (State, error) {
	room, err := s.Room(ctx, reader, gameID)
	if err != nil {
		return State{}, err
	}
	return s.store.ChatState(ctx, room.ID, reader)
}

// Update marks a chat as read up to a number, and mutes or unmutes it unless that is nil.
func (s *Service) Update(ctx context.Context, reader, gameID uuid.UUID, readUpTo int, muted *bool) (State, error) {
	room, err := s.Room(ctx, reader, gameID)
	if err == nil {
		err = s.store.UpdateChat(ctx, room.ID, reader, max(0, readUpTo), muted)
	}
	if err != nil {
		return State{}, err
	}
	return s.store.ChatState(ctx, room.ID, reader)
}

// Unread lists a player's chats with unread messages, the latest first.
func (s *Service) Unread(ctx context.Context, reader uuid.UUID) ([]Unread, error) {
	if s.config.Off {
		return nil, nil
	}
	return s.store.UnreadChats(ctx, reader, mostUnreadChats)
}
