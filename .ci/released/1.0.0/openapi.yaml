openapi: 3.1.0
info:
  title: Valyum
  version: 1.0.0
  summary: Two five-dice games, Valyum and DiceZee, with series and leaderboards.
  description: |
    To play: get a token from `POST /v1/guests`, create a game with `POST /v1/games`, then alternate
    `rolls` and `scores`. Each answer lists the legal moves in `turn.options`, so a client needs no rules.

    - Ids are opaque strings. Times are RFC 3339 in UTC.
    - Seats, columns and dice positions count from 0; turns and throws from 1.
    - Answers may gain fields, and their enumerations may gain values.
    - An unknown field or query parameter in a request is refused.
    - Every refusal is a `Problem` with a stable `code`, and changes nothing.
servers:
  - url: /
security:
  - bearer: []
tags:
  - {name: Players, description: "Accounts, guests and sessions."}
  - {name: People, description: "Finding, following and blocking other players."}
  - {name: Rules, description: What is needed to draw a scoresheet.}
  - {name: Games, description: "Creating, finding and joining games."}
  - {name: Moves, description: Playing a game or keeping its score.}
  - {name: Keeping up, description: "My turn, streams, vacations and notifications."}
  - {name: Series, description: "La Gaspésienne: three games whose totals are added."}
  - {name: Leaderboards, description: "Boards, ratings and records of ranked games."}
  - {name: Leagues, description: "Clubs, their organisers and their members. Changes are for organisers unless said otherwise."}
  - {name: Seasons, description: "Rounds, results and standings. Changes are for organisers unless said otherwise."}
  - {name: Analysis, description: "Perfect play: positions, hints and reviews."}
  - {name: Challenges, description: One solo game each on the same dice.}
  - {name: Paper, description: Scoresheets as PDF.}
  - {name: Admin, description: "Moderation, for admins only. Each change goes into the audit log."}
  - {name: Service, description: Health checks.}

