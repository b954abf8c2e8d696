import { reportPage, shown } from "../pages/page.js";

/** One printed page: a map as SVG, with a heading above it if the map has none, and a line of small print below. */
export interface Handout {
  readonly svg: string;
  readonly heading?: string;
  readonly caption: string;
}

// The height suits both A4 and Letter. A sheet is paper, so it stays white in a dark theme.
const STYLE = `
.sheet{background:#fff;color:#222}
.sheet>svg{display:block;width:100%;height:auto;max-height:90vh}
.sheet>p{margin:8px 0 0;color:#555;font-size:13px}
@page{margin:14mm}
@media print{h1{display:none}.sheet{display:flex;flex-direction:column;height:245mm;margin:0;break-inside:avoid}.sheet+.sheet{break-before:page}.sheet>svg{flex:0 1 auto;min-height:0;max-height:none}.sheet>p{margin-top:auto}}`;

/** Maps as one HTML file that fetches nothing, and prints one to a page. */
export function handoutPage(title: string, handouts: readonly Handout[]): string {
  const sheets = handouts.map(
    ({ svg, heading, caption }) =>
      `<section class="sheet">${heading ? `<h2>${shown(heading)}</h2>` : ""}${svg}<p>${shown(caption)}</p></section>`,
  );
  return reportPage({ title, body: sheets.join("\n"), style: STYLE });
}
