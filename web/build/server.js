// A static host with no special headers, for trying the site on this machine.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
};

/**
 * @param {string} folder
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 */
export async function serve(folder, request, response) {
  // Parsing removes every `..`, and no name in the site needs decoding.
  const path = URL.canParse(request.url ?? "", "http://host")
    ? new URL(request.url ?? "", "http://host").pathname
    : "/";
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  const bytes = await readFile(file).catch(() => null);
  response
    .writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" })
    .end(bytes);
}
