// Fullscreen follows the game's setting, as far as the browser allows: it may be entered only just after a tap or a key.

let isWanted = false;

/** @param {boolean} wanted */
export function setFullscreen(wanted = isWanted) {
  isWanted = wanted;
  if (wanted === !!document.fullscreenElement || !document.fullscreenEnabled) return;
  // A refusal leaves it for the next tap.
  (wanted ? enter() : document.exitFullscreen()).catch(() => {});
}

async function enter() {
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  // Where they exist, these let Esc pause the game, and hold a phone on its side.
  const locks = /** @type {{ lock?: (what: unknown) => Promise<void> }[]} */ (
    /** @type {unknown} */ ([Reflect.get(navigator, "keyboard"), screen.orientation])
  );
  await Promise.all([locks[0]?.lock?.(["Escape"]), locks[1]?.lock?.("landscape")]);
}

/** @param {() => void} onLeft Called when the player leaves by the browser's own means. */
export function watchFullscreen(onLeft) {
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || !isWanted) return;
    isWanted = false;
    onLeft();
  });
}
