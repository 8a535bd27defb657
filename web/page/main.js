// Joins the game to the page, and runs its frames.

import { Downloads } from "./downloads.js";
import { download, pick } from "./files.js";
import { setFullscreen, watchFullscreen } from "./fullscreen.js";
import { startGame } from "./game.js";
import { hearKeys, setTyping } from "./keyboard.js";
import { element, say, setLanguage, unsay } from "./notices.js";
import { hearPads } from "./pads.js";
import { hearMouse, hearTouches } from "./pointer.js";
import { show, watchSize } from "./screen.js";
import { Speaker } from "./speaker.js";
import { PlayerFiles } from "./storage.js";
import { compileUnpacker, unpack } from "./unpack.js";
import { Updates } from "./updates.js";

/** @import { Bytes, Feed, GameMessage, GameState, PageMessage, Parts } from "./messages.js" */

/** A frame that comes this many milliseconds early is still drawn, or a display of the same rate would lose half. */
const SLACK = 2;

/** @type {Parts} */
const parts = JSON.parse(element("parts").textContent ?? "");
const FIRST_PARTS = ["unpacker", "code", "title"];
const packNames = Object.keys(parts).filter((name) => !FIRST_PARTS.includes(name));
const query = Object.fromEntries(new URLSearchParams(location.search));
/** A lesson's link or a benchmark leaves the player's files alone, and so any tab that has them. */
const isShowOnly = "bench" in query || ("play" in query && ("ticks" in query || "pixel" in query));

/** @type {(message: PageMessage, bytes?: Bytes) => void} */
let send = () => {};
/** @type {Feed} */
const feed = (event) => send({ type: "input", event });
const files = new PlayerFiles(
  () => send({ type: "save" }),
  () => {
    stop();
    say("moved", { play_here: restart });
  },
);
const downloads = new Downloads(parts, async () => (await leave()) && location.reload());
const unpacker = downloads.fetch("unpacker").then(compileUnpacker);
const [speaker, updates] = [new Speaker(), new Updates(leave)];
/** @type {Map<string, Promise<void>>} */
const packs = new Map();
/** @type {string[]} */
let awaited = [];
let framePeriod = 0;
let isInMenu = false;
let isStopped = false;
let failure = "";
/** @type {unknown} */
let description = null;

/** Saves at once. Gives whether all is stored. */
function leave() {
  send({ type: "save" });
  return files.flush();
}

/** @param {string} name */
async function fetchPart(name) {
  const [bytes, { unpacked }] = [await downloads.fetch(name), parts[name]];
  return unpacked ? unpack(await unpacker, bytes, unpacked) : bytes;
}

/** @param {string} name */
function fetchPack(name) {
  const pack = packs.get(name) ?? fetchPart(name).then((bytes) => send({ type: "pack", name }, bytes));
  packs.set(name, pack);
  return pack;
}

/** In the order that a campaign needs them, but for any that the player is waiting for. */
async function fetchAllPacks() {
  for (const name of packNames) {
    await Promise.all(awaited.map(fetchPack));
    await fetchPack(name);
  }
}

/**
 * @param {GameMessage} message
 * @param {Bytes} bytes
 */
function hear(message, bytes) {
  switch (message.type) {
    case "picture":
      element("cover").hidden = true;
      return show(bytes, message.size, message.scale);
    case "sound":
      return speaker.play(bytes);
    case "store":
    case "remove":
      return keep(message.name, message.type === "store" ? bytes.slice() : null);
    case "download":
      return download(message.name, bytes);
    case "pick":
      // A mod is tried in every place before it is trusted.
      return pick(message.kind, async (name, picked) => {
        if (message.kind === "mod") await awaitPacks(packNames).then(() => downloads.show([]));
        send({ type: "picked", kind: message.kind, name }, picked);
      });
    case "awaited":
      return awaitPacks(message.packs);
    case "state":
      return follow(message);
    case "description":
      return (description = message.game);
    case "result":
      return (element("result").textContent = message.json);
    case "failed":
      stop();
      // A later version may be the cure.
      updates.setHasRun(false);
      updates.watch();
      return say("failed", { restart }, (failure = message.cause));
    case "crash_replay": {
      const replay = bytes.slice();
      return say("failed", { crash_replay: () => download("crash.replay", replay), restart }, failure);
    }
  }
}

