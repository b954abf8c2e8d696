import { count, list, roomList } from "@cave/engine/wording";
import { type Counts, ring } from "./caves.js";
import { type CheckResult, resultOf } from "./checks.js";
import type { Clue, ClueNotes } from "./clue-notes.js";
import { hasUnknownClues } from "./clues.js";
import { type HazardBounds, type Lap, lap } from "./laps.js";
import { kindsExpected } from "./learn-clues.js";
import type { GameRunner } from "./runner.js";
import { isAt } from "./walks.js";

const MOST_LAPS = 30;

/** A room that was stepped over may hide a second hazard, so a lap only bounds each count. */
const SLACK = 3;

/** The bounds on each kind, in the order of `notes.hazards`, if the lap got round. */
export function boundsOfLap(notes: ClueNotes, done: Lap): HazardBounds[] | undefined {
  const bounds = notes.hazards.map((clue) => done.boundsOn(clue));
  if (bounds.some(({ least, most, contradiction }) => most > least + SLACK || contradiction)) return undefined;
  // A phrase that no corridor showed may be two clues in one sentence.
  const said = new Set([...done.views.values()].flatMap((view) => (view.isFirst ? [] : view.phrases)));
  const strange = [...said].some((phrase) => !notes.steps.some(({ after }) => after.phrases.includes(phrase)));
  return strange ? undefined : bounds;
}

/** Plays laps until some of them have counted everything. */
export function takeLaps(runner: GameRunner, notes: ClueNotes, size: number, wanted: number): Promise<Lap[]> {
  const counted = new Set<Lap>();
  const play = async () => {
    const done = await lap(runner, notes, size);
    if (boundsOfLap(notes, done)) counted.add(done);
    return done;
  };
  return runner.gather(notes.hazards.length > 0 ? MOST_LAPS : 0, play, () => counted.size >= wanted);
}

const sorted = (amounts: readonly number[]) => String(amounts.filter(Boolean).sort((a, b) => a - b));
const wording = ({ spiders, pits }: Counts) => `1 Wumpus, ${count(spiders, "spider room")} and ${count(pits, "pit")}`;
/** Spiders cannot be told from pits but by their words, so counts match in either order. */
const matches = (amounts: readonly number[], { spiders, pits }: Counts) =>
  sorted(amounts) === sorted([1, spiders, pits]);

