package i18n

// frenchImports has what is said of an imported file.
// No phrase puts "de" or "que" before a name, which might begin with a vowel, or makes a word agree with a member.
var frenchImports = map[string]string{
	// A file as a whole.
	"nothing was changed, because of a problem in row %d: %s": "rien n’a changé, à cause d’un problème à la ligne %d : %s",
	"nothing was changed, because of %d problems; the first is in row %d: %s": "" +
		"rien n’a changé, à cause de %d problèmes ; le premier est à la ligne %d : %s",
	"the import was stopped before it ended, and nothing was changed: try again, or split the file": "" +
		"l’importation a été interrompue, et rien n’a changé : réessayez, ou divisez le fichier",
	"this is an old .xls or a password-protected workbook: save it as .xlsx or CSV, without a password": "" +
		"ceci est un ancien .xls ou un classeur protégé : enregistrez-le en .xlsx ou en CSV, sans mot de passe",
	"this is a PDF: send the spreadsheet itself, as .xlsx or CSV": "ceci est un PDF : envoyez le classeur lui-même, en .xlsx ou en CSV",
	"this is a picture: send the spreadsheet itself, as .xlsx or CSV": "" +
		"ceci est une image : envoyez le classeur lui-même, en .xlsx ou en CSV",
	"this is not a spreadsheet, or it is damaged: save the sheet again as .xlsx or CSV": "" +
		"ceci n’est pas un classeur, ou il est endommagé : enregistrez de nouveau la feuille en .xlsx ou en CSV",
	"this is a web page or XML, as some .xls and .fods files are: open it, and save it as .xlsx or CSV": "" +
		"ceci est une page web ou du XML, comme certains .xls et .fods : ouvrez le fichier, et enregistrez-le en .xlsx ou en CSV",
	"this is a form upload: send the file itself as the body, as with curl --data-binary @file": "" +
		"ceci est un envoi de formulaire : envoyez le fichier lui-même comme corps de la requête, comme avec curl --data-binary @fichier",
	"this is an OpenDocument file (.ods): save it as .xlsx or CSV": "" +
		"ceci est un fichier OpenDocument (.ods) : enregistrez-le en .xlsx ou en CSV",
	"this is a binary workbook (.xlsb): save it as .xlsx or CSV": "ceci est un classeur binaire (.xlsb) : enregistrez-le en .xlsx ou en CSV",
	"this is a Numbers file (.numbers): export it as .xlsx or CSV": "" +
		"ceci est un fichier Numbers (.numbers) : exportez-le en .xlsx ou en CSV",
	"this is not an .xlsx workbook that can be read: save it again as .xlsx or CSV": "" +
		"ceci n’est pas un classeur .xlsx lisible : enregistrez-le de nouveau en .xlsx ou en CSV",
	"this is neither text in %s nor an .xlsx workbook": "ceci n’est ni du texte en %s ni un classeur .xlsx",
	"the file mixes UTF-8 with another encoding: save it again as CSV UTF-8": "" +
		"le fichier mélange l’UTF-8 et un autre encodage : enregistrez-le de nouveau en CSV UTF-8",
	"a quotation mark here is not closed": "un guillemet ouvert ici n’est pas fermé",
	"the file gives no results":           "le fichier ne donne aucun résultat",
	"the file gives no names":             "le fichier ne donne aucun nom",
	"the file does not say its encoding, so %s is assumed; check the accents in %s": "" +
		"le fichier n’indique pas son encodage, et est donc lu en %s ; vérifiez les accents dans %s",
	"the sheets %s could each be meant":               "il faut choisir entre les feuilles %s",
	"the sheet %q is not read":                        "la feuille « %s » n’est pas lue",
	"the workbook has no sheet of that name, only %s": "le classeur n’a aucune feuille de ce nom, seulement %s",
	"%q is not an encoding's label, such as utf-8, windows-1252 or macintosh": "" +
		"« %s » n’est pas le nom d’un encodage, comme utf-8, windows-1252 ou macintosh",
	"%.40q is not a column's role: write one of %s, or - to leave a column out": "" +
		"« %.40s » n’est pas un rôle de colonne : choisissez parmi %s, ou écrivez - pour ignorer une colonne",

	// Limits.
	"a file may have at most %d rows, or results":             "un fichier peut avoir au plus %d lignes, ou résultats",
	"a file may have at most %d cells":                        "un fichier peut avoir au plus %d cellules",
	"a file's cells may hold at most %d MiB of text":          "les cellules d’un fichier peuvent contenir au plus %d Mio de texte",
	"a cell may have at most %d characters":                   "une cellule peut avoir au plus %d caractères",
	"a workbook may have at most %d sheets":                   "un classeur peut avoir au plus %d feuilles",
	"a workbook may unpack to at most %d MiB":                 "un classeur peut faire au plus %d Mio une fois décompressé",
	"a row may have at most %d KiB, and a cell %d characters": "une ligne peut faire au plus %d Kio, et une cellule %d caractères",
	"row %d has more than %d columns":                         "la ligne %d a plus de %d colonnes",

	// Advice for someone who calls the API.
	"import with add_members=true to add them":            "importez avec add_members=true pour l’ajouter",
	"if that is wrong, use charset= to name the encoding": "au besoin, utilisez charset= pour indiquer l’encodage",
	"use columns= to give each column its role":           "utilisez columns= pour donner son rôle à chaque colonne",
	"import with date_order=dmy or mdy":                   "importez avec date_order=dmy ou mdy",
	"use header_row= to say where the header is":          "utilisez header_row= pour indiquer la ligne des en-têtes",
	"import with overwrite=true to replace it":            "importez avec overwrite=true pour le remplacer",
	"use round= to give the round of a whole file":        "utilisez round= pour donner la ronde de tout un fichier",
	"use sheet= to choose a sheet":                        "utilisez sheet= pour choisir une feuille",

	// Parts of sentences. A round and a session are both feminine, so either fits wherever a night is named.
	"round %d":               "la ronde %d",
	"the session of %s":      "la séance du %s",
	`"%s"`:                   "« %s »",
	`%s, "%s"`:               "%s, « %s »",
	"the cause is not known": "la cause est inconnue",
	"the round":              "la ronde",
	"the date":               "la date",
	"the table":              "la table",
	"the game's number":      "le numéro de partie",
	"the player":             "le joueur",
	"the first name":         "le prénom",
	"the last name":          "le nom de famille",
	"the member's number":    "le numéro de membre",
	"the score":              "le score",
	"the opponent":           "l’adversaire",
	"the opponent's score":   "le score adverse",
	"the status":             "le statut",
	"the total":              "le total",

	// Headers and columns.
	"no header was found to say what the columns hold":            "aucune ligne d’en-têtes n’indique ce que contiennent les colonnes",
	"there is no header, so this row is taken as a name too":      "il n’y a pas d’en-têtes, donc cette ligne est aussi lue comme un nom",
	"the header has two rows, %d and %d, which are read together": "les en-têtes occupent deux lignes, %d et %d, qui sont lues ensemble",
	"no column has the players' names":                            "aucune colonne ne contient les noms des joueurs",
	"no column has the scores; a list of members is imported into the league, not a season": "" +
		"aucune colonne ne contient les scores ; une liste de membres s’importe dans la ligue, et non dans une saison",
	"no column says who won, so the winner's score goes to the first player of each row": "" +
		"aucune colonne n’indique qui a gagné, donc le score gagnant va au premier joueur de chaque ligne",
	"column %d is given a role, but the table ends at column %d": "" +
		"un rôle est donné à la colonne %d, mais le tableau s’arrête à la colonne %d",
	"the columns %s and %s mean the same":                         "les colonnes %s et %s ont le même sens",
	"the columns of names (%d) and of scores (%d) do not pair up": "les colonnes de noms (%d) et de scores (%d) ne vont pas par paires",
	"the column %s is hidden, and is read like the others":        "la colonne %s est masquée, et est lue comme les autres",
	"the column %s is taken for %s because of its values":         "à en juger par ses valeurs, la colonne %s donne %s",
	"the column %s is not used, but it may hold names":            "la colonne %s n’est pas utilisée, mais contient peut-être des noms",
	"the column %s is not used, but it may hold opponents":        "la colonne %s n’est pas utilisée, mais contient peut-être des adversaires",
	"the column %s is not used, but it may hold scores":           "la colonne %s n’est pas utilisée, mais contient peut-être des scores",
	"the column %s is not used, but it may hold dates":            "la colonne %s n’est pas utilisée, mais contient peut-être des dates",
	"the column %s is not used, but it may hold rounds or games": "" +
		"la colonne %s n’est pas utilisée, mais contient peut-être des rondes ou des parties",
	"the column %s is not used, but it may hold tables":       "la colonne %s n’est pas utilisée, mais contient peut-être des tables",
	"the blocks that stand side by side are read as one list": "les blocs placés côte à côte sont lus comme une seule liste",
	"the table under this header is left out, since it has no results by round": "" +
		"le tableau sous ces en-têtes est ignoré, car il ne donne pas de résultats par ronde",

	// Rounds and dates.
	"there is no round column, and no title says which round this is": "" +
		"il n’y a pas de colonne de ronde, et aucun titre n’indique de quelle ronde il s’agit",
	"two columns are the round %s": "deux colonnes désignent la ronde %s",
	"the column %s is a round of its own, so no round can be given for the whole file": "" +
		"la colonne %s est une ronde à elle seule : on ne peut donc pas donner une ronde à tout le fichier",
	"these columns are the games of one series, and the file does not say in which round": "" +
		"ces colonnes sont les parties d’une même série, et le fichier n’indique pas sa ronde",
	"the headings of the scores are no rounds or full dates, so they are numbered in their order": "" +
		"les en-têtes des scores ne sont ni des rondes ni des dates complètes : les colonnes sont donc numérotées dans l’ordre",
	"the heading %s, between two rounds, is neither a round's number nor a date": "" +
		"l’en-tête %s, entre deux rondes, n’est ni un numéro de ronde ni une date",
	"the sheet's name says round %d and its title round %d: the name is taken": "" +
		"le nom de la feuille indique la ronde %d, et son titre la ronde %d : c’est le nom qui est retenu",
	"the round %q is not a number from 1":        "la ronde « %s » n’est pas un nombre entier à partir de 1",
	"%q is taken as round %d":                    "« %s » devient la ronde %d",
	"%s is taken as round %d, which had no date": "la date %s est attribuée à la ronde %d, qui n’en avait pas",
	"%s has no round, here or in the rows above": "aucune ronde n’est indiquée pour %s, ni ici ni dans les lignes précédentes",
	"round %d is on %s, which is still to come: check that these results are for that night": "" +
		"la ronde %d est prévue le %s, et reste à venir : vérifiez que ces résultats sont bien les siens",
	"%s becomes round %d, after round %d on %s: the standings follow the rounds' numbers, not their dates": "" +
		"la date %s devient la ronde %d, après la ronde %d du %s : le classement suit les numéros des rondes, et non leurs dates",
	"the date %s can be read two ways, and no other date settles it": "" +
		"la date %s peut se lire de deux façons, et aucune autre date ne permet de trancher",
	"%q is not a date with a day, a month and a year, such as 2026-04-03": "" +
		"« %s » n’est pas une date avec un jour, un mois et une année, comme 2026-04-03",
	"%q is not a date with a day, a month and a year, such as 2026-04-03; as a round, it would be numbered in its order": "" +
		"« %s » n’est pas une date avec un jour, un mois et une année, comme 2026-04-03 ; si c’était une ronde, elle " +
		"serait numérotée dans l’ordre",
	"%s and the day before have different players, and are taken as two rounds": "" +
		"le %s et la veille n’ont pas les mêmes joueurs, et comptent pour deux rondes",
	"most scores of %s are those of round %d: give that round this date, or number the rounds": "" +
		"la plupart des scores du %s sont ceux de la ronde %d : donnez cette date à cette ronde, ou numérotez les rondes",
	"a series has %d games, so there is no game %d": "une série compte %d parties : il n’y a donc pas de partie %d",
	"%s has %d games of the same people, and nobody plays twice in a round: import the season from its first round, or add the dates": "" +
		"%s compte %d parties entre les mêmes personnes, et nul ne joue deux fois dans une ronde : importez la saison " +
		"depuis sa première ronde, ou ajoutez les dates",
	"%s has %d games of the same people, and nobody plays twice in a round, so each game of a date becomes a round": "" +
		"%s compte %d parties entre les mêmes personnes, et nul ne joue deux fois dans une ronde : chaque partie d’une " +
		"date devient donc une ronde",
	"%s has %d games of the same people, and nobody plays twice in a round, so each game becomes a round, here and " +
		"on any such date or round": "" +
		"%s compte %d parties entre les mêmes personnes, et nul ne joue deux fois dans une ronde : chaque partie " +
		"devient donc une ronde, ici et partout où cela se produit",
	"a game of %s has no scores yet, and is left out": "une partie de %s n’a pas encore de scores, et est ignorée",

	// Tables.
	"the table's name cannot be used: %s": "le nom de la table est inutilisable : %s",
	"the table is the error %s":           "la cellule de la table contient l’erreur %s",
	"the block %q is taken as a table of its own, whose players do not meet the others": "" +
		"le bloc « %s » est lu comme une table à part, dont les joueurs ne rencontrent pas les autres",
	"the round goes on after an empty row, and both groups are taken as one table: if they are two, write Table 1 and Table 2 above them": "" +
		"la ronde continue après une ligne vide, et les deux groupes sont lus comme une seule table : s’il y en a " +
		"deux, écrivez Table 1 et Table 2 au-dessus",
	"%s goes on under a repeated header, and both blocks are taken as one table: if they are two, write Table 1 and Table 2 above them": "" +
		"%s continue sous des en-têtes répétés, et les deux blocs sont lus comme une seule table : s’il y en a deux, " +
		"écrivez Table 1 et Table 2 au-dessus",
	"%s is at two tables in round %d, here and in row %d": "%s figure à deux tables de la ronde %d, ici et à la ligne %d",
	"%s is twice in one game of round %d, here and in row %d": "" +
		"%s figure deux fois dans une même partie de la ronde %d, ici et à la ligne %d",
	"round %d has several tables and %s is at none: give the table": "" +
		"la ronde %d a plusieurs tables, et %s n’est à aucune : indiquez la table",
	"%s cannot change tables in round %d, since one of the two has a game in the service": "" +
		"%s ne peut pas changer de table à la ronde %d, car l’une des deux a une partie dans l’application",
	"table %s of round %d is void, so its results do not count": "" +
		"la table %s de la ronde %d est annulée : ses résultats ne comptent donc pas",
	"table %s of round %d does not count yet: a score of %s is missing": "" +
		"la table %s de la ronde %d ne compte pas encore : il manque un score pour %s",
	"table %s of round %d has only one player, who beats nobody": "la table %s de la ronde %d n’a qu’un joueur, qui ne bat personne",
	"table %s of round %d still seats %s, who is not in the file: if that was a misspelling, merge the two": "" +
		"la table %s de la ronde %d compte toujours %s, qui n’est pas dans le fichier : si le nom était mal écrit, fusionnez les deux membres",

	// Names.
	"%q is not a member":                               "« %s » n’est pas membre",
	"%q is not a member; is it %s?":                    "« %s » n’est pas membre ; est-ce %s ?",
	"%s is a new member; is it %s?":                    "%s est un nouveau membre ; est-ce plutôt %s ?",
	"this member cannot be added: %s":                  "ce membre ne peut pas être ajouté : %s",
	"%s could be %s or %s: write which":                "%s peut désigner %s ou %s : précisez qui",
	"%s is also in row %d, and is taken as one member": "%s figure aussi à la ligne %d, et compte pour un seul membre",
	"%s has two ids, %s and %s, but is taken as one member: if they are two people, give them different names": "" +
		"%s a deux numéros, %s et %s, mais compte pour un seul membre : s’il s’agit de deux personnes, donnez-leur des noms différents",
	"%q reads like a note, but is taken as a name": "« %s » ressemble à une note, mais est lu comme un nom",
	"the name is the error %s":                     "la cellule du nom contient l’erreur %s",
	"the name %q cannot be read in this encoding":  "le nom « %s » est illisible dans cet encodage",

	// Scores.
	"there are more values than columns: is there a comma inside one?": "" +
		"il y a plus de valeurs que de colonnes : une valeur contient-elle une virgule ?",
	"the formula in the column %s has no stored value: open the file in a spreadsheet program and save it again": "" +
		"la formule de la colonne %s n’a pas de valeur enregistrée : ouvrez le fichier dans un tableur, et enregistrez-le de nouveau",
	"the score %s has no player":               "le score %s n’a pas de joueur",
	"the score %q of %s is not a whole number": "le score « %s » indiqué pour %s n’est pas un nombre entier",
	"%s has no score: give one, or write abs":  "%s n’a pas de score : donnez-en un, ou écrivez abs",
	"the score of %s is a formula's error: give one, or write abs": "" +
		"le score indiqué pour %s est une erreur de formule : donnez un score, ou écrivez abs",
	"a formula gives %s 0 in %s, which is taken as not having played": "une formule donne 0 à %s pour %s, ce qui est lu comme une absence",
	"%s is read as a no-show, as it is on screen; write abs for someone who was not expected": "" +
		"« %s » est lu comme un forfait, comme à l’écran ; écrivez abs pour une personne qui n’était pas attendue",
	"the status %q is not one that can be imported, so the score of %s counts": "" +
		"le statut « %s » ne peut pas être importé : le score indiqué pour %s compte donc",
	"the total of %s is %d, but the rounds add up to %d": "le total indiqué pour %s est %d, mais la somme des rondes est %d",
	"%s is named as the winner, but is given %d against %d, and so loses": "" +
		"la victoire est attribuée à %s, mais son score de %d contre %d en fait une défaite",
	"%d is an unlikely score for %s":  "%d est un score peu probable pour %s",
	"the result of %s is refused: %s": "le résultat indiqué pour %s est refusé : %s",
	"the result of %s is refused: %s; write abs for someone who did not play": "" +
		"le résultat indiqué pour %s est refusé : %s ; écrivez abs pour une personne qui n’a pas joué",
	"the result of %s in round %d was set in the service and is kept": "" +
		"pour %s, le résultat de la ronde %d a été établi dans l’application, et est conservé",

	// Rows that are hidden or left out.
	"this row is hidden, and is read like the others": "cette ligne est masquée, et est lue comme les autres",
	"this is the first of %d hidden rows, which are read like the others": "" +
		"c’est la première de %d lignes masquées, qui sont lues comme les autres",
	"this row is above the header":                            "cette ligne est au-dessus des en-têtes",
	"this row is another header":                              "cette ligne est une autre ligne d’en-têtes",
	"this row is a title":                                     "cette ligne est un titre",
	"this row is the title, which names %s":                   "cette ligne est le titre, qui indique %s",
	"this row is a note":                                      "cette ligne est une note",
	"this row is a bye":                                       "cette ligne est une exemption",
	"this row is a summary of the rows above":                 "cette ligne récapitule les précédentes",
	"this row is part of another table":                       "cette ligne fait partie d’un autre tableau",
	"this row is part of a scoresheet, whose total is enough": "cette ligne fait partie d’une feuille de marque, dont le total suffit",
	"this row is about the rounds, and has no scores":         "cette ligne décrit les rondes, et n’a pas de scores",
	"this row has no name":                                    "cette ligne n’a pas de nom",
	"this row has no score":                                   "cette ligne n’a pas de score",
	"this row has no score yet":                               "cette ligne n’a pas encore de score",
	"this row has no name and no score":                       "cette ligne n’a ni nom ni score",
	"this is the match of row %d, from the other side":        "c’est le match de la ligne %d, vu de l’autre côté",
	"%s is not a name":                                        "%s n’est pas un nom",
	"%s is a summary, not a player":                           "%s est un récapitulatif, et non un joueur",
	"%s is taken for a note, not a name":                      "%s est lu comme une note, et non comme un nom",
	"%s has no score, and is taken for a note":                "%s n’a pas de score, et est lu comme une note",
	"%s is taken for a summary of the rows above, not for a player": "" +
		"%s est lu comme un récapitulatif des lignes précédentes, et non comme un joueur",
	"%s is taken for a summary of the rows above, not for a game": "" +
		"%s est lu comme un récapitulatif des lignes précédentes, et non comme une partie",
	"%s stands apart from the table, and is taken for a summary": "%s est à l’écart du tableau, et est lu comme un récapitulatif",
	"%s stands apart from the table, and is taken for a note":    "%s est à l’écart du tableau, et est lu comme une note",
	"the file is empty, with no header and no rows":              "le fichier est vide, sans en-têtes ni lignes",
	"%s moves from table %s to table %s in round %d":             "%s passe de la table %s à la table %s à la ronde %d",
}
