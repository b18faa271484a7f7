package spreadsheet

import (
	"regexp"
	"strings"
)

// A CSV file may be opened with another separator than its own, and quoting does not help then. So a formula can begin
// wherever a cell could. After a space only "=" counts: Excel never splits there, and LibreOffice runs nothing else.
// Apostrophes that the text already has there get one more, so that escaping can be undone.
var (
	formula        = regexp.MustCompile(`((?:^|[,;|\t])[ "]*)('*[=+\-@])|( "*)('*=)`)
	escapedFormula = regexp.MustCompile(`((?:^|[,;|\t])[ "]*)'('*[=+\-@])|( "*)'('*=)`)
)

func escapeFormulas(text string) string { return formula.ReplaceAllString(text, "$1$3'$2$4") }

func unescapeFormulas(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	return escapedFormula.ReplaceAllString(cell, "$1$3$2$4")
}