/** Whether the amounts can be shared out among the kinds, each within its bounds. */
function fits(bounds: readonly HazardBounds[], amounts: readonly number[]): boolean {
  if (bounds.length === 0) return amounts.every((amount) => amount === 0);
  const [{ least, most }, ...rest] = bounds;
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

function describe(notes: ClueNotes, done: Lap): string {
  return list(
    notes.hazards.map((clue) => {
      const { least, most, rooms } = done.boundsOn(clue);
      if (most === 0) return `none with ${clue.name}`;
      return `${least === most ? least : `${least} to ${most}`} with ${clue.name} (${roomList(rooms)})`;
    }),
  );
}

function counted(notes: ClueNotes, laps: readonly Lap[]): { lap: Lap; bounds: HazardBounds[]; amounts: number[] }[] {
  return laps.flatMap((each) => {
    const bounds = boundsOfLap(notes, each);
    return bounds ? [{ lap: each, bounds, amounts: bounds.map(({ least }) => least) }] : [];
  });
}

function whyUncountable(runner: GameRunner, notes: ClueNotes, areCluesSound: boolean): CheckResult | undefined {
  if (!areCluesSound || hasUnknownClues(notes) || notes.hazards.length > Math.max(3, kindsExpected(runner)))
    return resultOf("unknown", "hazards are counted by their clues, and those could not be relied on");
  return undefined;
}

/** `hazard-counts`. */
export function checkCounts(
  runner: GameRunner,
  notes: ClueNotes,
  laps: readonly Lap[],
  areCluesSound: boolean,
  wumpus?: Clue,
): CheckResult {
  if (notes.hazards.length === 0 && notes.ending("died").length === 0 && notes.steps.length > 500)
    return resultOf("fail", `no hazard was met in ${count(notes.steps.length, "move")}`, notes.steps.at(-1)?.after);
  const obstacle = whyUncountable(runner, notes, areCluesSound);
  if (obstacle) return obstacle;
  const shared = notes.steps.find(({ before }) => notes.sensed(before, notes.hazards).length > 1);
  if (shared) {
    const clues = list(notes.sensed(shared.before, notes.hazards).map(({ name }) => name));
    return resultOf(
      "fail",
      `room ${shared.room} held two hazards: it alone was next door, with ${clues}`,
      shared.before,
    );
  }
  const results = counted(notes, laps);
  const { spiders, pits } = runner.expected;
  const wrong = results.find(
    ({ bounds, amounts }) =>
      !fits(bounds, [1, spiders, pits]) || (wumpus && amounts[notes.hazards.indexOf(wumpus)] > 1),
  );
  if (wrong) {
    const message = `expected ${wording(runner.expected)}, but a lap of the whole cave found ${describe(notes, wrong.lap)}`;
    return resultOf("fail", message, wrong.lap);
  }
  const right = results.filter(({ amounts }) => matches(amounts, runner.expected));
  if (right.length < 2) return resultOf("unknown", "too few laps of the cave were finished to count its hazards");
  return resultOf("pass", `${count(right.length, "lap")} of the cave found ${wording(runner.expected)}`);
}

/** `hazard-header`, given the laps that were played with the usual header. */
export async function checkHeader(
  runner: GameRunner,
  notes: ClueNotes,
  usual: readonly Lap[],
  size: number,
  areCluesSound: boolean,
): Promise<CheckResult> {
  const before = counted(notes, usual).map(({ amounts }) => amounts);
  const most = Math.max(runner.expected.spiders, runner.expected.pits, ...before.flat());
  const counts = { spiders: most + 2, pits: most + 1 };
  const rooms = size * 2;
  const header = `${rooms} ${counts.spiders} ${counts.pits}`;
  const reads = (cave: number, given: Counts) =>
    runner.play(ring(cave, given), async (game, first) => ({
      first,
      state: game.last.state,
      isRead: isAt(first, 1) && isAt(await game.move(2), 2),
    }));
  const tries = await runner.gather(
    10,
    () => reads(size, runner.expected),
    (seen) => seen.some(({ isRead, state }) => isRead || state === "hung"),
  );
  if (!tries.some(({ isRead }) => isRead) && runner.controls.header === "short")
    return resultOf("absent", "the program does not read a three-number header", tries[0].first);
  const obstacle = whyUncountable(runner, notes, areCluesSound);
  if (obstacle) return obstacle;
  if (before.length === 0 || notes.hazards.length < 3)
    return resultOf("unknown", "the program's usual hazards could not all be counted, so there was nothing to compare");
  const isWrong = ({ bounds }: { bounds: HazardBounds[] }) => !fits(bounds, [1, counts.spiders, counts.pits]);
  const isRight = ({ amounts }: { amounts: number[] }) => matches(amounts, counts);
  const results = (
    await runner.gather(
      MOST_LAPS,
      async () => counted(notes, [await lap(runner, notes, rooms, counts)]),
      (seen) => seen.flat().some((each) => isWrong(each) || isRight(each)),
    )
  ).flat();
  const wrong = results.find(isWrong);
  if (!wrong && results.some(isRight)) return resultOf("pass", `the header "${header}" gave ${wording(counts)}`);
  if (!wrong) return resultOf("unknown", `no lap counted the hazards of the header "${header}"`);
  if (runner.controls.header === "short" && results.every(({ amounts }) => amounts.every((each) => each <= most)))
    return resultOf("absent", "the program reads a three-number header, but deals as it does without one");
  if (counted(notes, usual).some(({ bounds }) => !fits(bounds, before[0])))
    return resultOf("unknown", "the number of hazards varies from game to game, whatever the header");
  return resultOf(
    "fail",
    `with the header "${header}", a lap of the cave found ${describe(notes, wrong.lap)}`,
    wrong.lap,
  );
}
