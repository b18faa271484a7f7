package integration_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"valyum/cmd/internal/apitest"
)

// BenchmarkSwissDraw reports the slowest draw of twelve rounds of 256 members.
func BenchmarkSwissDraw(b *testing.B) {
	const members, rounds = 256, 12
	s, random := apitest.Start(b), rand.New(rand.NewPCG(1, 0))
	var names []string
	for i := range members {
		names = append(names, fmt.Sprint("Member ", i))
	}
	slowest := map[int]float64{}
	for b.Loop() {
		for _, size := range []int{2, 4} {
			c := newClub(s.Guest(), nil, names...)
			for round := 1; round <= rounds; round++ {
				slowest[size] = max(slowest[size], c.Measure(http.MethodPost, c.season+"/rounds", JSON{"grouping": "swiss", "table_size": size}))
				file := []string{"round,table,player,score"}
				for _, table := range c.round(round).Tables {
					for _, seat := range table.Seats {
						file = append(file, fmt.Sprintf("%d,%s,%s,%d", round, table.Table, seat.Name, 150+random.IntN(80)))
					}
				}
				c.load("", strings.Join(file, "\n"))
			}
		}
	}
	b.ReportMetric(1000*slowest[2], "ms-pairs")
	b.ReportMetric(1000*slowest[4], "ms-fours")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkHistory reads the all-time table just after a change, with 5,000 results and with 50,000, and then once more.
func BenchmarkHistory(b *testing.B) {
	const members = 1000
	s, clubs := apitest.Start(b), map[int]*club{}
	for _, rounds := range []int{5, 50} {
		file := []string{"round,table,player,score"}
		for i := range rounds * members {
			file = append(file, fmt.Sprintf("%d,%d,Member %d,%d", 1+i/members, 1+i%members/4, (i+i/members)%members, 150+i*7%80))
		}
		clubs[rounds] = newClub(s.Guest(), nil)
		clubs[rounds].load("", strings.Join(file, "\n"))
	}
	first, again := map[int][]float64{}, []float64{}
	for b.Loop() {
		for rounds, c := range clubs {
			c.Do(http.MethodPatch, c.league, JSON{"name": "Club"}).OK()
			first[rounds] = append(first[rounds], c.Measure(http.MethodGet, c.league+"/all-time", nil))
		}
		again = append(again, clubs[50].Measure(http.MethodGet, clubs[50].league+"/all-time", nil))
	}
	median := func(seconds []float64) float64 { return slices.Sorted(slices.Values(seconds))[len(seconds)/2] }
	b.ReportMetric(1000*median(first[50]), "ms-large")
	b.ReportMetric(median(first[50])/median(first[5]), "large/small")
	b.ReportMetric(1000*median(again), "ms-again")
	b.ReportMetric(0, "ns/op")
}
