// Package layout works out what the rows and columns of a club's spreadsheet mean, and says what it took them for.
//
// A sheet is cut into blocks, each under a header (blocks.go). Each column gets a role from its heading and its values
// (guess*.go), or from the organiser. The roles give the block's seats: where a name and its score stand (seats.go).
// Every row that is no title, summary or note then gives a line for each seat (rows.go).
package layout

import (
	"time"

	"valyum/domain/competition"
)

// Role is what a column holds. The zero value is a column that is left out.
type Role string

// The roles.
const (
	RoundRole         Role = "round"
	DateRole          Role = "date"
	TableRole         Role = "table"
	GameRole          Role = "game"
	PlayerRole        Role = "player"
	FirstNameRole     Role = "first_name"
	LastNameRole      Role = "last_name"
	IDRole            Role = "id"
	ScoreRole         Role = "score"
	OpponentRole      Role = "opponent"
	OpponentScoreRole Role = "opponent_score"
	StatusRole        Role = "status"
	TotalRole         Role = "total" // of a row's scores, against which it is checked
)

// Roles lists the roles.
var Roles = []Role{
	RoundRole, DateRole, TableRole, GameRole, PlayerRole, FirstNameRole, LastNameRole, IDRole,
	ScoreRole, OpponentRole, OpponentScoreRole, StatusRole, TotalRole,
}

// Layout is how a table is arranged. It follows from the roles.
type Layout string

// The layouts.
const (
	List        Layout = "list"         // a row for each score
	Grid        Layout = "grid"         // a row for each player, and a column for each round or game
	NamesAcross Layout = "names_across" // a row for each game, and a column for each player
	Matches     Layout = "matches"      // a row for each match, with its players and their scores
	Names       Layout = "names"        // no scores
)

// Options are what the organiser says about a file, and what the league knows.
type Options struct {
	Columns   []Role    // nil to guess
	HeaderRow *int      // nil to find it; 0 if there is none
	DateOrder DateOrder // empty to let the file's dates settle it
	Sheet     string    // empty to choose
	Round     int       // for a file that does not say

	Series       bool // whether a match is a series of games
	HighestScore int  // of a match; 0 if it is not known
	IsMember     func(name string) bool
}

// File is what a spreadsheet says.
type File struct {
	Lines    []*Line
	Names    []*Line // of a list of members: only Place and Name
	Problems Notes
	Warnings Notes
	Reading  Reading
}

// Reading is how a file was read. Of several sheets or blocks, it describes the first.
type Reading struct {
	Encoding   string
	Sheets     []string // all of a workbook's
	SheetsRead []int
	Layout     Layout // empty if the roles make none
	HeaderRow  int    // 0 if there is none
	Columns    []Column
	FirstRows  []Row // under the header
	Skipped    Notes
}

// Column is a column as it was read.
type Column struct {
	Heading string
	Role    Role
}

// Line is one member's score in one game, or their absence.
type Line struct {
	Place
	Round int // 0 if only the date tells
	Date  time.Time
	// Sitting counts from 0 the rounds of one date, when the same people play several games on it.
	Sitting int
	Table   string // empty if not given
	// Match is the same for those who played each other at a table without a label. It is 0 if the file does not say who did.
	Match  int
	Name   string
	Game   int // 1 to 3 in a series; 0 for the whole match
	Score  competition.Score
	Status competition.Status
	LeftAt int
	Absent bool

	gap    gap
	person int32  // the same for all spellings of a name
	day    string // the date as written, until the whole file has shown how to read it
}

// night is a round, or else a date.
type night struct {
	round int
	day   string
}

func (l *Line) night() night {
	if l.Round > 0 {
		return night{round: l.Round}
	}
	return night{day: l.day}
}

// groupBy gathers lines, in the order in which each group first appears.
func groupBy[K comparable](lines []*Line, key func(*Line) K) (groups [][]*Line) {
	index := map[K]int{}
	for _, line := range lines {
		k := key(line)
		i, seen := index[k]
		if !seen {
			i, index[k], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], line)
	}
	return groups
}
