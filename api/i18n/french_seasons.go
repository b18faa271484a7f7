package i18n

// frenchSeasons has the refusals about club nights, playoffs and the end of a season.
var frenchSeasons = map[string]string{
	// Seasons.
	"the league has no such season": "cette saison n’existe pas dans la ligue",
	"give the points: below zero for a penalty, above for a bonus": "" +
		"indiquez les points : sous zéro pour une pénalité, au-dessus pour un bonus",
	"a season has at most %d penalties and bonuses": "une saison a au plus %d pénalités et bonus",
	"no round has a bye that %s could take: reseat a round, or draw a new one": "" +
		"aucune ronde n’a d’exemption à combler pour %s : modifiez les tables d’une ronde, ou tirez-en une nouvelle",
	"%s has withdrawn: bring them back first": "%s ne participe plus aux tirages : réintégrez d’abord ce membre",

	// Scheduled rounds.
	"%q is not a time of day, such as 19:00": "« %s » n’est pas une heure, comme 19:00",
	"a round with a start time needs a date": "une ronde qui a une heure de début doit avoir une date",
	"a round with a start time needs a time zone, such as America/Toronto": "" +
		"une ronde qui a une heure de début doit avoir un fuseau horaire, comme America/Toronto",
	"there is no %s on %s in %s, since the clocks change": "" +
		"il n’y a pas de %s le %s dans le fuseau %s, à cause du changement d’heure",
	"round %d is already seated: tell an organiser, who can reseat it": "" +
		"les tables de la ronde %d sont déjà tirées : prévenez un organisateur, qui peut les modifier",
	"round %d is already seated": "les tables de la ronde %d sont déjà tirées",

	// Reports.
	"table %s has reported its totals: confirm or discard that report first": "" +
		"la table %s a déclaré ses totaux : confirmez ou écartez d’abord cette déclaration",
	"in this season the organisers enter the results: give them your table's totals": "" +
		"dans cette saison, les organisateurs saisissent les résultats : donnez-leur les totaux de votre table",
	"you are a no-show at this table: if that is wrong, tell an organiser": "" +
		"vous êtes forfait à cette table : si c’est une erreur, prévenez un organisateur",
	"only someone at this table may do that": "seuls les joueurs de cette table peuvent faire cela",
	"a player has already reported the totals of table %s: if they are wrong, tell an organiser": "" +
		"un joueur a déjà déclaré les totaux de la table %s : s’ils sont faux, prévenez un organisateur",
	"table %s has a game here, which gives its result": "la table %s a une partie ici, qui donne son résultat",
	"the result of table %s is in: if it is wrong, tell an organiser": "" +
		"le résultat de la table %s est enregistré : s’il est faux, prévenez un organisateur",
	"%s already has a result, which only an organiser can change": "" +
		"%s a déjà un résultat, que seul un organisateur peut modifier",
	"this report is disputed, so an organiser must settle it": "" +
		"cette déclaration est contestée : un organisateur doit trancher",
	"you made this report: another player at the table, or an organiser, must confirm it": "" +
		"cette déclaration est la vôtre : un autre joueur de la table, ou un organisateur, doit la confirmer",
	"these totals came with the sheet's code, so an organiser must confirm them": "" +
		"ces totaux ont été envoyés avec le code de la feuille : un organisateur doit les confirmer",
	"after a dispute, only the player who disagreed or an organiser can confirm": "" +
		"après une contestation, seuls la personne en désaccord et les organisateurs peuvent confirmer",
	"table %s has no report": "la table %s n’a pas de déclaration",
	"table %s has changed since you read it: check it, and save again": "" +
		"la table %s a changé depuis que vous l’avez lue : vérifiez-la, puis enregistrez de nouveau",
	"the report has changed since you read it: check the new totals": "" +
		"la déclaration a changé depuis que vous l’avez lue : vérifiez les nouveaux totaux",
	"you made this report: to change it, report the right totals": "" +
		"cette déclaration est la vôtre : pour la modifier, déclarez les bons totaux",
	"this code leads to no table: its round may have been drawn again": "" +
		"ce code ne mène à aucune table : sa ronde a peut-être été tirée de nouveau",

	// Playoffs.
	"the season has no playoff":         "la saison n’a pas d’éliminatoires",
	"the season already has a playoff":  "la saison a déjà des éliminatoires",
	"in pairs, only the winner goes on": "à deux, seul le gagnant passe au tour suivant",
	"a third-place match is for pairs: at larger tables, the final gives the places": "" +
		"le match pour la troisième place se joue à deux : aux tables plus grandes, la finale donne les places",
	"a playoff takes 2 to %d members, not %d": "des éliminatoires comptent de 2 à %d membres, et non %d",
	"the standings fill only %d of the %d places: take fewer, or list the entrants yourself": "" +
		"le classement ne remplit que %d des %d places : prenez-en moins, ou dressez la liste vous-même",
	"table %s of round %d has no result yet: enter it, or void the table": "" +
		"la table %s de la ronde %d n’a pas encore de résultat : saisissez-le, ou annulez la table",
	"table %s of round %d has a report that is not settled: confirm or discard it": "" +
		"la table %s de la ronde %d a une déclaration en suspens : confirmez-la ou écartez-la",
	"the playoff has begun: first void %s": "les éliminatoires ont commencé : annulez d’abord %s",
	"only a playoff's match can be replayed: void this table, and seat its players in another round": "" +
		"seul un match des éliminatoires peut être rejoué : annulez cette table, et placez ses joueurs dans une autre ronde",
	"round %d follows from the playoff's seeds and results: change those, or delete the playoff": "" +
		"la ronde %d découle des têtes de série et des résultats des éliminatoires : modifiez-les, ou supprimez les éliminatoires",
	"%s and %s are both in the playoff of %s, so they are two people": "" +
		"%s et %s participent tous deux aux éliminatoires de la saison %s : ce sont donc deux personnes",
	"that would change who went on, and the next match has begun: an organiser must first void %s": "" +
		"cela changerait les qualifiés, et le match suivant a commencé : un organisateur doit d’abord annuler %s",
	"table %s of round %d":          "la table %s de la ronde %d",
	"table %s of round %d, then %s": "la table %s de la ronde %d, puis %s",
	"round %d is one of the playoff's, whose results are typed and not imported": "" +
		"la ronde %d fait partie des éliminatoires, dont les résultats se saisissent et ne s’importent pas",

	// The end of a season.
	"the season is finished: an organiser must reopen it first": "" +
		"la saison est terminée : un organisateur doit d’abord la rouvrir",
	"the playoff is not over: play its last matches, or delete it": "" +
		"les éliminatoires ne sont pas terminées : jouez leurs derniers matchs, ou supprimez-les",
	"that would change the final ranking of %s: reopen that season first": "" +
		"cela changerait le classement final de la saison %s : rouvrez d’abord cette saison",
	"%s has results, and so cannot be deleted: withdraw them, or merge them into another member": "" +
		"%s a des résultats, et ne peut donc pas disparaître : retirez ce membre des tirages, ou fusionnez-le avec un autre",
	"only an organiser may answer for another member": "seuls les organisateurs peuvent répondre pour un autre membre",
	"the penalty or bonus that this request gave has been taken back": "" +
		"la pénalité ou le bonus que cette requête a donné a été retiré",

	// Limits in the contract.
	"a bye earns %d to %d points":                   "une exemption rapporte de %d à %d points",
	"the minimum number of rounds is from %d to %d": "le nombre minimal de rondes va de %d à %d",
	"a penalty or a bonus is from %d to %d points":  "une pénalité ou un bonus va de %d à %d points",
	"from each table, %d or %d go on":               "chaque table qualifie %d ou %d joueurs",
	"schedule %d to %d rounds at a time":            "planifiez de %d à %d rondes à la fois",
	"a venue has at most %d characters":             "un lieu a au plus %d caractères",

	// Incomplete reports.
	"a game is missing for %s: give all three, or the series' total": "" +
		"il manque une partie pour %s : donnez les trois, ou le total de la série",
	"a report needs everyone's result, and there is none for %s": "" +
		"une déclaration doit donner tous les résultats, et il n’y en a pas pour %s",
}
