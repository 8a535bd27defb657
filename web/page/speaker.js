// Plays the game's samples in short pieces, end to end, a little ahead of the clock.

/** @import { Bytes } from "./messages.js" */

const RATE = 48_000;
/** In frames of sound. The lead grows each time that a slow machine lets it run dry. */
const [FIRST_LEAD, LEAD_STEP, LONGEST_LEAD] = [3360, 480, 9600];
const SHORTEST_PIECE = 480;

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  /** The frame at which the next piece begins. */
  #next = 0;
  #lead = FIRST_LEAD;

  /** A browser allows sound only after a tap or a key, so call this on each. */
  wake() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    this.#context.resume();
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    if (isHidden) this.#context?.suspend();
    else this.#context?.resume();
  }

  /** How many frames of sound to ask the game for now. */
  wanted() {
    if (this.#context?.state !== "running") return 0;
    const now = Math.ceil(this.#context.currentTime * RATE);
    if (this.#next < now) {
      this.#lead = Math.min(this.#lead + LEAD_STEP, LONGEST_LEAD);
      this.#next = now + SHORTEST_PIECE;
    }
    // Loading a place also runs it dry, and must not leave every blow late for good.
    this.#lead = Math.max(this.#lead - 1, FIRST_LEAD);
    const frames = now + this.#lead - this.#next;
    return frames < SHORTEST_PIECE ? 0 : frames;
  }

  /** @param {Bytes} bytes Floats, left and right in turn. */
  play(bytes) {
    if (!this.#context || !bytes.length) return;
    const samples = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const buffer = this.#context.createBuffer(2, samples.length / 2, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#next / RATE);
    this.#next += buffer.length;
  }
}
