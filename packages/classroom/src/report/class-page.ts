import { defineArt, mapStyle, PALETTES, type Palette } from "@cave/engine/map";
import { summariseFaults } from "@cave/engine/model";
import { finePercent, ODDS_WORDS } from "@cave/engine/odds";
import { capitalised, count, grouped } from "@cave/engine/wording";
import { reportPage, shown, sortableTable, type TableCell } from "../pages/page.js";
import { markedMap } from "./marked-map.js";
import { type Remark, remarksOn } from "./remarks.js";
import type { RepairSummary, ReportedCave, Study } from "./study.js";

/** A file that was not checked, and why. */
export interface UncheckedFile {
  readonly name: string;
  readonly reason: string;
  readonly help?: string;
  readonly cannotBeOpened?: boolean;
}

/** Everything on a class's page. */
interface PageContent {
  readonly title: string;
  readonly caves: readonly ReportedCave[];
  readonly unchecked: readonly UncheckedFile[];
  /** Sentences on what a large folder's page leaves out. */
  readonly omissions: readonly string[];
}

const MOST_BULLETS = 10;

const BY_CHANCE =
  "A remark is not an error, and does not show that anyone copied. Small caves often have the same shape by chance, because a cave of 10 rooms can have only 19 shapes. Caves made from the same example or generator share descriptions too.";

const STYLE = `
a{color:inherit}
h2{overflow-wrap:anywhere}
h3{margin-top:12px}
ul{margin:4px 0 8px;padding-left:20px;overflow-wrap:anywhere}
td.text{white-space:normal}
td .good,td .bad{white-space:nowrap}
.cave{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,300px),1fr));gap:18px;align-items:start}
.map{width:100%;max-height:460px}
.art{position:absolute}
@media print{section{margin-top:24px}.hand-in{break-inside:avoid}.map{max-height:320px}a{text-decoration:none}}`;

function items(lines: readonly string[], total = lines.length): string {
  const listed = lines.slice(0, MOST_BULLETS);
  if (total > listed.length) listed.push(`and ${grouped(total - listed.length)} more`);
  return `<ul>${listed.map((line) => `<li>${line}</li>`).join("")}</ul>`;
}

function validity({ report: { valid, counts }, size }: ReportedCave): string {
  const words = valid ? "valid" : size === undefined ? "unreadable" : summariseFaults({ ...counts, warning: 0 });
  return `<span class="${valid ? "good" : "bad"}">${words}</span>`;
}

function row(entry: ReportedCave, index: number, remarks: readonly Remark[]): TableCell[] {
  const { name, report, size, study, totals } = entry;
  const figure = (value: number | undefined, write: (value: number) => string = grouped): TableCell =>
    value === undefined || Number.isNaN(value) ? { html: "–", order: -1 } : { html: write(value), order: value };
  const share = (value: number): string => finePercent(value) + (study?.repair ? "*" : "");
  const codes = totals.filter(({ severity }) => severity !== "note").map(({ code }) => code);
  return [
    study ? `<a href="#cave-${index}">${shown(name)}</a>` : shown(name),
    { html: validity(entry), order: -report.counts.error },
    figure(size),
    figure(study?.odds?.winnable, share),
    figure(study?.odds?.bot, share),
    codes.join(", "),
    remarks.map(({ label }) => label).join(", "),
  ];
}

function classTable(caves: readonly ReportedCave[], remarks: readonly Remark[][]): string {
  const columns = ["File", "Result", "Rooms or cells", "Winnable", "Cave's bot", "Problems", "Remarks"].map(
    (name, index) => ({ name, isText: index < 2 || index > 4 }),
  );
  const rows = caves.map((entry, index) => row(entry, index, remarks[index]));
  const hasStar = caves.some(({ study }) => study?.repair && study.odds);
  return `<section>${sortableTable("The class", columns, rows)}<p class="small">${hasStar ? "* These odds are for the repaired cave. " : ""}${BY_CHANCE}</p></section>`;
}

