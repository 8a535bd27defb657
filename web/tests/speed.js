// A benchmark, not a test: times each scene in Chromium and on the desktop by turns, three times, and prints the middle.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";

import { serve } from "../build/server.js";
import { TOP } from "../build/site.js";
import { launchChromium } from "./chromium.js";

/** @typedef {{ name: string, frame_hash: string, frame_us: { median: number } }} Scene */

/** @type {(...words: string[]) => Scene[]} */
const desktop = (...words) => {
  const game = process.env.DUSKMAW ?? join(TOP, "target/release/duskmaw");
  return JSON.parse(execFileSync(game, ["bench", "--threads", "1", "--json", ...words], { encoding: "utf8" })).scenes;
};
/** @param {number[]} figures */
const middle = (figures) => figures.toSorted((one, other) => one - other)[1].toFixed(2);

const server = createServer((request, response) => serve(join(TOP, "target/web"), request, response));
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await launchChromium();
console.log(`Chromium ${browser.version()}\nscene, browser ms, desktop ms, ratio, its range`);
for (const { name } of desktop("--frames", "1")) {
  /** @type {number[][]} */
  const [web, native] = [[], []];
  for (let run = 0; run < 3; run++) {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await page.goto(`http://127.0.0.1:${port}/?bench=${name}`);
    await page.waitForFunction("result.textContent", null, { polling: 500 });
    /** @type {Scene} */
    const scene = JSON.parse((await page.textContent("#result")) ?? "").scenes[0];
    await page.close();
    const [same] = desktop("--scene", name);
    if (same.frame_hash !== scene.frame_hash) throw new Error(`${name}: the frames differ`);
    web.push(scene.frame_us.median / 1e3);
    native.push(same.frame_us.median / 1e3);
  }
  const ratios = web.map((time, run) => time / native[run]);
  console.log(
    name,
    middle(web),
    middle(native),
    middle(ratios),
    Math.min(...ratios).toFixed(2),
    Math.max(...ratios).toFixed(2),
  );
}
await browser.close();
server.close();
