package account

import (
	"net/mail"
	"regexp"
	"strings"

	"golang.org/x/net/idna"

	"valyum/domain/fault"
)

const maxAddressBytes = 254 // RFC 5321, section 4.5.3.1

// plainAddress leaves out quoted and accented mailboxes, which many servers cannot deliver to, and domains with no dot.
var plainAddress = regexp.MustCompile("^[\\w!#$%&'*+/=?^`{|}~.-]+@([a-z0-9-]+\\.)+[a-z][a-z0-9-]+$")

// parseAddress tidies an e-mail address, and gives its domain in ASCII.
func parseAddress(typed string) (string, error) {
	mailbox, domain, _ := strings.Cut(strings.TrimSpace(typed), "@")
	domain, domainErr := idna.Lookup.ToASCII(domain)
	address := mailbox + "@" + domain
	if _, err := mail.ParseAddress(address); err != nil || domainErr != nil || len(address) > maxAddressBytes || !plainAddress.MatchString(address) {
		return "", fault.InvalidValue.At("email", "give one e-mail address, such as name@example.org, with no accent before the @")
	}
	return address, nil
}
