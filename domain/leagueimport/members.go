package leagueimport

import (
	"slices"
	"strings"

	"valyum/domain/competition"
	"valyum/domain/leagueimport/layout"
	"valyum/domain/names"
)

// named lists the members who answer to a name. Failing that, "Last, First" and "First Last" stand for each other.
// It remembers each spelling, since a file repeats its names.
func (im *importer) named(name string) []*competition.Member {
	if im.spellings[name] == nil {
		im.spellings[name] = im.draft.Roster.Named(name)
	}
	if im.spellings[name] == nil {
		im.spellings[name] = im.draft.Roster.Named(firstNameFirst(name))
	}
	if im.spellings[name] == nil {
		im.spellings[name] = im.lastNameFirst[names.PersonKey(name)]
	}
	return im.spellings[name]
}

// firstNameFirst turns "Adler, Ann" into "Ann Adler", and leaves other names as they are.
func firstNameFirst(name string) string {
	if last, first, found := strings.Cut(name, ","); found {
		return first + " " + last
	}
	return name
}

// noteLastNameFirst makes a member called "Adler, Ann" answer to "Ann Adler".
func (im *importer) noteLastNameFirst(m *competition.Member) {
	if turned := firstNameFirst(m.Name); turned != m.Name {
		key := names.PersonKey(turned)
		im.lastNameFirst[key] = append(im.lastNameFirst[key], m)
	}
}

func (im *importer) addNames(lines []*layout.Line) {
	firstRow := map[*competition.Member]int{}
	for _, line := range lines {
		if im.ctx.Err() != nil {
			return
		}
		if len(im.named(line.Name)) > 1 {
			continue // the league has them, whichever is meant
		}
		if m := im.member(line, nil); m != nil && firstRow[m] != 0 {
			im.Warnings.Add(line.Place, "%s is also in row %d, and is taken as one member", line.Name, firstRow[m])
		} else {
			firstRow[m] = line.Row
		}
	}
}

// member returns the member that a line names, adding them if that is allowed, or nil after noting why not.
// Of several who answer to the name, it is the only one seated in the round, or else the one who has that name now.
func (im *importer) member(line *layout.Line, round *competition.Placer) *competition.Member {
	candidates := im.named(line.Name)
	switch len(candidates) {
	case 0:
		return im.newMember(line)
	case 1:
		return candidates[0]
	}
	seated := slices.DeleteFunc(slices.Clone(candidates), func(m *competition.Member) bool {
		return round == nil || round.TableOf(m.ID) == nil
	})
	if len(seated) == 1 {
		return seated[0]
	}
	var choices []string
	for _, m := range candidates {
		if m.IsNamed(line.Name) {
			return m
		}
		choices = append(choices, m.Name)
	}
	last := len(choices) - 1
	im.Problems.Add(line.Place, "%s could be %s or %s: write which", line.Name, strings.Join(choices[:last], ", "), choices[last])
	return nil
}

func (im *importer) newMember(line *layout.Line) *competition.Member {
	if im.lookalikes == nil {
		im.lookalikes = &names.Lookalikes{}
		for _, m := range im.draft.Roster.Current() {
			im.lookalikes.Add(m.Name)
		}
	}
	if !im.options.AddMembers {
		im.refuseStranger(line)
		return nil
	}
	m, err := im.draft.AddMember(line.Name)
	if err != nil {
		im.Problems.Add(line.Place, "this member cannot be added: %s", layout.MessageOf(err))
		return nil
	}
	if near := im.lookalikes.Near(line.Name); near != "" {
		im.Warnings.Add(line.Place, "%s is a new member; is it %s?", m.Name, near)
	}
	im.lookalikes.Add(m.Name)
	im.noteLastNameFirst(m)
	im.report.MembersAdded = append(im.report.MembersAdded, m.Name)
	return m
}

// refuseStranger suggests the member whose name is nearly the line's, for as long as problems are listed.
func (im *importer) refuseStranger(line *layout.Line) {
	near := ""
	if im.Problems.Unlisted() == 0 {
		near = im.lookalikes.Near(line.Name)
	}
	if near == "" {
		im.Problems.Suggest(layout.AddMembersSetting, line.Place, "%q is not a member", line.Name)
	} else {
		im.Problems.Suggest(layout.AddMembersSetting, line.Place, "%q is not a member; is it %s?", line.Name, near)
	}
}
