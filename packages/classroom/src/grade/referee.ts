// Each reply is checked against the model, and the first one that does not fit names the bug. After that the state
// is not known, so nothing more in that game is judged. Each check gives whether the reply fitted.
import type { Order, Turn } from "./game.js";
import type { Model } from "./model.js";
import { look } from "./referee-clues.js";
import { move } from "./referee-moves.js";
import { shoot } from "./referee-shots.js";
import { describeStop } from "./replies.js";
import { describe, leftRoom } from "./sequels.js";

/** Checks the next turn of the game against the state, and moves the state on. */
export function hear(model: Model, turn: Turn): void {
  if (!model.isOn) return;
  model.turns.push(turn);
  const { order } = turn;
  if (!order) model.isOn = open(model, turn);
  else if (turn.state === "lost") model.isOn = false;
  else if (!model.cave.tunnels(model.room).includes(order.room)) model.isOn = refuse(model, turn, order);
  else model.isOn = order.verb === "move" ? move(model, turn, order) : shoot(model, turn, order);
}

function open(model: Model, turn: Turn): boolean {
  const { findings, latest } = model;
  const inCave = `in a cave of ${model.cave.size} rooms, the program`;
  const stop = `${inCave} ${describeStop(turn.reply)} at the start`;
  findings.note("startsWithoutCrash", turn.state === "broken" && stop, latest);
  if (turn.state === "over") findings.note("roomOneIsEmpty", "the game was over before the first move", latest);
  const fault = turn.reply.state === "waiting" ? `${inCave} does not show room 1` : stop;
  const isOpen = findings.note("opensInRoomOne", !(turn.state === "playing" && turn.room === 1) && fault, latest);
  return isOpen && look(model, turn);
}

function refuse(model: Model, turn: Turn, order: Order): boolean {
  const { findings, vocabulary, latest } = model;
  const why = order.room > model.cave.size ? "does not exist" : `is not next to room ${model.room}`;
  const action = `${describe(order)}, which ${why}`;
  const fault = leftRoom(model, turn, action);
  model.event = { what: order.verb === "move" ? "a refused move" : "a refused shot", turn };
  if (order.verb === "move") return findings.note("farMoveIsRefused", fault, latest);
  model.quiver.refuse();
  const asMiss = vocabulary.isMiss(turn) && `${action}, was answered like a miss instead of being refused`;
  return (
    findings.note("farShotMisses", vocabulary.isWin(turn) && `${action}, killed the Wumpus`, latest) &&
    findings.note("farShotIsRefused", fault || asMiss, latest)
  );
}