paths:
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the process lives
      security: []
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that requests can be served
      description: Refused with `unavailable` while the database does not answer.
      security: []
      responses:
        "200": {$ref: "#/components/responses/Healthy"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/players:
    post:
      operationId: register
      tags: [Players]
      summary: Register and sign in
      description: Refused with `username_taken` or `registration_closed`.
      security: []
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Registration"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: searchPlayers
      tags: [People]
      summary: Find registered players
      description: Matches the beginning of the username or of any word of the name, whatever the case and accents.
      parameters:
        - {name: q, in: query, required: true, description: What was typed., schema: {type: string, minLength: 1, maxLength: 64}, example: player}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200": {$ref: "#/components/responses/Players"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/guests:
    post:
      operationId: createGuest
      tags: [Players]
      summary: Play as a guest
      description: A guest has no password, so the refresh token is the only way back to the account. One who has played nothing and joined nothing is removed after 30 idle days. Refused with `registration_closed`.
      security: []
      x-rate-limit: credentials
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGuest"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/sessions:
    post:
      operationId: signIn
      tags: [Players]
      summary: Sign in
      description: Refused with `invalid_credentials` or `banned`, and after many wrong passwords with `rate_limited`.
      security: []
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Credentials"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/sessions/refresh:
    post:
      operationId: refreshSession
      tags: [Players]
      summary: Get new tokens
      description: |
        A refresh token stays good until one of its successors has been used, so a lost answer or two
        racing requests do no harm. For five minutes after that it is refused with `refresh_token_used`;
        later it ends the session, with `invalid_refresh_token`. A session lasts a year from its last refresh.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Refresh"}
      responses:
        "200": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/sessions/current:
    delete:
      operationId: signOut
      tags: [Players]
      summary: Sign out
      description: Ends this session, with its access and refresh tokens.
      responses:
        "204": {description: Signed out.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Read my account
      responses:
        "200": {$ref: "#/components/responses/MyAccount"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: updateMe
      tags: [Players]
      summary: Change my account
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AccountChanges"}
      responses:
        "200": {$ref: "#/components/responses/MyAccount"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: deleteMe
      tags: [Players]
      summary: Delete my account
      description: |
        Leaves my unfinished games, ends my sessions, takes me off the boards and frees my username.
        My seats in the others' games, and my results in leagues, stay as "Former player". It cannot be undone.
      responses:
        "204": {description: Deleted.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/export:
    get:
      operationId: exportMe
      tags: [Players]
      summary: Export my data
      description: |
        One JSON document, with the log of every game of mine.
      x-rate-limit: costly
      responses:
        "200":
          description: My data.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Export"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/password-resets:
    post:
      operationId: resetPassword
      tags: [Players]
      summary: Set a new password with a code from an admin
      description: |
        Uses the code up, ends every session of the account, and opens a new one.
      security: []
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordReset"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/registration:
    post:
      operationId: registerGuest
      tags: [Players]
      summary: Register as the guest that I am
      description: The id, the tokens and the games stay. Refused with `username_taken` or `already_registered`.
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Credentials"}
      responses:
        "200":
          description: My account.
          headers:
            Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Account"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/password:
    post:
      operationId: changePassword
      tags: [Players]
      summary: Change my password
      description: Ends my other sessions. Refused with `wrong_password` or `not_registered`.
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordChange"}
      responses:
        "204": {description: Changed.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/rulesets:
    get:
      operationId: listRulesets
      tags: [Rules]
      summary: List the rulesets
      security: []
      parameters:
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The rulesets.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RulesetList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/rulesets/{id}:
    get:
      operationId: getRuleset
      tags: [Rules]
      summary: Read a ruleset
      security: []
      parameters:
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/ID"
      responses:
        "200":
          description: The ruleset.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Ruleset"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/rulesets/{id}/scores:
    get:
      operationId: scoreDice
      tags: [Rules]
      summary: Score five dice in every box
      security: []
      parameters:
        - $ref: "#/components/parameters/ID"
        - name: dice
          in: query
          required: true
          description: Five faces, separated by commas.
          schema: {type: string}
          example: 6,6,6,4,4
      responses:
        "200":
          description: The points by box.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DiceScores"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/games:
    post:
      operationId: createGame
      tags: [Games]
      summary: Create a game
      description: The game starts when its last seat is taken, which may be at once. Refused with `unknown_player` or `not_accepting`.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
      responses:
        "201": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listGames
      tags: [Games]
      summary: List my games
      description: The games that I created, sit in or am invited to, newest first.
      parameters:
        - name: turn
          in: query
          description: Only the games in which I must move.
          schema: {type: string, enum: [mine]}
        - name: status
          in: query
          description: Only the games at this stage.
          schema: {$ref: "#/components/schemas/Status"}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}:
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      description: A private game is `not_found` for anyone who is not in it.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - name: If-None-Match
          in: header
          description: The `ETag` of the answer that the client already has.
          schema: {type: string}
      responses:
        "200":
          description: The game.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
        "304":
          description: The answer would be the same.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/events:
    get:
      operationId: listEvents
      tags: [Games]
      summary: Read a game's events
      description: Events are numbered 1, 2, 3 … without gaps, and never change.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - name: after
          in: query
          description: Only the events that follow this version.
          schema: {type: integer, minimum: 0, default: 0}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of events, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EventList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/log:
    get:
      operationId: getGameLog
      tags: [Games]
      summary: Download a game with all its events
      description: This is the file to save for `valyum verify`.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200":
          description: The game and its events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameLog"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/invites/{join_code}:
    get:
      operationId: getInvite
      tags: [Games]
      summary: See what a join code leads to
      description: Works while the game waits for players.
      security: []
      parameters:
        - name: join_code
          in: path
          required: true
          description: Case, spaces and hyphens do not matter.
          schema: {type: string}
          example: 7GQ2M9XK4D
      responses:
        "200":
          description: The game's id, its settings and who is seated.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Invite"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      tags: [Games]
      summary: Accept an invitation or take an open seat
      description: Refused with `game_not_waiting`, `already_joined`, `no_open_seat` or `not_accepting`. A wrong code is `not_found`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Joining"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/decline:
    post:
      operationId: declineGame
      tags: [Games]
      summary: Turn down an invitation, or give a seat back before the start
      description: |
        An open seat opens again. The game starts if nobody else is awaited, or is cancelled if nobody is left to play against.
        Refused with `game_not_waiting` or `seat_not_playing`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/start:
    post:
      operationId: startGame
      tags: [Games]
      summary: Start with those who came
      description: For the creator. Seats not yet taken become `absent`. Refused with `game_not_waiting` or `too_few_players`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/cancel:
    post:
      operationId: cancelGame
      tags: [Games]
      summary: Call off a game that has not started
      description: For the creator. Refused with `game_not_waiting`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/games/{id}/rolls:
    post:
      operationId: roll
      tags: [Moves]
      summary: Throw the dice that are not held
      description: Refused with `game_not_active`, `stale_version`, `not_your_turn`, `no_rolls_left`, `wrong_dice_mode` or `invalid_hold`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RollMove"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/scores:
    post:
      operationId: score
      tags: [Moves]
      summary: Fill a box and end the turn
      description: |
        Refused with `game_not_active`, `stale_version`, `not_your_turn`, `must_roll_first`, `box_filled`,
        `box_out_of_order`, `zero_not_forced`, `unknown_box`, `invalid_column` or `impossible_points`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ScoreMove"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/resign:
    post:
      operationId: resign
      tags: [Moves]
      summary: Leave a game, and its series
      description: A leaver is placed last. Refused with `game_not_active` or `seat_not_playing`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Resignation"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/corrections:
    post:
      operationId: correct
      tags: [Moves]
      summary: Correct an entry, or take back the last one
      description: |
        For the creator of a real-dice game, also after its end. Refused with `wrong_dice_mode`, `stale_version`,
        `not_correctable`, `box_filled`, `box_out_of_order`, `unknown_box`, `invalid_column` or `impossible_points`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Correction"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/starter:
    post:
      operationId: nameStarter
      tags: [Moves]
      summary: Say who won the throw for the start
      description: |
        For the creator of a real-dice game, while its sheets are blank. In games two and three of a series the
        starter must be one of the leaders. Refused with `wrong_dice_mode`, `stale_version` or `not_correctable`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StarterChoice"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/series:
    post:
      operationId: createSeries
      tags: [Series]
      summary: Create a La Gaspésienne
      description: Creates the first game, which the players join. Games two and three begin by themselves.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGame"}
      responses:
        "201": {$ref: "#/components/responses/ChangedSeries"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listSeries
      tags: [Series]
      summary: List my series
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of series, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SeriesList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/series/{id}:
    get:
      operationId: getSeries
      tags: [Series]
      summary: Read a series
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200":
          description: The series.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Series"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/leaderboards:
    get:
      operationId: listLeaderboards
      tags: [Leaderboards]
      summary: List the boards
      security: []
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of boards.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BoardList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leaderboards/{ruleset}/{variant}/{metric}:
    get:
      operationId: getLeaderboard
      tags: [Leaderboards]
      summary: Read a leaderboard
      description: |
        Lists registered players by their ranked games. Equal values share a rank (1, 2, 2, 4) and keep a
        stable order. Refused with `not_found` for an unknown board, and `not_on_board`.
      security: [{bearer: []}, {}]
      parameters:
        - {name: ruleset, in: path, required: true, description: A ruleset's id., schema: {type: string}, example: valyum}
        - {name: variant, in: path, required: true, description: A variant's id., schema: {type: string}, example: simple}
        - {name: metric, in: path, required: true, description: "`best`, `average`, `wins` or `rating`. Series have no `rating`.", schema: {type: string}, example: best}
        - $ref: "#/components/parameters/Of"
        - name: period
          in: query
          description: |
            `all`, a year (`2026`), a month (`2026-12`) or an ISO week (`2026-W52`), by the time of finishing in UTC.
            `year`, `month` and `week` mean the current one. `average` and `rating` have only `all`.
          schema: {type: string, default: all}
        - name: following
          in: query
          description: Rank only me and the players I follow, among ourselves.
          schema: {type: boolean, default: false}
        - name: around
          in: query
          description: "`me` or a player's id: the page with that player in its middle. It is ignored with a `cursor`."
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the board.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Leaderboard"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/players/{id}/records:
    get:
      operationId: listRecords
      tags: [Leaderboards]
      summary: Read a player's records
      description: One record for each ruleset and variant in which they have a ranked game, and one for its series.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/PlayerID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The records.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RecordList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/players/{id}/results:
    get:
      operationId: listResults
      tags: [Leaderboards]
      summary: Read a player's history of scores and ratings
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/PlayerID"
        - $ref: "#/components/parameters/RulesetFilter"
        - $ref: "#/components/parameters/VariantFilter"
        - $ref: "#/components/parameters/Of"
        - {name: rated, in: query, description: Only the games that changed the rating., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of results of ranked games, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ResultList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/players/{id}/head-to-head/{opponent_id}:
    get:
      operationId: getHeadToHead
      tags: [Leaderboards]
      summary: Compare two players
      description: Counts who was placed ahead in the ranked games or series that both played.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/PlayerID"
        - {name: opponent_id, in: path, required: true, description: "Another player's id, or `me`.", schema: {type: string}}
        - $ref: "#/components/parameters/RulesetFilter"
        - $ref: "#/components/parameters/VariantFilter"
        - $ref: "#/components/parameters/Of"
      responses:
        "200":
          description: The tally, from the first player's side.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HeadToHead"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags: [People]
      summary: Read a player
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/PlayerID"
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Profile"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/following:
    get:
      operationId: listFollowing
      tags: [People]
      summary: List the players I follow
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200": {$ref: "#/components/responses/Players"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/following/{id}:
    put:
      operationId: follow
      tags: [People]
      summary: Follow a player
      description: Up to 1,000; refused with `limit_reached` after that.
      parameters:
        - $ref: "#/components/parameters/PlayerID"
      responses:
        "204": {description: I follow them.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: unfollow
      tags: [People]
      summary: Stop following a player
      parameters:
        - $ref: "#/components/parameters/PlayerID"
      responses:
        "204": {description: I do not follow them.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/blocked:
    get:
      operationId: listBlocked
      tags: [People]
      summary: List the players I block
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200": {$ref: "#/components/responses/Players"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/blocked/{id}:
    put:
      operationId: block
      tags: [People]
      summary: Block a player
      description: |
        Declines their invitations, and stops new ones and pairings either way. Games in progress go on. Up to 1,000.
      parameters:
        - $ref: "#/components/parameters/PlayerID"
      responses:
        "204": {description: I block them.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: unblock
      tags: [People]
      summary: Stop blocking a player
      parameters:
        - $ref: "#/components/parameters/PlayerID"
      responses:
        "204": {description: I do not block them.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/lobby:
    get:
      operationId: listLobby
      tags: [Games]
      summary: List the public games with an open seat
      description: |
        Newest first, without those where a block stands between me and a player.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/RulesetFilter"
        - $ref: "#/components/parameters/VariantFilter"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/quick-match:
    post:
      operationId: quickMatch
      tags: [Games]
      summary: Play whoever wants the same game
      description: |
        Answers with an `active` ranked game for two if someone was waiting, and otherwise with a `waiting` one, which the
        next to ask joins. It waits for a day, or until it is cancelled. Asking again meanwhile gives the same game.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewQuickMatch"}
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/rematch:
    post:
      operationId: rematchGame
      tags: [Games]
      summary: Propose or accept a rematch
      description: |
        The first to ask creates the new game and invites the others; each who asks later takes their seat in it.
        For a game of a series, the whole series is played again and the answer is its first game.
        Refused with `game_not_over` or `not_accepting`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/series/{id}/rematch:
    post:
      operationId: rematchSeries
      tags: [Series]
      summary: Propose or accept a rematch of a series
      description: |
        As for a game.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/ChangedSeries"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/me/turns:
    get:
      operationId: listMyTurns
      tags: [Keeping up]
      summary: List what waits for me
      description: |
        The games in which I must move (`active`) and my invitations (`waiting`), in one list, most urgent first:
        by `turn.deadline` or `expires_at`. It considers my newest 1,000 of each.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games, and the server's time.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TurnList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/stream:
    get:
      operationId: streamGame
      tags: [Keeping up]
      summary: Follow a game
      description: |
        Server-sent events: `id` is the version and `data` an `Event`. It begins after `Last-Event-ID` or `after`,
        whichever is higher, and ends after the last event that the game can have.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Ticket"
        - {name: Last-Event-ID, in: header, description: The last version received., schema: {type: integer, minimum: 0}}
        - {name: after, in: query, description: "The same, for a first connection from an EventSource.", schema: {type: integer, minimum: 0}}
      responses:
        "200":
          description: The events.
          content:
            text/event-stream:
              schema: {type: string, contentSchema: {$ref: "#/components/schemas/Event"}}
              example: "id: 9\ndata: {\"version\": 9, \"type\": \"resigned\", \"seat\": 1, \"at\": \"2026-03-01T12:00:00Z\"}\n\n"
        "204": {description: The game is over and the client has every event.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/stream:
    get:
      operationId: streamMyGames
      tags: [Keeping up]
      summary: Follow all my games
      description: |
        Server-sent events. Each connection begins with an event named `snapshot`, whose data is a `Snapshot`.
        After it, each unnamed event is a `Glance` at a game that has changed. Several changes may come as one.
      parameters:
        - $ref: "#/components/parameters/Ticket"
      responses:
        "200":
          description: The events.
          content:
            text/event-stream:
              schema: {type: string, contentSchema: {oneOf: [{$ref: "#/components/schemas/Snapshot"}, {$ref: "#/components/schemas/Glance"}]}}
              example: "event: snapshot\ndata: {\"games\": [], \"server_time\": \"2026-03-01T12:00:00Z\"}\n\n"
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/stream-tickets:
    post:
      operationId: createStreamTicket
      tags: [Keeping up]
      summary: Get a URL for an EventSource
      description: |
        A ticket opens one stream and nothing else, for ten minutes, so the access token stays out of URLs and logs.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewStreamTicket"}
      responses:
        "201":
          description: The ticket.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/StreamTicket"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/vacation:
    get:
      operationId: getVacation
      tags: [Keeping up]
      summary: Read my vacation
      responses:
        "200": {$ref: "#/components/responses/MyVacation"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    put:
      operationId: startVacation
      tags: [Keeping up]
      summary: Go on vacation, or move its end
      description: |
        Stops my clocks in games of a day or more per turn. The allowance is 30 days in a calendar year;
        refused with `limit_reached` when it is used up.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewVacation"}
      responses:
        "200": {$ref: "#/components/responses/MyVacation"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: endVacation
      tags: [Keeping up]
      summary: Come back from vacation
      responses:
        "200": {$ref: "#/components/responses/MyVacation"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/push-key:
    get:
      operationId: getPushKey
      tags: [Keeping up]
      summary: Read the server's key for Web Push
      security: []
      responses:
        "200":
          description: The key.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushKey"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/push-subscriptions:
    post:
      operationId: subscribe
      tags: [Keeping up]
      summary: Have my notifications pushed to a browser
      description: |
        Each message is a `Notification`. The subscription ends with this session. Sending the same endpoint again
        gives the same id. My newest 20 are kept.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPushSubscription"}
      responses:
        "201":
          description: The subscription.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushSubscription"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/push-subscriptions/{id}:
    delete:
      operationId: unsubscribe
      tags: [Keeping up]
      summary: Stop pushing to a browser
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "204": {description: There is no such subscription now.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/leagues:
    post:
      operationId: createLeague
      tags: [Leagues]
      summary: Found a league
      description: |
        I become its organiser, and not a member.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewLeague"}
      responses:
        "201": {$ref: "#/components/responses/OneLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listLeagues
      tags: [Leagues]
      summary: List the leagues that I organise or am a member of
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of leagues, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LeagueList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}:
    get:
      operationId: getLeague
      tags: [Leagues]
      summary: Read a league
      description: |
        A private league, and all in it, is `not_found` for anyone but its organisers and members.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/OneLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: updateLeague
      tags: [Leagues]
      summary: Change a league
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LeagueChanges"}
      responses:
        "200": {$ref: "#/components/responses/OneLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/organisers/{player_id}:
    put:
      operationId: addOrganiser
      tags: [Leagues]
      summary: Make a player an organiser
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: player_id, in: path, required: true, description: A player's id., schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/OneLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: removeOrganiser
      tags: [Leagues]
      summary: Stop a player being an organiser
      description: |
        The last one cannot go: `limit_reached`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: player_id, in: path, required: true, description: A player's id., schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/OneLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/members:
    get:
      operationId: listMembers
      tags: [Leagues]
      summary: List a league's members
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of members, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MemberList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    post:
      operationId: addMember
      tags: [Leagues]
      summary: Add a member by name
      description: |
        Refused with `name_taken`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMember"}
      responses:
        "201": {$ref: "#/components/responses/OneMember"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/members/{member_id}:
    patch:
      operationId: updateMember
      tags: [Leagues]
      summary: Rename, withdraw or unclaim a member
      description: |
        A withdrawn member keeps their results, loses the seats that they have not played, and is no longer drawn.
        Members may withdraw themselves.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MemberChanges"}
      responses:
        "200": {$ref: "#/components/responses/OneMember"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/members/{member_id}/merge:
    post:
      operationId: mergeMember
      tags: [Leagues]
      summary: Merge two spellings of one person
      description: |
        The member in the path goes; files may still use their name. Refused with `league_conflict` if both played in one round.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MemberMerge"}
      responses:
        "200": {$ref: "#/components/responses/OneMember"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/imports:
    post:
      operationId: importMembers
      tags: [Leagues]
      x-rate-limit: costly
      summary: Add the names in a spreadsheet
      description: |
        Other columns are ignored. Refused with `file_refused`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/Sheet"
      requestBody:
        required: true
        description: A CSV file or an .xlsx workbook of up to 16 MiB. The `Content-Type` does not matter.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: What changed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ImportReport"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/league-invites/{code}:
    get:
      operationId: getLeagueInvite
      tags: [Leagues]
      summary: See what a code leads to
      security: []
      parameters:
        - {name: code, in: path, required: true, description: "A league's `join_code` or a member's `claim_code`.", schema: {type: string}}
      responses:
        "200":
          description: The league, and for a claim code the member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LeagueInvite"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/league-invites/{code}/accept:
    post:
      operationId: acceptLeagueInvite
      tags: [Leagues]
      summary: Join a league, or claim a member
      description: |
        Refused with `already_joined` or `name_taken`.
      parameters:
        - {name: code, in: path, required: true, description: "A league's `join_code` or a member's `claim_code`.", schema: {type: string}}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LeagueJoining"}
      responses:
        "200": {$ref: "#/components/responses/OneMember"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/leagues/{id}/seasons:
    post:
      operationId: createSeason
      tags: [Seasons]
      summary: Add a season
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSeason"}
      responses:
        "201": {$ref: "#/components/responses/OneSeason"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listSeasons
      tags: [Seasons]
      summary: List a league's seasons
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of seasons, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SeasonList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}:
    get:
      operationId: getSeason
      tags: [Seasons]
      summary: Read a season
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/OneSeason"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: updateSeason
      tags: [Seasons]
      summary: Change a season's name or scoring
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SeasonChanges"}
      responses:
        "200": {$ref: "#/components/responses/OneSeason"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/standings:
    get:
      operationId: getStandings
      tags: [Seasons]
      summary: Read or export the standings
      description: |
        Lists the members who have a result that counts. A file has every row.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
        - {name: after_round, in: query, description: The table as it stood after this round., schema: {type: integer, minimum: 1}}
        - {name: include_held, in: query, description: "For organisers: count rounds that are held back.", schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The table, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/results:
    get:
      operationId: listSeasonResults
      tags: [Seasons]
      summary: Read or export the results
      description: |
        One line for each member and game, without void tables. A file has every line, and can be imported again.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The results.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ResultLineList"}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/imports:
    post:
      operationId: importResults
      tags: [Seasons]
      x-rate-limit: costly
      summary: Import results from a spreadsheet
      description: |
        All of the file is taken or none. What it does not mention stays as it is, and importing it again changes nothing.
        Refused with `file_refused`, whose `problems` lists every problem by row.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/Sheet"
        - {name: add_members, in: query, description: Add the names that the league does not have., schema: {type: boolean, default: false}}
        - {name: overwrite, in: query, description: Also replace results that were corrected in the service or came from a game., schema: {type: boolean, default: false}}
        - {name: reason, in: query, description: For the log of corrections., schema: {type: string, maxLength: 500}}
        - {name: date_order, in: query, description: How to read 03/04/2026 if no other date in the file settles it., schema: {type: string, enum: [dmy, mdy]}}
        - {name: round, in: query, description: The round of a file that has no round column., schema: {type: integer, minimum: 1, maximum: 10000}}
      requestBody:
        required: true
        description: A CSV file or an .xlsx workbook of up to 16 MiB. The `Content-Type` does not matter.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: What changed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ImportReport"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/corrections:
    get:
      operationId: listCorrections
      tags: [Seasons]
      summary: Read the log of corrections
      description: |
        For organisers.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the log, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LoggedCorrectionList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/round-robin:
    post:
      operationId: scheduleRoundRobin
      tags: [Seasons]
      x-rate-limit: costly
      summary: Add the rounds of a round robin
      description: |
        For 2 to 128 members. With an odd number, each has one bye in a cycle.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRoundRobin"}
      responses:
        "201": {$ref: "#/components/responses/Rounds"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds:
    post:
      operationId: drawRound
      tags: [Seasons]
      x-rate-limit: costly
      summary: Draw a round of tables
      description: |
        Table sizes differ by at most one. Refused with `league_conflict` if an online member has no account.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRound"}
      responses:
        "201": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listRounds
      tags: [Seasons]
      summary: List a season's rounds
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200": {$ref: "#/components/responses/Rounds"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}:
    get:
      operationId: getRound
      tags: [Seasons]
      summary: Read a round
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: updateRound
      tags: [Seasons]
      summary: Change a round's date, closing time or hold
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RoundChanges"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: deleteRound
      tags: [Seasons]
      summary: Delete a round
      description: |
        Refused with `league_conflict` while a table that is not void has a game or a result.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
      responses:
        "204": {description: Deleted.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/seating:
    put:
      operationId: reseat
      tags: [Seasons]
      summary: Reseat a round by hand
      description: |
        A table with a game or a result must be listed with the same members, unless it is void: `league_conflict`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Seating"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/games:
    post:
      operationId: startRoundGames
      tags: [Seasons]
      summary: Play a round online
      description: |
        Starts a game at each table that has not begun and whose members all have accounts. Repeating it is harmless.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRoundGames"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/game:
    post:
      operationId: startTableGame
      tags: [Seasons]
      summary: Start a table's game
      description: |
        For an organiser or anyone at the table; with real dice they keep the score. The game reports its own result.
        If the table has a game already, nothing changes. Refused with `league_conflict`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTableGame"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/results:
    patch:
      operationId: enterResults
      tags: [Seasons]
      summary: Type or correct a table's results
      description: |
        A table counts once every seat has its result. Changing one takes a `reason`. Refused with `impossible_points`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TypedResults"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/void:
    put:
      operationId: setVoid
      tags: [Seasons]
      summary: Void a table, or restore it
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Voiding"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/analysis:
    post:
      operationId: analyse
      tags: [Analysis]
      summary: Value any position
      description: |
        A scoresheet that no game leads to is refused with `impossible_points`. The first request for some rules may take seconds.
      security: [{bearer: []}, {}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GivenPosition"}
      responses:
        "200": {$ref: "#/components/responses/Analysed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/hint:
    get:
      operationId: getHint
      tags: [Analysis]
      summary: Analyse my turn
      description: |
        Only in a game created with `hints`. Refused with `forbidden`, `game_not_active` or `not_your_turn`.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/Analysed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/review:
    get:
      operationId: getReview
      tags: [Analysis]
      summary: Split a finished game into luck and play
      description: |
        Refused with `game_not_over` or `wrong_dice_mode`.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200":
          description: Each seat that took part.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/daily-challenges:
    get:
      operationId: listDailyChallenges
      tags: [Challenges]
      summary: List a day's challenges
      description: |
        One for each ruleset, open to anyone from midnight to midnight UTC.
      security: [{bearer: []}, {}]
      parameters:
        - {name: date, in: query, description: The default is today., schema: {type: string, format: date}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The challenges.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ChallengeList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/challenges:
    post:
      operationId: createChallenge
      tags: [Challenges]
      summary: Create a challenge among friends
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewChallenge"}
      responses:
        "201": {$ref: "#/components/responses/OneChallenge"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listChallenges
      tags: [Challenges]
      summary: List the challenges that I made or am in
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of challenges, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ChallengeList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/challenges/{id}:
    get:
      operationId: getChallenge
      tags: [Challenges]
      summary: Read a challenge
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/OneChallenge"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/challenge-invites/{join_code}:
    get:
      operationId: getChallengeInvite
      tags: [Challenges]
      summary: Find a challenge by its code
      security: [{bearer: []}, {}]
      parameters:
        - {name: join_code, in: path, required: true, description: Case and hyphens do not matter., schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/OneChallenge"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/challenges/{id}/entries:
    post:
      operationId: enterChallenge
      tags: [Challenges]
      summary: Begin my one attempt
      description: |
        Answers with a solo game. Refused with `already_joined` or `challenge_closed`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Joining"}
      responses:
        "201": {$ref: "#/components/responses/ChangedGame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listChallengeEntries
      tags: [Challenges]
      summary: Read a challenge's table
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The finished entries, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ChallengeEntryList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/challenges/{id}/close:
    post:
      operationId: closeChallenge
      tags: [Challenges]
      summary: Close my challenge early
      description: |
        The server plays out the unfinished entries, and the secret is shown.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/OneChallenge"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/rulesets/{id}/scoresheet:
    get:
      operationId: printBlankSheet
      tags: [Paper]
      x-rate-limit: costly
      summary: Print a blank scoresheet
      security: []
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: variant, in: query, description: The default is `simple`., schema: {type: string}}
        - {name: match, in: query, description: A game or a series., schema: {$ref: "#/components/schemas/MatchKind"}}
        - {name: name, in: query, description: "A player's name; repeat it for each.", schema: {type: array, maxItems: 8, items: {type: string, maxLength: 64}}}
        - $ref: "#/components/parameters/Paper"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200": {$ref: "#/components/responses/Printed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/scoresheet:
    get:
      operationId: printGame
      tags: [Paper]
      x-rate-limit: costly
      summary: Print a game's scoresheet as it stands
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Paper"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200": {$ref: "#/components/responses/Printed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/series/{id}/scoresheet:
    get:
      operationId: printSeries
      tags: [Paper]
      x-rate-limit: costly
      summary: Print a series' scoresheet as it stands
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Paper"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200": {$ref: "#/components/responses/Printed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/scoresheets:
    get:
      operationId: printRound
      tags: [Paper]
      x-rate-limit: costly
      summary: Print a scoresheet for each table of a round
      description: |
        Tables that play online are left out. A round of more than 1,000 players is refused with `limit_reached`.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/Paper"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200": {$ref: "#/components/responses/Printed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/admin/players/{player}:
    get:
      operationId: getModeratedPlayer
      tags: [Admin]
      summary: Read a player, also a banned one
      parameters:
        - $ref: "#/components/parameters/PlayerOrUsername"
      responses:
        "200": {$ref: "#/components/responses/OneModerated"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: moderatePlayer
      tags: [Admin]
      summary: Make an admin, ban or rename
      description: |
        A ban ends the player's sessions, takes them out of their unfinished games and hides them from boards and search.
        Lifting it puts their scores back.
      parameters:
        - $ref: "#/components/parameters/PlayerOrUsername"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ModeratedPlayerChanges"}
      responses:
        "200": {$ref: "#/components/responses/OneModerated"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/players/{player}/password-resets:
    post:
      operationId: issuePasswordReset
      tags: [Admin]
      summary: Issue a password-reset link
      description: |
        It works once, within a day, and replaces any earlier one. Refused with `not_registered`.
      parameters:
        - $ref: "#/components/parameters/PlayerOrUsername"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "201": {$ref: "#/components/responses/OnePass"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/signup-codes:
    post:
      operationId: issueSignupCode
      tags: [Admin]
      summary: Invite people to register
      description: |
        For a server on which registration is by invitation.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSignupCode"}
      responses:
        "201": {$ref: "#/components/responses/OnePass"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/games/{id}/void:
    post:
      operationId: voidGame
      tags: [Admin]
      summary: Void a finished ranked game
      description: |
        Takes it, and the total of its series, off the boards and records. Rating changes and league results stay.
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "204": {description: Voided.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/leagues/{id}/organisers/{player}:
    put:
      operationId: appointOrganiser
      tags: [Admin]
      summary: Give a league an organiser
      description: |
        For a league that has lost its own.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/PlayerOrUsername"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "204": {description: Appointed.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/key-rotations:
    post:
      operationId: rotateSigningKey
      tags: [Admin]
      summary: Replace the key that signs tokens
      description: |
        Earlier access tokens and tickets get `token_expired`. Sessions live on, so clients just refresh.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "204": {description: Replaced.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/audit-log:
    get:
      operationId: listAuditLog
      tags: [Admin]
      summary: Read the audit log, newest first
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AuditEntryList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

webhooks:
  notification:
    post:
      operationId: receiveNotification
      tags: [Keeping up]
      summary: A player should be told something
      description: |
        Sent to the URLs that the operator configures, and signed as Standard Webhooks describes. A delivery
        can come more than once, with the same `webhook-id`, and out of order.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Notification"}
      responses:
        "2XX": {description: Received.}
        "410": {description: This delivery is not tried again. Any other failure is.}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: The `access_token` from registering, signing in or refreshing. It lasts 15 minutes.

  parameters:
    ID:
      name: id
      in: path
      required: true
      description: The id of the thing named before it in the path.
      schema: {type: string}
    Limit:
      name: limit
      in: query
      description: The most items to return.
      schema: {type: integer, minimum: 1, maximum: 100, default: 25}
    Cursor:
      name: cursor
      in: query
      description: A cursor from an earlier page of the same list.
      schema: {type: string, maxLength: 512}
    PlayerID:
      name: id
      in: path
      required: true
      description: A player's id, or `me`.
      schema: {type: string}
    PlayerOrUsername: {name: player, in: path, required: true, description: A player's id or username., schema: {type: string}}
    RulesetFilter:
      name: ruleset
      in: query
      description: Only this ruleset.
      schema: {type: string}
    VariantFilter:
      name: variant
      in: query
      description: Only this variant.
      schema: {type: string}
    Ticket:
      name: ticket
      in: query
      description: From `POST /v1/stream-tickets`, in place of the `Authorization` header.
      schema: {type: string}
    MemberID: {name: member_id, in: path, required: true, description: A member's id., schema: {type: string}}
    RoundNumber: {name: round, in: path, required: true, description: "A round's number, from 1.", schema: {type: integer}}
    TableLabel: {name: table, in: path, required: true, description: A table's label., schema: {type: string}, example: "1"}
    DryRun: {name: dry_run, in: query, description: Show the effect and change nothing., schema: {type: boolean, default: false}}
    Sheet: {name: sheet, in: query, description: "The workbook's sheet, if several could be meant.", schema: {type: string}}
    Format: {name: format, in: query, description: A page of JSON or a file., schema: {$ref: "#/components/schemas/FileFormat"}}
    Delimiter: {name: delimiter, in: query, description: "For CSV. Excel in French expects semicolons, which come with decimal commas.", schema: {$ref: "#/components/schemas/CsvDelimiter"}}
    AcceptLanguage: {name: Accept-Language, in: header, description: "Names, labels and descriptions come in English, the default, or French.", schema: {type: string}}
    Paper: {name: paper, in: query, description: The size of the page., schema: {$ref: "#/components/schemas/PaperSize"}}
    Of:
      name: of
      in: query
      description: Single games, or La Gaspésienne totals.
      schema: {$ref: "#/components/schemas/Subject"}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Makes a retry safe. A key belongs to a player and a path, and only successes are remembered. A repeat
        changes nothing and answers with the resource as it is now. The same key with another body is
        refused with `idempotency_key_reused`.
      schema: {type: string, minLength: 1, maxLength: 255}

  headers:
    ETag:
      description: Covers the whole answer, which can change without an event.
      required: true
      schema: {type: string}
    IdempotencyReplayed:
      description: "`true` if the request had already been carried out."
      schema: {type: boolean}

  responses:
    Refused:
      description: A refusal. Its status follows from its `code`.
      headers:
        Retry-After:
          description: With 429 and 503, the seconds to wait.
          schema: {type: integer}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Healthy:
      description: All is well.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Health"}
    SignedIn:
      description: The player and their tokens.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Grant"}
    MyAccount:
      description: My account.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Account"}
    MyVacation:
      description: My vacation.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Vacation"}
    Analysed:
      description: The position's value and its moves.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Analysis"}
    OneChallenge:
      description: The challenge.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Challenge"}
    Printed:
      description: Scoresheets to print.
      content:
        application/pdf:
          schema: {type: string, format: binary}
    OneLeague:
      description: The league.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/League"}
    OneModerated:
      description: The player.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ModeratedPlayer"}
    OnePass:
      description: The code. Only its hash is kept, so it is shown once, and a repeated request makes another.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Pass"}
    OneMember:
      description: The member.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Member"}
    OneSeason:
      description: The season.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Season"}
    OneRound:
      description: The round.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Round"}
    Rounds:
      description: "Rounds, in order."
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/RoundList"}
    Players:
      description: A page of players.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PlayerList"}
    ChangedGame:
      description: The whole game. What it shows has been committed.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Game"}
    ChangedSeries:
      description: The series.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Series"}

  schemas:
    Problem:
      type: object
      description: A refusal, as in RFC 9457.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: "Always `about:blank`; branch on `code`."}
        title: {type: string, description: The name of the HTTP status.}
        status: {type: integer}
        code: {$ref: "#/components/schemas/ProblemCode"}
        detail: {type: string, description: "What went wrong and what to do, for a person to read."}
        field: {type: string, description: "The field, parameter or header at fault, if one is."}
        problems: {type: array, description: With `file_refused`., items: {$ref: "#/components/schemas/RowNote"}}
      examples:
        - {type: "about:blank", title: Unprocessable Entity, status: 422, code: invalid_hold, field: hold, detail: "hold: position 2 is listed twice"}
    ProblemCode:
      type: string
      description: |
        | status | code | meaning |
        |---|---|---|
        | 400 | `unreadable_request` | The body is not JSON in UTF-8, or the query string is broken. |
        | 401 | `unauthenticated` | There is no valid access token, or its session has ended. |
        | 401 | `token_expired` | The token is too old, or its signing key was replaced. Refresh the session and try again. |
        | 401 | `invalid_credentials` | The username or the password is wrong. |
        | 401 | `invalid_refresh_token` | The session is over: sign in again. |
        | 401 | `refresh_token_used` | A newer refresh token is in use; the session lives on. |
        | 403 | `forbidden` | You may see this, but not do that. |
        | 403 | `wrong_password` | The current password is wrong. |
        | 403 | `banned` | An admin has banned the account. |
        | 403 | `registration_closed` | The server takes no new players, or only with a valid `signup_code`. |
        | 403 | `not_accepting` | A block or a preference keeps you and that player apart. |
        | 404 | `not_found` | It does not exist, or you may not see it. |
        | 404 | `not_on_board` | The player has no entry on that board. |
        | 405 | `method_not_allowed` | The path does not take that method. |
        | 409 | `limit_reached` | You have as many of these as are allowed; `detail` says how many. |
        | 409 | `username_taken` | Another player has the username, in some spelling. |
        | 409 | `already_registered` | Only a guest can register. |
        | 409 | `not_registered` | A guest cannot do that. |
        | 409 | `game_not_waiting` | The game has started or is over. |
        | 409 | `game_not_over` | The game, or its series, is still being played. |
        | 409 | `already_joined` | You already have a seat, or an entry. |
        | 409 | `no_open_seat` | Every seat is taken or kept for someone. |
        | 409 | `too_few_players` | Fewer than two seats are taken. |
        | 409 | `seat_not_playing` | The seat has left, or is not in the game. |
        | 409 | `stale_version` | The game has moved on: read it again. |
        | 409 | `not_your_turn` | Another account must move. |
        | 409 | `game_not_active` | The game has not started or is over. |
        | 409 | `no_rolls_left` | Three throws are spent. |
        | 409 | `must_roll_first` | Nothing has been thrown this turn. |
        | 409 | `box_filled` | The box is already filled. |
        | 409 | `box_out_of_order` | The variant wants another box next. |
        | 409 | `zero_not_forced` | The house rule forbids a zero while a box would score. |
        | 409 | `wrong_dice_mode` | That is for real dice only, or for the server's dice only. |
        | 409 | `not_correctable` | There is no such entry, or it is too late to take it back. |
        | 409 | `challenge_closed` | It takes no more entries. |
        | 409 | `name_taken` | The league has a member of that name, in some spelling. |
        | 409 | `league_conflict` | A game, a result or a claim stands in the way; `detail` says which. |
        | 413 | `body_too_large` | The body or file is over the limit named in `detail`. |
        | 422 | `invalid_value` | `field` is missing, of the wrong type or out of range. |
        | 422 | `unknown_field` | The request has a `field` that the operation does not take. |
        | 422 | `invalid_cursor` | The cursor is not from this list. |
        | 422 | `idempotency_key_reused` | The key was used with another body. |
        | 422 | `unknown_player` | `field` names nobody. |
        | 422 | `invalid_hold` | A position is out of range or repeated, or all five are held. |
        | 422 | `unknown_box` | The ruleset has no such box. |
        | 422 | `invalid_column` | The column is missing or out of range. |
        | 422 | `impossible_points` | No throw gives those points in that box, or no sheet that total. |
        | 422 | `file_refused` | `problems` lists what is wrong with the file, by row. |
        | 429 | `rate_limited` | Wait for `Retry-After`. |
        | 500 | `internal` | A fault in the server. |
        | 503 | `unavailable` | Send the request again after `Retry-After`, with the same `Idempotency-Key`. |
      examples: [stale_version]
    NextCursor:
      type: [string, "null"]
      description: The `cursor` of the next page, or null on the last.
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, examples: [ok]}

    Username:
      type: string
      description: 3 to 32 letters of any script, digits, `_`, `-` and `.`. Unique whatever its case.
      examples: [player_one]
    Password:
      type: string
      description: 8 to 256 characters.
      examples: [five dice and a pen]
    Name:
      type: string
      description: What others see, in any script. 1 to 64 characters, without control characters.
      examples: [Player One]
    Registration:
      type: object
      additionalProperties: false
      required: [username, password]
      properties:
        username: {$ref: "#/components/schemas/Username"}
        password: {$ref: "#/components/schemas/Password"}
        name: {$ref: "#/components/schemas/Name"}
        signup_code: {type: string, description: Needed where registration is by invitation.}
    NewGuest:
      type: object
      additionalProperties: false
      properties:
        signup_code: {type: string, description: Needed where registration is by invitation.}
        name: {$ref: "#/components/schemas/Name"}
    Credentials:
      type: object
      additionalProperties: false
      required: [username, password]
      properties:
        username: {$ref: "#/components/schemas/Username"}
        password: {$ref: "#/components/schemas/Password"}
    Refresh:
      type: object
      additionalProperties: false
      required: [refresh_token]
      properties:
        refresh_token: {type: string}
    PasswordChange:
      type: object
      additionalProperties: false
      required: [current_password, new_password]
      properties:
        current_password: {$ref: "#/components/schemas/Password"}
        new_password: {$ref: "#/components/schemas/Password"}
    AccountChanges:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        invitations_from: {$ref: "#/components/schemas/InvitationsFrom"}
        notifications: {$ref: "#/components/schemas/NotificationChoices"}
    InvitationsFrom:
      type: string
      description: Who may invite me. `following` means the players I follow.
      enum: [anyone, following]
    NotificationChoices:
      type: object
      additionalProperties: false
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        invitation: {type: boolean}
        game_over: {type: boolean}
    Notifications:
      type: object
      description: Which notifications I get. At first, all.
      required: [your_turn, reminder, invitation, game_over]
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        invitation: {type: boolean}
        game_over: {type: boolean}
    Account:
      type: object
      description: A player as they see themselves.
      required: [id, username, name, guest, admin, invitations_from, notifications, created_at]
      properties:
        id: {type: string}
        username: {type: [string, "null"], description: Null for a guest.}
        name: {$ref: "#/components/schemas/Name"}
        guest: {type: boolean}
        admin: {type: boolean}
        invitations_from: {$ref: "#/components/schemas/InvitationsFrom"}
        notifications: {$ref: "#/components/schemas/Notifications"}
        created_at: {type: string, format: date-time}
    Grant:
      type: object
      required: [player, access_token, refresh_token, expires_in]
      properties:
        player: {$ref: "#/components/schemas/Account"}
        access_token: {type: string, description: "Send it as `Authorization: Bearer <access_token>`."}
        refresh_token: {type: string, description: Keep the newest one.}
        expires_in: {type: integer, description: The access token's life in seconds., examples: [900]}

    Ruleset:
      type: object
      required: [id, revision, name, description, opening, bonus, boxes, variants]
      properties:
        id: {type: string, examples: [valyum]}
        revision: {type: integer, description: Rises when the rules are corrected. A game keeps the revision that it began with.}
        name: {type: string}
        description: {type: string}
        opening: {$ref: "#/components/schemas/OpeningRule"}
        bonus: {$ref: "#/components/schemas/Bonus"}
        boxes: {type: array, description: In scoresheet order., items: {$ref: "#/components/schemas/Box"}}
        variants: {type: array, items: {$ref: "#/components/schemas/Variant"}}
    OpeningRule:
      type: object
      description: How many dice each player throws for the start, and which sum starts.
      required: [dice, starts]
      properties:
        dice: {type: integer}
        starts: {type: string, enum: [lowest, highest]}
    Bonus:
      type: [object, "null"]
      description: Earned by each column whose upper boxes reach the threshold. Null if the ruleset has none.
      required: [threshold, points]
      properties:
        threshold: {type: integer, examples: [63]}
        points: {type: integer, examples: [25]}
    Box:
      type: object
      required: [id, label, section, description, possible_points]
      properties:
        id: {type: string}
        label: {type: string}
        section: {type: string, enum: [upper, lower]}
        description: {type: string}
        possible_points: {type: array, description: Every score that some throw gives., items: {type: integer}}
      examples:
        - {id: fours, label: Fours, section: upper, description: "The dice showing 4, added.", possible_points: [0, 4, 8, 12, 16, 20]}
    Variant:
      type: object
      required: [id, name, description, columns, order]
      properties:
        id: {type: string, examples: [balconny]}
        name: {type: string}
        description: {type: string}
        columns: {type: integer}
        order: {type: string, enum: [any, forward, backward], description: The order in which boxes are filled.}
    RulesetList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Ruleset"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    DiceScores:
      type: object
      required: [points]
      properties:
        points: {type: object, additionalProperties: {type: integer}}
      examples:
        - points: {fours: 8, sixes: 18, full: 25, chance: 26, valyum: 0}

    Status:
      type: string
      enum: [waiting, active, finished, cancelled]
    DiceMode:
      type: string
      description: Who throws. With `real` dice the creator keeps the score. The default is `server`.
      enum: [server, real]
    Visibility:
      type: string
      description: Anyone may read what is `public`, and take a public game's open seats. The default is `private`.
      enum: [private, public]
    SeriesStarter:
      type: string
      description: Who starts game three of a series. The default is the leader on the `running_total`.
      enum: [running_total, previous_game]
    OnTimeout:
      type: string
      description: |
        What a missed turn brings. `autoplay`, the default: the server throws once if need be and takes the most
        points, and the third miss in a row forfeits. Either way, a seat that never makes its first throw cancels the game.
      enum: [autoplay, forfeit]
    HouseRuleChoices:
      type: object
      additionalProperties: false
      properties:
        zero_only_when_forced: {type: boolean, description: "Allow a zero only when no box that the variant allows would score. By default `false`."}
        series_starter: {$ref: "#/components/schemas/SeriesStarter"}
    HouseRules:
      type: object
      required: [zero_only_when_forced, series_starter]
      properties:
        zero_only_when_forced: {type: boolean}
        series_starter: {$ref: "#/components/schemas/SeriesStarter"}
    NewSeat:
      type: object
      description: Give exactly one field.
      additionalProperties: false
      properties:
        player_id: {type: string, description: "`me`, or a player to invite."}
        username: {type: string, description: A player to invite.}
        open: {type: boolean, description: "`true`: for whoever joins with the join code, or for anyone in a public game."}
        name: {type: string, description: "Someone without an account, for whom the creator plays."}
        bot: {$ref: "#/components/schemas/BotLevel"}
    BotLevel:
      type: string
      description: A bot takes its turns by itself. The `expert` plays perfectly.
      enum: [beginner, club, expert]
    NewGame:
      type: object
      additionalProperties: false
      required: [ruleset]
      properties:
        ruleset: {type: string, description: "`valyum` or `dicezee`."}
        variant: {type: string, description: "`simple`, `balconny`, `straight` or `down`. By default `simple`."}
        dice: {$ref: "#/components/schemas/DiceMode"}
        visibility: {$ref: "#/components/schemas/Visibility"}
        house_rules: {$ref: "#/components/schemas/HouseRuleChoices"}
        seats:
          type: array
          description: In order of play. Leave it out for a solo game. The creator need not have a seat.
          minItems: 1
          maxItems: 8
          items: {$ref: "#/components/schemas/NewSeat"}
        turn_seconds: {type: [integer, "null"], minimum: 5, maximum: 1209600, description: "The time for a turn. The default is 3 days, or no deadline if no other account can sit. Not with real dice."}
        on_timeout: {$ref: "#/components/schemas/OnTimeout"}
        invite_seconds: {type: integer, minimum: 5, maximum: 2592000, description: "How long the game waits for its players before it is cancelled. By default `604800`."}
        ranked: {type: boolean, description: "`false` keeps off the boards a game that would be ranked. By default `true`."}
        hints: {type: boolean, description: "Lets each player ask for the best move. Such a game is not ranked. By default `false`."}
        starter: {type: integer, description: "With real dice, the seat that starts. The default is the first."}
        secret: {type: string, description: "64 hexadecimal digits, to get the same dice again. Only where no other account can sit."}
      examples:
        - {ruleset: valyum}
        - {ruleset: dicezee, variant: balconny, seats: [{player_id: me}, {username: player_two}, {open: true}]}
    Settings:
      type: object
      description: What the creator chose.
      required: [ruleset, ruleset_revision, variant, dice, visibility, house_rules, turn_seconds, on_timeout, invite_seconds, hints, ranked]
      properties:
        ruleset: {type: string}
        ruleset_revision: {type: integer}
        variant: {type: string}
        dice: {$ref: "#/components/schemas/DiceMode"}
        visibility: {$ref: "#/components/schemas/Visibility"}
        house_rules: {$ref: "#/components/schemas/HouseRules"}
        turn_seconds: {type: [integer, "null"], description: Null if turns have no deadline.}
        on_timeout: {$ref: "#/components/schemas/OnTimeout"}
        invite_seconds: {type: integer}
        hints: {type: boolean}
        ranked: {type: boolean, description: "True if the server drew the secret and throws the dice, there is no name seat, hint or challenge, and the creator did not opt out."}
    SeatKind:
      type: string
      description: Whether the seat was made for a certain `player`, left `open`, given a `name` and played by the creator, or given to a `bot`.
      enum: [player, open, name, bot]
    SeatState:
      type: string
      description: A seat is `playing` from when it is taken, and `absent` if the game started without it.
      enum: [invited, open, declined, absent, playing, resigned, forfeited]
    Occupant:
      type: object
      description: Who has a seat.
      required: [seat, kind, state, player_id, username, name, bot]
      properties:
        seat: {type: integer}
        bot: {type: [string, "null"], description: A bot's level.}
        kind: {$ref: "#/components/schemas/SeatKind"}
        state: {$ref: "#/components/schemas/SeatState"}
        player_id: {type: [string, "null"], description: "Null for a bot, a name seat and one that nobody took."}
        username: {type: [string, "null"]}
        name: {type: [string, "null"], description: Null for a seat that nobody took.}
    Seat:
      allOf:
        - $ref: "#/components/schemas/Occupant"
        - type: object
          required: [columns, total, place, misses, personal_best]
          properties:
            columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
            total: {type: integer}
            place: {type: [integer, "null"], description: "Once the game is finished, for those who took part. Equal totals share a place."}
            misses: {type: integer, description: Turns missed in a row.}
            personal_best: {$ref: "#/components/schemas/PersonalBest"}
    Column:
      type: object
      required: [boxes, upper, bonus, total]
      properties:
        boxes: {type: object, description: The filled boxes., additionalProperties: {type: integer}}
        upper: {type: integer, description: The sum of the upper boxes.}
        bonus: {type: integer}
        total: {type: integer}
      examples:
        - {boxes: {threes: 9}, upper: 9, bonus: 0, total: 9}
    OpeningThrow:
      type: object
      required: [seat, dice]
      properties:
        seat: {type: integer}
        dice: {type: array, items: {type: integer}}
    Opening:
      type: array
      description: One list for each round of the throw for the start. Empty where none was needed.
      items: {type: array, items: {$ref: "#/components/schemas/OpeningThrow"}}
      examples:
        - [[{seat: 0, dice: [2]}, {seat: 1, dice: [5]}]]
    Option:
      type: object
      required: [column, box, points]
      properties:
        column: {type: integer}
        box: {type: string}
        points: {type: [integer, "null"], description: Null in the options of a real-dice game.}
    Turn:
      type: [object, "null"]
      description: Null unless the game is active.
      required: [seat, number, dice, rolls_left, deadline, vacation_until, options]
      properties:
        seat: {type: integer}
        number: {type: integer, description: "The seat's turn, from 1."}
        dice: {type: array, description: Empty before the first throw., items: {type: integer}}
        rolls_left: {type: integer, description: Always 0 with real dice.}
        deadline: {type: [string, "null"], format: date-time, description: An outage or a vacation can move it.}
        vacation_until: {type: [string, "null"], format: date-time, description: "If a vacation holds up this turn's clock, or has done: its end."}
        options: {type: array, description: Every legal place for the dice., items: {$ref: "#/components/schemas/Option"}}
      examples:
        - {seat: 1, number: 14, dice: [6, 6, 6, 4, 4], rolls_left: 2, deadline: null, vacation_until: null, options: [{column: 0, box: sixes, points: 18}]}
    Fairness:
      type: [object, "null"]
      description: What is needed to check the dice. Null with real dice.
      required: [scheme, commitment, secret]
      properties:
        scheme: {type: integer, examples: [1]}
        commitment: {type: string, description: "The secret's SHA-256, in hexadecimal."}
        secret: {type: [string, "null"], description: "Shown once the game is over, or its challenge has closed."}
    Game:
      allOf:
        - $ref: "#/components/schemas/Settings"
        - type: object
          required: [id, version, status, creator_id, join_code, series_id, next_game_id, seats, opening, starter, turn, fairness, voided, season_id, challenge_id, rematch_of, rematch_id, created_at, expires_at, ended_at]
          properties:
            id: {type: string}
            version: {type: integer, description: The number of the last event. A move must quote it.}
            status: {$ref: "#/components/schemas/Status"}
            creator_id: {type: string}
            join_code: {type: [string, "null"], description: Shown to the game's players while it waits.}
            series_id: {type: [string, "null"]}
            next_game_id: {type: [string, "null"], description: The series' next game.}
            seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
            opening: {$ref: "#/components/schemas/Opening"}
            starter: {type: [integer, "null"], description: The seat that had the first turn.}
            turn: {$ref: "#/components/schemas/Turn"}
            fairness: {$ref: "#/components/schemas/Fairness"}
            voided: {type: boolean, description: Whether the operator has taken this game off the boards.}
            created_at: {type: string, format: date-time}
            season_id: {type: [string, "null"], description: The league season that the game reports to.}
            challenge_id: {type: [string, "null"], description: The challenge that the game is an entry to.}
            rematch_of: {type: [string, "null"], description: The game of which this is the rematch.}
            rematch_id: {type: [string, "null"], description: "This game's rematch, once someone has proposed one."}
            expires_at: {type: [string, "null"], format: date-time, description: When a waiting game is cancelled.}
            ended_at: {type: [string, "null"], format: date-time}
    GameList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Invite:
      allOf:
        - $ref: "#/components/schemas/Settings"
        - type: object
          required: [game_id, series_id, seats, expires_at]
          properties:
            expires_at: {type: string, format: date-time}
            game_id: {type: string}
            series_id: {type: [string, "null"]}
            seats: {type: array, items: {$ref: "#/components/schemas/Occupant"}}

    Version:
      type: integer
      description: The game's `version` as the client last saw it.
      examples: [2]
    Joining:
      type: object
      additionalProperties: false
      properties:
        join_code: {type: string, description: "Needed for an open seat in a private game, or a friend's challenge."}
    RollMove:
      type: object
      additionalProperties: false
      required: [version]
      properties:
        version: {$ref: "#/components/schemas/Version"}
        hold: {type: array, description: "Up to four positions, from 0 to 4. Held dice keep their positions.", items: {type: integer}}
        client_seed: {type: string, description: "Up to 64 of `A-Za-z0-9_-`, with a seat's first roll. It is mixed into all of that seat's throws."}
      examples:
        - {version: 3, hold: [0, 1, 2]}
    ScoreMove:
      type: object
      additionalProperties: false
      required: [version, box]
      properties:
        version: {$ref: "#/components/schemas/Version"}
        box: {type: string}
        column: {type: integer, description: Required in Balconny.}
        dice: {type: array, description: "With real dice: the five faces.", items: {type: integer}}
        points: {type: integer, description: "With real dice: the points, if the faces are not given."}
      examples:
        - {version: 4, box: sixes}
    Resignation:
      type: object
      additionalProperties: false
      properties:
        seat: {type: integer, description: A seat that I play or keep the score for. The default is my own.}
    Correction:
      type: object
      description: |
        Either `take_back` alone, or an entry (`seat`, `box`, `column`) and what it should have been. An entry
        moved without new dice or points keeps its dice if they were given, and otherwise its points.
      additionalProperties: false
      required: [version]
      properties:
        version: {$ref: "#/components/schemas/Version"}
        take_back: {type: boolean, description: Erase the last entry and give the turn back to its seat.}
        seat: {type: integer}
        box: {type: string}
        column: {type: integer, description: Required in Balconny.}
        new_box: {type: string}
        new_column: {type: integer}
        dice: {type: array, items: {type: integer}}
        points: {type: integer}
      examples:
        - {version: 9, seat: 1, box: fours, points: 12}
        - {version: 9, take_back: true}
    StarterChoice:
      type: object
      additionalProperties: false
      required: [version, seat]
      properties:
        version: {$ref: "#/components/schemas/Version"}
        seat: {type: integer}

    EventType:
      type: string
      description: |
        | type | fields |
        |---|---|
        | `created` | `setup` |
        | `joined` | `seat`, `player_id` |
        | `declined` | `seat` |
        | `started` | `seat` (who starts), `opening` |
        | `starter_named` | `seat` |
        | `rolled` | `seat`, `turn`, `throw`, `hold`, `dice`, and `client_seed` if one was set |
        | `scored` | `seat`, `turn`, `column`, `box`, `points`, and `dice` if they are known |
        | `corrected` | `seat`, `column`, `box`, `points`, `previous`, and `dice` if they are known |
        | `taken_back` | `seat`, `column`, `box`, `points` |
        | `resigned` | `seat`, and `reason` if the server resigned an idle game |
        | `timed_out` | `seat`, `turn`; what it brings follows, with `auto` on the server's moves |
        | `forfeited` | `seat`, and `reason` for a no-show |
        | `closed` | none; its round or challenge has closed, and the server plays the game out |
        | `finished` | `results`, `secret` with the server's dice, and `next_game_id` if a series goes on |
        | `cancelled` | `reason`, and `secret` with the server's dice |
      enum: [created, joined, declined, started, starter_named, rolled, scored, corrected, taken_back, resigned, timed_out, forfeited, closed, finished, cancelled]
    Event:
      type: object
      required: [version, type, at]
      properties:
        version: {type: integer}
        type: {$ref: "#/components/schemas/EventType"}
        at: {type: string, format: date-time}
        seat: {type: integer}
        setup: {$ref: "#/components/schemas/Setup"}
        player_id: {type: string}
        opening: {$ref: "#/components/schemas/Opening"}
        turn: {type: integer}
        throw: {type: integer}
        hold: {type: array, items: {type: integer}}
        dice: {type: array, description: "All five dice, the held ones too.", items: {type: integer}}
        client_seed: {type: string}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
        previous: {$ref: "#/components/schemas/Option"}
        results: {type: array, items: {$ref: "#/components/schemas/SeatResult"}}
        next_game_id: {type: string}
        secret: {type: string}
        reason: {type: string, enum: [creator, declined, expired, no_show, idle]}
        auto: {type: boolean}
      examples:
        - {version: 3, type: rolled, at: "2026-03-01T12:00:00Z", seat: 0, turn: 1, throw: 1, hold: [], dice: [6, 3, 5, 2, 1]}
    Setup:
      allOf:
        - $ref: "#/components/schemas/Settings"
        - type: object
          required: [game_id, creator_id, seats]
          properties:
            game_id: {type: string}
            creator_id: {type: string}
            commitment: {type: string, description: Absent with real dice.}
            series_id: {type: string}
            season_id: {type: string}
            challenge_id: {type: string, description: Its throws are then on the lane `shared`.}
            rematch_of: {type: string}
            series_game: {type: integer, description: "In a series: 1, 2 or 3."}
            contenders: {type: array, description: "The seats that may start, if not all may.", items: {type: integer}}
            seats: {type: array, items: {$ref: "#/components/schemas/SetupSeat"}}
    SetupSeat:
      type: object
      required: [kind, state]
      properties:
        kind: {$ref: "#/components/schemas/SeatKind"}
        state: {$ref: "#/components/schemas/SeatState"}
        player_id: {type: string}
        name: {type: string, description: Of a name seat.}
        bot: {$ref: "#/components/schemas/BotLevel"}
    SeatResult:
      type: object
      required: [seat, total, place]
      properties:
        seat: {type: integer}
        total: {type: integer}
        place: {type: integer}
    EventList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Event"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    GameLog:
      type: object
      required: [game, events]
      properties:
        game: {$ref: "#/components/schemas/Game"}
        events: {type: array, items: {$ref: "#/components/schemas/Event"}}

    Series:
      allOf:
        - $ref: "#/components/schemas/Settings"
        - type: object
          required: [id, status, join_code, game_ids, current_game_id, seats]
          properties:
            id: {type: string}
            status: {$ref: "#/components/schemas/Status"}
            join_code: {type: [string, "null"], description: "The first game's, shown to its players while it waits."}
            game_ids: {type: array, description: The games begun so far., items: {type: string}}
            current_game_id: {type: string, description: The last of `game_ids`.}
            seats: {type: array, items: {$ref: "#/components/schemas/SeriesSeat"}}
    SeriesSeat:
      allOf:
        - $ref: "#/components/schemas/Occupant"
        - type: object
          required: [scores, total, place, personal_best]
          properties:
            scores: {type: array, description: The totals of the finished games., items: {type: integer}, examples: [[212, 187]]}
            total: {type: integer}
            place: {type: [integer, "null"], description: Once the series is finished.}
            personal_best: {$ref: "#/components/schemas/PersonalBest"}
    SeriesList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Series"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    Subject:
      type: string
      enum: [game, series]
      default: game
    Leaderboard:
      type: object
      required: [items, total, next_cursor, prev_cursor, period, period_start, period_end]
      properties:
        period: {type: string, examples: [2026-W52]}
        period_start: {type: [string, "null"], format: date-time, description: Null for `all`.}
        period_end: {type: [string, "null"], format: date-time, description: The first instant after the period. Null for `all`.}
        items: {type: array, items: {$ref: "#/components/schemas/LeaderboardRow"}}
        total: {type: integer, description: The players on the whole board.}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        prev_cursor: {type: [string, "null"], description: "The `cursor` of the page above, or null at the top."}
    LeaderboardRow:
      type: object
      required: [rank, player_id, username, name, value, games, game_id, provisional]
      properties:
        rank: {type: integer}
        player_id: {type: string}
        username: {type: string}
        name: {type: string}
        value: {type: number, format: double, description: "A whole number, but for `average`, which has one decimal."}
        provisional: {type: boolean, description: True for a rating that rests on fewer than 10 games.}
        games: {type: integer, description: The games or series that count on this board.}
        game_id: {type: [string, "null"], description: "For `best`, the game that set it (of a series, its last), if the reader may see it."}
    Category:
      type: object
      description: A set of results that can be compared.
      required: [ruleset, variant, of]
      properties:
        ruleset: {type: string}
        variant: {type: string}
        of: {$ref: "#/components/schemas/Subject"}
    Board:
      allOf:
        - $ref: "#/components/schemas/Category"
        - type: object
          required: [metric, periods]
          properties:
            metric: {type: string}
            periods: {type: array, description: The current periods. Earlier ones stay readable., items: {type: string}, examples: [[all, "2026", 2026-12, 2026-W52]]}
    BoardList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Board"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    PersonalBest:
      type: [object, "null"]
      description: Present if this ranked result beat all the player's earlier ones in its ruleset and variant.
      required: [previous]
      properties:
        previous: {type: [integer, "null"], description: The best until then. Null if this was the first.}
    Record:
      allOf:
        - $ref: "#/components/schemas/Category"
        - type: object
          required: [games, wins, best, average, trend, rating, box_averages, bonus_rate, five_alikes]
          properties:
            games: {type: integer, description: "Ranked games or series, however they ended."}
            wins: {type: integer, description: As on the `wins` board.}
            best: {type: [integer, "null"]}
            average: {type: [number, "null"], format: double, description: "As on the `average` board, but from the first game."}
            trend: {type: [number, "null"], format: double, description: "The mean of the latest 10 scores less that of the 10 before. With fewer than 20, the later half against the earlier; null below 6."}
            rating: {$ref: "#/components/schemas/CurrentRating"}
            box_averages: {type: object, description: "The mean points of each box, over completed sheets. Empty for series.", additionalProperties: {type: number, format: double}}
            bonus_rate: {type: [number, "null"], format: double, description: The share of completed columns that earned the bonus. Null where there is none to earn.}
            five_alikes: {type: integer, description: How often the five-alike box scored.}
    CurrentRating:
      type: [object, "null"]
      description: A player's current rating. Null before their first rated game.
      required: [value, games, provisional]
      properties:
        value: {type: integer}
        games: {type: integer}
        provisional: {type: boolean}
    RecordList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Record"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Rating:
      type: [object, "null"]
      description: The rating after a game. Null if the game was not rated.
      required: [value, mu, sigma]
      properties:
        value: {type: integer, description: "1000 + 40 × (mu − 3 × sigma), rounded, and never below 0."}
        mu: {type: number, format: double}
        sigma: {type: number, format: double}
      examples:
        - {value: 1138, mu: 27.635389493, sigma: 8.065901414}
    Ending:
      type: string
      description: "How a sheet ended. `left`: its player left with boxes open. `cut_short`: the others left."
      enum: [complete, left, cut_short]
    Result:
      allOf:
        - $ref: "#/components/schemas/Category"
        - type: object
          required: [game_id, series_id, finished_at, players, total, place, ending, contested, voided, personal_best, rating]
          properties:
            game_id: {type: [string, "null"], description: "The game (of a series, its last), if the reader may see it."}
            series_id: {type: [string, "null"], description: "Its series, if the reader may see it."}
            finished_at: {type: string, format: date-time}
            players: {type: integer}
            total: {type: integer}
            place: {type: integer}
            ending: {$ref: "#/components/schemas/Ending"}
            contested: {type: boolean, description: Whether it counts for `wins` and `rating`.}
            voided: {type: boolean}
            personal_best: {$ref: "#/components/schemas/PersonalBest"}
            rating: {$ref: "#/components/schemas/Rating"}
    ResultList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Result"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    HeadToHead:
      type: object
      required: [games, wins, draws, losses]
      properties:
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}

    Player:
      type: object
      description: A player as others see them.
      required: [id, username, name]
      properties:
        id: {type: string}
        username: {type: [string, "null"], description: Null for a guest.}
        name: {$ref: "#/components/schemas/Name"}
    Profile:
      allOf:
        - $ref: "#/components/schemas/Player"
        - type: object
          required: [created_at, following, blocked]
          properties:
            created_at: {type: string, format: date-time}
            following: {type: boolean, description: Whether I follow them.}
            blocked: {type: boolean, description: Whether I block them.}
    PlayerList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Player"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    NewQuickMatch:
      type: object
      additionalProperties: false
      required: [ruleset]
      properties:
        ruleset: {type: string, examples: [valyum]}
        variant: {type: string, description: "By default `simple`."}
    TurnList:
      type: object
      required: [items, next_cursor, server_time]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        server_time: {type: string, format: date-time, description: "Count down from this, not from the device's clock."}
    Glance:
      type: object
      required: [game_id, version, status, my_turn, invited, ongoing]
      properties:
        game_id: {type: string}
        version: {type: integer}
        status: {$ref: "#/components/schemas/Status"}
        my_turn: {type: boolean}
        invited: {type: boolean, description: Whether the game awaits my answer.}
        ongoing: {type: boolean, description: "False once the game is over, or I have declined it or been left out."}
    Snapshot:
      type: object
      required: [games, server_time]
      properties:
        games: {type: array, description: My unfinished games and my invitations., items: {$ref: "#/components/schemas/Glance"}}
        server_time: {type: string, format: date-time}
    NewStreamTicket:
      type: object
      additionalProperties: false
      properties:
        game_id: {type: string, description: The game to follow. Leave it out for `/v1/me/stream`.}
    StreamTicket:
      type: object
      required: [ticket, url, expires_in]
      properties:
        ticket: {type: string}
        url: {type: string, description: The stream's path with the ticket in it.}
        expires_in: {type: integer, description: The seconds for which it can open the stream.}
    NewVacation:
      type: object
      additionalProperties: false
      properties:
        until: {type: string, format: date-time, description: The default is for as long as the allowance lasts.}
    Vacation:
      type: object
      required: [since, until, seconds_left]
      properties:
        since: {type: [string, "null"], format: date-time, description: Null unless I am on vacation.}
        until: {type: [string, "null"], format: date-time}
        seconds_left: {type: integer, description: What is left of this year's allowance.}
    PushKey:
      type: object
      required: [public_key]
      properties:
        public_key: {type: string, description: The `applicationServerKey` for `PushManager.subscribe`.}
    NewPushSubscription:
      type: object
      description: What a browser's `PushSubscription.toJSON` gives.
      additionalProperties: false
      required: [endpoint, keys]
      properties:
        endpoint: {type: string, description: An HTTPS URL at one of the push services that the operator allows.}
        expirationTime: {type: [number, "null"], format: double, description: Ignored.}
        keys:
          type: object
          additionalProperties: false
          required: [p256dh, auth]
          properties:
            p256dh: {type: string}
            auth: {type: string}
    PushSubscription:
      type: object
      required: [id]
      properties:
        id: {type: string}
    Notification:
      type: object
      required: [type, timestamp, data]
      properties:
        type: {type: string, enum: [game.your_turn, game.reminder, game.invitation, game.game_over]}
        timestamp: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/NotificationData"}
    NotificationData:
      type: object
      required: [player_id, game_id, version, due_at]
      properties:
        player_id: {type: string, description: Who should be told.}
        game_id: {type: string}
        version: {type: integer, description: The game's version at the time.}
        due_at: {type: [string, "null"], format: date-time, description: "When the invitation expires, or the turn runs out at the earliest; the game has the exact deadline."}

    NewLeague:
      type: object
      additionalProperties: false
      required: [name, ruleset]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        ruleset: {type: string, description: "The default of its seasons."}
        variant: {type: string, description: "By default `simple`."}
        visibility: {$ref: "#/components/schemas/Visibility"}
      examples:
        - {name: Thursday club, ruleset: valyum, visibility: public}
    LeagueChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        visibility: {$ref: "#/components/schemas/Visibility"}
        new_join_code: {type: boolean, description: "Replace the join code."}
    League:
      type: object
      required: [id, name, ruleset, variant, visibility, organiser_ids, join_code]
      properties:
        id: {type: string}
        name: {type: string}
        ruleset: {type: string}
        variant: {type: string}
        visibility: {$ref: "#/components/schemas/Visibility"}
        organiser_ids: {type: array, items: {type: string}}
        join_code: {type: [string, "null"], description: "Shown to organisers."}
    LeagueList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/League"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    NewMember:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
    MemberChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        withdrawn: {type: boolean}
        unclaim: {type: boolean, description: "Part the member from their player, and make a new claim code."}
    MemberMerge:
      type: object
      additionalProperties: false
      required: [into]
      properties:
        into: {type: string, description: "The member who stays."}
    Member:
      type: object
      required: [id, league_id, name, player_id, claim_code, withdrawn]
      properties:
        id: {type: string}
        league_id: {type: string}
        name: {type: string}
        player_id: {type: [string, "null"], description: "Null until a player claims the member."}
        claim_code: {type: [string, "null"], description: "Shown to organisers until it is used."}
        withdrawn: {type: boolean}
    MemberList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Member"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    LeagueInvite:
      type: object
      required: [league_id, league_name, member_name]
      properties:
        league_id: {type: string}
        league_name: {type: string}
        member_name: {type: [string, "null"], description: "For a claim code."}
    LeagueJoining:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, description: "With a join code: my name in the league. The default is that of my account."}
    MatchKind:
      type: string
      description: Whether a match is one game, the default, or a La Gaspésienne.
      enum: [game, series]
    ScoringMethod:
      type: string
      description: "`share`, the default: 6 × the share of opponents beaten, a tie counting half. `places`: `place_points`, with ties sharing the mean. `score`: the score itself."
      enum: [share, places, score]
    TieBreak:
      type: string
      enum: [head_to_head, wins, total_score, best_score]
    NoShowPolicy:
      type: string
      description: "`loss`, the default: no points, and the others have beaten them. `ignore`: as if they had not been seated."
      enum: [loss, ignore]
    ScoringChoices:
      type: object
      additionalProperties: false
      properties:
        method: {$ref: "#/components/schemas/ScoringMethod"}
        place_points: {type: array, maxItems: 100, description: "First place first; later places get 0. Giving it chooses `places`.", items: {type: number, format: double, minimum: 0, maximum: 1000000}}
        best_rounds: {type: integer, minimum: 0, maximum: 10000, description: "Count only each member's best rounds; 0 for all."}
        tie_breaks: {type: array, uniqueItems: true, description: In order., items: {$ref: "#/components/schemas/TieBreak"}}
        no_shows: {$ref: "#/components/schemas/NoShowPolicy"}
      examples:
        - {place_points: [5, 3, 2, 1], best_rounds: 8, tie_breaks: [wins, total_score]}
    Scoring:
      type: object
      required: [method, place_points, best_rounds, tie_breaks, no_shows]
      properties:
        method: {$ref: "#/components/schemas/ScoringMethod"}
        place_points: {type: array, items: {type: number, format: double}}
        best_rounds: {type: integer}
        tie_breaks: {type: array, items: {$ref: "#/components/schemas/TieBreak"}}
        no_shows: {$ref: "#/components/schemas/NoShowPolicy"}
    NewSeason:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        ruleset: {type: string, description: "The default is the league's."}
        variant: {type: string, description: "The default is the league's."}
        match: {$ref: "#/components/schemas/MatchKind"}
        scoring: {$ref: "#/components/schemas/ScoringChoices"}
      examples:
        - {name: Winter 2027}
    SeasonChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        scoring: {$ref: "#/components/schemas/ScoringChoices"}
    Season:
      type: object
      required: [id, league_id, name, ruleset, variant, match, scoring]
      properties:
        id: {type: string}
        league_id: {type: string}
        name: {type: string}
        ruleset: {type: string}
        variant: {type: string}
        match: {$ref: "#/components/schemas/MatchKind"}
        scoring: {$ref: "#/components/schemas/Scoring"}
    SeasonList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Season"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    NewRoundRobin:
      type: object
      additionalProperties: false
      properties:
        double: {type: boolean, description: "Meet twice."}
        member_ids: {type: array, description: "The default is everyone who has not withdrawn.", items: {type: string}}
    NewRound:
      type: object
      additionalProperties: false
      properties:
        table_size: {type: integer, minimum: 2, maximum: 8, description: "By default `4`."}
        grouping: {type: string, enum: [mixed, standing], description: "`mixed` avoids repeated opponents; `standing` seats the leaders together. By default `mixed`."}
        challenge: {type: boolean, description: "In place of tables: everyone present plays alone online, on the same dice, by `closes_at`."}
        present: {type: array, description: "Members. The default is everyone who has not withdrawn.", items: {type: string}}
        absent: {type: array, description: "Members to leave out.", items: {type: string}}
        online: {type: array, description: "Members who play among themselves online. Their games start at once.", items: {type: string}}
        turn_seconds: {type: integer, minimum: 5, maximum: 1209600, description: "The time for a turn online. The default is one day."}
        date: {type: [string, "null"], format: date}
        closes_at: {type: [string, "null"], format: date-time, description: "When online games are ended, whatever the vacations."}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
    RoundChanges:
      type: object
      description: What is left out stays as it is; null clears a time.
      additionalProperties: false
      properties:
        date: {type: [string, "null"], format: date}
        closes_at: {type: [string, "null"], format: date-time, description: "When online games are ended, whatever the vacations."}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
    Seating:
      type: object
      additionalProperties: false
      required: [tables]
      properties:
        tables: {type: array, description: The member ids at each table., items: {type: array, items: {type: string}}}
    NewRoundGames:
      type: object
      additionalProperties: false
      properties:
        turn_seconds: {type: integer, minimum: 5, maximum: 1209600, description: "The time for a turn online. The default is one day."}
    NewTableGame:
      type: object
      additionalProperties: false
      properties:
        dice: {$ref: "#/components/schemas/DiceMode"}
        turn_seconds: {type: integer, minimum: 5, maximum: 1209600, description: "The time for a turn online. The default is one day."}
    ResultStatus:
      type: string
      description: "Someone who `left` is placed after those who stayed. A sheet is `unfinished` if the others left."
      enum: [played, no_show, left, unfinished]
    TypedResult:
      type: object
      description: With nothing but `member_id`, it clears the result.
      additionalProperties: false
      required: [member_id]
      properties:
        member_id: {type: string}
        score: {type: integer, description: "The game's total, or the whole series'."}
        games: {type: array, maxItems: 3, description: "In place of `score`: the games of a series so far.", items: {type: [integer, "null"]}}
        status: {$ref: "#/components/schemas/ResultStatus"}
    TypedResults:
      type: object
      additionalProperties: false
      required: [results]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/TypedResult"}}
        reason: {type: string, maxLength: 500}
    Voiding:
      type: object
      additionalProperties: false
      required: [voided, reason]
      properties:
        voided: {type: boolean}
        reason: {type: string, maxLength: 500}
    MemberResult:
      type: [object, "null"]
      required: [score, games, status]
      properties:
        score: {type: integer, description: "For a series, its games so far, added."}
        games: {type: array, description: "The three games of a series, if they are known singly.", items: {type: [integer, "null"]}}
        status: {$ref: "#/components/schemas/ResultStatus"}
    LeagueSeat:
      type: object
      required: [member_id, name, result]
      properties:
        member_id: {type: string}
        name: {type: string}
        result: {$ref: "#/components/schemas/MemberResult"}
    LeagueTable:
      type: object
      required: [table, seats, game_id, challenge_id, complete, voided]
      properties:
        table: {type: string, description: "Its label."}
        seats: {type: array, items: {$ref: "#/components/schemas/LeagueSeat"}}
        game_id: {type: [string, "null"], description: "Its game, or the first of its series."}
        challenge_id: {type: [string, "null"]}
        complete: {type: boolean}
        voided: {type: boolean}
    Round:
      type: object
      required: [number, date, closes_at, closed, held, complete, tables, byes]
      properties:
        number: {type: integer}
        date: {type: [string, "null"], format: date}
        closes_at: {type: [string, "null"], format: date-time, description: "When online games are ended, whatever the vacations."}
        closed: {type: boolean}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
        complete: {type: boolean, description: "Whether every table has its result or is void."}
        tables: {type: array, items: {$ref: "#/components/schemas/LeagueTable"}}
        byes: {type: array, description: "The members who sit this round out.", items: {type: string}}
    RoundList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Round"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    PaperSize:
      type: string
      enum: [a4, letter]
      default: a4
    FileFormat:
      type: string
      enum: [json, csv, xlsx]
    CsvDelimiter:
      type: string
      enum: [comma, semicolon]
    StandingRow:
      type: object
      required: [rank, member_id, name, played, wins, points, total_score, best_score, decided_by, movement, withdrawn]
      properties:
        rank: {type: integer}
        member_id: {type: string}
        name: {type: string}
        played: {type: integer}
        wins: {type: integer}
        points: {type: number, format: double, description: "Ranks are decided on exact fractions."}
        total_score: {type: integer}
        best_score: {type: integer, description: "The best match."}
        decided_by: {type: string, enum: [points, head_to_head, wins, total_score, best_score, shared], description: What set this row apart from the last ones level with it.}
        movement: {type: [integer, "null"], description: "Places gained in the last round. Null for a newcomer."}
        withdrawn: {type: boolean}
    Standings:
      type: object
      required: [items, next_cursor, after_round]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/StandingRow"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        after_round: {type: [integer, "null"], description: "The last round that counts."}
    ResultLine:
      type: object
      required: [round, table, member_id, name, date, game, score, status]
      properties:
        member_id: {type: string}
        round: {type: integer}
        table: {type: string}
        name: {type: string}
        date: {type: [string, "null"], format: date}
        game: {type: [integer, "null"], description: "Null for the whole match."}
        score: {type: [integer, "null"]}
        status: {$ref: "#/components/schemas/ResultStatus"}
    ResultLineList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ResultLine"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    LoggedCorrection:
      type: object
      required: [at, by_id, by_name, action, reason, round, table, member_id, name, old, new]
      properties:
        at: {type: string, format: date-time}
        by_id: {type: string}
        by_name: {type: string}
        action: {type: string, enum: [corrected, moved, voided, restored, merged]}
        reason: {type: string}
        round: {type: integer}
        table: {type: string}
        member_id: {type: string}
        name: {type: string}
        old: {$ref: "#/components/schemas/MemberResult"}
        new: {$ref: "#/components/schemas/MemberResult"}
    LoggedCorrectionList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/LoggedCorrection"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    RowNote:
      type: object
      required: [row, message]
      properties:
        row: {type: integer, description: "From 1, as a spreadsheet shows it."}
        message: {type: string}
      examples:
        - {row: 14, message: "the score \"2l2\" of Player One is not a whole number"}
    ImportChange:
      type: object
      required: [effect, row, round, table, name, old, new]
      properties:
        effect: {type: string, enum: [added, corrected, moved, removed, kept], description: "`kept`: the file differs, but it takes `overwrite` to replace this result."}
        row: {type: integer}
        round: {type: integer}
        table: {type: string}
        name: {type: string}
        old: {$ref: "#/components/schemas/MemberResult"}
        new: {$ref: "#/components/schemas/MemberResult"}
    ImportReport:
      type: object
      required: [dry_run, members_added, changes, unchanged, warnings]
      properties:
        dry_run: {type: boolean}
        members_added: {type: array, items: {type: string}}
        changes: {type: array, items: {$ref: "#/components/schemas/ImportChange"}}
        unchanged: {type: integer, description: "The results that were already as the file has them."}
        warnings: {type: array, items: {$ref: "#/components/schemas/RowNote"}}

    GivenColumn:
      type: object
      additionalProperties: false
      required: [boxes]
      properties:
        boxes: {type: object, description: The filled boxes., additionalProperties: {type: integer}}
        upper: {type: integer, description: "Ignored, so that a game's column can be sent as it is."}
        bonus: {type: integer, description: Ignored.}
        total: {type: integer, description: Ignored.}
    GivenPosition:
      type: object
      additionalProperties: false
      required: [ruleset, columns]
      properties:
        ruleset: {type: string}
        variant: {type: string, description: "By default `simple`."}
        house_rules: {$ref: "#/components/schemas/HouseRuleChoices"}
        columns: {type: array, items: {$ref: "#/components/schemas/GivenColumn"}}
        dice: {type: array, description: Leave them out for the value before the turn's first throw., items: {type: integer}}
        rolls_left: {type: integer, description: "With dice, 0 to 2; the default is 2."}
      examples:
        - {ruleset: valyum, columns: [{boxes: {threes: 9}}], dice: [6, 6, 6, 4, 4], rolls_left: 2}
    ValuedMove:
      type: object
      description: Either a `hold`, or a `column` and a `box` with its `points`.
      required: [expected_total]
      properties:
        hold: {type: array, items: {type: integer}}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
        expected_total: {type: number, format: double}
    Analysis:
      type: object
      required: [exact, expected_total, moves]
      properties:
        exact: {type: boolean, description: False in Balconny.}
        expected_total: {type: number, format: double, description: "The final total under perfect play, with the points already written."}
        moves: {type: array, description: "Best first, with equal holds listed once. Empty without dice.", items: {$ref: "#/components/schemas/ValuedMove"}}
    Decision:
      type: object
      description: A throw, and what was done with it. `chosen` is absent if the game ended first.
      required: [turn, throw, dice, luck, best, error, auto]
      properties:
        turn: {type: integer}
        throw: {type: integer}
        dice: {type: array, items: {type: integer}}
        luck: {type: number, format: double, description: What the throw did to the expected total.}
        chosen: {$ref: "#/components/schemas/ValuedMove"}
        best: {$ref: "#/components/schemas/ValuedMove"}
        error: {type: number, format: double, description: The points given away.}
        auto: {type: boolean, description: "Whether the server chose, after a missed turn."}
    SeatReview:
      type: object
      description: If it is `complete`, `total = par + luck - errors`.
      required: [seat, complete, par, luck, errors, total, grade, decisions]
      properties:
        seat: {type: integer}
        complete: {type: boolean, description: Whether the seat played to the end.}
        par: {type: number, format: double, description: The mean of perfect play.}
        luck: {type: number, format: double}
        errors: {type: number, format: double}
        total: {type: integer}
        grade: {type: string, enum: [perfect, excellent, good, fair, poor], description: "By errors for each turn: none, or under 0.5, 1.5 or 3 points."}
        decisions: {type: array, items: {$ref: "#/components/schemas/Decision"}}
    Review:
      type: object
      required: [exact, seats]
      properties:
        exact: {type: boolean, description: "False in Balconny, where the figures are approximate."}
        seats: {type: array, items: {$ref: "#/components/schemas/SeatReview"}}

    NewChallenge:
      type: object
      additionalProperties: false
      required: [ruleset]
      properties:
        ruleset: {type: string, examples: [valyum]}
        variant: {type: string, description: "By default `simple`."}
        name: {$ref: "#/components/schemas/Name"}
        closes_at: {type: string, format: date-time, description: Within 90 days. The default is in a week.}
    Challenge:
      type: object
      required: [id, kind, name, ruleset, variant, creator_id, season_id, join_code, opens_at, closes_at, closed, entries, my_game_id, fairness]
      properties:
        id: {type: string}
        kind: {type: string, enum: [daily, private, league]}
        name: {type: [string, "null"]}
        ruleset: {type: string}
        variant: {type: string}
        creator_id: {type: [string, "null"]}
        season_id: {type: [string, "null"]}
        join_code: {type: [string, "null"], description: Of a private challenge.}
        opens_at: {type: string, format: date-time}
        closes_at: {type: string, format: date-time}
        closed: {type: boolean}
        entries: {type: integer, description: How many have finished.}
        my_game_id: {type: [string, "null"], description: Null until I enter.}
        fairness: {$ref: "#/components/schemas/Fairness"}
    ChallengeList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ChallengeEntry:
      type: object
      required: [rank, player_id, username, name, total, complete, game_id]
      properties:
        rank: {type: integer}
        player_id: {type: string}
        username: {type: [string, "null"]}
        name: {type: string}
        total: {type: integer}
        complete: {type: boolean, description: False for someone who gave up; they come last.}
        game_id: {type: [string, "null"], description: "Null until I have finished my own entry, or the challenge has closed."}
    ChallengeEntryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ChallengeEntry"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    Export:
      type: object
      required: [account, vacation, following, blocked, leagues, challenges, results, games]
      properties:
        account: {$ref: "#/components/schemas/Account"}
        vacation: {$ref: "#/components/schemas/Vacation"}
        following: {type: array, items: {$ref: "#/components/schemas/Player"}}
        blocked: {type: array, items: {$ref: "#/components/schemas/Player"}}
        leagues: {type: array, items: {$ref: "#/components/schemas/League"}}
        challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        results: {type: array, description: "Of games, and then of series.", items: {$ref: "#/components/schemas/Result"}}
        games: {type: array, items: {$ref: "#/components/schemas/GameLog"}}
    PasswordReset:
      type: object
      additionalProperties: false
      required: [code, new_password]
      properties:
        code: {type: string}
        new_password: {$ref: "#/components/schemas/Password"}
    AuditReason: {type: string, maxLength: 500, description: For the audit log.}
    AuditNote:
      type: object
      additionalProperties: false
      properties:
        reason: {$ref: "#/components/schemas/AuditReason"}
    ModeratedPlayerChanges:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        admin: {type: boolean}
        banned: {type: boolean}
        username: {$ref: "#/components/schemas/Username"}
        name: {$ref: "#/components/schemas/Name"}
        reason: {$ref: "#/components/schemas/AuditReason"}
    ModeratedPlayer:
      allOf:
        - $ref: "#/components/schemas/Player"
        - type: object
          required: [admin, banned, created_at]
          properties:
            admin: {type: boolean}
            banned: {type: boolean}
            created_at: {type: string, format: date-time}
    NewSignupCode:
      type: object
      description: The code lasts 30 days.
      additionalProperties: false
      properties:
        uses: {type: integer, minimum: 1, maximum: 10000, description: "How many people may use it. By default `1`."}
        reason: {$ref: "#/components/schemas/AuditReason"}
    Pass:
      type: object
      required: [code, url, expires_at]
      properties:
        code: {type: string}
        url: {type: string, description: "The web client's page for it, relative to the server."}
        expires_at: {type: string, format: date-time}
    AuditEntry:
      type: object
      required: [at, admin_id, action, subject_id, detail, reason]
      properties:
        at: {type: string, format: date-time}
        admin_id: {type: [string, "null"], description: Null for the command line.}
        action:
          type: string
          enum: [admin_granted, admin_revoked, banned, unbanned, renamed, reset_issued, signup_code_issued, game_voided, organiser_appointed, key_rotated]
        subject_id: {type: [string, "null"], description: The player or the game.}
        detail: {type: string}
        reason: {type: string}
    AuditEntryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
