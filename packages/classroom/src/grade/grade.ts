import { checkClues, checkDeaths, checkRepeats } from "./clues.js";
import { census, checkCounts, checkHeader, takeLaps } from "./counts.js";
import { checkSpread, checkStart, findFullCaveHang } from "./dealing.js";
import { learnDialect } from "./dialect.js";
import { checkBats, checkSupplies } from "./extras.js";
import type { Lap } from "./laps.js";
import { checkLoading } from "./loading.js";
import type { Clue } from "./lore.js";
import { Range } from "./range.js";
import { checkFarMove, checkFarShot } from "./refusals.js";
import { checkArrows, checkHits } from "./shooting.js";
import type { GradeOptions, Subject } from "./subject.js";
import { survey } from "./survey.js";
import { Table, Undecided } from "./table.js";
import { allUnknown, CHECKS, type Check, type CheckCode, type Verdict, verdict } from "./verdict.js";

const LAPS = 6;

/** The verdicts so far. A check that cannot be settled is unknown, and the others go on. */
class Marks {
  readonly verdicts = new Map<CheckCode, Verdict>();

  constructor(private readonly onProgress?: (share: number) => void) {}

  passed(code: CheckCode): boolean {
    return this.verdicts.get(code)?.status === "pass";
  }

  async judge(code: CheckCode, check: () => Promise<Verdict> | Verdict): Promise<void> {
    try {
      this.verdicts.set(code, await check());
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      this.verdicts.set(code, verdict("unknown", error.message, error));
    }
    this.onProgress?.(this.verdicts.size / Object.keys(CHECKS).length);
  }
}

/** Makes the checks, with the cheapest and most telling first in case time runs out. */
async function examine(table: Table, marks: Marks): Promise<void> {
  table.dialect = await learnDialect(table);
  const { size, verdict: loading } = await checkLoading(table);
  await marks.judge("loads-cave", () => loading);
  const lore = await survey(table, size);
  await marks.judge("hazards-kill", () => checkDeaths(table, lore, [], size));

  const range = new Range(table, lore, size);
  await marks.judge("far-move", () => checkFarMove(table, lore, range));
  let learned: Promise<Range> | undefined;
  const shooting = () => (learned ??= range.learn());
  await marks.judge("hit-wins", async () => checkHits(await shooting()));
  await marks.judge("three-arrows", async () => checkArrows(await shooting()));
  await marks.judge("far-shot", async () => checkFarShot(table, await shooting(), marks.passed("far-move")));

  let supplyClues: Clue[] = [];
  const judgeSupplies = () =>
    marks.judge("supplies", async () => {
      if (!marks.passed("three-arrows")) return verdict("unknown", "a refill shows only where three arrows run out");
      const result = await checkSupplies(table, lore, await shooting());
      supplyClues = result.clues;
      return result.verdict;
    });
  if (lore.hazards.some(({ effect }) => effect === "nothing")) {
    await judgeSupplies();
    const harmlessNow = () => lore.hazards.filter(({ effect }) => effect === "nothing");
    // Where refills cannot be seen, one harmless room that is not the Wumpus's may well be a supply room.
    const unexplained = harmlessNow().filter((clue) => clue !== range.wumpus);
    if (marks.verdicts.get("supplies")?.status === "unknown" && unexplained.length === 1) supplyClues = unexplained;
    lore.clues = lore.clues.filter((clue) => !supplyClues.includes(clue));
    const harmless = harmlessNow();
    await marks.judge("hazards-kill", () => checkDeaths(table, lore, harmless, size));
  }

  const laps: Lap[] = await takeLaps(table, lore, size, LAPS);
  await marks.judge("clues", () => checkClues(lore, laps, size));
  if (marks.verdicts.get("clues")?.status === "unknown" && laps.some(({ ambush }) => ambush)) {
    // More laps tell a missing clue from bats that give none.
    laps.push(...(await takeLaps(table, lore, size, LAPS)));
    await marks.judge("clues", () => checkClues(lore, laps, size));
  }
  const areCluesSound = marks.passed("clues");
  await marks.judge("deals-everywhere", () => checkSpread(table, lore, size));
  await marks.judge("hazard-counts", () => checkCounts(table, lore, laps, areCluesSound, range.wumpus));
  await marks.judge("safe-start", () => checkStart(table, lore, areCluesSound));
  await marks.judge("hazard-header", () => checkHeader(table, lore, laps, size, areCluesSound));

  const hasHeader = marks.passed("hazard-header");
  const amounts = laps.map((lap) => census(lore, lap)).find(Boolean);
  const single = lore.hazards.filter(
    (clue, index) => clue === range.wumpus || (!hasHeader && amounts?.[index].least === 1),
  );
  await marks.judge("one-clue-per-kind", () => checkRepeats(table, lore, single, hasHeader));
  await marks.judge("bats", () => checkBats(table, lore));
  if (!marks.verdicts.has("supplies")) await judgeSupplies();

  // Extras need rooms of their own, and a room that is never dealt to has failed its own check already.
  const isPlain = (["bats", "supplies"] as const).every((code) => marks.verdicts.get(code)?.status === "absent");
  const header = marks.verdicts.get("hazard-header");
  if (header?.status === "pass" && isPlain && marks.passed("deals-everywhere"))
    await marks.judge("hazard-header", async () => (await findFullCaveHang(table)) ?? header);
}

/** Plays a program on caves made to test it, and gives every check in order. */
export async function gradeProgram(subject: Subject, options: GradeOptions): Promise<Check[]> {
  const marks = new Marks(options.onProgress);
  let obstacle = new Undecided("");
  try {
    await examine(new Table(subject, options), marks);
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    obstacle = error;
  }
  options.onProgress?.(1);
  // The play that shows the obstacle is given once.
  const left = allUnknown(obstacle.message);
  const first = left.find(({ code }) => !marks.verdicts.has(code));
  return left.map((check) => ({
    ...check,
    ...(check === first && { transcript: obstacle.transcript }),
    ...marks.verdicts.get(check.code),
  }));
}
