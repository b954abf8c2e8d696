// What is said of an order after which the player is not where the rules say.
import type { Order, Turn } from "./game.js";
import type { Model } from "./model.js";
import { describeStop } from "./replies.js";

/** The rules for an order that follows a refusal or a miss, which is then what a fault is laid to. */
export const SEQUELS = {
  "a refused move": { move: "moveAfterFarMove", shoot: "shotAfterFarMove" },
  "a refused shot": { move: "moveAfterFarShot", shoot: "shotAfterFarShot" },
  "a miss": { move: "moveAfterMiss", shoot: "secondMissGoesOn" },
} as const;

/** An order, as in "a move to room 4". */
export const describe = ({ verb, room }: Order): string =>
  `a ${verb === "move" ? "move to" : "shot into"} room ${room}`;

/** What happened, if the player is not still playing in the same room after an action. */
export function leftRoom(model: Model, turn: Turn, action: string): string | undefined {
  if (turn.state === "broken") return `the program ${describeStop(turn.reply)} on ${action}`;
  if (turn.state === "over") return `the game ended after ${action}`;
  if (turn.room === undefined || turn.room === model.room) return undefined;
  return `the player was in room ${turn.room} after ${action}`;
}
