package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/chat"
)

const (
	selectMessages = `select m.id, m.number, m.game_id, m.player_id, p.name, m.text, m.phrase, m.at from messages m join players p on p.id = m.player_id `

	// shownToReader is true of a message m by a player p, if @reader may see it.
	shownToReader = ` not p.banned and not exists (
		select from ties where kind = 'blocks' and (player_id, other_id) in ((@reader, p.id), (p.id, @reader))) `

	// unreadMessages follows a select list, for a row r of chat_readers.
	unreadMessages = ` from messages m join players p on p.id = m.player_id
		where m.chat_id = r.chat_id and m.number > r.read_up_to and not r.muted and p.id <> @reader and` + shownToReader
)

// InsertMessage gives a message the next number in its chat, and makes it unread for the other players.
func (s *Store) InsertMessage(ctx context.Context, room chat.Room, m chat.Message) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	s.publish(ctx, append([]uuid.UUID{room.Topic()}, room.Players...))
	return s.exec(ctx, `
		with numbered as (
			insert into chats as c (id, last_number) values (@chat, 1)
			on conflict (id) do update set last_number = c.last_number + 1 returning last_number
		), message as (
			insert into messages (id, chat_id, number, game_id, player_id, text, phrase, at)
			select @id, @chat, last_number, @game, @player, @text, @phrase, @at from numbered
		)
		insert into chat_readers (player_id, chat_id, last_number)
		select reader, @chat, last_number from numbered, unnest(@readers::uuid[]) reader where reader <> @player
		on conflict (player_id, chat_id) do update set last_number = excluded.last_number`,
		namedArgs{
			"id": m.ID, "chat": room.ID, "game": room.GameID, "readers": room.Players,
			"player": m.Player, "text": m.Text, "phrase": m.Phrase, "at": m.At,
		})
}

// Message returns a message.
func (s *Store) Message(ctx context.Context, id uuid.UUID) (chat.Message, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[chat.Message], selectMessages+`where m.id = $1`, id)
}

// DeleteMessage deletes a message, and returns its author.
func (s *Store) DeleteMessage(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID], `delete from messages where id = $1 returning player_id`, id)
}

// Messages lists those of a chat that follow a number, and that a reader may see.
func (s *Store) Messages(ctx context.Context, chatID, reader uuid.UUID, after, limit int) ([]chat.Message, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[chat.Message],
		selectMessages+`where m.chat_id = @chat and m.number > @after::bigint and`+shownToReader+`order by m.number limit @limit`,
		namedArgs{"chat": chatID, "reader": reader, "after": after, "limit": limit})
}

// MessagesBy lists a player's messages, oldest first.
func (s *Store) MessagesBy(ctx context.Context, player uuid.UUID) ([]chat.Message, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[chat.Message], selectMessages+`where m.player_id = $1 order by m.id`, player)
}

// ChatState says how a chat stands for a reader, who may have no row yet.
func (s *Store) ChatState(ctx context.Context, chatID, reader uuid.UUID) (chat.State, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[chat.State], `
		select coalesce((select last_number from chats where id = @chat), 0), r.read_up_to, (select count(*)`+unreadMessages+`), r.muted
		from (
			select @chat::uuid as chat_id, coalesce(max(read_up_to), 0) as read_up_to, coalesce(bool_or(muted), false) as muted
			from chat_readers where player_id = @reader and chat_id = @chat) r`,
		namedArgs{"chat": chatID, "reader": reader})
}

// UpdateChat moves a reader's mark forward, but not past the last message. It leaves muted as it is if that is nil.
func (s *Store) UpdateChat(ctx context.Context, chatID, reader uuid.UUID, readUpTo int, muted *bool) error {
	defer s.publish(ctx, []uuid.UUID{reader})
	return s.exec(ctx, `
		insert into chat_readers as r (player_id, chat_id, read_up_to, muted)
		values (@reader, @chat, least(@read_up_to::bigint, coalesce((select last_number from chats where id = @chat), 0)), coalesce(@muted, false))
		on conflict (player_id, chat_id) do update set read_up_to = greatest(r.read_up_to, excluded.read_up_to), muted = coalesce(@muted, r.muted)`,
		namedArgs{"chat": chatID, "reader": reader, "read_up_to": readUpTo, "muted": muted})
}

// UnreadChats lists the chats in which a reader has unread messages, the latest first. It leaves out games that they have left before the start.
func (s *Store) UnreadChats(ctx context.Context, reader uuid.UUID, limit int) ([]chat.Unread, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[chat.Unread], `
		select latest.id, unread.count, unread.names
		from chat_readers r,
			coalesce((select id from games where series_id = r.chat_id order by series_game desc limit 1), r.chat_id) latest (id),
			lateral (select count(*), array_agg(distinct p.name) as names, max(m.at) as at`+unreadMessages+`) unread
		where r.player_id = @reader and r.last_number > r.read_up_to and not r.muted and unread.count > 0
			and exists (select from game_members where game_id = latest.id and player_id = @reader)
		order by unread.at desc, latest.id limit @limit`,
		namedArgs{"reader": reader, "limit": limit})
}
