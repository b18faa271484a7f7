package codec

import (
	"fmt"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
)

// formats lists the layouts of a stored game. Its first byte is the number of its format, counted from 1.
type formats []func(*packer, *game.Game) error

// gameFormats has every format that was ever released, and games are written in the last.
// To store a new field, add a format that calls the one before it and then packs the field. Never change a released one.
var gameFormats = formats{(*packer).gameWithoutThrew, (*packer).gameFormat2}

// openBox stands in a stored column for a box that is not filled.
const openBox = -1

// EncodeGame writes a game without its secret. It is binary rather than JSON, because every move rewrites it.
func EncodeGame(g *game.Game) []byte { return gameFormats.encode(g) }

// DecodeGame reads a game in any format.
func DecodeGame(data []byte) (game.Game, error) { return gameFormats.decode(data) }

func (f formats) encode(g *game.Game) []byte {
	latest := len(f)
	p := packer{data: append(make([]byte, 0, 384), byte(latest))}
	_ = f[latest-1](&p, g) // only reading can fail
	return p.data
}

func (f formats) decode(data []byte) (g game.Game, err error) {
	if len(data) == 0 || data[0] == 0 {
		return g, errDamaged
	}
	format := int(data[0])
	if format > len(f) {
		return g, fmt.Errorf("it is in format %d, and this valyum knows only up to %d: run a newer valyum", format, len(f))
	}
	p := packer{reading: true, data: data[1:]}
	err = f[format-1](&p, &g)
	if leftOver := err == nil && len(p.data) > 0; p.damaged || leftOver {
		return g, errDamaged
	}
	return g, err
}

// gameFormat2 adds whether each seat has thrown.
func (p *packer) gameFormat2(g *game.Game) error {
	err := p.gameFormat1(g)
	for i := range g.Seats {
		p.flags(&g.Seats[i].Threw)
	}
	return err
}

// gameWithoutThrew is format 1, from which Threw is worked out. In a first game the server fills a box only after
// the seat's own first throw. Later in a series, the boxes of the latest missed turns are the server's.
func (p *packer) gameWithoutThrew(g *game.Game) error {
	err := p.gameFormat1(g)
	if !p.reading || g.RealDice {
		return err
	}
	for i := range g.Seats {
		seat := &g.Seats[i]
		ownBoxes := seat.Sheet.Filled()
		if g.SeriesGame > 1 {
			ownBoxes -= seat.Misses
		}
		seat.Threw = ownBoxes > 0 || i == g.Turn.Seat && g.Turn.Throws > 0
	}
	return err
}

// gameFormat1 and the functions below it are frozen: golden_test.go pins their bytes.
func (p *packer) gameFormat1(g *game.Game) error {
	if err := p.rules(&g.Rules); err != nil {
		return err
	}
	p.setup(&g.Setup)
	number(p, &g.Version)
	text(p, &g.Status)
	list(p, &g.Seats, func(p *packer, s *game.Seat) { p.seat(g.Rules, s) })
	list(p, &g.Opening, func(p *packer, round *[]game.OpeningThrow) { list(p, round, (*packer).openingThrow) })
	number(p, &g.Starter)
	number(p, &g.Turn.Seat)
	p.dice(&g.Turn.Dice)
	number(p, &g.Turn.Throws)
	p.time(&g.Turn.Since)
	list(p, &g.Entries, (*packer).entry)
	p.id(&g.NextGameID)
	p.time(&g.CreatedAt)
	p.time(&g.UpdatedAt)
	p.time(&g.EndedAt)
	return nil
}

func (p *packer) rules(r *rules.Rules) (err error) {
	var ruleset, variant string
	var revision int
	if !p.reading {
		ruleset, revision, variant = r.Ruleset.ID, r.Ruleset.Revision, r.Variant.ID
	}
	text(p, &ruleset)
	number(p, &revision)
	text(p, &variant)
	p.flags(&r.ZeroOnlyWhenForced)
	if p.reading {
		*r, err = rules.Recorded(ruleset, revision, variant, r.ZeroOnlyWhenForced)
	}
	return err
}

func (p *packer) setup(s *game.Setup) {
	for _, id := range []*uuid.UUID{&s.ID, &s.Creator, &s.SeriesID, &s.SeasonID, &s.ChallengeID, &s.RematchOf} {
		p.id(id)
	}
	p.flags(&s.RealDice, &s.Public, &s.Ranked, &s.ChosenSecret, &s.Hints, &s.QuickMatch)
	text(p, &s.SeriesStarter)
	text(p, &s.OnTimeout)
	text(p, &s.Commitment)
	number(p, &s.InviteTime)
	number(p, &s.TurnTime)
	number(p, &s.SeriesGame)
	list(p, &s.Contenders, number[int])
}

func (p *packer) seat(r rules.Rules, s *game.Seat) {
	text(p, &s.Kind)
	text(p, &s.State)
	p.id(&s.Player)
	text(p, &s.Name)
	text(p, &s.Bot)
	text(p, &s.ClientSeed)
	number(p, &s.Misses)
	number(p, &s.LeftAt)
	p.flags(&s.NoShow)
	for column := range r.Variant.Columns {
		for box := range r.Ruleset.Boxes {
			slot := rules.Slot{Column: column, Box: box}
			points, filled := s.Sheet.At(slot)
			if !filled {
				points = openBox
			}
			number(p, &points)
			if p.reading && points != openBox {
				s.Sheet.Write(slot, points)
			}
		}
	}
}

func (p *packer) openingThrow(t *game.OpeningThrow) {
	number(p, &t.Seat)
	list(p, &t.Dice, number[int])
}

func (p *packer) entry(e *game.Entry) {
	number(p, &e.Seat)
	number(p, &e.Slot.Column)
	number(p, &e.Slot.Box)
	p.dice(&e.Dice)
}

func (p *packer) dice(d *dice.Dice) {
	for i := range d {
		number(p, &d[i])
	}
}
