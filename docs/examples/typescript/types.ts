// What the generated types must catch and allow. This file is only compiled.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";
import * as orval from "./generated/orval.js";
import type * as orvalSchemas from "./generated/orval.schemas.js";

type Schemas = components["schemas"];
type Streamed<P extends "/v1/games/{id}/stream" | "/v1/me/stream"> =
  paths[P]["get"]["responses"][200]["content"]["text/event-stream"];

export const thrown = (event: Schemas["Event"]) => (event.type === "rolled" ? event.dice.length : 0);
export const thrownInOrval = (event: orvalSchemas.Event) => (event.type === "rolled" ? event.dice.length : 0);
// @ts-expect-error not every event has dice
export const thrownWithoutLooking = (event: Schemas["Event"]) => event.dice.length;

export const streamedPoints = (event: Streamed<"/v1/games/{id}/stream">): number => (event.type === "scored" ? event.points : 0);
export const streamedGames = (data: Streamed<"/v1/me/stream">): Schemas["Glance"][] =>
  "games" in data ? data.games : "chats" in data ? [] : [data];

export const isStale = (problem: Schemas["Problem"]) => problem.code === "stale_version";
// @ts-expect-error there is no such code
export const isMisspelt = (problem: Schemas["Problem"]) => problem.code === "stale_verison";
// @ts-expect-error there is no such code
export const isMisspeltInOrval = (problem: orvalSchemas.Problem) => problem.code === "stale_verison";

export async function leader(id: string): Promise<string | undefined> {
  const client = createClient<paths, `application/${string}json`>();
  const { data, error } = await client.GET("/v1/seasons/{id}/standings", { params: { path: { id } } });
  return data ? data.items[0].name : error.detail;
}

export function upload(id: string, file: Blob) {
  return createClient<paths>().POST("/v1/leagues/{id}/imports", { params: { path: { id } }, body: "", bodySerializer: () => file });
}

export const keyedInOrval = (id: string, key: string) => orval.roll(id, { version: 2 }, { headers: { "Idempotency-Key": key } });

export async function leaderInOrval(id: string): Promise<string | undefined> {
  const answer = await orval.getStandings(id);
  return answer.status === 200 ? answer.data.items[0].name : undefined;
}
