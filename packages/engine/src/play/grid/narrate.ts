import { countsOf, type GridCave, nameCell } from "../../model/grid-cave.js";
import type { GridEvent, Senses } from "./game.js";

/** The line for each thing that can be sensed. */
export const SENSE_LINES = {
  stench: "You smell a stench.",
  breeze: "You feel a breeze.",
  glitter: "You see a glitter.",
} as const;

const GRID_WELCOME = "Welcome to Wumpus World. Find the gold, and grab it.";

/** The greeting for one world, which tells of any more Wumpuses and gold. */
export function welcomeTo(cave: GridCave): string {
  const { wumpuses, gold } = countsOf(cave);
  const goal = gold > 1 ? `Welcome to Wumpus World. Find the gold in all ${gold} places, and grab it.` : GRID_WELCOME;
  return wumpuses > 1 ? `${goal} There are ${wumpuses} Wumpuses, and you have an arrow for each.` : goal;
}

function screamLine(wumpusesLeft?: number): string {
  if (wumpusesLeft === undefined) return "You hear a scream. The Wumpus is dead.";
  if (wumpusesLeft === 0) return "You hear a scream. The last Wumpus is dead.";
  return `You hear a scream. A Wumpus is dead, and ${wumpusesLeft} ${wumpusesLeft === 1 ? "is" : "are"} left.`;
}

/** The things that are sensed in a cell, in the order in which they are told. */
export function sensedIn(senses: Senses): (keyof typeof SENSE_LINES)[] {
  return (["stench", "breeze", "glitter"] as const).filter((kind) => senses[kind]);
}

/** An event as the lines that the player reads. */
export function narrateGridEvent(event: GridEvent): string[] {
  switch (event.type) {
    case "sensed":
      return [`You are at ${nameCell(event.cell)}.`, ...sensedIn(event).map((kind) => SENSE_LINES[kind])];
    case "bumped":
      return ["You bump into the wall."];
    case "shot":
      return [
        `Your arrow flies ${event.direction}.`,
        event.screamed ? screamLine(event.wumpusesLeft) : "It clatters against the far wall.",
      ];
    case "refused":
      if (event.message) return [event.message];
      return [event.reason === "no-arrow" ? "You have no arrow left." : "There is no gold here."];
    case "grabbed":
      if (event.goldLeft === 0) return ["You grab the gold. Now take it back to where you began, and climb out."];
      return [`You grab the gold. There ${event.goldLeft === 1 ? "is" : "are"} ${event.goldLeft} more to find.`];
    case "won":
      return ["You grab the gold.", "** You Win! **"];
    case "lost":
      return [
        event.cause === "pit" ? "You fall into a bottomless pit." : "You are eaten by the Wumpus.",
        "** You Lose! **",
      ];
  }
}
