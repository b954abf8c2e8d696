// Checking the reply to a move through a tunnel: an arrival, a death or a flight.
import { list } from "@cave/engine/wording";
import { roomsIn } from "./caves.js";
import { unwarnedDeath } from "./clue-faults.js";
import type { Order, Turn } from "./game.js";
import type { Model } from "./model.js";
import { checkDeal, isUnderstood, look } from "./referee-clues.js";
import { describeStop, numbersIn } from "./replies.js";
import { describe, leftRoom, SEQUELS } from "./sequels.js";
import { outcomeOf } from "./steps.js";

/** A death after more moves than this may come from a limit on turns, which some games add. */
const EARLY = 20;

/** Gives whether the reply fitted and the game goes on. */
export function move(model: Model, turn: Turn, order: Order): boolean {
  const { findings, vocabulary, deal, event, latest } = model;
  const { room } = order;
  const isNewGame = vocabulary.restarts && room === 1 && vocabulary.isDeath(turn);
  const outcome = isNewGame ? "died" : outcomeOf(turn, model.room, vocabulary.restarts);
  const hasStayed = turn.state === "playing" && !outcome;
  // A question after a refusal may have been only a pause.
  if (latest[0].state === "asked" && hasStayed && !vocabulary.isMiss(turn)) return true;

  const byBats = vocabulary.mentionsBats(turn);
  if (event && !byBats && deal.isEmpty(room) && model.quiver.hasAtLeast(1)) {
    const action = `${describe(order)} that followed ${event.what}`;
    const stayed = vocabulary.isMiss(turn) ? `${action} fired an arrow instead` : `${action} did not lead there`;
    const fault = outcome !== "safe" && (leftRoom(model, turn, action) ?? stayed);
    if (!findings.note(SEQUELS[event.what].move, fault, model.sinceEvent, model.sequel)) return false;
  }
  if (turn.state === "broken" && byBats)
    return findings.note("flightEnds", `the program ${describeStop(turn.reply)} as bats carry the player`, latest);
  const mayBeHazard = vocabulary.clues.some((clue) => !deal.alibi(clue, room));
  // A program may deal again without a word, so that a fatal first move leads back to room 1.
  const mayBeNewGame = turn.state === "playing" && turn.room === 1;
  if (!event && !byBats && !mayBeNewGame && (turn.state === "broken" ? !mayBeHazard : outcome !== "died")) {
    const what = turn.state === "broken" ? describeStop(turn.reply) : "does not show the new room";
    const fault = `in a cave of ${model.cave.size} rooms, the program ${what} on ${describe(order)}`;
    const tunnel = String([model.cave.size, model.room, room, model.cave.tunnels(room)]);
    if (!findings.note("moveArrives", (!outcome || turn.state === "broken") && fault, latest, tunnel)) return false;
  }
  checkTunnels(model, turn);
  if (outcome === "died") return die(model, turn, room, byBats);
  if (outcome === "safe") return arrive(model, turn, room);
  return turn.state === "playing" && turn.room !== undefined && land(model, turn, room, turn.room);
}

/** Some programs list the tunnels only when they ask where to go. */
function checkTunnels(model: Model, { question }: Turn): void {
  const [view] = model.latest;
  if (view !== model.views.at(-1) || model.landings.has(model.room)) return;
  const [tunnels, numbers] = [model.cave.tunnels(model.room), numbersIn(`${view.text} ${question}`)];
  const fault = `in a cave of ${model.cave.size} rooms, room ${model.room} does not show its tunnels to ${list(tunnels)}`;
  const isFirstVisit = model.views.filter(({ room }) => room === model.room).length === 1;
  if (isFirstVisit)
    model.findings.note("showsTunnels", !tunnels.every((to) => numbers.includes(to)) && fault, model.latest);
}

function die(model: Model, turn: Turn, room: number, byBats: boolean): false {
  const { findings, vocabulary, deal, latest } = model;
  // A shot may have woken the Wumpus, or used the last arrow.
  if (model.event) return false;
  if (room === 1 && !deal.entered.has(1) && model.landings.size === 0)
    findings.note("roomOneIsEmpty", "the game ended when the player walked back into room 1", latest);
  else if (byBats) return false;
  const unwarned = unwarnedDeath(deal, vocabulary.clues, room, latest[0]);
  if (!unwarned || !vocabulary.mayBatsKillUnseen) model.fatalRoom = room;
  if (!unwarned || byBats || vocabulary.mayBatsKillUnseen || turn.number > EARLY) return false;
  const earlier = deal.entered.get(room);
  if (earlier)
    findings.note("hazardsStay", `room ${room} was safe on one visit and deadly on the next`, [earlier, ...latest]);
  else if (isUnderstood(model, unwarned) && !vocabulary.hasExtraClues)
    findings.note("deathIsWarned", unwarned.message, [...unwarned.turns, turn]);
  return false;
}

function arrive(model: Model, turn: Turn, room: number): boolean {
  const { findings, vocabulary, deal, latest, survival } = model;
  const stayed = `the bats dropped the player back in room ${room}, which is the room with the bats`;
  if (vocabulary.isFlight(turn))
    return (roomsIn(turn.text).at(-1) ?? room) === room && findings.note("flightLeaves", stayed, latest);
  if (survival) findings.note("hazardKills", survival.message, [...survival.turns, turn]);
  model.survival = undefined;
  for (const clue of model.event ? [] : vocabulary.hazards) {
    const proof = deal.located(clue).get(room);
    if (!proof) continue;
    const message = `the game went on in room ${room}, which ${clue.name} had warned of`;
    if (clue.effect === "nothing") model.survival = { message, turns: [proof[0], ...latest] };
    // With no words of its own, the room was empty and the clue was wrong.
    else if (!vocabulary.understands(turn)) return findings.note("hazardKills", message, [...proof, ...latest]);
  }
  if (room === 1 && !model.event) findings.note("roomOneIsEmpty", undefined, latest);
  model.room = room;
  deal.enter(room, turn);
  model.quiver.enter(room, turn);
  return look(model, turn);
}

function land(model: Model, turn: Turn, bats: number, room: number): boolean {
  const { findings, vocabulary, deal, latest } = model;
  if (bats === 1 && model.landings.size === 0 && !model.event && vocabulary.mentionsBats(turn))
    findings.note("roomOneIsEmpty", "bats carried the player off from room 1", latest);
  findings.note("flightLeaves", undefined, latest);
  deal.bats.add(bats);
  model.landings.set(room, turn);
  model.quiver.fly();
  model.survival = undefined;
  model.room = room;
  // If the reply shows two rooms, their clues are mixed.
  if (new Set(roomsIn(turn.text)).size === 1) deal.look(room, turn, vocabulary.sensed(turn));
  return room <= model.cave.size && checkDeal(model);
}
