// Two guests play a La Gaspésienne through a client generated from openapi.yaml.
// Usage: npm ci && npm start -- [server's URL]

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Schemas = components["schemas"];
/** Leaves out the answers that are files, which would otherwise be typed together with the JSON. */
type Json = `application/${string}json`;

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8080";

async function must<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

async function guest(name: string) {
  const grant = await must(createClient<paths, Json>({ baseUrl }).POST("/v1/guests", { body: { name } }));
  return createClient<paths, Json>({ baseUrl, headers: { Authorization: `Bearer ${grant.access_token}` } });
}

const players = [await guest("North"), await guest("South")];

/** Throws once, and takes the most points. A real client sends a request again, with its key, until it is answered. */
function move({ id, version }: Schemas["Game"], turn: NonNullable<Schemas["Turn"]>): Promise<Schemas["Game"]> {
  const params = { path: { id }, header: { "Idempotency-Key": crypto.randomUUID() } };
  const [best] = turn.options.toSorted((a, b) => (b.points ?? 0) - (a.points ?? 0));
  return turn.dice.length === 0
    ? must(players[turn.seat].POST("/v1/games/{id}/rolls", { params, body: { version } }))
    : must(players[turn.seat].POST("/v1/games/{id}/scores", { params, body: { version, box: best.box } }));
}

const seats = [{ player_id: "me" }, { open: true }];
const series = await must(players[0].POST("/v1/series", { body: { ruleset: "valyum", seats } }));
let game = await must(
  players[1].POST("/v1/games/{id}/join", {
    params: { path: { id: series.current_game_id } },
    body: { join_code: series.join_code ?? undefined },
  }),
);

for (;;) {
  while (game.turn) game = await move(game, game.turn);
  if (!game.next_game_id) break;
  game = await must(players[0].GET("/v1/games/{id}", { params: { path: { id: game.next_game_id } } }));
}

const result = await must(players[0].GET("/v1/series/{id}", { params: { path: { id: series.id } } }));
if (result.status !== "finished") throw new Error(`the series is ${result.status}`);
for (const { place, name, scores, total } of result.seats)
  console.log(`${name}: ${scores.join(" + ")} = ${total}, place ${place}`);
