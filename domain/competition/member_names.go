package competition

import (
	"fmt"
	"regexp"
	"slices"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/names"
)

// Named lists the members who answer to a name: as their own, as an earlier one, or as that of a member merged into them.
func (r *Roster) Named(name string) []*Member {
	if r.byName == nil {
		r.byName = map[string][]*Member{}
		for _, m := range r.Members {
			r.index(m)
		}
	}
	return r.byName[names.PersonKey(name)]
}

func (r *Roster) index(m *Member) {
	holder := r.successor(m)
	for _, name := range append([]string{m.Name}, m.Aliases...) {
		if key := names.PersonKey(name); !slices.Contains(r.byName[key], holder) {
			r.byName[key] = append(r.byName[key], holder)
		}
	}
}

// IsNamed reports whether a name is the member's present one, however it is spelt.
func (m *Member) IsNamed(name string) bool { return names.PersonKey(m.Name) == names.PersonKey(name) }

// AddMember adds a member to the roster of a draft.
func (d *Draft) AddMember(name string) (*Member, error) { return d.Roster.add(name, false) }

func (r *Roster) add(name string, namesake bool) (*Member, error) {
	if len(r.Members) >= maxMembers {
		return nil, fault.LimitReached.New("a league has at most %d members", maxMembers)
	}
	m := &Member{ID: ids.New(), ClaimCode: ids.NewCode()}
	if err := r.rename(m, name, namesake); err != nil {
		return nil, err
	}
	r.Members, r.byID[m.ID] = append(r.Members, m), m
	return m, nil
}

// rename refuses a name that another member has, or that namesakes share, unless this is confirmed as one more namesake.
// A name that one member had earlier is free.
func (r *Roster) rename(m *Member, name string, namesake bool) error {
	name, err := names.Display("name", name)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(r.Named(name)), func(other *Member) bool { return other == m })
	owner := slices.IndexFunc(others, func(other *Member) bool { return other.IsNamed(name) })
	switch {
	case namesake && owner < 0 && len(others) > 0 && r.isNumbered(m, name): // a repeat changes nothing
	case owner < 0 && (len(others) < 2 || m.IsNamed(name)):
		r.setName(m, name)
	case !namesake:
		return errNameTaken(others[max(owner, 0)])
	default:
		if owner >= 0 {
			r.number(others[owner], others[owner].Name)
		}
		r.number(m, name)
	}
	return nil
}

func errNameTaken(holder *Member) error {
	return fault.NameTaken.At("name", "the league already has %s: if that is the same person, use their claim link or merge the two; "+
		"if not, an organiser can confirm a namesake", holder.Name)
}

// number tells a namesake apart as "Marie Roy (2)". They still answer to the name alone.
func (r *Roster) number(m *Member, name string) {
	r.setName(m, name)
	for n := 1; ; n++ {
		suffix, letters := fmt.Sprintf(" (%d)", n), []rune(name)
		numbered := string(letters[:min(len(letters), names.MaxLength-len(suffix))]) + suffix
		if !slices.ContainsFunc(r.Named(numbered), func(other *Member) bool { return other != m }) {
			r.setName(m, numbered)
			return
		}
	}
}

var namesakeNumber = regexp.MustCompile(` \(\d+\)$`)

func (r *Roster) isNumbered(m *Member, name string) bool {
	return namesakeNumber.MatchString(m.Name) && slices.Contains(r.Named(name), m)
}

// setName keeps the old name as an alias, so that the index only ever gains names.
func (r *Roster) setName(m *Member, name string) {
	if m.Name != "" && !m.IsNamed(name) && !slices.Contains(m.Aliases, m.Name) {
		m.Aliases = append(m.Aliases, m.Name)
	}
	m.Name = name
	if r.byName != nil {
		r.index(m)
	}
}
