package view

import (
	"valyum/api/i18n"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/chat"
)

// Message shows a chat's message.
func Message(m *chat.Message, language i18n.Language) oapi.Message {
	return oapi.Message{
		ID:       m.ID.String(),
		Number:   m.Number,
		PlayerID: m.Player.String(),
		Name:     m.Name,
		Text:     language.Text(m.Words()),
		Phrase:   optional.Of(string(m.Phrase)),
		At:       m.At,
	}
}

// Chat shows how a chat stands for a player.
func Chat(s chat.State, language i18n.Language) oapi.Chat {
	phrases := Map(chat.Phrases, func(p chat.PhraseText) oapi.PhraseText {
		return oapi.PhraseText{Phrase: oapi.Phrase(p.Phrase), Text: language.Text(p.Words)}
	})
	return oapi.Chat{LastNumber: s.LastNumber, ReadUpTo: s.ReadUpTo, Unread: s.Unread, Muted: s.Muted, Phrases: phrases}
}

// UnreadChats shows a player's chats with unread messages.
func UnreadChats(chats []chat.Unread) oapi.UnreadChats {
	return oapi.UnreadChats{Chats: Map(chats, func(c chat.Unread) oapi.UnreadChat {
		return oapi.UnreadChat{GameID: c.GameID.String(), Unread: c.Count, Names: c.Names}
	})}
}
