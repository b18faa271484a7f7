// A guest's games, and a player's devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, club, guest, pageOf, password, playTurns, registered, signIn } from "./fixtures.js";
import { api, server } from "./server.js";
import { clickAndConfirm, clickButton, clickLink, fetchGame, openScreen, phone, playTurn, waitForText } from "./support.js";

await server.start();

test("a guest's running game goes on in the account, although the sign-in's answer was lost", async () => {
  const [ann, opponent] = [await registered("ann"), await guest("Bob")];
  const visitor = await (await club(["Ann"])).claim("Ann");
  let game = await begin(opponent, visitor);
  game = await playTurns([opponent, visitor], game, game.turn.seat === 1 ? 2 : 3);
  const page = await pageOf(visitor, `/sign-in?next=/games/${game.id}`);
  await waitForText(page, "as a guest: 1 game and 1 league");
  await signIn(page, "ann", "a wrong password");
  await waitForText(page, "The username or the password is wrong.");
  await page.route("**/v1/sessions?", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await signIn(page, "ann");

  await playTurn(page);
  const { seats, version } = await fetchGame(page);
  assert.deepEqual([seats[1].player_id, version], [ann.id, game.version + 2]);
  assert.equal((await ann.call("GET", "/leagues")).items.length, 1);
});

test("a guest is invited to register, and told in Safari what they would lose", async () => {
  const visitor = await guest("Visitor");
  const game = await begin(await guest("Host"), visitor);
  const page = await pageOf(visitor, "/");
  await waitForText(page, "your games exist only in this browser");
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await openScreen(page, `/games/${game.id}`);
  await waitForText(page, "Safari forgets you after a week away");
  await clickLink(page, "Register to keep your games");
  await page.getByLabel("Username").fill("visitor");
  await page.getByLabel("Password").fill(password);
  await clickButton(page, "Register");
  await waitForText(page, "About Host");
  assert.equal(await page.getByText("Register to keep your games").count(), 0);
});

test("a player signs out one device, and then all the others", async () => {
  const cy = await registered("cyril");
  const another = async () => ({ grant: await api(null, "POST", "/sessions", { username: "cyril", password }) });
  await another();
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1";
  const lost = await pageOf({ grant: null }, "/sign-in", { ...phone, userAgent });
  await signIn(lost, "cyril");
  await waitForText(lost, "Throw the dice");

  const page = await pageOf(cy, "/me");
  await clickLink(page, "Password and devices");
  await clickButton(page.locator(".line", { hasText: "Safari · iPhone" }), "Sign out");
  await clickButton(page.getByRole("dialog"), "Sign out");
  await waitForText(lost, "You are no longer signed in as cyril");
  await clickAndConfirm(page, "Sign out everywhere else");
  await page.getByRole("button", { name: "Sign out" }).first().waitFor({ state: "detached" });
  assert.equal((await cy.call("GET", "/me/sessions")).items.length, 1);
});
