package i18n

// frenchGames has the refusals about rules, games and challenges.
var frenchGames = map[string]string{
	"give %d dice, not %d":                                   "il faut %d dés, et non %d",
	"a die shows 1 to %d, not %d":                            "un dé montre de 1 à %d, et non %d",
	"give five faces separated by commas, such as 6,6,6,4,4": "donnez cinq valeurs séparées par des virgules, comme 6,6,6,4,4",
	"the dice's positions run from 0 to %d, so there is no position %d": "" +
		"les positions des dés vont de 0 à %d, il n’y a donc pas de position %d",
	"the die at position %d is held twice":                        "le dé en position %d est gardé deux fois",
	"holding all five dice is not a throw: fill a box instead":    "garder les cinq dés n’est pas un lancer : remplissez plutôt une case",
	"a secret is 64 hexadecimal digits":                           "un secret compte 64 chiffres hexadécimaux",
	"a seed has up to 64 characters among A-Z, a-z, 0-9, _ and -": "une graine compte au plus 64 caractères parmi A-Z, a-z, 0-9, _ et -",
	"name a ruleset; GET /v1/rulesets lists them":                 "indiquez les règles ; GET /v1/rulesets en donne la liste",
	"there is no ruleset %q; GET /v1/rulesets lists them":         "les règles « %s » n’existent pas ; GET /v1/rulesets en donne la liste",
	"there is no variant %q; GET /v1/rulesets lists them":         "la variante « %s » n’existe pas ; GET /v1/rulesets en donne la liste",
	"the variant %q has %d columns: say which, counting from 0": "" +
		"la variante « %s » a %d colonnes : précisez laquelle, en comptant à partir de 0",
	"the variant %q has no column %d; columns count from 0": "" +
		"la variante « %s » n’a pas de colonne %d ; les colonnes se comptent à partir de 0",
	"no throw gives %d in the box %q; the possible scores are %s": "" +
		"aucun lancer ne donne %d dans la case « %s » ; les scores possibles sont %s",
	"the box %q is already filled: choose an open one": "la case « %s » est déjà remplie : choisissez-en une libre",
	"in the variant %q the next box is %q, not %q":     "dans la variante « %s », la prochaine case est « %s », et non « %s »",
	"this game allows a zero in the box %q only when no open box would score": "" +
		"cette partie ne permet un zéro dans la case « %s » que si aucune case libre ne rapporte de points",
	"%s has no box %q": "%s n’a pas de case « %s »",
	"the solver is still being prepared: try again shortly": "le solveur est encore en préparation : réessayez dans un instant",
	"the scoresheet is full, so there is no turn left":      "la feuille de marque est pleine, il ne reste donc aucun tour",
	"the number of throws left is 0 to %d with dice, and %d without": "" +
		"le nombre de lancers restants va de 0 à %d avec des dés, et vaut %d sans dés",
	"the number of columns in the variant %q is %d, not %d": "le nombre de colonnes de la variante « %s » est %d, et non %d",
	"no game leads to this scoresheet (%s)":                 "aucune partie ne mène à cette feuille de marque (%s)",
	"you cannot invite this player":                         "vous ne pouvez pas inviter ce joueur",
	"you have %d unfinished games, which is the most: finish, resign or cancel one": "" +
		"vous avez %d parties inachevées, soit le maximum : terminez, abandonnez ou annulez l’une d’elles",
	"with the server's dice, the opening throw decides who starts": "" +
		"avec les dés du serveur, c’est le lancer d’ouverture qui décide qui commence",
	"a game with real dice has no deadlines": "une partie avec de vrais dés n’a pas de délais",
	"bots and hints need the server's dice":  "les robots et les conseils demandent les dés du serveur",
	"a game with real dice has no secret":    "une partie avec de vrais dés n’a pas de secret",
	"you may choose the secret only where no other account can sit": "" +
		"vous ne pouvez choisir le secret que si aucun autre compte ne peut prendre place",
	"that player already has a seat: to play a second one, add it under a name": "" +
		"ce joueur a déjà une place : pour en jouer une seconde, ajoutez-la sous un nom",
	`a seat takes exactly one of "player_id", "username", "name", "bot" and "open": true`: "" +
		"une place prend un et un seul des champs « player_id », « username », « name », « bot » et « open » (à true)",
	"%q is not the name of a time zone, such as America/Toronto": "" +
		"« %s » n’est pas le nom d’un fuseau horaire, comme America/Toronto",
	"no player has the username %q": "aucun joueur n’a l’identifiant « %s »",
	"there is no such player":       "ce joueur n’existe pas",
	"there is no such game, or it is private and you are not in it": "" +
		"cette partie n’existe pas, ou elle est privée et vous n’y participez pas",
	"there is no such series, or it is private and you are not in it": "" +
		"cette série n’existe pas, ou elle est privée et vous n’y participez pas",
	"you cannot join this game":                                    "vous ne pouvez pas rejoindre cette partie",
	"a game has 1 to %d seats, not %d":                             "une partie compte de 1 à %d places, et non %d",
	"a game needs someone to play it":                              "il faut quelqu’un pour jouer la partie",
	"you already have a seat in this game":                         "vous avez déjà une place dans cette partie",
	"every seat is taken or kept for someone else":                 "toutes les places sont prises ou réservées à quelqu’un d’autre",
	"you created this game: cancel it instead":                     "vous avez créé cette partie : annulez-la plutôt",
	"you have no seat or invitation in this game":                  "vous n’avez ni place ni invitation dans cette partie",
	"only the game's creator may start it":                         "seule la personne qui a créé la partie peut la commencer",
	"at least two seats must be taken to start without the others": "il faut au moins deux places prises pour commencer sans les autres",
	"only the game's creator may cancel it":                        "seule la personne qui a créé la partie peut l’annuler",
	"this game has not started yet":                                "cette partie n’a pas encore commencé",
	"this game has already started":                                "cette partie a déjà commencé",
	"this game was cancelled":                                      "cette partie a été annulée",
	"this game is over":                                            "cette partie est terminée",
	"this game is played with real dice: send a score with its dice or points": "" +
		"cette partie se joue avec de vrais dés : envoyez un score, avec ses dés ou ses points",
	"you have thrown %d times: fill a box":                 "vous avez lancé %d fois : remplissez une case",
	"there is nothing to hold before a turn's first throw": "il n’y a rien à garder avant le premier lancer d’un tour",
	"a challenge takes no seed, since everyone gets the same dice": "" +
		"un défi n’accepte pas de graine, car tout le monde reçoit les mêmes dés",
	"a seed can be set only with a seat's first roll of the game": "un joueur ne peut donner sa graine qu’à son premier lancer de la partie",
	"the server throws the dice in this game: send only the box": "" +
		"dans cette partie, c’est le serveur qui lance les dés : n’envoyez que la case",
	"the server counts the points in this game: send only the box": "" +
		"dans cette partie, c’est le serveur qui compte les points : n’envoyez que la case",
	"throw the dice before you fill a box": "lancez les dés avant de remplir une case",
	"the game's creator keeps the score for every seat": "" +
		"c’est la personne qui a créé la partie qui marque les points de tout le monde",
	"it is not your turn": "ce n’est pas votre tour",
	"the game has changed in the meantime: look at it again": "la partie a changé entre-temps : consultez-la de nouveau",
	"with real dice, give the five dice or the points":       "avec de vrais dés, donnez les cinq dés ou les points",
	"in the box %q these dice give %d, not %d":               "dans la case « %s », ces dés donnent %d, et non %d",
	"there is no seat %d; seats count from 0":                "il n’y a pas de place %d ; les places se comptent à partir de 0",
	"say what changes: the points, the dice, the box or the column": "" +
		"précisez ce qui change : les points, les dés, la case ou la colonne",
	"this player has nothing in the box %q yet": "ce joueur n’a encore rien dans la case « %s »",
	"the box %q is already filled: correct the points of both boxes instead": "" +
		"la case « %s » est déjà remplie : corrigez plutôt les points des deux cases",
	"in the variant %q an entry cannot move to another box": "dans la variante « %s », un score ne peut pas changer de case",
	"there is no entry to take back":                        "il n’y a aucun score à effacer",
	"the next game of the series has begun: correct the entry instead": "" +
		"la partie suivante de la série a commencé : corrigez plutôt le score",
	"a player has left since that entry: correct it instead":  "un joueur est parti depuis ce score : corrigez-le plutôt",
	"play has begun, so who started can no longer change":     "le jeu a commencé, on ne peut donc plus changer qui joue en premier",
	"that player is not one of those who may start this game": "ce joueur n’est pas de ceux qui peuvent commencer cette partie",
	"with the server's dice, nothing can be undone":           "avec les dés du serveur, on ne peut pas revenir en arrière",
	"only the game's creator keeps its score":                 "seule la personne qui a créé la partie en marque les points",
	"this game has been corrected so often that it takes no more corrections": "" +
		"cette partie a été corrigée si souvent qu’elle n’accepte plus de corrections",
	`"take_back" erases the last entry, so it goes with no field but "version"`: "" +
		"« take_back » efface le dernier score, et ne s’accompagne donc que du champ « version »",
	`a correction needs "seat", unless "take_back" is true`: "une correction demande « seat », sauf si « take_back » vaut true",
	`a correction needs "box", unless "take_back" is true`:  "une correction demande « box », sauf si « take_back » vaut true",
	"you are not playing in this game":                      "vous ne jouez pas dans cette partie",
	`say in "seat" which seat resigns, from 0 to %d`:        "indiquez dans « seat » la place qui abandonne, de 0 à %d",
	"you cannot resign for that player":                     "vous ne pouvez pas abandonner pour ce joueur",
	"this player has already left the game":                 "ce joueur a déjà quitté la partie",
	"the game started without this player":                  "la partie a commencé sans ce joueur",
	"only a game with real dice can be cancelled once it has begun": "" +
		"seule une partie avec de vrais dés peut être annulée une fois commencée",
	"only its keeper or an organiser may cancel a league's scoresheet": "" +
		"seuls la personne qui la tient et les organisateurs peuvent annuler une feuille de marque de ligue",
	`give either "target" or "opponents", not both`:      "donnez « target » ou « opponents », pas les deux",
	"a position has %d to %d opponents":                  "une position compte de %d à %d adversaires",
	"a chance is given only while a game is in progress": "les chances ne sont données que pendant une partie en cours",
	"the chance of beating your best is for a game that you play alone": "" +
		"les chances de battre votre record ne sont données que dans une partie que vous jouez en solo",
	"no chance is shown while a ranked game, a challenge or a league's game is in progress": "" +
		"les chances ne sont pas affichées pendant une partie classée, un défi ou une partie de ligue",
	"this game was created without hints":              "cette partie a été créée sans conseils",
	"hints are given only while a game is in progress": "les conseils ne sont donnés que pendant une partie en cours",
	"a hint is for your own turn":                      "vous ne pouvez demander un conseil qu’à votre tour",
	"a game with real dice has no record of its throws to review": "" +
		"une partie avec de vrais dés ne garde pas trace de ses lancers, et ne peut donc pas être analysée",
	"only a finished game has a review":                "seule une partie terminée peut être analysée",
	"only its players may ask for a rematch of a game": "seuls les joueurs d’une partie peuvent demander une revanche",
	"a rematch can be asked for once the game, or its whole series, is over": "" +
		"une revanche se demande une fois la partie, ou toute sa série, terminée",
	"this game's creator plays for others, so only they can propose it again": "" +
		"la personne qui a créé cette partie joue pour d’autres : elle seule peut la proposer de nouveau",
	"nobody is left to play this game again with": "il ne reste personne avec qui rejouer cette partie",
	"there is no such challenge, or it is private and you are not in it": "" +
		"ce défi n’existe pas, ou il est privé et vous n’y participez pas",
	"no challenge has this code":                                 "aucun défi n’a ce code",
	"a challenge needs a closing time within the next %d days":   "un défi doit avoir une date de clôture dans les %d prochains jours",
	"this challenge has closed":                                  "ce défi est clos",
	"only the creator of a private challenge may close it early": "seule la personne qui a créé un défi privé peut le clore plus tôt",
	"a challenge needs a closing time":                           "un défi doit avoir une date de clôture",
	"you are not seated in this round":                           "vous n’avez pas de place dans cette ronde",
	"you have already entered this challenge, and everyone has one attempt": "" +
		"vous avez déjà participé à ce défi, et chacun n’a qu’un essai",
	"choose either a time for a turn or no deadline":  "choisissez soit un temps par tour, soit aucune limite de temps",
	"you cannot enter this challenge":                 "vous ne pouvez pas participer à ce défi",
	"no game has this code":                           "aucune partie n’a ce code",
	"the game of this invitation has already started": "la partie de cette invitation a déjà commencé",
	"the game of this invitation is over":             "la partie de cette invitation est terminée",
	"this invitation has expired":                     "cette invitation a expiré",
	"the game of this invitation was cancelled":       "la partie de cette invitation a été annulée",
	"no throw gives %d in the box %q":                 "aucun lancer ne donne %d dans la case « %s »",
}
