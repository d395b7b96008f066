// @ts-check
"use strict";

const order = new Intl.Collator("en", { numeric: true });

/**
 * @param {HTMLTableSectionElement} body
 * @param {string} query
 * @returns {number} How many rows have every word.
 */
function filter(body, query) {
  const words = query.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const row of body.rows) {
    const text = Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
    shown += Number(!row.hidden);
  }
  return shown;
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sort(body, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  document.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  /** @type {(row: HTMLTableRowElement) => string} */
  const key = (row) => row.cells[heading.cellIndex].textContent?.trim() ?? "";
  const rows = Array.from(body.rows).sort((one, other) => sign * order.compare(key(one), key(other)));
  rows.forEach((row) => body.append(row));
}

const body = /** @type {HTMLTableSectionElement | null} */ (document.querySelector(".sortable tbody"));
const search = document.querySelector("input");
const count = document.querySelector("output");
if (body && search && count) {
  search.addEventListener("input", () => (count.value = `${filter(body, search.value)} found`));
  document.querySelectorAll("th").forEach((heading) => heading.addEventListener("click", () => sort(body, heading)));
}
