package names

import (
	"regexp"
	"strings"

	"valyum/domain/fault"
)

const (
	brands = `valyum|dicezee`
	// titles claim authority wherever they stand in a name, and roles only alone or beside a brand.
	titles = `admins?|administrators?|administrateurs?|administratrices?|administration|moderators?|moderateurs?|moderatrices?|moderation|sysadmin`
	roles  = `support|staff|official|officiel|officielle|helpdesk|soutien|assistance|operator|security|securite|system|systeme|root|mods?`
	// fillers say nothing by themselves.
	fillers = `team|equipe|help|aide|customer|client|tech|technical|technique|bot|service|server|serveur|site|game|the|le|la|les|l|de|du`
)

var (
	onlyStaffWords = staffPattern(`^(` + fillers + `)*(` + brands + `|` + titles + `|` + roles + `)(` + brands + `|` + titles + `|` + roles + `|` + fillers + `)*$`)
	brandWithRole  = staffPattern(`\b((` + brands + `) ?(` + titles + `|` + roles + `)|(` + titles + `|` + roles + `) ?(de )?(` + brands + `))\b`)
	roleAsBadge    = regexp.MustCompile(`(?i)[(\[] *(` + roles + `) *[)\]]`)
	anyTitle       = staffPattern(`\b(` + titles + `)\b`)
)

// staffPattern takes i and l for one letter, since I and l look alike.
func staffPattern(pattern string) *regexp.Regexp {
	return regexp.MustCompile(strings.NewReplacer("i", "[il]", "l", "[il]").Replace(pattern))
}

// CheckNotStaff refuses a name or a username that others would take for the server's staff.
func CheckNotStaff(field, name string) error {
	words := wordsOf(splitAtCapitals(name))
	spaced := strings.Join(words, " ")
	if anyTitle.MatchString(spaced) || brandWithRole.MatchString(spaced) ||
		onlyStaffWords.MatchString(strings.Join(words, "")) || roleAsBadge.MatchString(name) {
		return fault.InvalidValue.At(field, "%q could be taken for someone who runs this server: choose another name", name)
	}
	return nil
}
