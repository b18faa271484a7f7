// A tap often changes what lies under the finger. A small shield stays there briefly, and takes a double tap's second half.

import { h } from "./dom.js";

const doubleTapMs = 500;
const shield = h("div", { class: "tap-shield" });
let timer = 0;

/** @param {MouseEvent} event */
function raiseShield({ target, detail, clientX, clientY }) {
  const byKeyboard = detail === 0;
  const control = target instanceof Element && target.closest("a, button");
  if (byKeyboard || !control || control.hasAttribute("aria-pressed")) return; // a toggle may well be tapped twice
  shield.style.left = `${clientX}px`;
  shield.style.top = `${clientY}px`;
  document.body.append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), doubleTapMs);
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", raiseShield, { capture: true });
  addEventListener("pointerdown", ({ target }) => {
    if (target !== shield) shield.remove();
  });
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // or it would take the focus away
}

/**
 * A modal dialog is drawn above everything outside it.
 * @param {HTMLDialogElement} dialog
 */
export function moveShieldInto(dialog) {
  if (shield.isConnected) dialog.append(shield);
}
