// What the page itself has to tell the player, outside the game's screen.

/** @import { GameStorage } from "./storage.js" */

import { find, sentence } from "./dom.js";

/**
 * Says what is wrong with the storage, for as long as it is.
 * @param {GameStorage} storage
 */
export function showStorageNotice({ failure, lacksRecordings }) {
  let text = "";
  if (failure) {
    text = `Not saved: ${failure}. You can play on, but download your run from Files before you close this tab.`;
  } else if (lacksRecordings) {
    text =
      "The browser's storage is nearly full. Your runs are saved, but some recordings are not: " +
      "download them from Files before you close this tab.";
  }
  const notice = find("storage-notice", HTMLElement);
  // A screen reader would repeat the notice each time that it was set.
  if (notice.textContent !== text) {
    notice.textContent = text;
    notice.hidden = text === "";
  }
}

/** @param {string} clause */
export function showProblem(clause) {
  const problem = find("problem", HTMLElement);
  find("problem-text", HTMLElement).textContent = sentence(clause);
  problem.hidden = false;
  find("dismiss", HTMLElement).onclick = () => (problem.hidden = true);
}

/**
 * Puts a message in place of the game.
 * @param {string} message
 */
export function showStop(message) {
  const screen = find("screen", HTMLElement);
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.body.classList.add("stopped");
  screen.textContent = message;
  screen.ariaBusy = "false";
  delete screen.dataset.turn;
  delete screen.dataset.state;
  find("ways-on", HTMLElement).hidden = false;
  find("reload", HTMLElement).onclick = () => location.reload();
}
