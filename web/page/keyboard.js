// Keys, by the names that the game's settings give them, and the typing of names.

import { element } from "./notices.js";

/** @import { Feed } from "./messages.js" */

/** @type {Record<string, string>} */
const NAMED = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  Backspace: "backspace",
  Shift: "shift",
  Control: "ctrl",
  Alt: "alt",
  CapsLock: "caps_lock",
  Insert: "insert",
  Delete: "delete",
  Home: "home",
  End: "end",
  PageUp: "page_up",
  PageDown: "page_down",
  Pause: "pause",
  ContextMenu: "menu",
};
/** @type {Record<string, string>} */
const NUMPAD_SIGNS = { Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: "." };
/** While a name is typed, only these reach the game as keys. */
const NOT_TYPED = ["enter", "escape", "tab", "up", "down", "left", "right"];

const field = /** @type {HTMLInputElement} */ (element("typing"));
let isTyping = false;
/** What the game has been told that the field holds. */
let typed = "";

/**
 * A letter goes by what it types, as on a desktop. A digit goes by its place, since AZERTY has signs there.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function nameOf({ code, key }) {
  const [, place, rest] = code.match(/^(Digit|Numpad)(.+)$/) ?? [];
  if (place === "Digit") return rest;
  if (place && (rest in NUMPAD_SIGNS || rest.length === 1)) return `numpad${NUMPAD_SIGNS[rest] ?? rest}`;
  if (/^F([1-9]|1[0-5])$/.test(key)) return key.toLowerCase();
  return NAMED[key] ?? ([...key].length === 1 ? key : undefined);
}

/** @param {Feed} feed */
export function hearKeys(feed) {
  /**
   * By their places, since Shift may change what a key types between its press and its release.
   * @type {Map<string, string>}
   */
  const held = new Map();
  addEventListener("keydown", (event) => {
    const key = held.get(event.code) ?? nameOf(event);
    const isBrowsers = key === "f5" || (event.ctrlKey && key !== "ctrl");
    const isForNotice = !element("cover").hidden || event.target instanceof HTMLButtonElement;
    if (!key || event.metaKey || isForNotice || event.isComposing || (isTyping && !NOT_TYPED.includes(key))) return;
    if (!isBrowsers) event.preventDefault();
    held.set(event.code, key);
    feed({ down: { key } });
  });
  addEventListener("keyup", ({ code }) => {
    const key = held.get(code);
    if (key) feed({ up: { key } });
    held.delete(code);
  });
  addEventListener("blur", () => held.clear());

  // A phone's keyboard rewrites whole words, so the game is sent the difference.
  field.addEventListener("input", () => {
    const [before, now] = [[...typed], [...field.value.trimStart()]];
    const differs = before.findIndex((letter, index) => letter !== now[index]);
    const same = differs < 0 ? before.length : differs;
    before.slice(same).forEach(() => feed({ edit: "backspace" }));
    now.slice(same).forEach((insert) => feed({ edit: { insert } }));
    typed = now.join("");
  });
  // A keyboard that was put away comes back at the next tap.
  element("stage").addEventListener("click", () => isTyping && field.focus());
}

/** @param {boolean} isWanted */
export function setTyping(isWanted) {
  if (isWanted === isTyping) return;
  isTyping = isWanted;
  typed = field.value = "";
  if (isWanted) field.focus();
  else field.blur();
}
