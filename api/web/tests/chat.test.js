// The chat, and reports of abuse on their way through the admin screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, guest, pageOf, playTurns, registered } from "./fixtures.js";
import { runValyum, server } from "./server.js";
import { cardOf, clickAndConfirm, clickButton, clickLink, newPage, openScreen, phone, waitForText } from "./support.js";

await server.start();
const say = (player, game, text) => player.call("POST", `/games/${game.id}/messages`, { text });
const shown = (page) => page.locator(".messages p").allInnerTexts();

async function eventually(read, expected) {
  for (let tries = 0; tries < 100 && JSON.stringify(await read()) !== JSON.stringify(expected); tries++)
    await new Promise((resume) => setTimeout(resume, 100));
  assert.deepEqual(await read(), expected);
}

test("two players chat live, each in their language, and a spectator sees none of it", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const game = await begin(ann, bob, { visibility: "public" });
  const [page, other] = [await pageOf(ann, `/games/${game.id}`), await pageOf(bob, "/", { ...phone, locale: "fr-CA" })];
  await page.getByRole("textbox", { name: "Message" }).fill("<img src=x> hello");
  await page.route("**/messages?", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole("button", { name: "Send" }).dblclick();
  await eventually(() => shown(page), ["<img src=x> hello"]);
  await clickButton(page, "Good luck!");

  await cardOf(other, "Nouveaux messages").getByRole("link", { name: "Ann 2" }).click();
  await eventually(() => shown(other), ["<img src=x> hello", "Bonne chance\u00a0!"]);
  await eventually(async () => (await bob.call("GET", "/me/unread")).chats, []);

  await page.getByRole("textbox", { name: "Message" }).fill("Half a thou");
  await page.evaluate(() => scrollTo(0, 0));
  await playTurns([ann, bob], game, 2);
  await say(bob, game, "Your turn");
  await clickButton(page, "New messages: 1");
  await page.getByRole("button", { name: "New messages" }).waitFor({ state: "hidden" });
  assert.equal(await page.getByRole("textbox", { name: "Message" }).inputValue(), "Half a thou");

  await clickButton(page, "Mute");
  await waitForText(page, "This chat is muted.");
  assert.deepEqual(await shown(page), []);

  const spectator = await newPage();
  await openScreen(spectator, `/games/${game.id}`);
  await playTurns([ann, bob], await ann.call("GET", `/games/${game.id}`));
  await waitForText(spectator, "Check the dice");
  assert.equal(await spectator.getByRole("heading", { name: "Chat" }).count(), 0);
});

test("a player who is chatting learns of their turn, and loses neither a draft nor a message", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const game = await begin(ann, bob);
  const [first, second] = game.turn.seat === 0 ? [ann, bob] : [bob, ann];
  const page = await pageOf(second, `/games/${game.id}?chat`);
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("Half a thou");
  await page.reload();
  assert.equal(await box.inputValue(), "Half a thou");

  const phraseAt = async () => (await page.getByRole("button", { name: "Thanks!" }).boundingBox()).y;
  const before = await phraseAt();
  for (let i = 0; i < 8; i++) await say(first, game, `Line ${i}`);
  await waitForText(page, "Line 7");
  assert.equal(await phraseAt(), before, "messages do not move the phrases");
  await eventually(async () => (await second.call("GET", "/me/unread")).chats, []);

  await page.locator(".messages").evaluate((log) => log.scrollTo(0, 0));
  await page.locator(".scrolled-back").waitFor();
  await say(first, game, "Out of sight");
  await clickButton(page, "New messages: 1");
  await eventually(async () => (await second.call("GET", "/me/unread")).chats, []);

  await playTurns([ann, bob], game, 1);
  await page.getByRole("button", { name: /^Your turn · .* left/ }).click();
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a player who is chatting is led into the next game of a series", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const series = await ann.call("POST", "/series", { ruleset: "valyum", seats: [{ player_id: ann.id }, { player_id: bob.id }] });
  const game = await bob.call("POST", `/games/${series.game_ids[0]}/join`);
  const page = await pageOf(ann, `/games/${game.id}?chat`);
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("Half a thou");
  const { next_game_id } = await playTurns([ann, bob], game);
  await page.locator(".turn-cue a").click();
  await page.waitForURL(`**/games/${next_game_id}`);
  await waitForText(page, "Game 2 of 3");
  assert.equal(await box.inputValue(), "Half a thou");
});

test("a reported message reaches an admin, who removes it and bans its author", async () => {
  const [host, ann, troll] = [await registered("host"), await guest("Ann"), await registered("troll")];
  const game = await begin(ann, troll);
  await say(troll, game, "An insult");
  const page = await pageOf(ann, `/games/${game.id}`);
  await clickButton(page, "Report this message");
  await page.getByLabel("What is wrong?").fill("Rude");
  await page.getByLabel("Block this player too").check();
  await clickButton(page, "Send the report");
  await waitForText(page, "The admins have your report.");
  await eventually(() => shown(page), []);

  const admin = await pageOf(host, "/admin");
  await waitForText(admin, "valyum admin grant host");
  runValyum("admin", "grant", "host");
  await openScreen(admin, "/me");
  await clickLink(admin, "Admin");
  await waitForText(admin, "An insult");
  await clickAndConfirm(admin, "Remove the message");
  await waitForText(admin, "No report is waiting.");
  assert.deepEqual((await troll.call("GET", `/games/${game.id}/messages`)).items, []);

  await clickLink(admin, "Closed reports");
  await clickLink(admin, "troll");
  await clickButton(admin, "Ban");
  await admin.getByLabel("Reason").fill("Insults");
  await admin.context().setOffline(true);
  await clickButton(admin.getByRole("dialog"), "Ban");
  await clickButton(admin, "Go back");
  await waitForText(admin, "That was already sent, and may still be carried out.");
  await admin.context().setOffline(false);
  await waitForText(admin, "Lift the ban");
  await clickLink(admin, "Audit log");
  await waitForText(admin, "Banned · troll");
  await waitForText(admin, "Insults");
});
