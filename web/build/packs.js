// Sorts the game's files into the download that the title needs, and packs of pictures or of one language, which come later.
// `src/platform/browser/packs.rs` reads them.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** In the order that a campaign needs them. Each but the first is a place's. */
const PACKS = ["common", "moor", "village", "mine", "crypt"];

/**
 * By the start of a path below `assets/`. Any other picture is common to all places, unless it is a creature's.
 * @type {Record<string, string[]>}
 */
const OWNED = {
  title: ["ui/", "story/host."],
  common: ["crypt/effect/"],
  moor: ["terrain/", "prop/", "piece/", "decal/", "siege/", "weather/"],
  village: ["scene/", "walker/", "counter/", "keepsake/", "map/", "works/"],
  mine: ["mine/", "block/"],
  crypt: ["crypt/"],
};
const CREATURES = { moor: "data/moor/knights.json", crypt: "data/crypt/creatures.json" };

/**
 * @param {Map<string, Buffer>} files
 * @returns {(path: string) => string} The pack of each file.
 */
function sorter(files) {
  /** @param {string} path */
  const text = (path) => String(files.get(path));
  // The rules read walk maps, and must be able to run before a place can be shown.
  const walkMaps = [...files.keys()]
    .filter((path) => path.endsWith("/scene.json"))
    .map((path) => {
      const { walk, packed } = JSON.parse(text(path));
      return path.replace(/scene.json$/, walk ?? packed);
    });
  return (path) => {
    const language = path.match(/^data\/(lang\/[^/]+)\//)?.[1];
    if (language) return language.replace("/", "-");
    if (!path.endsWith(".png") || walkMaps.includes(path)) return "title";
    const creature = path.match(/^assets\/(creature\/(?!monster\/)[^/]+)/)?.[1];
    const owners = creature
      ? Object.entries(CREATURES).filter(([, data]) => text(data).includes(`"${creature}"`))
      : Object.entries(OWNED).filter(([, starts]) => starts.some((start) => path.startsWith(`assets/${start}`)));
    return owners.length === 1 ? owners[0][0] : "common";
  };
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
function pictureSize(path, bytes) {
  return path.endsWith(".png") ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : [0, 0];
}

/**
 * @param {string} top The project's folder.
 * @returns {{ title: Buffer, packs: [string, Buffer][] }}
 */
export function makePacks(top) {
  const paths = ["data", "assets"].flatMap((root) =>
    readdirSync(join(top, root), { recursive: true, encoding: "utf8" }).map(
      (inner) => `${root}/${inner.replaceAll(sep, "/")}`,
    ),
  );
  const isFile = (/** @type {string} */ path) => statSync(join(top, path)).isFile();
  const files = new Map(
    paths
      .filter(isFile)
      .sort()
      .map((path) => [path, readFileSync(join(top, path))]),
  );
  const packOf = sorter(files);
  /** @param {string} pack */
  const inside = (pack) => [...files].filter(([path]) => packOf(path) === pack);
  /** @param {string} pack */
  const bytesOf = (pack) => Buffer.concat(inside(pack).map(([, bytes]) => bytes));
  const names = [...PACKS, ...new Set([...files.keys()].map(packOf).filter((name) => name.startsWith("lang-")))];
  const index = {
    files: inside("title").map(([path, bytes]) => [path, bytes.length]),
    packs: names.map((name) => ({
      name,
      files: inside(name).map(([path, bytes]) => [path, bytes.length, pictureSize(path, bytes)]),
    })),
  };
  return {
    title: Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), bytesOf("title")]),
    packs: names.map((name) => [name, bytesOf(name)]),
  };
}
