// Draws runs of cells on a canvas. Every character is centred in its cell, so the grid holds whatever
// font a character comes from.

/** @import { CellRun } from "../protocol.js" */

// The bits of a run's style, as `src/rows.rs` sets them.
const BOLD = 1;
const ITALIC = 2;
const UNDERLINED = 4;
export const BLINKING = 8;
const CLUSTER = 16;

// The font's measures, as shares of its size.
export const ADVANCE = 0.602;
export const LINE_HEIGHT = 1.165;
const ASCENT = 0.929;

/** Letters are widened toward their cells, but only so far as they still read well. */
const MOST_STRETCH = 1.2;

/**
 * @param {number} rgb
 * @returns {string}
 */
export function cssColor(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

export class Painter {
  #canvas;
  #context;
  /** The size of a cell, in the display's own pixels. */
  #width = 1;
  #height = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) {
      throw new Error("this browser cannot draw on a canvas");
    }
    this.#canvas = canvas;
    this.#context = context;
  }

  /**
   * Gives the canvas a grid, and clears it. A cell is a whole number of pixels, so no seams show.
   * @param {number} columns
   * @param {number} rows
   * @param {number} width
   * @param {number} height
   */
  resize(columns, rows, width, height) {
    this.#width = width;
    this.#height = height;
    Object.assign(this.#canvas, { width: columns * width, height: rows * height });
    this.#canvas.style.width = `${this.#canvas.width / devicePixelRatio}px`;
    this.#canvas.style.height = `${this.#canvas.height / devicePixelRatio}px`;
  }

  /**
   * @param {number} y
   * @param {CellRun[]} runs
   * @param {{ shift?: number, from?: number, to?: number, blinkedOut?: boolean }} [view] Only the columns
   *   from `from` up to `to` are drawn, moved right by `shift`.
   */
  paintRow(y, runs, { shift = 0, from = 0, to = Infinity, blinkedOut = false } = {}) {
    const context = this.#context;
    const [width, height] = [this.#width, this.#height];
    context.save();
    context.translate(shift * width, y * height);
    context.beginPath();
    context.rect(from * width, 0, Math.min((to - from) * width, this.#canvas.width - shift * width), height);
    context.clip();
    let x = 0;
    for (const [cells, , ink, paper, style] of runs) {
      context.fillStyle = cssColor(paper);
      context.fillRect(x * width, 0, cells * width, height);
      if (style & UNDERLINED) {
        const thickness = Math.ceil(height / 16);
        context.fillStyle = cssColor(ink);
        context.fillRect(x * width, height - thickness, cells * width, thickness);
      }
      x += cells;
    }
    this.#paintText(runs, from, to, blinkedOut);
    context.restore();
  }

  /**
   * @param {CellRun[]} runs
   * @param {number} from
   * @param {number} to
   * @param {boolean} blinkedOut
   */
  #paintText(runs, from, to, blinkedOut) {
    const context = this.#context;
    const size = this.#height / LINE_HEIGHT;
    const stretch = Math.min(MOST_STRETCH, this.#width / (size * ADVANCE));
    const step = this.#width / stretch;
    const baseline = Math.round(size * ASCENT);
    context.scale(stretch, 1);
    context.textAlign = "center";
    let x = 0;
    let face = -1;
    for (const [cells, text, ink, , style] of runs) {
      const start = x;
      x += cells;
      if (x <= from || start >= to || (blinkedOut && style & BLINKING) || text.trim() === "") {
        continue;
      }
      // Setting a font is slow, even when it is the same one.
      if (face !== (style & (BOLD | ITALIC))) {
        face = style & (BOLD | ITALIC);
        context.font = `${style & ITALIC ? "italic " : ""}${style & BOLD ? "bold " : ""}${size}px Game, monospace`;
      }
      context.fillStyle = cssColor(ink);
      if (style & CLUSTER) {
        context.fillText(text, (start + cells / 2) * step, baseline, cells * step);
        continue;
      }
      let column = start;
      for (const character of text) {
        if (character !== " ") {
          context.fillText(character, (column + 0.5) * step, baseline);
        }
        column += 1;
      }
    }
  }
}
