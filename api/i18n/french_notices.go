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
	"give one e-mail address, such as name@example.org, with no accent before the @": "" +
		"donnez une seule adresse de courriel, comme nom@example.org, sans accent avant le @",
	"this server sends no e-mail":          "ce serveur n’envoie pas de courriels",
	"too many e-mails have been asked for": "trop de courriels ont été demandés",
	"this link is incomplete, or its address no longer gets mail from this account": "" +
		"ce lien est incomplet, ou son adresse ne reçoit plus les courriels de ce compte",
	"Hello %s,":              "Bonjour %s,",
	"To stop these e-mails:": "Pour ne plus recevoir ces courriels :",
	"Valyum: %s":             "Valyum : %s",
	"To use this address for your Valyum account, open this link within a day and press the button:": "" +
		"Pour associer cette adresse à votre compte Valyum, ouvrez ce lien d’ici un jour et appuyez sur le bouton :",
	"If this account is not yours, ignore this e-mail.": "Si ce compte n’est pas le vôtre, ignorez ce courriel.",
	"Confirm your e-mail address":                       "Confirmez votre adresse de courriel",
	"To choose a new password, open this link within an hour:": "" +
		"Pour choisir un nouveau mot de passe, ouvrez ce lien d’ici une heure :",
	"Your username, to sign in, is %s.": "Votre identifiant, pour vous connecter, est %s.",
	"If you did not ask for this, ignore this e-mail: your password stays as it is.": "" +
		"Si vous n’avez rien demandé, ignorez ce courriel : votre mot de passe reste le même.",
	"Choose a new password for %s": "Choisissez un nouveau mot de passe pour %s",
	"%s invites you to play":       "%s vous invite à jouer",
	"Your Valyum account no longer uses this e-mail address.": "" +
		"Votre compte Valyum n’utilise plus cette adresse de courriel.",
	"If you did not change it, sign in and change your password, or ask whoever runs the server for help.": "" +
		"Si ce changement ne vient pas de vous, connectez-vous et changez votre mot de passe, ou demandez de l’aide au responsable du serveur.",
	"Your e-mail address has changed": "Votre adresse de courriel a changé",
	"It is your turn in these games.": "C’est votre tour dans ces parties.",
	"The others are here:":            "Les autres sont ici :",
	"Your games are waiting":          "Vos parties vous attendent",
	"%s, with %s.":                    "%s, avec %s.",
	"%s, on your own.":                "%s, en solo.",
	"%s You have %d days left.":       "%s Il vous reste %d jours.",
	"%s You have %d hours left.":      "%s Il vous reste %d heures.",
	"%s You have %d minutes left.":    "%s Il vous reste %d minutes.",
	"%s Your time is almost up.":      "%s Votre temps est presque écoulé.",
}
