// The moves of finished games, as the raw facts from which a program's words are learned.
import type { TestCave } from "./caves.js";
import type { Turn } from "./game.js";

/** A game that has been played. */
export interface Played {
  readonly cave: TestCave;
  readonly turns: readonly Turn[];
}

/** A move through a tunnel: what was sensed before it, and what came of it. */
export interface Step {
  readonly before: Turn;
  readonly after: Turn;
  readonly room: number;
  readonly outcome: "safe" | "died" | "carried";
  /** Whether every other room next door had been visited, so that any clue was about this one. */
  readonly isOnlyWay: boolean;
}

/** What came of a move, if that is plain. A program that `restarts` shows room 1 of a new game after a death. */
export function outcomeOf(turn: Turn, from: number, restarts: boolean): Step["outcome"] | undefined {
  if (turn.state === "over" || turn.reply.state === "exited") return "died";
  if (turn.state !== "playing" || turn.room === undefined) return undefined;
  if (turn.room === turn.order?.room) return "safe";
  if (restarts && turn.room === 1) return "died";
  return turn.room === from ? undefined : "carried";
}

/** A game's steps, up to its first order of another kind. */
export function stepsOf({ cave, turns }: Played, restarts: boolean): Step[] {
  const steps: Step[] = [];
  const visited = new Set([1]);
  for (const after of turns.slice(1)) {
    const before = turns[after.number - 1];
    const from = before.room ?? 1;
    if (after.order?.verb !== "move" || !cave.tunnels(from)?.includes(after.order.room)) break;
    const { room } = after.order;
    const outcome = outcomeOf(after, from, restarts);
    if (!outcome) break;
    const isOnlyNew = cave.tunnels(from).every((other) => visited.has(other) !== (other === room));
    steps.push({ before, after, room, outcome, isOnlyWay: isOnlyNew && steps.at(-1)?.outcome !== "carried" });
    if (outcome === "died") break;
    if (outcome === "safe") visited.add(room);
  }
  return steps;
}

/** The steps that ended in one way. */
export const ending = (steps: readonly Step[], outcome: Step["outcome"]): Step[] =>
  steps.filter((step) => step.outcome === outcome);
