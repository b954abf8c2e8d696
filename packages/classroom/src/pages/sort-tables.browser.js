// Runs in every saved page. A click on a column's heading sorts the table by it, and a second click reverses the order.

/** Compares cells by their `data-order`, or else by their text. @type {(a: HTMLElement, b: HTMLElement) => number} */
const compareCells = (a, b) =>
  Number(a.dataset.order) - Number(b.dataset.order) ||
  a.textContent.localeCompare(b.textContent, "en", { numeric: true });

for (const table of document.querySelectorAll("table")) {
  const headings = [...table.rows[0].cells];
  const [body] = table.tBodies;
  for (const [column, heading] of headings.entries())
    heading.onclick = () => {
      const order = heading.getAttribute("aria-sort");
      const isAscending = order ? order === "descending" : heading.matches(".text");
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
      const sign = isAscending ? 1 : -1;
      body.append(...[...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column])));
    };
}
