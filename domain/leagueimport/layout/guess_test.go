package layout_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"valyum/domain/leagueimport/layout"
)

func TestTheColumnOfNames(t *testing.T) {
	check(t, oneGame,
		file{text: "Round,Player #,Player name,Score / 1,7,Ann,212 / 1,8,Ben,187"},
		file{text: "Round,Player,Name,Score / 1,107,Ann,212 / 1,108,Ben,187", says: `"Player" is not used`},
		file{text: "Ronde;N° de membre;Nom;Pointage / 1;1207;Ann;212 / 1;1208;Ben;187"},
		file{text: "Round,Name,Member,Score / 1,Ann,Y,212 / 1,Ben,N,187"},
		file{text: "Round,Team name,Your name,Score / 1,Reds,Ann,212 / 1,Reds,Ben,187"},
		file{text: "Round,Spieler,Score / 1,Ann,212 / 1,Ben,187", says: `"Spieler" is taken for the player`},
		file{text: "Round,Team,Score / 1,Ann,212 / 1,Ben,187", says: `"Team" is taken for the player`},
		file{text: "Round,Ort,Wer,Score / 1,Bonn,Ann,212 / 1,Ulm,Ben,187", members: []string{"Ben"}, says: `"Ort" is not used`},
		file{text: "Round,Player,Score / 1,7,212 / 1,8,187", want: "1: 7 212, 8 187"},
	)
	check(t, "1: Ann Adler 212, Ben Brook 187",
		file{text: "Week,Last,First,Score / 1,Adler,Ann,212 / 1,Brook,Ben,187"},
		file{text: "Semaine;Nom;Prénom;Points / 1;Adler;Ann;212 / 1;Brook;Ben;187"},
		file{text: "Week,Given name,Family name,Score / 1,Ann,Adler,212 / 1,Ben,Brook,187"},
		file{text: "Week,Name,Last name,Score / 1,Ann Adler,Adler,212 / 1,Ben Brook,Brook,187"},
		file{text: "Week,Player,First name,Surname,Score / 1,Ann Adler,Ann,Adler,212 / 1,Ben Brook,Ben,Brook,187"},
		file{text: "Week,What is your first name?,What is your last name?,Score / 1,Ann,Adler,212 / 1,Ben,Brook,187"},
		file{text: "Forename,Surname,Week 1 / Ann,Adler,212 / Ben,Brook,187"},
	)
}

func TestTheColumnOfScores(t *testing.T) {
	check(t, oneGame,
		file{text: "Pos,Player,Total / 1,Ann,212 / 2,Ben,187", options: roundOne},
		file{text: "Rang;Nom;Points / 1er;Ann;212 / 2e;Ben;187", options: roundOne},
		file{text: "Round,Name,Score,Average,Best score / 1,Ann,212,190,250 / 1,Ben,187,180,240"},
		file{text: "Round,Name,Pins / 1,Ann,212 / 1,Ben,187", says: `"Pins" is taken for the score`},
		file{text: "Round,Name,Points,Pins / 1,Ann,6,212 / 1,Ben,0,187", says: `"Pins" is taken for the score`},
		file{text: "Round,Name,Score,Adjusted / 1,Ann,212,222 / 1,Ben,187,230", says: `"Adjusted" is not used, but it may hold scores`},
		file{text: "Week,Name,Tonight,Total / 1,Ann,212,612 / 1,Ben,187*,590", says: `"Tonight" is taken for the score`},
		file{text: "Week 1 / ,Ann,Ben / Ones,3,2 / Twos,6,8 / Upper total,63,58 / Bonus,25,0 / Chance,22,18 / Total,212,187"},
		file{text: "Round,Name,Upper total,Lower total,Grand total / 1,Ann,88,124,212 / 1,Ben,60,127,187"},
		file{text: "Round,Name,Total,Bonus,Total,Total / 1,Ann,63,25,124,212 / 1,Ben,60,0,127,187"},
		file{text: "Round,Name,Oben,Unten,Gesamt / 1,Ann,88,124,212 / 1,Ben,60,127,187", says: `"Gesamt" is taken for the score`},
		file{text: "Date,Player,Ones,Twos,Threes,Fours,Fives,Sixes,Upper score,Bonus,3 of a kind,Chance,Total score / " +
			"2026-01-15,Ann,3,6,9,12,15,18,63,25,24,22,212 / 2026-01-15,Ben,2,4,9,12,15,18,60,0,x,27,187"},
		file{text: "Joueur;1;2;3;4;5;6;Sous-total;Prime;Total / Ann;3;6;9;12;15;18;63;25;212 / Ben;2;4;9;12;15;18;60;0;187", options: roundOne},
		file{text: "Round,Player,1s,2s,3s,4s,5s,6s,Total / 1,Ann,3,6,9,12,15,18,212 / 1,Ben,2,4,9,12,15,18,187"},
	)
	check(t, "refused",
		file{text: "Rank,Name,Score / 1,Ann,212 / 2,Ben,187", says: "no round column"},
		file{text: "Round,Name,Pins,Rolls / 1,Ann,212,190 / 1,Ben,187,195", says: "mean the same"},
		file{text: "Name,Paid / Ann,20 / Ben,20", says: "no column has the scores"},
		file{text: "1,Ann,212 / 1,Ben,187", says: "no header"},
	)
	check(t, "", file{text: "Rank,Name,Played,Total / 1,Ann,2,353 / 2,Ben,2,386", says: "gives no results"},
		file{text: "Standings after week 2 / Rank,Name,Total / 1,Ann,412 / 2,Ben,377", says: "gives no results"},
		file{text: "Round,Player,Score", says: "gives no results"})
}

