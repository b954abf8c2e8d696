import { type Cell, cellAt, directionTo, isSameCell, nameCell, PIT_CHANCE } from "../../cave/grid-cave.js";
import type { Senses } from "../../play/grid/game.js";
import type { GridView } from "../../play/grid/view.js";
import { GridKnowledge } from "../../solve/grid/knowledge.js";
import { list } from "../../wording/phrases.js";
import { bySafety, type Hint, percent, settled } from "../advice.js";

function whySafe(neighbours: readonly Senses[], view: GridView): string {
  const quiet = neighbours.find(({ breeze, stench }) => !breeze && !stench);
  if (quiet) return `no breeze or stench at ${nameCell(quiet.cell)}`;
  const [still, fresh] = [neighbours.find(({ breeze }) => !breeze), neighbours.find(({ stench }) => !stench)];
  const noWumpus = fresh
    ? `no stench at ${nameCell(fresh.cell)}`
    : view.shot?.screamed
      ? "the Wumpus is dead"
      : "the Wumpus must be elsewhere";
  return `${still ? `no breeze at ${nameCell(still.cell)}` : "there are no pits"}, and ${noWumpus}`;
}

/** Each reachable cell's true risk, over all worlds with this pit chance that fit the view. Equal views give equal hints. */
export function hintForGrid(view: GridView, pitChance = PIT_CHANCE): Hint<Cell> {
  const knowledge = new GridKnowledge(view, pitChance);
  if (view.shot) knowledge.hear(view.shot);
  for (const senses of view.seen) knowledge.see(senses);
  const { chances, isExact } = knowledge.weighPits();

  const places = [...knowledge.frontier]
    .sort((first, second) => first - second)
    .map((index) => {
      const place = cellAt(view, index);
      const [pit, wumpus] = [chances.get(index) ?? 0, knowledge.wumpusChance(index)];
      const risk = settled(1 - (1 - pit) * (1 - wumpus));
      const neighbours = knowledge.around(index).flatMap((next) => knowledge.seen.get(next) ?? []);
      const causes = [
        ...(pit > 0 ? [`a pit ${percent(pit)}`] : []),
        ...(wumpus > 0 ? [`the Wumpus ${percent(wumpus)}`] : []),
      ];
      const signs = [...(pit > 0 ? ["breeze"] : []), ...(wumpus > 0 ? ["stench"] : [])];
      const danger = `is ${percent(risk)} deadly (${causes.join(", ")}): ${list(signs)} at ${list(neighbours.map(({ cell }) => nameCell(cell)))}`;
      return {
        place,
        risk,
        isSafe: risk === 0,
        message: `${nameCell(place)} ${risk === 0 ? `is safe: ${whySafe(neighbours, view)}` : danger}`,
      };
    });
  places.sort(bySafety);

  const gold = view.seen.find(({ glitter }) => glitter)?.cell;
  if (gold) {
    const grab = isSameCell(gold, view.cell)
      ? "The gold is here. Grab it, and you win."
      : `The gold is at ${nameCell(gold)}. Walk back there and grab it, and you win.`;
    return { places, grab, isExact };
  }
  const target = view.shot || places[0]?.isSafe ? undefined : [...knowledge.pitFree][0];
  if (target === undefined) return { places, isExact };
  const [door, cell] = [knowledge.doorTo(target), cellAt(view, target)];
  return {
    places,
    shot: `Shoot ${directionTo(door, cell)} from ${nameCell(door)}. Hit or miss, ${nameCell(cell)} is then safe.`,
    isExact,
  };
}
