// The light or dark theme: the player's choice, or else the device's.

import { readStored } from "./storage.js";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme() {
  document.documentElement.dataset.theme = readStored("theme") || (deviceIsDark.matches ? "dark" : "light");
}

deviceIsDark.addEventListener("change", applyTheme);
