// Sound, the pad and fullscreen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Visit, until } from "./harness.js";

test("sound begins with the first click, and its pieces join", async (t) => {
  const visit = await Visit.begin(t);
  await visit.context.addInitScript(`window.pieces = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      const peak = Math.max(...this.buffer.getChannelData(1));
      pieces.push({ from: Math.round(when * 48000), length: this.buffer.length, peak });
      start.call(this, when);
    };`);
  const tab = await visit.open();
  await tab.when();
  await tab.settle();
  assert.deepEqual(await tab.page.evaluate("pieces"), []);
  await tab.press("Back");
  await until(() => tab.page.evaluate("pieces.length > 30 && pieces.some(({ peak }) => peak > 0.01)"));
  /** @type {{ from: number, length: number }[]} */
  const pieces = await tab.page.evaluate("pieces");
  const gaps = pieces.slice(1).map(({ from }, index) => from - pieces[index].from - pieces[index].length);
  assert.equal(Math.min(...gaps), 0);
});

test("a pad works the menus, and the game pauses when it is lost", async (t) => {
  const visit = await Visit.begin(t);
  await visit.context.addInitScript(`window.pad = { index: 0, axes: [0, 0, 0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, pad];`);
  const tab = await visit.open("?play=moor&seed=1");
  await tab.pause();
  await tab.page.evaluate("pad.buttons[0].pressed = true");
  const { ticks } = await tab.when((game) => game.device === "Pad" && !game.screen);
  await tab.when((game) => game.ticks > ticks);
  await tab.page.evaluate(`navigator.getGamepads = () => [];
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad }))`);
  await tab.when((game) => game.screen === "Pause");
});

test("F11 fills the screen, and does so again after the browser has left it", async (t) => {
  const tab = await (await Visit.begin(t)).open();
  await tab.when();
  for (let time = 0; time < 2; time++) {
    await tab.key("F11");
    await until(() => tab.page.evaluate("!!document.fullscreenElement"));
    await tab.page.evaluate("document.exitFullscreen()");
    await tab.settle();
  }
  await tab.key("Enter");
  assert.equal(await tab.page.evaluate("document.fullscreenElement"), null);
});
