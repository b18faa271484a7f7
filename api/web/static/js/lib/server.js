// What the operator has turned on, and their own pages.

import { call } from "./api.js";
import { h, row } from "./dom.js";
import { t } from "./i18n.js";

export const loadServer = () => call("GET /v1/server", {});

/** @param {Api["ServerInfo"]} server */
export function operatorLinks({ contact_url, terms_url, privacy_url }) {
  /** @param {string | null} href @param {string} label */
  const page = (href, label) => href && h("a", { href, target: "_blank", rel: "noopener" }, label);
  const links = row(page(terms_url, t("Terms of use")), page(privacy_url, t("Privacy")), page(contact_url, t("Contact")));
  links.classList.add("operator-links");
  return links;
}
