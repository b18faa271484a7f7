// The screen for a mail's link to stop such mail. Scanners open links, so it waits for a button.

import { call } from "../lib/api.js";
import { h, note, replace, row } from "../lib/dom.js";
import { button } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { mailings } from "./email.js";

/** @type {Page} */
export default async function unsubscribe({ params: [code] }) {
  const kind = mailings.find(([name]) => code.startsWith(`${name}-`))?.[1];
  const stop = async (/** @type {boolean} */ all) => {
    await call("POST /v1/unsubscribe/{code}", { code, all });
    const done = all ? t("You will get only the e-mails about your account.") : t("You will get no more of these e-mails.");
    replace(content, [h("p", { role: "status" }, done), note(t("You can turn them on again under Me."))]);
  };
  const content = h(
    "div",
    { class: "card narrow" },
    kind && h("p", {}, kind),
    row(
      button(t("Stop these e-mails"), () => stop(false), { class: "primary" }),
      button(t("Stop all e-mails"), () => stop(true)),
    ),
  );
  return [h("h1", {}, t("Unsubscribe")), content];
}