/**
 * @param {string} name
 * @param {Bytes | null} bytes
 */
function keep(name, bytes) {
  if (!isShowOnly) files.change(name, bytes);
  else if (bytes && name.startsWith("saves/"))
    say("show_only", { export: () => download("duskmaw-save.json", bytes), close: () => unsay("show_only") });
}

/** @param {string[]} names */
function awaitPacks(names) {
  downloads.show((awaited = names));
  return Promise.all(names.map(fetchPack));
}

/** @param {GameState} state */
function follow(state) {
  // Whatever the player begins next must be saved.
  if (isShowOnly && !state.has_run) restart();
  [framePeriod, isInMenu] = [state.frame_period, state.is_in_menu];
  setLanguage([state.language]);
  setFullscreen(state.fullscreen);
  setTyping(state.is_typing);
  updates.setHasRun(state.has_run);
  document.body.classList.add("game");
  document.body.classList.toggle("typing", state.is_typing);
  document.body.classList.toggle("playing", !state.is_in_menu);
}

/** Opens the title, whatever the address asked for. */
function restart() {
  location.replace(location.pathname);
}

function stop() {
  [isStopped, send] = [true, () => {}];
  downloads.show([]);
  speaker.setHidden(true);
  document.body.className = "";
  element("cover").hidden = false;
}

function pause() {
  feed("focus_lost");
  feed("focus_gained");
}

function listen() {
  [hearKeys, hearMouse, hearTouches].forEach((hearDevice) => hearDevice(feed));
  // Android's Back, and Esc in some browsers, only leave fullscreen.
  watchFullscreen(() => {
    send({ type: "left_fullscreen" });
    pause();
  });
  for (const type of ["keydown", "mousedown", "pointerup"]) {
    addEventListener(type, () => {
      if (isStopped || "bench" in query) return;
      // Safari opens a dialog or the keyboard only inside the event that asked for it.
      if (isInMenu) send({ type: "frame", elapsed: 0 });
      speaker.wake();
      setFullscreen();
    });
  }
  // Held upright, a phone shows only the advice to turn it.
  matchMedia("(orientation: portrait) and (pointer: coarse)").addEventListener(
    "change",
    ({ matches }) => matches && pause(),
  );
  addEventListener("blur", () => feed("focus_lost"));
  addEventListener("focus", () => feed("focus_gained"));
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    speaker.setHidden(document.hidden || isStopped);
    if (document.hidden) leave();
    else feed("focus_gained");
  });
}

function runFrames() {
  const pollPads = hearPads(feed, () => speaker.wake());
  let [last, due] = [performance.now(), 0];
  requestAnimationFrame(function frame(now) {
    if (isStopped) return;
    requestAnimationFrame(frame);
    if (now + SLACK >= due) {
      pollPads();
      send({ type: "frame", elapsed: now - last });
      [last, due] = [now, Math.max(due + framePeriod, now)];
    }
    const frames = speaker.wanted();
    if (frames) send({ type: "sound", frames });
  });
}

async function start() {
  downloads.show(FIRST_PARTS);
  const [code, title] = ["code", "title"].map(fetchPart);
  const sendToGame = await startGame(await code, hear);
  sendToGame({ type: "files" }, await title);
  for (const [name, bytes] of isShowOnly ? [] : await files.open()) sendToGame({ type: "stored", name }, bytes);
  if (isStopped) return;
  send = sendToGame;
  await watchSize((size) => send({ type: "resize", ...size }));
  send({ type: "start", query, languages: navigator.languages });
  // A reload must offer the saved game, and not begin the link's again.
  if ("play" in query && !isShowOnly && !isStopped) {
    history.replaceState(
      history.state,
      "",
      location.pathname + (query.lang ? `?lang=${encodeURIComponent(query.lang)}` : ""),
    );
  }
  Object.assign(window, { duskmaw: { describe: () => (send({ type: "describe" }), description) } });
  listen();
  runFrames();
  if (isShowOnly || isStopped) return;
  await new Promise(requestAnimationFrame);
  await fetchAllPacks();
  await updates.watch();
}

start().catch((error) => hear({ type: "failed", cause: String(error) }, new Uint8Array()));
