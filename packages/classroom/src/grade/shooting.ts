import { count } from "@cave/engine/wording";
import { type CheckResult, resultOf } from "./checks.js";
import type { Game, Turn } from "./game.js";
import { phraseOf, sentencesOf } from "./replies.js";
import { ARROWS, fire, type ShotExperiments } from "./shot-experiments.js";

const NO_WUMPUS = "the Wumpus could not be found by its clue, so it was never shot at";

/** `hit-wins`. */
export function checkHits(shooting: ShotExperiments): CheckResult {
  if (shooting.isMissFinal) return resultOf("fail", "the game ended after one miss", shooting.volleys[0][0]);
  if (!shooting.wumpus) return resultOf("unknown", NO_WUMPUS);
  if (shooting.hits.every(({ state }) => state === "playing"))
    return resultOf(
      "fail",
      `the game went on after a shot at the room with the clue ${shooting.wumpus.name}`,
      shooting.hits[0],
    );
  if (shooting.hits.some(({ state }) => state !== "over"))
    return resultOf(
      "unknown",
      "a hit did not always end the game cleanly",
      shooting.hits.find(({ state }) => state !== "over"),
    );
  return resultOf("pass", "a hit ended the game, and play went on after a miss");
}

/** The numbers that a volley's counter showed after each shot, if some sentence counts down by one. */
function countdown(volley: readonly Turn[]): number[] {
  const counters = new Map<string, number[]>();
  for (const { text } of volley) {
    for (const sentence of new Set(sentencesOf(text))) {
      const numbers = sentence.match(/-?\d+/g) ?? [];
      // "1 arrow" and "2 arrows" are one counter.
      const key = phraseOf(sentence).replaceAll("s", "");
      if (numbers.length === 1) counters.set(key, [...(counters.get(key) ?? []), Number(numbers[0])]);
    }
  }
  return [...counters.values()].find(([first, second]) => first === ARROWS - 1 && second === ARROWS - 2) ?? [];
}

/** `three-arrows`: the third arrow must still kill the Wumpus, and a fourth must not. */
export async function checkArrows(shooting: ShotExperiments): Promise<CheckResult> {
  const { volleys } = shooting;
  if (shooting.isMissFinal)
    return resultOf("unknown", "the game ends after one miss, so the arrows could not be counted");
  const endsAt = (shot: number) => volleys.every((turns) => turns.length === shot && turns[shot - 1].state === "over");
  if (endsAt(ARROWS - 1)) return resultOf("fail", "the game ended after only two misses", volleys[0].at(-1));
  const overdrawn = volleys.find((turns) => String(countdown(turns).slice(0, 4)) === "2,1,0,-1");
  if (overdrawn) return resultOf("fail", "the count of arrows went below zero", overdrawn[ARROWS]);
  if (shooting.winningPhrases().length === 0) {
    if (endsAt(ARROWS)) return resultOf("pass", "the game ended with the third miss");
    return resultOf("unknown", shooting.wumpus ? "a win could not be told from a loss" : NO_WUMPUS);
  }

  const shotAfter =
    (misses: number, tries = 1) =>
    async (game: Game) => {
      const turns = await fire(game, 1, misses);
      return turns.at(-1)?.state === "playing" ? (await fire(game, game.next, tries)).at(-1) : undefined;
    };
  if (!endsAt(ARROWS)) {
    // Some programs refuse only the first shot with no arrow.
    const fourths = await shooting.besideWumpus(1, shotAfter(ARROWS, 2));
    const won = fourths.find((turn) => shooting.isWin(turn));
    if (won) return resultOf("fail", "a fourth arrow killed the Wumpus", won);
    if (fourths.length === 0) return resultOf("unknown", "no fourth shot could be tried at the Wumpus");
  }
  // A supply room on the way may have made up for a missing arrow, so one win is not enough.
  const tries = await shooting.besideWumpus(2, shotAfter(ARROWS - 1));
  if (tries.length === 0) return resultOf("unknown", "no third shot could be tried at the Wumpus");
  if (tries.every((turn) => shooting.isWin(turn)))
    return resultOf("pass", "a third arrow could win, and there was no fourth");
  tries.push(...(await shooting.besideWumpus(5, shotAfter(ARROWS - 1))));
  const thirds = tries.filter((turn) => !shooting.isWin(turn));
  // A Wumpus that a miss wakes would escape a second arrow too.
  const seconds = await shooting.besideWumpus(4, shotAfter(1));
  if (thirds.length < 4 || seconds.length < 4 || !seconds.every((turn) => shooting.isWin(turn)))
    return resultOf("unknown", "after a miss, a shot at the Wumpus did not always win", thirds[0]);
  return resultOf(
    "fail",
    `a third arrow did not kill the Wumpus in ${count(thirds.length, "try", "tries")}`,
    thirds[0],
  );
}
