// Checking what a room shows: its description, and clues that agree with all the earlier ones.
import { descriptionOf, roomsIn } from "./caves.js";
import { falseClue, repeatedClue, sharedRoom } from "./clue-faults.js";
import type { Clue } from "./clue-words.js";
import type { Turn } from "./game.js";
import type { Model } from "./model.js";
import type { Fault } from "./rules.js";

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** Takes in the room that the player has come to. */
export function look(model: Model, turn: Turn): boolean {
  const { findings, vocabulary, deal, room } = model;
  if (!model.views.some((view) => view.room === room)) {
    const description = descriptionOf(room);
    const isDescribed = lettersOf(turn.text).includes(lettersOf(description));
    const fault = `room ${room} does not show its whole description, "${description}"`;
    findings.note("showsDescription", !isDescribed && fault, [turn]);
  }
  // A program may say less about a room that it has shown before.
  else if (roomsIn(turn.text).length === 0) return true;
  model.views.push(turn);
  const sensed = vocabulary.sensed(turn);
  deal.look(room, turn, sensed);
  for (const clue of model.cave.isValid ? vocabulary.hazards.filter((each) => sensed.includes(each)) : []) {
    const times = vocabulary.repeatsOf(turn, clue);
    const isRepeated = times > 1 && times > roomsIn(turn.text).length;
    findings.note("clueComesOnce", isRepeated && repeatedClue(clue, times, room), [turn]);
  }
  return checkDeal(model);
}

/** Checks that the clues so far can all be true, and that the deal which they show is a lawful one. */
export function checkDeal(model: Model): boolean {
  const { findings, vocabulary, deal } = model;
  if (model.event) return true;
  const { hazards } = vocabulary;
  for (const clue of hazards) {
    const fault = falseClue(model.cave, deal, clue);
    const isClear = fault && clue.effect === "kills" && !vocabulary.hasExtraClues && isUnderstood(model, fault);
    if (isClear) findings.note("clueIsTrue", fault.message, fault.turns);
    if (fault) return false;
    checkPlaces(model, clue);
  }
  const shared = sharedRoom(deal, hazards);
  if (shared && !vocabulary.hasExtraClues && isUnderstood(model, shared, "shared room"))
    findings.note("hazardsAreApart", shared.message, shared.turns);
  if (model.cave.isValid && !shared) model.map ??= deal.map(hazards);
  return true;
}

function checkPlaces(model: Model, clue: Clue): void {
  for (const [room, proof] of model.deal.located(clue)) {
    const landing = model.landings.get(room);
    const dropped = `bats dropped the player in room ${room}, which ${clue.name} warns of, and the game went on`;
    if (landing && clue.effect === "kills") model.findings.note("flightCanKill", dropped, [...proof, landing]);
    if (room === 1 && clue.effect === "nothing")
      model.findings.note("roomOneIsEmpty", `${clue.name} could only be about room 1`, proof);
  }
}

/** Whether a fault rests only on replies whose every word is known, with no clue left to learn. */
export function isUnderstood(model: Model, { turns }: Fault, inCase = ""): boolean {
  const isKnown =
    !model.vocabulary.words.hasSuspects &&
    turns.every((turn) => model.views.includes(turn) && model.vocabulary.understands(turn));
  return model.findings.note("wordsAreKnown", !isKnown && "some words could not be learned", turns, inCase);
}
