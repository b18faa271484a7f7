// Package health describes what the host must keep an eye on.
package health

import "time"

// Certificate is the state of the server's own TLS certificate.
type Certificate struct {
	ExpiresAt time.Time // zero while there is none
	Problem   string    // empty if all is well
}
