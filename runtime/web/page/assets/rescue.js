// The moves that the database does not have yet.
//
// A write to IndexedDB is lost if the tab closes before it ends, whereas one to localStorage is safe at
// once. So each move is put there before it is drawn, and removed when the database has it. localStorage
// alone would not do: it is small, and reaches the disk only after some seconds.

/** @import { Bytes, FileWrite, Write } from "../protocol.js" */

import { joined } from "./database.js";

/** @typedef {{ path: string, offset: number, text: string }} Append */

export class Rescue {
  #prefix;
  /**
   * The serial numbers that are kept, in order.
   * @type {number[]}
   */
  #kept = [];

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name} move `;
  }

  /**
   * Adds to the files whatever the last visit left unwritten.
   * @param {Map<string, Bytes>} files
   * @param {number} committed The serial number of the database's last commit.
   * @returns {{ serial: number, writes: FileWrite[] }} The last serial number that was used, and what the
   *   database lacks.
   */
  recover(files, committed) {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const serials = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => Number(key.slice(this.#prefix.length)));
    this.#kept = serials.filter(Number.isSafeInteger).sort((one, other) => one - other);
    /** @type {FileWrite[]} */
    const writes = [];
    for (const serial of this.#kept.filter((serial) => serial > committed)) {
      attempt(() => {
        /** @type {Append[]} */
        const appends = JSON.parse(localStorage.getItem(this.#prefix + serial) ?? "[]");
        for (const { path, offset, text } of appends) {
          const [old, bytes] = [files.get(path) ?? new Uint8Array(), new TextEncoder().encode(text)];
          // One that does not fit follows a move that could not be kept.
          if (old.length === offset) {
            files.set(path, joined([old, bytes]));
            writes.push({ kind: "put", path, offset, bytes, urgent: false });
          }
        }
      });
    }
    return { serial: Math.max(committed, this.#kept.at(-1) ?? 0), writes };
  }

  /**
   * @param {number} serial
   * @param {Write[]} writes
   */
  keep(serial, writes) {
    /** @type {Append[]} */
    const appends = writes.flatMap((write) =>
      write.kind === "put" && write.urgent
        ? [{ path: write.path, offset: write.offset, text: new TextDecoder().decode(write.bytes) }]
        : [],
    );
    if (appends.length > 0) {
      attempt(() => localStorage.setItem(this.#prefix + serial, JSON.stringify(appends)));
      this.#kept.push(serial);
    }
  }

  /** @param {number} committed The database has all up to this serial number. */
  release(committed) {
    const spent = this.#kept.filter((serial) => serial <= committed);
    this.#kept = this.#kept.slice(spent.length);
    spent.forEach((serial) => attempt(() => localStorage.removeItem(this.#prefix + serial)));
  }
}

/**
 * If localStorage is full or blocked, the database still gets every move a few milliseconds later.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
