package integration_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

var asksForFrench = []string{"Accept-Language", "fr-CA"}

// withTildes shows each no-break space as ~.
func withTildes(text string) string { return strings.ReplaceAll(text, "\u00a0", "~") }

func rowMessages(notes []oapi.RowNote) []string {
	return view.Map(notes, func(n oapi.RowNote) string { return fmt.Sprint(n.Row, " ", withTildes(n.Message)) })
}

func TestARefusedFileInEitherLanguage(t *testing.T) {
	c := newClub(start(t).Guest(), JSON{"variant": "straight"}, "Hélène", "Bob", "Cy")
	const file = "round,player,score,date\n1,Helene,200\n1,Bob,2l2\n1,Cy,2120\n2,Bob,200,03/04/2026"

	english := c.Post(c.season+"/imports", file).Problem()
	equal(t, "detail", english.Detail, `Nothing was changed, because of 4 problems; the first is in row 2: "Helene" is not a member; is it Hélène?`)
	equal(t, "problems", rowMessages(*english.Problems), []string{
		`2 "Helene" is not a member; is it Hélène? Import with add_members=true to add them.`,
		`3 The score "2l2" of Bob is not a whole number.`,
		`4 The result of Cy is refused: 2120 is impossible, since no finished Valyum sheet in The Straight gives it, and the most is 315.`,
		`5 The date 03/04/2026 can be read two ways, and no other date settles it. Import with date_order=dmy or mdy.`,
	})

	answer := c.Post(c.season+"/imports", file, asksForFrench...)
	answer.Refused("file_refused")
	french := answer.Problem()
	equal(t, "detail in French", withTildes(french.Detail),
		"Rien n’a changé, à cause de 4 problèmes~; le premier est à la ligne 2~: «~Helene~» n’est pas membre~; est-ce Hélène~?")
	equal(t, "problems in French", rowMessages(*french.Problems), []string{
		"2 «~Helene~» n’est pas membre~; est-ce Hélène~? Importez avec add_members=true pour l’ajouter.",
		"3 Le score «~2l2~» indiqué pour Bob n’est pas un nombre entier.",
		"4 Le résultat indiqué pour Cy est refusé~: 2120 est impossible, " +
			"car aucune feuille terminée de Valyum (La Directe) ne donne ce score, et le maximum est 315.",
		"5 La date 03/04/2026 peut se lire de deux façons, et aucune autre date ne permet de trancher. Importez avec date_order=dmy ou mdy.",
	})
	equal(t, "a cause in French", withTildes(*(*french.Problems)[0].Cause), "«~Helene~» n’est pas membre~; est-ce Hélène~?")
}

func TestAReportInFrench(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	const file = "Hiver\n\nRonde,Nom,Score,Net\n1,Zoé,212,222\n1,Bob,21,197\n2,Zoé,0\n2,Bob,0\nTotal,,233\n"
	report := apitest.Read[oapi.ImportReport](c.Post(c.season+"/imports?add_members=true", file, asksForFrench...))
	equal(t, "warnings", rowMessages(report.Warnings), []string{
		"3 La colonne «~Net~» n’est pas utilisée, mais contient peut-être des scores. Utilisez columns= pour donner son rôle à chaque colonne.",
		"5 21 est un score peu probable pour Bob.",
		"6 Une partie de la ronde 2 n’a pas encore de scores, et est ignorée.",
	})
	equal(t, "skipped rows", rowMessages(report.Read.SkippedRows), []string{
		"1 Cette ligne est au-dessus des en-têtes.",
		"6 Cette ligne n’a pas encore de score.",
		"7 Cette ligne n’a pas encore de score.",
		"8 «~Total~» est un récapitulatif, et non un joueur.",
	})

	roster := apitest.Read[oapi.ImportReport](c.Post(c.league+"/imports", "Nom\nAndr\xe9\nL\xe9a", asksForFrench...))
	equal(t, "a roster's warning", withTildes(*roster.Warnings[0].Cause),
		"Le fichier n’indique pas son encodage, et est donc lu en windows-1252~; vérifiez les accents dans «~André~», «~Léa~».")
}

func TestFilesWithoutCellsAreRefusedInFrench(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	for _, want := range []struct{ file, detail, problem string }{
		{
			"round,player,score\n1,\"Ann,200\n1,Bob,187",
			"Rien n’a changé, à cause d’un problème à la ligne 2~: un guillemet ouvert ici n’est pas fermé.",
			"2 Un guillemet ouvert ici n’est pas fermé.",
		},
		{
			"%PDF-1.7",
			"Ceci est un PDF~: envoyez le classeur lui-même, en .xlsx ou en CSV.",
			"1 Ceci est un PDF~: envoyez le classeur lui-même, en .xlsx ou en CSV.",
		},
		{
			"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
			"Ceci est une image~: envoyez le classeur lui-même, en .xlsx ou en CSV.",
			"1 Ceci est une image~: envoyez le classeur lui-même, en .xlsx ou en CSV.",
		},
	} {
		answer := c.Post(c.season+"/imports", want.file, asksForFrench...)
		answer.Refused("file_refused")
		equal(t, "detail", withTildes(answer.Problem().Detail), want.detail)
		equal(t, "problems", rowMessages(*answer.Problem().Problems), []string{want.problem})
	}
}

func TestARowsProblemNamesNoField(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	long := strings.Repeat("n", 65)
	file := "round,table,player,score\n1,1," + long + ",200\n2," + long + ",Ann,200"
	equal(t, "problems", rowMessages(*c.Post(c.season+"/imports?add_members=true", file).Problem().Problems), []string{
		"2 This member cannot be added: a name has at most 64 characters, not 65.",
		"3 The table's name cannot be used: a name has at most 64 characters, not 65.",
	})
}

func TestLeagueRefusalsInFrench(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann", "Bob")
	c.draw(JSON{})
	answer := c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"date": "1850-01-01"}, asksForFrench...)
	answer.RefusedAt("invalid_value", "date")
	equal(t, "a date", answer.Problem().Detail, "La date d’une ronde doit se situer entre les années 1900 et 2200.")

	results := JSON{"results": []JSON{{"member_id": c.member("Ann").ID, "score": 999}}}
	answer = c.Do(http.MethodPatch, c.table(1, "1", "results"), results, asksForFrench...)
	answer.RefusedAt("impossible_points", "results[0]")
	equal(t, "a score", answer.Problem().Detail,
		"999 est impossible, car aucune feuille terminée de Valyum (Simple) ne donne ce score, et le maximum est 315.")
}

func TestPicturesAreRefusedInPlainWords(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	picture := image.NewGray(image.Rect(0, 0, 40, 30))
	var asPNG, asJPEG, asGIF bytes.Buffer
	c.Check(errors.Join(png.Encode(&asPNG, picture), jpeg.Encode(&asJPEG, picture, nil), gif.Encode(&asGIF, picture, nil)))
	for _, path := range []string{c.season + "/imports", c.league + "/imports"} {
		for _, file := range []string{asPNG.String(), asJPEG.String(), asGIF.String()} {
			equal(t, file[:4], c.Post(path, file).Problem().Detail, "This is a picture: send the spreadsheet itself, as .xlsx or CSV.")
		}
		equal(t, "another kind of file", c.Post(path, "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00").Problem().Detail,
			"This is not a spreadsheet, or it is damaged: save the sheet again as .xlsx or CSV.")
	}
	c.load("", "BMW club\nround,player,score\n1,Ann,200\n1,Bob,187")
	equal(t, "text that begins as a bitmap does", c.member("Ann").Name, "Ann")
}
