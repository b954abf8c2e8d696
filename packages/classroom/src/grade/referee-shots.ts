// Checking the reply to a shot into a room next door.
import type { Order, Turn } from "./game.js";
import type { Model } from "./model.js";
import { ARROWS } from "./quiver.js";
import type { RuleName } from "./rules.js";
import { describe, leftRoom, SEQUELS } from "./sequels.js";

/** Gives whether the reply fitted and the game goes on. */
export function shoot(model: Model, turn: Turn, order: Order): boolean {
  const { findings, vocabulary, deal, quiver, event } = model;
  const [spent, mayRunOut] = [quiver.spent, !quiver.hasAtLeast(2)];
  const hasEnded = turn.state === "over" || turn.reply.state === "exited" || (turn.room === 1 && model.room !== 1);
  const proof = vocabulary.wumpus && deal.located(vocabulary.wumpus).get(order.room);
  if (proof) return hit(model, turn, order, proof, hasEnded);
  if (!deal.isEmpty(order.room) || turn.state === "asked") return false;

  const isRefused = event !== undefined && event.what !== "a miss";
  const turns = event
    ? model.sinceEvent
    : [...(vocabulary.isWin(turn) ? [deal.entered.get(order.room) ?? turn] : []), ...model.latest];
  const action = isRefused
    ? `${describe(order)} that followed ${event.what}`
    : `${spent === 1 ? "a second" : "one"} miss from room ${model.room}`;
  const fault = vocabulary.isWin(turn)
    ? `${describe(order)}, which was empty, won the game`
    : leftRoom(model, turn, action);
  const rule: RuleName = event ? SEQUELS[event.what].shoot : "missGoesOn";
  const nearWumpus = vocabulary.sensed(model.views.at(-1) ?? turn).some((clue) => clue === vocabulary.wumpus);
  if (!mayRunOut && (isRefused || spent !== undefined))
    findings.note(rule, fault, turns, `${model.sequel} ${nearWumpus}`);
  if (!fault || mayRunOut) quiver.miss(turn, hasEnded);
  if (!isRefused) model.event = { what: "a miss", turn: event?.turn ?? turn };
  return !fault;
}

function hit(model: Model, turn: Turn, order: Order, proof: readonly Turn[], hasEnded: boolean): boolean {
  const { findings, vocabulary, quiver } = model;
  const { spent } = quiver;
  const turns = [...proof, ...model.sinceEvent];
  const where = `room ${order.room}, where ${vocabulary.wumpus?.name} showed the Wumpus to be`;
  const isWin = vocabulary.isWin(turn);
  if (spent === 0) findings.note("hitWins", !hasEnded && `the game went on after a shot into ${where}`, turns);
  else if (vocabulary.winPhrases.length === 0 || spent === undefined) return false;
  else if (spent >= ARROWS) {
    // Some programs refuse only the first shot that has no arrow, so the game goes on for another.
    findings.note(
      "noFourthArrow",
      isWin && `after ${ARROWS} misses, another arrow killed the Wumpus`,
      model.sinceEvent,
    );
    return !isWin && turn.state === "playing" && !hasEnded;
  } else {
    const fault = !isWin && `after two misses, a third arrow did not win in ${where}`;
    findings.note(spent === 1 ? "secondArrowWins" : "thirdArrowWins", fault, turns);
  }
  return false;
}
