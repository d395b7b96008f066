// The page's loop: it sends the game an action, stores what that wrote, draws the frame, and sets a timer
// if the game asks for one.

/** @import { Action, Bytes, Frame, Hero, Input, Reply } from "../protocol.js" */
/** @import { Engine } from "./engine.js" */
/** @import { GameStorage } from "./storage.js" */

import { Display } from "./display.js";
import { describe, find } from "./dom.js";
import { inputOf } from "./keyboard.js";
import { showStop } from "./notices.js";
import { followPointer } from "./pointer.js";
import { keepInAddress } from "./share.js";
import { TouchControls } from "./touch.js";
import { Typing } from "./typing.js";

/** A hidden tab draws no frames, so saving waits for one no longer than this. */
const FRAME_PATIENCE_MILLIS = 50;

export class Game {
  #engine;
  #storage;
  #screen = find("screen", HTMLElement);
  #touch = new TouchControls((input) => this.give(input));
  #typing = new Typing((input) => this.give(input));
  #display = new Display(() => this.send({ kind: "tick" }));
  /** @type {number | undefined} */
  #tick;
  #awaitsPaint = false;
  #takesMouse = true;
  #hasCrashed = false;
  /** @type {(() => void)[]} */
  #awaitingSave = [];
  /** @type {Hero | null} */
  hero = null;

  /**
   * @param {Engine} engine
   * @param {GameStorage} storage
   */
  constructor(engine, storage) {
    this.#engine = engine;
    this.#storage = storage;
    storage.onEmptied = () => this.send({ kind: "resend" });
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("paste", (event) => {
      if (this.#hasKeyboard() && event.target !== this.#typing.field) {
        this.give({ Paste: event.clipboardData?.getData("text") ?? "" });
      }
    });
    /** @type {(across: number, down: number) => { x: number, y: number }} */
    const cellAt = (across, down) => {
      const { columns, rows } = this.#display.size;
      return { x: Math.floor(across * columns), y: Math.floor(down * rows) };
    };
    followPointer(this.#screen, { cellAt, takesMouse: () => this.#takesMouse && !this.#hasCrashed }, (input) => this.give(input));
  }

  /** @param {Input} input */
  give(input) {
    this.send({ kind: "input", input });
  }

  /**
   * @param {Action} action
   * @param {Bytes} [attached]
   * @returns {Pick<Reply, "answer" | "problem">}
   */
  send(action, attached) {
    const reply = this.#ask(action, attached);
    if (!reply) {
      return { answer: null, problem: "the game has stopped" };
    }
    const { writes, batch, wait, frame } = reply;
    // This comes before the drawing, so that no move is seen that closing the tab could lose.
    if (writes.length > 0 || batch !== null) {
      void this.#storage.save(writes).then((failure) => batch !== null && this.send({ kind: "stored", batch, failure }));
    }
    clearTimeout(this.#tick);
    this.#tick = wait === null ? undefined : setTimeout(() => this.send({ kind: "tick" }), wait);
    this.#display.showProgress(reply);
    if (frame) {
      this.#show(frame);
    }
    return reply;
  }

  /** @returns {Promise<void>} It ends when the run in play and its recording are saved, or have failed to be. */
  save() {
    return new Promise((resolve) => {
      this.#awaitingSave.push(resolve);
      this.send({ kind: "save" });
    });
  }

  /** Gives the keyboard back to the game. */
  focus() {
    (this.#typing.typed === null ? this.#screen : this.#typing.field).focus();
  }

  /**
   * A panic leaves the game half changed. None of that has been stored, since writes come with the reply.
   * @param {Action} action
   * @param {Bytes} [attached]
   * @returns {Reply | null}
   */
  #ask(action, attached) {
    try {
      return this.#hasCrashed ? null : this.#engine.ask(action, this.#display.size, attached);
    } catch (error) {
      this.#hasCrashed = true;
      const safety = this.#storage.failure ? "Your last save is kept." : "Your run is safe, and resumes just before this.";
      const cause = this.#engine.lastPanic() || describe(error);
      showStop(`This is a bug in the game. ${safety} Please send in this message, with the run from Files.\n\n${cause}`);
      return null;
    }
  }

  /** @param {Frame} frame */
  #show(frame) {
    if (this.#display.show(frame)) {
      this.send({ kind: "tick" });
      return;
    }
    this.#touch.show(frame.controls, this.#display.rows);
    this.#typing.show(frame.controls.typed);
    this.#takesMouse = frame.mouse;
    document.body.classList.toggle("selectable", !frame.mouse);
    keepInAddress(this.hero, frame.hero);
    this.hero = frame.hero;
    if (!frame.saving) {
      this.#awaitingSave.splice(0).forEach((resolve) => resolve());
    }
    this.#tellOncePainted();
  }

  /** The slow work of saving starts only when the player can see the frame. */
  #tellOncePainted() {
    if (this.#awaitsPaint) {
      return;
    }
    this.#awaitsPaint = true;
    const tell = () => {
      cancelAnimationFrame(frame);
      this.#awaitsPaint = false;
      this.send({ kind: "shown" });
    };
    const patience = setTimeout(tell, FRAME_PATIENCE_MILLIS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(patience);
      setTimeout(tell);
    });
  }

  /** @returns {boolean} */
  #hasKeyboard() {
    const isElsewhere = document.querySelector("dialog[open]") ?? document.activeElement?.closest("#bar");
    return !isElsewhere && !this.#hasCrashed;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // Tab is the game's, so F2 is a keyboard's way to the bar and back.
    const isInBar = Boolean(document.activeElement?.closest("#bar"));
    if (event.key === "F2" || (isInBar && event.key === "Escape")) {
      (isInBar ? this : find("open-files", HTMLElement)).focus();
      event.preventDefault();
      return;
    }
    const isForField = event.target === this.#typing.field && !["Enter", "Escape", "Tab"].includes(event.key);
    const input = this.#hasKeyboard() && !isForField && inputOf(event, this.#typing.typed !== null);
    if (input) {
      event.preventDefault();
      this.give(input);
    }
  }
}
