// Fetches the parts of the game, each until it has come whole, and shows how far the awaited ones have got.

import { say, showProgress, unsay } from "./notices.js";

/** @import { Bytes, Parts } from "./messages.js" */

/** A download that brings nothing for this many milliseconds has failed. */
const STALL = 20_000;
const LONGEST_PAUSE = 10_000;

export class Downloads {
  /** @type {Record<string, number>} */
  #received = {};
  /** @type {string[]} */
  #awaited = [];
  /** @type {Set<string>} */
  #failing = new Set();
  #parts;
  #reload;

  /**
   * @param {Parts} parts
   * @param {() => void} reload
   */
  constructor(parts, reload) {
    this.#parts = parts;
    this.#reload = reload;
  }

  /** @param {string[]} names Those that the player is waiting for. */
  show(names = this.#awaited) {
    this.#awaited = names;
    const received = names.reduce((sum, name) => sum + (this.#received[name] ?? 0), 0);
    showProgress(names.length ? received / names.reduce((sum, name) => sum + this.#parts[name].size, 0) : null);
  }

  /** @param {string} name */
  async fetch(name) {
    for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      const outcome = await this.#try(name, this.#failing.has(name)).catch(() => /** @type {const} */ ("retrying"));
      if (typeof outcome !== "string") {
        if (this.#failing.delete(name) && !this.#failing.size) {
          unsay("retrying");
          unsay("gone");
        }
        return outcome;
      }
      this.#failing.add(name);
      say(outcome, outcome === "gone" ? { reload: this.#reload } : {});
      await new Promise((done) => setTimeout(done, pause));
    }
  }

  /**
   * @param {string} name
   * @param {boolean} isRetry
   * @returns {Promise<Bytes | "gone" | "retrying">}
   */
  async #try(name, isRetry) {
    const [{ url, size }, abort] = [this.#parts[name], new AbortController()];
    const watch = () => setTimeout(() => abort.abort(), STALL);
    let timer = watch();
    try {
      // A name holds a hash of the bytes, so a cached copy is good, unless it is what failed.
      const response = await fetch(url, { signal: abort.signal, cache: isRetry ? "reload" : "force-cache" });
      if (!response.ok || !response.body) return response.status === 404 ? "gone" : "retrying";
      const [bytes, reader] = [new Uint8Array(size), response.body.getReader()];
      this.#received[name] = 0;
      for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        bytes.set(piece.value, this.#received[name]);
        this.#received[name] += piece.value.length;
        this.show();
      }
      return this.#received[name] === size ? bytes : "retrying";
    } finally {
      clearTimeout(timer);
    }
  }
}
