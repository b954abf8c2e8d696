import type { Cell, GridSize } from "../../cave/grid-cave.js";
import { Layer } from "../../cave/grid-cave.js";
import type { Status } from "../outcome.js";
import { type GridGame, type Senses, type Shot, sense } from "./game.js";

/** Everything that the player knows, and nothing else. */
export interface GridView extends GridSize {
  readonly status: Status;
  readonly cell: Cell;
  /** The cells stood in, in order of first visit. */
  readonly seen: readonly Senses[];
  /** Absent while the player still has the arrow. */
  readonly shot?: Shot;
}

/** What the player may see of a game. Two worlds that look alike give equal views. */
export function viewGridGame({ cave, status, cell, visited, shot }: GridGame): GridView {
  return {
    width: cave.width,
    height: cave.height,
    status,
    cell,
    seen: visited.map((each) => sense(cave, each)),
    ...(shot && { shot }),
  };
}

/** What is sensed in a cell, as the `Layer` bits that a map shows for it. */
export function layersSensed({ stench, breeze, glitter }: Senses): number {
  return (stench ? Layer.Stench : 0) | (breeze ? Layer.Breeze : 0) | (glitter ? Layer.Gold : 0);
}
