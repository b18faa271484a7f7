package account

import (
	"cmp"

	"valyum/domain/names"
)

// newUsername tidies and checks a username that a player chooses.
func (s *Service) newUsername(typed string) (string, error) {
	username, err := names.Username(typed)
	if err != nil {
		return "", err
	}
	return username, s.checkChosen("username", username)
}

// newName is nameOr for a name that a player chooses. One that they have already is not checked again.
func (s *Service) newName(typed *string, current string) (string, error) {
	name, err := nameOr(typed, current)
	if err != nil || name == current {
		return name, err
	}
	return name, s.checkChosen("name", name)
}

// checkChosen does not apply to an admin's edits, which is how staff get their names.
func (s *Service) checkChosen(field, name string) error {
	return cmp.Or(names.CheckNotStaff(field, name), s.config.RefusedWords.Check(field, name))
}

func nameOr(name *string, fallback string) (string, error) {
	if name == nil {
		return fallback, nil
	}
	return names.Display("name", *name)
}
