import { CHECKS, type Check, type CheckCode, type CheckResult, resultOf } from "./checks.js";
import { checkClues, checkDeaths, checkRepeats } from "./clues.js";
import { checkCounts, checkHeader, findFullCaveHang } from "./counts.js";
import { checkSpread, checkStart } from "./dealing.js";
import { checkBats, checkSupplies } from "./extras.js";
import { checkLoading } from "./loading.js";
import { checkFarMove, checkFarShot } from "./refusals.js";
import { GameRunner, type GradeOptions, type PlayableProgram, Undecided } from "./runner.js";
import { checkArrows, checkHits } from "./shooting.js";
import { Study } from "./study.js";

/** `hazard-header`. Extras need rooms of their own, so only a program without them is given a full cave. */
async function checkHeaderWhenFull(study: Study): Promise<CheckResult> {
  const header = await study.once(checkHeader);
  if (header.status !== "pass") return header;
  const [bats, supplies, spread] = [
    await study.once(checkBats),
    await study.ifPossible(checkSupplies),
    await study.once(checkSpread),
  ];
  const isPlain = bats.status === "absent" && supplies?.status === "absent" && spread.status === "pass";
  return (isPlain && (await findFullCaveHang(study))) || header;
}

/**
 * The games that put each check to the test, with the cheapest and most telling first in case time runs out.
 * Each gives the result that stands unless some game, played for any check, has broken one of this check's rules.
 */
const EXPERIMENTS: Record<CheckCode, (study: Study) => Promise<CheckResult>> = {
  "loads-cave": checkLoading,
  "hazards-kill": checkDeaths,
  clues: checkClues,
  "hit-wins": checkHits,
  "three-arrows": checkArrows,
  "far-move": checkFarMove,
  "far-shot": checkFarShot,
  "deals-everywhere": checkSpread,
  bats: checkBats,
  supplies: checkSupplies,
  "safe-start": checkStart,
  "hazard-header": checkHeaderWhenFull,
  "hazard-counts": checkCounts,
  "one-clue-per-kind": checkRepeats,
};

/** Plays a program on caves made to test it, and gives the checks in the order of every report. */
export async function gradeProgram(program: PlayableProgram, options: GradeOptions): Promise<Check[]> {
  const study = new Study(new GameRunner(program, options));
  const isWanted = (code: CheckCode) => options.only?.includes(code) ?? true;
  const codes = (Object.keys(EXPERIMENTS) as CheckCode[]).filter(isWanted);
  const results = new Map<CheckCode, CheckResult | Undecided>();
  for (const code of codes) {
    results.set(code, await study.once(EXPERIMENTS[code]).catch(Undecided.caught));
    options.onProgress?.(results.size / (codes.length + 1));
  }
  study.review();
  for (const [code, result] of results)
    if (!(result instanceof Undecided) && result.status !== "fail") await study.reproduce(code).catch(Undecided.caught);
  study.review();
  options.onProgress?.(1);

  const told = new Set<Undecided>();
  return (Object.keys(CHECKS) as CheckCode[]).flatMap((code) => {
    const result = results.get(code);
    if (!result) return [];
    if (result instanceof Undecided) {
      // The play that shows an obstacle is given once.
      const shown = told.has(result) ? undefined : result;
      told.add(result);
      return { code, ...resultOf("unknown", result.message, shown) };
    }
    return { code, ...(result.status === "fail" ? result : (study.verdictOn(code) ?? result)) };
  });
}
