"use strict";

const headings = [...document.querySelectorAll("th")];
const body = /** @type {HTMLTableSectionElement} */ (document.querySelector("tbody"));
// Every ratio has two decimals, so comparing runs of digits as numbers puts them in order too.
const collator = new Intl.Collator("en", { numeric: true });

/** Ties keep their order, so sorting twice sorts by both columns. @param {number} column @returns {void} */
function sortBy(column) {
  const direction = headings[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  /** @param {HTMLTableRowElement} row @returns {string} */
  const value = (row) => row.cells[column].textContent ?? "";
  const rows = [...body.rows].sort((a, b) => direction * collator.compare(value(a), value(b)));
  for (const row of rows) body.append(row);
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));