func TestForms(t *testing.T) {
	check(t, oneGame,
		file{text: "Timestamp,Email Address,What is your name?,What was your final score?,Any comments? / " +
			"1/15/2026 21:04:11,a@example.org,Ann,212,Fun night / 1/15/2026 21:06:40,b@example.org,Ben,187,"},
		file{text: "Horodateur;Quel est votre nom ?;Quel est votre pointage ? / 15/01/2026 21:04:11;Ann;212 / 15/01/2026 21:06:40;Ben;187"},
		file{text: "ID,Start time,Completion time,Email,Name,Who are you?,How many points did you get? / " +
			"1,1/15/26 21:04:11,1/15/26 21:05:00,anonymous,,Ann,212 / 2,1/15/26 21:06:40,1/15/26 21:07:00,anonymous,,Ben,187"},
		file{text: "Timestamp,Date of the game,Your name,Your score / 2026/01/15 9:04:11 PM EST,2026-01-15,Ann,212 / 2026/01/16 8:00:00 AM EST,2026-01-15,Ben,187"},
		file{text: "Timestamp,Which week is this for?,Name,Score / 1/2/2026 21:04:11,Week 1,Ann,212 / 1/3/2026 08:06:40,Week 1,Ben,187"},
		file{text: "Zeitstempel,Name,Score / 15.01.2026 21:04:11,Ann,212 / 15.01.2026 21:06:40,Ben,187"},
	)
	check(t, twoTables, file{text: "Timestamp,Your name,Which table were you at?,Your score / 1/15/2026 21:04,Ann,Table 1,212 / " +
		"1/15/2026 21:05,Cy,Table 2,150 / 1/15/2026 21:06,Ben,Table 1,187 / 1/15/2026 21:07,Dee,Table 2,160"})
	check(t, "refused", file{text: "Timestamp,Name,Score / 1/15/2026 21:04,Ann,212 / 1/15/2026 21:05,Ben,187 / 1/15/2026 21:06,Ann,221", says: "twice"})
}

