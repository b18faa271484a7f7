package i18n

// frenchAccounts has the refusals about accounts, other players and leaderboards.
var frenchAccounts = map[string]string{
	"a name cannot hold the character %U":         "un nom ne peut pas contenir le caractère %U",
	"a name needs at least one visible character": "un nom doit contenir au moins un caractère visible",
	"a name has at most %d characters, not %d":    "un nom compte au plus %d caractères, et non %d",
	"a username holds only letters, digits, dots, hyphens and underscores": "" +
		"un identifiant ne contient que des lettres, des chiffres, des points, des traits d’union et des tirets bas",
	"a username has %d to %d characters, not %d":                "un identifiant compte de %d à %d caractères, et non %d",
	"the username %q is taken: choose another":                  "l’identifiant « %s » est déjà pris : choisissez-en un autre",
	"a password has %d to %d characters":                        "un mot de passe compte de %d à %d caractères",
	"too many people are signing in at once: try again shortly": "trop de personnes se connectent en même temps : réessayez dans un instant",
	"you are already registered as %s":                          "vous avez déjà un compte, sous le nom « %s »",
	"that is not your current password":                         "ce n’est pas votre mot de passe actuel",
	"this account has been deleted":                             "ce compte a été supprimé",
	"the username or the password is wrong":                     "l’identifiant ou le mot de passe est incorrect",
	"this session has ended: sign in again":                     "cette session est terminée : reconnectez-vous",
	"this session was ended for safety, because one of its old tokens was used again: sign in again": "" +
		"cette session a été fermée par sécurité, car un de ses anciens jetons a été réutilisé : reconnectez-vous",
	"this refresh token has been replaced: use the newest one": "ce jeton de renouvellement a été remplacé : utilisez le plus récent",
	"this account is banned":                                   "ce compte est banni",
	"this server does not recognise your access token: sign in again": "" +
		"ce serveur ne reconnaît pas votre jeton d’accès : reconnectez-vous",
	"this ticket has expired: get a new one from POST /v1/stream-tickets": "" +
		"ce ticket a expiré : obtenez-en un autre par POST /v1/stream-tickets",
	"this ticket is not one for this stream": "ce ticket n’est pas valable pour ce flux",
	"a guest has no password":                "un invité n’a pas de mot de passe",
	"this server takes no new players":       "ce serveur n’accepte pas de nouveaux joueurs",
	"new players need an invitation that is neither used up nor expired": "" +
		"pour s’inscrire, il faut une invitation ni épuisée ni expirée",
	"this link or code is wrong, used or expired: ask for another": "" +
		"ce lien ou ce code est incorrect, déjà utilisé ou expiré : demandez-en un autre",
	`sign in to use "me"`:                                  "connectez-vous pour utiliser « me »",
	"no player has this id or username":                    "aucun joueur ne correspond à cet id ou à cet identifiant",
	"this player is a guest, and must register first":      "ce joueur est un invité, et doit d’abord s’inscrire",
	"only an admin may do that":                            "seul un administrateur peut faire cela",
	"you cannot ban yourself":                              "vous ne pouvez pas vous bannir vous-même",
	"an invitation admits %d to %d people":                 "une invitation admet de %d à %d personnes",
	"type the beginning of a name":                         "tapez le début d’un nom",
	"you cannot follow or block yourself":                  "vous ne pouvez ni vous suivre ni vous bloquer vous-même",
	"this list holds at most %d players: remove one first": "cette liste compte au plus %d joueurs : retirez-en un d’abord",
	"this year's %d days of vacation are used up":          "vos %d jours de vacances de l’année sont épuisés",
	`the key "p256dh" must be an uncompressed P-256 point in base64`: "" +
		"la clé « p256dh » doit être un point P-256 non compressé, en base64",
	`the key "auth" must be %d bytes in base64`: "la clé « auth » doit compter %d octets, en base64",
	"a push endpoint must be an https URL of at most %d bytes, without a user name": "" +
		"une adresse de notification doit être une URL https d’au plus %d octets, sans nom d’utilisateur",
	"this server sends no notifications to browsers": "ce serveur n’envoie pas de notifications aux navigateurs",
	"this server cannot notify this browser: it pushes only to %s": "" +
		"ce serveur ne peut pas envoyer de notifications à ce navigateur : il ne passe que par %s",
	"sign in to see the players you follow":            "connectez-vous pour voir les joueurs que vous suivez",
	"there is no board by %q here; the metrics are %s": "il n’y a pas de palmarès par « %s » ici ; les critères sont %s",
	`the board by %q has only the period "all"`:        "le palmarès par « %s » n’a que la période « all »",
	`there is no period %q: give "all", a year (2026), a month (2026-12), an ISO week (2026-W52), ` +
		`or "year", "month" or "week" for the current one`: "" +
		"la période « %s » n’existe pas : donnez « all », une année (2026), un mois (2026-12), une semaine ISO " +
		"(2026-W52), ou « year », « month » ou « week » pour la période en cours",
	"this player is not on this board yet: a registered player needs one completed game for a best " +
		"score, %d for an average, a win for the wins, and a rated game for a rating": "" +
		"ce joueur ne figure pas encore à ce palmarès : il faut être inscrit et avoir une partie terminée pour " +
		"le meilleur score, %d pour la moyenne, une victoire pour les victoires et une partie cotée pour la cote",
	"a player cannot be their own opponent: choose someone else": "" +
		"un joueur ne peut pas être son propre adversaire : choisissez quelqu’un d’autre",
	"no finished ranked game has this id": "aucune partie classée et terminée n’a cet id",
	"this request was first sent with another password, or the account has changed since: sign in": "" +
		"cette requête a d’abord été envoyée avec un autre mot de passe, ou le compte a changé depuis : connectez-vous",
	"your sign-in must be renewed: refresh the session and try again": "" +
		"votre connexion doit être renouvelée : actualisez la session, puis réessayez",
	"that time has already passed: choose a later end for your vacation": "" +
		"ce moment est déjà passé : choisissez une fin plus tardive pour vos vacances",
	"you have too few days of vacation left: choose an earlier end, or none to use them all": "" +
		"il ne vous reste pas assez de jours de vacances : choisissez une fin plus proche, ou aucune pour les prendre tous",
	"too many wrong passwords":    "trop de mots de passe incorrects",
	"%s: try again in a minute":   "%s : réessayez dans une minute",
	"%s: try again in %d minutes": "%s : réessayez dans %d minutes",
	"%q could be taken for someone who runs this server: choose another name": "" +
		"« %s » pourrait passer pour un responsable de ce serveur : choisissez un autre nom",
	"this holds a word that is not allowed on this server": "" +
		"ce texte contient un mot qui n’est pas permis sur ce serveur",
	"this guest is no longer signed in, so their games cannot be brought along": "" +
		"cet invité n’est plus connecté : ses parties ne peuvent pas être reprises",
	"the guest's sign-in must be renewed: refresh their session and try again": "" +
		"la connexion de l’invité doit être renouvelée : actualisez sa session, puis réessayez",
	"only a guest's games can be brought into another account": "" +
		"seules les parties d’un invité peuvent être reprises par un autre compte",
	"a guest cannot do that: register first":                 "un invité ne peut pas faire cela : inscrivez-vous d’abord",
	"give your current password":                             "donnez votre mot de passe actuel",
	"this sign-in has expired or has been used: start again": "cette connexion a expiré ou a déjà servi : recommencez",
	"this server has no such way to sign in":                 "ce serveur n’offre pas ce moyen de connexion",
	"a redirect URI has at most %d bytes":                    "une URI de redirection compte au plus %d octets",
	"this attempt takes an \"id_token\" and no \"code\"":     "cette tentative attend un « id_token », sans « code »",
	"this attempt takes a \"code\" and no \"id_token\"":      "cette tentative attend un « code », sans « id_token »",
	"the provider's answer was made for another sign-in: start again": "" +
		"la réponse du fournisseur concerne une autre connexion : recommencez",
	"no account is linked to this sign-in: register, or sign in another way and link it": "" +
		"aucun compte n’est associé à cette connexion : inscrivez-vous, ou connectez-vous autrement pour l’associer",
	"an account has at most %d outside sign-ins: remove one first": "" +
		"un compte a au plus %d connexions externes : retirez-en une d’abord",
	"this is your only way to sign in: set a password, or link another, first": "" +
		"c’est votre seul moyen de connexion : choisissez d’abord un mot de passe, ou associez-en un autre",
	"another account already uses this sign-in": "un autre compte utilise déjà cette connexion",
	"signing in with %s is not working just now: try again later": "" +
		"la connexion avec %s ne fonctionne pas en ce moment : réessayez plus tard",
	"the provider's code is wrong, used or expired: start again": "" +
		"le code du fournisseur est incorrect, déjà utilisé ou expiré : recommencez",
	"the provider's token has expired: start again": "le jeton du fournisseur a expiré : recommencez",
	"this is not a valid ID token from %s":          "ce n’est pas un jeton d’identité valable de %s",
	"the provider's token was made for another app": "le jeton du fournisseur est destiné à une autre application",
	"a banned player cannot organise a league: lift the ban first": "" +
		"un joueur banni ne peut pas organiser une ligue : levez d’abord le bannissement",
	"this report has already been closed, with the other outcome": "" +
		"ce signalement a déjà été clos, avec l’autre décision",
}
