// Where other people reach the service, which need not be this page's address.

import { call } from "./api.js";

/** Loaded before any screen that shares a link. It has no final slash. */
export let publicUrl = "";

export async function loadPublicUrl() {
  publicUrl ||= (await call("GET /v1/server", {})).public_url ?? location.origin;
}
