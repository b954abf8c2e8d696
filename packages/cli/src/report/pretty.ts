import type { CodeTotal } from "@cave/engine/check";
import type { LineIndex } from "@cave/engine/formats";
import type { Diagnostic, Location } from "@cave/engine/model";
import { count, grouped } from "@cave/engine/wording";
import { stdout } from "../terminal/streams.js";
import { displayWidth, type Painter, painterFor, type Style, terminalSafe } from "../terminal/text.js";
import { type Checked, omittedFrom, placeOf, type Reporter, verdictLine } from "./reporter.js";

/** How many problems the pretty format shows for one cave. */
export const PRETTY_LIMIT = 20;

const WINDOW = 100;
const MOST_RELATED = 4;

/** The part of a source line around a problem, with the indent and the width of its underline. */
function excerpt(lines: LineIndex, { line = 1, column = 1, endColumn = column }: Location): [string, string, number] {
  const source = lines.lineText(line);
  const from = source.length > WINDOW ? Math.max(0, column - 1 - WINDOW / 2) : 0;
  const to = from + WINDOW;
  const show = (start: number, end: number): string => terminalSafe(source.slice(start, end).replaceAll("\t", "    "));
  const cut = from > 0 ? "…" : "";
  return [
    `${cut}${show(from, to)}${to < source.length ? "…" : ""}`,
    " ".repeat(displayWidth(cut + show(from, column - 1))),
    Math.max(1, displayWidth(show(column - 1, Math.min(endColumn - 1, to)))),
  ];
}

function prettyDiagnostic(diagnostic: Diagnostic, name: string, lines: LineIndex, paint: Painter): string[] {
  const { severity, code, message, help, label = "" } = diagnostic;
  const related = diagnostic.related.slice(0, MOST_RELATED);
  const gutter = Math.max(...[diagnostic, ...related].map(({ line }) => String(line).length));
  const frame = (edge: string, line: number | string = ""): string =>
    paint("frame", `${String(line).padStart(gutter)} ${edge}`);
  const snippet = (place: Location, mark: string, style: Style, words: string): string[] => {
    const [source, indent, width] = excerpt(lines, place);
    if (source === "" && words === "") return [];
    const marks = `${mark.repeat(width)} ${terminalSafe(words)}`.trimEnd();
    return [frame("│"), `${frame("│", place.line)} ${source}`, `${frame("│")} ${indent}${paint(style, marks)}`];
  };
  return [
    `${paint(severity, `${severity}[${code}]`)}${paint("bold", `: ${terminalSafe(message)}`)}`,
    `${frame("┌─")} ${terminalSafe(placeOf(name, diagnostic))}`,
    ...snippet(diagnostic, "^", severity, label),
    ...related.flatMap((other) => snippet(other, "-", "frame", other.message)),
    `${frame("=")} ${paint("bold", "help")}: ${terminalSafe(help)}`,
    "",
  ];
}

/** A cave's diagnostics with their source lines, and a count of those that are not shown. */
export function prettyDiagnostics({ report, name, lines }: Omit<Checked, "path">, paint: Painter): string[] {
  const shown = report.diagnostics.flatMap((diagnostic) => prettyDiagnostic(diagnostic, name, lines, paint));
  const omitted = omittedFrom(report);
  return omitted > 0
    ? [...shown, `… and ${count(omitted, "more problem")}. \`cave validate --format short\` lists more.`, ""]
    : shown;
}

/** At most this many valid caves are listed, and as many invalid ones. */
const MOST_LINES = 50;

type Total = CodeTotal & { readonly caves: number };

function totalLines(totals: Total[], paint: Painter): string[] {
  const order = ["error", "warning", "note"];
  totals.sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity) || b.caves - a.caves);
  const label = ({ severity, code }: Total): string => `${severity}[${code}]`;
  const width = Math.max(...totals.map((total) => label(total).length));
  return totals.map(
    (total) =>
      `  ${paint(total.severity, label(total).padEnd(width))}  ${grouped(total.findings)} in ${count(total.caves, "cave")}`,
  );
}

/** For people: the first problems under their source lines, then one line per cave, then totals by code. */
export function prettyReporter(): Reporter {
  const paint = painterFor(stdout);
  // Each group has its own limit, so that valid caves never push an invalid one off the list.
  const passed = { caves: 0, findingsLeft: PRETTY_LIMIT / 4 };
  const failed = { caves: 0, findingsLeft: PRETTY_LIMIT };
  const totals = new Map<string, Total>();
  let [skipped, unlisted, isCut] = [0, 0, false];
  return {
    limit: PRETTY_LIMIT,
    add(cave) {
      for (const total of cave.totals) {
        const key = `${total.severity} ${total.code}`;
        const { caves = 0, findings = 0 } = totals.get(key) ?? {};
        totals.set(key, { ...total, caves: caves + 1, findings: findings + total.findings });
      }
      const group = cave.report.valid ? passed : failed;
      const isFirst = passed.caves + failed.caves === 0;
      if (++group.caves > MOST_LINES) unlisted++;
      else if (cave.totals.length === 0) stdout.writeLines([verdictLine(cave, paint)]);
      else if (group.findingsLeft > 0) {
        group.findingsLeft -= cave.report.diagnostics.length;
        stdout.writeLines([...(isFirst ? [] : [""]), ...prettyDiagnostics(cave, paint), verdictLine(cave, paint)]);
      } else {
        isCut = true;
        const codes = cave.totals.map(({ code }) => code).join(", ");
        stdout.writeLines([`${verdictLine(cave, paint)} ${paint("dim", `[${codes}]`)}`]);
      }
    },
    skip: () => skipped++,
    finish() {
      const checked = passed.caves + failed.caves;
      if (checked <= 1) return;
      const verdict = `${failed.caves === 0 ? "all" : grouped(passed.caves)} passed`;
      stdout.writeLines([
        ...(unlisted > 0 ? [`… and ${count(unlisted, "more cave")}. \`--format csv\` lists every cave.`] : []),
        ...(isCut ? ["", "Validate a single file to see its problems in full. `--format short` lists them all."] : []),
        "",
        `Checked ${count(checked, "cave")}: ${verdict}.${skipped > 0 ? ` Skipped ${count(skipped, "file")}.` : ""}`,
        ...totalLines([...totals.values()], paint),
      ]);
    },
  };
}
