package layout_test

import (
	"testing"

	"valyum/domain/leagueimport/layout"
)

// These files have something that looks like a heading, a title or a summary, and is not.

func TestColumnsThatOnlyMentionARole(t *testing.T) {
	const oneTable = "1: Ann 212, Ben 187, Cy 150, Dee 160"
	check(t, oneTable,
		file{text: "Round,Player,Score,Match points / 1,Ann,212,2 / 1,Ben,187,0 / 1,Cy,150,2 / 1,Dee,160,0"},
		file{text: "Round,Player,Score,Won match / 1,Ann,212,yes / 1,Ben,187,no / 1,Cy,150,no / 1,Dee,160,no"},
		file{text: "Date,Player,Score,Round points / 2026-01-15,Ann,212,6 / ,Ben,187,4 / ,Cy,150,1 / ,Dee,160,2"},
		file{text: "Name,Week 1,Last week,Night won / Ann,212,1,1 / Ben,187,2,2 / Cy,150,3,2 / Dee,160,4,1"},
		file{text: "Name,Status,Week 1 / Ann,left,212 / Ben,active,187 / Cy,no show,150 / Dee,,160"},
		file{text: "Name,Last seen,Game 1 / Ann,2026-01-15,212 / Ben,2026-01-22,187 / Cy,2026-02-15,150 / Dee,2026-03-15,160"},
		file{text: "Round,Name,Partner,Score / 1,Ann,Ben,212 / 1,Ben,Ann,187 / 1,Cy,Dee,150 / 1,Dee,Cy,160"},
		file{text: "Week,Division,Table,Name,Score / 1,A,1,Ann,212 / 1,A,1,Ben,187 / 1,B,1,Cy,150 / 1,B,1,Dee,160", says: `"Division" is not used`},
		file{text: "Week,Place,Name,Score / 1,1,Ann,212 / 1,2,Ben,187 / 1,1,Dee,160 / 1,2,Cy,150", says: `"Place" is not used`},
		file{text: "Week 1 / Pos,Name,Score,,Pos,Name,Score / 1,Ann,212,,3,Dee,160 / 2,Ben,187,,4,Cy,150", says: "read as one list"},
		file{text: "Timestamp,Name,When did you play?,Score / 2026-01-09 08:00,Ann,2026-01-08,212 / 2026-01-09 09:00,Ben,2026-01-08,187 / " +
			"2026-01-10 08:00,Cy,2026-01-08,150 / 2026-01-10 09:00,Dee,2026-01-08,160"},
		file{text: "Week 1 / Name,Score / 1. Ann,212 / 2. Ben,187 / 3. Dee,160 / 4. Cy,150"},
	)
	check(t, "1: Ann 212, Ben 187 / 2: Cy 150, Dee 160",
		file{text: "Date,Session,Player,Score / 2026-01-15,1,Ann,212 / 2026-01-15,1,Ben,187 / 2026-01-22,1,Cy,150 / 2026-01-22,1,Dee,160",
			says: `"Session" is not used`},
		file{text: "Timestamp,Name,Score / 2026-01-15 23:50,Ann,212 / 2026-01-15 23:55,Ben,187 / 2026-01-16 00:02,Cy,150 / 2026-01-16 00:04,Dee,160",
			says: "taken as two rounds"},
	)
	check(t, oneGame,
		file{text: "Week,Player,Game 1,Game 2,Score / 1,Ann,212,150,212 / 1,Ben,160,187,187", says: `"Game 1" is not used`},
		file{text: "Week,Player,,Score / 1,Ann,Adler,212 / 1,Ben,Brook,187", says: "C is not used, but it may hold names"},
		file{text: "Player,Round,Score / Ann,1,212 / Ben,1,187 /  / Updated,2026-01-16"},
		file{text: "Round,Name,Partner first name,Score / 1,Ann,Tom,212 / 1,Ben,Una,187"},
		file{text: "Round,First name,Nickname,Score / 1,Ann,Ace,212 / 1,Ben,Boss,187", says: `"Nickname" is not used`},
		file{text: "Round,Player,Score,Status / 1,Ann,212,DQ / 1,Ben,187", says: `"DQ" is not one that can be imported`},
		file{text: "Date;Score d'Ann;Score de Ben;Score du gagnant;Cagnotte / 2026-01-15;212;187;212;100"},
	)
	check(t, "1: Ann Adler 212, Ben Brook 187", file{text: "Ronde;Nom du joueur;Prénom du joueur;Score / 1;Adler;Ann;212 / 1;Brook;Ben;187"})
	check(t, "1: Ann 602, Ben 382", file{options: inSeries, says: "is not used",
		text: "Week,Player,Game 1,Game 2,Game 3,Total / 1,Ann,212,200,190,602 / 1,Ben,187,,195,382"})
	check(t, "", file{text: "Rank,Name,Points / 1,Ann,12 / 2,Ben,7", says: "gives no results"})
}

