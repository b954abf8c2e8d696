import {
  type Cell,
  cellAt,
  directionTo,
  hasCell,
  isSameCell,
  nameCell,
  PIT_CHANCE,
  startOf,
} from "../../model/grid-cave.js";
import { HAZARDS } from "../../model/hazards.js";
import { freshKnowledge } from "../../play/bots/grid-knowledge.js";
import { shotsOf } from "../../play/grid/arrows.js";
import { viewTrial } from "../../play/grid/by-hand.js";
import type { Senses } from "../../play/grid/game.js";
import { GRID_RULE_SETS, type GridRules } from "../../play/grid/rules.js";
import type { Trial } from "../../play/grid/trial.js";
import type { GridView } from "../../play/grid/view.js";
import { list } from "../../wording/phrases.js";
import { bySafety, type Hint, percent, settled } from "../hint.js";

const NOT_COMPUTED =
  "With several Wumpuses the risks are not computed, so only cells that are sure to be safe are named.";

const wumpusesAlive = (view: GridView): number =>
  (view.wumpuses ?? 1) - shotsOf(view).filter(({ screamed }) => screamed).length;

function whyNoWumpus(view: GridView): string {
  if (view.wumpuses) return wumpusesAlive(view) > 0 ? "your arrow cleared it" : "the Wumpuses are dead";
  return view.shot?.screamed ? "the Wumpus is dead" : "the Wumpus must be elsewhere";
}

function whySafe(neighbours: readonly Senses[], view: GridView): string {
  const quiet = neighbours.find(({ breeze, stench }) => !breeze && !stench);
  if (quiet) return `no breeze or stench at ${nameCell(quiet.cell)}`;
  const [still, fresh] = [neighbours.find(({ breeze }) => !breeze), neighbours.find(({ stench }) => !stench)];
  const noWumpus = fresh ? `no stench at ${nameCell(fresh.cell)}` : whyNoWumpus(view);
  return `${still ? `no breeze at ${nameCell(still.cell)}` : "there are no pits"}, and ${noWumpus}`;
}

/** Each reachable cell's true risk, over all worlds with this pit chance that fit the view. Equal views give equal hints. */
export function hintForGrid(view: GridView, pitChance = PIT_CHANCE, rules: GridRules = "cave"): Hint<Cell> {
  const { wumpuses = 1, goldLeft = 1 } = view;
  const knowledge = freshKnowledge(view, pitChance, wumpuses);
  for (const shot of shotsOf(view)) knowledge.hear(shot);
  for (const senses of view.seen) knowledge.see(senses);
  const { chances, isExact } = knowledge.weighPits();

  const weighed = [...knowledge.frontier]
    .sort((first, second) => first - second)
    .map((index) => {
      const place = cellAt(view, index);
      const [pit, wumpus] = [chances.get(index) ?? 0, knowledge.wumpusChance(index)];
      const risk = settled(1 - (1 - pit) * (1 - wumpus));
      const neighbours = knowledge.around(index).flatMap((next) => knowledge.seen.get(next) ?? []);
      const dangers = [
        { name: HAZARDS.pits.name, clue: "breeze", chance: pit },
        { name: HAZARDS.wumpus.name, clue: "stench", chance: wumpus },
      ].filter(({ chance }) => chance > 0);
      const causes = dangers.map(({ name, chance }) => `${name} ${percent(chance)}`).join(", ");
      const clues = `${list(dangers.map(({ clue }) => clue))} at ${list(neighbours.map(({ cell }) => nameCell(cell)))}`;
      const words = risk === 0 ? `safe: ${whySafe(neighbours, view)}` : `${percent(risk)} deadly (${causes}): ${clues}`;
      return { place, risk, isSafe: risk === 0, message: `${nameCell(place)} is ${words}` };
    });
  weighed.sort(bySafety);
  const isComputed = wumpuses === 1 || wumpusesAlive(view) === 0;
  const hint = isComputed
    ? { places: weighed, isExact }
    : { places: weighed.filter(({ isSafe }) => isSafe), isExact: true, notComputed: NOT_COMPUTED };

  const glittering = view.seen.filter(({ glitter }) => glitter).map(({ cell }) => cell);
  if (glittering.length > 0) {
    const win = GRID_RULE_SETS[rules].winsBy === "grab" ? ", and you win" : "";
    const reward = goldLeft > 1 ? `, which leaves ${goldLeft - 1} more` : win;
    const grab = hasCell(glittering, view.cell)
      ? `The gold is here. Grab it${reward}.`
      : `The gold is at ${nameCell(glittering[0])}. Walk back there and grab it${reward}.`;
    return { ...hint, grab };
  }
  const target = shotsOf(view).length >= wumpuses || hint.places[0]?.isSafe ? undefined : [...knowledge.pitFree][0];
  if (target === undefined) return hint;
  const [door, cell] = [knowledge.doorTo(target), cellAt(view, target)];
  const shot = `Shoot ${directionTo(door, cell)} from ${nameCell(door)}. Hit or miss, ${nameCell(cell)} is then safe.`;
  return { ...hint, shot };
}

/** The hint under a trial's rules. It weighs the risks, and not what the steps cost. */
export function hintForTrial(trial: Trial, pitChance?: number): Hint<Cell> {
  if (!trial.hasGold) return hintForGrid(viewTrial(trial), pitChance, trial.rules);
  const start = startOf(trial.cave);
  const way = isSameCell(trial.cell, start) ? "Climb out" : `Walk back to ${nameCell(start)} and climb out`;
  return { places: [], isExact: true, grab: `You have the gold. ${way}, and you win.` };
}