function findings({ report: { diagnostics, counts } }: ReportedCave): string {
  const isError = ({ severity }: { severity: string }): number => Number(severity === "error");
  const lines = [...diagnostics]
    .sort((first, second) => isError(second) - isError(first))
    .map(({ severity, code, line, message, help }) => {
      const kind = `<b${severity === "error" ? ' class="bad"' : ""}>${capitalised(severity)}, line ${line}:</b>`;
      return `${kind} ${shown(message)} <span class="small">[${code}]<br>${shown(capitalised(help))}</span>`;
    });
  return lines.length > 0
    ? `<h3>Problems and notes</h3>${items(lines, counts.error + counts.warning + counts.note)}`
    : "";
}

function repair({ changes, remaining, whyNone }: RepairSummary): string {
  const sentences = (lines: readonly string[]): string => items(lines.map((line) => shown(capitalised(line))));
  return [
    "<h3>Repair</h3>",
    whyNone ? `<p>It cannot be repaired: ${shown(whyNone)}.</p>` : "",
    changes.length > 0 ? sentences(changes) : "",
    remaining.length > 0 ? `<p>The repair cannot fix these, so the cave's author must:</p>${sentences(remaining)}` : "",
  ].join("");
}

function odds({ cave, odds, repair }: Study): string {
  if (!odds) return "";
  const lines = ODDS_WORDS.flatMap(({ key, name }) => {
    const share = odds[key];
    if (share === null || Number.isNaN(share)) return [];
    const outcomes = key === "bot" ? ["loses", "wins"] : ["no", "yes"];
    return `${name}: <b>${cave?.kind === "grid" ? outcomes[share] : finePercent(share)}</b>`;
  });
  const method =
    odds.method === "exact"
      ? ""
      : `<p class="small">These are estimates from a sample of games. The margin of error is ±${finePercent(odds.margin)}, at 95% confidence.</p>`;
  return `<h3>Odds${repair ? ", once repaired" : ""}</h3>${items(lines)}${method}`;
}

function section(entry: ReportedCave, index: number, remarks: readonly Remark[]): string {
  const { name, summary, study, report } = entry;
  if (!study) return "";
  const words = [
    findings(entry),
    study.repair ? repair(study.repair) : "",
    odds(study),
    study.whyIncomplete ? `<p class="small">${shown(study.whyIncomplete)}</p>` : "",
    remarks.length > 0 ? `<h3>Remarks</h3>${items(remarks.map(({ text }) => shown(text)))}` : "",
  ];
  return `<section class="hand-in" id="cave-${index}"><h2>${shown(name)}</h2><p>${validity(entry)}${summary ? ` · ${shown(summary)}` : ""}</p>
<div class="cave">${study.cave ? markedMap(study.cave, report.diagnostics) : ""}<div>${words.join("")}</div></div></section>\n`;
}

function uncheckedList(unchecked: readonly UncheckedFile[]): string {
  const lines = unchecked.map(
    ({ name, reason, help }) =>
      `<li><b>${shown(name)}</b>: ${shown(reason)}.${help ? ` ${shown(capitalised(help))}` : ""}</li>`,
  );
  return lines.length > 0 ? `<section><h2>Not checked</h2><ul>${lines.join("")}</ul></section>` : "";
}

/** A class's caves as one page: a table, the files that were not checked, and each cave that was studied. */
export function classPage(
  { title, caves, unchecked, omissions }: PageContent,
  onProgress?: (share: number) => void,
): string {
  const remarks = remarksOn(caves);
  const valid = caves.filter(({ report }) => report.valid).length;
  const passedOver = unchecked.length > 0 ? ` ${count(unchecked.length, "file was", "files were")} not checked.` : "";
  const sections = caves.map((entry, index) => {
    onProgress?.(index / caves.length);
    return section(entry, index, remarks[index]);
  });
  const palette = Object.fromEntries(Object.keys(PALETTES.light).map((name) => [name, `var(--${name})`])) as Palette;
  const hasWorlds = caves.some(({ study }) => study?.cave?.kind === "grid");
  const body = [
    `<p>${count(caves.length, "cave")}, ${grouped(valid)} valid.${passedOver} ${shown(omissions.join(" "))}</p>`,
    hasWorlds ? `<svg class="art" width="0" height="0" aria-hidden="true">${defineArt()}</svg>` : "",
    classTable(caves, remarks),
    uncheckedList(unchecked),
    ...sections,
  ];
  return reportPage({ title, body: body.join(""), style: mapStyle(palette) + STYLE });
}
