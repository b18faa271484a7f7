// Buttons, forms and fields. A button or form is busy while its action runs, and shows the error if it fails.

import { h, row, unfold } from "./dom.js";
import { clearFailure, errorMessage, showFailure } from "./feedback.js";
import { isAbort } from "./screen.js";

/** @param {HTMLElement} control @param {() => unknown} action @param {(error: unknown) => void} onError */
export async function runWhileBusy(control, action, onError = (error) => showFailure(errorMessage(error))) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  clearFailure();
  try {
    await action();
  } catch (error) {
    if (!isAbort(error)) onError(error);
  }
  control.removeAttribute("aria-disabled");
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} [attributes] */
export function button(label, action, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => runWhileBusy(element, action));
  return element;
}

/** @param {HTMLFormElement} element @returns {Record<string, string>} */
export const valuesOf = (element) => Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));

/**
 * Sets the fields that the values name, and leaves the others.
 * @param {HTMLFormElement} element
 * @param {Record<string, string>} values
 */
export function fillFields(element, values) {
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (element.querySelectorAll("[name]"))) {
    const value = values[control.name];
    if (value === undefined) continue;
    if (control.type === "checkbox" || control.type === "radio") control.checked = control.value === value;
    else if (control.value !== value) control.value = value;
  }
}

/**
 * A form whose last child is its row of buttons. Its `send` does what its button does, and can be awaited.
 * @param {string} label
 * @param {(values: Record<string, string>, element: HTMLFormElement) => unknown} submit
 * @param {Child[]} fields
 */
export function form(label, submit, ...fields) {
  const errorText = h("p", { class: "problem", role: "alert" });
  const submitButton = h("button", { class: "primary" }, label);
  const element = h("form", {}, fields, errorText, row(submitButton));
  /** @param {unknown} error */
  const showError = (error) => {
    if (!element.isConnected) return showFailure(errorMessage(error));
    errorText.textContent = errorMessage(error);
    errorText.scrollIntoView({ block: "nearest" });
  };
  const clearError = () => errorText.replaceChildren();
  const send = async () => {
    clearError();
    if (element.reportValidity()) await runWhileBusy(submitButton, () => submit(valuesOf(element), element), showError);
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  // A browser cannot point at an invalid field that is folded away.
  element.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), { capture: true });
  return Object.assign(element, { send, clearError });
}

/** @param {Child} label @param {string} name @param {Attributes} [attributes] */
export const input = (label, name, attributes) => h("label", {}, h("span", {}, label), h("input", { name, ...attributes }));

/** @param {Child} label @param {string} name @param {boolean} [checked] @param {Attributes} [attributes] */
export const checkbox = (label, name, checked, attributes) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", name, checked, ...attributes }), label);

/**
 * @param {Child} label
 * @param {string} name
 * @param {(string | number)[][]} options values and their labels
 * @param {string | number | null} [selected]
 * @param {Attributes} [attributes]
 */
export function select(label, name, options, selected, attributes) {
  const choices = options.map(([value, text]) => h("option", { value, selected: String(value) === String(selected) }, text));
  return h("label", {}, h("span", {}, label), h("select", { name, ...attributes }, choices));
}

/** @param {Child[]} fields */
export const fields = (...fields) => h("div", { class: "fields" }, fields);

/**
 * Shows or hides a field. A hidden one is disabled too, so that it is neither checked nor sent.
 * @param {HTMLElement} field
 * @param {boolean} shown
 */
export function showField(field, shown) {
  field.hidden = !shown;
  field.querySelector("input, select")?.toggleAttribute("disabled", !shown);
}

/** @param {Child} label @param {Child[]} content */
export const collapsible = (label, ...content) => h("details", {}, h("summary", {}, label), content);

/** @param {Event} event */
export const targetValue = (event) => /** @type {HTMLInputElement} */ (event.target).value;
