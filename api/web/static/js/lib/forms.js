// Buttons and forms that wait for their work, and show why it failed.

import { go, h, row } from "./dom.js";
import { explain, toast } from "./feedback.js";
import { t } from "./i18n.js";

/** @param {HTMLElement} control @param {() => unknown} work @param {(message: string) => void} report */
async function once(control, work, report) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  try {
    await work();
  } catch (error) {
    report(explain(error));
  }
  control.removeAttribute("aria-disabled");
}

/** @param {Child} label @param {() => unknown} work @param {Attributes} [attributes] */
export function button(label, work, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => once(element, work, toast));
  return element;
}

/** A button for what cannot be undone. @param {string} label @param {string} question @param {() => unknown} work */
export const carefulButton = (label, question, work) => button(label, () => confirm(question) && work(), { class: "careful" });

/** @param {string} label @param {(values: Record<string, string>, all: FormData) => unknown} submit @param {Child[]} fields */
export function form(label, submit, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", { class: "primary" }, label);
  const element = h("form", {}, fields, problem, row(send));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    const all = new FormData(element);
    const values = Object.fromEntries([...all].map(([name, value]) => [name, String(value)]));
    once(
      send,
      () => submit(values, all),
      (message) => (problem.textContent = message),
    );
  });
  return element;
}

/** @param {Child} label @param {string} name @param {Attributes} [attributes] */
export const input = (label, name, attributes) => h("label", {}, h("span", {}, label), h("input", { name, ...attributes }));

/** @param {string} name @param {string} kind of password, for the browser's manager */
export const passwordInput = (name, kind) =>
  input(t("Password (8 characters or more)"), name, { type: "password", required: true, minlength: 8, autocomplete: kind });

/** @param {Child} label @param {string} name @param {boolean} [checked] @param {Attributes} [attributes] */
export const checkbox = (label, name, checked, attributes) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", name, checked, ...attributes }), label);

/** @param {Child} label @param {string} name @param {(string | number)[][]} options values and their labels @param {string | number | null} [chosen] @param {Attributes} [attributes] */
export function select(label, name, options, chosen, attributes) {
  const choices = options.map(([value, text]) => h("option", { value, selected: String(value) === String(chosen) }, text));
  return h("label", {}, h("span", {}, label), h("select", { name, ...attributes }, choices));
}

/** @param {Child[]} fields */
export const fields = (...fields) => h("div", { class: "fields" }, fields);

/** @param {Child} label @param {Child[]} content */
export const more = (label, ...content) => h("details", {}, h("summary", {}, label), content);

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** Choices that live in the address's query. @param {string} path @param {Child[]} controls */
export function filters(path, ...controls) {
  const element = h("form", { class: "fields" }, controls);
  for (const control of element.querySelectorAll("select, input")) control.id = `filter-${control.getAttribute("name")}`;
  element.addEventListener("change", () => {
    history.replaceState(
      null,
      "",
      `#${path}?${new URLSearchParams([...new FormData(element)].map(([name, value]) => [name, String(value)]))}`,
    );
    go(location.hash.slice(1));
  });
  return element;
}

/** A link to pass on. @param {string} label @param {string} path */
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
