import { type CellPaint, paintCell } from "@cave/engine/edit";
import { cellUnder, TILE } from "@cave/engine/map";
import {
  between,
  type Cell,
  DIRECTIONS,
  distance,
  isInside,
  isSameCell,
  Layer,
  layersAt,
  type Point,
  stepFrom,
} from "@cave/engine/model";

import type { Gesture } from "../canvas/pointers.js";
import { applyEdit, endRun } from "../state/editor.js";
import type { Shortcut } from "../widgets/keys.js";
import { BRUSHES, type Brush, brush, cursor, goToCell, gridCave, isAdding, moveCursor, setAdding } from "./state.js";

/** What a brush does to a cell. Painting over the same thing removes it. */
function paintFor(cell: Cell, chosen: Exclude<Brush, "pan">): CellPaint {
  const layers = layersAt(gridCave.value, cell);
  if (chosen === "pit") return layers & Layer.Pit ? "remove-pit" : chosen;
  if (chosen === "floor" || chosen === "start" || !isAdding.value) return chosen;
  // Removing all but one must not turn the brush back into one that moves.
  setAdding(true);
  return `${layers & (chosen === "gold" ? Layer.Gold : Layer.Wumpus) ? "remove" : "add"}-${chosen}`;
}

function paintOneCell(cell: Cell, chosen: Exclude<Brush, "pan">): void {
  moveCursor(cell);
  applyEdit(paintCell(gridCave.value, cell, paintFor(cell, chosen)));
}

/** A press on the grid paints, and a whole stroke is one step. Outside the grid, it pans. */
export function pressOnGrid(at: Point): Gesture {
  const first = cellUnder(gridCave.value, at);
  const chosen = brush.value;
  if (chosen === "pan" || !isInside(gridCave.value, first)) return {};
  const paint = paintFor(first, chosen);
  let last = at;
  const drag = (to: Point): void => {
    // A quick stroke skips cells between one event and the next.
    const steps = Math.ceil((4 * distance(last, to)) / TILE) + 1;
    let cave = gridCave.value;
    for (let step = 0; step <= steps; step++) {
      const cell = cellUnder(cave, between(last, to, step / steps));
      const painted = isInside(cave, cell) ? paintCell(cave, cell, paint) : undefined;
      if (painted?.ok) cave = painted.value;
    }
    last = to;
    if (!isSameCell(cursor.value, cellUnder(cave, to))) moveCursor(cellUnder(cave, to));
    applyEdit(cave, { run: "stroke" });
  };
  return { tap: () => paintOneCell(first, chosen), drag, cleanUp: endRun };
}

/** The keys for designing a grid cave. */
export const GRID_SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["1", "2", "3", "4", "5", "6"],
    does: "Pit, Wumpus, gold, erase, pan and start tools",
    run: (index) => {
      brush.value = BRUSHES[index];
    },
  },
  {
    keys: ["Up", "Down", "Left", "Right"],
    does: "Move the cursor",
    where: "map",
    run: (index) => goToCell(stepFrom(cursor.value, DIRECTIONS[index])),
  },
  {
    keys: ["Space", "Enter"],
    does: "Paint the cell",
    where: "map",
    run: () => brush.value !== "pan" && paintOneCell(cursor.value, brush.value),
  },
  {
    keys: ["W", "G"],
    does: "Put the Wumpus or the gold there",
    run: (index) => paintOneCell(cursor.value, index ? "gold" : "wumpus"),
  },
  {
    keys: ["Delete", "Backspace"],
    does: "Erase the cell",
    where: "map",
    run: () => paintOneCell(cursor.value, "floor"),
  },
];
