// Links to hand to other people.

import { h, warning } from "./dom.js";
import { toast } from "./feedback.js";
import { button, input } from "./forms.js";
import { t } from "./i18n.js";
import { publicUrl } from "./public-url.js";

const thisComputer = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/**
 * A read-only field with a link to share, and a button that copies it.
 * @param {string} label
 * @param {string} url
 */
export function shareUrl(label, url) {
  const field = input(label, "link", { value: url, readonly: true });
  const copy = async () => {
    field.querySelector("input")?.select();
    if (!isSecureContext) throw new Error(t("This button needs HTTPS. The link is selected: copy it by hand."));
    await navigator.clipboard.writeText(url);
    toast(t("The link is copied."));
  };
  return [
    h("div", { class: "share" }, field, button(t("Copy"), copy)),
    thisComputer.test(new URL(url).hostname) &&
      warning(t("This link opens only on this computer. For other devices, start the server with --lan or --public-url.")),
  ];
}

/** @param {string} label @param {string} path of a screen */
export const shareLink = (label, path) => shareUrl(label, `${publicUrl}/#${path}`);
