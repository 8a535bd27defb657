// Gamepads, which a browser gives only when asked. All of them steer the one monster.

/** @import { Feed, Pair } from "./messages.js" */

/** In the order of the standard mapping. */
const BUTTONS =
  "south east west north left_bumper right_bumper left_trigger right_trigger select start left_stick right_stick up down left right".split(
    " ",
  );
/** As `DEAD_ZONE` in the game. */
const DEAD_ZONE = 0.25;

/**
 * @param {Feed} feed
 * @param {() => void} onPress
 * @returns {() => void} What to call before each frame.
 */
export function hearPads(feed, onPress) {
  /** @type {Map<number, { pressed: boolean[], sticks: Pair[] }>} */
  const before = new Map();
  let lastUsed = -1;
  addEventListener("gamepadconnected", () => feed("pad_connected"));
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    before.delete(index);
    feed(index === lastUsed ? "pad_lost" : "spare_pad_lost");
  });

  return () => {
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      const [was, pressed] = [before.get(pad.index), BUTTONS.map((_, index) => !!pad.buttons[index]?.pressed)];
      /** @type {Pair[]} */
      const sticks = [0, 2].map((axis) => [pad.axes[axis] ?? 0, pad.axes[axis + 1] ?? 0]);
      before.set(pad.index, { pressed, sticks });
      BUTTONS.forEach((name, index) => {
        if (pressed[index] !== !!was?.pressed[index])
          feed(pressed[index] ? { down: { pad: name } } : { up: { pad: name } });
      });
      // A pad that lies idle must not centre another's stick.
      /** @param {Pair | undefined} stick */
      const leans = (stick) => !!stick && Math.hypot(...stick) > DEAD_ZONE;
      sticks.forEach((stick, index) => {
        if (leans(stick) || leans(was?.sticks[index])) feed(index ? { right_stick: stick } : { left_stick: stick });
      });
      if (pressed.includes(true) && !was?.pressed.includes(true)) onPress();
      if (pressed.includes(true) || sticks.some(leans)) lastUsed = pad.index;
    }
  };
}
