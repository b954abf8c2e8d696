import { csvRow } from "@cave/classroom/pages";
import { numberAndName, type TunnelCave, wordsOf } from "@cave/engine/model";
import { type Deaths, deadliestRooms, finePercent, isComputed, narrateDeaths, ODDS_WORDS } from "@cave/engine/odds";
import { displayWidth, type Painter, terminalSafe } from "../terminal/text.js";

/** One file's odds, if it could be analysed. */
export interface FileOdds {
  readonly path: string;
  readonly summary: string;
  readonly odds?: Readonly<Record<(typeof ODDS_WORDS)[number]["key"], number | null>> & {
    readonly margin?: number;
    readonly method?: string;
  };
}

/** The width of the names in one cave's tables. */
export const NAME_WIDTH = 17;

/** What kills Cave's bot, and the rooms where it dies most often. */
export function deathsTable(deaths: Deaths, cave: TunnelCave, paint: Painter): string[] {
  const nameOf = (id: number): string => `Room ${numberAndName(id, cave.rooms.find((room) => room.id === id)?.name)}`;
  const causes = narrateDeaths(deaths, wordsOf(cave));
  const rooms = deadliestRooms(deaths).map(({ id, share }): [string, number] => [nameOf(id), share]);
  const width = Math.max(NAME_WIDTH, ...[...causes, ...rooms].map(([name]) => displayWidth(terminalSafe(name)) + 1));
  const row = ([name, share]: [string, number]): string => {
    const safe = terminalSafe(name);
    return `  ${safe}${" ".repeat(width - displayWidth(safe))}${paint("bold", finePercent(share).padStart(6))}`;
  };
  return [
    "How Cave's bot loses, as shares of all its games:",
    ...causes.map(row),
    ...(rooms.length > 0 ? ["Where it dies most often:", ...rooms.map(row)] : []),
  ];
}

/** The odds for a spreadsheet, as shares from 0 to 1. A figure that was not computed is an empty cell. */
export function oddsCsv(files: readonly FileOdds[]): string {
  const keys = ["method", ...ODDS_WORDS.map(({ key }) => key), "margin"] as const;
  const rows = files.map(({ path, summary, odds }) => [
    path,
    odds && summary,
    ...keys
      .map((key) => odds?.[key])
      .map((value) => (typeof value === "string" || isComputed(value) ? value : undefined)),
    odds ? undefined : summary,
  ]);
  return [["path", "cave", ...keys, "error"], ...rows].map(csvRow).join("");
}

/** The odds of several caves, one to a row. */
export function oddsTable(files: readonly FileOdds[], paint: Painter): string[] {
  const headings = [...ODDS_WORDS.map(({ name }) => name), "margin"];
  const width = files.reduce((most, { path }) => Math.max(most, displayWidth(terminalSafe(path))), "file".length);
  const row = (name: string, figures: readonly string[], last: string): string =>
    [
      name + " ".repeat(width - displayWidth(name)),
      ...figures.map((figure, column) => figure.padStart(Math.max(6, headings[column].length))),
      last,
    ].join("  ");
  const rows = files.map(({ path, summary, odds }) => {
    const shares = ODDS_WORDS.map(({ key }) => odds?.[key]).map((share) =>
      isComputed(share) ? finePercent(share) : "–",
    );
    const margin = odds?.margin === undefined ? "–" : odds.margin > 0 ? `±${finePercent(odds.margin)}` : "exact";
    return row(terminalSafe(path), [...shares, margin], odds ? terminalSafe(summary) : paint("error", "not analysed"));
  });
  return [
    paint("bold", row("file", headings, "cave")),
    ...rows,
    "",
    ...ODDS_WORDS.map(({ name, meaning }) => paint("dim", `${name}: ${meaning}`)),
    paint("dim", "–: not computed. The margin is a 95% confidence interval."),
  ];
}
