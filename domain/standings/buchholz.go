package standings

import (
	"math/big"

	"github.com/google/uuid"
)

// addBuchholz measures how strong each member's opponents were. A round adds the mean of their points, so that tables
// of any size weigh the same. One in which the member had nobody to play adds their own points, as in chess.
// A round that they missed adds nothing.
func addBuchholz(rows map[uuid.UUID]*Row, record Record) {
	for _, row := range rows {
		row.Buchholz = new(big.Rat)
	}
	for _, match := range record.Matches {
		var came []*Row
		for _, e := range match.Entries {
			if row := rows[e.Member]; row != nil && !e.NoShow {
				came = append(came, row)
			}
		}
		addOpponents(came)
	}
	for _, bye := range record.Byes {
		if row := rows[bye.Member]; row != nil {
			addOpponents([]*Row{row})
		}
	}
}

func addOpponents(table []*Row) {
	total := new(big.Rat)
	for _, row := range table {
		total.Add(total, row.Points)
	}
	for _, row := range table {
		opponents := row.Points
		if len(table) > 1 {
			opponents = new(big.Rat).Sub(total, row.Points)
			opponents.Quo(opponents, big.NewRat(int64(len(table)-1), 1))
		}
		row.Buchholz.Add(row.Buchholz, opponents)
	}
}
