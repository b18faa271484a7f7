#!/usr/bin/env bash
# Two new players play a whole La Gaspésienne, with curl and jq. Usage: gaspesienne.sh [server's URL]
set -euo pipefail
api=${1:-http://127.0.0.1:8080}/v1

# call TOKEN PATH [BODY]: a GET, or a POST if there is a body.
call() { curl -sS --fail-with-body -H "Authorization: Bearer $1" "$api$2" ${3:+--json "$3"}; }
register() { call "" /players "{\"username\": \"$1\", \"password\": \"five dice and a pen\"}" | jq -r .access_token; }

one=player_one_$RANDOM two=player_two_$RANDOM
tokens=("$(register "$one")" "$(register "$two")")

series=$(call "${tokens[0]}" /series "{\"ruleset\": \"valyum\", \"seats\": [{\"player_id\": \"me\"}, {\"username\": \"$two\"}]}")
id=$(jq -r .current_game_id <<<"$series")
call "${tokens[1]}" "/games/$id/join" '{}' >/dev/null

while [ "$id" != null ]; do
  game=$(call "${tokens[0]}" "/games/$id")
  while seat=$(jq -e .turn.seat <<<"$game"); do
    # Throw once, then take the box with most points.
    game=$(call "${tokens[$seat]}" "/games/$id/rolls" "$(jq '{version}' <<<"$game")")
    game=$(call "${tokens[$seat]}" "/games/$id/scores" "$(jq '{version, box: (.turn.options | max_by(.points).box)}' <<<"$game")")
  done
  id=$(jq -r .next_game_id <<<"$game")
done

call "${tokens[0]}" "/series/$(jq -r .id <<<"$series")" | jq -c '.seats[] | {name, scores, total, place}'
