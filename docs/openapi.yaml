openapi: 3.1.0
info:
  title: Scorekeeper
  version: "1"
  description: >
    Keeps score for Six-card Golf. The cookie comes from starting a game or opening a link. Writes need no
    token, and are refused if they carry a foreign Origin. In a request, null means that a field is absent.
    Answers are in English, unless the header Scorekeeper-Language names another language, such as de.
servers:
  - url: /api/v1
security:
  - device: []

paths:
  /games:
    post:
      operationId: start_game
      summary: Start a game. Founds a club, and sets the cookie, if the device has none.
      security: [{}, {device: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [players]
              properties:
                players:
                  type: array
                  minItems: 1
                  maxItems: 16
                  items: {type: string, minLength: 1, maxLength: 40}
                preset: {type: string, default: standard}
                rules: {$ref: "#/components/schemas/Rules", description: Changes to the preset.}
                key: {$ref: "#/components/schemas/Key"}
            example: {players: [North, South], rules: {joker: -2}}
      responses:
        "201": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}
    get:
      operationId: list_games
      summary: The club's games, newest first, 50 at a time.
      security: [{}, {device: []}]
      parameters:
        - {name: before, in: query, description: The id of the last game already seen., schema: {type: string}}
      responses:
        "200":
          description: One page. It is empty for a device with no club.
          content:
            application/json:
              schema:
                type: object
                required: [games, next]
                properties:
                  games:
                    type: array
                    items: {$ref: "#/components/schemas/Summary", unevaluatedProperties: false}
                  next: {type: [string, "null"], description: The URL of the next page.}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /games/{game_id}:
    parameters:
      - $ref: "#/components/parameters/game_id"
    get:
      operationId: read_game
      summary: Read or poll a game.
      parameters:
        - {name: If-None-Match, in: header, description: The last ETag., schema: {type: string}}
        - {name: as, in: query, description: "With `copy`, the answer is an Arrival, saved or behind.", schema: {enum: [copy]}}
        - {name: mark, in: query, description: "With `as`, the mark of the copy that the phone holds.", schema: {type: string}}
      responses:
        "200":
          description: The game.
          headers:
            ETag: {required: true, schema: {type: string}}
            Poll-After-Ms: {$ref: "#/components/headers/Poll-After-Ms"}
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/Game"}, {$ref: "#/components/schemas/Arrival"}]}
        "304":
          description: Unchanged.
          headers:
            Poll-After-Ms: {$ref: "#/components/headers/Poll-After-Ms"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}
    patch:
      operationId: amend_game
      summary: Rescore under a whole new set of rules, or change the status. Members only.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              minProperties: 1
              properties:
                rules: {$ref: "#/components/schemas/Rules"}
                status: {$ref: "#/components/schemas/Status"}
            example: {rules: {two: 2}}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /games/{game_id}/jokers:
    parameters:
      - $ref: "#/components/parameters/game_id"
    put:
      operationId: turn_jokers_on
      summary: Turn jokers on in a game that has none. Guests may too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [points]
              properties:
                points: {type: integer, minimum: -50, maximum: 50}
                key: {$ref: "#/components/schemas/Key"}
            example: {points: -2}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /games/{game_id}/holes/{hole}:
    parameters:
      - $ref: "#/components/parameters/game_id"
      - $ref: "#/components/parameters/hole"
    patch:
      operationId: set_went_out
      summary: Say who went out.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [went_out]
              properties:
                went_out: {type: [integer, "null"], minimum: 1, maximum: 16, description: A seat or nobody.}
                key: {$ref: "#/components/schemas/Key"}
            example: {went_out: 1}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /games/{game_id}/holes/{hole}/seats/{seat}:
    parameters:
      - $ref: "#/components/parameters/game_id"
      - $ref: "#/components/parameters/hole"
      - {name: seat, in: path, required: true, schema: {type: integer, minimum: 1, maximum: 16}, example: 1}
    put:
      operationId: save_entry
      summary: Enter or correct a score, with either a layout or points.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              oneOf: [{required: [layout]}, {required: [points]}]
              properties:
                layout: {type: string}
                points: {type: integer, minimum: -200, maximum: 500}
                calls: {$ref: "#/components/schemas/Calls"}
                adjust: {$ref: "#/components/schemas/Adjust"}
                replaces: {type: integer, default: 0, description: The version that the sender saw.}
                key: {$ref: "#/components/schemas/Key"}
                follows:
                  type: string
                  description: The key of the sender's own last entry here, if it has not heard that one's version.
            example: {layout: A 2 K / A 7 9, replaces: 0, key: first}
      responses:
        "200": {$ref: "#/components/responses/Game"}
        "409":
          description: Someone else got there first, with something different.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [error, current]
                properties:
                  error: {type: string}
                  current: {$ref: "#/components/schemas/Entry"}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /games/{game_id}/holes/{hole}/remarks:
    parameters:
      - $ref: "#/components/parameters/game_id"
      - $ref: "#/components/parameters/hole"
    get:
      operationId: read_remarks
      summary: What was special about a complete hole, against the club's history. Members only.
      responses:
        "200":
          description: Sentences to show, often none.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [remarks]
                properties:
                  remarks: {type: array, items: {type: string}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /club:
    get:
      operationId: read_club
      summary: The club that the device is using.
      responses:
        "200":
          description: The club.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [name, invite_url, players_url, players]
                properties:
                  name: {type: string}
                  invite_url: {type: [string, "null"], description: "The organisers’ link, or null for a device that is no organiser."}
                  players_url: {type: string}
                  players:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [id, name, retired]
                      properties: {id: {type: string}, name: {type: string}, retired: {type: boolean}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /phone:
    get:
      operationId: read_phone
      summary: What the play page keeps for a trip. Answers 304 to its ETag.
      security: [{}, {device: []}]
      parameters:
        - {name: as, in: query, description: "Without `copy`, the answer is in the form that the previous release's page reads.", schema: {enum: [copy]}}
      responses:
        "200":
          description: The club's players and rules, or null, and the fingerprint of /play.
          content:
            application/json:
              schema:
                type: object
                required: [club, page]
                properties: {club: {type: [object, "null"]}, page: {type: string}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /phone/steps:
    post:
      operationId: receive_steps
      summary: A phone's waiting steps, up to 4 MB. Each game's land together and once, or not at all.
      security: [{}, {device: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                games:
                  type: array
                  items:
                    type: object
                    required: [steps]
                    properties:
                      ref: {type: string, description: The phone's own name for its copy.}
                      id: {type: [string, "null"]}
                      uid: {type: [string, "null"], description: Given by whoever began the game.}
                      club: {type: [string, "null"]}
                      mark: {type: [string, "null"], description: "From the last answer. With null, the steps are the whole game."}
                      revision: {type: [integer, "null"]}
                      parent: {type: [string, "null"], description: The uid of the game whose rematch it is.}
                      night: {type: string, format: date}
                      started_at: {type: string, format: date-time}
                      name: {type: string, description: Of its rules.}
                      totals_only: {type: boolean}
                      apart: {type: boolean, description: Keep both.}
                      revive: {type: boolean, description: Bring a deleted game back.}
                      steps:
                        type: array
                        maxItems: 5000
                        items:
                          type: object
                          required: [key, edits]
                          properties:
                            key: {type: string}
                            edits:
                              type: array
                              items: {type: array, minItems: 3, maxItems: 3, description: "A place, the value seen there, and the new one."}
                            kind: {enum: [start, swap, heard]}
                            ended: {type: boolean, description: The phone knew that the game had been ended.}
                            scores: {type: object, description: "With an ending, every score that the phone had, by place."}
            example:
              games: [{id: 12yP1CBDVP37, mark: "", steps: [{key: a1, edits: [["score:1:north", null, {points: 7}]]}]}]
      responses:
        "200":
          description: An answer for each game, in order.
          content:
            application/json:
              schema:
                type: object
                required: [games]
                properties: {games: {type: array, items: {$ref: "#/components/schemas/Arrival"}}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /phone/rules:
    post:
      operationId: receive_rules
      summary: A rule set that a phone kept while away. Sent twice, it makes one set.
      security: [{}, {device: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [rules]
              properties:
                id: {type: [string, "null"], description: "The set to update. If it was deleted, a new one is made."}
                name: {type: [string, "null"], description: May be blank. One that is taken gets a number.}
                rules: {$ref: "#/components/schemas/Rules"}
                club: {type: [string, "null"], description: "A club of this device's, or the answer is 403. With null, the club in use, or a new one."}
            example: {id: null, name: Fridays, rules: {joker: -2, square: -20}, club: null}
      responses:
        "200":
          description: The set that now has these rules.
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties: {id: {type: string}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /phone/games:
    post:
      operationId: receive_games
      summary: The previous release's waiting steps, as services/phones/released.py reads them. Each happens once.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, properties: {games: {type: array, items: {type: object}}}}
            example:
              games: [{id: 12yP1CBDVP37, steps: [{key: a1, kind: entry, hole: 1, seat: 1, to: {points: 7}}]}]
      responses:
        "200":
          description: For each, `game` and `disputes`, or `unknown`, or `error`. Any left unanswered are to be sent again.
          content:
            application/json:
              schema: {type: object, required: [games], properties: {games: {type: array, items: {type: object}}}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /stats:
    get:
      operationId: read_stats
      summary: Each player's figures over the club's finished games.
      security: [{}, {device: []}]
      responses:
        "200":
          description: The players. There are none for a device with no club.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [players]
                properties:
                  players: {type: array, items: {$ref: "#/components/schemas/PlayerFigures"}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /archive:
    get:
      operationId: read_archive
      summary: The club's whole archive, which /imports takes back.
      responses:
        "200":
          description: The archive, as a download.
          content:
            application/json:
              schema:
                type: object
                required: [format, version, players, games]
                properties:
                  format: {type: string}
                  version: {type: integer}
                  players: {type: array, items: {type: object}}
                  games: {type: array, items: {type: object}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

  /imports:
    post:
      operationId: create_import
      summary: Import an archive, a score sheet or a BG Stats file, all or nothing. Organisers only. Founds a club if the device has none.
      security: [{}, {device: []}]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file: {type: string, format: binary, description: At most 50 MB.}
                dates: {type: string, description: Which way round to read a date such as 3/4/2025.}
                date: {type: string, format: date, description: For games that have none.}
                rules: {type: string, description: The name or id of a preset or a rule set for games that have no rules.}
                game: {type: array, items: {type: string}, description: Which games of a BG Stats file are Golf.}
                column: {type: array, items: {type: string}, description: A heading and its role such as Best=player.}
                player: {type: array, items: {type: string}, description: Who a name is such as Nor=North.}
                corrected: {type: string, description: "For a corrected copy of a game: skip, replace or add."}
                scores: {type: string, description: "What each score of a sheet is: holes, running or games."}
                zeros: {type: string, description: "What a total of 0 means: absent or scores."}
                cell: {type: array, items: {type: string}, description: A corrected cell such as B4=12.}
                skip: {type: array, items: {type: string}, description: A cell such as B4 whose game is left out.}
                encoding: {type: string, description: The encoding of text that is not Unicode such as cp1250.}
      responses:
        "200":
          description: Imported. Games that the club already has are skipped.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [added, skipped, warnings]
                properties:
                  added: {type: integer}
                  skipped: {type: integer}
                  warnings: {type: array, items: {type: string}}
        4XX: {$ref: "#/components/responses/Refusal"}
        "503": {$ref: "#/components/responses/Outage"}

components:
  securitySchemes:
    device: {type: apiKey, in: cookie, name: scorekeeper}

  parameters:
    game_id: {name: game_id, in: path, required: true, schema: {type: string}}
    hole: {name: hole, in: path, required: true, schema: {type: integer, minimum: 1}, example: 1}

  headers:
    Poll-After-Ms: {description: How soon to ask again., required: true, schema: {type: integer}}

  responses:
    Game:
      description: The game as it now stands.
      headers:
        ETag: {description: The revision in quotes., required: true, schema: {type: string}}
        Poll-After-Ms: {$ref: "#/components/headers/Poll-After-Ms"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Game"}
    Refusal:
      description: Nothing was changed. What a device may not see is a 404.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Error"}
    Outage:
      description: The database is away, busy or full. Send the same request again.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Error"}

  schemas:
    Arrival:
      type: object
      required: [state]
      properties:
        state: {enum: [saved, same, conflicts, deleted, behind, gone, refused]}
        game: {type: object, required: [id, uid, mark, revision, places]}
        notes: {type: array, items: {type: string}}
        conflicts: {type: array, items: {type: object, required: [place, theirs, why]}}
        why: {type: string}
        shut_out: {type: boolean, description: The device needs the club's or the game's link again.}
    Error:
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error: {type: string, description: What went wrong and why.}
    Key:
      type: string
      description: Made up by the sender. Sending it again changes nothing, and answers as a success.
    Status: {type: string, enum: [playing, finished, abandoned]}
    Rules:
      type: object
      description: Rules by key. An answer holds only those that differ from the defaults.
      additionalProperties: {type: [integer, string]}
    Summary:
      type: object
      required: [id, revision, status, played_on, rules, rules_name, totals_only, seats]
      properties:
        id: {type: string}
        revision: {type: integer, description: Rises with every change.}
        status: {$ref: "#/components/schemas/Status"}
        played_on: {type: string, format: date}
        rules: {$ref: "#/components/schemas/Rules"}
        rules_name: {type: string}
        totals_only: {type: boolean, description: Hole 1 holds each seat's final total.}
        seats:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [seat, name, colour, total, place]
            properties:
              seat: {type: integer}
              name: {type: string}
              colour: {type: integer}
              total: {type: integer}
              place: {type: [integer, "null"], description: On complete holes only.}
    Game:
      allOf: [{$ref: "#/components/schemas/Summary"}]
      type: object
      unevaluatedProperties: false
      required: [table_url, holes, schedule, asks_who_went_out, winners, rematch]
      properties:
        table_url: {type: string, description: Lets a guest see and score this game.}
        holes:
          type: array
          description: Holes with nothing entered are left out, and so are missing entries.
          items:
            type: object
            additionalProperties: false
            required: [hole, went_out, entries, warnings]
            properties:
              hole: {type: integer}
              went_out: {type: [integer, "null"]}
              entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
              warnings: {type: array, items: {type: string}}
        schedule:
          type: array
          description: Every hole, played or not, with the seats that are due to play it.
          items:
            type: object
            additionalProperties: false
            required: [hole, due, dealer, playoff]
            properties:
              hole: {type: integer}
              due: {type: array, items: {type: integer}}
              dealer: {type: [integer, "null"]}
              playoff: {type: boolean}
        asks_who_went_out: {type: boolean}
        winners: {type: array, items: {type: integer}, description: Seats.}
        rematch: {type: [string, "null"], description: The next game's id.}
    Entry:
      type: object
      additionalProperties: false
      required: [seat, version, layout, points, final, why]
      properties:
        seat: {type: integer}
        version: {type: integer}
        layout: {type: [string, "null"]}
        points: {type: integer}
        final: {type: integer, description: The points after the hole's rules and any adjustment or drop of an exact total.}
        why: {type: string, description: The score's reasons in one line.}
        calls: {$ref: "#/components/schemas/Calls"}
        adjust: {$ref: "#/components/schemas/Adjust"}
    Calls:
      type: array
      items: {type: string}
      description: The names of the table's own calls that this entry claims.
    Adjust:
      type: object
      additionalProperties: false
      required: [points]
      properties:
        points: {type: integer, minimum: -500, maximum: 500}
        reason: {type: string, maxLength: 80}
    PlayerFigures:
      type: object
      additionalProperties: false
      required: [id, name, games, wins, win_rate, chance, rating, rated_games, mean_hole, layouts]
      properties:
        id: {type: string}
        name: {type: string}
        games: {type: integer}
        wins: {type: integer, description: A shared win counts for each.}
        win_rate: {type: [number, "null"]}
        chance: {type: [number, "null"], description: The win rate that luck alone would give.}
        rating: {type: [number, "null"]}
        rated_games: {type: integer}
        mean_hole: {type: [number, "null"], description: For the layout that they have played most.}
        layouts:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [layout, deck, games, holes, mean_hole]
            properties:
              layout: {type: string}
              deck: {type: string}
              games: {type: integer}
              holes: {type: integer}
              mean_hole: {type: number}
