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

/** @typedef {{ text: string, cells: number, ink: number, paper: number, style: number }} Cell */

/**
 * @typedef {object} View
 * @property {{ x: number, y: number }} [corner] The game's cell that goes in the canvas's top left corner.
 * @property {{ left: number, top: number, right: number, bottom: number }} [bounds] The game's cells to show.
 * @property {boolean} [blinkedOut]
 */

const EVERYWHERE = { left: 0, top: 0, right: Infinity, bottom: Infinity };

/** A cell with nothing in it, through which the page shows. */
const EMPTY = { text: " ", cells: 1, ink: 0, paper: -1, style: 0 };

/**
 * @param {Cell | undefined} one
 * @param {Cell} other
 * @returns {boolean}
 */
function looksSame(one, other) {
  const hasInk = other.text !== " " || (other.style & UNDERLINED) !== 0;
  return one?.text === other.text && one.paper === other.paper && one.style === other.style && (!hasInk || one.ink === other.ink);
}

/**
 * @param {CellRun[]} runs
 * @param {boolean} blinkedOut
 * @returns {(Cell | null)[]} One for each column. The second column of a wide character is null.
 */
function cellsOf(runs, blinkedOut) {
  /** @type {(Cell | null)[]} */
  const row = [];
  for (const [cells, text, ink, paper, style] of runs) {
    const isHidden = blinkedOut && style & BLINKING;
    if (style & CLUSTER && !isHidden) {
      row.push({ text, cells, ink, paper, style }, ...Array(cells - 1).fill(null));
      continue;
    }
    for (const character of isHidden ? " ".repeat(cells) : text) {
      row.push({ text: character, cells: 1, ink, paper, style });
    }
  }
  return row;
}

export class Painter {
  #canvas;
  #context;
  #columns = 0;
  /** The size of a cell, in the display's own pixels. */
  #width = 1;
  #height = 1;
  /**
   * What each row of the canvas shows, and what that was made from.
   * @type {{ cells: (Cell | undefined)[], runs?: CellRun[], view?: string }[]}
   */
  #shown = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = canvas.getContext("2d");
    if (!context) {
      throw new Error("this browser cannot draw on a canvas");
    }
    this.#canvas = canvas;
    this.#context = context;
    // A phone may throw a canvas's pixels away while its tab is hidden.
    canvas.addEventListener("contextrestored", () => {
      const lost = this.#shown.map(({ cells }) => cells);
      this.#draw(lost.flatMap((cells, y) => cells.flatMap((cell, x) => (cell ? [{ x, y, cell }] : []))));
    });
  }

  /**
   * Gives the canvas a grid, and clears it. A cell is a whole number of pixels, so no seams show.
   * @param {number} columns
   * @param {number} rows
   * @param {number} width
   * @param {number} height
   */
  resize(columns, rows, width, height) {
    [this.#columns, this.#width, this.#height] = [columns, width, height];
    this.#shown = Array.from({ length: rows }, () => ({ cells: [] }));
    Object.assign(this.#canvas, { width: columns * width, height: rows * height });
    this.#canvas.style.width = `${this.#canvas.width / devicePixelRatio}px`;
    this.#canvas.style.height = `${this.#canvas.height / devicePixelRatio}px`;
  }

  /**
   * Draws the cells that differ from what the canvas shows.
   * @param {CellRun[][]} rows The whole of the game's screen.
   * @param {View} view
   */
  paint(rows, { corner = { x: 0, y: 0 }, bounds = EVERYWHERE, blinkedOut = false }) {
    const view = JSON.stringify([corner, bounds, blinkedOut]);
    /** @type {{ x: number, y: number, cell: Cell }[]} */
    const changed = [];
    this.#shown.forEach((shown, y) => {
      const runs = y + corner.y >= bounds.top && y + corner.y < bounds.bottom ? rows[y + corner.y] : undefined;
      if (runs === shown.runs && view === shown.view) {
        return;
      }
      Object.assign(shown, { runs, view });
      const cells = cellsOf(runs ?? [], blinkedOut);
      for (let x = 0; x < this.#columns; x += 1) {
        const given = x + corner.x >= bounds.left && x + corner.x < bounds.right ? cells[x + corner.x] : EMPTY;
        const cell = given === undefined ? EMPTY : given;
        if (cell && !looksSame(shown.cells[x], cell)) {
          changed.push({ x, y, cell });
        }
        shown.cells[x] = cell ?? undefined;
      }
    });
    this.#draw(changed);
  }

  /** @param {{ x: number, y: number, cell: Cell }[]} changed */
  #draw(changed) {
    const [context, width, height] = [this.#context, this.#width, this.#height];
    let color = -1;
    /** @param {number} rgb */
    const use = (rgb) => {
      if (rgb !== color) {
        color = rgb;
        context.fillStyle = cssColor(rgb);
      }
    };
    context.resetTransform();
    // Neighbours on the same paper are filled together.
    for (let next = 0; next < changed.length; ) {
      const { x, y, cell } = changed[next];
      let end = x;
      for (; changed[next]?.y === y && changed[next].x === end && changed[next].cell.paper === cell.paper; next += 1) {
        end += changed[next].cell.cells;
      }
      if (cell === EMPTY) {
        context.clearRect(x * width, y * height, (end - x) * width, height);
      } else {
        use(cell.paper);
        context.fillRect(x * width, y * height, (end - x) * width, height);
      }
    }
    for (const { x, y, cell } of changed.filter(({ cell }) => cell.style & UNDERLINED)) {
      const thickness = Math.ceil(height / 16);
      use(cell.ink);
      context.fillRect(x * width, (y + 1) * height - thickness, cell.cells * width, thickness);
    }
    // Setting a font is slow, so all the letters of one face are drawn together.
    for (const face of [0, BOLD, ITALIC, BOLD | ITALIC]) {
      const letters = changed.filter(({ cell }) => cell.text !== " " && (cell.style & (BOLD | ITALIC)) === face);
      if (letters.length > 0) {
        this.#drawLetters(letters, face, use);
      }
    }
  }

  /**
   * @param {{ x: number, y: number, cell: Cell }[]} letters
   * @param {number} face
   * @param {(rgb: number) => void} use Sets the colour to draw in.
   */
  #drawLetters(letters, face, use) {
    const [context, height] = [this.#context, this.#height];
    // A sliver is left clear on each side, so that no ink strays into a cell that is not drawn again.
    const size = Math.max(1, height - 1) / LINE_HEIGHT;
    const stretch = Math.min(MOST_STRETCH, (this.#width - 0.5) / (size * ADVANCE));
    const step = this.#width / stretch;
    const baseline = Math.round(0.5 + size * ASCENT);
    context.setTransform(stretch, 0, 0, 1, 0, 0);
    context.textAlign = "center";
    context.font = `${face & ITALIC ? "italic " : ""}${face & BOLD ? "bold " : ""}${size}px Game, monospace`;
    for (const { x, y, cell } of letters) {
      const [middle, line] = [(x + cell.cells / 2) * step, y * height + baseline];
      use(cell.ink);
      if (cell.text <= "~" && !(cell.style & (ITALIC | CLUSTER))) {
        context.fillText(cell.text, middle, line);
        continue;
      }
      // Other letters can be larger than their cells.
      context.save();
      context.beginPath();
      context.rect(x * step, y * height, cell.cells * step, height);
      context.clip();
      context.fillText(cell.text, middle, line, cell.cells * step);
      context.restore();
    }
  }
}
