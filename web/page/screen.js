// The canvas. It holds the game's frame as it is, and is shown at a whole number of the device's own pixels for each.

import { element } from "./notices.js";

/** @import { Bytes, PageSize, Pair } from "./messages.js" */

const stage = element("stage");
const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
// The pixels come from the CPU, and a canvas on the GPU would only add a copy.
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { alpha: false, willReadFrequently: true })
);

/** @type {PageSize} */
let room = { pixels: [0, 0], ratio: 1, is_phone: false };
let fitted = "";

/**
 * @param {(size: PageSize) => void} onResize
 * @returns {Promise<void>} Done when the size is first known.
 */
export function watchSize(onResize) {
  return new Promise((known) => {
    const observer = new ResizeObserver(([{ contentRect: css, devicePixelContentBoxSize: exact }]) => {
      const ratio = devicePixelRatio;
      // The exact box settles the rounding. Safari has none, and an emulated phone gives that of its host.
      /** @type {(side: number, exact?: number) => number} */
      const pixels = (side, exact = 0) => (Math.abs(exact - side * ratio) < 2 ? exact : Math.round(side * ratio));
      const is_phone = matchMedia("(pointer: coarse)").matches;
      room = {
        pixels: [pixels(css.width, exact?.[0].inlineSize), pixels(css.height, exact?.[0].blockSize)],
        ratio,
        is_phone,
      };
      onResize(room);
      known();
    });
    const hasExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(stage, { box: hasExact ? "device-pixel-content-box" : "content-box" });
  });
}

/**
 * @param {Bytes} rgba
 * @param {Pair} size
 * @param {number | null} scale With none, the frame is larger than the room, and shrinks.
 */
export function show(rgba, [width, height], scale) {
  const fit = [width, height, scale, ...room.pixels, room.ratio].join();
  if (fit !== fitted) {
    fitted = fit;
    const times = scale ?? Math.min(room.pixels[0] / width, room.pixels[1] / height);
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / room.ratio}px`;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, {
      left: css(Math.floor((room.pixels[0] - width * times) / 2)),
      top: css(Math.floor((room.pixels[1] - height * times) / 2)),
      width: css(width * times),
      height: css(height * times),
      imageRendering: scale ? "pixelated" : "auto",
    });
  }
  context.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length), width), 0, 0);
}

/**
 * The place in the frame that is nearest to a pointer.
 * @param {MouseEvent} event
 * @returns {Pair}
 */
export function toFrame({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  /** @type {(share: number, side: number) => number} */
  const along = (share, side) => Math.max(0, Math.min(side - 1, share * side)) || 0;
  return [along((clientX - left) / width, canvas.width), along((clientY - top) / height, canvas.height)];
}