func TestWhoPlayedWhom(t *testing.T) {
	check(t, twoTables,
		file{text: "Round,Match,Player,Score / 1,7,Ann,212 / 1,7,Ben,187 / 1,8,Cy,150 / 1,8,Dee,160"},
		file{text: "Round,Match ID,Player,Score / 1,a7f,Ann,212 / 1,a7f,Ben,187 / 1,b81,Cy,150 / 1,b81,Dee,160"},
		file{text: "Round,Game,Player,Score / 1,1,Ann,212 / 1,1,Ben,187 / 1,2,Cy,150 / 1,2,Dee,160"},
		file{text: "Date,Game ID,Player,Score / 2026-01-15,1041,Ann,212 / 2026-01-15,1041,Ben,187 / 2026-01-15,1042,Cy,150 / 2026-01-15,1042,Dee,160"},
		file{text: "Round,Pool,Player,Score / 1,A,Ann,212 / 1,A,Ben,187 / 1,B,Cy,150 / 1,B,Dee,160", says: `"Pool" is taken for the table`},
		file{text: "Round,Tisch,Player,Score / 1,1,Ann,212 / 1,1,Ben,187 / 1,2,Cy,150 / 1,2,Dee,160", says: `"Tisch" is taken for the table`},
		file{text: "Play ID,Date,Player,Score / 41,2026-01-15,Ann,212 / 41,2026-01-15,Ben,187 / 47,2026-01-15,Cy,150 / 47,2026-01-15,Dee,160",
			says: `"Play ID" is taken for the table`},
		file{text: "Round,Home,Away,Winner,Score / 1,Ann,Ben,Ann,212-187 / 1,Cy,Dee,Dee,160-150"},
		file{text: "Round,Player,Opponent,Score / 1,Ann,Ben,212 / 1,Cy,Dee,150 / 1,Ben,Ann,187 / 1,Dee,Cy,160"},
		file{text: "Round,Player,Gegner,Score / 1,Ann,Ben,212 / 1,Cy,Dee,150 / 1,Ben,Ann,187 / 1,Dee,Cy,160", says: `"Gegner" is taken for the opponent`},
		file{text: "Round,Player,Score,Vs,Opp score / 1,Ann,212,Ben,187 / 1,Ben,187,Ann,212 / 1,Cy,150,Dee,160 / 1,Dee,160,Cy,150"},
		file{text: "Round,Player,Score,Opponent,Score / 1,Ann,212,Ben,187 / 1,Cy,150,Dee,160 / 1,Eve,,bye,"},
		file{text: "Round,Player,Opponent,For,Against,Result / 1,Ann,Ben,212,187,W / 1,Cy,Dee,150,160,L"},
		file{text: "Ronde;Joueur;Pointage;Adversaire;Pointage adverse / 1;Ann;212;Ben;187 / 1;Cy;150;Dee;160"},
		file{text: "Date,Home,Away,Home score,Away score,Winner / 2026-01-15,Ann,Ben,212,187,Ann / 2026-01-15,Cy,Dee,150,160,Dee"},
		file{text: "Round,Winner,Winner score,Loser,Loser score / 1,Ann,212,Ben,187 / 1,Dee,160,Cy,150"},
		file{text: "Round,Board,White,Result,Black / 1,1,Ann,212-187,Ben / 1,2,Cy,150 - 160,Dee"},
		file{text: "Round,Player A,Player B,Score A,Score B / 1,Ann,Ben,212,187 / 1,Cy,Dee,150,160"},
		file{text: "Round,P1,P1 score,P2,P2 score / 1,Ann,212,Ben,187 / 1,Cy,150,Dee,160"},
		file{text: "Round,Player 1,Score,Player 2,Score,Player 3,Score / 1,Ann,212,Ben,187,, / 1,Cy,150,,,Dee,160"},
		file{text: "Player 1,Player 1 score,Player 2,Player 2 score / Ann,212,Ben,187 / Cy,150,Dee,160", options: roundOne},
		file{text: "Round,Ann,Ben,Cy,Dee / 1,212,187,, / 1,,,150,160"},
		file{text: "Table 1 / Name,Score / Ann,212 / Ben,187 /  / Table 2 / Name,Score / Cy,150 / Dee,160", options: roundOne},
		file{text: "Table 1,,,Table 2 / Name,Score,,Name,Score / Ann,212,,Cy,150 / Ben,187,,Dee,160", options: roundOne, says: "two rows"},
	)
	check(t, "1: Ann 212, Ben 187, Cy 150, Dee 160",
		file{text: "Round,Team,Player,Score / 1,Red,Ann,212 / 1,Red,Ben,187 / 1,Blue,Cy,150 / 1,Blue,Dee,160", says: `"Team" is not used, but it may hold tables`},
		file{text: "Round,Player,Score,Ecke / 1,Ann,212,N1 / 1,Ben,187,N1 / 1,Cy,150,S1 / 1,Dee,160,S1", says: `"Ecke" is not used`},
		file{text: "Round,Player,Score,Paid,Present / 1,Ann,212,5,yes / 1,Ben,187,5,yes / 1,Cy,150,0,no / 1,Dee,160,0,no"},
		file{text: "Week 1 / Name,Score / Ann,212 / Ben,187 /  / Cy,150 / Dee,160", says: "both groups are taken as one table"},
		file{text: "Name,Week 1 / Ann,212 / Ben,187 / Name,Week 1 / Cy,150 / Dee,160", says: "both blocks are taken as one table"},
	)
}

