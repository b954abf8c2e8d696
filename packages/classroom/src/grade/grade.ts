import { allUnknown, CHECKS, type Check, type CheckCode, type CheckResult, resultOf } from "./checks.js";
import type { Clue } from "./clue-notes.js";
import { checkClues, checkDeaths, checkRepeats } from "./clues.js";
import { learnControls } from "./controls.js";
import { boundsOfLap, checkCounts, checkHeader, takeLaps } from "./counts.js";
import { checkSpread, checkStart, findFullCaveHang } from "./dealing.js";
import { checkBats, checkSupplies } from "./extras.js";
import type { Lap } from "./laps.js";
import { learnClues } from "./learn-clues.js";
import { checkLoading } from "./loading.js";
import { checkFarMove, checkFarShot } from "./refusals.js";
import { GameRunner, type GradeOptions, type PlayableProgram, Undecided } from "./runner.js";
import { checkArrows, checkHits } from "./shooting.js";
import { ShotExperiments } from "./shot-experiments.js";

const LAPS = 6;

/** The results so far. A check that cannot be settled is unknown, and the others go on. */
class MarkSheet {
  readonly results = new Map<CheckCode, CheckResult>();

  constructor(private readonly onProgress?: (share: number) => void) {}

  passed(code: CheckCode): boolean {
    return this.results.get(code)?.status === "pass";
  }

  async judge(code: CheckCode, check: () => Promise<CheckResult> | CheckResult): Promise<void> {
    try {
      this.results.set(code, await check());
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      this.results.set(code, resultOf("unknown", error.message, error));
    }
    this.onProgress?.(this.results.size / Object.keys(CHECKS).length);
  }
}

/** Makes the checks, with the cheapest and most telling first in case time runs out. */
async function examine(runner: GameRunner, marks: MarkSheet): Promise<void> {
  runner.controls = await learnControls(runner);
  const { size, result: loading } = await checkLoading(runner);
  await marks.judge("loads-cave", () => loading);
  const notes = await learnClues(runner, size);
  await marks.judge("hazards-kill", () => checkDeaths(runner, notes, [], size));

  const shooting = new ShotExperiments(runner, notes, size);
  await marks.judge("far-move", () => checkFarMove(runner, notes, shooting));
  let learned: Promise<ShotExperiments> | undefined;
  const learnShooting = () => (learned ??= shooting.learn());
  await marks.judge("hit-wins", async () => checkHits(await learnShooting()));
  await marks.judge("three-arrows", async () => checkArrows(await learnShooting()));
  await marks.judge("far-shot", async () => checkFarShot(runner, await learnShooting(), marks.passed("far-move")));

  let supplyClues: Clue[] = [];
  const judgeSupplies = () =>
    marks.judge("supplies", async () => {
      if (!marks.passed("three-arrows")) return resultOf("unknown", "a refill shows only where three arrows run out");
      const result = await checkSupplies(runner, notes, await learnShooting());
      supplyClues = result.clues;
      return result.result;
    });
  if (notes.hazards.some(({ effect }) => effect === "nothing")) {
    await judgeSupplies();
    const harmlessNow = () => notes.hazards.filter(({ effect }) => effect === "nothing");
    // Where refills cannot be seen, one harmless room that is not the Wumpus's may well be a supply room.
    const unexplained = harmlessNow().filter((clue) => clue !== shooting.wumpus);
    if (marks.results.get("supplies")?.status === "unknown" && unexplained.length === 1) supplyClues = unexplained;
    notes.clues = notes.clues.filter((clue) => !supplyClues.includes(clue));
    const harmless = harmlessNow();
    await marks.judge("hazards-kill", () => checkDeaths(runner, notes, harmless, size));
  }

  const laps: Lap[] = await takeLaps(runner, notes, size, LAPS);
  await marks.judge("clues", () => checkClues(notes, laps, size));
  if (marks.results.get("clues")?.status === "unknown" && laps.some(({ ambush }) => ambush)) {
    // More laps tell a missing clue from bats that give none.
    laps.push(...(await takeLaps(runner, notes, size, LAPS)));
    await marks.judge("clues", () => checkClues(notes, laps, size));
  }
  const areCluesSound = marks.passed("clues");
  await marks.judge("deals-everywhere", () => checkSpread(runner, notes, size));
  await marks.judge("hazard-counts", () => checkCounts(runner, notes, laps, areCluesSound, shooting.wumpus));
  await marks.judge("safe-start", () => checkStart(runner, notes, areCluesSound));
  await marks.judge("hazard-header", () => checkHeader(runner, notes, laps, size, areCluesSound));

  const hasHeader = marks.passed("hazard-header");
  const amounts = laps.map((lap) => boundsOfLap(notes, lap)).find(Boolean);
  const single = notes.hazards.filter(
    (clue, index) => clue === shooting.wumpus || (!hasHeader && amounts?.[index].least === 1),
  );
  await marks.judge("one-clue-per-kind", () => checkRepeats(runner, notes, single, hasHeader));
  await marks.judge("bats", () => checkBats(runner, notes));
  if (!marks.results.has("supplies")) await judgeSupplies();

  // Extras need rooms of their own, and a room that is never dealt to has failed its own check already.
  const isPlain = (["bats", "supplies"] as const).every((code) => marks.results.get(code)?.status === "absent");
  const header = marks.results.get("hazard-header");
  if (header?.status === "pass" && isPlain && marks.passed("deals-everywhere"))
    await marks.judge("hazard-header", async () => (await findFullCaveHang(runner)) ?? header);
}

/** Plays a program on caves made to test it, and gives every check in order. */
export async function gradeProgram(program: PlayableProgram, options: GradeOptions): Promise<Check[]> {
  const marks = new MarkSheet(options.onProgress);
  let obstacle = new Undecided("");
  try {
    await examine(new GameRunner(program, options), marks);
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    obstacle = error;
  }
  options.onProgress?.(1);
  // The play that shows the obstacle is given once.
  const left = allUnknown(obstacle.message).filter(({ code }) => options.only?.includes(code) ?? true);
  const first = left.find(({ code }) => !marks.results.has(code));
  return left.map((check) => ({
    ...check,
    ...(check === first && { transcript: obstacle.transcript }),
    ...marks.results.get(check.code),
  }));
}
