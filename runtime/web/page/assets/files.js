// The dialog in which runs and recordings are downloaded, uploaded, watched and deleted.

/** @import { Action, Answer, Bytes } from "../protocol.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStorage } from "./storage.js" */

import { button, describe, find, sentence } from "./dom.js";

/** No run or recording is larger, and the game would have to hold all of it in memory to find that out. */
const MOST_BYTES = 128 << 20;

/**
 * @param {string} name
 * @param {Blob} file
 * @returns {Promise<Bytes>}
 */
async function bytesOf(name, file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`cannot use ${name}: it is larger than any run or recording`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only after they have asked the player where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name The name of a recording or a morgue file holds a hero's, and the time that the run began.
 * @param {number} bytes
 * @returns {string}
 */
function labelOf(name, bytes) {
  const plain = name.replace(/-[0-9a-f]{12}-(\d+)/, (_, began) =>
    began === "0" ? "" : ` ${new Date(Number(began)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })} `,
  );
  return `${plain.replace(/ ?\.(eldrec|txt)$/, "")} (${Math.ceil(bytes / 1000)} kB)`;
}

/**
 * @param {string} id
 * @param {[label: string, ...buttons: HTMLElement[]][]} rows
 */
function fill(id, rows) {
  const items = rows.map(([label, ...buttons]) => {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("span"), { textContent: label }), ...buttons);
    return item;
  });
  find(id, HTMLElement).replaceChildren(...items);
}

export class FilesDialog {
  #dialog = find("files", HTMLDialogElement);
  #status = find("files-status", HTMLElement);
  #game;
  #storage;

  /**
   * @param {Game} game
   * @param {GameStorage} storage
   */
  constructor(game, storage) {
    this.#game = game;
    this.#storage = storage;
    const picker = find("upload", HTMLInputElement);
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      // Otherwise the same file could not be chosen twice.
      picker.value = "";
      if (file) {
        void this.#attempt(() => this.#upload(file));
      }
    });
  }

  /** @returns {Promise<void>} */
  async open() {
    this.#dialog.ariaBusy = "true";
    this.#dialog.showModal();
    // The files are listed before the save too, so that a run can be downloaded even if the storage hangs.
    await this.#attempt(() => this.#list().then(() => this.#game.save()));
    this.#dialog.ariaBusy = "false";
  }

  /**
   * Plays a recording that is on the same host as the page.
   * @param {string} address
   * @returns {Promise<void>}
   */
  async watchAt(address) {
    const url = URL.canParse(address, location.href) ? new URL(address, location.href) : null;
    if (url?.origin !== location.origin) {
      throw new Error("`watch` must name a recording on this site");
    }
    const response = await fetch(url).catch(() => null);
    if (!response?.ok) {
      throw new Error(`cannot fetch ${url.pathname}: ${response ? `the host answered ${response.status}` : "no answer"}`);
    }
    this.#ask({ kind: "watch", file: url.pathname }, await bytesOf(url.pathname, await response.blob()));
  }

  /**
   * @param {Action} action
   * @param {Bytes} [attached]
   * @returns {Answer | null}
   */
  #ask(action, attached) {
    const { answer, problem } = this.#game.send(action, attached);
    if (problem !== null) {
      throw new Error(problem);
    }
    if (answer?.kind === "file") {
      download(answer.name, answer.bytes);
    } else if (answer?.kind === "watching") {
      this.#dialog.close();
    }
    return answer;
  }

  /**
   * Does something, says why if it fails, and lists the files as they then are.
   * @param {() => unknown} work
   * @returns {Promise<void>}
   */
  async #attempt(work) {
    this.#status.textContent = "";
    try {
      await work();
      await this.#list();
    } catch (error) {
      this.#status.textContent = sentence(describe(error));
    }
  }

  /**
   * @param {File} file
   * @returns {Promise<void>}
   */
  async #upload(file) {
    const bytes = await bytesOf(file.name, file);
    const answer = this.#ask({ kind: "upload", file: file.name }, bytes);
    if (answer?.kind === "imported") {
      const failure = await this.#storage.save([]);
      this.#status.textContent = answer.sentence + (failure ? ` It is not stored yet: ${failure}.` : "");
    } else if (answer?.kind === "watching") {
      // It is kept if it is new, or goes on from the one here. Any other would have to overwrite that.
      const here = await this.#storage.recordings.read(answer.name);
      if (bytes.length > here.length && here.every((byte, place) => byte === bytes[place])) {
        await this.#storage.save([{ kind: "record", name: answer.name, bytes: bytes.slice(here.length) }]);
      }
    }
  }

  /** @returns {Promise<void>} */
  async #list() {
    const { recordings } = this.#storage;
    /** @type {(label: string, work: () => unknown) => HTMLElement} */
    const offer = (label, work) => button(label, () => this.#attempt(work));
    /** @type {(what: string, work: () => unknown) => HTMLElement} */
    const offerToDelete = (what, work) => offer("Delete", () => confirm(`Delete ${what} for good?`) && work());

    const listing = this.#ask({ kind: "list" });
    const { runs, files } = listing?.kind === "listing" ? listing : { runs: [], files: [] };
    fill(
      "runs",
      runs.map(({ name, label }) => [label, offer("Download", () => this.#ask({ kind: "export", name }))]),
    );
    fill(
      "keepsakes",
      files.map(({ path, bytes }) => [
        labelOf(path, bytes),
        offer("Download", () => this.#ask({ kind: "read", path })),
        offerToDelete(path, () => this.#ask({ kind: "delete", path })),
      ]),
    );
    fill(
      "recordings",
      (await recordings.list()).map(({ name, size, isStored }) => [
        labelOf(name, size) + (isStored ? "" : ", not stored"),
        offer("Watch", async () => this.#ask({ kind: "watch", file: name }, await recordings.read(name))),
        offer("Download", async () => download(name, await recordings.read(name))),
        offerToDelete(name, () => recordings.delete(name)),
      ]),
    );
  }
}
