// The second half of `scripts/web`: node main.js GAME.wasm FOLDER [--serve]

import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { serve } from "./server.js";
import { buildSite } from "./site.js";

const [wasm, folder, flag] = process.argv.slice(2);
console.log(`${folder}: ${buildSite(readFileSync(wasm), folder)}`);
if (flag === "--serve") {
  const port = Number(process.env.PORT ?? 8080);
  createServer((request, response) => serve(folder, request, response))
    .on("error", ({ message }) => {
      console.error(`${message}. Name another port with PORT=N.`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`Play at http://localhost:${port}/`));
}