func TestNamesAcross(t *testing.T) {
	check(t, twoWeeks,
		file{text: "Week,Ann,Ben / 1,212,187 / 2,141,199 / Total,353,386"},
		file{text: ",Ann,Ben / Week 1,212,187 / Week 2,141,199 / ,353,386", says: "because of its values"},
		file{text: "Week,Ann,Ben / 1,212,187 / 2,141,199 / Running,353,386 / Behind,33,0", says: "taken for a summary"},
		file{text: "Game,Ann,Ben,Winner / 1,212,187,Ann / 2,141,199,Ben"},
		file{text: "Date,Pub,Ann,Ben,Total,Notes / 2026-01-15,The Bell,212,187,399,cold / 2026-01-22,The Swan,141,199,340,"},
		file{text: "Date,Ann's score,Ben's score / 2026-01-15,212,187 / 2026-01-22,141,199"},
		file{text: "Date,Ann,Ben,Cy,Max / 2026-01-15,212,187,,212 / 2026-01-22,141,199,abs,199"},
		file{text: "Ann,Ben / 212,187 / 141,199", says: "each game becomes a round"},
		file{text: "Date,Ann,Ben / 2026-01-15,212,187 / ,141,199", says: "2026-01-15 has 2 games"},
		file{text: "Week,Ann,Ben / 1,212,187 / 2,141,199 / 3,0,0 / 4,,", says: "round 3 has no scores yet"},
		file{text: ",Ann,,Ben / Week,Score,Points,Score,Points / 1,212,6,187,0 / 2,141,0,199,6", says: "two rows"},
	)
	check(t, "1: Ann 212, Max 187", file{text: "Date,Ann,Max / 2026-01-15,212,187"})
	check(t, "1: Ann 553, Ben 586", file{text: "Round,Game,Ann,Ben / 1,1,212,187 / 1,2,141,199 / 1,3,200,200", options: inSeries})
}

