// Turns key presses into the game's inputs, and leaves the browser its own.

/** @import { Input, KeyCode } from "../protocol.js" */

/** @type {Record<string, KeyCode | undefined>} */
const NAMED = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
  Clear: "KeypadBegin",
  Tab: "Tab",
  Enter: "Enter",
  Escape: "Esc",
  Backspace: "Backspace",
  Delete: "Delete",
  Insert: "Insert",
  // The other function keys belong to the browser, and F2 to the page.
  F1: { F: 1 },
  F4: { F: 4 },
  F8: { F: 8 },
  F9: { F: 9 },
};

/**
 * What two keys give on a Latin layout, without and with Shift. Other layouts have letters there.
 * @type {Record<string, string | undefined>}
 */
const PUNCTUATION = { Comma: ",<", Period: ".>" };

/**
 * @param {KeyCode} code
 * @param {{ ctrl?: boolean, shift?: boolean }} [held]
 * @returns {Input}
 */
export function key(code, { ctrl = false, shift = false } = {}) {
  return { Key: { code, ctrl, shift } };
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} takesText Whether the game wants the very letter that was typed, as for a name.
 * @returns {Input | null} Null if the key is not the game's.
 */
export function inputOf(event, takesText) {
  if (event.metaKey || event.isComposing) {
    return null;
  }
  if (Array.from(event.key).length === 1) {
    return characterOf(event, takesText);
  }
  const code = NAMED[event.key];
  const pastes = event.shiftKey && code === "Insert";
  if (!code || event.ctrlKey || event.altKey || pastes) {
    return null;
  }
  if (code === "Tab") {
    return key(event.shiftKey ? "BackTab" : "Tab");
  }
  return key(code, { shift: event.shiftKey });
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} takesText
 * @returns {Input | null}
 */
function characterOf(event, takesText) {
  const character = takesText ? event.key : asLatin(event);
  // AltGr and a Mac's Option make symbols such as `@` and `>`. Windows reports AltGr as Ctrl and Alt.
  const makesSymbol = event.getModifierState("AltGraph") || (event.altKey && !/[a-z0-9 ]/i.test(character));
  if (makesSymbol || !(event.ctrlKey || event.altKey)) {
    return key({ Char: character });
  }
  // With nothing selected, the browser has no use for Ctrl-C.
  const leaves = character === "c" && !event.altKey && !getSelection()?.toString();
  return leaves ? key({ Char: "c" }, { ctrl: true }) : null;
}

/**
 * A letter of another script, such as Cyrillic, stands for the Latin one on the same key.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function asLatin({ key: typed, code, shiftKey }) {
  if (!/[\p{Letter}\p{Mark}]/u.test(typed) || /\p{Script=Latin}/u.test(typed)) {
    return typed;
  }
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  const both = letter ? letter.toLowerCase() + letter : PUNCTUATION[code];
  return both?.[Number(shiftKey)] ?? typed;
}
