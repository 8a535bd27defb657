// Tells a browser that cannot run the game so, before anything large is fetched.

import { say, setLanguage, showProgress } from "./notices.js";

/** A module whose one function returns a vector. */
const USES_SIMD = "0061736d010000000105016000017b030201000a080106004100fd0f0b";

function hasSimd() {
  const bytes = Uint8Array.from(USES_SIMD.match(/../g) ?? [], (digits) => parseInt(digits, 16));
  return "WebAssembly" in window && WebAssembly.validate(bytes);
}

setLanguage([new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages]);
if (hasSimd() && "DecompressionStream" in window) {
  import("./main.js").catch((error) => say("failed", { reload: () => location.reload() }, String(error)));
} else {
  showProgress(null);
  say("unsupported");
}
