package account

import (
	"cmp"

	"valyum/domain/fault"
	"valyum/domain/names"
)

// newAccount has the names that a new player chooses. The name defaults to the username.
func (s *Service) newAccount(username string, name *string) (a Account, err error) {
	if a.Username, err = s.newUsername(username); err == nil {
		a.Name, err = s.newName(name, a.Username)
	}
	return a, err
}

// giveUsername makes a guest a registered player.
func (s *Service) giveUsername(a *Account, typed string) (err error) {
	if a.Registered() {
		return fault.AlreadyRegistered.New("you are already registered as %s", a.Username)
	}
	a.Username, err = s.newUsername(typed)
	if a.Name == GuestName {
		a.Name = a.Username
	}
	return err
}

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
