// The game's files in IndexedDB.
//
// A file is a row for each append, so that a move costs only its own bytes. Recordings have a table of
// their own, which is not read at the start. Every commit has a serial number, which tells whether
// anything but this tab has changed the database.

/** @import { Bytes, FileWrite } from "../protocol.js" */

/** @typedef {{ name: string, serial: number, bytes: Bytes }} Piece A part of a recording. */
/** @typedef {{ name: string, serial: number, size: number }} PieceKey */

const FILES = "files";
const RECORDINGS = "recordings";
const MARKS = "marks";
const TABLES = [FILES, RECORDINGS, MARKS];

/** The database is not as this tab left it. */
export class Overtaken extends Error {
  /** @param {number} serial Its last commit, or 0 if it has been emptied. */
  constructor(serial) {
    super("the browser's storage has been changed from outside this tab");
    this.serial = serial;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @returns {IDBKeyRange} Every key that begins with the name. A list sorts after any number.
 */
function rowsOf(name) {
  return IDBKeyRange.bound([name], [name, []]);
}

/**
 * @param {Bytes[]} parts
 * @returns {Bytes}
 */
export function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export class Database {
  #name;
  /** @type {IDBDatabase | null} */
  #connection = null;
  hasOpened = false;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @returns {Promise<{ serial: number, files: Map<string, Bytes> }>} The file written last comes last. */
  load() {
    return this.#transact("readonly", async (transaction) => {
      /** @type {{ path: string, serial: number, bytes: Bytes }[]} */
      const rows = await result(transaction.objectStore(FILES).getAll());
      /** @type {Map<string, Bytes[]>} */
      const parts = new Map();
      // The sort is stable, so the rows of one commit stay in order of offset.
      for (const { path, bytes } of rows.sort((one, other) => one.serial - other.serial)) {
        const earlier = parts.get(path) ?? [];
        earlier.push(bytes);
        parts.delete(path);
        parts.set(path, earlier);
      }
      const files = new Map(Array.from(parts, ([path, all]) => [path, joined(all)]));
      return { serial: (await result(transaction.objectStore(MARKS).get("serial"))) ?? 0, files };
    });
  }

  /**
   * Makes all of the writes or none, provided that the last commit was `after`.
   * @param {{ after: number, serial: number }} commit
   * @param {FileWrite[]} writes
   * @param {Piece[]} pieces
   * @returns {Promise<void>}
   */
  commit({ after, serial }, writes, pieces) {
    return this.#transact("readwrite", async (transaction) => {
      const [files, recordings, marks] = TABLES.map((table) => transaction.objectStore(table));
      const last = (await result(marks.get("serial"))) ?? 0;
      if (last !== after) {
        throw new Overtaken(last);
      }
      for (const write of writes) {
        if (write.kind === "remove" || write.offset === 0) {
          files.delete(rowsOf(write.path));
        }
        if (write.kind === "put") {
          files.put({ path: write.path, serial, bytes: write.bytes }, [write.path, write.offset]);
        }
      }
      // The size is in the key, so that a list of recordings reads none of them.
      pieces.forEach((piece) => recordings.put(piece, [piece.name, piece.serial, piece.bytes.length]));
      marks.put(serial, "serial");
    });
  }

  /** @returns {Promise<PieceKey[]>} */
  pieceKeys() {
    return this.#transact("readonly", async (transaction) => {
      const keys = await result(transaction.objectStore(RECORDINGS).getAllKeys());
      return /** @type {[string, number, number][]} */ (keys).map(([name, serial, size]) => ({ name, serial, size }));
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<Piece[]>}
   */
  pieces(name) {
    return this.#transact("readonly", (transaction) => result(transaction.objectStore(RECORDINGS).getAll(rowsOf(name))));
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  deleteRecording(name) {
    return this.#transact("readwrite", (transaction) => result(transaction.objectStore(RECORDINGS).delete(rowsOf(name))));
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(transaction: IDBTransaction) => Promise<T>} work
   * @returns {Promise<T>} What the work gave, once the transaction is complete.
   */
  async #transact(mode, work) {
    const connection = this.#connection ?? (await this.#connect());
    // If a browser has dropped the connection without a word, the next line throws, and the next try connects.
    this.#connection = null;
    const transaction = connection.transaction(TABLES, mode);
    this.#connection = connection;
    return new Promise((resolve, reject) => {
      const worked = work(transaction);
      transaction.oncomplete = () => resolve(worked);
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser gave up the write"));
      worked.catch((error) => {
        reject(error);
        try {
          transaction.abort();
        } catch {
          // Whatever made the work fail has aborted it already.
        }
      });
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  async #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => TABLES.forEach((table) => request.result.createObjectStore(table));
    const connection = await result(request);
    this.hasOpened = true;
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    return connection;
  }
}
