import type { LineIndex } from "@cave/engine/formats";
import type { Diagnostic, Location } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import { stdout } from "../terminal/streams.js";
import { displayWidth, type Paint, painterFor, type Style, terminalSafe } from "../terminal/text.js";
import { type Checked, omittedFrom, placeOf, type Reporter, verdictLine } from "./reporter.js";

/** How many findings the pretty format shows for one cave. */
export const PRETTY_LIMIT = 20;

const WINDOW = 100;
const MOST_RELATED = 4;

/** A source line, cut to the part around the place, and the blanks and width of a mark beneath that place. */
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

function prettyDiagnostic(diagnostic: Diagnostic, name: string, lines: LineIndex, paint: Paint): string[] {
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
export function prettyDiagnostics({ report, name, lines }: Omit<Checked, "path">, paint: Paint): string[] {
  const shown = report.diagnostics.flatMap((diagnostic) => prettyDiagnostic(diagnostic, name, lines, paint));
  const omitted = omittedFrom(report);
  return omitted > 0
    ? [...shown, `… and ${count(omitted, "more finding")}. \`cave validate --format short\` lists more.`, ""]
    : shown;
}

/** For people, about one cave: each finding under its source line. */
export function prettyReporter(): Reporter {
  const paint = painterFor(stdout);
  return {
    limit: PRETTY_LIMIT,
    add: (cave) => stdout.writeLines([...prettyDiagnostics(cave, paint), verdictLine(cave, paint)]),
  };
}