func TestSeveralGamesInANight(t *testing.T) {
	const split = "each game becomes a round"
	check(t, twoWeeks,
		file{text: "Date,Player,Score / 2026-01-15,Ann,212 / 2026-01-15,Ben,187 / 2026-01-15,Ann,141 / 2026-01-15,Ben,199", says: split},
		file{text: "Date,Player,Score / 2026-01-15,Ann,212 / 2026-01-15,Ann,141 / 2026-01-15,Ben,187 / 2026-01-15,Ben,199", says: split},
		file{text: "Week,Game,Player,Score / 1,1,Ann,212 / 1,1,Ben,187 / 1,2,Ann,141 / 1,2,Ben,199", says: split},
		file{text: "Week,Name,Game 1,Game 2,Total / 1,Ann,212,141,353 / 1,Ben,187,199,386", says: split},
		file{text: "Date,Name,First game,Game two / 2026-01-15,Ann,212,141 / 2026-01-15,Ben,187,199", says: split},
		file{text: "Date,Name,Score 1,Score 2 / 2026-01-15,Ann,212,141 / 2026-01-15,Ben,187,199", says: split},
		file{text: "Date,Match,Player,Score / 2026-01-15,1,Ann,212 / 2026-01-15,1,Ben,187 / 2026-01-15,2,Ann,141 / 2026-01-15,2,Ben,199", says: split},
		file{text: "Date,Player 1,Score 1,Player 2,Score 2 / 2026-01-15,Ann,212,Ben,187 / 2026-01-15,Ben,199,Ann,141", says: split},
		file{text: "Player 1,Score 1,Player 2,Score 2 / Ann,212,Ben,187 / Ann,141,Ben,199", says: split},
		file{text: "Game,Player,Score / 1,Ann,212 / 1,Ben,187 / 2,Ann,141 / 2,Ben,199"},
		file{text: "Name,Game 1,Game 2 / Ann,212,141 / Ben,187,199"},
		file{text: "Updated 2026-03-01 / Name,Game 1,Game 2 / Ann,212,141 / Ben,187,199"},
	)
	check(t, twoWeeks+" / 3: Ann 150, Ben 160",
		file{text: "Date,Round,Player,Score / 2026-01-15,1,Ann,212 / 2026-01-15,1,Ben,187 / 2026-01-15,2,Ann,141 / 2026-01-15,2,Ben,199 / " +
			"2026-01-22,1,Ann,150 / 2026-01-22,1,Ben,160", says: split},
		file{text: "Week,Round,Player,Score / 1,1,Ann,212 / 1,1,Ben,187 / 1,2,Ann,141 / 1,2,Ben,199 / 2,1,Ann,150 / 2,1,Ben,160", says: split},
		file{text: "Date,Name,1,2 / 2026-01-15,Ann,212,141 / 2026-01-15,Ben,187,199 / 2026-01-22,Ann,150, / 2026-01-22,Ben,160,", says: split},
		file{text: ",Week 1,,Week 2 / Name,Game 1,Game 2,Game 1,Game 2 / Ann,212,141,150, / Ben,187,199,160,", says: split},
	)
	check(t, "1: Ann 212, Ben 187, Cy 150 / 2: Ann 141, Ben 199",
		file{text: "Date,Player,Score / 2026-01-15,Ann,212 / ,Ben,187 / ,Cy,150 / ,Ann,141 / ,Ben,199", says: split})
	check(t, "refused",
		file{text: "Date,Player,Score / 2026-01-15,Ann,212 / ,Ben,187 / ,Ann,212 / ,Ben,187", says: "twice"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 1,Ann,141 / 1,Ben,199", says: "twice"},
		file{text: "Week,Game,Player,Score / 3,1,Ann,212 / 3,1,Ben,187 / 3,2,Ann,141 / 3,2,Ben,199", says: "from its first round"},
		file{text: "Round,Game,Player,Score / 1,4,Ann,212 / 1,4,Ben,187", options: inSeries, says: "no game 4"},
	)
	check(t, "1: Ann 553, Ben 586 / 2: Ann 600, Ben 540", file{options: inSeries,
		text: "Date,Name,Game 1,Game 2,Game 3 / 2026-01-15,Ann,212,141,200 / 2026-01-15,Ben,187,199,200 / 2026-01-22,Ann,200,200,200 / 2026-01-22,Ben,180,180,180"})
}

func TestABlockOrASheetForEachWeek(t *testing.T) {
	const first, second = "Name,Score / Ann,212 / Ben,187 / ", "Name,Score / Ann,141 / Ben,199 / "
	check(t, twoWeeks,
		file{text: "Week 1 / " + first + " / Week 2 / " + second},
		file{text: "Winter league /  / Results of week 1 / " + first + "Total,399 /  / Results of week 2 / Played at the library / " + second},
		file{text: "Thursday 15 January 2026 / " + first + "Thursday 22 January 2026 / " + second},
		file{text: "Date:,2026-01-15 / " + first + "Date:,2026-01-22 / " + second},
		file{text: "Semaine 1 - 15 janvier / " + first + "Semaine 2 - 22 janvier / Score,Nom / 141,Ann / 199,Ben"},
		file{text: "Name,Score / Week 1 / Ann,212 / Ben,187 / Week 2 / Ann,141 / Ben,199"},
		file{text: "Week 1,Score / Ann,212 / Ben,187 /  / Week 2,Score / Ann,141 / Ben,199"},
		file{text: "Week 1,,,Week 2 / Name,Score,,Name,Score / Ann,212,,Ben,199 / Ben,187,,Ann,141", says: "two rows"},
		file{text: "Round,Name,Score,,Round,Name,Score / 1,Ann,212,,2,Ben,199 / 1,Ben,187,,2,Ann,141"},
		file{text: "Name,Week 1 score,Week 1 pts,Week 2 score,Week 2 pts / Ann,212,6,141,0 / Ben,187,0,199,6"},
		file{text: "Name,Runde 1,Runde 2 / Ann,212,141 / Ben,187,199"},
		file{text: "Name,Jan,Feb / Ann,212,141 / Ben,187,199", says: "numbered in their order"},
		file{text: "Event,Name,Score / Opening night,Ann,212 / Opening night,Ben,187 / Gala,Ann,141 / Gala,Ben,199", says: `"Gala" is taken as round 2`},
		file{text: "Runde,Name,Score / 1,Ann,212 / 1,Ben,187 / 2,Ann,141 / 2,Ben,199", says: `"Runde" is taken for the round`},
		file{text: "Week 1 / " + first + "Week 2 / " + second + " / Standings / Rank,Name,Total / 1,Ben,386 / 2,Ann,353", says: "left out"},
		file{text: "== Wk1 / " + first + "== Wk2 / " + second + "== Wk3 / Name,Score / Ann,0 / Ben,0", says: "round 3 has no scores yet"},
		file{text: "== 2026-01-22 / " + second + "== 2026-01-15 / " + first + "== Notes / Bring dice"},
		file{text: "== Jan 15 / " + first + "== Jan 22 / " + second, says: "is taken as round 2"},
		file{text: "== Sheet1 / Week 1 / " + first + "== Sheet2 / Week 2 / " + second},
		file{text: "== Standings / Name,Total / Ann,353 / Ben,386 / == Week 1 / " + first + "== Week 2 / " + second, says: `"Standings" is not read`},
		file{text: "== All / Name,1,2 / Ann,212,141 / Ben,187,199 / == Week 1 / " + first + "== Week 2 / " + second, says: `"All" is not read`},
	)
	check(t, "2: Ann 141, Ben 199", file{text: "== Week 1 / " + first + "== Week 2 / " + second, options: layout.Options{Sheet: "week 2"}})
	check(t, "7: Ann 212, Ben 187", file{text: "Week 1 / " + first, options: layout.Options{Round: 7}})
	check(t, "refused",
		file{text: "== Spring / Name,Week 1 / Ann,212 / == Autumn / Name,Week 1 / Ann,141", says: "could each be meant"},
		file{text: first + "Week 2 / " + second, says: "no round"},
	)
}

func TestWeeksNotYetPlayed(t *testing.T) {
	check(t, oneGame,
		file{text: "Name,Week 1,Week 2,Week 3,Total / Ann,212,0,0,212 / Ben,187,0,0,187 / Average,199.5,0,#DIV/0!", says: "round 3 has no scores yet"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 2,Ann, / 2,Ben,", says: "round 2 has no scores yet"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 2,Ann,#N/A / 2,Ben,#N/A", says: "round 2 has no scores yet"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 2,,0 / 2,,0"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 1,#N/A,#N/A", says: "is not a name"},
	)
	check(t, "refused",
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,", says: "Ben has no score"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,#REF!", says: "a formula's error"},
		file{text: "Round,Player,Score / 1,Ann,212 / 1,#N/A,187", says: "the name is the error #N/A"},
	)
}

