// The second half of `scripts/web`: node main.js MODULES FOLDER [--serve]

import { createServer } from "node:http";

import { serve } from "./server.js";
import { buildSite } from "./site.js";

const [modules, folder, flag] = process.argv.slice(2);
console.log(`${folder}: ${buildSite(modules, folder)}`);
if (flag === "--serve") {
  const port = Number(process.env.PORT ?? 8080);
  createServer((request, response) => serve(folder, request, response))
    .on("error", ({ message }) => {
      console.error(`${message}. Name another port with PORT=N.`);
      process.exitCode = 1;
    })
    .listen(port, "127.0.0.1", () => console.log(`Play at http://localhost:${port}/`));
}
