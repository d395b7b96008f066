// The WebAssembly module, which holds the whole game. `src/exchange.rs` is the other side of this.

/** @import { Action, Bytes, Reply, Size } from "../protocol.js" */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(count: number, values: number) => number} main
 * @property {(length: number) => number} eldritch_reserve
 * @property {(jsonLength: number) => number} eldritch_respond
 * @property {() => number} eldritch_last_panic
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  #exports;

  /** @param {Exports} exports */
  constructor(exports) {
    this.#exports = exports;
    exports.main(0, 0);
  }

  /** @returns {Promise<Engine>} */
  static async load() {
    const response = await fetch(new URL("game.wasm", import.meta.url));
    if (!response.ok) {
      throw new Error(`the host answered ${response.status} for game.wasm`);
    }
    // Compiling from the stream would need the right content type, which some hosts do not give.
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return new Engine(/** @type {Exports} */ (instance.exports));
  }

  /**
   * @param {Action} action
   * @param {Size} size
   * @param {Bytes} [attached]
   * @returns {Reply}
   */
  ask(action, size, attached = new Uint8Array()) {
    const request = { time: Date.now(), clock: Math.floor(performance.now()), ...size, action };
    const json = encoder.encode(JSON.stringify(request));
    const address = this.#exports.eldritch_reserve(json.length + attached.length) >>> 0;
    const memory = new Uint8Array(this.#exports.memory.buffer);
    memory.set(json, address);
    memory.set(attached, address + json.length);

    const [text, attachment] = this.#read(this.#exports.eldritch_respond(json.length));
    /** @type {Reply<[number, number]>} */
    const { writes, answer, ...rest } = JSON.parse(text);
    return {
      ...rest,
      writes: writes.map((write) => ("bytes" in write ? { ...write, bytes: attachment.slice(...write.bytes) } : write)),
      answer: answer?.kind === "file" ? { ...answer, bytes: attachment.slice(...answer.bytes) } : answer,
    };
  }

  /** @returns {string} The message of the panic that stopped the module, or nothing if there was none. */
  lastPanic() {
    try {
      return this.#read(this.#exports.eldritch_last_panic())[0];
    } catch {
      // A module that has run out of stack or memory cannot answer even this.
      return "";
    }
  }

  /**
   * @param {number} signed An address, which WebAssembly gives as a signed number.
   * @returns {[string, Uint8Array]} The bytes are good only until the next call.
   */
  #read(signed) {
    const { buffer } = this.#exports.memory;
    const address = signed >>> 0;
    const lengths = new DataView(buffer, address, 8);
    const text = new Uint8Array(buffer, address + 8, lengths.getUint32(0, true));
    return [decoder.decode(text), new Uint8Array(buffer, address + 8 + text.length, lengths.getUint32(4, true))];
  }
}
