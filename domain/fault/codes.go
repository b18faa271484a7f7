package fault

// Refusals of any request.
var (
	UnreadableRequest    = define("unreadable_request", Unreadable)
	NotSignedIn          = define("unauthenticated", Unauthenticated)
	Forbidden            = define("forbidden", Denied)
	NotFound             = define("not_found", Missing)
	MethodNotAllowed     = define("method_not_allowed", Unsupported)
	BodyTooLarge         = define("body_too_large", Oversized)
	InvalidValue         = define("invalid_value", Invalid)
	UnknownField         = define("unknown_field", Invalid)
	InvalidCursor        = define("invalid_cursor", Invalid)
	IdempotencyKeyReused = define("idempotency_key_reused", Invalid)
	LimitReached         = define("limit_reached", Conflict)
	FeatureOff           = define("feature_off", Conflict)
	RateLimited          = define("rate_limited", Throttled)
	Internal             = define("internal", Broken)
	Unavailable          = define("unavailable", Away)
)

// Refusals about accounts.
var (
	InvalidCredentials  = define("invalid_credentials", Unauthenticated)
	TokenExpired        = define("token_expired", Unauthenticated)
	InvalidRefreshToken = define("invalid_refresh_token", Unauthenticated)
	RefreshTokenUsed    = define("refresh_token_used", Unauthenticated)
	WrongPassword       = define("wrong_password", Denied)
	Banned              = define("banned", Denied)
	RegistrationClosed  = define("registration_closed", Denied)
	UsernameTaken       = define("username_taken", Conflict)
	IdentityTaken       = define("identity_taken", Conflict)
	LastSignInMethod    = define("last_sign_in_method", Conflict)
	AlreadyRegistered   = define("already_registered", Conflict)
	NotRegistered       = define("not_registered", Conflict)
	UnknownIdentity     = define("unknown_identity", Conflict)
	UnknownPlayer       = define("unknown_player", Invalid)
)

// Refusals about seats.
var (
	GameNotWaiting = define("game_not_waiting", Conflict)
	GameNotOver    = define("game_not_over", Conflict)
	NotAccepting   = define("not_accepting", Denied)
	AlreadyJoined  = define("already_joined", Conflict)
	NoOpenSeat     = define("no_open_seat", Conflict)
	TooFewPlayers  = define("too_few_players", Conflict)
	SeatNotPlaying = define("seat_not_playing", Conflict)
)

// Refusals of a move.
var (
	StaleVersion     = define("stale_version", Conflict)
	NotYourTurn      = define("not_your_turn", Conflict)
	GameNotActive    = define("game_not_active", Conflict)
	NoRollsLeft      = define("no_rolls_left", Conflict)
	MustRollFirst    = define("must_roll_first", Conflict)
	BoxFilled        = define("box_filled", Conflict)
	BoxOutOfOrder    = define("box_out_of_order", Conflict)
	ZeroNotForced    = define("zero_not_forced", Conflict)
	WrongDiceMode    = define("wrong_dice_mode", Conflict)
	NotCorrectable   = define("not_correctable", Conflict)
	InvalidHold      = define("invalid_hold", Invalid)
	UnknownBox       = define("unknown_box", Invalid)
	InvalidColumn    = define("invalid_column", Invalid)
	ImpossiblePoints = define("impossible_points", Invalid)
)

// Refusals about leaderboards and challenges.
var (
	ChallengeClosed = define("challenge_closed", Conflict)
	NotOnBoard      = define("not_on_board", Missing)
)

// Refusals about leagues.
var (
	NameTaken      = define("name_taken", Conflict)
	LeagueConflict = define("league_conflict", Conflict)
	FileRefused    = define("file_refused", Invalid)
)
