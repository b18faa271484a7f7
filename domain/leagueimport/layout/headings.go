package layout

import (
	"regexp"
	"slices"
	"strings"

	"valyum/domain/names"
)

// topic is what a heading is about. A column's values decide whether it gets the role that its topic suggests.
type topic int

const (
	playerTopic topic = iota
	firstNameTopic
	lastNameTopic
	sideTopic // one of the players of a match
	opponentTopic
	idTopic
	scoreTopic
	totalTopic
	roundTopic
	dateTopic
	tableTopic
	matchTopic // a table within a round, and otherwise a game
	gameTopic
	statusTopic
	groupTopic // people who may or may not have played each other
	// The topics from here on never change a result.
	rankTopic
	playedTopic
	partTopic // of a scoresheet
	statisticTopic
	asideTopic
	topics
)

// vocabulary has each topic's headings in English and French. Those of an earlier line win.
var vocabulary = [topics][]string{
	playerTopic: {
		"player, players, player name, playername, joueur, joueuse, joueurs, joueur se, nom du joueur, " +
			"member name, participant, participants",
		"name, names, full name, nom, noms, nom complet, nom prenom, nom et prenom, prenom nom, prenom et nom, first and last name, " +
			"member, members, membre, membres",
		"who, qui, person, competitor, entrant, contestant, concurrent, nickname, username, pseudo",
	},
	firstNameTopic: {"first name, firstname, fname, given name, given names, forename, forenames, christian name, prenom", "first, given"},
	lastNameTopic:  {"last name, lastname, lname, surname, family name, nom de famille", "last, family"},
	sideTopic: {
		"home, away, visitor, white, black, local, domicile, exterieur, visiteur",
		"winner, winning, loser, losing, gagnant, perdant, vainqueur",
	},
	opponentTopic: {"opponent, opponents, opp, opposition, against, vs, versus, adversaire, adversaires, adv, adverse, contre, their, who did you play"},
	idTopic:       {"id, licence, license, matricule, identifiant"},
	scoreTopic: {
		"score, scores, pointage",
		"points, pts, resultat, result, total score, score total, final score, score final, pointage final, pointage total, total points",
		"total, grand total, total general",
		"for, pour, scored",
	},
	totalTopic: {"total, totals, totaux, sum, somme, cumul, grand total, total general, total score, pointage total, series, serie"},
	roundTopic: {
		"round, rnd, ronde, tour",
		"week, semaine, journee, soiree, night",
		"manche",
		"rd, wk, session, meeting, evening, matchday, match day, day, jour, seance, event",
	},
	dateTopic:   {"date, played on, date played, day, jour", "when, quand", "timestamp, horodateur, horodatage, time, heure, submitted"},
	tableTopic:  {"table, tbl, group, groupe", "board, plateau, echiquier, pod, heat, flight, poule, lane, court, station, room, salle"},
	matchTopic:  {"match, matchup, pairing, fixture, rencontre, duel"},
	gameTopic:   {"game, partie", "manche"},
	statusTopic: {"status, statut"},
	groupTopic:  {"division, div, team, equipe, league, ligue, venue, lieu, location, season, saison, year, annee"},
	rankTopic:   {"rank, rang, ranking, place, position, pos, classement, seat, siege, seed, n, no, nr"},
	playedTopic: {"played, games played, parties jouees, games, parties"},
	partTopic: {
		"upper, lower, bonus, subtotal, sub total, sous total, haut, bas, superieur, superieure, inferieur, inferieure, prime, " +
			"ones, aces, twos, threes, fours, fives, sixes, chance, of a kind, straight, full house, brelan, carre, suite",
	},
	statisticTopic: {
		"average, avg, mean, moyenne, moy, median, best, high, highest, low, lowest, meilleur, record, handicap, hcp, running, cumulative, " +
			"cumul, previous, last week, missed, won, gagne, diff, difference, margin, ecart, " +
			"gap, lead, spread, range, target, objectif, rating, elo, wins, losses, victoires, defaites",
	},
	asideTopic: {
		"email, mail, courriel, phone, telephone, tel, address, adresse, note, notes, comment, comments, commentaire, commentaires, " +
			"remarks, remarque, paid, paye, fee, fees, dues, cotisation, prize, pot, kitty, cagnotte, club, city, ville, age, " +
			"birth, dob, naissance, joined, last played, scorer, referee, arbitre, host, duration, duree, " +
			"partner, partenaire, teammate, spouse, conjoint, parent, contact, payer, payeur",
	},
}

// Some lines of the vocabulary, counted from 1, that the guess treats apart.
const (
	plainNames   = 2 // "Name"; the next has "Nickname"
	leg          = 3 // "Manche", which is a round or a game
	vaguerRounds = 4 // "Session"
	timestamps   = 3
)

// loose is added to the rank of a heading that only contains a known one, as "What was your score?" does.
const loose = 10

// ranks says how well a heading names each topic: 1 is best, and 0 is not at all.
type ranks [topics]uint8

var ranksByPhrase = indexVocabulary()

func indexVocabulary() map[string]ranks {
	index := map[string]ranks{}
	for topic, lines := range vocabulary {
		for i, line := range lines {
			for _, phrase := range list(line) {
				known := index[phrase]
				known[topic] = uint8(i + 1)
				index[phrase] = known
			}
		}
	}
	return index
}

