// The first download, the packs after it, playing offline, and updates.

import assert from "node:assert/strict";
import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { TOP, buildSite } from "../build/site.js";
import { Visit, scratch, until } from "./harness.js";

test("the title needs at most 3 MB, and a place waits behind a bar for a download that fails and is tried again", async (t) => {
  const visit = await Visit.begin(t, { locale: "es-MX" });
  let [bytes, isDown] = [0, true];
  visit.intercept = ({ url = "" }, response) => {
    if (!/^\/(common|moor|village|mine|crypt)-/.test(url))
      return void (bytes += statSync(join(visit.folder, url === "/" ? "index.html" : url)).size);
    // It breaks off after the first bytes.
    if (isDown) response.writeHead(200).end("cut");
    return isDown;
  };
  const tab = await visit.open();
  await tab.press("Back");
  assert.match((await tab.when((game) => game.screen === "Title")).motto, /noche/);
  assert(bytes > 1e6 && bytes <= 3e6, `${bytes} bytes`);
  assert.match((await tab.notice("retrying").textContent()) ?? "", /descarga/);

  await tab.press("Open(FreePlay", "Village");
  await tab.page.locator("#loading").waitFor();
  assert.equal((await tab.when()).ticks, 0);
  isDown = false;
  await tab.when((game) => game.place === "village" && game.ticks > 0);
  await tab.page.locator("#loading").waitFor({ state: "hidden" });
  await tab.notice("retrying").waitFor({ state: "hidden" });
});

test("a browser without SIMD is told so, and a wrong address is explained", async (t) => {
  const visit = await Visit.begin(t);
  const wrong = await visit.open("?play=<b>moon");
  assert.match((await wrong.notice("failed").textContent()) ?? "", /play=<b>moon: expected one of moor/);
  await visit.context.addInitScript("WebAssembly.validate = () => false");
  assert.match((await (await visit.open()).notice("unsupported").textContent()) ?? "", /SIMD/);
});

test("once loaded it can be installed and plays offline, and an update waits for the run to end", async (t) => {
  const [top, next] = [join(scratch, "top"), join(scratch, "next")];
  for (const part of ["data", "assets", "web/page", "web/worker", "LICENSE"])
    cpSync(join(TOP, part), join(top, part), { recursive: true });
  const lines = join(top, "data/text/shell.json");
  writeFileSync(lines, String(readFileSync(lines)).replace(/("title.motto": )"[^"]*"/, '$1"The next version"'));
  const built = join(process.env.CARGO_TARGET_DIR ?? join(TOP, "target"), "wasm32-unknown-unknown/release");
  buildSite(built, next, top, 1);

  const visit = await Visit.begin(t);
  const tab = await visit.open("?play=moor&seed=1");
  const paused = await tab.pause();
  await until(() => tab.page.evaluate("!!navigator.serviceWorker.controller"));
  const inspector = await visit.context.newCDPSession(tab.page);
  const { errors, data } = await inspector.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").orientation], [[], "landscape"]);
  // A test's browser is private, and that alone may be held against it.
  const { installabilityErrors } = await inspector.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  visit.folder = next;
  await tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})");
  await until(() => tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => !!registration.waiting)"));
  await tab.settle();
  assert.equal(await tab.notice("update").count(), 0);

  visit.hangUp();
  await tab.page.goto(`${visit.address}?play=crypt&seed=1&ticks=1`);
  assert.equal((await tab.when((game) => game.place === "crypt")).motto, paused.motto);
  await tab.page.goto(visit.address);
  await tab.when((game) => game.screen === "Welcome");
  await tab.notice("update").getByRole("button", { name: "Update" }).click();
  await tab.when((game) => game.motto === "The next version");
  await tab.press("Back", "Load");
  await tab.when((game) => game.place === "moor" && game.ticks > paused.ticks);
  assert.equal(await tab.page.evaluate("caches.keys().then((names) => names.length)"), 1);
});
