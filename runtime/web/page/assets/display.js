// The game's screen: a canvas to look at, and over it the same screen as invisible text, for screen
// readers, for selecting and for tests.

/** @import { CellRun, Frame, Reply, Size } from "../protocol.js" */

import { find } from "./dom.js";
import { ADVANCE, BLINKING, LINE_HEIGHT, Painter, cssColor } from "./painter.js";

/** The size of a cell in CSS pixels, where the window has room. Zooming changes how many fit. */
const CELL_WIDTH = 13;
const CELL_HEIGHT = 18;
/** The bounds of a cell's width as a share of its height, where the window has not. */
const NARROWEST = 0.42;
const WIDEST = 0.75;
/** The most columns or rows, which bounds the work of a frame in a window that is zoomed far out. */
const MOST_CELLS = 400;
const BLINK_MILLIS = 600;

export class Display {
  #stage = find("stage", HTMLElement);
  #screen = find("screen", HTMLPreElement);
  #painter = new Painter(find("canvas", HTMLCanvasElement));
  /** @type {HTMLElement[]} */
  #lines = [];
  #least = [80, 25];
  /** What the canvas was last fitted to. */
  #fitted = "";
  #blinkedOut = false;
  /** @type {number | undefined} */
  #blinker;
  /** @type {Size} */
  size = { columns: 0, rows: 0 };
  /** @type {CellRun[][]} */
  rows = [];

  /** @param {() => void} onResize Called when the screen needs a frame of another size. */
  constructor(onResize) {
    this.#screen.replaceChildren();
    this.#fit();
    const refit = () => this.#fit() && onResize();
    new ResizeObserver(refit).observe(this.#stage);
    // A window that moves to another monitor can change its pixels and keep its size.
    const followPixels = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixels, { once: true });
      refit();
    };
    followPixels();
  }

  /**
   * @param {Frame} frame
   * @returns {boolean} Whether it needs the frame again, at another size.
   */
  show({ rows, paper, least }) {
    rows.forEach(({ y, runs }) => (this.rows[y] = runs));
    this.#paint();
    for (const { y, text } of rows) {
      if (this.#lines[y].textContent !== text) {
        this.#lines[y].textContent = text;
      }
    }
    document.body.style.setProperty("--paper", cssColor(paper));
    this.#keepBlinking();
    const hasNewNeeds = String(least) !== String(this.#least);
    this.#least = least;
    return hasNewNeeds && this.#fit();
  }

  /** @param {Reply} reply */
  showProgress({ progress, busy }) {
    const { dataset } = this.#screen;
    this.#screen.ariaBusy = String(busy);
    if (progress) {
      Object.assign(dataset, progress);
    } else {
      delete dataset.turn;
      delete dataset.state;
    }
  }

  #paint() {
    this.#painter.paint(this.rows, { blinkedOut: this.#blinkedOut });
  }

  /** @returns {boolean} Whether the number of columns or rows has changed. */
  #fit() {
    if (document.body.classList.contains("stopped")) {
      return false;
    }
    const room = this.#stage.getBoundingClientRect();
    const [leastColumns, leastRows] = this.#least.map((cells) => Math.min(cells, MOST_CELLS));
    const widest = Math.min(CELL_WIDTH, room.width / leastColumns);
    const tallest = Math.min(CELL_HEIGHT, room.height / leastRows, widest / NARROWEST);
    const [width, height] = [Math.min(widest, tallest * WIDEST), tallest].map((side) =>
      Math.max(1, Math.floor(side * devicePixelRatio)),
    );
    /** @type {(length: number, side: number, least: number) => number} */
    const count = (length, side, least) =>
      Math.min(MOST_CELLS, Math.max(least, Math.floor((length * devicePixelRatio) / side)));
    const [columns, rows] = [count(room.width, width, leastColumns), count(room.height, height, leastRows)];
    const fitted = String([columns, rows, width, height, devicePixelRatio]);
    if (fitted === this.#fitted) {
      return false;
    }
    this.#fitted = fitted;
    this.#painter.resize(columns, rows, width, height);
    this.#fitText(columns, rows, width / devicePixelRatio, height / devicePixelRatio);
    if (columns === this.size.columns && rows === this.size.rows) {
      this.#paint();
      return false;
    }
    this.size = { columns, rows };
    this.rows = [];
    this.#lines = Array.from({ length: rows }, () => document.createElement("span"));
    this.#screen.replaceChildren(...this.#lines.flatMap((line) => [line, "\n"]));
    return true;
  }

  /**
   * Puts each letter of the text over its cell.
   * @param {number} columns
   * @param {number} rows
   * @param {number} width
   * @param {number} height
   */
  #fitText(columns, rows, width, height) {
    const size = height / LINE_HEIGHT;
    const measures = { width: columns * width, height: rows * height, size, line: height, gap: width - size * ADVANCE };
    for (const [name, pixels] of Object.entries(measures)) {
      this.#screen.style.setProperty(`--${name}`, `${pixels}px`);
    }
    Object.assign(this.#screen.dataset, { columns, rows });
  }

  /** A timer runs only while something blinks, so an idle game costs nothing. */
  #keepBlinking() {
    /** @type {(runs: CellRun[]) => boolean} */
    const blinks = (runs) => runs.some(([, , , , style]) => style & BLINKING);
    if (!this.rows.some(blinks) || matchMedia("(prefers-reduced-motion)").matches) {
      clearInterval(this.#blinker);
      [this.#blinker, this.#blinkedOut] = [undefined, false];
      return;
    }
    this.#blinker ??= setInterval(() => {
      this.#blinkedOut = !this.#blinkedOut;
      this.#paint();
    }, BLINK_MILLIS);
  }
}
