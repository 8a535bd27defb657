// What the page says over the game, in the game's language.

import { LINES } from "./lines.js";

/** @import { LineKey } from "./lines.js" */

let language = "en";

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {readonly string[]} codes The most wanted first. */
export function setLanguage(codes) {
  const bases = codes.map((code) => code.toLowerCase().split("-")[0]);
  language = bases.find((base) => Object.keys(LINES).includes(base)) ?? "en";
  document.documentElement.lang = language;
  element("turn").textContent = LINES[language].turn;
  element("loading").children[0].textContent = LINES[language].loading;
}

/**
 * Shows a notice, in place of any with that key.
 * @param {LineKey} key
 * @param {Partial<Record<LineKey, () => void>>} buttons
 * @param {string} [detail]
 */
export function say(key, buttons = {}, detail) {
  unsay(key);
  const [notice, words] = [document.createElement("div"), document.createElement("p")];
  notice.id = `notice-${key}`;
  words.textContent = LINES[language][key] + (detail ? `\n${detail.slice(0, 400)}` : "");
  notice.append(words);
  for (const [label, onclick] of Object.entries(buttons)) {
    const textContent = LINES[language][/** @type {LineKey} */ (label)];
    notice.append(Object.assign(document.createElement("button"), { name: label, textContent, onclick }));
  }
  // The game gets the keys back.
  notice.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && target.blur());
  element("notices").append(notice);
}

/** @param {LineKey} key */
export function unsay(key) {
  document.getElementById(`notice-${key}`)?.remove();
}

/** @param {number | null} share From 0 to 1, or null while nothing is awaited. */
export function showProgress(share) {
  element("loading").hidden = share === null;
  element("loading").children[1].setAttribute("value", String(share ?? 0));
}
