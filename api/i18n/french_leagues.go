package i18n

// frenchLeagues has the refusals about leagues and seasons.
var frenchLeagues = map[string]string{
	// Who may act.
	"there is no such league or season, or it is private and you are not in it": "" +
		"cette ligue ou cette saison n’existe pas, ou elle est privée et vous n’en faites pas partie",
	"only the league's organisers may do that":             "seuls les organisateurs de la ligue peuvent faire cela",
	"only the league's members and organisers may do that": "seuls les membres et les organisateurs de la ligue peuvent faire cela",
	"only the league's organisers see a round that is held back": "" +
		"seuls les organisateurs de la ligue voient une ronde dont les résultats sont cachés",
	"only an organiser, or someone at the table, may start its game": "" +
		"seuls les organisateurs et les joueurs de la table peuvent commencer sa partie",
	"you may withdraw yourself or leave the league; other changes are for its organisers": "" +
		"vous pouvez vous retirer des tirages ou quitter la ligue ; les autres changements reviennent à ses organisateurs",
	"you are no longer at this table or an organiser of its league, so you cannot change its sheet": "" +
		"vous n’êtes plus à cette table et n’organisez pas sa ligue : vous ne pouvez donc pas modifier sa feuille",
	"you cannot make this player an organiser": "vous ne pouvez pas ajouter ce joueur aux organisateurs",

	// Members.
	"the league has no such member":               "ce membre n’existe pas dans la ligue",
	"a league has at most %d members":             "une ligue a au plus %d membres",
	"no league or unclaimed member has this code": "ce code ne correspond à aucune ligue, ni à aucun membre sans compte",
	"you are already %s in this league; an organiser can merge two members": "" +
		"vous êtes déjà %s dans cette ligue ; un organisateur peut fusionner deux membres",
	"an organiser has removed you from this league: ask them for your own link": "" +
		"un organisateur a mis fin à votre inscription à cette ligue : demandez-lui votre lien personnel",
	"the league already has %s: if that is the same person, use their claim link or merge the two; if not, an " +
		"organiser can confirm a namesake": "" +
		"la ligue compte déjà %s : si c’est la même personne, utilisez son lien personnel ou fusionnez les deux " +
		"membres ; sinon, un organisateur peut confirmer un homonyme",
	"the account of %s is banned: unlink it to let them play on paper": "" +
		"%s a un compte banni : déliez-le pour lui permettre de jouer sur papier",
	"a member can only be merged into another member": "un membre ne peut être fusionné qu’avec un autre membre",
	"two different players have claimed these members: unlink one of the accounts first": "" +
		"ces membres sont liés à deux comptes différents : déliez d’abord l’un des deux",
	"%s and %s both played in round %d of %s, so they are two people": "" +
		"%s et %s ont chacun joué à la ronde %d de la saison %s : ce sont donc deux personnes",
	"the merge of %s came later: undo that one first": "la fusion concernant %s est plus récente : annulez-la d’abord",

	// Seasons, rounds and draws.
	"give the points for each place, first place first":                   "donnez les points de chaque place, en commençant par la première",
	"the season has no round %d":                                          "la saison n’a pas de ronde %d",
	"rounds are numbered from 1 to %d":                                    "les rondes sont numérotées de 1 à %d",
	"a round's date must be in the years %d to %d":                        "la date d’une ronde doit se situer entre les années %d et %d",
	"a round's closing time must be in the years %d to %d":                "la clôture d’une ronde doit se situer entre les années %d et %d",
	"a draw takes 2 to %d members, not %d":                                "un tirage demande de 2 à %d membres, et non %d",
	"only one member has said that they will come: choose who is present": "un seul membre a dit qu’il viendrait : choisissez qui est présent",
	"a round robin takes 2 to %d members, not %d":                         "un tournoi à la ronde demande de 2 à %d membres, et non %d",
	"%s is listed twice":                                                  "%s figure deux fois dans la liste",
	"one member cannot play online alone":                                 "il faut au moins deux membres pour jouer en ligne",
	"a challenge is one game, and a match in this season is a series": "" +
		"un défi se joue en une partie, alors qu’un match de cette saison est une série",
	"a challenge cannot be held back: its players see its table": "" +
		"les résultats d’un défi ne peuvent pas être cachés : ses joueurs voient son classement",
	"the rounds that this request drew have been deleted: draw them again in a new request": "" +
		"les rondes tirées par cette requête ont été supprimées : refaites le tirage dans une nouvelle requête",
	"round %d has closed: move its closing time to play online": "la ronde %d est close : repoussez sa clôture pour jouer en ligne",
	"round %d has no table that plays on paper":                 "la ronde %d n’a aucune table qui joue sur papier",
	"sheets are printed for at most %d players":                 "les feuilles s’impriment pour %d joueurs au plus",

	// Tables and results.
	"round %d has no table %q":                      "la ronde %d n’a pas de table « %s »",
	"a table seats at least two members":            "une table réunit au moins deux membres",
	"table %s has more than the %d seats of a game": "la table %s dépasse les %d places d’une partie",
	"table %s has a game or a result: leave it as it is, or void it first": "" +
		"la table %s a une partie ou un résultat : laissez-la telle quelle, ou annulez-la d’abord",
	"%s has no account, and so cannot play online: send them their claim link": "" +
		"%s n’a pas de compte, et ne peut donc pas jouer en ligne : envoyez-lui son lien personnel",
	"%s and %s have no account, and so cannot play online: send them their claim links": "" +
		"%s et %s n’ont pas de compte, et ne peuvent donc pas jouer en ligne : envoyez-leur leurs liens personnels",
	"%d members have no account, and so cannot play online; among them are %s": "" +
		"%d membres n’ont pas de compte, et ne peuvent donc pas jouer en ligne, dont %s",
	"only the members at table %s can have a result there, one each": "" +
		"seuls les membres de la table %s peuvent y avoir un résultat, et un seul chacun",
	"give a reason, for the season's log":              "donnez un motif, pour le journal de la saison",
	"a no-show has no score":                           "un forfait n’a pas de score",
	"a match in this season is one game, not a series": "un match de cette saison se joue en une partie, et non en série",
	"give either the games of a series or its total":   "donnez soit les parties d’une série, soit son total",
	"%d is impossible, since no finished %s sheet in %s gives it, and the most is %d": "" +
		"%d est impossible, car aucune feuille terminée de %s (%s) ne donne ce score, et le maximum est %d",
	"this link has already been used: if that was not you, ask an organiser for a new one": "" +
		"ce lien a déjà servi : si ce n’était pas vous, demandez-en un nouveau à un organisateur",
	"a league needs an organiser: appoint another one first": "une ligue a besoin d’un organisateur : nommez-en d’abord un autre",
	"a league has at most %d organisers":                     "une ligue a au plus %d organisateurs",
	"table %s is void":                                       "la table %s est annulée",
	"table %s already has a game or a result":                "la table %s a déjà une partie ou un résultat",
	"you are already in this league, as %s":                  "vous faites déjà partie de cette ligue, sous le nom « %s »",
	"the league already has %s: if that is you, ask an organiser for your own link; if not, add something to your name": "" +
		"la ligue compte déjà %s : si c’est vous, demandez votre lien personnel à un organisateur ; sinon, complétez votre nom",
	"this round is a challenge, which its players can enter: leave it as it is, or void its table first": "" +
		"cette ronde est un défi ouvert à ses joueurs : laissez-la telle quelle, ou annulez d’abord sa table",
}
