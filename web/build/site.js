// Puts the site together. Every name but the page's, the manifest's and the worker's holds a hash of its bytes, so no
// cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { makePacks } from "./packs.js";

export const TOP = fileURLToPath(new URL("../..", import.meta.url));

/** @param {(Buffer | string)[]} pieces */
function sha256(pieces) {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash("sha256")).digest();
}

/** @param {(Buffer | string)[]} pieces */
function shortHash(pieces) {
  return sha256(pieces).toString("hex").slice(0, 12);
}

/** @param {string} code The folder that holds the icons. */
function manifest(code) {
  return {
    name: "Duskmaw",
    description: "By day the knights hunt you; by night you hunt them.",
    start_url: ".",
    display: "fullscreen",
    orientation: "landscape",
    background_color: "#0a0810",
    theme_color: "#0a0810",
    categories: ["games"],
    icons: [192, 512].flatMap((side) =>
      ["any", "maskable"].map((purpose) => ({
        src: `${code}/icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}

/**
 * @param {string} modules The folder of the WebAssembly that cargo built.
 * @param {string} folder It is emptied first.
 * @param {string} top The project's folder.
 * @param {number} effort Brotli's, up to 11.
 */
export function buildSite(modules, folder, top = TOP, effort = 11) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(top, path));
  const sources = readdirSync(join(top, "web/page")).filter((name) => /\.(js|css|png)$/.test(name));
  const small = new Map(sources.map((name) => [name, read(`web/page/${name}`)])).set(
    "logo.png",
    read("assets/ui/logo.png"),
  );
  const code = `page-${shortHash([...small].flat())}`;
  /** @type {Map<string, Buffer>} */
  const hashed = new Map([...small].map(([name, bytes]) => [`${code}/${name}`, bytes]));

  const { title, packs } = makePacks(top);
  const [unpacker, game] = ["duskmaw_unpack", "duskmaw"].map((name) => readFileSync(join(modules, `${name}.wasm`)));
  const params = { [constants.BROTLI_PARAM_QUALITY]: effort, [constants.BROTLI_PARAM_LGWIN]: 24 };
  /** @type {(part: [string, Buffer]) => [string, Buffer, number?]} */
  const compress = ([name, bytes]) => [name, brotliCompressSync(bytes, { params }), bytes.length];
  /** @type {[string, Buffer, number?][]} */
  const large = [
    ["unpacker", gzipSync(unpacker, { level: 9 })],
    compress(["code", game]),
    compress(["title", title]),
    // Pictures are compressed already.
    ...packs.map((pack) => (pack[0].startsWith("lang-") ? compress(pack) : pack)),
  ];
  const parts = large.map(([name, bytes, unpacked]) => {
    const url = `${name}-${shortHash([bytes])}.bin`;
    hashed.set(url, bytes);
    return [name, { url, size: bytes.length, unpacked }];
  });

  const head = [
    `<script id="parts" type="application/json">${JSON.stringify(Object.fromEntries(parts))}</script>`,
    ...sources
      .filter((name) => name.endsWith(".js"))
      .map((name) => `<link rel="modulepreload" href="${code}/${name}" />`),
  ];
  const page = String(read("web/page/index.html"))
    .replaceAll("{{code}}", code)
    .replace("<!--{{build}}-->", head.join("\n    "));
  const files = Object.fromEntries(
    [...hashed].map(([url, bytes]) => [url, `sha256-${sha256([bytes]).toString("base64")}`]),
  );
  const build = JSON.stringify({ version: shortHash([page]), page, files });
  const worker = String(read("web/worker/service-worker.js")).replace('"{{build}}"', () => JSON.stringify(build));

  rmSync(folder, { recursive: true, force: true });
  const plain = {
    "index.html": page,
    "service-worker.js": worker,
    "manifest.json": JSON.stringify(manifest(code)),
    "LICENSE.txt": read("LICENSE"),
  };
  for (const [name, bytes] of [...hashed, ...Object.entries(plain)]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return large.map(([name, bytes]) => `${name} ${(bytes.length / 1e6).toFixed(2)} MB`).join(", ");
}
