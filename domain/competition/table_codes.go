package competition

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// ErrNoTableCode refuses a code that leads nowhere.
var ErrNoTableCode = fault.NotFound.At("code", "this code leads to no table: its round may have been drawn again")

// TableCode lets whoever holds a printed sheet report for its table. It is signed, so that printing stores nothing.
type TableCode struct {
	Season    uuid.UUID
	Round     uint16
	Signature [14]byte
}

// ParseTableCode undoes String.
func ParseTableCode(text string) (code TableCode, err error) {
	packed, err := base64.RawURLEncoding.Strict().DecodeString(text)
	if err != nil || len(packed) != binary.Size(code) {
		return code, ErrNoTableCode
	}
	_, err = binary.Decode(packed, binary.BigEndian, &code)
	return code, err
}

func (c TableCode) String() string {
	packed, _ := binary.Append(nil, binary.BigEndian, c) // its size is fixed
	return base64.RawURLEncoding.EncodeToString(packed)
}

// TakesCode reports whether a table's code works, which it does while its result is open to reports.
func (s *Season) TakesCode(t *Table) bool { return !t.Complete() && s.checkTakesReports(t) == nil }

// CodeOf returns a table's code. It covers the draw, so that an old sheet cannot report for a new round of the same number.
func (s *Season) CodeOf(r *Round, t *Table) TableCode {
	code, mac := TableCode{Season: s.ID, Round: uint16(r.Number)}, hmac.New(sha256.New, s.Secret[:])
	fmt.Fprintf(mac, "%d %s %s", r.Number, r.DrawID, t.Label)
	if r.InPlayoff() { // a correction can make it another match
		for _, seat := range t.Seats {
			mac.Write(seat.Member[:])
		}
	}
	copy(code.Signature[:], mac.Sum(nil))
	return code
}

// TableOfCode returns the table that a code is for, while its result is open.
func (s *Season) TableOfCode(code TableCode) (*Round, *Table, error) {
	r, err := s.Round(int(code.Round))
	if err != nil {
		return nil, nil, ErrNoTableCode
	}
	t := r.findTable(func(t *Table) bool {
		signed := s.CodeOf(r, t)
		return hmac.Equal(signed.Signature[:], code.Signature[:])
	})
	if t == nil {
		return nil, nil, ErrNoTableCode
	}
	closed := &ClosedTable{Season: s.ID, TableRef: TableRef{Round: r.Number, Label: t.Label}, Why: s.checkTakesReports(t)}
	switch {
	case t.Counts():
		closed.Why = errSettled(t)
	case !s.PlayersReport():
		closed.Why = fault.LeagueConflict.New(reportingOff)
	case closed.Why == nil:
		return r, t, nil
	}
	return nil, nil, closed
}

// ClosedTable refuses a code whose table takes no more reports. It says which that is, so that a player can be sent there.
type ClosedTable struct {
	Season uuid.UUID
	TableRef
	Why error
}

func (e *ClosedTable) Error() string { return e.Why.Error() }
func (e *ClosedTable) Unwrap() error { return e.Why }

// ResultForCode is what a sheet's code shows of a seat: not what a player has reported, nor what is held back.
func (r *Round) ResultForCode(t *Table, s Seat) Result {
	if !t.TakesCodedReport() || s.Proposed == nil && r.HeldBack() {
		return Result{}
	}
	return s.AsReported()
}
