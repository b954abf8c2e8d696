import { count, list, roomList } from "@cave/engine/wording";
import { type Counts, ring } from "./caves.js";
import { hasUnknownClues } from "./clues.js";
import { type Lap, lap, type Tally } from "./laps.js";
import type { Clue, Lore } from "./lore.js";
import { kindsExpected } from "./survey.js";
import type { Table } from "./table.js";
import { type Verdict, verdict } from "./verdict.js";
import { isAt } from "./walks.js";

const MOST_LAPS = 30;

/** A room that was stepped over may hide a second hazard, so a lap only bounds each count. */
const SLACK = 3;

/** The bounds on each kind, in the order of `lore.hazards`, if the lap got round. */
export function census(lore: Lore, done: Lap): Tally[] | undefined {
  const tallies = lore.hazards.map((clue) => done.tally(clue));
  if (tallies.some(({ least, most, contradiction }) => most > least + SLACK || contradiction)) return undefined;
  // A phrase that no corridor showed may be two clues in one sentence.
  const said = new Set([...done.views.values()].flatMap((view) => (view.isFirst ? [] : view.phrases)));
  const strange = [...said].some((phrase) => !lore.steps.some(({ after }) => after.phrases.includes(phrase)));
  return strange ? undefined : tallies;
}

/** Plays laps until some of them have counted everything. */
export function takeLaps(table: Table, lore: Lore, size: number, wanted: number): Promise<Lap[]> {
  const counted = new Set<Lap>();
  const play = async () => {
    const done = await lap(table, lore, size);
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

/** Whether the amounts can be shared out among the kinds, each within its bounds. */
function fits(tallies: readonly Tally[], amounts: readonly number[]): boolean {
  if (tallies.length === 0) return amounts.every((amount) => amount === 0);
  const [{ least, most }, ...rest] = tallies;
  return amounts.some(
    (amount, index) =>
      least <= amount &&
      amount <= most &&
      fits(
        rest,
        amounts.filter((_, at) => at !== index),
      ),
  );
}

function describe(lore: Lore, done: Lap): string {
  return list(
    lore.hazards.map((clue) => {
      const { least, most, rooms } = done.tally(clue);
      if (most === 0) return `none with ${clue.name}`;
      return `${least === most ? least : `${least} to ${most}`} with ${clue.name} (${roomList(rooms)})`;
    }),
  );
}

function counted(lore: Lore, laps: readonly Lap[]): { lap: Lap; tallies: Tally[]; amounts: number[] }[] {
  return laps.flatMap((each) => {
    const tallies = census(lore, each);
    return tallies ? [{ lap: each, tallies, amounts: tallies.map(({ least }) => least) }] : [];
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
  const { spiders, pits } = table.expected;
  const wrong = results.find(
    ({ tallies, amounts }) =>
      !fits(tallies, [1, spiders, pits]) || (wumpus && amounts[lore.hazards.indexOf(wumpus)] > 1),
  );
  if (wrong) {
    const message = `expected ${wording(table.expected)}, but a lap of the whole cave found ${describe(lore, wrong.lap)}`;
    return verdict("fail", message, wrong.lap);
  }
  const right = results.filter(({ amounts }) => matches(amounts, table.expected));
  if (right.length < 2) return verdict("unknown", "too few laps of the cave were finished to count its hazards");
  return verdict("pass", `${count(right.length, "lap")} of the cave found ${wording(table.expected)}`);
}

/** `hazard-header`, given the laps that were played with the usual header. */
export async function checkHeader(
  table: Table,
  lore: Lore,
  usual: readonly Lap[],
  size: number,
  areCluesSound: boolean,
): Promise<Verdict> {
  const before = counted(lore, usual).map(({ amounts }) => amounts);
  const most = Math.max(table.expected.spiders, table.expected.pits, ...before.flat());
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
  if (before.length === 0 || lore.hazards.length < 3)
    return verdict("unknown", "the program's usual hazards could not all be counted, so there was nothing to compare");
  const isWrong = ({ tallies }: { tallies: Tally[] }) => !fits(tallies, [1, counts.spiders, counts.pits]);
  const isRight = ({ amounts }: { amounts: number[] }) => matches(amounts, counts);
  const results = (
    await table.gather(
      MOST_LAPS,
      async () => counted(lore, [await lap(table, lore, rooms, counts)]),
      (seen) => seen.flat().some((each) => isWrong(each) || isRight(each)),
    )
  ).flat();
  const wrong = results.find(isWrong);
  if (!wrong && results.some(isRight)) return verdict("pass", `the header "${header}" gave ${wording(counts)}`);
  if (!wrong) return verdict("unknown", `no lap counted the hazards of the header "${header}"`);
  if (table.dialect.header === "short" && results.every(({ amounts }) => amounts.every((each) => each <= most)))
    return verdict("absent", "the program reads a three-number header, but deals as it does without one");
  if (counted(lore, usual).some(({ tallies }) => !fits(tallies, before[0])))
    return verdict("unknown", "the number of hazards varies from game to game, whatever the header");
  return verdict(
    "fail",
    `with the header "${header}", a lap of the cave found ${describe(lore, wrong.lap)}`,
    wrong.lap,
  );
}
