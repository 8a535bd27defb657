// The player's files in IndexedDB.
//
// The game keeps them all in memory, so only one tab may have them. A tab takes them by opening the database at a higher
// version: the browser then tells the tab that has it, and waits until that one has saved and let go.

import { download } from "./files.js";
import { say, unsay } from "./notices.js";

/** @import { Bytes } from "./messages.js" */

const [DATABASE, FILES] = ["duskmaw", "files"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {number} version
 * @returns {Promise<{ database: IDBDatabase, isRaised: boolean } | null>} Null if another tab has gone higher.
 */
async function openAt(version) {
  const request = indexedDB.open(DATABASE, version);
  let isRaised = false;
  request.onblocked = () => say("blocked");
  request.onupgradeneeded = () => {
    isRaised = true;
    if (!request.result.objectStoreNames.contains(FILES)) request.result.createObjectStore(FILES);
  };
  const database = await answer(request).catch((error) =>
    error?.name === "VersionError" ? null : Promise.reject(error),
  );
  unsay("blocked");
  return database && { database, isRaised };
}

/** @returns {Promise<IDBDatabase>} */
async function takeDatabase() {
  const present = await answer(indexedDB.open(DATABASE));
  present.close();
  const opened = await openAt(present.version + 1);
  if (opened?.isRaised) return opened.database;
  // Another tab asked in the same moment.
  opened?.database.close();
  return takeDatabase();
}

export class PlayerFiles {
  /** @type {IDBDatabase | null} */
  #database = null;
  /**
   * Changes that are not known to be stored, the oldest first. Null is a removal.
   * @type {Map<string, { bytes: Bytes | null, isUnderWay: boolean }>}
   */
  #pending = new Map();
  #lastWrite = Promise.resolve(true);
  #isRefused = false;
  #hasFailed = false;
  #hasAskedToPersist = false;
  /** Another tab is waiting for the database. */
  #isWanted = false;
  #saveGame;
  #onTaken;

  /**
   * @param {() => void} saveGame Has the game write all that it holds.
   * @param {() => void} onTaken Called when another tab has the files.
   */
  constructor(saveGame, onTaken) {
    this.#saveGame = saveGame;
    this.#onTaken = onTaken;
    addEventListener("beforeunload", (event) => {
      if (!this.#isRefused && !this.#hasFailed) return;
      saveGame();
      if (this.#newestUnstoredSave()) event.preventDefault();
    });
  }

  /** @returns {Promise<[string, Bytes][]>} */
  async open() {
    try {
      const database = await takeDatabase();
      this.#hold(database);
      const store = database.transaction(FILES).objectStore(FILES);
      const [names, contents] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      return names.map((name, index) => [String(name), contents[index]]);
    } catch {
      // What could not be read is never written over.
      this.#isRefused = true;
      this.#warn();
      return [];
    }
  }

  /** @param {IDBDatabase} database */
  #hold(database) {
    this.#database = database;
    database.onversionchange = () => {
      this.#isWanted = true;
      this.#saveGame();
      this.flush();
      this.#letGoIfWanted();
    };
    // A browser may close it by itself, as Safari does in the background. Until it is open again, writes fail and say so.
    database.onclose = async () => {
      const opened = await openAt(database.version);
      if (!opened) return this.#onTaken();
      this.#hold(opened.database);
      this.flush();
    };
  }

  /** The other tab must not go on from an older save, so it waits until all is stored. */
  #letGoIfWanted() {
    if (!this.#isWanted || this.#pending.size) return;
    this.#database?.close();
    this.#database = null;
    this.#onTaken();
  }

  /**
   * @param {string} name
   * @param {Bytes | null} bytes
   */
  change(name, bytes) {
    this.#pending.delete(name);
    this.#pending.set(name, { bytes, isUnderWay: false });
    queueMicrotask(() => this.flush());
  }

  /**
   * Stores every change or none, so an old save is never removed without its new one. What fails is tried again with the
   * next change.
   * @returns {Promise<boolean>} Whether nothing is left unstored.
   */
  flush() {
    if (this.#isRefused) {
      if (this.#newestUnstoredSave()) this.#warn();
      return Promise.resolve(!this.#newestUnstoredSave());
    }
    if (!this.#database || [...this.#pending.values()].every((change) => change.isUnderWay)) return this.#lastWrite;
    // Those under way go again, since this must not succeed without them.
    const changes = [...this.#pending];
    changes.forEach(([, change]) => (change.isUnderWay = true));
    this.#lastWrite = write(this.#database, changes).then(
      () => this.#noteStored(changes),
      () => this.#noteFailed(changes),
    );
    return this.#lastWrite;
  }

  /** @param {Changes} changes */
  #noteStored(changes) {
    changes.forEach(([name, change]) => this.#pending.get(name) === change && this.#pending.delete(name));
    this.#hasFailed = false;
    unsay("unsaved");
    // Some browsers ask the player, so it waits until there is something to lose.
    if (!this.#hasAskedToPersist && changes.some(([name]) => name.startsWith("saves/"))) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist();
    }
    this.#letGoIfWanted();
    return true;
  }

  /**
   * @param {Changes} changes
   * @returns {Promise<boolean> | boolean}
   */
  #noteFailed(changes) {
    changes.forEach(([, change]) => (change.isUnderWay = false));
    // The player still has a mod's file, and it must not keep out the saves that would fit.
    const [mod] = changes.find(([name, { bytes }]) => name.startsWith("mods/") && bytes) ?? [];
    if (mod && this.#pending.delete(mod)) {
      say("mod_unsaved", { close: () => unsay("mod_unsaved") }, mod);
      this.#lastWrite = Promise.resolve(true);
      return this.flush();
    }
    this.#hasFailed = true;
    this.#warn();
    return false;
  }

  #newestUnstoredSave() {
    return [...this.#pending].findLast(([name, { bytes }]) => name.startsWith("saves/") && bytes)?.[1].bytes;
  }

  #warn() {
    const key = this.#isRefused ? "refused" : "unsaved";
    const save = this.#newestUnstoredSave();
    const close = () => unsay(key);
    say(key, save ? { export: () => download("duskmaw-save.json", save), close } : { close });
  }
}

/** @typedef {[string, { bytes: Bytes | null, isUnderWay: boolean }][]} Changes */

/**
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
function write(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(FILES);
    changes.forEach(([name, { bytes }]) => (bytes ? store.put(bytes, name) : store.delete(name)));
    [transaction.oncomplete, transaction.onabort] = [resolve, reject];
    // A page that is closing has no later turn in which to commit.
    transaction.commit();
  });
}
