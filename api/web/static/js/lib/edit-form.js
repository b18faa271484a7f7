// A form that edits what the server holds. Whatever differs from that looks unsaved, and is kept as a draft.

import { h, unfold } from "./dom.js";
import { readDraft, writeDraft } from "./drafts.js";
import { button, fillFields, form } from "./forms.js";
import { t } from "./i18n.js";
import { Watched } from "./parts.js";
import { signedInPlayer } from "./session.js";

/** @typedef {Record<string, string>} Values by field name; a ticked checkbox is "on", and any other "" */

/**
 * Sends only the changes, so as not to undo someone else's. Returns what was stored, if that differs from what was typed.
 * @typedef {(values: Values, changes: Partial<Values>) => Promise<Values | void>} Save
 */

export class EditForm {
  #draftName;
  #isSaving = false;
  #player = signedInPlayer()?.id;
  #state = h("span", { class: "state", role: "status" });
  #discard = button(t("Discard"), () => {
    this.element.clearError();
    this.#rebase(this.values(), this.saved);
  });

  /**
   * @param {object} options
   * @param {string} options.draft names the draft. Forms may share one if their fields' names differ.
   * @param {Save} options.save
   * @param {string} [options.label]
   * @param {Child[]} fields showing the stored values
   */
  constructor({ draft, save, label = t("Save") }, ...fields) {
    this.#draftName = draft;
    this.element = form(label, () => this.#send(save), fields);
    this.element.lastElementChild?.append(this.#discard, this.#state);
    this.element.addEventListener("input", () => this.#showState());
    /** @type {Values} */
    this.saved = this.values();
    /** The names of the unsaved fields. */
    this.unsaved = new Watched(/** @type {string[]} */ ([]));
    fillFields(this.element, readDraft(draft));
    this.#showState();
    // Nothing unsaved may be folded away unseen.
    if (this.unsaved.value.length) queueMicrotask(() => unfold(this.element));
  }

  #controls = () => /** @type {HTMLInputElement[]} */ ([...this.element.querySelectorAll("[name]:not([readonly])")]);

  /** @returns {Values} */
  values() {
    /** @type {Values} */
    const values = {};
    for (const { name, type, checked, value } of this.#controls()) {
      if (checked || (type !== "checkbox" && type !== "radio")) values[name] = value;
      else values[name] ??= "";
    }
    return values;
  }

  /**
   * Changes fields as if the player had.
   * @param {Values} values
   */
  fill(values) {
    fillFields(this.element, values);
    this.element.dispatchEvent(new Event("input"));
  }

  /**
   * Takes in newly stored values. Fields that the player has changed keep what was typed.
   * @param {Values} values
   */
  showSaved(values) {
    if (Object.keys(values).every((name) => values[name] === this.saved[name])) return;
    this.#state.textContent = "";
    this.#rebase(this.saved, values);
  }

  /** @param {Save} save */
  async #send(save) {
    const sent = this.values();
    const changes = Object.fromEntries(this.unsaved.value.map((name) => [name, sent[name]]));
    this.#isSaving = true;
    this.#showState();
    try {
      this.#rebase(sent, (await save(sent, changes)) ?? sent);
    } finally {
      this.#isSaving = false;
      this.#showState();
    }
    if (!this.unsaved.value.length) this.#state.textContent = t("Saved.");
  }

  /** @param {Values} from a field that still has its value here is given the stored one @param {Values} stored */
  #rebase(from, stored) {
    const current = this.values();
    fillFields(this.element, Object.fromEntries(Object.entries(stored).filter(([name]) => current[name] === from[name])));
    this.saved = { ...this.saved, ...stored };
    this.#showState();
  }

  #showState() {
    const values = this.values();
    const changed = Object.keys(values).filter((name) => values[name] !== this.saved[name]);
    for (const control of this.#controls()) control.classList.toggle("unsaved", changed.includes(control.name));
    this.#discard.hidden = !changed.length || this.#isSaving; // a request cannot be called back
    this.#state.classList.toggle("unsaved", changed.length > 0);
    if (changed.length) this.#state.textContent = t("Not saved yet");
    else if (this.unsaved.value.length) this.#state.textContent = "";
    this.#keepDraft(values, changed);
    this.unsaved.set(changed);
  }

  /** @param {Values} values @param {string[]} changed */
  #keepDraft(values, changed) {
    if (signedInPlayer()?.id !== this.#player) return;
    const ofOtherForms = Object.entries(readDraft(this.#draftName)).filter(([name]) => !(name in values));
    writeDraft(this.#draftName, Object.fromEntries([...ofOtherForms, ...changed.map((name) => [name, values[name]])]));
  }
}
