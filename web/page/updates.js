// Installs the service worker that keeps the game for playing offline, and offers each new version that it finds.

import { say, unsay } from "./notices.js";

const CHECK_EVERY = 60 * 60 * 1000;

export class Updates {
  /** @type {ServiceWorker | null} */
  #waiting = null;
  #hasRun = true;
  #leave;

  /** @param {() => Promise<boolean>} leave Saves, and gives whether the page may now go. */
  constructor(leave) {
    this.#leave = leave;
  }

  async watch() {
    // There is none on a site without HTTPS, or where storage is refused. The game then only plays online.
    const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
    if (!registration) return;
    const look = () => {
      this.#waiting = registration.active && registration.waiting;
      this.#offer();
    };
    const follow = () => registration.installing?.addEventListener("statechange", look);
    const check = () => document.hidden || registration.update().catch(() => {});
    registration.addEventListener("updatefound", follow);
    document.addEventListener("visibilitychange", check);
    setInterval(check, CHECK_EVERY);
    follow();
    look();
    check();
  }

  /** @param {boolean} hasRun An update is offered only between runs. */
  setHasRun(hasRun) {
    if (hasRun === this.#hasRun) return;
    this.#hasRun = hasRun;
    this.#offer();
  }

  #offer() {
    const worker = this.#waiting;
    if (!worker || this.#hasRun) return unsay("update");
    const update_now = async () => {
      if (!(await this.#leave())) return;
      worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
      worker.postMessage("take over");
    };
    say("update", { update_now, close: () => unsay("update") });
  }
}
