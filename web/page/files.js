// Files that go to the player, and come from the player.

import { say, unsay } from "./notices.js";

/** @import { Bytes, FileKind } from "./messages.js" */

const MAX_BYTES = 256 << 20;

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {FileKind} kind
 * @param {(name: string, bytes: Bytes) => void} onPicked
 */
export function pick(kind, onPicked) {
  // Phones know no type for a replay, and would grey it out.
  const input = Object.assign(document.createElement("input"), { type: "file", accept: kind === "mod" ? ".zip" : "" });
  /** @param {"too_large" | "unreadable"} key */
  const refuse = (key) => say(key, { close: () => unsay(key) });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file && file.size > MAX_BYTES) return refuse("too_large");
    file?.arrayBuffer().then(
      (bytes) => onPicked(file.name, new Uint8Array(bytes)),
      () => refuse("unreadable"),
    );
  };
  input.click();
}
