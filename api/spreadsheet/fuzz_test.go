package spreadsheet

import (
	"errors"
	"slices"
	"testing"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport"
)

func FuzzRead(f *testing.F) {
	f.Add([]byte("round,table,player,score,date\n1,1,Ann,200,2026-12-25\n1,1,Bob,190,25/12/2026\n"))
	f.Add([]byte("\ufeffsep=;\nJoueur;Ronde 1;Ronde 2;Total\n\"Zoé\";200;abs;200\n"))
	f.Add([]byte("\xff\xfen\x00a\x00m\x00e\x00\n\x00A\x00"))
	f.Add(must(Results(slices.Values([]competition.Line{{Round: 1, Table: "1", Who: &competition.Member{Name: "Ann"}}})).XLSX()))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, read := range []func([]byte, Options) (leagueimport.File, error){ReadResults, ReadMembers} {
			_, err := read(data, Options{})
			if refusal, ok := errors.AsType[*fault.Error](err); err != nil && (!ok || refusal.Code.Kind == fault.Broken) {
				t.Errorf("the error %v is no refusal", err)
			}
		}
	})
}
