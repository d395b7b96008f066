// Turns a mouse or a finger on a grid of cells into the game's clicks.

/** @import { Button, Input } from "../protocol.js" */

/** A finger that stays down for this long looks, as a right click does. */
const HOLD_MILLIS = 450;
/** A finger that moves further than this, in CSS pixels, is not tapping. */
const SLIP = 12;
/** How far a wheel or a touchpad scrolls, in pixels, for one step. */
const NOTCH = 40;

/**
 * @typedef {object} Grid
 * @property {(across: number, down: number) => { x: number, y: number } | null} cellAt The game's cell at a
 *   point, which is given as shares of the element's width and height.
 * @property {() => boolean} takesMouse
 */

/**
 * @param {HTMLElement} element
 * @param {Grid} grid
 * @param {(input: Input) => void} give
 */
export function followPointer(element, grid, give) {
  /** @type {(button: Button, event: MouseEvent) => void} */
  const click = (button, { clientX, clientY }) => {
    const box = element.getBoundingClientRect();
    const cell = grid.cellAt((clientX - box.left) / box.width, (clientY - box.top) / box.height);
    if (cell && cell.x >= 0 && cell.y >= 0) {
      give({ Mouse: { button, ...cell } });
    }
  };
  followMouse(element, grid, click);
  followFinger(element, click);
}

/**
 * @param {HTMLElement} element
 * @param {Grid} grid
 * @param {(button: Button, event: MouseEvent) => void} click
 */
function followMouse(element, grid, click) {
  let isFinger = false;
  element.addEventListener("pointerdown", (event) => {
    isFinger = event.pointerType === "touch";
    /** @type {Button | undefined} */
    const button = /** @type {const} */ (["Left", undefined, "Right"])[event.button];
    if (!isFinger && button && grid.takesMouse()) {
      click(button, event);
    }
  });
  element.addEventListener("contextmenu", (event) => {
    if (isFinger || grid.takesMouse()) {
      event.preventDefault();
    }
  });

  let scrolled = 0;
  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    // With Ctrl, the wheel zooms.
    if (event.ctrlKey || !grid.takesMouse()) {
      return;
    }
    event.preventDefault();
    scrolled += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(scrolled) >= NOTCH) {
      click(scrolled < 0 ? "WheelUp" : "WheelDown", event);
      scrolled = 0;
    }
  };
  element.addEventListener("wheel", turnWheel, { passive: false });
}

/**
 * @param {HTMLElement} element
 * @param {(button: Button, event: MouseEvent) => void} click
 */
function followFinger(element, click) {
  /** @type {{ start: PointerEvent, timer: number } | null} */
  let press = null;
  const forget = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  /** @param {Button} button */
  const finish = (button) => {
    const start = press?.start;
    forget();
    if (start) {
      click(button, start);
    }
  };
  element.addEventListener("pointerdown", (start) => {
    forget();
    // A second finger means a pinch.
    if (start.pointerType === "touch" && start.isPrimary) {
      press = { start, timer: setTimeout(() => finish("Right"), HOLD_MILLIS) };
    }
  });
  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) > SLIP) {
      forget();
    }
  });
  element.addEventListener("pointerup", () => finish("Left"));
  element.addEventListener("pointercancel", forget);
  // A tap can put a button under the finger, which the browser's own click would then press.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
