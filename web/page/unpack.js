// The first downloads are compressed by the build, since a host may not do it. See `crates/unpack`.

/** @import { Bytes } from "./messages.js" */

/** @typedef {{ memory: WebAssembly.Memory, inbox(length: number): number, unpack(length: number): number }} Unpacker */

/** @param {Bytes} gzipped */
export async function compileUnpacker(gzipped) {
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {Bytes} packed
 * @param {number} length What it comes to.
 * @returns {Promise<Bytes>}
 */
export async function unpack(module, packed, length) {
  const unpacker = /** @type {Unpacker} */ ((await WebAssembly.instantiate(module)).exports);
  const inbox = unpacker.inbox(packed.length);
  new Uint8Array(unpacker.memory.buffer).set(packed, inbox);
  const start = unpacker.unpack(length);
  if (!start) throw new Error("a download is damaged");
  return new Uint8Array(unpacker.memory.buffer, start, length);
}
