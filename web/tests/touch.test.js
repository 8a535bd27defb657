// Each place by touch alone, on an emulated phone of 844x390.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Visit, until } from "./harness.js";

/** @import { TestContext } from "node:test" */
/** @typedef {[number, number]} Place */

/** @param {TestContext} test */
async function openPhone(test, query = "", deviceScaleFactor = 2) {
  const visit = await Visit.begin(test, {
    viewport: { width: 844, height: 390 },
    deviceScaleFactor,
    isMobile: true,
    hasTouch: true,
  });
  const tab = await visit.open(query);
  await tab.when((game) => (query ? game.ticks > 20 : game.screen));
  const inspector = await visit.context.newCDPSession(tab.page);

  /**
   * Playwright has only one finger.
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Place[]} places Of all fingers that are then down.
   */
  async function touch(type, ...places) {
    await inspector.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    await tab.settle();
  }

  /**
   * @param {Place[]} from
   * @param {Place[]} to
   */
  async function slide(from, to) {
    // Sent at once, so that a slow machine does not make it a long press.
    await Promise.all([touch("touchStart", ...from), touch("touchMove", ...to)]);
  }

  /** @param {Place} place */
  async function tap(place) {
    await tab.page.touchscreen.tap(...place);
    await tab.settle();
  }

  return { tab, page: tab.page, inspector, touch, slide, tap };
}

test("a campaign is begun, paused by Back and saved under a name, with targets of 44 pixels clear of the notch", async (t) => {
  const { tab, page, inspector, tap } = await openPhone(t, "", 3);
  await inspector.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47 } });
  await until(async () => ((await page.locator("#screen").boundingBox())?.x ?? 0) >= 47);
  await tab.press("Back");
  const corner = await tab.placeOf([0, 0]);
  for (const [name, [, , width, height]] of Object.entries((await tab.when()).buttons)) {
    const { x, y } = await tab.placeOf([width, height]);
    assert(Math.min(x - corner.x, y - corner.y) > 43.9, name);
  }
  await tab.press("Open(Difficulty", "Campaign(Normal");
  await tab.when((game) => game.is_reading);
  await tap([770, 26]);
  await tab.when((game) => game.ticks > 10);
  await page.goBack();
  await tab.press("Open(Save", "Open(Name");
  await until(() => page.evaluate("document.activeElement.id === 'typing'"));
  await page.keyboard.insertText("Пип");
  await tab.settle();
  await tab.press("Save(None");
  assert.deepEqual((await tab.when((game) => game.screen === "Pause")).device, "Touch");
  await page.reload();
  await tab.press("Open(Load", "Load(Named");
  await tab.when((game) => game.place === "moor");
});

for (const place of ["moor", "crypt"]) {
  test(`in the ${place}, one thumb walks while the other strikes, and a button aims the dodge`, async (t) => {
    const { tab, touch, slide, tap } = await openPhone(t, `?play=${place}&seed=1`);
    /** @param {Record<string, any>} game */
    const monster = (game) => game.state.site[place].monster;
    /** @param {Record<string, any>} game */
    const across = (game) => monster(game).body.at[0] - monster(game).body.at[1];
    const start = await tab.when();
    await slide([[120, 290]], [[170, 290]]);
    await tab.when((game) => across(game) > across(start) + 1000);
    await touch("touchStart", [170, 290], [792, 338]);
    await tab.when((game) => monster(game).action !== "idle");
    await touch("touchEnd");

    const before = await tab.when((game) => monster(game).action === "idle");
    await slide([[721, 357]], [[660, 357]]);
    await touch("touchEnd");
    await tab.when((game) => across(game) < across(before) - 1000);
    await tap([723, 27]);
    await tab.when((game) => game.screen === "Pause");
  });
}

test("in the mine, a drag marks blocks to dig, and a pinch zooms and gives no order", async (t) => {
  const { tab, page, touch, slide, tap } = await openPhone(t, "?play=mine&seed=1");
  await tap([679, 368]);
  await tab.when((game) => game.state.site.mine.speed === 0);
  await slide([[560, 258]], [[624, 258]]);
  await touch("touchEnd");
  await tap([622, 195]);
  const { orders } = (await tab.when((game) => Object.keys(game.state.site.mine.orders).length)).state.site.mine;

  // This pixel is earth, and then scenery above the ground.
  const look = () =>
    page.evaluate("document.querySelector('canvas').getContext('2d').getImageData(200, 200, 1, 1).data.join()");
  const earth = await look();
  await slide(
    [
      [322, 300],
      [522, 300],
    ],
    [
      [372, 300],
      [472, 300],
    ],
  );
  await touch("touchEnd");
  await until(async () => (await look()) !== earth);
  assert.deepEqual((await tab.when()).state.site.mine.orders, orders);
});

test("in the village, taps talk, end the talk and walk", async (t) => {
  const { tab, tap } = await openPhone(t, "?play=village&seed=1");
  await tap([515, 320]);
  await tab.when((game) => game.state.site.village.activity.talking);
  await tap([750, 33]);
  const before = await tab.when((game) => game.state.site.village.activity === "idle");
  await tap([300, 340]);
  await tab.when((game) => game.state.site.village.monster.at[0] < before.state.site.village.monster.at[0] - 40);
});
