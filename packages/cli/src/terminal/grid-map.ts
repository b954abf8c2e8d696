import {
  type Cell,
  type Direction,
  type GridCave,
  type GridSize,
  indexOfCell,
  isSameCell,
  Layer,
  layersOf,
  startOf,
} from "@cave/engine/model";
import type { Painter, Style } from "./text.js";

/** What a map shows. */
export interface GridScene extends GridSize {
  readonly hero: Cell;
  /** Under rules with turning, the hero is drawn with a pointer. */
  readonly facing?: Direction;
  /** A cell's `Layer` bits, or undefined while the player has not seen it. */
  readonly layersAt: (cell: Cell) => number | undefined;
}

/** The key to a map's letters. */
export const GRID_LEGEND = "@ you   W Wumpus   G gold   P pit   s stench   b breeze";

/** How much of a large grid shows around the hero during play, in cells. It fits 80 columns. */
export const PLAY_WINDOW: GridSize = { width: 12, height: 7 };

const THINGS: readonly (readonly [number, string, Style])[] = [
  [Layer.Wumpus, "W", "error"],
  [Layer.Gold, "G", "warning"],
  [Layer.Pit, "P", "bold"],
];
const CLUES: readonly (readonly [number, string, Style])[] = [
  [Layer.Stench, "s", "good"],
  [Layer.Breeze, "b", "note"],
];
const POINTERS: Readonly<Record<Direction, string>> = { up: "^", down: "v", left: "<", right: ">" };
const CELL_WIDTH = 5;

/** A scene in which everything shows. */
export function revealed(cave: GridCave, hero: Cell = startOf(cave)): GridScene {
  return { ...cave, hero, layersAt: (cell) => layersOf(cave)[indexOfCell(cave, cell)] };
}

function range(centre: number, length: number, total: number): number[] {
  const first = Math.max(0, Math.min(total - length, centre - Math.floor(length / 2)));
  return Array.from({ length: Math.min(length, total) }, (_, step) => first + step);
}

/** The lines of a map: things in a cell's upper line and clues in its lower. `window` crops it around the hero. */
export function* drawGridMap(scene: GridScene, paint: Painter, window: GridSize = scene): Generator<string> {
  const columns = range(scene.hero[0], window.width, scene.width);
  const rows = range(scene.hero[1], window.height, scene.height).reverse();
  const margin = String(rows[0]).length + 1;
  const rule = (left: string, joint: string, right: string): string =>
    " ".repeat(margin) + paint("dim", left + columns.map(() => "─".repeat(CELL_WIDTH)).join(joint) + right);
  const half = (cell: Cell, marks: typeof THINGS): string => {
    const layers = scene.layersAt(cell);
    if (layers === undefined) return paint("dim", "░".repeat(CELL_WIDTH));
    const letters = marks.flatMap(([layer, letter, style]) => (layers & layer ? paint(style, letter) : []));
    if (marks === THINGS && isSameCell(cell, scene.hero))
      letters.unshift(paint("bold", "@"), ...(scene.facing ? [paint("bold", POINTERS[scene.facing])] : []));
    const before = Math.floor((CELL_WIDTH - letters.length) / 2);
    return " ".repeat(before) + letters.join("") + " ".repeat(CELL_WIDTH - before - letters.length);
  };
  const wall = paint("dim", "│");
  for (const y of rows) {
    yield y === rows[0] ? rule("┌", "┬", "┐") : rule("├", "┼", "┤");
    for (const marks of [THINGS, CLUES]) {
      yield `${(marks === THINGS ? `${y} ` : "").padStart(margin)}${wall}${columns.map((x) => half([x, y], marks)).join(wall)}${wall}`;
    }
  }
  yield rule("└", "┴", "┘");
  yield " ".repeat(margin) +
    columns
      .map((x) =>
        String(x)
          .padStart(4)
          .padEnd(CELL_WIDTH + 1),
      )
      .join("")
      .trimEnd();
}
