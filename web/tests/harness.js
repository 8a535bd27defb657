// Serves the built site from a sub-path, and drives it in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "../build/server.js";
import { TOP } from "../build/site.js";
import { launchChromium } from "./chromium.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { TestContext } from "node:test" */
/** @import { BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

const SUB_PATH = "/games/dusk";
/** Only a test that fails waits this long. */
const PATIENCE = 60_000;

const browser = await launchChromium();
export const scratch = mkdtempSync(join(tmpdir(), "duskmaw-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/**
 * Runs the desktop game, and gives what it prints.
 * @param {string[]} words
 */
export function desktop(...words) {
  const game = process.env.DUSKMAW ?? join(TOP, "target/debug/duskmaw");
  return execFileSync(game, ["--home", join(scratch, "home"), ...words], { encoding: "utf8" });
}

/**
 * @template T
 * @param {() => Promise<T> | T} look
 * @returns {Promise<NonNullable<T>>} What it gives once that is true.
 */
export async function until(look) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(`never true: ${look}`);
}

/** One player's browser, and the host that it visits. */
export class Visit {
  folder = join(TOP, "target/web");
  /**
   * It may answer a request itself, and then gives true.
   * @type {(request: IncomingMessage, response: ServerResponse) => unknown}
   */
  intercept = () => false;
  server = createServer(async (request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if ((await this.intercept(request, response)) !== true) await serve(this.folder, request, response);
  });
  address = "";

  /** @param {BrowserContext} context */
  constructor(context) {
    this.context = context;
  }

  /**
   * @param {TestContext} test
   * @param {BrowserContextOptions} options
   */
  static async begin(test, options = {}) {
    const visit = new Visit(
      await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en-GB", ...options }),
    );
    await once(visit.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (visit.server.address());
    visit.address = `http://127.0.0.1:${port}${SUB_PATH}/`;
    /** @type {Error[]} */
    const errors = [];
    visit.context.setDefaultTimeout(PATIENCE);
    visit.context.on("weberror", (error) => errors.push(error.error()));
    test.after(async () => {
      await visit.context.close();
      visit.hangUp();
      assert.deepEqual(errors, []);
    });
    return visit;
  }

  hangUp() {
    this.server.close().closeAllConnections();
  }

  async open(query = "") {
    const page = await this.context.newPage();
    await page.goto(this.address + query);
    return new Tab(page);
  }
}

/**
 * As `docs/browser.md` lists it.
 * @typedef {{ screen: string | null, buttons: Record<string, number[]>, ticks: number } & Record<string, any>} Description
 */

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {(game: Description) => unknown} holds */
  async when(holds = () => true) {
    /** @type {Description | undefined} */
    let game;
    const look = async () => {
      game = await this.page.evaluate("window.duskmaw?.describe()").then(Object, () => undefined);
      const failure = await this.page
        .locator("#notice-failed")
        .allTextContents()
        .catch(() => []);
      assert.deepEqual(failure, []);
      return game?.buttons && holds(game) ? game : null;
    };
    return until(look).catch((cause) => {
      throw new Error(`never true: ${holds}\nof ${JSON.stringify({ ...game, state: undefined })}`, { cause });
    });
  }

  /** Waits until the game has acted on all that was sent. */
  async settle() {
    await this.page.evaluate(
      "(async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); })()",
    );
  }

  /**
   * The place on the page of a pixel of the frame.
   * @param {number[]} pixel
   */
  async placeOf([x, y]) {
    const canvas = this.page.locator("#screen");
    const [box, width] = [await canvas.boundingBox(), Number(await canvas.getAttribute("width"))];
    assert(box);
    return { x: box.x + (x * box.width) / width, y: box.y + (y * box.width) / width };
  }

  /**
   * Clicks, or taps, the first button of a menu whose name begins so.
   * @param {string[]} names
   */
  async press(...names) {
    for (const name of names) {
      /** @param {Description} game */
      const find = (game) => Object.entries(game.buttons).find(([button]) => button.startsWith(name))?.[1];
      await this.page.locator("#cover").waitFor({ state: "hidden" });
      const game = await this.when(find);
      const [left, top, width, height] = find(game) ?? [];
      const { x, y } = await this.placeOf([left + width / 2, top + height / 2]);
      await (game.device === "Touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.settle();
    }
  }

  /** @param {string} key */
  async key(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Pauses a game that has begun to move. */
  async pause() {
    await this.when((game) => game.ticks > 10);
    await this.key("Escape");
    return this.when((game) => game.screen === "Pause");
  }

  /**
   * @param {string} button The one that opens the browser's dialog.
   * @param {string} file
   */
  async upload(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles(file);
  }

  /** @param {() => Promise<unknown>} start */
  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    const file = join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** @param {string} key */
  notice(key) {
    return this.page.locator(`#notice-${key}`);
  }
}