func TestEachScoreGoesToItsPlayer(t *testing.T) {
	check(t, twoTables,
		file{text: "Week,P1,S1,P2,S2 / 1,Ann,212,Ben,187 / 1,Cy,150,Dee,160"},
		file{text: "Week,Your name,Your score,Who did you play?,Their score / 1,Ann,212,Ben,187 / 1,Cy,150,Dee,160"},
		file{text: "Round,Home,Away,Away score,Home score / 1,Ann,Ben,187,212 / 1,Cy,Dee,160,150"},
		file{text: "Round,Player 1,Player 2,Player 2 score,Player 1 score / 1,Ann,Ben,187,212 / 1,Cy,Dee,160,150"},
		file{text: "Ronde;Visiteur;Local;Score local;Score visiteur / 1;Ann;Ben;187;212 / 1;Cy;Dee;160;150"},
		file{text: "Round,Player 1,Player 2,Winner,Winning score,Losing score / 1,Ann,Ben,Ann,212,187 / 1,Cy,Dee,Dee,160,150"},
		file{text: "Round,P1,P2,Winner,Result / 1,Ann,Ben,Ben,212-187 / 1,Cy,Dee,Dee,150-160", says: "Ben is named as the winner"},
		file{text: "Rd,White,Rtg,Result,Black,Rtg / 1,Ann,1500,212 - 187,Ben,1400 / 1,Cy,1300,150 - 160,Dee,1200", says: `"Rtg" is not used`},
	)
}

func TestLinesThatAreNoTitles(t *testing.T) {
	const scores = "Name,Score / Ann,212 / Ben,187 / "
	const dated = "Date,Player,Score / 2026-01-15,Ann,212 / 2026-01-15,Ben,187 / "
	const later = "2026-01-22,Ann,141 / 2026-01-22,Ben,199 / "
	check(t, "11: Ann 212, Ben 187",
		file{text: "Week 1 / " + scores + "Next meeting 2026-04-09", options: layout.Options{Round: 11}},
		file{text: "Club night 2026-01-08 / " + scores + "2026-01-09", options: layout.Options{Round: 11}},
		file{text: "Week 11 / Next: Week 12 / Printed 2026-03-20 / " + scores},
		file{text: "== Week 11 / Saved on 2026-03-20 / " + scores + "== Week 12 / Name,Score"},
	)
	check(t, twoWeeks,
		file{text: dated + "Week 2 is in the annex / " + later},
		file{text: "Results up to week 2 / " + dated + later + "Updated 2026-01-23"},
		file{text: "== S1 / Name / == S2 / " + dated + later, options: layout.Options{Sheet: "S2"}},
		file{text: "== Week 1 / Week 1 / " + scores + "== Week 2 / Week 1 / Name,Score / Ann,141 / Ben,199", says: "the name is taken"},
		file{text: "== Results / " + dated + later + "== Standings / After week 2 / Rank,Name,Total / 1,Ben,386 / == Records / Who,When,Score / Ann,2025-01-15,280",
			says: `"Records" is not read`},
		file{text: "Thursday club,,,Winter 2026 / Name,Week 1,Pts,Week 2,Pts / Ann,212,6,141,0 / Ben,187,0,199,6"},
		file{text: "Round,Player,Score / Game 1 / ,Ann,212 / ,Ben,187 / Game 2 / ,Ann,141 / ,Ben,199"},
		file{text: "Name,Week 1,Week 2 / Host,Ben,Ann / Ann,212,141 / Ben,187,199"},
		file{text: "Name,Week 1,Week 2 / Date,2026-01-15,2026-01-22 / Ann,212,141 / Ben,187,199"},
	)
	check(t, oneGame, file{text: "Week 1 / " + scores + " / Week 2 / Name,Score / Ann, / Ben,", says: "round 2 has no scores yet"})
	check(t, twoTables,
		file{text: "Name,W1 / Table 1 (by the window) / Ann,212 / Ben,187 / Table 2 (by the door) / Cy,150 / Dee,160"},
		file{text: "Name,W1 / Table des rois / Ann,212 / Ben,187 / Table by the door / Cy,150 / Dee,160"},
		file{text: "Table,Player,Score / Window,Cy,150 / ,Dee,160 / Top table,Ann,212 / ,Ben,187", options: roundOne},
	)
	check(t, "refused", file{text: "Round,Player,Score / 1,Ann,212 / Round,Player,Score / 2,Ann,200,1", says: "more values than columns"})
}

