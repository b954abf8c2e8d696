import { defineArt, mapStyle, PALETTES, type Palette } from "@cave/engine/map";
import { finePercent, ODDS_WORDS } from "@cave/engine/odds";
import { capitalised, count, grouped } from "@cave/engine/wording";
import { type Column, reportPage, shown, sortableTable, type TableCell } from "../pages/page.js";
import { type Remark, remarksOn } from "./remarks.js";
import { type ClassRow, titleOf, type UncheckedFile } from "./row.js";
import type { RepairSummary, ReportedCave, Study } from "./study.js";

/** Everything on a class's page. */
export interface PageContent {
  readonly rows: readonly ClassRow[];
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

function validity({ verdict, result }: ClassRow): string {
  return `<span class="${verdict === "valid" ? "good" : "bad"}">${result}</span>`;
}

/** The cells of one row of the table. Its names link to `href`, if there is one and the cave has been studied. */
export function cellsOf(entry: ClassRow, remarks: readonly Remark[], hasStudents: boolean, href?: string): TableCell[] {
  const { student, name, cave, problem } = entry;
  const study = cave?.study?.();
  const figure = (value: number | undefined, write: (value: number) => string = grouped): TableCell =>
    value === undefined || Number.isNaN(value) ? { html: "–", order: -1 } : { html: write(value), order: value };
  const share = (value: number): string => finePercent(value) + (study?.repair ? "*" : "");
  const codes = cave?.totals.filter(({ severity }) => severity !== "note").map(({ code }) => code);
  const link = (text: string): string => (study && href ? `<a href="${href}">${shown(text)}</a>` : shown(text));
  return [
    ...(hasStudents
      ? [student ? link(student) : "–", student && !cave && !problem?.help ? "–" : link(name)]
      : [link(name)]),
    { html: validity(entry), order: cave ? -cave.report.counts.error : -Number.MAX_SAFE_INTEGER },
    figure(cave?.size),
    figure(study?.odds?.winnable, share),
    figure(study?.odds?.bot, share),
    codes?.join(", ") ?? shown(problem?.message ?? ""),
    remarks.map(({ label }) => label).join(", "),
  ];
}

/** The columns of the table. */
export function columnsOf(hasStudents: boolean): Column[] {
  const columns = ["File", "Result", "Rooms or cells", "Winnable", "Cave's bot", "Problems", "Remarks"].map(
    (name, index) => ({ name, isText: index < 2 || index > 4 }),
  );
  return hasStudents ? [{ name: "Student", isText: true }, ...columns] : columns;
}

/** The small print under the table. */
export function footnoteOf(entries: readonly ClassRow[]): string {
  const hasStar = entries.map(({ cave }) => cave?.study?.()).some((study) => study?.repair && study.odds);
  return `${hasStar ? "* These odds are for the repaired cave. " : ""}${BY_CHANCE}`;
}

function classTable(entries: readonly ClassRow[], remarks: readonly Remark[][]): string {
  const hasStudents = entries.some(({ student }) => student);
  const rows = entries.map((entry, index) => cellsOf(entry, remarks[index], hasStudents, `#cave-${index}`));
  return `<section>${sortableTable("The class", columnsOf(hasStudents), rows)}<p class="small">${footnoteOf(entries)}</p></section>`;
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

/** A cave's map, problems, repair, odds and remarks as HTML. Empty if the cave is not studied. */
export function detailsOf(entry: ClassRow, remarks: readonly Remark[]): string {
  if (!entry.cave?.study) return "";
  const { summary } = entry.cave;
  const study = entry.cave.study();
  const words = [
    findings(entry.cave),
    study.repair ? repair(study.repair) : "",
    odds(study),
    study.whyIncomplete ? `<p class="small">${shown(study.whyIncomplete)}</p>` : "",
    remarks.length > 0 ? `<h3>Remarks</h3>${items(remarks.map(({ text }) => shown(text)))}` : "",
  ];
  return `<p>${validity(entry)}${summary ? ` · ${shown(summary)}` : ""}</p>
<div class="cave">${study.map ?? ""}<div>${words.join("")}</div></div>`;
}

function section(entry: ClassRow, index: number, remarks: readonly Remark[]): string {
  const details = detailsOf(entry, remarks);
  return (
    details && `<section class="hand-in" id="cave-${index}"><h2>${shown(titleOf(entry))}</h2>${details}</section>\n`
  );
}

/** The files that were not checked as an HTML list. Empty if there are none. */
export function uncheckedList(unchecked: readonly UncheckedFile[]): string {
  const lines = unchecked.map(
    ({ reason, help, ...file }) =>
      `<li><b>${shown(titleOf(file))}</b>: ${shown(reason)}.${help ? ` ${shown(capitalised(help))}` : ""}</li>`,
  );
  return lines.length > 0 ? `<ul>${lines.join("")}</ul>` : "";
}

/** How the class did, and what the report leaves out, as plain text. */
export function summaryOf({ rows, unchecked, omissions }: PageContent): string {
  const caves = rows.filter(({ cave }) => cave);
  const valid = rows.filter(({ verdict }) => verdict === "valid").length;
  const missing =
    rows.length > caves.length ? ` ${count(rows.length - caves.length, "hand-in has", "hand-ins have")} no cave.` : "";
  const passedOver = unchecked.length > 0 ? ` ${count(unchecked.length, "file was", "files were")} not checked.` : "";
  return `${count(caves.length, "cave")}, ${grouped(valid)} valid.${missing}${passedOver} ${omissions.join(" ")}`;
}

/** A class's caves as one page: a table, each cave that was studied, and the files that were not checked. */
export function classPage(title: string, content: PageContent): string {
  const { rows, unchecked } = content;
  const remarks = remarksOn(rows);
  const sections = rows.map((entry, index) => section(entry, index, remarks[index]));
  const palette = Object.fromEntries(Object.keys(PALETTES.light).map((name) => [name, `var(--${name})`])) as Palette;
  const hasWorlds = rows.some(({ cave }) => cave?.study?.().cave?.kind === "grid");
  const body = [
    `<p>${shown(summaryOf(content))}</p>`,
    hasWorlds ? `<svg class="art" width="0" height="0" aria-hidden="true">${defineArt()}</svg>` : "",
    classTable(rows, remarks),
    ...sections,
    unchecked.length > 0 ? `<section><h2>Not checked</h2>${uncheckedList(unchecked)}</section>` : "",
  ];
  return reportPage({ title, body: body.join(""), style: mapStyle(palette) + STYLE });
}
