// Nothing that a player has saved is lost in silence.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { zipSync } from "fflate";

import { Visit, desktop, scratch } from "./harness.js";

/** @import { Tab } from "./harness.js" */

/**
 * The hash of the game in a save, as the desktop game reads it.
 * @param {string} place
 * @param {string} file
 */
function hashOnDesktop(place, file) {
  return JSON.parse(desktop("sim", place, "--load", file, "--ticks", "0")).state_hash;
}

/** @param {Tab} tab */
function exportFirstSave(tab) {
  return tab.download(() => tab.press("Open(Load", "Open(Export", "Export"));
}

test("a new game is played and named, and continued after a reload, after closing the tab, and in a second tab", async (t) => {
  const visit = await Visit.begin(t);
  const first = await visit.open();
  await first.press("Back", "Open(Difficulty", "Campaign(Normal");
  await first.when((game) => game.is_reading);
  await first.key("Escape");
  await first.pause();
  await first.press("Open(Save", "Open(Name");
  await first.page.keyboard.type("Zoë 12");
  await first.key("Backspace");
  await first.key("Enter");
  await first.press("Back");
  const before = await first.when((game) => !game.screen);
  const played = await first.when((game) => game.ticks > before.ticks + 10);
  await first.page.reload();
  await first.press("Open(Load", "Open(Export");
  const named = await first.download(() => first.press("Export(Named"));
  assert.equal(JSON.parse(readFileSync(named, "utf8")).label.name, "Zoë 1");
  await first.press("Back", "Load(Auto");
  const continued = await first.when((game) => game.ticks);
  assert(continued.ticks >= played.ticks);

  // Each look is at the first moment of a loaded game, so only a save from that far on can satisfy it.
  const further = await first.when((game) => game.ticks > continued.ticks + 60);
  const second = await visit.open();
  await first.notice("moved").waitFor();
  await second.press("Load");
  assert((await second.when((game) => game.ticks)).ticks >= further.ticks);

  const furthest = await second.when((game) => game.ticks > further.ticks + 90);
  await second.page.close({ runBeforeUnload: true });
  await first.notice("moved").getByRole("button").click();
  await first.press("Load");
  assert((await first.when((game) => game.ticks)).ticks >= furthest.ticks);
});

test("saves move both ways between the browser and the desktop", async (t) => {
  const [file, cut] = [join(scratch, "desktop.json"), join(scratch, "cut.json")];
  const { state_hash } = JSON.parse(desktop("sim", "mine", "--ticks", "600", "--save", file));
  writeFileSync(cut, readFileSync(file).subarray(0, 999));
  const tab = await (await Visit.begin(t)).open();
  await tab.press("Back", "Open(Load");
  await tab.upload("Import", cut);
  await tab.when((game) => /cut.json/.test(game.notices));
  await tab.upload("Import", file);
  await tab.when((game) => /Load/.test(Object.keys(game.buttons).join()));
  await tab.press("Back");
  assert.equal(hashOnDesktop("mine", await exportFirstSave(tab)), state_hash);
});

test("a full quota is said, offers the save as a file, and is got over", async (t) => {
  const visit = await Visit.begin(t);
  const tab = await visit.open("?play=crypt&seed=1");
  const [inspector, origin] = [await visit.context.newCDPSession(tab.page), new URL(visit.address).origin];
  await inspector.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const { state_hash, ticks } = await tab.pause();
  const file = await tab.download(() => tab.notice("unsaved").getByRole("button", { name: "Export" }).click());
  assert.equal(hashOnDesktop("crypt", file), state_hash);

  // A second tab must not go on from an older save.
  const second = await visit.open();
  await second.notice("blocked").waitFor();
  await inspector.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.press("Back");
  await tab.when((game) => game.ticks > ticks);
  await tab.page.evaluate(`dispatchEvent(new Event("pagehide"))`);
  await tab.notice("moved").waitFor();
  await second.press("Back", "Load");
  assert((await second.when((game) => game.ticks)).ticks > ticks);
});

test("refused storage is said, and leaving with a save asks first", async (t) => {
  const visit = await Visit.begin(t);
  await visit.context.addInitScript(
    `IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }`,
  );
  const tab = await visit.open("?play=village");
  await tab.notice("refused").waitFor();
  await tab.pause();
  await tab.notice("refused").getByRole("button", { name: "Export" }).waitFor();
  const [dialog] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

test("a zipped mod is added, kept and removed", async (t) => {
  const file = join(scratch, "motto.zip");
  writeFileSync(file, zipSync({ "motto/data/text/a.json": Buffer.from(`{"title.motto": "From a zip"}`) }));
  const tab = await (await Visit.begin(t)).open();
  await tab.press("Back", "Open(Mods");
  await tab.upload("AddMod", file);
  await tab.when((game) => game.motto === "From a zip");
  await tab.page.reload();
  await tab.when((game) => game.motto === "From a zip");
  await tab.press("Open(Mods", "Open(Mod(0", "RemoveMod");
  await tab.when((game) => game.motto !== "From a zip");
});
