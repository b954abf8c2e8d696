import { count, list, roomList } from "../wording/phrases.js";
import { type Counts, ring } from "./caves.js";
import { hasUnknownClues } from "./clues.js";
import { type Lap, lap } from "./laps.js";
import type { Clue, Lore } from "./lore.js";
import { kindsExpected } from "./survey.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";
import { isAt } from "./walks.js";

const MOST_LAPS = 30;

/** How many rooms hold each kind, in the order of `lore.hazards`, if the lap settles them all. */
export function census(lore: Lore, done: Lap): number[] | undefined {
  const tallies = lore.hazards.map((clue) => done.tally(clue));
  const isExact = tallies.every(({ least, most, contradiction }) => least === most && !contradiction);
  // A phrase that no corridor showed may be two clues in one sentence.
  const known = new Set(lore.steps.flatMap(({ before, after }) => [...before.phrases, ...after.phrases]));
  const strange = [...done.views.values()].some(
    (view) => !view.isFirst && view.phrases.some((each) => !known.has(each)),
  );
  return isExact && !strange ? tallies.map(({ least }) => least) : undefined;
}

/** Plays laps until some of them have counted everything. */
export function takeLaps(table: Table, lore: Lore, size: number, wanted: number, counts?: Counts): Promise<Lap[]> {
  const counted = new Set<Lap>();
  const play = async () => {
    const done = await lap(table, lore, size, counts);
    if (census(lore, done)) counted.add(done);
    return done;
  };
  return table.gather(lore.hazards.length > 0 ? MOST_LAPS : 0, play, () => counted.size >= wanted);
}

const sorted = (amounts: readonly number[]) => String(amounts.filter(Boolean).sort((a, b) => a - b));
const wording = ({ spiders, pits }: Counts) => `1 Wumpus, ${count(spiders, "spider room")} and ${count(pits, "pit")}`;
/** Spiders cannot be told from pits but by their words, so counts match in either order. */
const matches = (amounts: readonly number[], { spiders, pits }: Counts) =>
  sorted(amounts) === sorted([1, spiders, pits]);

function describe(lore: Lore, done: Lap): string {
  return list(
    lore.hazards.map((clue) => {
      const { rooms } = done.tally(clue);
      return `${clue.name} for ${rooms.length > 0 ? roomList(rooms) : "no room"}`;
    }),
  );
}

function counted(lore: Lore, laps: readonly Lap[]): { lap: Lap; amounts: number[] }[] {
  return laps.flatMap((each) => {
    const amounts = census(lore, each);
    return amounts ? [{ lap: each, amounts }] : [];
  });
}

function whyUncountable(table: Table, lore: Lore, areCluesSound: boolean): Verdict | undefined {
  if (!areCluesSound || hasUnknownClues(lore) || lore.hazards.length > Math.max(3, kindsExpected(table)))
    return verdict("unknown", "hazards are counted by their clues, and those could not be relied on");
  return undefined;
}

/** `hazard-counts`. */
export function checkCounts(
  table: Table,
  lore: Lore,
  laps: readonly Lap[],
  areCluesSound: boolean,
  wumpus?: Clue,
): Verdict {
  if (lore.hazards.length === 0 && lore.ending("died").length === 0 && lore.steps.length > 500)
    return verdict("fail", `no hazard was met in ${count(lore.steps.length, "move")}`, lore.steps.at(-1)?.after);
  const obstacle = whyUncountable(table, lore, areCluesSound);
  if (obstacle) return obstacle;
  const shared = lore.steps.find(({ before }) => lore.sensed(before, lore.hazards).length > 1);
  if (shared) {
    const clues = list(lore.sensed(shared.before, lore.hazards).map(({ name }) => name));
    return verdict(
      "fail",
      `room ${shared.room} held two hazards: it alone was next door, with ${clues}`,
      shared.before,
    );
  }
  const results = counted(lore, laps);
  const wrong = results.find(
    ({ amounts }) => !matches(amounts, table.expected) || (wumpus && amounts[lore.hazards.indexOf(wumpus)] !== 1),
  );
  if (wrong) {
    const message = `expected ${wording(table.expected)}, but a lap of the whole cave found ${describe(lore, wrong.lap)}`;
    return verdict("fail", message, wrong.lap);
  }
  if (results.length < 2) return verdict("unknown", "too few laps of the cave were finished to count its hazards");
  return verdict("pass", `each of ${count(results.length, "lap")} of the cave found ${wording(table.expected)}`);
}

/** `hazard-header`, given the laps that were played with the usual header. */
export async function checkHeader(
  table: Table,
  lore: Lore,
  usual: readonly Lap[],
  size: number,
  areCluesSound: boolean,
): Promise<Verdict> {
  const [before] = counted(lore, usual);
  const most = Math.max(table.expected.spiders, table.expected.pits, ...(before?.amounts ?? []));
  const counts = { spiders: most + 2, pits: most + 1 };
  const rooms = size * 2;
  const header = `${rooms} ${counts.spiders} ${counts.pits}`;
  const reads = (cave: number, given: Counts) =>
    table.play(ring(cave, given), async (game, first) => ({
      first,
      state: game.last.state,
      isRead: isAt(first, 1) && isAt(await game.move(2), 2),
    }));
  const tries = await table.gather(
    10,
    () => reads(size, table.expected),
    (seen) => seen.some(({ isRead, state }) => isRead || state === "hung"),
  );
  if (!tries.some(({ isRead }) => isRead) && table.dialect.header === "short")
    return verdict("absent", "the program does not read a three-number header", tries[0].first);
  const obstacle = whyUncountable(table, lore, areCluesSound);
  if (obstacle) return obstacle;
  if (!before || lore.hazards.length < 3)
    return verdict("unknown", "the program's usual hazards could not all be counted, so there was nothing to compare");
  const results = counted(lore, await takeLaps(table, lore, rooms, 2, counts));
  if (results.length === 0) return verdict("unknown", `no lap was finished with the header "${header}"`);
  const wrong = results.find(({ amounts }) => !matches(amounts, counts));
  if (!wrong) return verdict("pass", `the header "${header}" gave ${wording(counts)}`);
  if (table.dialect.header === "short" && results.every(({ amounts }) => amounts.every((each) => each <= most)))
    return verdict("absent", "the program reads a three-number header, but deals as it does without one");
  if (!counted(lore, usual).every(({ amounts }) => String(amounts) === String(before.amounts)))
    return verdict("unknown", "the number of hazards varies from game to game, whatever the header");
  return verdict(
    "fail",
    `with the header "${header}", a lap of the cave found ${describe(lore, wrong.lap)}`,
    wrong.lap,
  );
}
