import { corridor } from "./caves.js";
import type { Game, Turn } from "./game.js";
import type { GameRunner } from "./runner.js";

/** One move along a corridor: what was sensed of a room, and what happened in it. */
export interface Step {
  readonly size: number;
  readonly room: number;
  readonly before: Turn;
  readonly after: Turn;
  readonly outcome: "safe" | "died" | "carried";
}

/** Whether the player stands in the given room and is asked for a verb. */
export function isAt(turn: Turn, room: number): boolean {
  return turn.state === "playing" && turn.room === room;
}

/** Moves on along a corridor. Undefined if what happened could not be made out. */
export async function stepOn(game: Game, before: Turn): Promise<Step | undefined> {
  const room = game.next;
  const after = await game.move(room);
  const step = { size: game.cave.size, room, before, after };
  if (after.state === "over") return { ...step, outcome: "died" };
  if (after.state !== "playing" || after.room === undefined) return undefined;
  return { ...step, outcome: after.room === room ? "safe" : "carried" };
}

/** Walks a corridor until something happens to the player. */
export function walk(runner: GameRunner, order: readonly number[]): Promise<Step[]> {
  return runner.play(corridor(order), async (game, first) => {
    const steps: Step[] = [];
    for (let view = first; steps.length < order.length && isAt(view, order[steps.length - 1] ?? 1); ) {
      const step = await stepOn(game, view);
      if (step) steps.push(step);
      if (step?.outcome !== "safe") break;
      view = step.after;
    }
    return steps;
  });
}

/** Walks on until `isThere`, and gives the view from there. Undefined if the walk ends first. */
export async function walkUntil(
  game: Game,
  from: Turn,
  isThere: (view: Turn) => boolean,
  isBlocked: (view: Turn) => boolean,
): Promise<Turn | undefined> {
  for (let view = from; view.state === "playing" && game.next !== 1; ) {
    if (isThere(view)) return view;
    const step = isBlocked(view) ? undefined : await stepOn(game, view);
    if (step?.outcome !== "safe") break;
    view = step.after;
  }
  return undefined;
}
