// Starts the game: takes it for this tab, reads the stored files, and opens what the address asks for.

import { describe, find } from "./dom.js";
import { Engine } from "./engine.js";
import { FilesDialog } from "./files.js";
import { Game } from "./game.js";
import { showProblem, showStop, showStorageNotice } from "./notices.js";
import { openShare } from "./share.js";
import { GameStorage } from "./storage.js";
import { claim } from "./tab-lock.js";

/** As on a disk, the game's `folder` keeps its files apart from those of other games. */
const STORAGE_NAME = `roguelike ${document.documentElement.dataset.folder}`;

const SECOND_TAB =
  "This game is already open in another tab or window. Two copies would overwrite each other's saves, " +
  "so close that one, and then try again.";

/** @returns {Promise<void>} */
async function start() {
  const storage = new GameStorage(STORAGE_NAME);
  const [engine, files] = await Promise.all([
    Engine.load(),
    claim(STORAGE_NAME).then((isOurs) => (isOurs ? storage.load() : null)),
    // Without its font the game can still be played, in the browser's own.
    Promise.allSettled(["1em Game", "bold 1em Game"].map((font) => document.fonts.load(font))),
  ]);
  if (!files) {
    showStop(SECOND_TAB);
    return;
  }
  files.forEach((bytes, path) => engine.ask({ kind: "restore", path }, { columns: 0, rows: 0 }, bytes));

  document.body.classList.remove("stopped");
  const game = new Game(engine, storage);
  const dialog = new FilesDialog(game, storage);
  connectBar(game, dialog);
  watchStorage(game, storage);

  const query = new URLSearchParams(location.search);
  const recording = query.get("watch");
  const today = new Date().toISOString().slice(0, "2000-01-01".length);
  const { problem } = game.send({ kind: "open", query: Array.from(query), today });
  game.focus();
  if (problem !== null) {
    showProblem(problem);
  }
  if (recording !== null) {
    await dialog.watchAt(recording).catch((error) => showProblem(describe(error)));
  }
  // A browser has no service workers over plain HTTP, and may refuse one. The game then needs the network.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/**
 * @param {Game} game
 * @param {FilesDialog} dialog
 */
function connectBar(game, dialog) {
  // This runs before a button opens its dialog, so closing that returns the keyboard to the game.
  find("bar", HTMLElement).addEventListener("click", () => game.focus(), { capture: true });
  find("open-files", HTMLElement).addEventListener("click", () => dialog.open());
  find("open-share", HTMLElement).addEventListener("click", () => openShare(game.hero));
  find("open-settings", HTMLElement).addEventListener("click", () => game.send({ kind: "settings" }));
}

/**
 * @param {Game} game
 * @param {GameStorage} storage
 */
function watchStorage(game, storage) {
  let hasAskedToPersist = false;
  storage.onSettled = () => {
    showStorageNotice(storage);
    // A browser may clear a site's storage when the disk is short, unless it has agreed not to.
    if (game.hero && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist().catch(() => {});
    }
  };
  // Even an empty write shows whether the storage works, before the player has anything to lose.
  void storage.save([]);
  addEventListener("beforeunload", (event) => {
    if (storage.isUnsaved) {
      event.preventDefault();
    }
  });
}

// A page that comes back from the browser's history has old files in memory, and no longer has the lock.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

start().catch((error) => showStop(`The game could not start: ${describe(error)}`));
