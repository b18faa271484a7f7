// Package timezone finds time zones by name.
package timezone

import (
	"time"
	_ "time/tzdata" // for a system without time zones, such as the Docker image

	"valyum/domain/fault"
)

// Find returns the zone with an IANA name. None is UTC.
func Find(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil || name == "Local" { // Go's name for the server's own
		return nil, fault.InvalidValue.At("time_zone", "%q is not the name of a time zone, such as America/Toronto", name)
	}
	return zone, nil
}