func TestPlayersWhoAreNoSummaries(t *testing.T) {
	const two = "Round,Player,Score / 1,Ann,210 / 1,Ben,190 / "
	check(t, "",
		file{text: "Name,Week 1 / Ann,212 / Chance,187", want: "1: Ann 212, Chance 187"},
		file{text: "Date,Ann,Lane,Chance / 2026-01-15,212,187,150", want: "1: Ann 212, Chance 150, Lane 187"},
		file{text: "Week,Name,Score / 1,Ann,212 / ,Ben,187 / 2,Sum,150 / ,Ann,141 / ,Ben,199", want: twoWeeks, says: `"Sum" is a summary`},
		file{text: "Date,Ann,Ben,Won by,Both / 2026-01-15,212,187,25,399 / 2026-01-22,141,199,58,340", want: twoWeeks, says: `"Both" is not used`},
		file{text: "Name,Week 1 / Ann,212 / Ben,187 / Name,Week 1 / Cy,150 / Dee,160 / Total,709", want: "1: Ann 212, Ben 187, Cy 150, Dee 160",
			says: "taken as one table"},
		file{text: two + "1,Min Sum,150 / 1,Max Round,160 / ,Max score,210", want: "1: Ann 210, Ben 190, Max Round 160, Min Sum 150"},
		file{text: two + ",Cy,190", want: "1: Ann 210, Ben 190, Cy 190"},
		file{text: two + ",Max,200", want: "1: Ann 210, Ben 190, Max 200"},
		file{text: two + ",Max Le,230 / ,Min Du,150", want: "1: Ann 210, Ben 190, Max Le 230, Min Du 150"},
		file{text: "Name,1,2 / Ann,210,180 / Ben,190,220 / Cy,200,200 / Dee,200,200",
			want: "1: Ann 210, Ben 190, Cy 200, Dee 200 / 2: Ann 180, Ben 220, Cy 200, Dee 200"},
		file{text: "round,table,player,score,date,game,status / 1,1,Ann,210 / 1,1,Ben,190 / 1,1,Total,200 / 1,1,player,150 / " +
			"1,1,Bye,,,,no_show / 1,1,Member,,,,no_show / ,,Sum,750",
			want: "1: Ann 210, Ben 190, Bye no-show, Member no-show, Total 200, player 150"},
	)
	const ranked = "Week 1 / Pos,Name,Score / 1,Ann,212 / 2,Ben,187 /  / "
	check(t, oneGame,
		file{text: ranked + ",Seuil,250", says: "stands apart"},
		file{text: ranked + "Winner,Ann,212", says: "stands apart"},
		file{text: "Date,Ann,Ben / 2026-01-15,212,187 / Wins,1,0", says: "taken for a summary"},
	)
}
