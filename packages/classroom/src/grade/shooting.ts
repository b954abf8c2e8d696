import { count } from "@cave/engine/wording";
import type { Game, Turn } from "./game.js";
import { ARROWS, fire, type Range } from "./range.js";
import { phraseOf, sentencesOf } from "./reading.js";
import { type Verdict, verdict } from "./verdict.js";

const NO_WUMPUS = "the Wumpus could not be found by its clue, so it was never shot at";

/** `hit-wins`. */
export function checkHits(range: Range): Verdict {
  if (range.isMissFinal) return verdict("fail", "the game ended after one miss", range.volleys[0][0]);
  if (!range.wumpus) return verdict("unknown", NO_WUMPUS);
  if (range.hits.every(({ state }) => state === "playing"))
    return verdict(
      "fail",
      `the game went on after a shot at the room with the clue ${range.wumpus.name}`,
      range.hits[0],
    );
  if (range.hits.some(({ state }) => state !== "over"))
    return verdict(
      "unknown",
      "a hit did not always end the game cleanly",
      range.hits.find(({ state }) => state !== "over"),
    );
  return verdict("pass", "a hit ended the game, and play went on after a miss");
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
export async function checkArrows(range: Range): Promise<Verdict> {
  const { volleys } = range;
  if (range.isMissFinal) return verdict("unknown", "the game ends after one miss, so the arrows could not be counted");
  const endsAt = (shot: number) => volleys.every((turns) => turns.length === shot && turns[shot - 1].state === "over");
  if (endsAt(ARROWS - 1)) return verdict("fail", "the game ended after only two misses", volleys[0].at(-1));
  const overdrawn = volleys.find((turns) => String(countdown(turns).slice(0, 4)) === "2,1,0,-1");
  if (overdrawn) return verdict("fail", "the count of arrows went below zero", overdrawn[ARROWS]);
  if (range.winningPhrases().length === 0) {
    if (endsAt(ARROWS)) return verdict("pass", "the game ended with the third miss");
    return verdict("unknown", range.wumpus ? "a win could not be told from a loss" : NO_WUMPUS);
  }

  const shotAfter =
    (misses: number, tries = 1) =>
    async (game: Game) => {
      const turns = await fire(game, 1, misses);
      return turns.at(-1)?.state === "playing" ? (await fire(game, game.next, tries)).at(-1) : undefined;
    };
  if (!endsAt(ARROWS)) {
    // Some programs refuse only the first shot with no arrow.
    const fourths = await range.besideWumpus(1, shotAfter(ARROWS, 2));
    const won = fourths.find((turn) => range.isWin(turn));
    if (won) return verdict("fail", "a fourth arrow killed the Wumpus", won);
    if (fourths.length === 0) return verdict("unknown", "no fourth shot could be tried at the Wumpus");
  }
  // A supply room on the way may have made up for a missing arrow, so one win is not enough.
  const tries = await range.besideWumpus(2, shotAfter(ARROWS - 1));
  if (tries.length === 0) return verdict("unknown", "no third shot could be tried at the Wumpus");
  if (tries.every((turn) => range.isWin(turn)))
    return verdict("pass", "a third arrow could win, and there was no fourth");
  tries.push(...(await range.besideWumpus(5, shotAfter(ARROWS - 1))));
  const thirds = tries.filter((turn) => !range.isWin(turn));
  // A Wumpus that a miss wakes would escape a second arrow too.
  const seconds = await range.besideWumpus(4, shotAfter(1));
  if (thirds.length < 4 || seconds.length < 4 || !seconds.every((turn) => range.isWin(turn)))
    return verdict("unknown", "after a miss, a shot at the Wumpus did not always win", thirds[0]);
  return verdict("fail", `a third arrow did not kill the Wumpus in ${count(thirds.length, "try", "tries")}`, thirds[0]);
}
