package spreadsheet

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strconv"
	"time"

	"valyum/domain/competition"
	"valyum/domain/standings"
)

// Standings lays out a season's table. The columns of a setting come last, and only if the season uses it.
func Standings(table []competition.Standing, scoring standings.Scoring) Export {
	e := Export{
		Name:   "Standings",
		Header: []any{"rank", "name", "played", "wins", "points", "total_score", "best_score", "decided_by", "movement"},
	}
	for _, s := range table {
		var movement any
		if s.PreviousRank > 0 {
			movement = s.PreviousRank - s.Rank
		}
		e.Rows = append(e.Rows, []any{s.Rank, s.Who.Name, s.Played, s.Wins, rounded(s.Points), s.TotalScore, s.BestScore, string(s.DecidedBy), movement})
	}
	addColumn := func(heading string, value func(competition.Standing) any) {
		e.Header = append(e.Header, heading)
		for i, s := range table {
			e.Rows[i] = append(e.Rows[i], value(s))
		}
	}
	if scoring.RankBy == standings.ByAverage {
		addColumn("rounds", func(s competition.Standing) any { return s.Rounds })
		addColumn("average", func(s competition.Standing) any { return rounded(s.Average) })
	}
	if slices.Contains(scoring.TieBreaks, standings.Buchholz) {
		addColumn("buchholz", func(s competition.Standing) any { return rounded(s.Buchholz) })
	}
	if slices.ContainsFunc(table, func(s competition.Standing) bool { return s.Adjustment.Sign() != 0 }) {
		addColumn("adjustment", func(s competition.Standing) any { return rounded(s.Adjustment) })
	}
	return e
}

func rounded(exact *big.Rat) float64 {
	number, _ := exact.Float64()
	return math.Round(number*1e4) / 1e4
}

// Results lays out results as an import reads them.
func Results(lines iter.Seq[competition.Line]) Export {
	e := Export{Name: "Results", Header: []any{"round", "table", "player", "score", "date", "game", "status"}}
	for l := range lines {
		var table, score, date, game, status any = l.Table, nil, nil, nil, nil
		if n, err := strconv.Atoi(l.Table); err == nil {
			table = n
		}
		if l.Score.Known {
			score = l.Score.Points
		}
		if !l.Date.IsZero() {
			date = l.Date.Format(time.DateOnly)
		}
		// A blank would be read as the game of the row above.
		if l.Game > 0 {
			game = l.Game
		} else if len(e.Rows) > 0 && e.Rows[len(e.Rows)-1][5] != nil {
			game = "all"
		}
		if l.LeftAt > 0 {
			status = fmt.Sprint(l.Status, " ", l.LeftAt)
		} else if l.Status != competition.Played {
			status = string(l.Status)
		}
		e.Rows = append(e.Rows, []any{l.Round, table, l.Who.Name, score, date, game, status})
	}
	return e
}

var frenchHeadings = map[any]any{
	"rank": "rang", "name": "nom", "played": "parties jouées", "wins": "victoires", "points": "points", "total_score": "score total",
	"best_score": "meilleur score", "decided_by": "départage", "movement": "progression",
	"rounds": "rondes", "average": "moyenne", "buchholz": "buchholz", "adjustment": "ajustement",
	"round": "ronde", "table": "table", "player": "joueur", "score": "score", "date": "date", "game": "partie", "status": "statut",
}

var frenchNames = map[string]string{"Standings": "Classement", "Results": "Résultats"}

// InFrench translates an export's name and headings. Its values stay as the API has them.
func (e Export) InFrench() Export {
	header := make([]any, len(e.Header))
	for i, heading := range e.Header {
		header[i] = frenchHeadings[heading]
	}
	return Export{Name: frenchNames[e.Name], Header: header, Rows: e.Rows}
}
