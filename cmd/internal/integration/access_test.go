package integration_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var roles = []string{"anonymous", "stranger", "player", "organiser", "admin"}

// What each role gets. An admin has the admin routes, and otherwise sees no more than a stranger.
const (
	everyone   = "ok  ok  ok  ok  ok"
	signedIn   = "401 ok  ok  ok  ok"
	insiders   = "404 404 ok  ok  404"
	players    = "401 404 ok  ok  404"
	organisers = "401 404 403 ok  404"
	admins     = "401 403 403 403 ok"
)

// access has, for each operation, who may do it and a valid request: its path's parameters, its query and its body.
var access = map[string]struct{ want, target, body string }{
	"getHealth":         {everyone, "", ""},
	"getReadiness":      {everyone, "", ""},
	"getServer":         {everyone, "", ""},
	"register":          {everyone, "", `{"username": "$username", "password": "$password"}`},
	"createGuest":       {everyone, "", ""},
	"signIn":            {everyone, "", `{"username": "model", "password": "$password"}`},
	"refreshSession":    {everyone, "", `{"refresh_token": "$refresh"}`},
	"resetPassword":     {everyone, "", `{"code": "$reset", "new_password": "$password"}`},
	"signOut":           {signedIn, "", ""},
	"getMe":             {signedIn, "", ""},
	"updateMe":          {signedIn, "", ""},
	"deleteMe":          {signedIn, "", ""},
	"exportMe":          {signedIn, "", ""},
	"registerGuest":     {"401 ok 409 409 409", "", `{"username": "$username", "password": "$password"}`},
	"changePassword":    {"401 409 ok ok ok", "", `{"current_password": "$password", "new_password": "$password"}`},
	"getVacation":       {signedIn, "", ""},
	"startVacation":     {signedIn, "", ""},
	"endVacation":       {signedIn, "", ""},
	"getPushKey":        {everyone, "", ""},
	"subscribe":         {signedIn, "", "$browser"},
	"unsubscribe":       {signedIn, "$subscription", ""}, // for the others it deletes nothing
	"listSubscriptions": {signedIn, "", ""},
	"addDeviceToken":    {signedIn, "", `{"token": "app:token"}`},

	"listSessions":         {signedIn, "", ""},
	"endSession":           {signedIn, "$session", ""}, // for the others it ends nothing
	"endOtherSessions":     {signedIn, "", ""},
	"getEmail":             {signedIn, "", ""},
	"setEmail":             {"401 409 ok ok ok", "", `{"email": "$username@example.org", "password": "$password"}`},
	"removeEmail":          {signedIn, "", ""},
	"verifyEmail":          {everyone, "", `{"code": "$emailCode"}`},
	"requestPasswordReset": {everyone, "", `{"email": "ann@example.org"}`},
	"stopMail":             {everyone, "$unsubscribeCode", ""},

	"beginOutsideSignIn":  {everyone, "", `{"provider": "club"}`},
	"verifyOutsideSignIn": {everyone, "", "$proof"},
	"signInOutside":       {everyone, "", `{"attempt": "$knownIdentity"}`},
	"registerOutside":     {everyone, "", `{"attempt": "$newIdentity", "username": "$username"}`},
	"listIdentities":      {signedIn, "", ""},
	"linkIdentity":        {"401 422 ok ok ok", "", `{"attempt": "$newIdentity", "password": "$password"}`},
	"unlinkIdentity":      {signedIn, "$identity", ""}, // for the others it removes nothing

	"searchPlayers":    {signedIn, "?q=model", ""},
	"getPlayer":        {everyone, "$player", ""},
	"listRecords":      {everyone, "$player", ""},
	"listResults":      {everyone, "$player", ""},
	"getHeadToHead":    {everyone, "$player $organiser", ""},
	"getErrors":        {everyone, "$player", ""},
	"listFollowing":    {signedIn, "", ""},
	"listFollowers":    {signedIn, "", ""},
	"follow":           {signedIn, "$other", ""},
	"unfollow":         {signedIn, "$other", ""},
	"listBlocked":      {signedIn, "", ""},
	"block":            {signedIn, "$other", ""},
	"unblock":          {signedIn, "$other", ""},
	"listLeaderboards": {everyone, "", ""},
	"getLeaderboard":   {everyone, "valyum simple best", ""},

	"listRulesets":    {everyone, "", ""},
	"getRuleset":      {everyone, "valyum", ""},
	"scoreDice":       {everyone, "valyum ?dice=1,2,3,4,5", ""},
	"printBlankSheet": {everyone, "valyum", ""},
	"analyse":         {everyone, "", `{"ruleset": "valyum", "columns": [{"boxes": {"ones": 3}}]}`},

	"createGame":         {signedIn, "", `{"ruleset": "valyum"}`},
	"listGames":          {signedIn, "", ""},
	"getHome":            {everyone, "", ""},
	"listMyTurns":        {signedIn, "", ""},
	"listMyTables":       {signedIn, "", ""},
	"listLobby":          {everyone, "", ""},
	"quickMatch":         {signedIn, "", `{"ruleset": "valyum"}`},
	"getInvite":          {everyone, "$joinCode", ""},
	"getGame":            {insiders, "$active", ""},
	"listEvents":         {insiders, "$active", ""},
	"getGameLog":         {insiders, "$active", ""},
	"streamGame":         {insiders, "$active", ""},
	"printGame":          {insiders, "$active", ""},
	"getReview":          {insiders, "$finished", ""},
	"streamMyGames":      {signedIn, "", ""},
	"createStreamTicket": {players, "", `{"game_id": "$active"}`},
	"joinGame":           {"401 404 ok 409 404", "$invited", ""},
	"declineGame":        {"401 404 ok 403 404", "$invited", ""},
	"startGame":          {organisers, "$joined", ""},
	"cancelGame":         {organisers, "$joined", ""},
	"roll":               {"401 404 ok 409 404", "$active", `{"version": $version}`},
	"score":              {"401 404 ok 409 404", "$thrown", `{"version": $version, "box": "valyum"}`},
	"getHint":            {"401 404 ok 409 404", "$thrown", ""},
	"getChance":          {"401 404 ok 404 404", "$practice", ""},
	"listPuzzles":        {signedIn, "", ""},
	"resign":             {players, "$active", ""},
	"nameStarter":        {organisers, "$real", `{"version": $version, "seat": 1}`},
	"correct":            {organisers, "$scored", `{"version": $version, "seat": 0, "box": "ones", "points": 2}`},
	"markSeen":           {players, "$finished", ""},
	"rematchGame":        {players, "$finished", ""},
	"createSeries":       {signedIn, "", `{"ruleset": "valyum"}`},
	"listSeries":         {signedIn, "", ""},
	"getSeries":          {insiders, "$series", ""},
	"printSeries":        {insiders, "$series", ""},
	"rematchSeries":      {players, "$series", ""},

	"postMessage":    {players, "$chat", `{"text": "Hello"}`},
	"listMessages":   {players, "$chat", ""},
	"streamMessages": {players, "$chat", ""},
	"getChat":        {players, "$chat", ""},
	"updateChat":     {players, "$chat", `{"muted": true}`},
	"listUnread":     {signedIn, "", ""},

	"listDailyChallenges":  {everyone, "", ""},
	"createChallenge":      {signedIn, "", `{"ruleset": "valyum"}`},
	"listChallenges":       {signedIn, "", ""},
	"getChallengeInvite":   {everyone, "$challengeCode", ""},
	"getChallenge":         {insiders, "$challenge", ""},
	"listChallengeEntries": {insiders, "$challenge", ""},
	"enterChallenge":       {"401 404 409 ok 404", "$challenge", ""},
	"closeChallenge":       {organisers, "$challenge", ""},

	"createLeague":       {signedIn, "", `{"name": "Club", "ruleset": "valyum"}`},
	"listLeagues":        {signedIn, "", ""},
	"getLeagueInvite":    {everyone, "$leagueCode", ""},
	"acceptLeagueInvite": {"401 ok 409 ok ok", "$leagueCode", ""},
	"getLeague":          {insiders, "$league", ""},
	"listMembers":        {insiders, "$league", ""},
	"listSeasons":        {insiders, "$league", ""},
	"updateLeague":       {organisers, "$league", ""},
	"addOrganiser":       {organisers, "$league $other", ""},
	"removeOrganiser":    {organisers, "$league $deputy", ""},
	"addMember":          {organisers, "$league", `{"name": "Di"}`},
	"updateMember":       {organisers, "$league $Bob", `{"name": "Bo"}`},
	"removeMember":       {organisers, "$league $Cy", ""},
	"unmergeMember":      {organisers, "$league $Cy", ""},
	"mergeMember":        {organisers, "$league $Cy", `{"into": "$Bob"}`},
	"importMembers":      {organisers, "$league", "name\nDi"},
	"createSeason":       {organisers, "$league", `{"name": "Spring"}`},
	"getSeason":          {insiders, "$season", ""},
	"getStandings":       {insiders, "$season", ""},
	"listSeasonResults":  {insiders, "$season", ""},
	"listRounds":         {insiders, "$season", ""},
	"getRound":           {insiders, "$season $round", ""},
	"printRound":         {insiders, "$season $round", ""},
	"listCorrections":    {organisers, "$season", ""},
	"updateSeason":       {organisers, "$season", ""},
	"importResults":      {organisers, "$season", "round,table,player,score\n1,1,Ann,200\n1,1,Bob,190"},
	"scheduleRoundRobin": {organisers, "$season", ""},
	"drawRound":          {organisers, "$season", ""},
	"updateRound":        {organisers, "$season $round", ""},
	"deleteRound":        {organisers, "$season $round", ""},
	"reseat":             {organisers, "$season $round", `{"tables": [["$Ann", "$Cy"]]}`},
	"startRoundGames":    {organisers, "$season $round", ""},
	"startTableGame":     {players, "$season $round 1", ""},
	"enterResults":       {organisers, "$season $round 1", `{"results": [{"member_id": "$Ann", "score": 200}]}`},
	"setVoid":            {organisers, "$season $round 1", `{"voided": true, "reason": "A die was cocked"}`},
	"deleteLeague":       {organisers, "$league", ""},
	"deleteSeason":       {organisers, "$season", ""},

	"scheduleRounds":      {organisers, "$season", `{"dates": ["2030-01-03"], "start_time": "19:00", "time_zone": "UTC", "venue": "Hall"}`},
	"drawScheduledRound":  {organisers, "$season $scheduled", ""},
	"setReply":            {players, "$season $scheduled $Ann", `{"coming": true}`},
	"clearReply":          {players, "$season $scheduled $Ann", ""},
	"getCalendar":         {insiders, "$season", ""},
	"getCalendarLink":     {insiders, "$season", ""},
	"replaceCalendarLink": {organisers, "$season", ""},
	"reportResults":       {"401 404 ok 403 404", "$season $round 1", "$totals"},
	"confirmReport":       {players, "$season $reported 1", ""},
	"disputeReport":       {"401 404 ok 403 404", "$season $reported 1", ""},
	"discardReport":       {organisers, "$season $reported 1", ""},
	"getCodedTable":       {everyone, "$tableCode", ""},
	"reportByCode":        {everyone, "$tableCode", "$totals"},

	"seatLatecomer":     {organisers, "$roundRobin", `{"member_id": "$latecomer"}`},
	"addAdjustment":     {organisers, "$season", `{"member_id": "$Ann", "points": -2, "reason": "Late"}`},
	"listAdjustments":   {insiders, "$season", ""},
	"deleteAdjustment":  {organisers, "$season $adjustment", ""},
	"createPlayoff":     {organisers, "$season", `{"entrants": ["$Ann", "$Bob"]}`},
	"getPlayoff":        {insiders, "$playoff", ""},
	"deletePlayoff":     {organisers, "$playoff", ""},
	"finishSeason":      {organisers, "$season", ""},
	"reopenSeason":      {organisers, "$season", ""},
	"getFinalRanking":   {insiders, "$season", ""},
	"getHallOfFame":     {insiders, "$league", ""},
	"getAllTimeTable":   {insiders, "$league", ""},
	"getMemberRecord":   {insiders, "$league $Ann", ""},
	"listMemberMatches": {insiders, "$league $Ann", ""},

	"getModeratedPlayer": {admins, "$other", ""},
	"moderatePlayer":     {admins, "$other", `{"banned": true}`},
	"issuePasswordReset": {admins, "$other", ""},
	"issueSignupCode":    {admins, "", ""},
	"voidGame":           {admins, "$finished", ""},
	"appointOrganiser":   {admins, "$league $other", ""},
	"rotateSigningKey":   {admins, "", ""},
	"getServerStatus":    {admins, "", ""},
	"resumeWebhooks":     {admins, "", ""},
	"listAuditLog":       {admins, "", ""},

	"reportAbuse":            {players, "", `{"kind": "league", "subject_id": "$league"}`},
	"listAbuseReports":       {admins, "", ""},
	"closeAbuseReport":       {admins, "$abuseReport", `{"outcome": "upheld"}`},
	"removeMessage":          {admins, "$message", ""},
	"searchModeratedPlayers": {admins, "?q=model", ""},
	"searchModeratedLeagues": {admins, "?q=club", ""},
	"moderateLeague":         {admins, "$league", `{"name": "Renamed"}`},
}

