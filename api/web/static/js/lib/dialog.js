// Questions, in a modal dialog.

import { h } from "./dom.js";
import { showFailure } from "./feedback.js";
import { button, form } from "./forms.js";
import { t } from "./i18n.js";
import { screenSignal } from "./screen.js";
import { moveShieldInto } from "./taps.js";

/**
 * Asks a question, and resolves once it is accepted. If it is declined it throws an abort, which ends the action quietly.
 * @param {string} question
 * @param {string} label of the button that accepts
 * @param {object} [options]
 * @param {Child} [options.content] a note, or fields
 * @param {(values: Record<string, string>) => unknown} [options.submit] runs first, so that a refusal keeps the fields
 * @param {boolean} [options.destroys] whether accepting loses something for good
 * @returns {Promise<void>}
 */
export function ask(question, label, { content, submit, destroys } = {}) {
  return new Promise((resolve, reject) => {
    const screen = screenSignal();
    let isSending = false;
    const accept = async (/** @type {Record<string, string>} */ values) => {
      isSending = true;
      try {
        await submit?.(values);
      } finally {
        isSending = false;
      }
      resolve();
      close();
    };
    const answer = form(label, accept, content);
    const dialog = h("dialog", { "aria-label": question, class: destroys && "destroys" }, h("p", {}, question), answer);
    const close = () => dialog.close();
    // With no field to fill, a second Enter must not accept.
    const autofocus = !answer.querySelector("input, select");
    answer.lastElementChild?.prepend(h("button", { type: "button", autofocus, onclick: close }, t("Go back")));
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (isSending && !screen.aborted) showFailure(t("That was already sent, and may still be carried out."));
      reject(new DOMException("The question was declined.", "AbortError"));
    });
    screen.addEventListener("abort", close);
    document.body.append(dialog);
    dialog.showModal();
    moveShieldInto(dialog);
  });
}

/**
 * A button that asks first, for an action that is hard to undo.
 * @param {string} label
 * @param {string} consequence
 * @param {() => unknown} action
 * @param {string} [className]
 */
export const confirmButton = (label, consequence, action, className = "danger") =>
  button(label, () => ask(consequence, label, { destroys: className === "danger" }).then(action), { class: className });
