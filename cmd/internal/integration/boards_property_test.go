package integration_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
	"valyum/domain/rating"
	"valyum/store/storetest"
)

// score is what the model knows of one player in one game or series. It is read off the API's answers.
type score struct {
	of, game, series, player string
	at                       time.Time
	total, place             int
	complete, left           bool
	contested, voided        bool
	withGuest                bool
}

// model works the boards out the plain way: keep every score, then filter and sort.
type model struct {
	scores     []score
	registered map[string]bool
	ratings    map[string]rating.Rating
	rated      map[string]int
	met        map[string]int
}

func (m *model) finish(g oapi.Game, reader *apitest.Client) {
	day := g.EndedAt.Format(time.DateOnly)
	var rivals []oapi.Seat
	for _, a := range g.Seats {
		atDailyLimit := slices.ContainsFunc(g.Seats, func(b oapi.Seat) bool {
			return b.Place != nil && m.registered[*b.PlayerID] && a.Seat != b.Seat && m.met[day+*a.PlayerID+*b.PlayerID] >= 10
		})
		if a.Place != nil && m.registered[*a.PlayerID] && !atDailyLimit {
			rivals = append(rivals, a)
		}
	}
	contested := map[string]bool{}
	if len(rivals) > 1 {
		before := view.Map(rivals, func(s oapi.Seat) rating.Rating { return cmp.Or(m.ratings[*s.PlayerID], rating.Initial) })
		for i, after := range rating.Update(before, view.Map(rivals, func(s oapi.Seat) int { return *s.Place })) {
			id := *rivals[i].PlayerID
			contested[id], m.ratings[id] = true, after
			m.rated[id]++
			for _, other := range rivals {
				m.met[day+id+*other.PlayerID]++
			}
		}
	}
	add := func(of string, seat oapi.Seat, total, place int, lastSheet bool) {
		s := score{
			of:        of,
			game:      g.ID,
			player:    *seat.PlayerID,
			at:        *g.EndedAt,
			total:     total,
			place:     place,
			contested: contested[*seat.PlayerID],
		}
		s.complete, s.left = lastSheet && len(seat.Columns[0].Boxes) == 14, seat.State != oapi.SeatStatePlaying
		s.withGuest = slices.ContainsFunc(g.Seats, func(other oapi.Seat) bool {
			return other.Seat != seat.Seat && (other.Place != nil || of == "series") && !m.registered[*other.PlayerID]
		})
		if g.SeriesID != nil {
			s.series = *g.SeriesID
			s.voided = of == "series" && slices.ContainsFunc(m.scores, func(o score) bool { return o.series == s.series && o.voided })
		}
		m.scores = append(m.scores, s)
	}
	for _, seat := range g.Seats {
		if seat.Place != nil {
			add("game", seat, seat.Total, *seat.Place, true)
		}
	}
	if g.SeriesID != nil && g.NextGameID == nil {
		series := apitest.Read[oapi.Series](reader.Get("/v1/series/" + *g.SeriesID))
		for _, seat := range series.Seats {
			add("series", g.Seats[seat.Seat], seat.Total, *seat.Place, len(series.GameIds) == 3)
		}
	}
}

func (m *model) void(target score) {
	for i, s := range m.scores {
		m.scores[i].voided = s.voided || s.game == target.game || s.of == "series" && s.series == target.series
	}
}

func periodsOf(at time.Time) []string {
	year, week := at.ISOWeek()
	return []string{"all", at.Format("2006"), at.Format("2006-01"), fmt.Sprintf("%d-W%02d", year, week)}
}

type line struct {
	Rank   int
	Player string
	Value  float64
	Games  int
}

func (m *model) board(of, metric, period string, among func(player string) bool) []line {
	lines := []line{}
	for player, registered := range m.registered {
		l := line{Player: player}
		for _, s := range m.scores {
			switch {
			case s.player != player || s.of != of || s.voided || !slices.Contains(periodsOf(s.at), period):
			case metric == "best" && s.complete:
				l.Value, l.Games = max(l.Value, float64(s.total)), l.Games+1
			case metric == "average" && (s.complete || s.left) && !s.withGuest:
				l.Value, l.Games = l.Value+float64(s.total), l.Games+1
			case metric == "wins" && s.contested:
				l.Value, l.Games = l.Value+float64(1/s.place), l.Games+1
			}
		}
		listed := l.Value > 0
		switch metric {
		case "average":
			l.Value, listed = math.Round(10*l.Value/float64(l.Games))/10, l.Games >= 5
		case "rating":
			l.Value, l.Games, listed = float64(m.ratings[player].Shown()), m.rated[player], m.rated[player] > 0
		}
		if registered && listed && among(player) {
			lines = append(lines, l)
		}
	}
	slices.SortFunc(lines, func(a, b line) int { return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Player, b.Player)) })
	for i := range lines {
		lines[i].Rank = 1 + slices.IndexFunc(lines, func(l line) bool { return l.Value == lines[i].Value })
	}
	return lines
}

func linesOf(page oapi.Leaderboard) []line {
	return view.Map(page.Items, func(r oapi.LeaderboardRow) line { return line{r.Rank, r.PlayerID, r.Value, r.Games} })
}

