// Short cuts for one who is trying a world out: moving a hazard, and seeing the world as it now is.
import {
  type Cell,
  type GridCave,
  hasCell,
  isInside,
  isSameCell,
  Layer,
  layersAt,
  nameCell,
  startOf,
} from "../../model/grid-cave.js";
import { ok, type Result, refuse } from "../../model/result.js";
import { type HandGame, type HandTurn, senseAround } from "./by-hand.js";
import type { GridGame } from "./game.js";

const DEADLY = Layer.Pit | Layer.Wumpus;

/** What is off the grid is neither drawn nor sensed. */
const OFF_THE_GRID: Cell = [-1, -1];

/** The world without the gold that has been grabbed. It is for drawing, and cannot be played. */
export function withoutGrabbedGold({ cave, grabbed, status }: GridGame): GridCave {
  if (!grabbed && status !== "won") return cave;
  const place = (gold: Cell): Cell => (status === "won" || hasCell(grabbed, gold) ? OFF_THE_GRID : gold);
  return { ...cave, gold: place(cave.gold), moreGold: cave.moreGold?.map(place) };
}

/** Whether a cell holds a pit, a Wumpus or gold that is still to be grabbed. */
export function holdsSomething({ cave, grabbed }: GridGame, cell: Cell): boolean {
  return isInside(cave, cell) && (layersAt(cave, cell) & (DEADLY | (hasCell(grabbed, cell) ? 0 : Layer.Gold))) !== 0;
}

/** Makes two cells trade what they hold, in this game only. A visited cell that turns deadly counts as unvisited. */
export function moveInWorld(hand: HandGame, from: Cell, to: Cell): Result<HandTurn> {
  const { cave: old, game } = hand;
  if (!isInside(old, from) || !isInside(old, to))
    return refuse(
      "out-of-bounds",
      "there is no such cell",
      `choose from (0, 0) to ${nameCell([old.width - 1, old.height - 1])}.`,
    );
  if (!holdsSomething(game, from))
    return refuse("bad-request", `${nameCell(from)} holds nothing to move`, "choose a cell with a hazard or gold.");
  // Which Wumpus is dead is worked out from where the arrows flew.
  if (game.shot && (layersAt(old, from) | layersAt(old, to)) & Layer.Wumpus)
    return refuse("bad-request", "this cannot be moved once you have shot", "undo the shot first.");
  const trade = (cell: Cell): Cell => (isSameCell(cell, from) ? to : isSameCell(cell, to) ? from : cell);
  const cave: GridCave = {
    ...old,
    wumpus: trade(old.wumpus),
    gold: trade(old.gold),
    pits: old.pits.map(trade),
    moreWumpuses: old.moreWumpuses?.map(trade),
    moreGold: old.moreGold?.map(trade),
  };
  const hasTurnedDeadly = (cell: Cell): boolean => hasCell([from, to], cell) && (layersAt(cave, cell) & DEADLY) !== 0;
  if ([game.cell, startOf(cave)].some(hasTurnedDeadly))
    return refuse("unsafe-start", "your own cell and the start must stay safe", "choose another cell.");
  const visited = game.visited.filter((cell) => !hasTurnedDeadly(cell));
  return ok(senseAround({ ...hand, cave, game: { ...game, cave, visited, grabbed: game.grabbed?.map(trade) } }));
}