func TestWhoMayDoWhat(t *testing.T) {
	s := newScenario(t)
	equal(t, "rows in the table", len(access), len(operations()))
	for _, op := range operations() {
		want := strings.Fields(access[op.name()].want)
		if len(want) != len(roles) {
			t.Errorf("the table does not say who may %s", op.name())
			continue
		}
		s.reset()
		for i, role := range roles {
			answer := s.send(role, s.validRequest(op))
			if succeeded := answer.Status < http.StatusMultipleChoices; succeeded != (want[i] == "ok") ||
				!succeeded && strconv.Itoa(answer.Status) != want[i] {
				t.Errorf("%s as %s: %s; want %s", op.name(), role, answer, want[i])
			}
		}
	}
}

func TestNoListShowsOutsidersAPrivateThing(t *testing.T) {
	s := newScenario(t)
	private := strings.Fields(s.fill("$finished $series $active $chat $invited $joinCode $challenge $challengeCode $league $leagueCode $season"))
	seen := map[string]bool{}
	for _, op := range operations() {
		if row := access[op.name()]; op.method != http.MethodGet || row.want != everyone && row.want != signedIn ||
			strings.HasSuffix(row.target, "Code") {
			continue
		}
		for _, role := range op.allowedRoles() {
			body := s.readAll(t, role, s.validRequest(op))
			if slices.ContainsFunc(private, func(thing string) bool { return strings.Contains(body, thing) }) {
				seen[role] = true
			}
		}
	}
	equal(t, "who saw something private", seen, map[string]bool{"player": true, "organiser": true})
}
