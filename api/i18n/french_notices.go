package i18n

// frenchNotices has notifications and mail, and the refusals about them.
var frenchNotices = map[string]string{
	"this server sends no notifications to native apps": "" +
		"ce serveur n’envoie pas de notifications aux applications natives",
	"a device token has 1 to %d ASCII letters, digits, colons, hyphens and underscores": "" +
		"un jeton d’appareil compte de 1 à %d lettres ASCII, chiffres, deux-points, traits d’union et tirets bas",
	"It is your turn":                     "C’est votre tour",
	"Your turn is running out":            "Votre tour va bientôt expirer",
	"You are invited to a game":           "On vous invite à jouer",
	"A game is over":                      "Une partie est terminée",
	"You sit this round out":              "Vous avez une exemption pour cette ronde",
	"You sit at table %s":                 "Vous êtes à la table %s",
	"Confirm the totals of table %s":      "Confirmez les totaux de la table %s",
	"The totals of table %s now count":    "Les totaux de la table %s comptent",
	"The totals of table %s are disputed": "Les totaux de la table %s sont contestés",
	"The season is over: see who won":     "La saison est terminée : voyez qui l’emporte",
	"%s · %s · Round %d":                  "%s · %s · Ronde %d",
}
