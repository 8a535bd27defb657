// The mouse, fingers, and Android's Back.

import { element } from "./notices.js";
import { toFrame } from "./screen.js";

/** @import { Feed } from "./messages.js" */

const BUTTONS = ["left", "middle", "right"];
/** The pixels that a browser scrolls for one notch of a wheel, or a little less. */
const NOTCH = 50;

/** @param {Feed} feed */
export function hearMouse(feed) {
  const stage = element("stage");
  /** @param {MouseEvent} event */
  const point = (event) => {
    const [x, y] = toFrame(event);
    feed({ pointer: [Math.floor(x), Math.floor(y)] });
  };
  stage.addEventListener("mousemove", point);
  stage.addEventListener("mouseleave", () => feed({ pointer: null }));
  stage.addEventListener("mousedown", (event) => {
    if (!BUTTONS[event.button]) return;
    // The middle button would scroll.
    if (event.button === 1) event.preventDefault();
    point(event);
    feed({ down: { button: BUTTONS[event.button] } });
  });
  addEventListener("mouseup", ({ button }) => BUTTONS[button] && feed({ up: { button: BUTTONS[button] } }));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  let turned = 0;
  stage.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      if (ctrlKey) return;
      turned -= deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / NOTCH : Math.sign(deltaY);
      if (Math.abs(turned) < 1) return;
      feed({ wheel: Math.sign(turned) });
      turned = 0;
    },
    { passive: true },
  );
}

/** @param {Feed} feed */
export function hearTouches(feed) {
  const phases = /** @type {const} */ ([
    ["pointerdown", "start"],
    ["pointermove", "move"],
    ["pointerup", "end"],
    ["pointercancel", "cancel"],
  ]);
  for (const [type, phase] of phases) {
    element("stage").addEventListener(type, (event) => {
      const isHovering = phase === "move" && !event.buttons;
      if (event.pointerType === "mouse" || isHovering) return;
      // Or the browser would follow a tap with a mouse's click.
      event.preventDefault();
      feed({ touch: { id: event.pointerId >>> 0, phase, at: toFrame(event) } });
      // Back goes to this entry in the history, and so comes to the game. A second Back with no touch between leaves.
      if (phase === "end" && !history.state?.catchesBack) history.pushState({ catchesBack: true }, "");
    });
  }
  addEventListener("popstate", () => history.state?.catchesBack || feed("back"));
}
