// Buttons, forms and fields. A button or form is disabled while its action runs, and shows the error if it fails.

import { h, navigate, row } from "./dom.js";
import { errorMessage, toast } from "./feedback.js";
import { t } from "./i18n.js";

/** @param {HTMLElement} control @param {() => unknown} action @param {(message: string) => void} onError */
async function runWhileDisabled(control, action, onError) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  try {
    await action();
  } catch (error) {
    onError(errorMessage(error));
  }
  control.removeAttribute("aria-disabled");
}

/** @param {Child} label @param {() => unknown} action @param {Attributes} [attributes] */
export function button(label, action, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => runWhileDisabled(element, action, toast));
  return element;
}

/**
 * A button that asks for confirmation, for an action that cannot be undone.
 * @param {string} label
 * @param {string} question
 * @param {() => unknown} action
 */
export const confirmButton = (label, question, action) => button(label, () => confirm(question) && action(), { class: "danger" });

/**
 * @param {string} label
 * @param {(values: Record<string, string>, formData: FormData) => unknown} submit
 * @param {Child[]} fields
 */
export function form(label, submit, ...fields) {
  const errorText = h("p", { class: "problem", role: "alert" });
  const submitButton = h("button", { class: "primary" }, label);
  const element = h("form", {}, fields, errorText, row(submitButton));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    errorText.textContent = "";
    const formData = new FormData(element);
    const values = Object.fromEntries([...formData].map(([name, value]) => [name, String(value)]));
    runWhileDisabled(
      submitButton,
      () => submit(values, formData),
      (message) => (errorText.textContent = message),
    );
  });
  return element;
}

/** @param {Child} label @param {string} name @param {Attributes} [attributes] */
export const input = (label, name, attributes) => h("label", {}, h("span", {}, label), h("input", { name, ...attributes }));

/** @param {string} name @param {string} autocomplete "new-password" or "current-password", for password managers */
export const passwordInput = (name, autocomplete) =>
  input(t("Password (8 characters or more)"), name, { type: "password", required: true, minlength: 8, autocomplete });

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

/** @param {Child} label @param {Child[]} content */
export const collapsible = (label, ...content) => h("details", {}, h("summary", {}, label), content);

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * A form of filters. A change writes their values to the URL's query string and reloads the screen.
 * @param {string} path
 * @param {Child[]} controls
 */
export function filters(path, ...controls) {
  const element = h("form", { class: "fields" }, controls);
  for (const control of element.querySelectorAll("select, input")) control.id = `filter-${control.getAttribute("name")}`;
  element.addEventListener("change", () => {
    const query = new URLSearchParams([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", `#${path}?${query}`);
    navigate(location.hash.slice(1));
  });
  return element;
}

/**
 * A read-only field with a link to share, and a button that copies it.
 * @param {string} label
 * @param {string} path
 */
export function shareLink(label, path) {
  const url = `${location.origin}/#${path}`;
  const copy = async () => {
    await navigator.clipboard.writeText(url);
    toast(t("The link is copied."));
  };
  return h(
    "div",
    { class: "share" },
    input(label, "link", { value: url, readonly: true }),
    isSecureContext && button(t("Copy"), copy),
  );
}