func TestACrossIsANoShow(t *testing.T) {
	check(t, "1: Ann 212, Ben no-show",
		file{text: "Round,Player,Score / 1,Ann,212 / 1,Ben,x / 1,Cy,abs", says: "x is read as a no-show"},
		file{text: "Name,Week 1 / Ann,212 / Ben,X / Cy,-", says: "X is read as a no-show"},
	)
}

func TestSummariesAndNotes(t *testing.T) {
	const grid, list = "Name,Week 1,Week 2 / Ann,212,141 / Ben,187,199 / Cy,150,176 / ", "Round,Player,Score / 1,Ann,212 / 1,Ben,187 / 1,Cy,150 / "
	const summary = "taken for a summary"
	check(t, "1: Ann 212, Ben 187, Cy 150 / 2: Ann 141, Ben 199, Cy 176",
		file{text: grid + "High score,212,199 / Low score,150,141 / Weekly average,183,172 / TOTAL:,549,516"},
		file{text: grid + "Moy.,183,172", says: summary},
		file{text: grid + "Schnitt,183,172 / Summe,549,516", says: summary},
		file{text: grid + "Best,212,199", says: summary},
		file{text: grid + "Players,3,3", says: summary},
		file{text: grid + "Std dev,31.2,29.2", says: summary},
		file{text: grid + "Winner,Ann,Ben"},
		file{text: grid + ",549,516 / ,183,172"},
		file{text: grid + " / Prize pool,150", says: "stands apart"},
		file{text: grid + " / Last updated,2026-01-22 / * played remotely / Next week, bring dice, and a pen"},
	)
	check(t, "1: Ann 212, Ben 187, Cy 150",
		file{text: list + "1,Round 1 total,549"},
		file{text: list + ",Pot,549", says: summary},
		file{text: list + ",Schnitt,183", says: summary},
		file{text: list + "Average,,183 / ,,549"},
		file{text: list + " / Scores checked by the secretary. / ,See you next week!"},
		file{text: "Player,Round,Score / Ann,1,212 / Ben,1,187 / Note: Cy came late / Cy,1,150 /  / Next meeting, 7pm, at the library"},
		file{text: "Player,Round,Score / Ann,1,212 / Ben,1,187 / Cy,1,150 / Dee", says: `"Dee" has no score`},
	)
	check(t, "",
		file{text: "Name,Week 1 / Ann,212 / Ben,188 / Cy,200", want: "1: Ann 212, Ben 188, Cy 200"},
		file{text: "Name,1,2 / Ann,200,201 / Ben,200,201 / Cy,200,201 / Dee,200,201", want: "1: Ann 200, Ben 200, Cy 200, Dee 200 / 2: Ann 201, Ben 201, Cy 201, Dee 201"},
		file{text: grid + "Dee,212,199", want: "1: Ann 212, Ben 187, Cy 150, Dee 212 / 2: Ann 141, Ben 199, Cy 176, Dee 199"},
		file{text: "Name,Week 1 / Ann,150 / Ben,110 / Cy,260", want: "1: Ann 150, Ben 110, Cy 260"},
		file{text: "Name,Week 1 / Ann,212 / Ben,187 / Total Recall,150", want: "1: Ann 212, Ben 187, Total Recall 150"},
		file{text: grid + "Dee,183,172", members: []string{"Dee"}, want: "1: Ann 212, Ben 187, Cy 150, Dee 183 / 2: Ann 141, Ben 199, Cy 176, Dee 172"},
		file{text: list + "1,Sum,160", members: []string{"Sum"}, want: "1: Ann 212, Ben 187, Cy 150, Sum 160"},
		file{text: list + "1,Sum,160", want: "1: Ann 212, Ben 187, Cy 150", says: `"Sum" is a summary`},
		file{text: list + "1,Dee,l60", want: "refused", says: "not a whole number"},
		file{text: list + "1,,160", want: "refused", says: "has no player"},
	)
}

