/// <reference path="./scripts.d.ts" />
import { PALETTES, type Palette } from "@cave/engine/map";
import { escapeMarkup, pageHead, spellOutControls } from "@cave/engine/wording";
import SORT_TABLES from "./sort-tables.browser.js?raw";

/** A table's cell: its markup, and what it sorts by if that is not its text. */
export type TableCell = string | { readonly html: string; readonly order: number };

/** A table's column. It holds numbers, aligned to the right, unless `isText` is set. */
export interface Column {
  readonly name: string;
  readonly isText?: boolean;
}

/** The parts of a saved page. `title` is plain text, and `body` is HTML. */
export interface PageParts {
  readonly title: string;
  readonly body: string;
  readonly style?: string;
  readonly script?: string;
  /** What the script reads, as JSON, from the element `#data`. */
  readonly data?: unknown;
}

function variables(palette: Palette): string {
  return Object.entries(palette)
    .map(([name, colour]) => `--${name}:${colour};`)
    .join("");
}

function baseStyle(): string {
  return `
:root{${variables(PALETTES.light)}color-scheme:light}
@media screen and (prefers-color-scheme:dark){:root{${variables(PALETTES.dark)}color-scheme:dark}}
*{box-sizing:border-box}
[hidden]{display:none!important}
body{margin:0;background:var(--rock);color:var(--ink);font:15px/1.5 system-ui,"Segoe UI",Helvetica,Arial,sans-serif}
main{max-width:1120px;margin:auto;padding:clamp(10px,3vw,32px)}
h1,h2{font-family:Georgia,serif;line-height:1.2;margin:0 0 8px}
h1{font-size:clamp(26px,5vw,36px)}
h3{margin:0;font-size:16px}
p{margin:0 0 8px;overflow-wrap:anywhere}
section{margin-top:18px;padding:clamp(12px,2.5vw,22px);border:1px solid var(--passage);border-radius:14px;background:var(--floor)}
.small{color:var(--faint);font-size:13px}
.good{color:var(--start)}
.bad{color:var(--fault)}
pre{margin:8px 0;padding:8px 10px;border-radius:8px;background:var(--rock);font-size:12.5px;white-space:pre-wrap;overflow-wrap:anywhere}
button,select{min-height:44px;max-width:100%;padding:0 12px;border:1px solid var(--wall);border-radius:9px;background:var(--floor);color:inherit;font:inherit;cursor:pointer;touch-action:manipulation}
input{accent-color:var(--torch)}
:focus-visible{outline:2px solid var(--torch);outline-offset:1px}
.table{margin-bottom:8px;overflow-x:auto;background:linear-gradient(var(--floor) 0 0) right/18px 100% no-repeat local,linear-gradient(to left,var(--wall),transparent) right/12px 100% no-repeat}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}
th,td{padding:7px 9px;border-bottom:1px solid var(--passage);text-align:right;white-space:nowrap}
.text{text-align:left}
tr>:first-child{position:sticky;left:0;background:var(--floor)}
tbody th{min-width:12em;max-width:18em;white-space:normal;overflow-wrap:anywhere}
thead th{padding-block:0;color:var(--faint);font-size:13px;vertical-align:bottom;white-space:normal}
th button{padding:0;border:0;background:none;text-align:inherit}
[aria-sort=ascending] button::after{content:"\\a0↑"}
[aria-sort=descending] button::after{content:"\\a0↓"}
@media screen and (max-width:600px){table{font-size:12.5px}th,td{padding-inline:4px}tbody th{min-width:9.5em}}
@media print{body{background:none;font-size:12px}main{padding:0}section{padding:0;border:0}.table{overflow:visible;background:none}th,td{padding:3px;white-space:normal}thead th{font-size:10px}tbody th{min-width:8em}tr{break-inside:avoid}h2{break-after:avoid}.for-screen{display:none!important}*{print-color-adjust:exact}:root{--floor:#fff}}`;
}

/** A user's text as one line of HTML. Nothing in it can act as markup or reverse the direction of the text. */
export function shown(text: string): string {
  return escapeMarkup(spellOutControls(text));
}

/** A table that sorts by the column clicked. Each row's first cell is its heading. */
export function sortableTable(label: string, columns: readonly Column[], rows: readonly TableCell[][]): string {
  const alignment = (index: number): string => (columns[index].isText ? ' class="text"' : "");
  const head = columns.map(
    ({ name }, index) => `<th scope="col"${alignment(index)}><button>${shown(name)}</button></th>`,
  );
  const drawCell = (cell: TableCell, index: number): string => {
    const [html, order] = typeof cell === "string" ? [cell, ""] : [cell.html, ` data-order="${cell.order}"`];
    const attributes = alignment(index) + order;
    return index === 0 ? `<th scope="row"${attributes}>${html}</th>` : `<td${attributes}>${html}</td>`;
  };
  const body = rows.map((row) => `<tr>${row.map(drawCell).join("")}</tr>\n`);
  return `<div class="table"><table aria-label="${shown(label)}"><thead><tr>${head.join("")}</tr></thead><tbody>\n${body.join("")}</tbody></table></div>`;
}

/** A report as one HTML file that fetches nothing: light or dark, for a phone, a desk or paper. */
export function reportPage({ title, body, style = "", script = "", data = null }: PageParts): string {
  const markup = `<style>${baseStyle()}${style}</style>\n`;
  return `${pageHead(spellOutControls(title), 'id="data"', JSON.stringify(data), { markup })}
<body>
<main>
<h1>${shown(title)}</h1>
${body}
</main>
<script type="module">${SORT_TABLES}${script}</script>
</body>
</html>
`;
}