// checkBoard reads a board forwards, backwards and around each player.
func checkBoard(t *testing.T, reader *apitest.Client, path string, want []line) {
	t.Helper()
	path += "&limit=3"
	page := board(reader, path)
	forwards := linesOf(page)
	for page.NextCursor != nil {
		page = board(reader, path+"&cursor="+*page.NextCursor)
		forwards = append(forwards, linesOf(page)...)
	}
	backwards := linesOf(page)
	for page.PrevCursor != nil {
		page = board(reader, path+"&cursor="+*page.PrevCursor)
		backwards = append(linesOf(page), backwards...)
	}
	equal(t, path, []any{forwards, backwards, page.Total}, []any{want, want, len(want)})
	for i, l := range want {
		first := max(0, min(i-1, len(want)-3))
		last := min(first+3, len(want))
		around := board(reader, path+"&around="+l.Player)
		equal(t, path+" around", []any{linesOf(around), around.PrevCursor != nil, around.NextCursor != nil},
			[]any{want[first:last], first > 0, last < len(want)})
	}
}

func (m *model) check(t *testing.T, reader *apitest.Client, followed map[string]bool) {
	t.Helper()
	periods := map[string]bool{}
	for _, s := range m.scores {
		for _, period := range periodsOf(s.at) {
			periods[period] = true
		}
	}
	for _, of := range []string{"game", "series"} {
		for _, metric := range []string{"best", "average", "wins", "rating"} {
			for period := range periods {
				if period != "all" && (metric == "average" || metric == "rating") || of == "series" && metric == "rating" {
					continue
				}
				path := fmt.Sprintf("valyum/simple/%s?of=%s&period=%s", metric, of, period)
				checkBoard(t, reader, path, m.board(of, metric, period, func(string) bool { return true }))
				if period == "all" {
					checkBoard(t, reader, path+"&following=true", m.board(of, metric, period, func(id string) bool { return followed[id] }))
				}
			}
		}
	}
}

func TestBoardsAgreeWithAPlainSort(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := start(t, apitest.Seeded(int(seed)))
			s.Clock.Set(time.Date(2026, time.December, 26, 1, 0, 0, 0, time.UTC))
			random := rand.New(rand.NewPCG(seed, 0))
			m := &model{registered: map[string]bool{}, ratings: map[string]rating.Rating{}, rated: map[string]int{}, met: map[string]int{}}
			players := []*apitest.Client{s.Guest(), s.Guest()}
			for i := range 9 {
				players = append(players, s.RegisterFast(fmt.Sprint("player", i)))
				m.registered[players[i+2].ID] = true
			}
			reader, followed := players[2], map[string]bool{players[2].ID: true}
			for _, player := range players[5:] {
				followed[player.ID] = reader.Do(http.MethodPut, "/v1/me/following/"+player.ID, nil).OK() != nil
			}

			for step := range 130 {
				table := view.Map(random.Perm(len(players))[:1+random.IntN(4)], func(i int) *apitest.Client { return players[i] })
				if step >= 20 && step < 34 { // two friends reach the daily limit
					table = append([]*apitest.Client{players[2], players[3]}, players[4:4+step%3]...)
				} else {
					s.Clock.Skip(time.Duration(random.IntN(5)) * time.Hour)
				}
				m.play(s, random, table, step%9 == 0)
				switch {
				case step == 70:
					players[0].Post("/v1/me/registration", credentials("latecomer", apitest.Password)).OK()
					m.registered[players[0].ID] = true
				case step%45 == 44:
					last := len(players) - 1
					players[last].Do(http.MethodDelete, "/v1/me", nil).OK()
					m.registered[players[last].ID], players = false, players[:last]
				case step%6 == 0:
					m.voidOne(t, s, m.scores[random.IntN(len(m.scores))])
				}
			}
			m.check(t, reader.At(s.Replica().URL), followed)

			history := func() string { return string(reader.Get("/v1/players/me/results?limit=100").OK().Body) }
			before := history()
			_, err := storetest.Connect(t, s.DatabaseURL).Exec(t.Context(), `
				update results set mu = mu + 1, personal_best = not personal_best, previous_best = 7;
				delete from board_entries where value % 2 = 0;
				update board_entries set value = value + 1, listed = true;
				insert into board_entries select id, 'valyum/simple/game/wins/2027-W01', 99, 1, 0, null, false, true from players on conflict do nothing;
				update board_counts set players = 3`)
			s.Check(err)
			s.Check(s.App.Ranking.Rebuild(t.Context(), func(string, int, int) {}))
			m.check(t, reader, followed)
			equal(t, "history after a rebuild", history(), before)
		})
	}
}

func (m *model) voidOne(t *testing.T, s *apitest.Service, target score) {
	_, err := s.App.Ranking.Void(t.Context(), ids.Parse(target.game))
	s.Check(err)
	m.void(target)
}

// play plays a game or a series, in which someone may leave.
func (m *model) play(s *apitest.Service, random *rand.Rand, table []*apitest.Client, series bool) {
	var g oapi.Game
	switch {
	case series:
		g = apitest.BeginSeries(nil, table...)
	case random.IntN(5) == 0:
		g = apitest.Step(apitest.Step(apitest.Begin(nil, table...), table...), table...)
		for g.Status == oapi.StatusActive {
			g = apitest.Mover(g, table...).Act(g, "resign", nil)
		}
	default:
		g = table[0].Game(s.StoreNearlyFinished(random, table...))
	}
	for {
		if g.Status == oapi.StatusActive && random.IntN(6) == 0 {
			g = apitest.Mover(g, table...).Act(g, "resign", nil)
		}
		g = apitest.Finish(g, table...)
		m.finish(g, table[0])
		if g.NextGameID == nil {
			return
		}
		g = table[0].Game(*g.NextGameID)
	}
}
