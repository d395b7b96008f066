// The recordings. They are stored only while that leaves room for saves, and they make way when a save
// does not fit. One that is not stored stays in memory, where it can still be watched and downloaded.

/** @import { Bytes } from "../protocol.js" */
/** @import { Database, Piece } from "./database.js" */

import { joined } from "./database.js";

/** Room for the snapshots and the journal of a run late in a game. */
const RESERVE_BYTES = 4 << 20;

/** @typedef {{ name: string, size: number, serial: number, isStored: boolean }} Listed */

export class Recordings {
  #database;
  /**
   * The pieces that the database does not have.
   * @type {Piece[]}
   */
  unstored = [];

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** @returns {Promise<Listed[]>} The last played comes first. */
  async list() {
    const stored = await this.#database.pieceKeys().catch(() => []);
    /** @type {Map<string, Listed>} */
    const all = new Map();
    const pieces = [
      ...stored.map((key) => ({ ...key, isStored: true })),
      ...this.unstored.map(({ name, serial, bytes }) => ({ name, serial, size: bytes.length, isStored: false })),
    ];
    for (const piece of pieces) {
      const { size, serial, isStored } = all.get(piece.name) ?? { size: 0, serial: 0, isStored: true };
      all.set(piece.name, {
        name: piece.name,
        size: size + piece.size,
        serial: Math.max(serial, piece.serial),
        isStored: isStored && piece.isStored,
      });
    }
    return Array.from(all.values()).sort((one, other) => other.serial - one.serial);
  }

  /**
   * @param {string} name
   * @returns {Promise<Bytes>} It is empty if there is no such recording.
   */
  async read(name) {
    // If the database never opened, all that there is of a recording is in memory. Any other failure would cut it short.
    const stored = this.#database.hasOpened ? await this.#database.pieces(name) : [];
    // A piece is in both places for a moment while it is being stored.
    const all = [...stored, ...this.unstored.filter((piece) => piece.name === name)];
    const pieces = Array.from(new Map(all.map((piece) => [piece.serial, piece])).values());
    return joined(pieces.sort((one, other) => one.serial - other.serial).map(({ bytes }) => bytes));
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  async delete(name) {
    await this.#database.deleteRecording(name);
    this.unstored = this.unstored.filter((piece) => piece.name !== name);
  }

  /**
   * @param {boolean} isRetry Whether they have been refused before. They are then stored only if the
   *   browser says that there is room, since they might otherwise push each save out in turn.
   * @returns {Promise<Piece[]>} The unstored pieces, if storing them would leave room for saves.
   */
  async storable(isRetry) {
    const pieces = [...this.unstored];
    if (pieces.length === 0) {
      return pieces;
    }
    const needed = pieces.reduce((sum, { bytes }) => sum + bytes.length, RESERVE_BYTES);
    // Over plain HTTP there is no `navigator.storage`.
    const { quota, usage } = (await navigator.storage?.estimate().catch(() => undefined)) ?? {};
    const fits = quota === undefined || usage === undefined ? !isRetry : quota - usage >= needed;
    return fits ? pieces : [];
  }

  /** @param {Piece[]} pieces */
  markStored(pieces) {
    this.unstored = this.unstored.filter((piece) => !pieces.includes(piece));
  }

  /** @returns {Promise<boolean>} Whether there was a stored recording to move into memory. */
  async evictOldest() {
    const keys = await this.#database.pieceKeys();
    const stored = new Set(keys.map(({ name }) => name));
    const oldest = (await this.list()).findLast(({ name }) => stored.has(name));
    if (!oldest) {
      return false;
    }
    const pieces = await this.#database.pieces(oldest.name);
    await this.#database.deleteRecording(oldest.name);
    this.unstored = [...this.unstored, ...pieces];
    return true;
  }
}
