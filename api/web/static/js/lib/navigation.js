// What stands above every screen: the tabs, and a notice if the server has ended the session.

import { h, replace, row } from "./dom.js";
import { button } from "./forms.js";
import { signInLink } from "./guests.js";
import { t } from "./i18n.js";
import { readStored, writeStored } from "./storage.js";

/** @param {string} section the first segment of the screen's path */
function tabs(section) {
  /** @type {(to: string, label: Child, ...otherSections: string[]) => HTMLElement} */
  const tab = (to, label, ...otherSections) =>
    h("a", { href: `#/${to}`, "aria-current": [to, ...otherSections].includes(section) && "page" }, label);
  return h(
    "nav",
    { "aria-label": t("Main") },
    h("span", { class: "brand" }, h("img", { src: "/icon.svg", alt: "", width: 32, height: 32 }), h("span", {}, "Valyum")),
    tab("", t("Play"), "new", "games", "join"),
    tab("challenges", t("Daily")),
    tab("boards", t("Boards"), "players"),
    tab("leagues", t("Leagues"), "seasons", "league-invites", "report"),
    tab("me", t("Me"), "account", "sign-in", "forgot", "puzzles", "security", "outside", "admin", "admin-players"),
  );
}

/** @param {string} section */
function signedOutNotice(section) {
  const name = readStored("signedOut");
  const dismiss = () => {
    writeStored("signedOut", null);
    showNavigation(section);
  };
  return (
    name &&
    h(
      "div",
      { class: "signed-out", role: "alert" },
      h("p", {}, t("You are no longer signed in as {0} on this device. It may have been signed out from elsewhere.", name)),
      row(section !== "sign-in" && signInLink(t("Sign in again"), "button"), button(t("Close"), dismiss)),
    )
  );
}

/** @param {string} section */
export function showNavigation(section) {
  replace(/** @type {HTMLElement} */ (document.querySelector("header")), [tabs(section), signedOutNotice(section)]);
}
