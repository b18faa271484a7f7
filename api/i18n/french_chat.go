package i18n

// frenchChat has the phrases of the chat, and the refusals about it and about reports of abuse.
var frenchChat = map[string]string{
	"Good luck!":                             "Bonne chance !",
	"Nice throw!":                            "Beau lancer !",
	"Bad luck!":                              "Pas de chance !",
	"Well played!":                           "Bien joué !",
	"Thanks!":                                "Merci !",
	"Back soon.":                             "Je reviens.",
	"a message cannot hold the character %U": "un message ne peut pas contenir le caractère %U",
	"type a message first":                   "tapez d’abord un message",
	"a message has at most %d characters, not %d":    "un message compte au plus %d caractères, et non %d",
	"this server has no chat":                        "ce serveur n’a pas de messagerie",
	"only those who play in a game may use its chat": "seuls les joueurs d’une partie ont accès à ses messages",
	"a message is a text or a phrase, not both":      "un message est un texte ou une formule, pas les deux",
	"you are writing too fast":                       "vous écrivez trop vite",
	"what you are reporting is gone, or you cannot see it": "" +
		"ce que vous signalez n’existe plus, ou vous n’y avez pas accès",
	"you cannot report yourself":       "vous ne pouvez pas vous signaler vous-même",
	"you have made many reports today": "vous avez fait beaucoup de signalements aujourd’hui",
}
