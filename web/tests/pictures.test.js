// The browser draws and plays exactly what the desktop does.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Visit, desktop, scratch, until } from "./harness.js";

// Each has only its own place's packs, so a picture in the wrong pack changes the hash.
test("every benchmark scene has the desktop's frames", async (t) => {
  const visit = await Visit.begin(t);
  for (const { name, frame_hash } of JSON.parse(desktop("bench", "--frames", "5", "--json")).scenes) {
    const { page } = await visit.open(`?bench=${name}&frames=5`);
    const { machine, scenes } = JSON.parse(await until(() => page.locator("#result").textContent()));
    assert.deepEqual([name, machine.simd, scenes[0].frame_hash], [name, "simd128", frame_hash]);
    await page.close();
  }
});

test("a lesson's link opens the inspector on the desktop's pixel", async (t) => {
  const shot = [
    "shot",
    "moor",
    "--seed",
    "2",
    "--ticks",
    "600",
    "--pixel",
    "320,170",
    "--out",
    join(scratch, "shot.png"),
  ];
  const tab = await (
    await Visit.begin(t, { viewport: { width: 1400, height: 800 } })
  ).open("?play=moor&seed=2&ticks=600&pixel=320,170&lang=de");
  const game = await tab.when((game) => game.inspected);
  assert.deepEqual(game.inspected, { pixel: [320, 170], color: JSON.parse(desktop(...shot)).color });
  assert.equal(game.state_hash, JSON.parse(desktop("sim", "moor", "--seed", "2", "--ticks", "600")).state_hash);
  await tab.key("Escape");
  await tab.key("Escape");
  await tab.notice("show_only").waitFor();
});

test("a replay from the desktop reaches the same state, in another language", async (t) => {
  const file = join(scratch, "campaign.replay");
  const { ticks, state_hash } = JSON.parse(desktop("sim", "campaign", "--ticks", "40000", "--record", file));
  const tab = await (await Visit.begin(t)).open("?lang=ru");
  await tab.press("Back", "Open(Load");
  await tab.upload("Import", file);
  await tab.when((game) => game.ticks);
  await until(() => tab.page.evaluate("!!navigator.serviceWorker.controller"));
  for (let tenth = 0; tenth < 10; tenth++) await tab.key("Tab");
  const end = await tab.when((game) => game.ticks === ticks || game.desync);
  assert.deepEqual([end.desync, end.state_hash], [null, state_hash]);
});

test("each pixel of the frame is a square of the device's own", async (t) => {
  const visit = await Visit.begin(t, { viewport: { width: 1093, height: 614 }, deviceScaleFactor: 1.25 });
  const tab = await visit.open("?play=moor&seed=1");
  await tab.pause();
  const screenshot = [...(await tab.page.screenshot())];
  const differing = await tab.page.evaluate(async (png) => {
    const [frame, shown] = [
      /** @type {HTMLCanvasElement} */ (document.querySelector("canvas")),
      await createImageBitmap(new Blob([Uint8Array.from(png)])),
    ];
    /** @param {CanvasImageSource} source */
    const pixelsOf = (source, width = shown.width, height = shown.height) => {
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(2 * frame.width, 2 * frame.height).getContext("2d")
      );
      context.imageSmoothingEnabled = false;
      context.drawImage(source, 0, 0, width, height);
      return context.getImageData(0, 0, 2 * frame.width, 2 * frame.height).data;
    };
    const [seen, doubled] = [pixelsOf(shown), pixelsOf(frame, 2 * frame.width, 2 * frame.height)];
    return [frame.width, seen.filter((byte, index) => byte !== doubled[index]).length];
  }, screenshot);
  assert.deepEqual(differing, [683, 0]);
});
