package standings

// Method says what a match is worth.
type Method string

// The methods.
const (
	ByShare Method = "share"  // sharePoints × the share of opponents beaten, a tie counting half
	ByPlace Method = "places" // a list of points, of which tied players share the mean
	ByScore Method = "score"
)

const sharePoints = 6

// NoShows says what becomes of a member who was seated and did not play.
type NoShows string

// The policies.
const (
	NoShowLoses   NoShows = "loss"   // no points, and the others have beaten them
	NoShowIgnored NoShows = "ignore" // as if they had not been seated
)

// RankBy says what orders the table.
type RankBy string

// The orders.
const (
	ByTotal   RankBy = "total"
	ByAverage RankBy = "average" // of the rounds that count
)

// Scoring is a season's choices.
type Scoring struct {
	Method     Method
	Places     []float64
	BestRounds int // 0 for all
	TieBreaks  []Criterion
	NoShows    NoShows
	ByePoints  float64
	RankBy     RankBy
	MinRounds  int // to be ranked by average ahead of those who have fewer
}

// Default is the scoring of a new season.
func Default() Scoring {
	return Scoring{Method: ByShare, TieBreaks: []Criterion{HeadToHead, Wins, TotalScore, BestScore}, NoShows: NoShowLoses, RankBy: ByTotal}
}