func TestTheOrganiserDecides(t *testing.T) {
	withoutHeader := roles("round,player,score")
	withoutHeader.HeaderRow = new(0)
	check(t, twoWeeks,
		file{text: "a,b,c,d / 1,x,Ann,212 / 1,x,Ben,187 / 2,x,Ann,141 / 2,x,Ben,199", options: roles("round,-,player,score")},
		file{text: "1,Ann,212 / 1,Ben,187 / 2,Ann,141 / 2,Ben,199", options: roles("round,player,score")},
		file{text: "1,Ann,212 / 1,Ben,187 / 2,Ann,141 / 2,Ben,199", options: withoutHeader},
		file{text: "Round,Player,Score,Net / 1,Ann,200,212 / 1,Ben,200,187 / 2,Ann,200,141 / 2,Ben,200,199", options: roles("round,player,-,score")},
		file{text: "Name,8 janv.,15 janv. / Ann,212,141 / Ben,187,199", options: roles("player,score,score"), says: "numbered in their order"},
		file{text: "When,Name,Score / 1,Ann,212 / 1,Ben,187 / Final,Ann,141 / Final,Ben,199", options: roles("round,player,score"), says: `"Final" is taken as round 2`},
		file{text: "Week,Name,Score / 1,Ann,212 / 1,Ben,187 / Week,Name,Score / 2,Ann,141 / 2,Ben,199", options: roles("round,player,score")},
		file{text: "== Week 1 / A,B / Ann,212 / Ben,187 / == Week 2 / A,B / Ann,141 / Ben,199 / == Notes / Bring,dice / And,pens", options: roles("player,score")},
	)
	check(t, "1: Total 187, Week 212", file{text: "Round,Week,Total / 1,212,187", options: roles("round,score,score")})
	check(t, "refused",
		file{text: "Round,Player,Score / 1,Ann,212", options: roles("round,player,-,score"), says: "the table ends at column 3"},
		file{text: "Round,Player,Score / 1,Ann,212", options: roles("round,player"), says: "no column has the scores"},
		file{text: "Round,Player,Score / 1,Ann,212", options: roles("round,-,score"), says: "no column has the players"},
		file{text: "Round,A,B,Score / 1,Ann,Adler,212", options: roles("round,player,player,score"), says: "do not pair up"},
	)
}

