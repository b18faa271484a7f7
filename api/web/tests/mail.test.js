// E-mail, through a real SMTP server on loopback.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { createGame, guest, pageOf, password, registered, signIn } from "./fixtures.js";
import { api, server } from "./server.js";
import { clickButton, clickLink, newPage, openScreen, phone, storedGrant, waitForText } from "./support.js";

const inbox = [];
const arrivals = new EventEmitter();
const smtp = new SMTPServer({
  disabledCommands: ["STARTTLS"],
  allowInsecureAuth: true,
  disableReverseLookup: true,
  onAuth: ({ username, password }, _, done) => (password === "secret" ? done(null, { user: username }) : done(new Error("No"))),
  async onData(stream, _, done) {
    inbox.push(await PostalMime.parse(await buffer(stream)));
    arrivals.emit("mail");
    done();
  },
});
await once(smtp.listen(0, "127.0.0.1"), "listening");
after(() => smtp.close());
const smtpUrl = `smtp://dice:secret@127.0.0.1:${smtp.server.address().port}`;
await server.start("--public-url", await server.reserveUrl(), "--smtp-url", smtpUrl, "--mail-from", "Valyum <dice@example.org>");

async function nextMail(address) {
  const position = () => inbox.findIndex(({ to }) => to[0].address === address);
  while (position() < 0) await once(arrivals, "mail", { signal: AbortSignal.timeout(30_000) });
  const [mail] = inbox.splice(position(), 1);
  return { ...mail, links: mail.text.match(/http:\S+/g) };
}

test("a player confirms an address, and recovers a forgotten password on another device", async () => {
  const ann = await registered("ann");
  const laptop = await pageOf(ann, "/me");
  await laptop.getByLabel("E-mail address").fill("ann@example.org");
  await laptop.getByLabel("Current password").fill(password);
  await laptop.getByRole("button", { name: "Send me a link" }).dblclick();
  await waitForText(laptop, "To confirm ann@example.org, open the link");

  const page = await newPage();
  const [confirmation] = (await nextMail("ann@example.org")).links;
  await page.goto(confirmation);
  await waitForText(page, "Confirm my address");
  assert.equal((await ann.call("GET", "/me")).email, null, "opening the link does nothing");
  await clickButton(page, "Confirm my address");
  await waitForText(page, "Your address is confirmed.");
  await waitForText(laptop, "News of my leagues");

  await openScreen(page, "/sign-in");
  await clickLink(page, "Forgotten your password");
  await page.getByLabel("E-mail address").fill("Ann@example.org");
  await clickButton(page, "Send me a link");
  await waitForText(page, "a link is on its way");
  const reset = await nextMail("ann@example.org");
  assert.match(reset.text, /Your username, to sign in, is ann\./);
  const choosePassword = async () => {
    await page.goto(reset.links[0]);
    await page.getByLabel("Password").fill("a better password");
    await clickButton(page, "Save");
  };
  await choosePassword();
  await waitForText(page, "The password of ann is changed.");
  assert.equal((await storedGrant(page)).player.id, ann.id);
  await choosePassword();
  await waitForText(page, "This link or code is wrong, used or expired");

  await laptop.reload();
  await clickLink(laptop, "Sign in again");
  await signIn(laptop, "ann", "a better password");
  await waitForText(laptop, "ann@example.org");
});

test("an invitation comes in the player's language, and its link unsubscribes only at the press of a button", async () => {
  const [bob, host] = [await registered("bob"), await guest("Zoé")];
  await bob.call("PUT", "/me/email", { email: "bob@example.org", password });
  await api(null, "POST", "/email-verifications", { code: (await nextMail("bob@example.org")).links[0].split("/").pop() });
  const settings = await pageOf(bob, "/me");
  await settings.getByLabel("Language").selectOption("fr");
  await waitForText(settings, "Les invitations à jouer");

  const game = await createGame(host, {}, { player_id: bob.id });
  const { subject, links, headers } = await nextMail("bob@example.org");
  assert.deepEqual([subject, links[0]], ["Valyum\u00a0: Zoé vous invite à jouer", `${server.url}/#/games/${game.id}`]);
  const page = await newPage({ ...phone, locale: "fr-CA" });
  await page.goto(headers.find(({ key }) => key === "list-unsubscribe").value.slice(1, -1));
  await waitForText(page, "Les invitations à jouer");
  assert.equal((await bob.call("GET", "/me")).mail.invitation, true);
  await clickButton(page, "Arrêter ces courriels");
  await waitForText(page, "Vous ne recevrez plus ces courriels.");
  assert.deepEqual((await bob.call("GET", "/me")).mail, { invitation: false, reminder: true, league: true, digest: true });
});
