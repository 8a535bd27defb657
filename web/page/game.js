// The WebAssembly module, as something that takes messages and sends others. See `src/web/bridge.rs`.

/** @import { Bytes, GameMessage, PageMessage } from "./messages.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} inbox
 * @property {(jsonStart: number) => void} deliver
 * @property {() => void} rescue
 */

/**
 * @param {Bytes} code
 * @param {(message: GameMessage, bytes: Bytes) => void} hear It must copy any bytes that it keeps, and send nothing.
 * @returns {Promise<(message: PageMessage, bytes?: Bytes) => void>} What sends. After a failure it does nothing.
 */
export async function startGame(code, hear) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  let hasFailed = false;

  // Growing the memory detaches every view of it, so none is kept.
  /** @type {(start: number, length: number) => Bytes} */
  const view = (start, length) => new Uint8Array(game.memory.buffer, start >>> 0, length);

  /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
  function post(json, jsonLength, bytes, length) {
    const message = JSON.parse(decoder.decode(view(json, jsonLength)));
    hasFailed ||= message.type === "failed";
    hear(message, view(bytes, length));
  }

  const page = { post, date_millis: Date.now, elapsed_millis: () => performance.now() };
  const game = /** @type {Exports} */ ((await WebAssembly.instantiate(code, { page })).instance.exports);

  return (message, bytes = new Uint8Array()) => {
    if (hasFailed) return;
    try {
      const json = encoder.encode(JSON.stringify(message));
      const inbox = view(game.inbox(bytes.length + json.length), bytes.length + json.length);
      inbox.set(bytes);
      inbox.set(json, bytes.length);
      game.deliver(bytes.length);
    } catch (error) {
      // A panic has said why already.
      if (!hasFailed) hear({ type: "failed", cause: String(error) }, new Uint8Array());
      hasFailed = true;
      game.rescue();
    }
  };
}