func TestListsOfMembers(t *testing.T) {
	for _, f := range []file{
		{text: "Member No.,Name,Member / 1,Ann Adler,TRUE / 2,Ben Brook,FALSE"},
		{text: "Name,Member / Ann Adler,Gold / Ben Brook,Silver", says: `"Member" is not used`},
		{text: "Nom;Prénom;Membre / Adler;Ann;oui / Brook;Ben;non"},
		{text: "Timestamp,What is your name?,Email / 1/15/2026 21:04,Ann Adler,a@example.org / 1/15/2026 21:05,Ben Brook,b@example.org"},
		{text: "Spieler,Beitrag / Ann Adler,20 / Ben Brook,20", says: "because of its values"},
		{text: "Name / Ann Adler / Ben Brook / Total: 2 members"},
		{text: "Name,Paid / Ann Adler,20 / Ben Brook,20 / Total,40 /  / Fees are due in March", says: "taken for a note"},
		{text: "Name / ---- / Ann Adler / #N/A / Ben Brook", says: "is not a name"},
		{text: "Members of the club / Ann Adler / Ben Brook"},
		{text: "Ann Adler / Ben Brook", says: "no header"},
		{text: "Date,Ann Adler,Ben Brook / 2026-01-15,212,187 / 2026-01-22,141,199"},
		{text: "Round,Player 1,Score 1,Player 2,Score 2 / 1,Ann Adler,212,Ben Brook,187"},
		{text: "Name,Week 1 / Ann Adler,212 / Ben Brook,187 / Max,212", says: "taken for a summary"},
		{text: "Wo,Wer / Bonn,Ann Adler / Ulm,Ben Brook", options: roles("-,player")},
		{text: "7,Ann,Adler / 8,Ben,Brook", options: roles("-,first_name,last_name"), says: "no header"},
		{text: "Name / Adler, Ann / Brook, Ben", want: "Adler, Ann | Brook, Ben"},
		{text: "Gary Player / Ann van der Berg / Max", want: "Gary Player | Ann van der Berg | Max", says: "no header"},
		{text: "Name,Type,2026 / Ann Adler,Member,Paid / Ben Brook,Member,Paid"},
		{text: "Name,Role,Squad / Ann Adler,Player,Team A / Ben Brook,Coach,Team B"},
		{text: "Nom adhérent;Prénom adhérent / Adler;Ann / Brook;Ben"},
		{text: "Name,Parent surname / 1. Ann Adler,Smith / 2. Ben Brook,Jones"},
		{text: "Name,Phone / Ann Adler,555 / Ben Brook,556 /  / Updated January 2026"},
		{text: "First name,Last name,Type / Ann,Adler,Member / Doris,Day,Member", want: "Ann Adler | Doris Day"},
		{text: "Ann / Mary Jane Player / Max Le / Siti binti Abdul Rahman /  / Cy (junior)", says: "no header",
			want: "Ann | Mary Jane Player | Max Le | Siti binti Abdul Rahman | Cy (junior)"},
		{text: "Name / Ann / Ben / Waiting list / Cy", want: "Ann | Ben | Waiting list | Cy", says: "reads like a note"},
		{text: "Ann,Adler / Ben,Brook", options: roles("first_name,last_name"), says: "no header"},
		{text: "FName,LName,Paid / Ann,Adler,20 / Ben,Brook,20 / ,Total paid,40"},
		{text: "Name,Email / P1,a@example.org / P2,", want: "P1 | P2"},
		{text: "Name / Ann / Will van Berg /  / Will Smith", want: "Ann | Will van Berg | Will Smith"},
		{text: "Ann,Bonn / Ben,Ulm", want: "-", says: "no header was found"},
		{text: "Name", want: "-", says: "gives no names"},
	} {
		read := must(layout.Members(context.Background(), f.book(), f.options))
		var names []string
		for _, line := range read.Names {
			names = append(names, line.Name)
		}
		if f.want == "" {
			f.want = "Ann Adler | Ben Brook"
		}
		f.want = strings.TrimPrefix(f.want, "-")
		f.expect(t, strings.Join(slices.Compact(names), " | "), read)
	}
}
