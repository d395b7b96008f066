// Takes the game's writes, and keeps at them until the browser has stored them.
//
// One commit is under way at a time, and takes all that has come since the last. Writes that fail stay in
// the queue, so the database always holds the files as they were at one moment.

/** @import { Bytes, FileWrite, Write } from "../protocol.js" */
/** @import { Piece } from "./database.js" */

import { Database, Overtaken, joined } from "./database.js";
import { describe } from "./dom.js";
import { Recordings } from "./recordings.js";
import { Rescue } from "./rescue.js";

const RETRY_MILLIS = 1000;
/** How often recordings that did not fit are offered again. */
const RECORDING_RETRY_MILLIS = 5000;

/**
 * @param {unknown} error
 * @returns {boolean}
 */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * @param {FileWrite[]} writes
 * @returns {FileWrite[]} Without those that a later one undoes, so that the queue stays small however long
 *   the failure lasts.
 */
function withoutUndone(writes) {
  /** @type {Map<string, number>} */
  const replacedAt = new Map();
  writes.forEach((write, place) => (write.kind === "remove" || write.offset === 0) && replacedAt.set(write.path, place));
  return writes.filter(({ path }, place) => place >= (replacedAt.get(path) ?? 0));
}

export class GameStorage {
  #database;
  #rescue;
  /** Whether the database has been read. If not, a commit works only if that is empty, and so overwrites nothing. */
  #isKnown = false;
  /** Once something else has written to the database, this tab never does again. */
  #isOvertaken = false;
  /** @type {FileWrite[]} */
  #queue = [];
  /** @type {((failure: string | null) => void)[]} */
  #waiting = [];
  #serial = 0;
  #committed = 0;
  #isFlushing = false;
  /** @type {number | undefined} */
  #retry;
  /** When recordings last did not fit, or null if they all have. */
  #refusedAt = /** @type {number | null} */ (null);
  /**
   * Why saving is failing, if it is.
   * @type {string | null}
   */
  failure = null;
  /** Called after each commit, whether or not it worked. */
  onSettled = () => {};
  /** Called when the browser has thrown the files away, so that the game can write them again. */
  onEmptied = () => {};

  /** @param {string} name */
  constructor(name) {
    this.#database = new Database(name);
    this.recordings = new Recordings(this.#database);
    this.#rescue = new Rescue(name);
  }

  /** @returns {boolean} Whether some recording is in memory only, because it did not fit. */
  get lacksRecordings() {
    return this.#refusedAt !== null && this.recordings.unstored.length > 0;
  }

  /** @returns {boolean} Whether closing the tab would lose something. */
  get isUnsaved() {
    return this.lacksRecordings || (this.failure !== null && (this.#queue.length > 0 || this.#isOvertaken));
  }

  /** @returns {Promise<Map<string, Bytes>>} The files of earlier visits. */
  async load() {
    try {
      const { serial, files } = await this.#database.load();
      ({ serial: this.#serial, writes: this.#queue } = this.#rescue.recover(files, serial));
      [this.#committed, this.#isKnown] = [serial, true];
      return files;
    } catch (error) {
      this.#fail(error);
      return new Map();
    }
  }

  /**
   * Once this returns, closing the tab loses none of the moves among the writes.
   * @param {Write[]} writes
   * @returns {Promise<string | null>} Why they are not stored yet, or null once they are.
   */
  save(writes) {
    /** @type {Map<string, Bytes>} */
    const recorded = new Map();
    this.#serial += 1;
    for (const write of writes) {
      if (write.kind === "record") {
        recorded.set(write.name, joined([recorded.get(write.name) ?? new Uint8Array(), write.bytes]));
      } else if (!this.#isOvertaken) {
        this.#queue.push(write);
      }
    }
    recorded.forEach((bytes, name) => this.recordings.unstored.push({ name, serial: this.#serial, bytes }));
    if (this.#isKnown && !this.#isOvertaken) {
      this.#rescue.keep(this.#serial, writes);
    }
    /** @type {Promise<string | null>} */
    const settled = new Promise((resolve) => this.#waiting.push(resolve));
    void this.#flush();
    return settled;
  }

  /** @returns {Promise<void>} */
  async #flush() {
    if (this.#isFlushing) {
      return;
    }
    this.#isFlushing = true;
    clearTimeout(this.#retry);
    while (this.#waiting.length > 0) {
      const waiting = this.#waiting.splice(0);
      await this.#commitQueue();
      waiting.forEach((resolve) => resolve(this.failure));
      this.onSettled();
    }
    this.#isFlushing = false;
    if (!this.#isOvertaken && (this.failure || this.lacksRecordings)) {
      this.#retry = setTimeout(() => this.save([]), this.failure ? RETRY_MILLIS : RECORDING_RETRY_MILLIS);
    }
  }

  /** @returns {Promise<void>} */
  async #commitQueue() {
    if (this.#isOvertaken) {
      return;
    }
    const [writes, serial] = [withoutUndone(this.#queue.splice(0)), this.#serial];
    try {
      await this.#commitMakingRoom(serial, writes);
      [this.#committed, this.#isKnown, this.failure] = [serial, true, null];
      this.#rescue.release(serial);
    } catch (error) {
      if (!(error instanceof Overtaken)) {
        this.#queue = [...writes, ...this.#queue];
        this.#fail(error);
      } else if (error.serial === 0) {
        [this.#committed, this.#queue] = [0, []];
        this.onEmptied();
        await this.#commitQueue();
      } else {
        [this.#isOvertaken, this.#queue, this.failure] = [true, [], error.message];
        this.#rescue.release(Infinity);
      }
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    const other = `${this.#isKnown ? "has failed" : "is blocked"} (${describe(error).replace(/\.$/, "")})`;
    this.failure = `the browser's storage ${isFull(error) ? "is full" : other}`;
  }

  /**
   * Recordings go in the same commit as the saves, so that closing the tab cannot part them. If that does
   * not fit, they are left out, and then the stored ones make way, the oldest first.
   * @param {number} serial
   * @param {FileWrite[]} writes
   * @returns {Promise<void>}
   */
  async #commitMakingRoom(serial, writes) {
    const refusedAt = this.#refusedAt;
    const isDue = refusedAt === null || performance.now() - refusedAt >= RECORDING_RETRY_MILLIS;
    const isOffered = isDue && this.recordings.unstored.length > 0;
    /** @type {Piece[]} */
    let pieces = isOffered ? await this.recordings.storable(refusedAt !== null) : [];
    if (isOffered && pieces.length === 0) {
      this.#refusedAt = performance.now();
    }
    for (;;) {
      try {
        await this.#database.commit({ after: this.#committed, serial }, writes, pieces);
        break;
      } catch (error) {
        if (!isFull(error) || (pieces.length === 0 && !(await this.recordings.evictOldest()))) {
          throw error;
        }
        [pieces, this.#refusedAt] = [[], performance.now()];
      }
    }
    this.recordings.markStored(pieces);
    if (pieces.length > 0 || this.recordings.unstored.length === 0) {
      this.#refusedAt = null;
    }
  }
}
