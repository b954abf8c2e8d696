import { type Cell, cellAt, countsOf, directionTo, type GridCave, PIT_CHANCE, startOf } from "../../model/grid-cave.js";
import { deathIn, type Shot, shootFrom, slainBy } from "../grid/arrows.js";
import { sense } from "../grid/game.js";
import type { Effort } from "./effort.js";
import { freshKnowledge, type GridKnowledge } from "./grid-knowledge.js";

/** How the bot did in one world. */
export interface BotRun {
  readonly isWon: boolean;
  readonly hasGuessed: boolean;
  /** The cells that it entered, in order, and the shot that it took just before one of them. */
  readonly steps: readonly { readonly cell: Cell; readonly shot?: Shot }[];
}

/** Among several Wumpuses the bot is stuck so often that a larger world would take minutes. So it does not play there. */
const MOST_CELLS_WITH_SEVERAL = 10_000;
const CELL_EFFORT = 60;

/** The least deadly cell to try, unless all are certain death. With the arrow, only pits count. */
function bestGuess(knowledge: GridKnowledge, hasArrow: boolean, effort?: Effort): number | undefined {
  const { chances } = knowledge.weighPits(effort);
  let [best, bestSurvival]: [number | undefined, number] = [undefined, 0];
  for (const index of knowledge.frontier) {
    const survival = (1 - (chances.get(index) ?? 0)) * (hasArrow ? 1 : 1 - knowledge.wumpusChance(index));
    if (survival > bestSurvival + 1e-9) [best, bestSurvival] = [index, survival];
  }
  return best;
}

/**
 * Lets Cave's own player play a world; its choices use only what it has sensed. It enters cells that are proved
 * safe. When only the Wumpus may be in the way it shoots, which risks nothing. Otherwise it guesses, if it may.
 */
export function explore(cave: GridCave, mayGuess: boolean, pitChance = PIT_CHANCE, effort?: Effort): BotRun {
  const { wumpuses, gold } = countsOf(cave);
  if (wumpuses > 1 && cave.width * cave.height > MOST_CELLS_WITH_SEVERAL)
    return { isWon: false, hasGuessed: false, steps: [] };
  const knowledge = freshKnowledge(cave, pitChance, wumpuses);
  const steps: { cell: Cell; shot?: Shot }[] = [];
  const pending: number[] = [];
  let hasGuessed = false;
  const slain = new Set<number>();
  let arrows = wumpuses;
  for (let cell = startOf(cave), found = 0; ; ) {
    const senses = sense(cave, cell);
    if (senses.glitter && ++found === gold) return { isWon: true, hasGuessed, steps };
    pending.push(...knowledge.see(senses));
    const hasArrow = arrows > 0;
    const isOpen = (index: number): boolean => knowledge.pitFree.has(index) && knowledge.wumpusChance(index) === 0;
    while (pending.length > 0 && !isOpen(pending[pending.length - 1])) pending.pop();
    // What was passed over for fear of the Wumpus may have been cleared since.
    const passedOver = pending.length > 0 ? [] : [...knowledge.pitFree];
    effort?.spend(CELL_EFFORT + passedOver.length);
    let next = pending.pop() ?? passedOver.find(isOpen) ?? (hasArrow ? passedOver[0] : undefined);
    hasGuessed ||= next === undefined;
    if (mayGuess) next ??= bestGuess(knowledge, hasArrow, effort);
    if (next === undefined) return { isWon: false, hasGuessed, steps };

    cell = cellAt(cave, next);
    const shot =
      hasArrow && knowledge.wumpusChance(next) > 0
        ? shootFrom(cave, knowledge.doorTo(next), directionTo(knowledge.doorTo(next), cell), slain)
        : undefined;
    if (shot) {
      knowledge.hear(shot);
      slainBy(cave, [shot], slain);
      arrows--;
    }
    steps.push({ cell, shot });
    if (deathIn(cave, cell, slain)) return { isWon: false, hasGuessed, steps };
  }
}
