// What a touch screen has beside the game's screen: a button for each key that applies now, and either a
// close-up of the map or the rows of a menu, at a size that a finger can hit.

/** @import { CellRun, Control, Controls, Focus, Input } from "../protocol.js" */

import { button, find } from "./dom.js";
import { Painter } from "./painter.js";
import { followPointer } from "./pointer.js";

/** The least side of a tile in the close-up, in CSS pixels. */
const TILE = 30;

export class TouchControls {
  #pad = find("pad", HTMLElement);
  #canvas = find("close-up", HTMLCanvasElement);
  #painter = new Painter(this.#canvas);
  #give;
  /** @type {Controls} */
  #controls = { keys: [], choices: [], focus: null, typed: null };
  /** @type {CellRun[][]} */
  #rows = [];
  /** The close-up's size in tiles. */
  #grid = { columns: 1, rows: 1 };
  /**
   * What each group of buttons shows. A button that is made again under a finger loses its tap.
   * @type {Map<HTMLElement, string>}
   */
  #shown = new Map();

  /** @param {(input: Input) => void} give */
  constructor(give) {
    this.#give = give;
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    // A laptop with a touch screen gets the buttons once it is touched.
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && document.body.classList.add("touch"));
    followPointer(this.#canvas, { cellAt: (across, down) => this.#cellAt(across, down), takesMouse: () => true }, give);
    new ResizeObserver(() => this.#fit()).observe(this.#pad);
  }

  /**
   * @param {Controls} controls
   * @param {CellRun[][]} rows The whole of the game's screen.
   */
  show(controls, rows) {
    this.#controls = controls;
    this.#rows = rows;
    if (!document.body.classList.contains("touch")) {
      return;
    }
    this.#fill(find("keys", HTMLElement), controls.keys);
    this.#fill(find("choices", HTMLElement), controls.choices);
    this.#canvas.hidden = !controls.focus;
    if (controls.focus) {
      this.#painter.paint(rows, { corner: this.#corner(controls.focus), bounds: controls.focus });
    }
  }

  /**
   * @param {HTMLElement} group
   * @param {Control[]} controls
   */
  #fill(group, controls) {
    const shown = JSON.stringify(controls);
    if (this.#shown.get(group) === shown) {
      return;
    }
    this.#shown.set(group, shown);
    const buttons = controls.map(({ label, input, is_current }) =>
      Object.assign(
        button(label, () => this.#give(input)),
        { ariaCurrent: String(is_current) },
      ),
    );
    group.replaceChildren(...buttons);
    const current = buttons.find(({ ariaCurrent }) => ariaCurrent === "true");
    if (current) {
      current.scrollIntoView({ block: "nearest" });
    } else {
      group.scrollTop = 0;
    }
  }

  /** Both sides have an odd number of tiles, so that the hero is in the very middle. */
  #fit() {
    const { width, height } = this.#pad.getBoundingClientRect();
    const [columns, rows] = [width, height].map((length) => Math.max(3, 2 * Math.floor((length / TILE - 1) / 2) + 1));
    const side = Math.max(1, Math.floor(Math.min(width / columns, height / rows) * devicePixelRatio));
    this.#grid = { columns, rows };
    this.#painter.resize(columns, rows, side, side);
    this.show(this.#controls, this.#rows);
  }

  /**
   * @param {Focus} focus
   * @returns {{ x: number, y: number }} The game's cell that is in the close-up's top left corner.
   */
  #corner({ x, y }) {
    return { x: x - (this.#grid.columns - 1) / 2, y: y - (this.#grid.rows - 1) / 2 };
  }

  /**
   * @param {number} across
   * @param {number} down
   * @returns {{ x: number, y: number } | null}
   */
  #cellAt(across, down) {
    const { focus } = this.#controls;
    if (!focus) {
      return null;
    }
    const corner = this.#corner(focus);
    const x = corner.x + Math.floor(across * this.#grid.columns);
    const y = corner.y + Math.floor(down * this.#grid.rows);
    return x >= focus.left && x < focus.right && y >= focus.top && y < focus.bottom ? { x, y } : null;
  }
}
