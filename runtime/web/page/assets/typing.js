// A real text field for the screens that take text. It brings up a phone's keyboard, and lets dead keys
// and input methods work.

/** @import { Input } from "../protocol.js" */

import { find } from "./dom.js";
import { key } from "./keyboard.js";

export class Typing {
  field = find("typing", HTMLInputElement);
  /**
   * The text as the game has it, or null if it is taking none.
   * @type {string | null}
   */
  typed = null;
  #isEditing = false;

  /** @param {(input: Input) => void} give */
  constructor(give) {
    this.field.addEventListener("input", (event) => {
      const [before, after] = [this.typed ?? "", this.field.value].map((text) => Array.from(text));
      const differs = before.findIndex((character, place) => character !== after[place]);
      const kept = differs < 0 ? before.length : differs;
      this.#isEditing = true;
      before.slice(kept).forEach(() => give(key("Backspace")));
      give({ Paste: after.slice(kept).join("") });
      // Changing the field would end a composition that is under way.
      this.#isEditing = event instanceof InputEvent && event.isComposing;
      this.show(this.typed);
    });
    this.field.addEventListener("compositionend", () => (this.#isEditing = false));
  }

  /** @param {string | null} typed */
  show(typed) {
    const wasHidden = this.field.hidden;
    this.typed = typed;
    if (typed === null && !wasHidden) {
      find("screen", HTMLElement).focus();
    }
    this.field.hidden = typed === null;
    if (!this.#isEditing && this.field.value !== (typed ?? "")) {
      this.field.value = typed ?? "";
    }
    // On a phone the keyboard would cover the screen before the player had read it.
    if (wasHidden && typed !== null && !document.body.classList.contains("touch")) {
      this.field.focus();
    }
  }
}
