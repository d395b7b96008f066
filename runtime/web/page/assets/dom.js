// Finding and making elements. Text only ever goes in as text, and never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onPress
 * @returns {HTMLButtonElement}
 */
export function button(label, onPress) {
  const element = document.createElement("button");
  element.textContent = label;
  element.addEventListener("click", onPress);
  return element;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function describe(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/**
 * The game's errors are clauses, which the page shows as sentences.
 * @param {string} clause
 * @returns {string}
 */
export function sentence(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + (/[.?]$/.test(clause) ? "" : ".");
}