var (
	bracketed  = regexp.MustCompile(`\(.*\)|\[.*\]`)
	numberSign = regexp.MustCompile(`^(n|no|nr|num|numero)( de| du)? | (n|no|nr|num|number|numero|id)$`)
	// index tells "Player 1" from "Player 2", and "Score A" from "Score B".
	index = regexp.MustCompile(`^(\D+?) ?(\d{1,4})$|^(.+) ([a-h])$`)
)

// meaning is what a heading says by itself.
type meaning struct {
	ranks      ranks
	phrase     string // its words, without a number sign or an index
	index      int    // from 1, or 0
	numberSign bool   // as in "Ticket no."
}

func meaningOf(heading string) (m meaning) {
	if bare := bracketed.ReplaceAllString(heading, ""); strings.TrimSpace(bare) != "" {
		heading = bare
	}
	whole := strings.Join(words(heading), " ")
	m.phrase = numberSign.ReplaceAllString(whole, "")
	m.numberSign = m.phrase != whole || strings.HasSuffix(heading, "#")
	if match := index.FindStringSubmatch(m.phrase); match != nil {
		m.phrase, m.index = match[1], atoi(match[2])
		if letter := match[4]; letter != "" {
			m.phrase, m.index = match[3], int(letter[0]-'a')+1
		}
	}
	var known bool
	if m.ranks, known = ranksByPhrase[m.phrase]; !known {
		m.ranks = looseRanks(strings.Fields(m.phrase))
	}
	if m.numberSign && m.about(playerTopic) {
		m.ranks[playerTopic], m.ranks[idTopic] = m.ranks[playerTopic]+loose, 1
	}
	return m
}

// tooCommon are headings that say nothing as part of a longer one.
var tooCommon = list("first, last, given, family, n, no, nr, for, pour, played, games, parties, place")

// looseRanks finds known headings within a longer one. "Best score" is no score, "Team name" no player, and "Match points" no match.
func looseRanks(words []string) (found ranks) {
	const longestPhrase = 4
	for from := range words {
		for to := from + 1; to <= min(len(words), from+longestPhrase); to++ {
			phrase := strings.Join(words[from:to], " ")
			for topic, rank := range ranksByPhrase[phrase] {
				if rank > 0 && !slices.Contains(tooCommon, phrase) && (found[topic] == 0 || rank+loose < found[topic]) {
					found[topic] = rank + loose
				}
			}
		}
	}
	switch {
	case slices.Max(found[groupTopic:]) > 0:
		clear(found[:groupTopic])
	case found[opponentTopic] > 0:
		found[playerTopic], found[scoreTopic] = 0, 0
	case found[scoreTopic] > 0:
		clear(found[roundTopic:groupTopic])
	case found[firstNameTopic] > 0 && found[lastNameTopic] > 0:
		found[firstNameTopic], found[lastNameTopic] = 0, 0
	case found[firstNameTopic] > 0 || found[lastNameTopic] > 0:
		found[playerTopic] = 0
	}
	return found
}

func (m meaning) about(some ...topic) bool {
	return slices.ContainsFunc(some, func(t topic) bool { return m.ranks[t] > 0 })
}

// is reports whether a heading is one of a topic's own, and does not just contain one.
func (m meaning) is(some ...topic) bool {
	return slices.ContainsFunc(some, func(t topic) bool { return m.ranks[t] > 0 && m.ranks[t] < loose })
}

func (m meaning) known() bool { return m.ranks != ranks{} }

func (m meaning) exact() bool {
	return slices.ContainsFunc(m.ranks[:], func(rank uint8) bool { return rank > 0 && rank < loose })
}

func (m meaning) irrelevant() bool { return slices.Max(m.ranks[rankTopic:]) > 0 }

// namesPlayers is true of "Name", but not of "Player 1", which may as well be somebody's name.
func (m meaning) namesPlayers() bool {
	return m.is(playerTopic, firstNameTopic, lastNameTopic) && m.index == 0
}

var (
	nameWords = list("name, nom, first, last, given, family, christian, fname, lname, firstname, lastname, forename, surname, prenom, de, famille, " +
		"what, is, your, quel, est, votre")
	wholeNameWords = list("full, complet, et, and")
	winnerWords    = list("winner, winning, gagnant, vainqueur")
)

// whose is what a heading for a name says besides: "du joueur" in "Prénom du joueur".
func (m meaning) whose() string {
	rest := slices.DeleteFunc(strings.Fields(m.phrase), func(word string) bool { return slices.Contains(nameWords, word) })
	return strings.Join(rest, " ")
}

// couldBeHalfAName is true of "Name" and "Nom du joueur", which beside a first or a last name are the other.
func (m meaning) couldBeHalfAName() bool {
	all := strings.Fields(m.phrase)
	return hasAny(all, []string{"name", "nom"}) && !hasAny(all, wholeNameWords) && !slices.Contains(all, "prenom")
}

func (m meaning) aboutWinner() bool { return hasAny(strings.Fields(m.phrase), winnerWords) }

var scoreWord = regexp.MustCompile(`(?i)^(?:score|pointage|points|total)(?: d['’]|(?: (?:of|for|de|du))?[ :-]+)|` +
	`(?:['’]s)?[ :-]+\(?(?:score|pointage|points|pts|total)\)?$`)

// personIn is the name in a heading such as "Ann" or "Ann's score".
func personIn(heading string) string { return scoreWord.ReplaceAllString(heading, "") }

// sameHeading ignores case, accents and spacing.
func sameHeading(a, b string) bool { return names.Plain(a) == names.Plain(b) }
