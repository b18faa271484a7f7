openapi: 3.1.0
info:
  title: Valyum
  version: 1.1.0
  summary: Two five-dice games, Valyum and DiceZee, with series and leaderboards.
  description: |
    To play: get a token from `POST /v1/guests`, create a game with `POST /v1/games`, then alternate
    `rolls` and `scores`. Each answer lists the legal moves in `turn.options`, so a client needs no rules.

    - Ids are opaque strings. Times are RFC 3339 in UTC.
    - Seats, columns and dice positions count from 0; turns and throws from 1.
    - Answers may gain fields, and their enumerations may gain values. Only the types of `Event` are fixed.
    - An unknown field or query parameter in a request is refused.
    - Every refusal is a `Problem` with a stable `code`, and changes nothing.
    - `HEAD` works wherever `GET` does.
    - Any request may have `Accept-Language`: refusals come in English, the default, or French.
servers:
  - url: /
security:
  - bearer: []
tags:
  - {name: Players, description: "Accounts, guests and sessions."}
  - {name: Outside sign-in, description: "OpenID Connect, with the providers that `GET /v1/server` lists."}
  - {name: People, description: "Finding, following and blocking other players."}
  - {name: Rules, description: What is needed to draw a scoresheet.}
  - {name: Games, description: "Creating, finding and joining games."}
  - {name: Moves, description: Playing a game or keeping its score.}
  - {name: Keeping up, description: "My turn, streams, vacations and notifications."}
  - {name: Chat, description: "Short messages among the players of a game, or of a whole series. A spectator gets `forbidden`."}
  - {name: Series, description: "La Gaspésienne: three games whose totals are added."}
  - {name: Leaderboards, description: "Boards, ratings and records of ranked games."}
  - {name: Leagues, description: "Clubs, their organisers and their members. Changes are for organisers unless said otherwise."}
  - {name: Seasons, description: "Rounds, results and standings. Changes are for organisers unless said otherwise."}
  - {name: Club nights, description: "Scheduled rounds, who is coming, the calendar, and results that players report."}
  - {name: Club history, description: "What follows from all of a league's results."}
  - {name: Analysis, description: "Perfect play and chances: positions, hints, reviews and puzzles."}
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

  /v1/server:
    get:
      operationId: getServer
      tags: [Players]
      summary: Read what this server offers
      security: []
      responses:
        "200":
          description: Its optional parts, and the operator's pages.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ServerInfo"}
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
      parameters:
        - $ref: "#/components/parameters/SignupKey"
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
      description: Matches the beginning of any word of the username or the name, whatever the case, accents and hyphens.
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
      parameters:
        - $ref: "#/components/parameters/SignupKey"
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
            schema: {$ref: "#/components/schemas/SignIn"}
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
      x-bad-token: handler
      parameters:
        - $ref: "#/components/parameters/EndingKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/email:
    get:
      operationId: getEmail
      tags: [Players]
      summary: Read my e-mail address, and one that awaits its confirmation
      responses:
        "200":
          description: My addresses.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EmailState"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    put:
      operationId: setEmail
      tags: [Players]
      summary: Give or change my e-mail address
      description: |
        Mails a link that ends with a code, good for a day. The address counts once that goes to `POST /v1/email-verifications`;
        until then any earlier one stays. Mail is then in the language of this request.
        Refused with `feature_off`, `not_registered` or `wrong_password`.
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/MailKey"
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewEmail"}
      responses:
        "202":
          description: The link is on its way.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EmailState"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: removeEmail
      tags: [Players]
      summary: Remove my e-mail address
      description: The address is told. One that awaits its confirmation goes too.
      responses:
        "204": {description: I have no address now.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/email-verifications:
    post:
      operationId: verifyEmail
      tags: [Players]
      summary: Confirm an e-mail address
      description: Mail scanners open links, so call this only when the person presses a button. The address that it replaces is told.
      security: []
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/CodeKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/EmailVerification"}
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/password-reset-requests:
    post:
      operationId: requestPasswordReset
      tags: [Players]
      summary: Ask for a link that sets a new password
      description: |
        Each account with this address gets a link, good for an hour, whose code goes to `POST /v1/password-resets`.
        The answer is the same for an unknown address, and past a limit. Refused with `feature_off`.
      security: []
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/MailKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordResetRequest"}
      responses:
        "202": {description: "If the address is known, a link is on its way."}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/unsubscribe/{code}:
    post:
      operationId: stopMail
      tags: [Keeping up]
      summary: Stop a kind of mail
      description: |
        The address in a mail's `List-Unsubscribe` header (RFC 8058). Any body is ignored. A `GET` changes nothing, and leads to a page with a button.
      security: []
      x-body: ignored
      parameters:
        - {name: code, in: path, required: true, description: From the mail., schema: {type: string}}
        - {name: all, in: query, description: Stop every kind., schema: {type: boolean, default: false}}
      responses:
        "200":
          description: What is still sent.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Mailings"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/outside-sign-ins:
    post:
      operationId: beginOutsideSignIn
      tags: [Outside sign-in]
      summary: Begin an attempt with a provider
      description: An attempt lasts 15 minutes. Verify it, and then use it once, to sign in, to register or to link.
      security: []
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewOutsideSignIn"}
      responses:
        "201":
          description: The attempt.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/OutsideSignIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/outside-sign-ins/verification:
    post:
      operationId: verifyOutsideSignIn
      tags: [Outside sign-in]
      summary: Hand in the provider's code or ID token
      description: |
        Checks the signature, the issuer, the audience, the expiry and the attempt's nonce. Refused with `invalid_credentials`,
        or with `unavailable` if the provider does not answer. It can be repeated until the attempt is used.
      security: []
      x-rate-limit: credentials
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OutsideProof"}
      responses:
        "200":
          description: Whose identity it is.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/VerifiedIdentity"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/outside-sign-ins/session:
    post:
      operationId: signInOutside
      tags: [Outside sign-in]
      summary: Sign in with a verified attempt
      description: Refused with `unknown_identity` if no account has the identity.
      security: []
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/CodeKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OutsideCredentials"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/outside-sign-ins/registration:
    post:
      operationId: registerOutside
      tags: [Outside sign-in]
      summary: Register with a verified attempt
      description: The account has no password. Refused with `username_taken`, `identity_taken` or `registration_closed`.
      security: []
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/CodeKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OutsideRegistration"}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/identities:
    get:
      operationId: listIdentities
      tags: [Outside sign-in]
      summary: List my ways to sign in
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SignInMethods"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    post:
      operationId: linkIdentity
      tags: [Outside sign-in]
      summary: Link a verified attempt's identity to my account
      description: A guest registers by it, and keeps their id, tokens and games. Refused with `identity_taken`, `username_taken` or `wrong_password`.
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/CodeKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewIdentity"}
      responses:
        "200": {$ref: "#/components/responses/MyAccount"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/identities/{id}:
    delete:
      operationId: unlinkIdentity
      tags: [Outside sign-in]
      summary: Unlink an identity
      description: Refused with `last_sign_in_method`.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "204": {description: I have no such identity now.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/sessions:
    get:
      operationId: listSessions
      tags: [Players]
      summary: List the devices on which I am signed in
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of sessions, the newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SessionList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: endOtherSessions
      tags: [Players]
      summary: Sign out everywhere else
      responses:
        "204": {description: Only this session is left.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/sessions/{id}:
    delete:
      operationId: endSession
      tags: [Players]
      summary: Sign out on one device
      description: Its tokens, streams and notifications end within three seconds.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "204": {description: I have no such session now.}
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
      x-bad-token: handler
      parameters:
        - $ref: "#/components/parameters/EndingKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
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
      summary: Set a new password with a code from a mail or an admin
      description: |
        Uses the code up, ends every session of the account, and opens a new one.
      security: []
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/PasswordKey"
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
      summary: Set or change my password
      description: Ends my other sessions. Refused with `wrong_password` or `not_registered`.
      x-rate-limit: credentials
      parameters:
        - $ref: "#/components/parameters/PasswordKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordChange"}
      responses:
        "204": {$ref: "#/components/responses/Done"}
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
          description: "`mine`: I must move. `others`: I am still in the game, and it waits for someone else."
          schema: {type: string, enum: [mine, others]}
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/StatusesFilter"
        - {name: opponent_id, in: query, description: Only the games in which the player with this id has a seat., schema: {type: string}}
        - $ref: "#/components/parameters/RulesetFilter"
        - $ref: "#/components/parameters/VariantFilter"
        - {name: season_id, in: query, description: Only the games of the league season with this id., schema: {type: string}}
        - {name: ended_since, in: query, description: Only the games that ended at this time or later., schema: {type: string, format: date-time}}
        - {name: ended_before, in: query, description: Only the games that ended before this time., schema: {type: string, format: date-time}}
        - {name: unseen, in: query, description: Only the games that are `unseen`., schema: {type: boolean, default: false}}
        - name: order
          in: query
          description: "`ended` lists only the games that are over, the last to end first. The default is `created`."
          schema: {type: string, enum: [created, ended]}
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
        - $ref: "#/components/parameters/IfNoneMatch"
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
  /v1/games/{id}/seen:
    put:
      operationId: markSeen
      tags: [Games]
      summary: Say that I have looked at how a game ended
      description: Reading a game does not count, since an app may do that in the background.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "204": {description: It is not `unseen`.}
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
      description: Once the game no longer waits, it is refused with `not_found`, whose `invitation` says what became of it.
      security: [{bearer: []}, {}]
      x-bad-token: handler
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
      summary: Call off a game that has not started, a solo game with no throw, or an unfinished game with real dice
      description: |
        For the creator. It leaves no result. Refused with `game_not_waiting`, as is an entry to a challenge.
        A game with real dice can be cancelled until it is finished. That cancels its series too, which then has no places;
        the series' finished games stay as they are. At a league's table an organiser may also cancel it, and that frees the table.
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
        - $ref: "#/components/parameters/StatusFilter"
        - $ref: "#/components/parameters/StatusesFilter"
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
  /v1/me/followers:
    get:
      operationId: listFollowers
      tags: [People]
      summary: List the players who follow me
      description: Without those whom I block.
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
        Declines their invitations, and stops new ones, pairings and entries to private challenges either way.
        Games in progress go on. Up to 1,000.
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
        next to ask for the same rules and speed joins. It waits for a day (five minutes at the speed `minute`), or until it is cancelled.
        Asking again meanwhile gives the same game.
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

  /v1/home:
    get:
      operationId: getHome
      tags: [Keeping up]
      summary: Read what a home screen shows
      description: |
        The first page of four lists, whose cursors go on at these addresses:

        | list | address |
        |---|---|
        | `lobby` | `/v1/lobby` |
        | `turns` | `/v1/me/turns` |
        | `waiting_for_others` | `/v1/games?turn=others` |
        | `unseen` | `/v1/games?unseen=true&order=ended` |

        `tables` is all of `/v1/me/tables`, and `unread` of `/v1/me/unread`.
        `stream` opens `/v1/me/stream`. If that begins with the same games as `snapshot`, none of those has changed meanwhile.
      security: [{bearer: []}, {}]
      responses:
        "200":
          description: The lists.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Home"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/turns:
    get:
      operationId: listMyTurns
      tags: [Keeping up]
      summary: List what waits for me
      description: |
        The games in which I must move (`active`) and my invitations (`waiting`), in one list, most urgent first:
        by `turn.deadline`, `closes_at` or `expires_at`. It considers my newest 1,000 of each.
        A league's challenge round has no game until I begin it, so it is in `challenges`.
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
  /v1/me/tables:
    get:
      operationId: listMyTables
      tags: [Keeping up]
      summary: List where I sit next in my leagues
      description: |
        For each season, the earliest table that lacks my result, unless I have withdrawn. Only current rounds count:
        a round is current until its closing time; without one, until noon UTC on the day after its date;
        without either, for 180 days from its draw. It leaves out void tables, challenge rounds (see `/v1/me/turns`),
        and tables that seem forgotten:

        - one before a current round in which I have a result, unless that round's date is still to come;
        - one with no date or closing time, drawn over 12 hours before my last current round.

        The list has no pages. It has the newest 20 such seasons, the earliest date first and those with none last.
      responses:
        "200":
          description: At most one table for each season.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MyTableList"}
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
              schema: {$ref: "#/components/schemas/Event"}
              x-ogen-raw-response: true # or ogen refuses to generate its server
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
        - {name: chat, in: query, description: "Also send an event named `unread`, with `UnreadChats`, whenever they differ from the last sent; at first, from none.", schema: {type: boolean, default: false}}
      responses:
        "200":
          description: The events.
          content:
            text/event-stream:
              schema: {oneOf: [{$ref: "#/components/schemas/Snapshot"}, {$ref: "#/components/schemas/Glance"}, {$ref: "#/components/schemas/UnreadChats"}]}
              x-ogen-raw-response: true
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
    get:
      operationId: listSubscriptions
      tags: [Keeping up]
      summary: List the browsers and apps that get my notifications
      description: One that its push service has declared dead is no longer listed. Check at each start, and subscribe anew if yours is gone.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of them.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ListedSubscriptions"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    post:
      operationId: subscribe
      tags: [Keeping up]
      summary: Have my notifications pushed to a browser
      description: |
        Each message is a `Notification`, or for a member of a league a `LeagueNotification`: tell them apart by `type`.
        The subscription ends with this session. Sending the same endpoint again gives the same id. My newest 20 are kept.
        Refused with `feature_off` if the operator has turned Web Push off.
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
  /v1/me/device-tokens:
    post:
      operationId: addDeviceToken
      tags: [Keeping up]
      summary: Have my notifications pushed to a native app
      description: |
        It makes a push subscription, in the language of this request. Send the token at each start, and when FCM changes it.
        Refused with `feature_off`.
      parameters:
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewDeviceToken"}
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
      summary: Stop pushing to a browser or an app
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "204": {description: There is no such subscription now.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/games/{id}/messages:
    post:
      operationId: postMessage
      tags: [Chat]
      summary: Say something to the other players
      description: It does not change the game's `version`. Refused with `feature_off` or `rate_limited`.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMessage"}
      responses:
        "201":
          description: The message.
          headers:
            Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Message"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listMessages
      tags: [Chat]
      summary: Read a game's chat, oldest first
      description: It leaves out the messages of those whom I block or who block me, and of banned players.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MessagesAfter"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of messages.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/messages/stream:
    get:
      operationId: streamMessages
      tags: [Chat]
      summary: Follow a game's chat
      description: "Server-sent events: `id` is the `number` and `data` a `Message`. It goes on after the game's end."
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Ticket"
        - $ref: "#/components/parameters/MessagesAfter"
        - {name: Last-Event-ID, in: header, description: The last number received., schema: {type: integer, minimum: 0}}
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: The messages.
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/Message"}
              x-ogen-raw-response: true
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/chat:
    get:
      operationId: getChat
      tags: [Chat]
      summary: Read how a chat stands for me
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: The chat.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Chat"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    patch:
      operationId: updateChat
      tags: [Chat]
      summary: Mark a chat as read, or mute it
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/AcceptLanguage"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ChatChanges"}
      responses:
        "200":
          description: The chat.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Chat"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/unread:
    get:
      operationId: listUnread
      tags: [Chat]
      summary: List my chats that have unread messages
      responses:
        "200":
          description: The latest 100.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/UnreadChats"}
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
    delete:
      operationId: deleteLeague
      tags: [Leagues]
      summary: Delete a league
      description: |
        Its members, seasons, results and logs go for good. Games stay with their players, and those under way go on.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/organisers/{player_id}:
    put:
      operationId: addOrganiser
      tags: [Leagues]
      summary: Make a player an organiser
      description: |
        Refused with `not_accepting` if they take no invitation from me.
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
        The last one cannot go: `limit_reached`. If I remove myself, a repeat gets `forbidden` or `not_found`, which shows that it is done.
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
        Refused with `name_taken`, unless `namesake` is set.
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
        A withdrawn member keeps their results, leaves the tables that have not begun, is a no-show at those that have,
        and is no longer drawn. Bringing them back undoes this. Members may withdraw themselves.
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
    delete:
      operationId: removeMember
      tags: [Leagues]
      summary: Delete or remove a member, or leave
      description: |
        An organiser deletes a member who has no results: `deletable` in their record says so. One who has results keeps them and
        their name, and is withdrawn while their player is taken out of the league; with no player, that is a `league_conflict`.
        Members may remove themselves, and can return with the join code; someone whom an organiser removes needs a claim code.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/members/{member_id}/unmerge:
    post:
      operationId: unmergeMember
      tags: [Leagues]
      summary: Undo a merge
      description: |
        The member in the path, one of another's `merged`, comes back with their seats and results. Repeating it is harmless.
        Refused with `league_conflict` if a later merge must be undone first.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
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
        The member in the path goes; files may still use their name. Where both have a place in a round, the one that was not played
        gives way. Refused with `league_conflict` if both played in one round.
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
  /v1/leagues/{id}/members/{member_id}/record:
    get:
      operationId: getMemberRecord
      tags: [Club history]
      summary: Read a member's record
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MemberRecord"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/members/{member_id}/results:
    get:
      operationId: listMemberMatches
      tags: [Club history]
      summary: List a member's results in every season
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/MemberID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of results, newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MemberMatchList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/hall-of-fame:
    get:
      operationId: getHallOfFame
      tags: [Club history]
      summary: Read a league's hall of fame
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of finished seasons, newest first, and the best scores.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/HallOfFame"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/all-time:
    get:
      operationId: getAllTimeTable
      tags: [Club history]
      summary: Read a league's all-time table, with its club ratings
      description: |
        It counts every season and playoff, on paper or online, without void tables and rounds that are held back.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: order, in: query, description: "By `titles` and then wins, the default, or by `rating`.", schema: {type: string, enum: [titles, rating]}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the members who have a result, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AllTimeTable"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/leagues/{id}/imports:
    post:
      operationId: importMembers
      tags: [Leagues]
      x-rate-limit: costly
      summary: Add the names in a spreadsheet
      description: |
        Other columns are ignored. Refused with `file_refused`. The report, and a refusal too, says in `read` how the file was read.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/Sheet"
        - $ref: "#/components/parameters/Charset"
        - $ref: "#/components/parameters/Columns"
        - $ref: "#/components/parameters/HeaderRow"
        - $ref: "#/components/parameters/AcceptLanguage"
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
      description: A claim code that has been used is refused with `not_found`, which has an `invitation`.
      security: [{bearer: []}, {}]
      x-bad-token: handler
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
        Refused with `already_joined` or `name_taken`, or `forbidden` for a join code if an organiser has removed me.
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
      summary: Change a season's settings
      description: |
        A finished season takes only a new name: anything else is a `league_conflict`.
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
    delete:
      operationId: deleteSeason
      tags: [Seasons]
      summary: Delete a season
      description: |
        Its rounds, results and log go for good. Games stay with their players, and those under way go on.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/finish:
    post:
      operationId: finishSeason
      tags: [Seasons]
      summary: Finish a season
      description: |
        Names its champion, and refuses every change to its ranking until it is reopened. Repeating it is harmless.
        Refused with `league_conflict` while a table lacks its result, a report is not settled, or the playoff has no winner.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Finishing"}
      responses:
        "200": {$ref: "#/components/responses/OneSeason"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/reopen:
    post:
      operationId: reopenSeason
      tags: [Seasons]
      summary: Reopen a finished season
      description: |
        It is logged. Repeating it is harmless.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Reopening"}
      responses:
        "200": {$ref: "#/components/responses/OneSeason"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/ranking:
    get:
      operationId: getFinalRanking
      tags: [Seasons]
      summary: Read the final ranking
      description: |
        The playoff's entrants by how far they went, and then the others by the standings. It is empty until the season is finished.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the ranking, best first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FinalRanking"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/playoff:
    post:
      operationId: createPlayoff
      tags: [Seasons]
      summary: Begin a playoff
      description: |
        Its matches are rounds with `"stage": "playoff"`, each drawn when the one before is complete. They do not count in the standings.
        Refused with `league_conflict` if the season has one, or if `entrants` is a number while a table still lacks its result.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPlayoff"}
      responses:
        "201": {$ref: "#/components/responses/OnePlayoff"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: getPlayoff
      tags: [Seasons]
      summary: Read a playoff's bracket
      description: |
        `not_found` unless the season has `has_playoff`.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/OnePlayoff"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: deletePlayoff
      tags: [Seasons]
      summary: Delete a playoff
      description: |
        Refused with `league_conflict` while a match that is not void has a game or a result.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/adjustments:
    post:
      operationId: addAdjustment
      tags: [Seasons]
      summary: Give a penalty or a bonus
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewAdjustment"}
      responses:
        "201": {$ref: "#/components/responses/OneAdjustment"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    get:
      operationId: listAdjustments
      tags: [Seasons]
      summary: List a season's penalties and bonuses
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of them, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdjustmentList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/adjustments/{adjustment_id}:
    delete:
      operationId: deleteAdjustment
      tags: [Seasons]
      summary: Take back a penalty or a bonus
      description: |
        It is logged. Repeating it is harmless.
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: adjustment_id, in: path, required: true, description: An adjustment's id., schema: {type: string}}
      responses:
        "204": {$ref: "#/components/responses/Done"}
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
        - $ref: "#/components/parameters/ExportLanguage"
        - {name: after_round, in: query, description: The table as it stood after this round., schema: {type: integer, minimum: 1}}
        - {name: include_held, in: query, description: "For organisers: count rounds that are held back.", schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The table, best first.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
            text/csv:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        "304":
          description: The answer would be the same.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/results:
    get:
      operationId: listSeasonResults
      tags: [Seasons]
      summary: Read or export the results
      description: |
        One line for each member and game, without void tables. A file has every line, and the regular rounds' can be imported again.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: stage, in: query, description: "The regular rounds, the default, or the playoff's.", schema: {$ref: "#/components/schemas/Stage"}}
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
        - $ref: "#/components/parameters/ExportLanguage"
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
        Refused with `file_refused`, whose `problems` lists the problems by row. The report, and a refusal too, says in `read` how the file was read.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/DryRun"
        - $ref: "#/components/parameters/Sheet"
        - $ref: "#/components/parameters/Charset"
        - $ref: "#/components/parameters/Columns"
        - $ref: "#/components/parameters/HeaderRow"
        - $ref: "#/components/parameters/AcceptLanguage"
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
  /v1/seasons/{id}/latecomers:
    post:
      operationId: seatLatecomer
      tags: [Seasons]
      summary: Give a latecomer the byes
      description: |
        In each round that has a bye and no place for them, they play whoever had it. Answers with all the rounds in which they sit.
        Refused with `league_conflict` if there is none.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Latecomer"}
      responses:
        "200": {$ref: "#/components/responses/Rounds"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/schedule:
    post:
      operationId: scheduleRounds
      tags: [Club nights]
      summary: Schedule rounds, to be seated later
      description: |
        Adds a round with no tables for each date, earliest first.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSchedule"}
      responses:
        "201": {$ref: "#/components/responses/Rounds"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/calendar.ics:
    get:
      operationId: getCalendar
      tags: [Club nights]
      summary: Read a season's calendar
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - {name: key, in: query, description: "From the calendar's link, in place of a token.", schema: {type: string}}
        - {name: language, in: query, description: "In place of `Accept-Language`, which calendar apps seldom send.", schema: {$ref: "#/components/schemas/FileLanguage"}}
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200":
          description: An iCalendar feed (RFC 5545), with an event for each round that has a date.
          content:
            text/calendar:
              schema: {type: string}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/calendar-link:
    get:
      operationId: getCalendarLink
      tags: [Club nights]
      summary: Get the link to a season's calendar
      description: |
        For members and organisers it has a key, and so works for a private league. It keeps this request's language.
      security: [{bearer: []}, {}]
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/AcceptLanguage"
      responses:
        "200": {$ref: "#/components/responses/OneCalendarLink"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/calendar-link/replace:
    post:
      operationId: replaceCalendarLink
      tags: [Club nights]
      summary: Revoke the link to a season's calendar
      description: |
        For organisers. The old key stops working, and the answer has the new one.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/AcceptLanguage"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/OneCalendarLink"}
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
      summary: Change a round's date, times, venue or hold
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
        Refused with `league_conflict` while a table that is not void has a game, a result or a report, and for a playoff's round.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {$ref: "#/components/responses/Done"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/draw:
    post:
      operationId: drawScheduledRound
      tags: [Club nights]
      x-rate-limit: costly
      summary: Seat a scheduled round
      description: |
        For organisers. Without `present`, it seats those who said that they would come or, if nobody has, all who did not decline.
        Refused with `league_conflict` if the round has a table already.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRound"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/replies/{member_id}:
    put:
      operationId: setReply
      tags: [Club nights]
      summary: Say whether a member is coming
      description: |
        For that member or an organiser, until the round is seated.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/MemberID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Reply"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: clearReply
      tags: [Club nights]
      summary: Take back a member's reply
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/MemberID"
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/seating:
    put:
      operationId: reseat
      tags: [Seasons]
      summary: Reseat a round by hand
      description: |
        A table keeps its label and the order of its seats. Members who have a result must stay together, and a table with
        a game must stay as it is: `league_conflict`. A void table stays void, unless they are parted: then it goes, and
        its results are logged.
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
        - $ref: "#/components/parameters/IdempotencyKey"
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
        A table counts once every seat has its result. Changing one takes a `reason`. This closes the table's report. Refused with
        `impossible_points`, or with `league_conflict` if it changes who went on in a playoff whose next match has begun.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TypedResults"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/report:
    post:
      operationId: reportResults
      tags: [Club nights]
      summary: Report my table's totals
      description: |
        For someone seated there. It takes a whole result for each seat that has none. Other totals
        replace a report, which must then be confirmed again; the same ones from another player confirm it.
        Refused with `forbidden` if `self_reporting` is `off`, with `impossible_points`, or with `league_conflict` if the table has a game or an organiser has settled its result.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewReport"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
    delete:
      operationId: discardReport
      tags: [Club nights]
      summary: Discard a table's report
      description: |
        For organisers. Results that count stay, and the log keeps what was reported.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/report/confirm:
    post:
      operationId: confirmReport
      tags: [Club nights]
      summary: Confirm a table's report
      description: |
        For another player at the table, or an organiser: see `can_confirm`. The totals then count. Repeating it is harmless.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Confirmation"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/seasons/{id}/rounds/{round}/tables/{table}/report/dispute:
    post:
      operationId: disputeReport
      tags: [Club nights]
      summary: Dispute a table's report
      description: |
        For another player at the table: see `can_dispute`. The organisers are told. Totals that count go on counting until one decides.
      parameters:
        - $ref: "#/components/parameters/ID"
        - $ref: "#/components/parameters/RoundNumber"
        - $ref: "#/components/parameters/TableLabel"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Dispute"}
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
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Voiding"}
      responses:
        "200": {$ref: "#/components/responses/OneRound"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/table-codes/{code}:
    get:
      operationId: getCodedTable
      tags: [Club nights]
      summary: See the table that a printed sheet's code leads to
      description: |
        No token is needed. Once the table's result is no longer open, it is refused with `league_conflict`, which has a `closed_table`.
      security: []
      parameters:
        - {name: code, in: path, required: true, description: "A table's `report_code`.", schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/OneCodedTable"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/table-codes/{code}/report:
    post:
      operationId: reportByCode
      tags: [Club nights]
      summary: Report a table's totals with its code
      description: |
        They count once an organiser confirms them. It replaces an earlier report by code, but not a player's.
      security: []
      parameters:
        - {name: code, in: path, required: true, description: "A table's `report_code`.", schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CodedReport"}
      responses:
        "200": {$ref: "#/components/responses/OneCodedTable"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}

  /v1/analysis:
    post:
      operationId: analyse
      tags: [Analysis]
      summary: Value any position
      description: |
        With a `target` or `opponents`, the answer and each move have a `chance`, and the moves are ordered by it.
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
        Only in a game created with `hints`. The moves are ordered by `expected_total`. Their `chance` is that of winning the game,
        or its series; alone, that of beating my best score, and absent if I have none.
        Refused with `forbidden`, `game_not_active` or `not_your_turn`.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200": {$ref: "#/components/responses/Analysed"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/games/{id}/chance:
    get:
      operationId: getChance
      tags: [Analysis]
      summary: Read my chance of beating my best score
      description: |
        In a game that I play alone, with or without hints, and with either kind of dice. It names no move.
        Refused with `game_not_active`, or with `forbidden` in a ranked game, a challenge or a league's game.
      parameters:
        - $ref: "#/components/parameters/ID"
      responses:
        "200":
          description: The chance as the game stands, with the best play for it.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SoloChance"}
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
  /v1/players/{id}/errors:
    get:
      operationId: getErrors
      tags: [Analysis]
      summary: Read how well a player has played lately
      description: |
        From their latest 100 ranked games, less those that are voided, carried or `ungraded`.
        The server's choices and good gambles are no errors here.
      security: [{bearer: []}, {}]
      x-rate-limit: costly
      parameters:
        - $ref: "#/components/parameters/PlayerID"
        - $ref: "#/components/parameters/RulesetFilter"
        - $ref: "#/components/parameters/VariantFilter"
      responses:
        "200":
          description: Their errors, by game and by kind.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerErrors"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/me/puzzles:
    get:
      operationId: listPuzzles
      tags: [Analysis]
      summary: List my worst recent positions
      description: |
        The 10 costliest of my mistakes of half a point or more, from my latest 20 finished games with the server's dice, ranked or not.
        Good gambles are left out.
      x-rate-limit: costly
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The puzzles, the costliest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PuzzleList"}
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
        Answers with a solo game. Refused with `already_joined` or `challenge_closed`, or with `not_accepting` if a block stands
        between me and the creator of a private challenge.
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
        - {name: name, in: query, description: "A player's name; repeat it for each.", explode: true, schema: {type: array, maxItems: 8, items: {type: string, maxLength: 64}}}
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
        - $ref: "#/components/parameters/TimeZone"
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
        - $ref: "#/components/parameters/TimeZone"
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
        If players report, each open table's sheet has a QR code. Only on an organiser's copy does it work without an account.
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

  /v1/abuse-reports:
    post:
      operationId: reportAbuse
      tags: [People]
      summary: Report a name, a message or a league to the admins
      description: The report keeps the text as it is now. Whoever is reported is not told. Reporting the same thing again changes nothing while the first is open.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewAbuseReport"}
      responses:
        "204": {description: The admins have it.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/abuse-reports:
    get:
      operationId: listAbuseReports
      tags: [Admin]
      summary: Read the queue of reports, oldest first
      parameters:
        - {name: closed, in: query, description: "The closed ones instead, newest first.", schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of reports.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AbuseReportList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/abuse-reports/{id}/close:
    post:
      operationId: closeAbuseReport
      tags: [Admin]
      summary: Close a report, and the others about the same thing
      description: It does nothing to what was reported. One that is closed already stays as it is, and the other outcome is refused.
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AbuseReportClosing"}
      responses:
        "204": {description: It is closed.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/messages/{id}/remove:
    post:
      operationId: removeMessage
      tags: [Admin]
      summary: Remove a message from its chat
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "204": {description: There is no such message now.}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/leagues:
    get:
      operationId: searchModeratedLeagues
      tags: [Admin]
      summary: Find leagues, also private ones
      parameters:
        - $ref: "#/components/parameters/AdminSearch"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of leagues, the newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModeratedLeagueList"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/leagues/{id}:
    patch:
      operationId: moderateLeague
      tags: [Admin]
      summary: Rename a league, or make it private
      parameters:
        - $ref: "#/components/parameters/ID"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ModeratedLeagueChanges"}
      responses:
        "200":
          description: The league.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModeratedLeague"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/players:
    get:
      operationId: searchModeratedPlayers
      tags: [Admin]
      summary: Find players, also guests and banned ones
      parameters:
        - $ref: "#/components/parameters/AdminSearch"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players, the newest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ModeratedPlayerList"}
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
  /v1/admin/status:
    get:
      operationId: getServerStatus
      tags: [Admin]
      summary: See the backups, the disks, the deliveries and the certificate
      description: |
        The disks and the certificate are those of the replica that answers. Causes of failures are in English, as the log has them.
      responses:
        "200":
          description: The server's state.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ServerStatus"}
        4XX: {$ref: "#/components/responses/Refused"}
        5XX: {$ref: "#/components/responses/Refused"}
  /v1/admin/webhooks/resume:
    post:
      operationId: resumeWebhooks
      tags: [Admin]
      summary: Send notifications again to the webhooks that answered 410
      description: |
        They do not get those that they missed.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AuditNote"}
      responses:
        "204": {description: No webhook is disabled now.}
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
        "410": {description: "This webhook gets nothing more, until an admin resumes it. Any other failure is tried again."}
  leagueNotification:
    post:
      operationId: receiveLeagueNotification
      tags: [Keeping up]
      summary: A player should be told something about a league
      description: |
        Sent as the other is, but only if the operator lists its type in `--webhook-types`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LeagueNotification"}
      responses:
        "2XX": {description: Received.}
        "410": {description: "This webhook gets nothing more, until an admin resumes it. Any other failure is tried again."}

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
    StatusFilter: {name: status, in: query, description: Only those at this stage., schema: {$ref: "#/components/schemas/Status"}}
    StatusesFilter:
      name: statuses
      in: query
      description: "Only those at one of these stages: `statuses=waiting&statuses=active`. A `status` beside it is one more."
      explode: true
      schema: {type: array, items: {$ref: "#/components/schemas/Status"}}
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
    MessagesAfter: {name: after, in: query, description: Only the messages with a higher `number`., schema: {type: integer, minimum: 0}}
    AdminSearch: {name: q, in: query, description: "An id, or any part of a name, whatever its case and accents. Leave it out for all.", schema: {type: string, minLength: 1, maxLength: 64}}
    MemberID: {name: member_id, in: path, required: true, description: A member's id., schema: {type: string}}
    RoundNumber: {name: round, in: path, required: true, description: "A round's number, from 1.", schema: {type: integer}}
    TableLabel: {name: table, in: path, required: true, description: A table's label., schema: {type: string}, example: "1"}
    Charset: {name: charset, in: query, description: "The encoding of a CSV file, as a WHATWG label such as `windows-1252` or `macintosh`. A byte-order mark overrides it.", schema: {type: string, maxLength: 40}}
    Columns:
      name: columns
      in: query
      description: |
        Each column's role in order, in place of the guess, with `-` for one to leave out: `round,-,player,score`.
        Columns past the end of the list are left out. The roles are `round`, `date`, `table`, `game`, `player`, `first_name`,
        `last_name`, `id`, `score`, `opponent`, `opponent_score`, `status` and `total`.
        Several `score` columns are the rounds or games of one player, the scores of a row's several players, or,
        with no column of names, those of the players whom their headings name. `total` is only checked against them.
      schema: {type: string, maxLength: 15000}
    HeaderRow: {name: header_row, in: query, description: "The row of the headings, if the wrong one is found; 0 if there is none.", schema: {type: integer, minimum: 0, maximum: 1048576}}
    DryRun: {name: dry_run, in: query, description: Show the effect and change nothing., schema: {type: boolean, default: false}}
    Sheet: {name: sheet, in: query, description: "The workbook's sheet, if several could be meant.", schema: {type: string}}
    Format: {name: format, in: query, description: A page of JSON or a file., schema: {$ref: "#/components/schemas/FileFormat"}}
    ExportLanguage: {name: language, in: query, description: "The language of a file's headings. Either imports again.", schema: {$ref: "#/components/schemas/FileLanguage"}}
    Delimiter: {name: delimiter, in: query, description: "For CSV. Excel in French expects semicolons, which come with decimal commas.", schema: {$ref: "#/components/schemas/CsvDelimiter"}}
    AcceptLanguage: {name: Accept-Language, in: header, description: "Names, labels and messages come in English, the default, or French.", schema: {type: string}}
    IfNoneMatch: {name: If-None-Match, in: header, description: The `ETag` of the answer that the client already has., schema: {type: string}}
    Paper: {name: paper, in: query, description: The size of the page., schema: {$ref: "#/components/schemas/PaperSize"}}
    TimeZone:
      name: time_zone
      in: query
      description: The time zone of the printed date, by its IANA name. The default is UTC.
      schema: {type: string, examples: [America/Toronto]}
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
    SignupKey:
      name: Idempotency-Key
      in: header
      description: |
        For ten minutes, the same request with this key signs in to the account that the first one made. The key is then as good
        as a token, so it must be random and have 32 characters or more, as a UUID does. A shorter one is ignored.
      schema: {type: string}
    PasswordKey:
      name: Idempotency-Key
      in: header
      description: For ten minutes, a request with this key and the same new password succeeds again, and changes nothing.
      schema: {type: string}
    MailKey:
      name: Idempotency-Key
      in: header
      description: For ten minutes, a request with this key and the same address sends no second mail.
      schema: {type: string}
    CodeKey:
      name: Idempotency-Key
      in: header
      description: For ten minutes, the same request with this key succeeds again, although its code is used up.
      schema: {type: string}
    EndingKey:
      name: Idempotency-Key
      in: header
      description: With any key, a request whose token shows that this is done already succeeds, where it would be refused with 401.
      schema: {type: string}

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
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Grant"}
    Done:
      description: It is done.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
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
    OnePlayoff:
      description: The playoff, with its bracket.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Playoff"}
    OneAdjustment:
      description: The penalty or bonus.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Adjustment"}
    OneCalendarLink:
      description: The link.
      headers:
        Idempotency-Replayed: {$ref: "#/components/headers/IdempotencyReplayed"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/CalendarLink"}
    OneCodedTable:
      description: The table.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/CodedTable"}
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

  # ogen refuses an answer with an unknown value in an enumeration, unless it has "x-ogen-type: string".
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
        detail: {type: string, description: "A sentence to show as it is, in the language of `Accept-Language`."}
        field: {type: string, description: "The field, parameter or header at fault, if one is."}
        problems: {type: array, description: "With `file_refused`: the first 200.", items: {$ref: "#/components/schemas/RowNote"}}
        warnings: {type: array, description: "With `problems`: the first 200, which may show their cause.", items: {$ref: "#/components/schemas/RowNote"}}
        more_problems: {type: integer, description: "With `problems`: how many are not listed."}
        read: {$ref: "#/components/schemas/FileReading"}
        invitation: {$ref: "#/components/schemas/SpentInvitation"}
        closed_table: {$ref: "#/components/schemas/ClosedTable"}
      examples:
        - {type: "about:blank", title: Unprocessable Entity, status: 422, code: invalid_value, field: "seats[1].name", detail: "A name needs at least one visible character."}
    ProblemCode:
      type: string
      description: |
        | status | code | meaning |
        |---|---|---|
        | 400 | `unreadable_request` | The body is not JSON in UTF-8, or the query string is broken. |
        | 401 | `unauthenticated` | There is no valid access token, or its session has ended. |
        | 401 | `token_expired` | The token is too old, or its signing key was replaced. Refresh the session and try again. |
        | 401 | `invalid_credentials` | The username or the password is wrong, or a provider's code or token is no good. |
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
        | 409 | `feature_off` | The operator has not turned that on: see `GET /v1/server`. |
        | 409 | `limit_reached` | You have as many of these as are allowed; `detail` says how many. |
        | 409 | `username_taken` | Another player has the username, in some spelling. |
        | 409 | `identity_taken` | Another account has that outside identity. |
        | 409 | `last_sign_in_method` | The account would have no way left to sign in. |
        | 409 | `already_registered` | Only a guest can register. |
        | 409 | `not_registered` | A guest cannot do that. |
        | 409 | `unknown_identity` | No account has that outside identity. |
        | 409 | `game_not_waiting` | The game has started or is over. |
        | 409 | `game_not_over` | The game, or its series, is still being played. |
        | 409 | `already_joined` | You already have a seat, or an entry. |
        | 409 | `no_open_seat` | Every seat is taken or kept for someone. |
        | 409 | `too_few_players` | Fewer than two seats are taken. |
        | 409 | `seat_not_playing` | The seat has left, or is not in the game. |
        | 409 | `stale_version` | The game, the table or its report has changed since you read it: read it again. |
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
        | 409 | `name_taken` | The league has a member of that name, whatever its case and spacing. |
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
      x-ogen-type: string
      enum: [unreadable_request, unauthenticated, token_expired, invalid_credentials, invalid_refresh_token, refresh_token_used, forbidden,
        wrong_password, banned, registration_closed, not_accepting, not_found, not_on_board, method_not_allowed, limit_reached,
        username_taken, already_registered, not_registered, unknown_identity, game_not_waiting, game_not_over, already_joined, no_open_seat, too_few_players,
        seat_not_playing, stale_version, not_your_turn, game_not_active, no_rolls_left, must_roll_first, box_filled, box_out_of_order,
        zero_not_forced, wrong_dice_mode, not_correctable, challenge_closed, name_taken, league_conflict, body_too_large, invalid_value,
        unknown_field, invalid_cursor, idempotency_key_reused, unknown_player, invalid_hold, unknown_box, invalid_column, impossible_points,
        file_refused, feature_off, identity_taken, last_sign_in_method, rate_limited, internal, unavailable]
      examples: [stale_version]
    SpentInvitation:
      type: object
      description: What became of an invitation that can no longer be taken up.
      required: [outcome, game_id, league_id, token_expired]
      properties:
        outcome: {type: string, x-ogen-type: string, enum: [started, finished, expired, cancelled, claimed]}
        game_id: {type: [string, "null"], description: "The game (of a series, its latest), if it is mine or public."}
        league_id: {type: [string, "null"], description: "The league, if it was I who claimed the member."}
        token_expired: {type: boolean, description: "An invitation is never refused for its token. If that has expired, refresh it and ask again for the ids."}
    ClosedTable:
      type: object
      description: The table of a sheet's code that no longer works.
      required: [season_id, round, table]
      properties:
        season_id: {type: string}
        round: {type: integer}
        table: {type: string}
    NextCursor:
      type: [string, "null"]
      description: The `cursor` of the next page, or null on the last.
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, examples: [ok]}

    ServerInfo:
      type: object
      required: [public_url, registration, email, web_push, fcm, chat, providers, contact_url, terms_url, privacy_url]
      properties:
        public_url: {type: [string, "null"], description: "What a link that is shared should begin with, if the operator has said. It has no final slash."}
        registration: {type: string, x-ogen-type: string, enum: [open, invitation, closed]}
        email: {type: boolean, description: "Whether it sends mail, and so recovers passwords."}
        web_push: {type: boolean}
        fcm: {type: boolean, description: Whether it pushes to native apps.}
        chat: {type: boolean}
        providers: {type: array, description: For outside sign-in., items: {$ref: "#/components/schemas/Provider"}}
        contact_url: {type: [string, "null"]}
        terms_url: {type: [string, "null"]}
        privacy_url: {type: [string, "null"]}
    Provider:
      type: object
      required: [id, name, issuer]
      properties:
        id: {type: string}
        name: {type: string}
        issuer: {type: string}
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
    SignIn:
      type: object
      additionalProperties: false
      required: [username, password]
      properties:
        username: {$ref: "#/components/schemas/Username"}
        password: {$ref: "#/components/schemas/Password"}
        guest_token: {$ref: "#/components/schemas/GuestToken"}
    GuestToken:
      type: string
      description: |
        A guest's access token. The guest's games, series, challenges and leagues become the account's, and the guest is gone.
        A bad token refuses the whole request, with `token_expired` or `invalid_value`. The request can be repeated with the same token.
    Refresh:
      type: object
      additionalProperties: false
      required: [refresh_token]
      properties:
        refresh_token: {type: string}
    PasswordChange:
      type: object
      additionalProperties: false
      required: [new_password]
      properties:
        current_password: {type: string, description: Needed if the account has a password.}
        new_password: {$ref: "#/components/schemas/Password"}
    AccountChanges:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        invitations_from: {$ref: "#/components/schemas/InvitationsFrom"}
        notifications: {$ref: "#/components/schemas/NotificationChoices"}
        mail: {$ref: "#/components/schemas/MailingChoices"}
        language: {$ref: "#/components/schemas/Language"}
    InvitationsFrom:
      type: string
      description: Who may invite me. `following` means the players I follow.
      x-ogen-type: string
      enum: [anyone, following]
    NotificationChoices:
      type: object
      additionalProperties: false
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        invitation: {type: boolean}
        game_over: {type: boolean}
        seated: {type: boolean}
        report: {type: boolean}
        season_finished: {type: boolean}
    Notifications:
      type: object
      description: Which notifications I get. At first, all.
      required: [your_turn, reminder, invitation, game_over, seated, report, season_finished]
      properties:
        your_turn: {type: boolean}
        reminder: {type: boolean}
        invitation: {type: boolean}
        game_over: {type: boolean}
        seated: {type: boolean, description: I have a table or a bye in a league's round.}
        report: {type: boolean, description: "A table's report awaits me, counts without my word, or is disputed."}
        season_finished: {type: boolean}
    Language: {type: string, x-ogen-type: string, enum: [en, fr], description: The language of my mail.}
    MailingChoices:
      type: object
      additionalProperties: false
      properties:
        invitation: {type: boolean}
        reminder: {type: boolean}
        league: {type: boolean}
        digest: {type: boolean}
    Mailings:
      type: object
      description: Which mail I get, if I have an address. At first, all. A notification that is turned off is not mailed either.
      required: [invitation, reminder, league, digest]
      properties:
        invitation: {type: boolean}
        reminder: {type: boolean}
        league: {type: boolean}
        digest: {type: boolean, description: At most one list a day of the turns that wait for me.}
    NewEmail:
      type: object
      additionalProperties: false
      required: [email]
      properties:
        email: {type: string, examples: [player@example.org]}
        password: {type: string, description: Needed if the account has one.}
    EmailState:
      type: object
      required: [email, pending_email]
      properties:
        email: {type: [string, "null"]}
        pending_email: {type: [string, "null"], description: An address whose link has not been used yet.}
    EmailVerification:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: {type: string}
    PasswordResetRequest:
      type: object
      additionalProperties: false
      required: [email]
      properties:
        email: {type: string, examples: [player@example.org]}
    Account:
      type: object
      description: A player as they see themselves.
      required: [id, username, name, guest, admin, invitations_from, notifications, email, mail, language, created_at]
      properties:
        id: {type: string}
        username: {type: [string, "null"], description: Null for a guest.}
        name: {$ref: "#/components/schemas/Name"}
        guest: {type: boolean}
        admin: {type: boolean}
        invitations_from: {$ref: "#/components/schemas/InvitationsFrom"}
        notifications: {$ref: "#/components/schemas/Notifications"}
        email: {type: [string, "null"], description: Confirmed. Nobody else is shown it.}
        mail: {$ref: "#/components/schemas/Mailings"}
        language: {$ref: "#/components/schemas/Language"}
        created_at: {type: string, format: date-time}
    Session:
      type: object
      required: [id, current, user_agent, created_at, used_at]
      properties:
        id: {type: string}
        current: {type: boolean, description: Whether this request was made with it.}
        user_agent: {type: string, description: The `User-Agent` of its sign-in or its latest refresh. It may be empty.}
        created_at: {type: string, format: date-time}
        used_at: {type: string, format: date-time, description: "Its latest refresh, so up to 15 minutes before its last use."}
    SessionList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Session"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    NewOutsideSignIn:
      type: object
      additionalProperties: false
      required: [provider]
      properties:
        provider: {type: string, description: A provider's id.}
        flow:
          type: string
          enum: [code, id_token]
          description: "`code`, the default, sends a browser to the provider. `id_token` is for a native app that has the provider's own SDK."
        redirect_uri: {type: string, description: "For a web front end of your own. The provider must know it. The default leads to this server's web client."}
    OutsideSignIn:
      type: object
      required: [attempt, nonce, state, authorization_url, expires_in]
      properties:
        attempt: {$ref: "#/components/schemas/Attempt"}
        nonce: {type: string, description: "For `id_token`: the token's `nonce` must be exactly this."}
        state: {type: string, description: "For `code`: go on only if the provider sends this back."}
        authorization_url: {type: [string, "null"], description: "For `code`: where to send the browser."}
        expires_in: {type: integer}
    Attempt: {type: string, description: The attempt's secret. Keep it as a token is kept.}
    OutsideProof:
      type: object
      description: It has `code` or `id_token`, as the attempt's flow says.
      additionalProperties: false
      required: [attempt]
      properties:
        attempt: {$ref: "#/components/schemas/Attempt"}
        code: {type: string}
        id_token: {type: string}
    VerifiedIdentity:
      type: object
      required: [provider, label, username, suggested_username]
      properties:
        provider: {type: string}
        label: {type: string, description: What the provider calls the person. It may be empty.}
        username: {type: [string, "null"], description: "Of the account that has this identity, if one does."}
        suggested_username: {type: [string, "null"], description: It may be taken.}
    OutsideCredentials:
      type: object
      additionalProperties: false
      required: [attempt]
      properties:
        attempt: {$ref: "#/components/schemas/Attempt"}
        guest_token: {$ref: "#/components/schemas/GuestToken"}
    OutsideRegistration:
      type: object
      additionalProperties: false
      required: [attempt, username]
      properties:
        attempt: {$ref: "#/components/schemas/Attempt"}
        username: {$ref: "#/components/schemas/Username"}
        name: {$ref: "#/components/schemas/Name"}
        signup_code: {type: string, description: Needed where registration is by invitation.}
    NewIdentity:
      type: object
      additionalProperties: false
      required: [attempt]
      properties:
        attempt: {$ref: "#/components/schemas/Attempt"}
        username: {type: string, description: Needed for a guest.}
        password: {type: string, description: Needed if the account has one.}
    Identity:
      type: object
      required: [id, provider, issuer, label, created_at]
      properties:
        id: {type: string}
        provider: {type: [string, "null"], description: Null if the operator no longer offers it.}
        issuer: {type: string}
        label: {type: string}
        created_at: {type: string, format: date-time}
    SignInMethods:
      type: object
      required: [has_password, identities]
      properties:
        has_password: {type: boolean}
        identities: {type: array, items: {$ref: "#/components/schemas/Identity"}}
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
        starts: {type: string, x-ogen-type: string, enum: [lowest, highest]}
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
        section: {type: string, x-ogen-type: string, enum: [upper, lower]}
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
        order: {type: string, x-ogen-type: string, enum: [any, forward, backward], description: The order in which boxes are filled.}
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
      x-ogen-type: string
      enum: [waiting, active, finished, cancelled]
    DiceMode:
      type: string
      description: Who throws. With `real` dice the creator keeps the score. The default is `server`.
      x-ogen-type: string
      enum: [server, real]
    Visibility:
      type: string
      description: Anyone may read what is `public`, and take a public game's open seats. The default is `private`.
      x-ogen-type: string
      enum: [private, public]
    SeriesStarter:
      type: string
      description: Who starts game three of a series. The default is the leader on the `running_total`.
      x-ogen-type: string
      enum: [running_total, previous_game]
    OnTimeout:
      type: string
      description: |
        What a missed turn brings. `autoplay`, the default: the server throws once if need be and takes the most
        points, and the third miss in a row forfeits. Either way, a seat that never makes its first throw cancels the game.
      x-ogen-type: string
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
      description: A bot takes its turns by itself. The `expert` plays perfectly for points, and the `champion` plays to win.
      x-ogen-type: string
      enum: [beginner, club, expert, champion]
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
        turn_seconds: {type: [integer, "null"], minimum: 5, maximum: 1209600, x-omitempty: true, description: "The time for a turn. The default is 3 days, or no deadline if no other account can sit. Not with real dice."}
        no_deadline: {type: boolean, description: "In place of `turn_seconds`: turns have no deadline. A ranked game still ends after 30 days without a move."}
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
      x-ogen-type: string
      enum: [player, open, name, bot]
    SeatState:
      type: string
      description: A seat is `playing` from when it is taken, and `absent` if the game started without it.
      x-ogen-type: string
      enum: [invited, open, declined, absent, playing, resigned, forfeited]
    Occupant:
      type: object
      description: Who has a seat.
      required: [seat, kind, state, player_id, username, name, roster_name, bot]
      properties:
        seat: {type: integer}
        bot: {type: [string, "null"], description: A bot's level.}
        kind: {$ref: "#/components/schemas/SeatKind"}
        state: {$ref: "#/components/schemas/SeatState"}
        player_id: {type: [string, "null"], description: "Null for a bot, a name seat and one that nobody took."}
        username: {type: [string, "null"]}
        name: {type: [string, "null"], description: Null for a seat that nobody took.}
        roster_name: {type: [string, "null"], description: "In a league's game: the member's name in the league."}
    Seat:
      allOf:
        - $ref: "#/components/schemas/Occupant"
        - type: object
          required: [columns, total, place, misses, personal_best, vacation_until]
          properties:
            columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
            total: {type: integer}
            place: {type: [integer, "null"], description: "Once the game is finished, for those who took part. Equal totals share a place."}
            misses: {type: integer, description: Turns missed in a row.}
            vacation_until: {type: [string, "null"], format: date-time, description: "Null unless the player is on vacation and has joined, the game is not over, and it is one of mine."}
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
      x-ogen-name: ScoreOption # ogen has an Option of its own
      required: [column, box, points]
      properties:
        column: {type: integer}
        box: {type: string}
        points: {type: [integer, "null"], description: Null in the options of a real-dice game.}
    Turn:
      type: [object, "null"]
      description: Null unless the game is active.
      required: [seat, number, dice, rolls_left, deadline, idle_deadline, vacation_until, options]
      properties:
        seat: {type: integer}
        number: {type: integer, description: "The seat's turn, from 1."}
        dice: {type: array, description: Empty before the first throw., items: {type: integer}}
        rolls_left: {type: integer, description: Always 0 with real dice.}
        deadline: {type: [string, "null"], format: date-time, description: An outage or a vacation can move it.}
        idle_deadline: {type: [string, "null"], format: date-time, description: "In a ranked game with no deadline: when it is ended unless someone moves."}
        vacation_until: {type: [string, "null"], format: date-time, description: "If a vacation holds up this turn's clock, or has done: its end."}
        options: {type: array, description: Every legal place for the dice., items: {$ref: "#/components/schemas/Option"}}
      examples:
        - {seat: 1, number: 14, dice: [6, 6, 6, 4, 4], rolls_left: 2, deadline: null, idle_deadline: null, vacation_until: null, options: [{column: 0, box: sixes, points: 18}]}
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
          required: [id, version, status, creator_id, join_code, series_id, next_game_id, seats, opening, starter, turn, fairness, voided, season_id, challenge_id, rematch_of, rematch_id, created_at, expires_at, ended_at,
            series, league, closes_at, end, unseen]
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
            series: {$ref: "#/components/schemas/SeriesProgress"}
            league: {$ref: "#/components/schemas/LeagueContext"}
            closes_at: {type: [string, "null"], format: date-time, description: "While it is active: when its round or challenge closes, and the server plays it out."}
            end: {$ref: "#/components/schemas/GameEnd"}
            unseen: {type: boolean, description: "True from the end of a game of mine, unless my own request ended it, until I call `/seen` or a later game of its series ends."}
    SeriesProgress:
      type: [object, "null"]
      description: The game's series as it stands now. Null for a single game.
      required: [game_number, status, game_ids, scores, totals, places]
      properties:
        game_number: {type: integer, description: "Of this game: 1, 2 or 3."}
        status: {$ref: "#/components/schemas/Status"}
        game_ids: {type: array, description: The games begun so far., items: {type: string}}
        scores: {type: array, description: "By seat, the total of each finished game.", items: {type: array, items: {type: integer}}}
        totals: {type: array, description: "By seat, over the finished games.", items: {type: integer}, examples: [[212, 187]]}
        places: {type: array, description: "By seat. A place is null until the series is finished, and for a seat that took no part.", items: {type: [integer, "null"]}}
    LeagueContext:
      type: [object, "null"]
      description: Where a game or a challenge stands in its league. Null outside one.
      required: [id, name, season_name, round, table]
      properties:
        id: {type: string}
        name: {type: string}
        season_name: {type: string}
        round: {type: [integer, "null"], description: Null once no table has the game.}
        table: {type: [string, "null"]}
    GameEnd:
      type: [object, "null"]
      description: Why the game is finished or cancelled. Null until then.
      required: [reason, seats]
      properties:
        reason:
          type: string
          description: |
            | reason | meaning | `seats` |
            |---|---|---|
            | `completed` | Those who stayed filled their sheets. | |
            | `resigned` | Too few players were left after a resignation. | the last to leave |
            | `timed_out` | The same, after missed turns or 30 days without a move. | the last to leave |
            | `closed` | Its round or challenge closed. | any that never threw |
            | `no_show` | A seat never made its first throw. | that seat |
            | `expired` | The invitation ran out. | those that never came |
            | `declined` | Nobody was left to play against. | those that declined |
            | `called_off` | Its creator or an organiser cancelled it. | |
          x-ogen-type: string
          enum: [completed, resigned, timed_out, closed, no_show, expired, declined, called_off]
        seats: {type: array, items: {type: integer}}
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
      description: Generated unions refuse an unknown type, so this list does not grow. An event may gain fields.
      enum: [created, joined, declined, started, starter_named, rolled, scored, corrected, taken_back, resigned, timed_out, forfeited, closed, finished, cancelled]
    Event:
      type: object
      description: One line of a game's log. Its `type` says which of the other fields it has.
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
        reason: {$ref: "#/components/schemas/EventReason"}
        auto: {type: boolean}
      oneOf:
        - $ref: "#/components/schemas/CreatedEvent"
        - $ref: "#/components/schemas/JoinedEvent"
        - $ref: "#/components/schemas/DeclinedEvent"
        - $ref: "#/components/schemas/StartedEvent"
        - $ref: "#/components/schemas/StarterNamedEvent"
        - $ref: "#/components/schemas/RolledEvent"
        - $ref: "#/components/schemas/ScoredEvent"
        - $ref: "#/components/schemas/CorrectedEvent"
        - $ref: "#/components/schemas/TakenBackEvent"
        - $ref: "#/components/schemas/ResignedEvent"
        - $ref: "#/components/schemas/TimedOutEvent"
        - $ref: "#/components/schemas/ForfeitedEvent"
        - $ref: "#/components/schemas/ClosedEvent"
        - $ref: "#/components/schemas/FinishedEvent"
        - $ref: "#/components/schemas/CancelledEvent"
      discriminator:
        propertyName: type
        mapping:
          created: "#/components/schemas/CreatedEvent"
          joined: "#/components/schemas/JoinedEvent"
          declined: "#/components/schemas/DeclinedEvent"
          started: "#/components/schemas/StartedEvent"
          starter_named: "#/components/schemas/StarterNamedEvent"
          rolled: "#/components/schemas/RolledEvent"
          scored: "#/components/schemas/ScoredEvent"
          corrected: "#/components/schemas/CorrectedEvent"
          taken_back: "#/components/schemas/TakenBackEvent"
          resigned: "#/components/schemas/ResignedEvent"
          timed_out: "#/components/schemas/TimedOutEvent"
          forfeited: "#/components/schemas/ForfeitedEvent"
          closed: "#/components/schemas/ClosedEvent"
          finished: "#/components/schemas/FinishedEvent"
          cancelled: "#/components/schemas/CancelledEvent"
      examples:
        - {version: 3, type: rolled, at: "2026-03-01T12:00:00Z", seat: 0, turn: 1, throw: 1, hold: [], dice: [6, 3, 5, 2, 1]}
    EventReason:
      type: string
      x-ogen-type: string
      enum: [creator, declined, expired, no_show, idle, abandoned]
      description: Why a game was cancelled, or a seat left it. A game with real dice is `abandoned` when it is cancelled during play.
    CreatedEvent:
      type: object
      required: [version, type, at, setup]
      properties:
        version: {type: integer}
        type: {type: string, enum: [created]}
        at: {type: string, format: date-time}
        setup: {$ref: "#/components/schemas/Setup"}
    JoinedEvent:
      type: object
      required: [version, type, at, seat, player_id]
      properties:
        version: {type: integer}
        type: {type: string, enum: [joined]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        player_id: {type: string}
    DeclinedEvent:
      type: object
      required: [version, type, at, seat]
      properties:
        version: {type: integer}
        type: {type: string, enum: [declined]}
        at: {type: string, format: date-time}
        seat: {type: integer}
    StartedEvent:
      type: object
      description: "`seat` is who starts."
      required: [version, type, at, seat, opening]
      properties:
        version: {type: integer}
        type: {type: string, enum: [started]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        opening: {$ref: "#/components/schemas/Opening"}
    StarterNamedEvent:
      type: object
      required: [version, type, at, seat]
      properties:
        version: {type: integer}
        type: {type: string, enum: [starter_named]}
        at: {type: string, format: date-time}
        seat: {type: integer}
    RolledEvent:
      type: object
      description: "`auto` marks a move that the server made."
      required: [version, type, at, seat, turn, throw, hold, dice]
      properties:
        version: {type: integer}
        type: {type: string, enum: [rolled]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        turn: {type: integer}
        throw: {type: integer}
        hold: {type: array, items: {type: integer}}
        dice: {type: array, items: {type: integer}}
        client_seed: {type: string}
        auto: {type: boolean}
    ScoredEvent:
      type: object
      description: "It has `dice` if they are known."
      required: [version, type, at, seat, turn, column, box, points]
      properties:
        version: {type: integer}
        type: {type: string, enum: [scored]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        turn: {type: integer}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
        dice: {type: array, items: {type: integer}}
        auto: {type: boolean}
    CorrectedEvent:
      type: object
      description: "It has `dice` if they are known."
      required: [version, type, at, seat, column, box, points, previous]
      properties:
        version: {type: integer}
        type: {type: string, enum: [corrected]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
        previous: {$ref: "#/components/schemas/Option"}
        dice: {type: array, items: {type: integer}}
    TakenBackEvent:
      type: object
      required: [version, type, at, seat, column, box, points]
      properties:
        version: {type: integer}
        type: {type: string, enum: [taken_back]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
    ResignedEvent:
      type: object
      description: "It has a `reason` if the server resigned an idle game."
      required: [version, type, at, seat]
      properties:
        version: {type: integer}
        type: {type: string, enum: [resigned]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        reason: {$ref: "#/components/schemas/EventReason"}
    TimedOutEvent:
      type: object
      description: "What the missed turn brings follows."
      required: [version, type, at, seat, turn]
      properties:
        version: {type: integer}
        type: {type: string, enum: [timed_out]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        turn: {type: integer}
    ForfeitedEvent:
      type: object
      description: "It has a `reason` for a no-show."
      required: [version, type, at, seat]
      properties:
        version: {type: integer}
        type: {type: string, enum: [forfeited]}
        at: {type: string, format: date-time}
        seat: {type: integer}
        reason: {$ref: "#/components/schemas/EventReason"}
    ClosedEvent:
      type: object
      description: "Its round or challenge has closed, and the server plays the game out. It has a `reason` if seats that never threw now forfeit."
      required: [version, type, at]
      properties:
        version: {type: integer}
        type: {type: string, enum: [closed]}
        at: {type: string, format: date-time}
        reason: {$ref: "#/components/schemas/EventReason"}
    FinishedEvent:
      type: object
      description: "It has `secret` with the server's dice, and `next_game_id` if a series goes on."
      required: [version, type, at, results]
      properties:
        version: {type: integer}
        type: {type: string, enum: [finished]}
        at: {type: string, format: date-time}
        results: {type: array, items: {$ref: "#/components/schemas/SeatResult"}}
        secret: {type: string}
        next_game_id: {type: string}
    CancelledEvent:
      type: object
      description: "It has `secret` with the server's dice."
      required: [version, type, at, reason]
      properties:
        version: {type: integer}
        type: {type: string, enum: [cancelled]}
        at: {type: string, format: date-time}
        reason: {$ref: "#/components/schemas/EventReason"}
        secret: {type: string}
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
      x-ogen-type: string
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
      x-ogen-type: string
      enum: [complete, left, cut_short]
    Result:
      allOf:
        - $ref: "#/components/schemas/Category"
        - type: object
          required: [game_id, series_id, finished_at, players, total, place, ending, contested, with_guest, carried, voided, personal_best, rating, opponents]
          properties:
            game_id: {type: [string, "null"], description: "The game (of a series, its last), if the reader may see it."}
            series_id: {type: [string, "null"], description: "Its series, if the reader may see it."}
            finished_at: {type: string, format: date-time}
            players: {type: integer}
            total: {type: integer}
            place: {type: integer}
            ending: {$ref: "#/components/schemas/Ending"}
            contested: {type: boolean, description: Whether it counts for `wins` and `rating`.}
            with_guest: {type: boolean, description: "Whether another of its players was a guest, or this one began it as a guest who was carried into the account. That keeps it out of the `average`."}
            carried: {type: boolean, description: "Whether a guest finished it before being carried into the account. It is on no board and in no record."}
            voided: {type: boolean}
            personal_best: {$ref: "#/components/schemas/PersonalBest"}
            rating: {$ref: "#/components/schemas/Rating"}
            opponents: {type: [array, "null"], description: "The others who took part, if the reader may see the game.", items: {$ref: "#/components/schemas/Opponent"}}
    Opponent:
      allOf:
        - $ref: "#/components/schemas/Occupant"
        - type: object
          required: [total, place]
          properties:
            total: {type: integer}
            place: {type: integer}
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
        speed: {$ref: "#/components/schemas/Speed"}
    Speed:
      type: string
      description: The time for a turn. The default is `three_days`.
      enum: [minute, day, three_days]
    TurnList:
      type: object
      required: [items, next_cursor, challenges, server_time]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        challenges:
          type: array
          description: All the leagues' challenge rounds that I have yet to begin, the first to close first. To miss one is to be a no-show.
          items: {$ref: "#/components/schemas/Challenge"}
        server_time: {type: string, format: date-time, description: "Count down from this, not from the device's clock."}
    MyTable:
      type: object
      description: The next table at which I am to play in a season. Its `league`, with `round` and `table`, is never null.
      required: [season_id, league, date, opponents, game_id, starts_at, venue, state, can_confirm]
      properties:
        season_id: {type: string}
        league: {$ref: "#/components/schemas/LeagueContext"}
        date: {type: [string, "null"], format: date, description: The round's date.}
        opponents: {type: array, description: In the order of their seats., items: {$ref: "#/components/schemas/TableOpponent"}}
        game_id: {type: [string, "null"], description: "The table's game or scoresheet; in a series, the first."}
        starts_at: {type: [string, "null"], format: date-time}
        venue: {type: [string, "null"]}
        state: {$ref: "#/components/schemas/TableState"}
        can_confirm: {type: boolean, description: Whether its report awaits me.}
    TableOpponent:
      type: object
      required: [member_id, name]
      properties:
        member_id: {type: string}
        name: {type: string, description: On the roster.}
    MyBye:
      type: object
      description: Its `league` has the `round`, and no `table`.
      required: [season_id, league, date]
      properties:
        season_id: {type: string}
        league: {$ref: "#/components/schemas/LeagueContext"}
        date: {type: [string, "null"], format: date}
    MyScheduledRound:
      type: object
      description: A round to which I can reply. Its `league` has the `round`, and no `table`.
      required: [season_id, league, member_id, date, starts_at, venue, coming]
      properties:
        season_id: {type: string}
        league: {$ref: "#/components/schemas/LeagueContext"}
        member_id: {type: string}
        date: {type: string, format: date}
        starts_at: {type: [string, "null"], format: date-time}
        venue: {type: [string, "null"]}
        coming: {type: [boolean, "null"], description: My reply.}
    MyTableList:
      type: object
      required: [tables, scheduled, byes]
      properties:
        tables: {type: array, items: {$ref: "#/components/schemas/MyTable"}}
        scheduled: {type: array, description: "Each season's next round that is not seated yet, earliest first.", items: {$ref: "#/components/schemas/MyScheduledRound"}}
        byes: {type: array, description: "Each season's next round that I sit out.", items: {$ref: "#/components/schemas/MyBye"}}
    Home:
      type: object
      required: [lobby, mine]
      properties:
        lobby: {$ref: "#/components/schemas/GameList"}
        mine: {$ref: "#/components/schemas/MyHome"}
    MyHome:
      type: [object, "null"]
      description: Null without a token.
      required: [turns, tables, waiting_for_others, unseen, unread, snapshot, stream]
      properties:
        turns: {$ref: "#/components/schemas/TurnList"}
        tables: {$ref: "#/components/schemas/MyTableList"}
        waiting_for_others: {$ref: "#/components/schemas/GameList"}
        unseen: {$ref: "#/components/schemas/GameList"}
        unread: {$ref: "#/components/schemas/UnreadChats"}
        snapshot: {$ref: "#/components/schemas/Snapshot"}
        stream: {$ref: "#/components/schemas/StreamTicket"}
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
        messages: {type: boolean, description: "Follow that game's chat, and not its events."}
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
        expirationTime: {type: [number, "null"], format: double, x-omitempty: true, description: Ignored.}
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
    NewDeviceToken:
      type: object
      additionalProperties: false
      required: [token]
      properties:
        token: {type: string, description: The app's registration token from Firebase Cloud Messaging.}
    ListedSubscription:
      type: object
      required: [id, channel, session_id]
      properties:
        id: {type: string}
        channel: {type: string, x-ogen-type: string, enum: [web_push, fcm]}
        session_id: {type: string}
    ListedSubscriptions:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ListedSubscription"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Notification:
      type: object
      required: [type, timestamp, data]
      properties:
        type: {type: string, x-ogen-type: string, enum: [game.your_turn, game.reminder, game.invitation, game.game_over]}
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
    LeagueNotification:
      type: object
      required: [type, timestamp, data]
      properties:
        type:
          type: string
          x-ogen-type: string
          enum: [round.seated, report.waiting, report.counted, report.disputed, season.finished]
        timestamp: {type: string, format: date-time}
        data: {$ref: "#/components/schemas/LeagueNotificationData"}
    LeagueNotificationData:
      type: object
      required: [player_id, league_name, season_id, season_name, round, table]
      properties:
        player_id: {type: string, description: Who should be told.}
        league_name: {type: string}
        season_id: {type: string}
        season_name: {type: string}
        round: {type: [integer, "null"], description: Null if it is about the whole season.}
        table: {type: [string, "null"], description: Null also for a bye.}

    Phrase:
      type: string
      x-ogen-type: string
      enum: [good_luck, nice_throw, bad_luck, well_played, thanks, back_soon]
      description: A one-tap message, which each player reads in their own language.
    NewMessage:
      type: object
      description: It has one of the two.
      additionalProperties: false
      properties:
        text: {type: string, description: Plain text of 1 to 280 characters.}
        phrase: {$ref: "#/components/schemas/Phrase"}
    Message:
      type: object
      required: [id, number, player_id, name, text, phrase, at]
      properties:
        id: {type: string}
        number: {type: integer, description: "Its place in the chat, from 1. Some may be missing."}
        player_id: {type: string}
        name: {type: string, description: Its author's.}
        text: {type: string, description: "For a phrase, in the language of the request."}
        phrase: {type: [string, "null"], description: "A `Phrase`, or null if the text was typed."}
        at: {type: string, format: date-time}
    MessageList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Message"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Chat:
      type: object
      required: [last_number, read_up_to, unread, muted, phrases]
      properties:
        last_number: {type: integer, description: 0 before the first message.}
        read_up_to: {type: integer}
        unread: {type: integer, description: 0 while it is muted.}
        muted: {type: boolean}
        phrases: {type: array, items: {$ref: "#/components/schemas/PhraseText"}}
    PhraseText:
      type: object
      required: [phrase, text]
      properties:
        phrase: {$ref: "#/components/schemas/Phrase"}
        text: {type: string}
    ChatChanges:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        read_up_to: {type: integer, description: The number of the last message shown. It never goes down.}
        muted: {type: boolean}
    UnreadChat:
      type: object
      required: [game_id, unread, names]
      properties:
        game_id: {type: string, description: "Of a series, its latest game."}
        unread: {type: integer}
        names: {type: array, description: Of those who wrote., items: {type: string}}
    UnreadChats:
      type: object
      required: [chats]
      properties:
        chats: {type: array, items: {$ref: "#/components/schemas/UnreadChat"}}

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
      required: [id, name, ruleset, variant, visibility, organiser_ids, join_code, my_member_id]
      properties:
        id: {type: string}
        name: {type: string}
        ruleset: {type: string}
        variant: {type: string}
        visibility: {$ref: "#/components/schemas/Visibility"}
        organiser_ids: {type: array, items: {type: string}}
        join_code: {type: [string, "null"], description: "Shown to organisers."}
        my_member_id: {type: [string, "null"], description: "The caller's member, even one who has withdrawn."}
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
        namesake: {$ref: "#/components/schemas/Namesake"}
    Namesake:
      type: boolean
      description: "Confirms that this is another person than the member who has the name. Both then get a number: `Marie Roy (2)`."
    MemberChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        namesake: {$ref: "#/components/schemas/Namesake"}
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
      required: [id, league_id, name, player_id, claim_code, withdrawn, merged]
      properties:
        id: {type: string}
        league_id: {type: string}
        name: {type: string}
        player_id: {type: [string, "null"], description: "Null until a player claims the member."}
        claim_code: {type: [string, "null"], description: "Shown to organisers until it is used."}
        withdrawn: {type: boolean, description: "Also while their player is banned."}
        merged: {type: array, description: "The members merged into this one. Shown to organisers.", items: {$ref: "#/components/schemas/MergedMember"}}
    MergedMember:
      type: object
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
    MemberList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Member"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    LeagueInvite:
      type: object
      required: [league_id, league_name, member_name, joined]
      properties:
        league_id: {type: string}
        league_name: {type: string}
        member_name: {type: [string, "null"], description: "For a claim code."}
        joined: {type: boolean, description: Whether I am a member of the league already.}
    LeagueJoining:
      type: object
      additionalProperties: false
      properties:
        name: {type: string, description: "With a join code: my name in the league. The default is that of my account."}
    MatchKind:
      type: string
      description: Whether a match is one game, the default, or a La Gaspésienne.
      x-ogen-type: string
      enum: [game, series]
    ScoringMethod:
      type: string
      description: "`share`, the default: 6 × the share of opponents beaten, a tie counting half. `places`: `place_points`, with ties sharing the mean. `score`: the score itself."
      x-ogen-type: string
      enum: [share, places, score]
    TieBreak:
      type: string
      x-ogen-type: string
      enum: [head_to_head, wins, total_score, best_score, buchholz]
    NoShowPolicy:
      type: string
      description: "`loss`, the default: no points, and the others have beaten them. `ignore`: as if they had not been seated."
      x-ogen-type: string
      enum: [loss, ignore]
    RankBy:
      type: string
      description: |
        By `total` points, the default, or by the `average` for each round.
      x-ogen-type: string
      enum: [total, average]
    SelfReporting:
      type: string
      description: |
        Whether players report their tables' totals. With `confirmed` these count once another player there, or an organiser,
        confirms them; with `trusted`, at once. The default is `off`.
      x-ogen-type: string
      enum: ["off", confirmed, trusted]
    ScoringChoices:
      type: object
      additionalProperties: false
      properties:
        method: {$ref: "#/components/schemas/ScoringMethod"}
        place_points: {type: array, maxItems: 100, description: "First place first; later places get 0. Giving it chooses `places`.", items: {type: number, format: double, minimum: 0, maximum: 1000000}}
        best_rounds: {type: integer, minimum: 0, maximum: 10000, description: "Count only each member's best rounds; 0 for all."}
        tie_breaks: {type: array, uniqueItems: true, description: In order., items: {$ref: "#/components/schemas/TieBreak"}}
        no_shows: {$ref: "#/components/schemas/NoShowPolicy"}
        bye_points: {type: number, format: double, minimum: 0, maximum: 1000000, description: "What a bye earns, once a table of its round counts. By default `0`."}
        rank_by: {$ref: "#/components/schemas/RankBy"}
        min_rounds: {type: integer, minimum: 0, maximum: 10000, description: "With `average`: those who have fewer rounds are ranked after the others."}
      examples:
        - {place_points: [5, 3, 2, 1], best_rounds: 8, tie_breaks: [wins, total_score]}
    Scoring:
      type: object
      required: [method, place_points, best_rounds, tie_breaks, no_shows, bye_points, rank_by, min_rounds]
      properties:
        method: {$ref: "#/components/schemas/ScoringMethod"}
        place_points: {type: array, items: {type: number, format: double}}
        best_rounds: {type: integer}
        tie_breaks: {type: array, items: {$ref: "#/components/schemas/TieBreak"}}
        no_shows: {$ref: "#/components/schemas/NoShowPolicy"}
        bye_points: {type: number, format: double}
        rank_by: {$ref: "#/components/schemas/RankBy"}
        min_rounds: {type: integer}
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
        self_reporting: {$ref: "#/components/schemas/SelfReporting"}
        house_rules: {$ref: "#/components/schemas/HouseRuleChoices"}
        settings_from: {type: string, description: "A season of this league, whose settings stand for those left out."}
      examples:
        - {name: Winter 2027}
    SeasonChanges:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        scoring: {$ref: "#/components/schemas/ScoringChoices"}
        self_reporting: {$ref: "#/components/schemas/SelfReporting"}
        house_rules: {$ref: "#/components/schemas/HouseRuleChoices"}
    ScoreRange:
      type: object
      description: Both ends are included.
      required: [min, max]
      properties:
        min: {type: integer}
        max: {type: integer}
    Season:
      type: object
      description: |
        A total outside `likely_scores`, or one game's outside `likely_game_scores`, is probably a typing mistake.
        It is accepted if it is possible, and an import warns of it. The two are equal if a match is one game.
      required: [id, league_id, name, ruleset, variant, match, scoring, likely_scores, likely_game_scores, self_reporting, house_rules, has_playoff, status, finished_at, champion_ids]
      properties:
        id: {type: string}
        league_id: {type: string}
        name: {type: string}
        ruleset: {type: string}
        variant: {type: string}
        match: {$ref: "#/components/schemas/MatchKind"}
        scoring: {$ref: "#/components/schemas/Scoring"}
        likely_scores: {$ref: "#/components/schemas/ScoreRange"}
        likely_game_scores: {$ref: "#/components/schemas/ScoreRange"}
        self_reporting: {$ref: "#/components/schemas/SelfReporting"}
        house_rules: {$ref: "#/components/schemas/HouseRules"}
        has_playoff: {type: boolean}
        status: {type: string, x-ogen-type: string, enum: [active, finished]}
        finished_at: {type: [string, "null"], format: date-time}
        champion_ids: {type: array, description: "Members: several if they share first place, and none until it is finished.", items: {type: string}}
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
        grouping:
          type: string
          enum: [mixed, standing, swiss]
          description: |
            `mixed`, the default, avoids repeated opponents. `standing` seats the leaders together. `swiss` avoids repeats first,
            and then keeps points close; in pairs, an odd member out has a bye.
        challenge: {type: boolean, description: "In place of tables: everyone present plays alone online, on the same dice, by `closes_at`."}
        present: {type: array, description: "Members. The default is everyone who has not withdrawn.", items: {type: string}}
        absent: {type: array, description: "Members to leave out.", items: {type: string}}
        online: {type: array, description: "Members who play among themselves online. Their games start at once.", items: {type: string}}
        turn_seconds: {type: integer, minimum: 5, maximum: 1209600, description: "The time for a turn online. The default is one day."}
        date: {type: [string, "null"], format: date, x-omitempty: true}
        closes_at: {type: [string, "null"], format: date-time, x-omitempty: true, description: "When online games are ended, whatever the vacations."}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
        start_time: {type: [string, "null"], x-omitempty: true, description: "The local time on `date`, such as `19:00`. It needs a `time_zone`."}
        time_zone: {type: [string, "null"], x-omitempty: true, description: "An IANA name, such as `America/Toronto`."}
        venue: {type: [string, "null"], maxLength: 200, x-omitempty: true}
    RoundChanges:
      type: object
      description: What is left out stays as it is, and null clears it. Clearing `date` clears `start_time` too.
      additionalProperties: false
      properties:
        date: {type: [string, "null"], format: date, x-omitempty: true}
        closes_at: {type: [string, "null"], format: date-time, x-omitempty: true, description: "When online games are ended, whatever the vacations."}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
        start_time: {type: [string, "null"], x-omitempty: true, description: "The local time on `date`, such as `19:00`. It needs a `time_zone`."}
        time_zone: {type: [string, "null"], x-omitempty: true, description: "An IANA name, such as `America/Toronto`."}
        venue: {type: [string, "null"], maxLength: 200, x-omitempty: true}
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
      x-ogen-type: string
      enum: [played, no_show, left, unfinished]
    TypedResult:
      type: object
      description: With nothing but `member_id`, it clears the result. A walkover is the status `unfinished`, with no score.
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
        revision: {type: string, description: "The table's `revision` as I saw it. If the table has changed since, the answer is `stale_version`."}
    CodedReport:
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
        replay: {type: boolean, description: "With `voided`, in a playoff: the results go to the log, and the match is to be played again."}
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
      required: [table, seats, empty_seats, game_id, challenge_id, begun, complete, voided, state, report, can_report, report_code, revision]
      properties:
        table: {type: string, description: "Its label."}
        seats: {type: array, items: {$ref: "#/components/schemas/LeagueSeat"}}
        empty_seats: {type: integer, description: "Seats whose members were merged into ones who sat elsewhere. Each counts as a no-show."}
        game_id: {type: [string, "null"], description: "Its game, or the first of its series."}
        challenge_id: {type: [string, "null"]}
        begun: {type: boolean, description: "Whether it is too late to start its game: it has one, a result or a report. A withdrawal from a playoff table that can still play does not begin it."}
        complete: {type: boolean}
        voided: {type: boolean}
        state: {$ref: "#/components/schemas/TableState"}
        report: {$ref: "#/components/schemas/TableReport"}
        can_report: {type: boolean, description: "Whether I may report its totals, or change them, now."}
        report_code: {type: [string, "null"], description: "Lets anyone report for this table. Shown to organisers while its result is open, if players report."}
        revision: {type: [string, "null"], description: "Changes with its members, their results, its game or its report. Shown to organisers."}
    Round:
      type: object
      description: One that is scheduled and not seated yet has no tables and no byes. A playoff's `match` may differ from its season's.
      required: [number, date, closes_at, closed, held, complete, tables, byes, start_time, time_zone, starts_at, venue, stage, playoff_round, match, likely_scores, coming, not_coming]
      properties:
        number: {type: integer}
        date: {type: [string, "null"], format: date}
        closes_at: {type: [string, "null"], format: date-time, description: "When online games are ended, whatever the vacations."}
        closed: {type: boolean}
        held: {type: boolean, description: "Keep the round from the standings, and its results from all but organisers, until it is complete."}
        complete: {type: boolean, description: "Whether every table has its result or is void."}
        tables: {type: array, items: {$ref: "#/components/schemas/LeagueTable"}}
        byes: {type: array, description: "The members who sit this round out.", items: {type: string}}
        start_time: {type: [string, "null"], description: "The local time on `date`, such as `19:00`."}
        time_zone: {type: [string, "null"], description: "The IANA name of the zone of `start_time`."}
        starts_at: {type: [string, "null"], format: date-time, description: The same as an instant.}
        venue: {type: [string, "null"]}
        stage: {$ref: "#/components/schemas/Stage"}
        playoff_round: {type: [integer, "null"], description: "Its place among the playoff's rounds, from 1."}
        match: {$ref: "#/components/schemas/MatchKind"}
        likely_scores: {$ref: "#/components/schemas/ScoreRange"}
        coming: {type: array, description: "The members who said that they would come.", items: {type: string}}
        not_coming: {type: array, items: {type: string}}
    RoundList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Round"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Stage:
      type: string
      description: |
        Only `regular` rounds count in the standings.
      x-ogen-type: string
      enum: [regular, playoff]
    NewSchedule:
      type: object
      additionalProperties: false
      required: [dates]
      properties:
        dates: {type: array, minItems: 1, maxItems: 100, items: {type: string, format: date}}
        start_time: {type: string, description: "The local time, such as `19:00`. It needs a `time_zone`."}
        time_zone: {type: string, description: "An IANA name, such as `America/Toronto`."}
        venue: {type: string, maxLength: 200}
      examples:
        - {dates: ["2027-01-07", "2027-01-14"], start_time: "19:00", time_zone: America/Toronto, venue: The parish hall}
    Reply:
      type: object
      additionalProperties: false
      required: [coming]
      properties:
        coming: {type: boolean}
    CalendarLink:
      type: object
      required: [url]
      properties:
        url: {type: string, description: "A whole URL, for a calendar app to subscribe to."}
    Latecomer:
      type: object
      additionalProperties: false
      required: [member_id]
      properties:
        member_id: {type: string}
        past_rounds: {type: boolean, description: "Also take the byes of complete rounds, as matches to make up."}
    TableState:
      type: string
      description: |
        `missing` lacks results; `playing` has a game or a challenge that will give them; `waiting` has a report to be confirmed;
        `disputed` has one for an organiser to settle.
      x-ogen-type: string
      enum: [missing, playing, waiting, disputed, done, void]
    TableReport:
      type: [object, "null"]
      description: Totals that a table has reported. Shown to organisers and to those at the table, until an organiser settles the result.
      required: [id, status, created_at, by_code, reported_by_id, disputed_by_id, dispute_reason, changed_after_dispute, results, awaited_ids, can_confirm, can_dispute]
      properties:
        id: {type: string, description: A changed report has a new one.}
        status: {type: string, x-ogen-type: string, enum: [waiting, disputed, counted]}
        created_at: {type: string, format: date-time}
        by_code: {type: boolean, description: "Whether it came with a sheet's code, so that only an organiser can confirm it."}
        reported_by_id: {type: [string, "null"], description: "A member among `results`. Null if it came by code, or they have left the table."}
        disputed_by_id: {type: [string, "null"], description: "Likewise, while it is `disputed`."}
        dispute_reason: {type: string}
        changed_after_dispute: {type: boolean, description: "If so, only the other party to the dispute, or an organiser, can confirm it."}
        results: {type: array, description: "What was reported for each seat.", items: {$ref: "#/components/schemas/LeagueSeat"}}
        awaited_ids: {type: array, description: "The members who may confirm it. An organiser may too.", items: {type: string}}
        can_confirm: {type: boolean, description: Whether I may.}
        can_dispute: {type: boolean, description: Whether I may.}
    NewReport:
      type: object
      additionalProperties: false
      required: [results]
      properties:
        results: {type: array, items: {$ref: "#/components/schemas/TypedResult"}}
        reason: {type: string, maxLength: 500}
        report_id: {type: string, description: "The report that I saw, or empty for none. If someone else has since reported other totals, the answer is `stale_version`."}
    Confirmation:
      type: object
      additionalProperties: false
      properties:
        report_id: {type: string, description: "The report that I saw. If it has been replaced, the answer is `stale_version`."}
    Dispute:
      type: object
      additionalProperties: false
      properties:
        report_id: {type: string, description: "The report that I saw. If it has been replaced, the answer is `stale_version`."}
        reason: {type: string, maxLength: 500}
    CodedTable:
      type: object
      description: Its `league` has the `round` and the `table`.
      required: [season_id, league, match, likely_scores, likely_game_scores, state, seats, can_report]
      properties:
        season_id: {type: string}
        league: {$ref: "#/components/schemas/LeagueContext"}
        match: {$ref: "#/components/schemas/MatchKind"}
        likely_scores: {$ref: "#/components/schemas/ScoreRange"}
        likely_game_scores: {$ref: "#/components/schemas/ScoreRange"}
        state: {$ref: "#/components/schemas/TableState"}
        seats: {type: array, description: "With the results reported by code, and those that seats have already.", items: {$ref: "#/components/schemas/LeagueSeat"}}
        can_report: {type: boolean, description: "False while a player's report is there, or once a player has disputed one."}
    NewPlayoff:
      type: object
      description: Its `match` is by default the season's.
      additionalProperties: false
      required: [entrants]
      properties:
        entrants:
          description: A number, for the top of the standings without those who have withdrawn, or members' ids, the top seed first. From 2 to 256.
          oneOf:
            - {type: integer}
            - {type: array, items: {type: string}}
        table_size: {type: integer, minimum: 2, maximum: 8, description: "By default `2`."}
        advance: {type: integer, minimum: 1, maximum: 2, description: "How many go on from each larger table. By default `1`."}
        third_place: {type: boolean, description: "In pairs, the semi-finals' losers play at table 2 of the last round."}
        match: {$ref: "#/components/schemas/MatchKind"}
      examples:
        - {entrants: 6, table_size: 2, third_place: true}
    Playoff:
      type: object
      required: [table_size, advance, third_place, match, seeds, rounds, winner_id]
      properties:
        table_size: {type: integer}
        advance: {type: integer}
        third_place: {type: boolean}
        match: {$ref: "#/components/schemas/MatchKind"}
        seeds: {type: array, description: "The top seed first.", items: {$ref: "#/components/schemas/Seed"}}
        rounds: {type: array, description: "All of them, with those not drawn yet. The last is the final.", items: {$ref: "#/components/schemas/PlayoffRound"}}
        winner_id: {type: [string, "null"], description: The member who won the final.}
    Seed:
      type: object
      required: [seed, member_id, name]
      properties:
        seed: {type: integer}
        member_id: {type: string}
        name: {type: string}
    PlayoffRound:
      type: object
      required: [round, matches]
      properties:
        round: {type: [integer, "null"], description: "Its number in the season, once it is drawn."}
        matches: {type: array, description: "In the bracket's order. In pairs, the winners of the first two meet next, and so on.", items: {$ref: "#/components/schemas/PlayoffMatch"}}
    PlayoffMatch:
      type: object
      required: [table, third_place, state, disputed, decided_by_seed, seats]
      properties:
        table: {type: [string, "null"], description: Its label in the round. Null for a bye.}
        third_place: {type: boolean}
        state: {type: string, x-ogen-type: string, enum: [bye, future, open, void, decided], description: "`future` is not drawn yet."}
        disputed: {type: boolean, description: "Whether its table's report is disputed. Totals that already count still decide it."}
        decided_by_seed: {type: boolean, description: "Whether a tie for the win, or for going on, went to the higher seed."}
        seats: {type: array, items: {$ref: "#/components/schemas/PlayoffSeat"}}
    PlayoffSeat:
      type: object
      description: Its member is null until it is known.
      required: [seed, member_id, name, result, place, advances]
      properties:
        seed: {type: [integer, "null"]}
        member_id: {type: [string, "null"]}
        name: {type: [string, "null"]}
        result: {$ref: "#/components/schemas/MemberResult"}
        place: {type: [integer, "null"], description: "From 1, once the match is decided."}
        advances: {type: boolean, description: "In the last round, whether they won."}
    NewAdjustment:
      type: object
      additionalProperties: false
      required: [member_id, points, reason]
      properties:
        member_id: {type: string}
        points: {type: number, format: double, minimum: -1000000, maximum: 1000000, description: Negative for a penalty.}
        reason: {type: string, maxLength: 500, description: Shown to all who see the season.}
    Adjustment:
      type: object
      required: [id, member_id, name, points, reason, created_at, round]
      properties:
        id: {type: string}
        member_id: {type: string}
        name: {type: string}
        points: {type: number, format: double}
        reason: {type: string}
        created_at: {type: string, format: date-time}
        round: {type: [integer, "null"], description: "The last that counted when it was given. It is in the standings from that one on."}
    AdjustmentList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Adjustment"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    Finishing:
      type: object
      additionalProperties: false
      properties:
        void_unplayed: {type: boolean, description: "Void the tables that have not begun, a match for third place included, in place of refusing."}
    Reopening:
      type: object
      additionalProperties: false
      properties:
        reason: {type: string, maxLength: 500}
    Placing:
      type: object
      required: [rank, member_id, name, standings_rank]
      properties:
        rank: {type: integer}
        member_id: {type: string}
        name: {type: string}
        standings_rank: {type: [integer, "null"], description: Null for someone who was only in the playoff.}
    FinalRanking:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Placing"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    HallOfFame:
      type: object
      required: [items, next_cursor, best_scores]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/FinishedSeason"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
        best_scores: {type: array, description: "The highest of each kind of match; of equals, the earliest.", items: {$ref: "#/components/schemas/BestScore"}}
    FinishedSeason:
      type: object
      required: [season_id, name, finished_at, entrants, podium]
      properties:
        season_id: {type: string}
        name: {type: string}
        finished_at: {type: string, format: date-time}
        entrants: {type: integer}
        podium: {type: array, description: "Ranks 1 to 3.", items: {$ref: "#/components/schemas/Placing"}}
    BestScore:
      type: object
      required: [ruleset, variant, match, score, member_id, name, season_id, season_name, round]
      properties:
        ruleset: {type: string}
        variant: {type: string}
        match: {$ref: "#/components/schemas/MatchKind"}
        score: {type: integer}
        member_id: {type: string}
        name: {type: string}
        season_id: {type: string}
        season_name: {type: string}
        round: {type: integer}
    Career:
      type: object
      description: A member's figures over all seasons. The `rating` is the club's own, and its `games` are matches.
      required: [member_id, name, withdrawn, seasons, titles, played, wins, rating, scores]
      properties:
        member_id: {type: string}
        name: {type: string}
        withdrawn: {type: boolean}
        seasons: {type: integer, description: "Those in which they have a rank, or a seed."}
        titles: {type: integer}
        played: {type: integer}
        wins: {type: integer}
        rating: {$ref: "#/components/schemas/CurrentRating"}
        scores: {type: array, description: "For each kind of match, the most played first.", items: {$ref: "#/components/schemas/CareerScores"}}
    CareerScores:
      type: object
      description: Of the matches played to the end.
      required: [ruleset, variant, match, played, average, best]
      properties:
        ruleset: {type: string}
        variant: {type: string}
        match: {$ref: "#/components/schemas/MatchKind"}
        played: {type: integer}
        average: {type: number, format: double}
        best: {type: integer}
    AllTimeRow:
      allOf:
        - $ref: "#/components/schemas/Career"
        - type: object
          required: [rank]
          properties:
            rank: {type: integer}
    AllTimeTable:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AllTimeRow"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    MemberRecord:
      type: object
      required: [career, seasons, head_to_head, deletable]
      properties:
        career: {$ref: "#/components/schemas/Career"}
        seasons: {type: array, description: "Those in which they have a rank, newest first.", items: {$ref: "#/components/schemas/MemberSeason"}}
        head_to_head: {type: array, description: "The 100 opponents whom they have met most.", items: {$ref: "#/components/schemas/Rivalry"}}
        deletable: {type: boolean, description: "Whether an organiser can delete them, since nothing counts for them."}
    MemberSeason:
      type: object
      required: [season_id, name, finished, rank, entrants]
      properties:
        season_id: {type: string}
        name: {type: string}
        finished: {type: boolean}
        rank: {type: integer, description: "In the final ranking, or else in the standings."}
        entrants: {type: integer}
    Rivalry:
      type: object
      required: [member_id, name, wins, draws, losses]
      properties:
        member_id: {type: string}
        name: {type: string}
        wins: {type: integer, description: How often the record's member finished ahead of this one.}
        draws: {type: integer}
        losses: {type: integer}
    MemberMatch:
      type: object
      required: [season_id, season_name, ruleset, variant, match, round, stage, third_place, table, date, result, place, players, rating_after]
      properties:
        season_id: {type: string}
        season_name: {type: string}
        ruleset: {type: string}
        variant: {type: string}
        match: {$ref: "#/components/schemas/MatchKind"}
        round: {type: integer}
        stage: {$ref: "#/components/schemas/Stage"}
        third_place: {type: boolean, description: Whether it was a playoff's match for third place.}
        table: {type: string}
        date: {type: [string, "null"], format: date}
        result: {$ref: "#/components/schemas/MemberResult"}
        place: {type: [integer, "null"], description: Null for a no-show.}
        players: {type: integer, description: Those at the table who came.}
        rating_after: {type: [integer, "null"], description: Their club rating after it.}
    MemberMatchList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/MemberMatch"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ExportedMembership:
      type: object
      required: [league_id, member_id, name, results, seasons]
      properties:
        league_id: {type: string}
        member_id: {type: string}
        name: {type: string}
        results: {type: array, items: {$ref: "#/components/schemas/MemberMatch"}}
        seasons: {type: array, description: "Those that hold anything else about me.", items: {$ref: "#/components/schemas/ExportedSeason"}}
    ExportedSeason:
      type: object
      required: [season_id, coming, not_coming, adjustments, reports]
      properties:
        season_id: {type: string}
        coming: {type: array, description: The rounds to which I said that I would come., items: {type: integer}}
        not_coming: {type: array, items: {type: integer}}
        adjustments: {type: array, items: {$ref: "#/components/schemas/Adjustment"}}
        reports: {type: array, description: "What I reported, confirmed and disputed.", items: {$ref: "#/components/schemas/LoggedCorrection"}}
    PaperSize:
      type: string
      enum: [a4, letter]
      default: a4
    FileFormat:
      type: string
      enum: [json, csv, xlsx]
    FileLanguage:
      type: string
      enum: [en, fr]
    CsvDelimiter:
      type: string
      enum: [comma, semicolon]
    StandingRow:
      type: object
      required: [rank, member_id, name, played, wins, points, total_score, best_score, decided_by, movement, withdrawn, rounds, byes, adjustment, average_points, qualified, buchholz]
      properties:
        rank: {type: integer}
        member_id: {type: string}
        name: {type: string}
        played: {type: integer}
        wins: {type: integer}
        points: {type: number, format: double, description: "Ranks are decided on exact fractions."}
        total_score: {type: integer}
        best_score: {type: integer, description: "The best match."}
        decided_by: {type: string, x-ogen-type: string, enum: [points, head_to_head, wins, total_score, best_score, shared, buchholz, average, min_rounds], description: What set this row apart from the last ones level with it.}
        movement: {type: [integer, "null"], description: "Places gained in the last round. Null for a newcomer."}
        withdrawn: {type: boolean}
        rounds: {type: integer, description: "Matches played, byes, and no-shows that count as losses."}
        byes: {type: integer}
        adjustment: {type: number, format: double, description: "The part of `points` that is penalties and bonuses."}
        average_points: {type: number, format: double, description: Points for each round that counts. A bye that earns nothing is left out.}
        qualified: {type: boolean, description: "False with fewer than `min_rounds`, in a season that ranks by average."}
        buchholz: {type: [number, "null"], format: double, description: Null unless it is one of the season's tie-breaks.}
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
      description: |
        What an entry lacks is empty, or 0 for `round`: `finished` and `reopened` have no member, a penalty has no table,
        and a report by a sheet's code has no `by_id`.
      required: [at, by_id, by_name, action, reason, round, table, member_id, name, old, new, points]
      properties:
        at: {type: string, format: date-time}
        by_id: {type: string}
        by_name: {type: string}
        action:
          type: string
          x-ogen-type: string
          enum: [corrected, moved, voided, restored, removed, withdrew, returned, merged, unmerged,
            reported, confirmed, disputed, discarded, settled, adjusted, unadjusted, finished, reopened]
        reason: {type: string}
        round: {type: integer}
        table: {type: string}
        member_id: {type: string}
        name: {type: string}
        old: {$ref: "#/components/schemas/MemberResult"}
        new: {$ref: "#/components/schemas/MemberResult"}
        points: {type: [number, "null"], format: double, description: "Of a penalty or bonus that was given (`adjusted`) or taken back."}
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
        sheet: {type: string, description: In a workbook.}
        parameter: {type: string, description: "The query parameter that settles the matter, if one does."}
        cause: {type: string, description: "With `parameter`: the message without its advice, for a screen that has a control of its own."}
      examples:
        - {row: 14, message: "The score \"2l2\" of Player One is not a whole number."}
    ImportChange:
      type: object
      required: [effect, row, round, table, name, old, new]
      properties:
        effect: {type: string, x-ogen-type: string, enum: [added, corrected, moved, removed, kept], description: "`kept`: the file differs, but it takes `overwrite` to replace this result."}
        row: {type: integer}
        round: {type: integer}
        table: {type: string}
        name: {type: string}
        old: {$ref: "#/components/schemas/MemberResult"}
        new: {$ref: "#/components/schemas/MemberResult"}
    ImportReport:
      type: object
      required: [dry_run, members_added, changes, unchanged, warnings, more_warnings, read]
      properties:
        dry_run: {type: boolean}
        members_added: {type: array, items: {type: string}}
        changes: {type: array, items: {$ref: "#/components/schemas/ImportChange"}}
        unchanged: {type: integer, description: "The results that were already as the file has them."}
        warnings: {type: array, description: The first 200., items: {$ref: "#/components/schemas/RowNote"}}
        more_warnings: {type: integer, description: How many are not listed.}
        read: {$ref: "#/components/schemas/FileReading"}
    FileReading:
      type: object
      description: How a file was read. Of several sheets or blocks, the layout, header and columns are those of the first.
      required: [encoding, sheet, sheets, sheets_read, layout, header_row, columns, first_rows, skipped_rows, more_skipped_rows]
      properties:
        encoding: {type: [string, "null"], description: A WHATWG name; null for a workbook.}
        sheet: {type: [string, "null"], description: Null for a CSV file.}
        sheets: {type: array, description: All the workbook's visible sheets., items: {type: string}}
        sheets_read: {type: array, description: Several if there is one for each week., items: {type: string}}
        layout:
          type: [string, "null"]
          description: "`list`, `grid`, `names_across`, `matches` or `names`; null if the roles make none."
        header_row: {type: [integer, "null"]}
        columns: {type: array, items: {$ref: "#/components/schemas/FileColumn"}}
        first_rows: {type: array, description: Up to five rows from under the header., items: {$ref: "#/components/schemas/FileRow"}}
        skipped_rows: {type: array, description: "The first 200 rows that hold something and gave nothing, with the reason.", items: {$ref: "#/components/schemas/RowNote"}}
        more_skipped_rows: {type: integer, description: How many are not listed.}
    FileColumn:
      type: object
      required: [heading, role]
      properties:
        heading: {type: string}
        role: {type: [string, "null"], description: "As in the parameter `columns`, or null if the column is left out."}
    FileRow:
      type: object
      required: [row, cells]
      properties:
        row: {type: integer}
        cells: {type: array, description: Without the empty ones at the end., items: {type: string}}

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
        target: {type: integer, description: "A total to reach or pass. Not with `opponents`."}
        opponents:
          type: array
          description: The other sheets, in order of play after the mover.
          minItems: 1
          maxItems: 7
          items: {$ref: "#/components/schemas/GivenOpponent"}
      examples:
        - {ruleset: valyum, columns: [{boxes: {threes: 9}}], dice: [6, 6, 6, 4, 4], rolls_left: 2}
    GivenOpponent:
      type: object
      additionalProperties: false
      required: [columns]
      properties:
        columns: {type: array, items: {$ref: "#/components/schemas/GivenColumn"}}
    ValuedMove:
      type: object
      description: Either a `hold`, or a `column` and a `box` with its `points`.
      required: [expected_total]
      properties:
        hold: {type: array, items: {type: integer}}
        column: {type: integer}
        box: {type: string}
        points: {type: integer}
        expected_total: {type: number, format: double, description: With perfect play for points from then on.}
        chance: {type: number, format: double, description: "From 0 to 1, with play to win from then on. Absent if there is nothing to win."}
    Analysis:
      type: object
      description: It has `chance` and `chance_exact` if there is something to win.
      required: [exact, expected_total, moves]
      properties:
        exact: {type: boolean, description: Whether the expected totals are. False in Balconny.}
        expected_total: {type: number, format: double, description: "The final total under perfect play, with the points already written."}
        moves: {type: array, description: "Best first, with equal holds listed once. Empty without dice.", items: {$ref: "#/components/schemas/ValuedMove"}}
        chance: {type: number, format: double, description: "From 0 to 1: of winning, where a tie is shared, or of reaching the target."}
        chance_exact:
          type: boolean
          description: |
            Always true with one column, a target or one opponent, up to four boxes open in all, and no game of a series to come; often with five or six.
            Exact chances are rounded to six decimals and estimates to four, so an estimate of 0 or 1 is no certainty.
        target: {type: integer, description: "In the hint of a solo game: one more than my best score."}
        best_to_win:
          $ref: "#/components/schemas/ValuedMove"
          description: Present if a move has a higher chance than the best for points. An estimated gain must pass a small margin, which grows with the points given up.
    SoloChance:
      type: object
      description: All are null if I have no best score yet in this ruleset and variant, or in their series.
      required: [target, chance, chance_exact]
      properties:
        target: {type: [integer, "null"], description: One more than my best score.}
        chance: {type: [number, "null"], format: double}
        chance_exact: {type: [boolean, "null"]}
    Decision:
      type: object
      description: |
        A throw, and what was done with it. `chosen` is absent if the game ended first. `best` is the best for points.
        The fields from `chance_before` on are present if the review has `chances`.
      required: [turn, throw, dice, luck, best, error, auto]
      properties:
        turn: {type: integer}
        throw: {type: integer}
        dice: {type: array, items: {type: integer}}
        luck: {type: number, format: double, description: What the throw did to the expected total.}
        chosen: {$ref: "#/components/schemas/ValuedMove"}
        best: {$ref: "#/components/schemas/ValuedMove"}
        error: {type: number, format: double, description: The points given away.}
        auto: {type: boolean, description: "Whether the server chose for the player, after a missed turn or at closing time."}
        chance_before: {type: number, format: double, description: The seat's chance before the throw.}
        chance: {type: number, format: double, description: "After the throw, with the best play to win."}
        chance_exact: {type: boolean}
        good_gamble: {type: boolean, description: "Whether the player gave up points, and had a higher chance than with `best`, as for `best_to_win`. Its `error` stays."}
        best_to_win:
          $ref: "#/components/schemas/ValuedMove"
          description: Present if a move had a higher chance than `best`, as in `Analysis`.
    SeatReviewGrade:
      type: string
      x-ogen-type: string
      enum: [perfect, excellent, good, fair, poor, ungraded]
      description: |
        By the player's own errors for each turn in which they chose: none, or under 0.5, 1.5 or 3 points.
        `ungraded` if they chose in fewer than half of a whole game's turns.
    SeatReview:
      type: object
      description: If it is `complete`, `total = par + luck - errors`.
      required: [seat, complete, par, luck, errors, auto_errors, total, grade, decisions]
      properties:
        seat: {type: integer}
        complete: {type: boolean, description: Whether the seat played to the end.}
        par: {type: number, format: double, description: The mean of perfect play.}
        luck: {type: number, format: double}
        errors: {type: number, format: double}
        auto_errors: {type: number, format: double, description: "The part of `errors` that the server's choices lost."}
        total: {type: integer}
        grade: {$ref: "#/components/schemas/SeatReviewGrade"}
        grade_to_win:
          $ref: "#/components/schemas/SeatReviewGrade"
          description: The grade if good gambles are no errors. Present if the review has `chances`.
        decisions: {type: array, items: {$ref: "#/components/schemas/Decision"}}
    Review:
      type: object
      required: [exact, seats, chances]
      properties:
        exact: {type: boolean, description: "False in Balconny, where the figures are approximate."}
        seats: {type: array, items: {$ref: "#/components/schemas/SeatReview"}}
        chances: {$ref: "#/components/schemas/ReviewChances"}
    ReviewChances:
      type: [object, "null"]
      description: |
        The chances of winning the game, or its series; alone, of beating the best score that the player then had.
        Null if they had none, and while a ranked series is still being played.
      required: [target, timeline, turning_point]
      properties:
        target: {type: [integer, "null"], description: One more than a solo player's best score.}
        timeline: {type: array, description: "Before each turn, and at the end.", items: {$ref: "#/components/schemas/Moment"}}
        turning_point: {$ref: "#/components/schemas/TurningPoint"}
    Moment:
      type: object
      required: [seat, turn, chances, chance_exact]
      properties:
        seat: {type: [integer, "null"], description: Whose turn comes next. Null at the end.}
        turn: {type: [integer, "null"]}
        chances: {type: array, description: By seat., items: {type: number, format: double}}
        chance_exact: {type: boolean}
    TurningPoint:
      type: [object, "null"]
      description: |
        The throw, or the choice after it, that did most for the result: it moved its seat's chance furthest the way that it ended up.
        Null if the game ended because players left, or if no chance ever moved.
      required: [seat, turn, throw, kind, chance_before, chance]
      properties:
        seat: {type: integer}
        turn: {type: integer}
        throw: {type: integer}
        kind: {type: string, x-ogen-type: string, enum: [throw, choice]}
        chance_before: {type: number, format: double}
        chance: {type: number, format: double}
    MistakeKind:
      type: string
      description: |
        `wrong_hold`: another hold was better. `stopped_early`: filled a box when a throw was better. `threw_again`: the reverse.
        `wrong_box`, `wrong_zero`: wrote points, or a zero, when another box was better.
      x-ogen-type: string
      enum: [wrong_hold, stopped_early, threw_again, wrong_box, wrong_zero]
    PlayerErrors:
      type: object
      required: [games, kinds]
      properties:
        games: {type: array, description: Newest first., items: {$ref: "#/components/schemas/GameErrors"}}
        kinds: {type: array, description: The costliest first., items: {$ref: "#/components/schemas/KindErrors"}}
    GameErrors:
      type: object
      required: [game_id, finished_at, turns, errors_per_turn]
      properties:
        game_id: {type: [string, "null"], description: Null unless the reader may see the game.}
        finished_at: {type: string, format: date-time}
        turns: {type: integer, description: Those in which the player chose.}
        errors_per_turn: {type: number, format: double, description: In points.}
    KindErrors:
      type: object
      required: [kind, mistakes, errors]
      properties:
        kind: {$ref: "#/components/schemas/MistakeKind"}
        mistakes: {type: integer}
        errors: {type: number, format: double, description: The points that they gave away in all.}
    Puzzle:
      type: object
      required: [game_id, finished_at, turn, ruleset, variant, columns, dice, rolls_left, kind, error, chosen, moves]
      properties:
        game_id: {type: string}
        finished_at: {type: string, format: date-time}
        turn: {type: integer}
        ruleset: {type: string}
        variant: {type: string}
        columns: {type: array, items: {$ref: "#/components/schemas/Column"}}
        dice: {type: array, items: {type: integer}}
        rolls_left: {type: integer}
        kind: {$ref: "#/components/schemas/MistakeKind"}
        error: {type: number, format: double, description: The points that I gave away.}
        chosen: {$ref: "#/components/schemas/ValuedMove"}
        moves: {type: array, description: "The best for points first, with equal holds listed once.", items: {$ref: "#/components/schemas/ValuedMove"}}
    PuzzleList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Puzzle"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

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
      required: [id, kind, name, ruleset, variant, creator_id, season_id, league, join_code, opens_at, closes_at, closed, entries, my_game_id, fairness]
      properties:
        id: {type: string}
        kind: {type: string, x-ogen-type: string, enum: [daily, private, league]}
        name: {type: [string, "null"]}
        ruleset: {type: string}
        variant: {type: string}
        creator_id: {type: [string, "null"]}
        season_id: {type: [string, "null"]}
        league: {$ref: "#/components/schemas/LeagueContext"}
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
        game_id: {type: [string, "null"], description: "Null until I have filled my own sheet, or the challenge has closed."}
    ChallengeEntryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ChallengeEntry"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}

    Export:
      type: object
      required: [account, vacation, following, followers, blocked, leagues, challenges, results, games, memberships,
        pending_email, sign_in_methods, sessions, push_subscriptions, messages, abuse_reports]
      properties:
        account: {$ref: "#/components/schemas/Account"}
        vacation: {$ref: "#/components/schemas/Vacation"}
        following: {type: array, items: {$ref: "#/components/schemas/Player"}}
        followers: {type: array, items: {$ref: "#/components/schemas/Player"}}
        blocked: {type: array, items: {$ref: "#/components/schemas/Player"}}
        leagues: {type: array, items: {$ref: "#/components/schemas/League"}}
        challenges: {type: array, items: {$ref: "#/components/schemas/Challenge"}}
        results: {type: array, description: "Of games, and then of series. Their opponents are null: `games` has them.", items: {$ref: "#/components/schemas/Result"}}
        games: {type: array, items: {$ref: "#/components/schemas/GameLog"}}
        memberships: {type: array, items: {$ref: "#/components/schemas/ExportedMembership"}}
        pending_email: {type: [string, "null"]}
        sign_in_methods: {$ref: "#/components/schemas/SignInMethods"}
        sessions: {type: array, items: {$ref: "#/components/schemas/Session"}}
        push_subscriptions: {type: array, items: {$ref: "#/components/schemas/ListedSubscription"}}
        messages: {type: array, description: Those that I wrote., items: {$ref: "#/components/schemas/ExportedMessage"}}
        abuse_reports: {type: array, description: Those that I made., items: {$ref: "#/components/schemas/ExportedAbuseReport"}}
    ExportedMessage:
      type: object
      required: [game_id, text, at]
      properties:
        game_id: {type: string}
        text: {type: string}
        at: {type: string, format: date-time}
    ExportedAbuseReport:
      type: object
      required: [kind, subject_id, reason, created_at]
      properties:
        kind: {$ref: "#/components/schemas/AbuseKind"}
        subject_id: {type: string}
        reason: {type: string}
        created_at: {type: string, format: date-time}
    PasswordReset:
      type: object
      additionalProperties: false
      required: [code, new_password]
      properties:
        code: {type: string}
        new_password: {$ref: "#/components/schemas/Password"}
        guest_token: {$ref: "#/components/schemas/GuestToken"}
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
    ModeratedPlayerList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ModeratedPlayer"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ModeratedLeague:
      type: object
      required: [id, name, visibility, members, organisers]
      properties:
        id: {type: string}
        name: {type: string}
        visibility: {$ref: "#/components/schemas/Visibility"}
        members: {type: integer}
        organisers: {type: array, description: Without deleted accounts., items: {$ref: "#/components/schemas/Player"}}
    ModeratedLeagueList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/ModeratedLeague"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ModeratedLeagueChanges:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/Name"}
        visibility: {type: string, enum: [private], description: Only its organisers can make it public.}
        reason: {$ref: "#/components/schemas/AuditReason"}
    AbuseKind: {type: string, x-ogen-type: string, enum: [name, message, league]}
    AbuseOutcome: {type: string, x-ogen-type: string, enum: [upheld, dismissed]}
    NewAbuseReport:
      type: object
      additionalProperties: false
      required: [kind, subject_id]
      properties:
        kind: {$ref: "#/components/schemas/AbuseKind"}
        subject_id: {type: string, description: "The player, the message or the league."}
        reason: {type: string, maxLength: 500}
    AbuseReport:
      type: object
      required: [id, kind, subject_id, text, reason, reporter_id, reporter_name, player_id, player_name, created_at, closed_at, outcome]
      properties:
        id: {type: string}
        kind: {$ref: "#/components/schemas/AbuseKind"}
        subject_id: {type: string}
        text: {type: string, description: "The name or the message, when it was reported."}
        reason: {type: string}
        reporter_id: {type: [string, "null"], description: Null once that account is gone.}
        reporter_name: {type: [string, "null"]}
        player_id: {type: [string, "null"], description: Whose name or message it is. Null for a league.}
        player_name: {type: [string, "null"]}
        created_at: {type: string, format: date-time}
        closed_at: {type: [string, "null"], format: date-time}
        outcome: {type: [string, "null"], description: "An `AbuseOutcome`, once it is closed."}
    AbuseReportList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AbuseReport"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    AbuseReportClosing:
      type: object
      additionalProperties: false
      required: [outcome]
      properties:
        outcome: {$ref: "#/components/schemas/AbuseOutcome"}
        reason: {$ref: "#/components/schemas/AuditReason"}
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
      required: [at, admin_id, admin_name, action, subject_id, subject_name, detail, reason]
      properties:
        at: {type: string, format: date-time}
        admin_id: {type: [string, "null"], description: Null for the command line.}
        admin_name: {type: [string, "null"]}
        action:
          type: string
          x-ogen-type: string
          enum: [admin_granted, admin_revoked, banned, unbanned, renamed, reset_issued, signup_code_issued, game_voided, organiser_appointed, key_rotated,
            message_removed, league_edited, report_upheld, report_dismissed, webhooks_resumed]
        subject_id: {type: [string, "null"], description: "The player, the game or the league."}
        subject_name: {type: [string, "null"], description: "Of a player or a league, as it is now."}
        detail: {type: string}
        reason: {type: string}
    AuditEntryList:
      type: object
      required: [items, next_cursor]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AuditEntry"}}
        next_cursor: {$ref: "#/components/schemas/NextCursor"}
    ServerStatus:
      type: object
      required: [writable, backups, disks, receivers, certificate]
      properties:
        writable: {type: boolean, description: False while the database refuses writes. The turn clocks are then stopped.}
        backups: {$ref: "#/components/schemas/BackupStatus"}
        disks: {type: array, items: {$ref: "#/components/schemas/DiskStatus"}}
        receivers: {type: array, description: "Webhooks come first, in the order in which they are set.", items: {$ref: "#/components/schemas/ReceiverStatus"}}
        certificate: {$ref: "#/components/schemas/CertificateStatus"}
    BackupStatus:
      type: [object, "null"]
      description: Null if none are scheduled.
      required: [every_seconds, last_good, overdue, failed_at, last_error]
      properties:
        every_seconds: {type: integer}
        last_good: {$ref: "#/components/schemas/BackupFile"}
        overdue: {type: boolean, description: Whether the last good one is more than two intervals old.}
        failed_at: {type: [string, "null"], format: date-time, description: Null unless an attempt has failed since.}
        last_error: {type: [string, "null"]}
    BackupFile:
      type: [object, "null"]
      description: A file that was written and read back. Null if there is none yet.
      required: [at, path, bytes, missing]
      properties:
        at: {type: string, format: date-time}
        path: {type: string}
        bytes: {type: integer, format: int64}
        missing: {type: boolean, description: Whether the file is no longer there.}
    DiskStatus:
      type: object
      required: [use, free_bytes, total_bytes]
      properties:
        use: {type: string, x-ogen-type: string, enum: [data, backups], description: The data's disk is known only for the managed PostgreSQL.}
        free_bytes: {type: integer, format: int64}
        total_bytes: {type: integer, format: int64}
    ReceiverStatus:
      type: object
      required: [channel, host, waiting, failing, given_up, last_error, disabled_at]
      properties:
        channel: {type: string, x-ogen-type: string, enum: [webhook, web_push, fcm, email]}
        host: {type: [string, "null"], description: Of a webhook or a push service.}
        waiting: {type: integer, description: The deliveries that are still to be made.}
        failing: {type: integer, description: Those of them that have failed at least once.}
        given_up: {type: integer, description: In the last day.}
        last_error: {type: [string, "null"]}
        disabled_at: {type: [string, "null"], format: date-time, description: When a webhook answered 410.}
    CertificateStatus:
      type: [object, "null"]
      description: Null unless the server speaks HTTPS itself.
      required: [expires_at, last_error]
      properties:
        expires_at: {type: [string, "null"], format: date-time, description: Null while there is none.}
        last_error: {type: [string, "null"]}
