package codec

import "valyum/domain/ranking"

// Record is the stored form of a player's figures in one category. They follow from the results,
// so a release that changes this form can empty record_checkpoints in its migration.
type Record struct {
	Ruleset     string                         `json:"ruleset"`
	Variant     string                         `json:"variant"`
	Of          ranking.Subject                `json:"of"`
	Games       int                            `json:"games"`
	Entries     map[ranking.Metric]recordEntry `json:"entries"`
	Latest      []int                          `json:"latest"`
	Columns     int                            `json:"columns"`
	BoxPoints   map[string]int                 `json:"box_points"`
	Bonuses     int                            `json:"bonuses"`
	OffersBonus bool                           `json:"offers_bonus"`
	FiveAlikes  int                            `json:"five_alikes"`
}

type recordEntry struct {
	Value int `json:"value"`
	Games int `json:"games"`
	Sum   int `json:"sum"`
}

// EncodeRecords gives a player's figures their stored form.
func EncodeRecords(stats []ranking.PlayerStats) []Record {
	return append([]Record{}, mapSlice(stats, func(s ranking.PlayerStats) Record {
		entries := map[ranking.Metric]recordEntry{}
		for metric, e := range s.Entries {
			entries[metric] = recordEntry{Value: e.Value, Games: e.Games, Sum: e.Sum}
		}
		return Record{
			Ruleset: s.Ruleset, Variant: s.Variant, Of: s.Of, Games: s.Games, Entries: entries, Latest: s.Latest,
			Columns: s.Columns, BoxPoints: s.BoxPoints, Bonuses: s.Bonuses, OffersBonus: s.OffersBonus, FiveAlikes: s.FiveAlikes,
		}
	})...)
}

// DecodeRecords undoes EncodeRecords.
func DecodeRecords(records []Record) []ranking.PlayerStats {
	return mapSlice(records, func(r Record) ranking.PlayerStats {
		entries := map[ranking.Metric]ranking.Entry{}
		for metric, e := range r.Entries {
			entries[metric] = ranking.Entry{Value: e.Value, Games: e.Games, Sum: e.Sum}
		}
		return ranking.PlayerStats{
			Category: ranking.Category{Ruleset: r.Ruleset, Variant: r.Variant, Of: r.Of}, Games: r.Games, Entries: entries, Latest: r.Latest,
			Columns: r.Columns, BoxPoints: r.BoxPoints, Bonuses: r.Bonuses, OffersBonus: r.OffersBonus, FiveAlikes: r.FiveAlikes,
		}
	})
}
