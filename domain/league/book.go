package league

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxRound = 10_000

// Book is a whole season. Its standings are always worked out from it, so a correction is as good as
// having been right from the start. It notes what changes, for the store.
type Book struct {
	Club   *Club
	Season Season
	Rounds []*Round // in order

	now         time.Time
	changed     map[int]*Round
	removed     []int
	corrections []Correction
}

// Action is what a correction did.
type Action string

// The actions.
const (
	Corrected Action = "corrected"
	Moved     Action = "moved"
	Voided    Action = "voided"
	Restored  Action = "restored"
	Merged    Action = "merged"
)

// Correction is one line of a season's log. It keeps names as they were.
type Correction struct {
	Seq      int64
	At       time.Time
	By       uuid.UUID
	ByName   string // read with it, not stored
	Action   Action
	Reason   string
	Round    int
	Table    string
	Member   uuid.UUID
	Name     string
	Old, New Result
}

// Book returns a season that the reader may see.
func (s *Service) Book(ctx context.Context, reader, id uuid.UUID) (b *Book, err error) {
	return s.readBook(ctx, reader, id, asReader)
}

func (s *Service) readBook(ctx context.Context, player, id uuid.UUID, need access) (b *Book, err error) {
	err = s.store.InSnapshot(ctx, func(ctx context.Context) error {
		season, err := s.season(ctx, id)
		if err != nil {
			return err
		}
		club, err := s.loadClub(ctx, s.store.League, season.LeagueID, player, need)
		if err == nil {
			b, err = s.openBook(ctx, club, season)
		}
		return err
	})
	return b, err
}

func (s *Service) season(ctx context.Context, id uuid.UUID) (Season, error) {
	season, err := s.store.Season(ctx, id)
	if errors.Is(err, fault.NotFound) {
		return season, errNoLeague
	}
	return season, err
}

func (s *Service) openBook(ctx context.Context, club *Club, season Season) (*Book, error) {
	rounds, err := s.store.Rounds(ctx, season.ID)
	return &Book{Club: club, Season: season, Rounds: rounds, now: s.now(), changed: map[int]*Round{}}, err
}

// editBook changes a season under its league's lock.
func (s *Service) editBook(ctx context.Context, player, id uuid.UUID, need access, edit func(context.Context, *Book) error) (b *Book, err error) {
	season, err := s.season(ctx, id)
	if err != nil {
		return nil, err
	}
	_, err = s.editClub(ctx, player, season.LeagueID, need, func(ctx context.Context, club *Club) error {
		if season, err = s.season(ctx, id); err != nil { // again, now that it cannot change
			return err
		}
		if b, err = s.openBook(ctx, club, season); err != nil {
			return err
		}
		if err := edit(ctx, b); err != nil {
			return err
		}
		return s.saveBook(ctx, b)
	})
	return b, err
}

func (s *Service) editEachSeason(ctx context.Context, club *Club, edit func(*Book) error) error {
	seasons, err := s.store.Seasons(ctx, club.ID)
	for i := 0; i < len(seasons) && err == nil; i++ {
		var b *Book
		if b, err = s.openBook(ctx, club, seasons[i]); err == nil {
			err = edit(b)
		}
		if err == nil {
			err = s.saveBook(ctx, b)
		}
	}
	return err
}

func (s *Service) saveBook(ctx context.Context, b *Book) error {
	if err := s.store.SaveRounds(ctx, b.Season.ID, slices.Collect(maps.Values(b.changed)), b.removed); err != nil {
		return err
	}
	return s.store.InsertCorrections(ctx, b.Season.ID, b.corrections)
}

// Corrections lists a season's log for its organisers, newest first.
func (s *Service) Corrections(ctx context.Context, player, id uuid.UUID, before int64, limit int) ([]Correction, error) {
	if _, err := s.readBook(ctx, player, id, asOrganiser); err != nil {
		return nil, err
	}
	return s.store.Corrections(ctx, id, before, limit)
}

func (b *Book) position(number int) (int, bool) {
	return slices.BinarySearchFunc(b.Rounds, number, func(r *Round, number int) int { return cmp.Compare(r.Number, number) })
}

// Round returns a round.
func (b *Book) Round(number int) (*Round, error) {
	if i, found := b.position(number); found {
		return b.Rounds[i], nil
	}
	return nil, fault.NotFound.At("round", "the season has no round %d", number)
}

func (b *Book) touch(r *Round) { b.changed[r.Number] = r }

func (b *Book) nextNumber() int {
	if len(b.Rounds) == 0 {
		return 1
	}
	return b.Rounds[len(b.Rounds)-1].Number + 1
}

// ensureRound returns a round, after adding it if need be.
func (b *Book) ensureRound(number int) (*Round, error) {
	if number < 1 || number > maxRound {
		return nil, fault.LimitReached.New("rounds are numbered from 1 to %d", maxRound)
	}
	i, found := b.position(number)
	if !found {
		b.Rounds = slices.Insert(b.Rounds, i, &Round{Number: number})
		b.touch(b.Rounds[i])
	}
	return b.Rounds[i], nil
}

func (b *Book) log(c Correction) {
	if m := b.Club.Member(c.Member); m != nil {
		c.Name = m.Name
	}
	c.At = b.now
	b.corrections = append(b.corrections, c)
}

// unseat takes a member out of the matches that they have not played.
func (b *Book) unseat(member uuid.UUID) {
	for _, r := range b.Rounds {
		if r.vacate(member) {
			b.touch(r)
		}
	}
}

// merge gives one member's seats to another. Where both have a seat, one that was not played, or is a copy, gives way.
func (b *Book) merge(gone, into *Member, by uuid.UUID) error {
	for _, r := range b.Rounds {
		if i := slices.Index(r.Byes, gone.ID); i >= 0 {
			r.Byes[i] = into.ID
			b.touch(r)
		}
		t := r.tableOf(gone.ID)
		if t == nil {
			continue
		}
		if r.tableOf(into.ID) != nil && !r.vacate(gone.ID) && !r.vacate(into.ID) && !t.dropCopy(gone.ID, into.ID) {
			return fault.LeagueConflict.New("%s and %s both played in round %d of %s, so they are two people", gone.Name, into.Name, r.Number, b.Season.Name)
		}
		if seat := t.seatOf(gone.ID); seat != nil {
			seat.Member = into.ID
			b.log(Correction{By: by, Action: Merged, Reason: gone.Name + " is " + into.Name, Round: r.Number, Table: t.Label, Member: into.ID, Old: seat.Result, New: seat.Result})
		}
		r.Byes = slices.DeleteFunc(r.Byes, func(m uuid.UUID) bool { return m == into.ID || m == gone.ID })
		b.touch(r)
	}
	return nil
}
